"""An army in words."""

from collections import Counter

from ..language import _, pgettext
from ..rules.armies import Army, Squad


def army_words(army: Army) -> str:
    """Returns such as "4 × Infantry, Battleship (Hits 1)"."""
    sizes: dict[str, int] = {}
    for squad in army.squads:
        name = squad_name(army, squad)
        sizes[name] = sizes.get(name, 0) + squad.size
    return counted_words(sizes)


def counted_words(sizes: dict[str, int]) -> str:
    """Returns the names with their numbers, or "none"."""
    named = [name if size == 1 else f"{size}\xa0×\xa0{name}" for name, size in sizes.items() if size]
    return ", ".join(named) or pgettext("no units", "none")


def squad_name(army: Army, squad: Squad, becomes: int | None = None) -> str:
    """Returns the type's title, with the figures that tell these units from others of it.

    `becomes` is the health that they are left with, for a loss.
    """
    chart, figures, listed = army.chart, army.figures_of(squad), []
    for name, own in chart.own_figures(squad.type).items():
        value, usual, is_health = str(figures[name]), squad.type.values[name], name == chart.health
        if is_health and becomes is not None and max(figures[name], usual) > 1:
            value = f"{value}\xa0→\xa0{becomes}"
        # A block's steps are worth saying even at full strength.
        elif figures[name] == usual and not (is_health and usual > 1 and own in chart.own):
            continue
        figure = _("%(input)s %(value)s", input=chart.titles[name], value=value)
        listed.append(figure.replace(f" {value}", f"\xa0{value}"))
    if not listed:
        return squad.type.title
    return _("%(unit)s (%(figures)s)", unit=squad.type.title, figures=", ".join(listed))


def loss_words(before: Army, after: Army) -> str:
    """Returns what turns one army into the other, such as "2 × Fighter, Battleship (Hits 2 → 1)"."""
    old, new = _each_unit(before), _each_unit(after)
    changed = sorted((new - old).elements(), key=lambda unit: unit.damage)
    sizes: Counter[str] = Counter()
    # Of like units, those that were the least damaged are the ones that are still there.
    for unit in sorted((old - new).elements(), key=lambda unit: unit.damage):
        remnant = next((each for each in changed if each.as_listed == unit.as_listed), None)
        if remnant:
            changed.remove(remnant)
        sizes[squad_name(before, unit, after.figures_of(remnant)[after.chart.health] if remnant else 0)] += 1
    return counted_words(sizes)


def _each_unit(army: Army) -> Counter[Squad]:
    """Returns how many there are of each single unit."""
    units: Counter[Squad] = Counter()
    for squad in army.squads:
        units[squad._replace(size=1)] += squad.size
    return units
