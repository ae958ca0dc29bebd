"""The options that a game file declares, and its readings that have choices."""

from typing import Any

from calculators.kit.language import pgettext
from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import fold

from ...problems import Located, Problems
from .. import schema
from ..ids import check_id, check_known, title_of
from ..yaml.validate import validate
from .trees import choose_in_tree


def declared_options(tree: Any, page_url: str, problems: Problems) -> dict[str, GameOption] | None:
    """Returns the options in `tree`, which is game.yaml.

    It is None if the file's shape is wrong, which is reported when the game is loaded.
    """
    if not isinstance(tree, dict):
        return None
    if not tree.keys() & {"options", "readings"}:
        return {}
    about = validate(choose_in_tree(tree, {}, Problems()), schema.GameFile, Problems())
    if about is None:
        return None
    options = {}
    for id, typed in about.options.items():
        if id in about.readings:
            problems.error(id, f"a reading is called '{id}' too. Give the option another id.")
        elif check_id(id, "option", problems):
            options[str(id)] = _option(id, typed, f"{page_url}#{id}", problems)
    for id, reading in about.readings.items():
        choices = {fold(name): _title(fold(name)) for name in reading.choices}
        if len(choices) > 1 and (use := fold(reading.use or "")) in choices:
            url = f"{page_url}#{id}"
            options[str(id)] = GameOption(id=id, title=reading.title, url=url, choices=choices, default=use)
    return options


def _option(id: Located, typed: schema.GameOption, url: str, problems: Problems) -> GameOption:
    for name in typed.choices:
        check_id(name.part(fold(name)), "choice", problems)
    choices = {fold(name): title or _title(fold(name)) for name, title in typed.choices.items()}
    choices = choices or {name: _title(name) for name in ("no", "yes")}
    if len(choices) == 1:
        problems.error(
            id, f"the option '{id}' needs two choices or more. With no 'choices', they are no and yes."
        )
    default = next(iter(choices))
    if typed.default and check_known(typed.default.part(fold(typed.default)), choices, "choice", problems):
        default = fold(typed.default)
    title, about = typed.title or title_of(id), " ".join((typed.about or "").split())
    return GameOption(id=id, title=title, url=url, about=about, choices=choices, default=default)


def _title(choice: str) -> str:
    titles = {"yes": pgettext("choice of an option", "Yes"), "no": pgettext("choice of an option", "No")}
    return titles.get(choice, title_of(choice))
