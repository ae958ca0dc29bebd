"""Reads a step in which a roster fires by its units' figures, or two fire at each other."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from calculators.kit.language import _
from calculators.kit.rules.armies import UNIT, as_it_fired
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, Formula, names_read_by
from calculators.kit.rules.inputs import RosterInput
from calculators.kit.rules.steps import Calculate, Fire, LoseUnits, Pool, ProcedureStep
from calculators.kit.words import join_in_english

from ...problems import Located
from .. import schema
from ..expressions.armies import army_term
from ..expressions.checker import formula_of
from ..expressions.terms import TypedExpression, name_of
from ..ids import check_id, title_of
from .chosen_dice import NamedDice
from .draft import ReadStep, StepDraft
from .fire_checks import check_one_target, check_supports
from .losses import Rosters, roster_called, taking_hits, unless_in_words, with_unit
from .volleys import read_volley

#: The keys that say how units fire.
FIRING_KEYS = (
    "units",
    "dice",
    "support",
    "roll",
    "drm",
    "at-least",
    "at-most",
    "count",
    "reroll",
    "roll-on",
    "extra-die",
)
#: The keys that say how hits are taken.
HIT_KEYS = ("order", "against", "damage")
#: The keys of a step that also takes its hits from an enemy.
EXCHANGE_KEYS = ("at", "first", "initiative", "weapons")


def read_fire(draft: StepDraft, rosters: Rosters, inputs: Collection[str], dice: NamedDice) -> ReadStep:
    """Returns a `fire` step. `inputs` has the ids of all the procedure's inputs."""
    typed = draft.typed
    sides = [roster_called(name, rosters, draft) for name in typed.fire]
    if typed.at is not None and len(sides) == 1:
        pairs = [(sides[0], roster_called(typed.at, rosters, draft))]
    elif typed.at is None and len(sides) == 2:
        pairs = [(sides[0], sides[1]), (sides[1], sides[0])]
    elif len(sides) == 1:
        for key in sorted(_keys(typed).intersection([*HIT_KEYS, *EXCHANGE_KEYS])):
            draft.fail(draft.id, f"'{key}' needs an enemy. Name it with 'at', as in 'at: defender'.")
        step, term = read_volley(_as_side(draft, sides[0], None), sides[0], None, dice)
        assert isinstance(step, Pool)
        check_supports(draft, [step])
        fires = draft.unless_worded(Detail(_("Who fires"), sides[0].title))
        fields = draft.fields(*fires, *unless_in_words(draft, step.details))
        return ReadStep(step.replace(details=fields["details"], behind_text=fields["behind_text"]), term)
    else:
        draft.fail(
            draft.id, "write 'fire: a' with 'at: b', or 'fire: [a, b]' for two that fire at each other."
        )
    if pairs[0][0] is pairs[0][1]:
        draft.fail(draft.id, f"'{sides[0].id}' cannot fire at itself.")
    if typed.first is not None:
        first = roster_called(typed.first, rosters, draft)
        if len(pairs) < 2 or first not in sides:
            draft.fail(
                typed.first, "'first' names one of two sides that fire at each other, as in 'fire: [a, b]'."
            )
        pairs.sort(key=lambda pair: pair[0] is not first)
    _check_weapons(draft, [*FIRING_KEYS, *HIT_KEYS, "title"])
    return ReadStep(_read_exchange(draft, pairs, inputs, dice))


def _keys(typed: schema.Step) -> set[str]:
    return {name.rstrip("_").replace("_", "-") for name in typed.model_fields_set}


def _check_weapons(draft: StepDraft, allowed: Collection[str]) -> None:
    for id, weapon in draft.typed.weapons.items():
        check_id(id, "weapon", draft.problems)
        for key in sorted(_keys(weapon).difference(allowed)):
            draft.fail(id, f"the weapon '{id}' cannot have '{key}'. It takes {join_in_english(allowed)}.")


def _as_side(draft: StepDraft, side: RosterInput, enemy: RosterInput | None) -> StepDraft:
    """Returns the draft with `side` and `enemy` among its names, unless the author has used those."""
    vocabulary = draft.vocabulary.copy()
    for name, title, roster in (("side", _("Own side"), side), ("enemy", _("Enemy"), enemy)):
        if roster and name not in vocabulary:
            term = army_term(roster.id, title, roster.chart)
            which = {name_of(each.id): _is(each, roster) for each in (side, enemy) if each}
            vocabulary.add(name, replace(term, fields={**which, **term.fields}))
    return replace(draft, vocabulary=vocabulary)


def _is(asked: RosterInput, roster: RosterInput) -> TypedExpression:
    return TypedExpression(Expression("constant", (), asked is roster), "switch", asked.title)


def _read_exchange(
    draft: StepDraft, pairs: list[tuple[RosterInput, RosterInput]], inputs: Collection[str], dice: NamedDice
) -> Fire:
    """Returns the step in which sides fire and take hits.

    `pairs` has each side that fires, in order, with its enemy.
    """
    typed, steps = draft.typed, list[ProcedureStep]()
    common: dict[str, Any] = {**draft.common, "when": None, "text": ""}
    if when := draft.common["when"]:
        # It is settled once, since the first losses may change what it names.
        slot = f"{draft.id}.arises"
        steps.append(Calculate(id=slot, title="", url="", formula=when, gives={slot: False}))
        common["when"] = Formula(expression=Expression("name", (), slot), words=when.words)
    initiative, waiting = {}, list[ProcedureStep]()
    details: dict[RosterInput, list[Detail]] = {}
    for side, enemy in pairs:
        details[side] = []
        own = replace(_as_side(draft, side, enemy), common=common)
        if typed.initiative is not None:
            term = _read_initiative(with_unit(own, side), typed.initiative, inputs)
            initiative[side.id] = term.expression
            label = _("In turns, from A to Z") if term.kind == "text" else _("In turns, the highest first")
            details[side] += draft.unless_worded(Detail(label, term.words))
        losses, by_weapon = [], {}
        for id, weapon in (typed.weapons or {draft.id.part(""): typed}).items():
            volley, loss = _read_weapon(own, id, weapon, side, enemy, len(pairs) > 1, dice)
            by_weapon[(weapon.title or title_of(id)) if id else ""] = [*volley.details, *loss.details]
            steps.append(volley)
            losses.append(loss)
        details[side] += _weapon_details(draft, by_weapon)
        if typed.first is not None or len(pairs) == 1:
            steps += losses
        elif any(side.id in names_read_by(loss.placing) for loss in losses):
            # The enemy's hits may be placed first, but these were scored by the army as it fired.
            steps.append(_keeping(side))
            waiting += (_placed_as_it_fired(loss, side) for loss in losses)
        else:
            waiting += losses
    check_supports(draft, [step for step in steps if isinstance(step, Pool)])
    ranks = list(initiative.values())
    if ranks and ranks[0] == ranks[-1] and UNIT not in ranks[0].names():
        draft.fail(draft.id, "this 'initiative' is the same for all. Name a figure, as in unit.speed.")
    return Fire(
        **draft.fields(*_exchange_details(draft, pairs, details)),
        turn=(*steps, *waiting),
        initiative=initiative,
        changes=tuple(enemy.id for _side, enemy in pairs),
    )


def _keeping(side: RosterInput) -> Calculate:
    """Returns the step that keeps an army as it fires."""
    slot, army = as_it_fired(side.id), Formula(expression=Expression("name", (), str(side.id)))
    return Calculate(id=slot, title="", url="", formula=army, gives={slot: 0})


def _placed_as_it_fired(loss: LoseUnits, side: RosterInput) -> LoseUnits:
    names = {name: name for name in names_read_by(loss.placing)} | {side.id: as_it_fired(side.id)}
    return loss.replace(
        against=loss.against and loss.against.renamed(names),
        damage=loss.damage and loss.damage.replace(expression=loss.damage.expression.renamed(names)),
    )


def _weapon_details(draft: StepDraft, by_weapon: Mapping[str, list[Detail]]) -> list[Detail]:
    """Returns what all the weapons share, and then the rest under each one's title."""
    first, *others = by_weapon.values()
    shared = []
    for detail in first:
        if all(detail in other for other in others):
            shared.append(detail)
    details = unless_in_words(draft, shared)
    for title, own in by_weapon.items():
        details += unless_in_words(draft, [detail for detail in own if detail not in shared], title)
    return details


def _exchange_details(
    draft: StepDraft,
    pairs: list[tuple[RosterInput, RosterInput]],
    by_side: Mapping[RosterInput, list[Detail]],
) -> list[Detail]:
    """Returns who fires, and then how: once for both sides, unless their charts differ."""
    side, enemy = pairs[0]
    named = {"one": side.title, "other": enemy.title}
    if len(pairs) == 1:
        who = _("%(one)s, at %(other)s", **named)
    elif draft.typed.initiative is not None:
        who = _("both sides, and in a tie %(one)s first", one=side.title)
        if draft.typed.first is None:
            who = _("both sides, and in a tie at once")
    elif draft.typed.first is None:
        who = _("%(one)s and %(other)s at once", **named)
    else:
        who = _("%(one)s, and then what is left of %(other)s", **named)
    details = draft.unless_worded(Detail(_("Who fires"), who))
    if by_side[side] == by_side.get(enemy, by_side[side]):
        return details + by_side[side]
    for each, own in by_side.items():
        details += [Detail(_("Side"), each.title), *own]
    return details


def _read_initiative(draft: StepDraft, text: Located, inputs: Collection[str]) -> TypedExpression:
    term = draft.term(text, "any")
    if term.kind == "list" or not term.expression.names() <= {UNIT, *inputs}:
        draft.fail(
            text, "'initiative' is settled before the fight, so it can name only 'unit' and the inputs."
        )
    return term


def _read_weapon(
    draft: StepDraft,
    id: Located,
    weapon: schema.Step,
    side: RosterInput,
    enemy: RosterInput,
    names_side: bool,
    dice: NamedDice,
) -> tuple[Pool, LoseUnits]:
    """Returns one side's dice with one weapon, and the step in which the enemy takes their hits."""
    own_keys: Mapping[str, Any] = {key: getattr(weapon, key) for key in weapon.model_fields_set}
    # A weapon's own target stands in place of the step's, at whichever end that is.
    cleared: dict[str, Any] = {"at_least": [], "at_most": []} if weapon.at_least or weapon.at_most else {}
    typed = draft.typed.model_copy(update={**cleared, **own_keys})
    if len(typed.count) > 1:
        draft.fail(draft.id, "here 'count' says only what a hit is. For several counts, leave out the enemy.")
    typed = typed.model_copy(update={"count": {id.part(""): each for each in typed.count.values()}})
    slot = draft.id.part(".".join(filter(None, [draft.id, side.id, id])))
    name = side.title if names_side else draft.name
    if id:
        name = _("%(input)s: %(value)s", input=name, value=weapon.title or title_of(id))
    if names_side:
        name = _("%(input)s: %(value)s", input=draft.name, value=name)
    own = replace(
        draft, id=slot, typed=typed, common={**draft.common, "id": slot, "name": draft.id.part(name)}
    )
    volley, hits = read_volley(own, side, enemy, dice)
    assert isinstance(volley, Pool) and hits is not None
    if hits.kind != "whole":
        draft.fail(draft.id, "'count' may have a fraction, but hits are whole.")
    fields, details = taking_hits(own, enemy)
    if fields["damage"]:
        check_one_target(draft, enemy, fields["damage"].expression)
    common = {**draft.common, "id": f"{slot}.losses", "name": draft.name, "details": tuple(details)}
    return volley, LoseUnits(**common, **fields, amount=formula_of(hits), fired_by=side.id)
