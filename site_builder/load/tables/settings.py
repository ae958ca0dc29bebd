"""A results table's settings, each of which is typed in place or follows a reading."""

from calculators.kit.rules.sources import Setting
from calculators.kit.words import fold, shorten, suggest

from .. import schema
from ..links.inline import Linker, Scope
from .citations import Citations


def link_setting(
    typed: schema.Setting | None, choices: tuple[str, ...], scope: Scope, linker: Linker, citations: Citations
) -> Setting:
    """Returns a setting, with the reading that it follows. The first choice is the default."""
    if typed is None:
        return Setting(fixed=choices[0])
    reading = linker.reading(typed.reading, scope) if typed.reading is not None else None
    where = typed.use or typed.reading
    use = _as_choice(typed.use or (reading.use if reading else "") or choices[0])
    if where and use not in choices:
        named = shorten(use)
        if reading and not typed.use:
            named = f"reading '{reading.id}' uses {named}, which"
        linker.problems.error(where, f"{named} is not a choice here. {suggest(use, choices)}")
    elif where and reading and reading.use and _as_choice(reading.use) != use:
        linker.problems.error(where, f"this contradicts reading '{reading.id}', which uses '{reading.use}'.")
    if reading is None:
        return Setting(fixed=use)
    return Setting(fixed="" if reading.use else use, reading=citations.readings[reading.id])


def _as_choice(typed: str) -> str:
    return fold(typed).replace(" ", "-")
