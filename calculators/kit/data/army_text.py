"""An army as it stands in a URL: `infantry:4,b3:steps=2`."""

import re

from ..language import _
from ..rules.armies import Army, Squad, UnitChart, UnitType
from ..words import fold, shorten, suggest_to_player, whole_number


def army_text(army: Army) -> str:
    """Returns the text that `read_army` reads as this army. Damage is written as the health that is left."""
    entries = []
    for squad in army.listed:
        own = dict(squad.own)
        if squad.damage:
            own[army.chart.health] = army.figures_of(squad)[army.chart.health]
        size = [] if squad.size == 1 and own else [str(squad.size)]
        entries.append(":".join([squad.type.id, *size, *(f"{name}={each}" for name, each in own.items())]))
    return ",".join(entries)


def read_army(text: str, chart: UnitChart) -> Army:
    """Returns the army that a roster's text lists. Raises ValueError with a message for the player."""
    army = Army(chart, [_read_squad(entry.strip(), chart) for entry in text.split(",") if entry.strip()])
    if army.count > chart.most:
        raise ValueError(_("Enter at most %(most)s units, not %(count)s.", most=chart.most, count=army.count))
    return army


def _read_squad(entry: str, chart: UnitChart) -> Squad:
    name, *parts = (part.strip() for part in entry.split(":"))
    # People also write "4 infantry".
    if (
        not parts
        and not _types_called(name, chart)
        and (match := re.fullmatch(r"([0-9]+) *[x×]? +(.+)", name))
    ):
        name, parts = match[2], [match[1]]
    types = _types_called(name, chart)
    if len(types) != 1:
        fault = _("%(wrong)s is not a type of unit here.", wrong=shorten(name))
        raise ValueError(f"{fault} {suggest_to_player(name, chart.types)}")
    size: int | None = 1
    if parts and "=" not in parts[0]:
        size = whole_number(parts.pop(0))
    if size is None or size < 0:
        example = f"{types[0].id}:2"
        raise ValueError(
            _("Write a count as in %(example)s, not %(wrong)s.", example=example, wrong=shorten(entry))
        )
    return Squad(types[0], size, _read_own(parts, types[0], chart))


def _types_called(name: str, chart: UnitChart) -> list[UnitType]:
    types = chart.types.values()
    by_id = [type for type in types if fold(type.id) == fold(name)]
    return by_id or [type for type in types if fold(type.title) == fold(name)]


def _read_own(parts: list[str], type: UnitType, chart: UnitChart) -> tuple[tuple[str, int], ...]:
    """Returns the figures that are set, in the chart's order."""
    allowed, own = chart.own_figures(type), {}
    for part in parts:
        name, _equals, text = (fold(each) for each in part.partition("="))
        number = whole_number(text)
        # It does no harm to repeat what the chart says.
        if name not in allowed and number is not None and type.values.get(name) == number:
            continue
        if name not in allowed:
            fault = _("%(wrong)s cannot be set for %(unit)s.", wrong=shorten(name), unit=type.title)
            raise ValueError(f"{fault} {suggest_to_player(name, allowed)}" if allowed else fault)
        named = {"figure": chart.titles[name], "unit": type.title}
        if name in own:
            raise ValueError(_("%(figure)s is given twice for %(unit)s.", **named))
        _name, low, high = allowed[name]
        if number is None or not low <= number <= high:
            raise ValueError(
                _(
                    "%(figure)s of %(unit)s goes from %(low)s to %(high)s, not %(wrong)s.",
                    low=low,
                    high=high,
                    wrong=shorten(text),
                    **named,
                )
            )
        own[name] = number
    return tuple((name, own[name]) for name in allowed if name in own)
