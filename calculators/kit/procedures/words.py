"""A procedure's events in words, each with the rules and cells that it comes from."""

from collections.abc import Iterator, Mapping
from math import isclose
from typing import Any, assert_never

from ..answers.amounts import effect_words, number_words, result_name
from ..answers.answer import Step
from ..answers.armies import loss_words
from ..answers.table_calls import table_prompt
from ..answers.table_steps import landing_step, step_for
from ..engine.evaluate import Values, evaluate
from ..engine.events import OwnModifiers
from ..language import _
from ..rules.expressions import Formula
from ..rules.modifiers import Effect
from ..rules.sources import Source
from ..rules.steps import (
    Calculate,
    Draw,
    LookUp,
    Lose,
    LoseUnits,
    Pool,
    ProcedureStep,
    Refuse,
    Repeat,
    RollDice,
    Rounds,
    Travel,
)
from ..words import decimal, join, percent, signed
from .events import (
    Began,
    BrokenOff,
    Counted,
    Decided,
    DiceRolled,
    Drawn,
    Event,
    Forecast,
    GroupRolled,
    Skipped,
    Stalled,
    TableRolled,
    ThrownAgain,
)
from .pools import PoolSetup
from .roll_words import (
    began_words,
    counted_faces,
    counts_words,
    decided_words,
    dice_words,
    drawn_words,
    group_words,
    rolled_words,
    thrown_again_words,
)
from .saying import value_words
from .setups import DiceSetup, Settled, TableSetup
from .travel import travel
from .travel_words import trip_steps


def chance_words(chance: float) -> str:
    return percent(*chance.as_integer_ratio())


def steps_of(event: Event) -> Iterator[Step]:
    """Yields the lines of the working for an event.

    Each opens with its step's name, which links to that step.
    """
    match event:
        case Skipped(step):
            if step.when and step.shown and not isinstance(step, Refuse):
                yield _said(step, _("skipped. Only if: %(condition)s.", condition=step.when.words))
        case Began(step, number):
            if number == 1:
                yield _said(step, step.description)
            yield Step(_sentence(began_words(event))).led_by(began_words(event), step)
        case Settled(LookUp() as step, _before, after):
            yield _said(step, _sentence(_settled(event)), step.cells[after[step.id]][0])
        case Settled(Travel() as step, before):
            yield from trip_steps(travel(step, before))
        case Settled(LoseUnits(fired_by=enemy), before, after) if enemy and after.items() <= before.items():
            # The line of the dice has said that they missed.
            pass
        case Settled(step):
            if step.shown:
                yield _said(step, f"{_sentence(_settled(event))} {step.text}".strip())
        case DiceRolled(setup):
            yield _said(setup.step, " ".join([_sentence(rolled_words(event)), *_dice_working(setup)]))
        case TableRolled(setup, landing, typed):
            yield from _worked_out(setup)
            yield from _table_steps(setup)
            if landing and (typed or setup.earlier):
                found = landing_step(landing, setup.resolution.question)
                yield _said(setup.step, found.text, *found.cites)
        case Drawn(step):
            yield _said(step, _sentence(drawn_words(event)))
        case ThrownAgain(step):
            yield _said(step, _sentence(thrown_again_words(event)))
        case GroupRolled(step):
            yield _said(step, _sentence(rolled_words(event)))
        case BrokenOff(step, rounds):
            yield _said(step, _("%(action)s after round %(number)s.", action=step.break_off, number=rounds))
        case Stalled(step):
            yield _said(step, _("no more hits can be scored, so the rounds end."))
        case Decided(step):
            yield _said(step, _sentence(decided_words(event)))
        case Counted(step, counts):
            yield _said(step, _("%(counts)s in all.", counts=counts_words(step, counts)))
        case Forecast():
            yield from _forecast(event)
        case _:
            assert_never(event)


def _sentence(phrase: str) -> str:
    return _("%(phrase)s.", phrase=phrase)


def _said(step: ProcedureStep, text: str, *cites: Source, with_rules: bool = True) -> Step:
    said = _("%(step)s: %(what)s", step=step.name, what=text.replace("\n", " "))
    return Step(said, *cites, step, *(step.see if with_rules else ())).led_by(step.name, step)


def _with_working(value: str, formula: Formula, read: Values) -> str:
    """Returns a value with how it was worked out, such as "6 (Gunnery: +4; Range: +2)"."""
    is_sum, listed = formula.expression.operation != "bands", []
    for part in formula.parts:
        amount = evaluate(part.expression, read)
        number = ("+" if is_sum and amount > 0 else "") + number_words(amount)
        if amount or not is_sum:
            listed.append(_("%(input)s: %(value)s", input=part.words, value=number) if part.words else number)
    how = "; ".join(listed) if formula.parts else formula.words
    if not how or formula.expression.operation == "constant":
        return value
    return _("%(value)s (%(how)s)", value=value, how=how)


def _dice_working(setup: DiceSetup) -> list[str]:
    """Returns sentences on where a roll's modifier and target come from, unless they are plain numbers."""
    step, sentences = setup.step, []
    if step.drm and setup.drm and setup.read:
        sentences.append(
            _("Modifier: %(amount)s.", amount=_with_working(signed(setup.drm), step.drm, setup.read))
        )
    for formula, number in ((step.at_least, setup.at_least), (step.at_most, setup.at_most)):
        if formula and formula.expression.parts:
            target = _with_working(number_words(number), formula, setup.read)
            sentences.append(_("Target: %(amount)s.", amount=target))
    return sentences


def _settled(settled: Settled) -> str:
    step, before, after = settled
    if isinstance(step, Travel):
        return value_words(after[step.id])
    if isinstance(step, LookUp):
        return value_words(step.cells[after[step.id]][1])
    if isinstance(step, Calculate):
        value = value_words(after[step.id], step.titles)
        if step.behind_text and not step.formula.parts:
            return value
        return _with_working(value, step.formula, before)
    if isinstance(step, LoseUnits):
        id = step.changes[0]
        return _("%(side)s loses: %(units)s", side=step.titles[id], units=loss_words(before[id], after[id]))
    if isinstance(step, Lose):
        losses = []
        for name in step.changes:
            old, new = before[name], after[name]
            if new != old:
                losses.append(
                    _("%(title)s %(before)s → %(after)s", title=step.titles[name], before=old, after=new)
                )
        return ", ".join(losses) or _("none")
    return ", ".join(
        _("%(title)s is now %(value)s", title=step.titles[name], value=value_words(value))
        for name, value in after.items()
    )


def _worked_out(setup: TableSetup) -> Iterator[Step]:
    """Yields a line on where each strength comes from that the player did not give."""
    step, question = setup.step, setup.resolution.question
    for each in question.table.inputs:
        if how := step.worked_out.get(each.id):
            value = _("%(value)s (%(how)s)", value=number_words(question.values[each.id]), how=how)
            yield _said(step, _("%(input)s: %(value)s.", input=each.title, value=value), with_rules=False)


def _table_steps(setup: TableSetup) -> Iterator[Step]:
    step, question = setup.step, setup.resolution.question
    for each in setup.resolution.events:
        said = step_for(each, question)
        if isinstance(each, OwnModifiers):
            parts = ((step.shift, Effect(shift=each.effect.shift)), (step.drm, Effect(drm=each.effect.drm)))
            effects = (
                _with_working(effect_words(part), own, setup.read) for own, part in parts if own and part
            )
            said = Step(_sentence(join(effects)))
        yield _said(step, said.text, *said.cites, with_rules=not setup.needs_a_roll)


def _forecast(forecast: Forecast) -> Iterator[Step]:
    step, chance, setup, spread, shared = forecast
    if not step.shown:
        return
    sentences = [step.description]
    cites: list[Source] = []
    if isinstance(setup, TableSetup):
        yield from _worked_out(setup)
        yield from _table_steps(setup)
        if setup.resolution.refusal:
            return
        sentences = [_("Roll %(dice)s.", dice=table_prompt(setup.resolution))] if setup.needs_a_roll else []
        cites = [setup.resolution.question.table.column(setup.resolution.column)]
    elif shared:
        yield from _table_steps(shared)
        cites = [shared.resolution.question.table]
    elif isinstance(setup, DiceSetup):
        sentences = [_("Roll %(dice)s.", dice=dice_words(setup)), *_dice_working(setup)]
    elif isinstance(setup, PoolSetup) and setup.groups:
        dice = "; ".join(group_words(setup.step, each) for each in setup.groups)
        if all(counted_faces(setup.step, each) for each in setup.groups):
            sentences = [_("Roll %(dice)s.", dice=dice)]
        else:
            sentences.append(_("Here that is %(dice)s.", dice=dice))
    if chance < 1:
        if step.when and step.description not in sentences:
            sentences.append(_("Only if: %(condition)s.", condition=step.when.words))
        sentences.append(_("The chance that it arises is %(chance)s.", chance=chance_words(chance)))
    if isinstance(step, LookUp):
        cites += [step.cells[key][0] for key in spread]
    elif not isinstance(step, Repeat | Pool | Draw) or list(step.counts) == [step.id]:
        sentences += _outlook(spread, isinstance(step, RollDice))
    if sentences:
        yield _said(step, " ".join(sentences), *cites)
    for inner in step.steps if isinstance(step, Repeat | Rounds) else ():
        yield from _forecast(Forecast(inner, 1.0, None, {}))


def _outlook(spread: Mapping[Any, float], is_a_roll: bool) -> list[str]:
    if not spread:
        return []
    if all(isinstance(value, bool) for value in spread):
        # Floats that should add up to 1 may fall just short of it.
        chance = chance_words(spread.get(True, 0.0) if False in spread else 1.0)
        if is_a_roll:
            return [_("The chance of success is %(chance)s.", chance=chance)]
        return [_("The chance is %(chance)s.", chance=chance)]
    if any(isinstance(value, str) for value in spread):
        most = max(spread.values())
        ties = [result_name(value) for value, chance in spread.items() if isclose(chance, most)]
        named = {"result": join(ties, "or"), "chance": chance_words(most if len(spread) > 1 else 1.0)}
        if len(ties) > 1:
            return [_("The likeliest is %(result)s, at %(chance)s each.", **named)]
        return [_("The likeliest is %(result)s, at %(chance)s.", **named)]
    # The average of a bare roll tells a player nothing.
    return (
        []
        if is_a_roll
        else [
            _("It is %(mean)s on average.", mean=decimal(sum(value * each for value, each in spread.items())))
        ]
    )
