"""An army in words."""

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


def squad_name(army: Army, squad: Squad) -> str:
    """Returns the type's title, with the figures in which these units differ from it."""
    chart, figures, listed = army.chart, army.figures_of(squad), []
    for name, own in chart.own_figures(squad.type).items():
        # A block's steps are worth saying even at full strength.
        if figures[name] != squad.type.values[name] or (name == chart.health and own in chart.own):
            listed.append(_("%(input)s %(value)s", input=chart.titles[name], value=figures[name]))
    if not listed:
        return squad.type.title
    return _("%(unit)s (%(figures)s)", unit=squad.type.title, figures=", ".join(listed))
