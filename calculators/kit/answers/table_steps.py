"""A results table's events as the steps of an answer, in words and with what they cite."""

from typing import assert_never

from ..engine import events
from ..engine.columns import Resolution
from ..engine.odds import Landing
from ..engine.question import Question
from ..language import _
from ..rules.modifiers import Effect
from ..rules.sources import Note
from ..words import join, signed, with_commas
from .amounts import effect_words, number_words, odds_words, result_words, throw_words
from .answer import Step


def step_for(event: events.TableEvent, question: Question) -> Step:
    table = question.table

    def effect(amounts: Effect) -> str:
        return effect_words(amounts, table.pick == "value")

    match event:
        case events.ColumnNamed(column):
            name = _on_line(question.line.headings[column], question)
            text = _("The column is %(heading)s.", heading=name)
            if table.across:
                text = _("The row is %(heading)s.", heading=name)
            return Step(text, question.line.heading(column))
        case events.ColumnFound():
            return Step(_found(event, question), question.line.heading(event.column))
        case events.Rounded():
            return Step(_rounded(event, question), table)
        case events.StrengthChanged():
            return Step(_strength(event, question))
        case events.Modified(modifier, counted, count):
            text = str(modifier)
            if count is not None:
                text = _(
                    "%(rule)s With %(count)s: %(effect)s.", rule=text, count=count, effect=effect(counted)
                )
            return Step(text, modifier, *modifier.see)
        case events.NotOnLine(modifier, group):
            # One that rules out some line has more to say than its shift.
            only = _("Only %(lines)s is modified.", lines=join(group.line_titles.values()))
            why = modifier.text if modifier.forbids and modifier.text else only
            text = _("%(name)s: no modifier on this line. %(why)s", name=modifier.option.title, why=why)
            return Step(text, modifier, *modifier.see)
        case events.ConditionFails(modifier):
            return Step(_("Not counted here. %(rule)s", rule=modifier), modifier, *modifier.see)
        case events.Forbidden(modifier):
            return Step(str(modifier), modifier, *modifier.see)
        case events.OnlyLargest(largest):
            return Step(_("Only the largest counts: %(effect)s.", effect=effect(largest)))
        case events.Capped(cap, before, after):
            text = _(
                "That comes to %(sum)s, but the limit makes it %(limit)s.",
                sum=effect(before),
                limit=effect(after),
            )
            return Step(text, cap)
        case events.OwnModifiers(own):
            return Step(_("Your own modifiers, not capped: %(effect)s.", effect=effect(own)))
        case events.Shifted(column):
            return Step(_shifted(event, question), table.column(column))
        case _:
            assert_never(event)


def _on_line(words: str, question: Question) -> str:
    if len(question.table.lines) == 1:
        return words
    return _("%(what)s on %(line)s", what=words, line=question.line.title)


def _found(event: events.ColumnFound, question: Question) -> str:
    table = question.table
    attack, defense = number_words(event.attack), number_words(event.defense)
    asked = attack
    if table.pick == "ratio":
        asked = _("%(attack)s against %(defense)s", attack=attack, defense=defense)
    elif table.pick == "difference":
        lead = event.attack - event.defense
        asked = _(
            "%(attack)s against %(defense)s, a difference of %(lead)s,",
            attack=attack,
            defense=defense,
            lead=signed(lead) if isinstance(lead, int) else number_words(lead),
        )
    heading = question.line.headings[event.column]
    if table.across:
        heading = _("row %(row)s", row=heading)
    elif len(table.lines) > 1:
        heading = _("%(heading)s (column %(number)s)", heading=heading, number=event.column)
    named = {"asked": _on_line(asked, question), "heading": heading}
    if event.then == "result" and event.past:
        named["result"] = result_words(table, table.end_results[event.past])
    match event.past, event.then:
        case None, "" if table.pick == "ratio" and table.rounding == "down":
            return _("%(asked)s falls under %(heading)s, in the defender's favour.", **named)
        case None, "":
            return _("%(asked)s falls under %(heading)s.", **named)
        case "below", "stay":
            return _("%(asked)s is below %(heading)s, and stays there.", **named)
        case "above", "stay":
            return _("%(asked)s is above %(heading)s, and stays there.", **named)
        case "below", "no-attack":
            return _("%(asked)s is below %(heading)s, so there is no attack.", **named)
        case "above", "no-attack":
            return _("%(asked)s is above %(heading)s, so there is no attack.", **named)
        case "below", "result":
            return _("%(asked)s is below %(heading)s, so the result is %(result)s.", **named)
        case "above", "result":
            return _("%(asked)s is above %(heading)s, so the result is %(result)s.", **named)
        case "below", "":
            return _("%(asked)s is below %(heading)s. Any shifts count from there.", **named)
    return _("%(asked)s is above %(heading)s. Any shifts count from there.", **named)


def _rounded(event: events.Rounded, question: Question) -> str:
    words = odds_words if question.table.pick == "ratio" else number_words
    named = {"before": words(event.before), "after": words(event.after)}
    if question.table.rounding == "up":
        return _("%(before)s is rounded in the attacker's favour, to %(after)s.", **named)
    return _("%(before)s is rounded to the nearest, %(after)s.", **named)


def strength_label(side: str, question: Question) -> str:
    table = question.table
    if table.pick == "value":
        return table.value_label or _("Value")
    return _("Attack") if side == "attack" else _("Defense")


def _strength(event: events.StrengthChanged, question: Question) -> str:
    amount = number_words(event.before)
    if event.factor != 1:
        amount += f" ×{number_words(event.factor)}"
    named = {
        "label": strength_label(event.side, question),
        "amount": amount,
        "total": number_words(event.after),
    }
    if event.after == event.before * event.factor:
        return _("%(label)s: %(amount)s makes %(total)s.", **named)
    return _("%(label)s: %(amount)s is rounded to %(total)s.", **named)


def _shifted(event: events.Shifted, question: Question) -> str:
    table = question.table
    if event.then == "no-attack":
        return _("That is off the table, so there is no attack.")
    if event.then == "result" and event.past:
        result = result_words(table, table.end_results[event.past])
        return _("That is off the table, so the result is %(result)s.", result=result)
    if event.past:
        return _("The shift stops at the edge, in column %(column)s.", column=table.column_name(event.column))
    return _("The shift ends in column %(column)s.", column=table.column_name(event.column))


def landing_step(landing: Landing, question: Question) -> Step:
    """Returns the line that says what a roll gives, with any rules on the dice that it meets."""
    table = question.table
    named = {"roll": throw_words(landing.throw), "result": result_words(table, landing.result)}
    text = _("A roll of %(roll)s gives %(result)s.", **named)
    if landing.row is None:
        cites = [table.column(landing.column)]
        if landing.past:
            text = _("A roll of %(roll)s goes off the table, which gives %(result)s.", **named)
    else:
        cites = [table.cell(landing.row, landing.column)]
        if landing.drm:
            total = table.dice.modify(landing.throw.total, landing.drm)
            text = _("A roll of %(roll)s, modified to %(total)s, gives %(result)s.", total=total, **named)
    rules = [rule.description for rule in landing.rules]
    for rule in landing.rules:
        cites += [rule, *rule.see]
    return Step(" ".join([*rules, text]), *cites)


def modifiers_in_brief(resolution: Resolution) -> list[str]:
    """Returns the modifiers' effect and names, so that one left over from the last fight is seen."""
    question = resolution.question
    counted, idle, effects = [], [], []
    for event in resolution.events:
        match event:
            case events.Modified(modifier, effect) if effect:
                counted.append(modifier.option.title)
            case events.Modified(modifier) if modifier.uncounted:
                idle.append(modifier.option.title)
            case events.NotOnLine(modifier) if modifier.effect or modifier.uncounted or modifier.by_count:
                idle.append(modifier.option.title)
            case events.ConditionFails(modifier):
                idle.append(modifier.option.title)
            case events.OwnModifiers():
                counted.append(_("your own"))
            case events.StrengthChanged(side=side, factor=factor, after=after) if factor != 1:
                effects.append(f"{strength_label(side, question)} {number_words(after)}")
    moved = resolution.column - resolution.start
    if resolution.shift and not moved:
        effects.append(_("No room to shift"))
    elif moved < 0:
        effects.append(_("Shifted %(columns)s left", columns=-moved))
    elif moved:
        effects.append(_("Shifted %(columns)s right", columns=moved))
    if resolution.drm:
        effects.append(effect_words(Effect(drm=resolution.drm)))
    brief = []
    if effects and counted:
        brief.append(_("%(effects)s (%(names)s)", effects=with_commas(effects), names=with_commas(counted)))
    if idle:
        brief.append(_("Not counted: %(names)s", names=with_commas(idle)))
    return brief


def reading_notes(resolution: Resolution, landings: list[Landing]) -> list[Note]:
    """Returns a note for each reading that a column, and these results in it, depend on."""
    question = resolution.question
    readings = list(resolution.readings)
    for landing in landings:
        meaning = question.table.meanings.get(landing.result)
        readings += (*landing.readings, *(meaning.readings if meaning else ()))
    return list(dict.fromkeys(reading.note for reading in readings))
