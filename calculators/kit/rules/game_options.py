"""What a group of players may choose for their game."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

from ..language import _
from .expressions import Expression
from .record import Record, kind_at

#: The prefix of an option's id among a calculator's inputs.
OPTION_PREFIX = "option."
#: The kinds of a `Joined` mapping and sum. That of a plain tuple is "", and any other is the path of a class.
MAPPING, SUM = "mapping", "sum"


class GameOption(Record):
    """An optional rule, a house rule, an edition, or a reading that has choices."""

    id: str
    title: str
    url: str
    about: str = ""
    #: The title of each choice, by its id.
    choices: Mapping[str, str]
    default: str

    def label(self, choice: str) -> str:
        # "Second edition" needs no "Edition:" before it.
        if self.title.lower() in self.choices[choice].lower():
            return self.choices[choice]
        return _("%(option)s: %(choice)s", option=self.title, choice=self.choices[choice])


class Alternatives(Record):
    """A value that depends on options."""

    #: The versions, each a condition and a tuple of the value, which is empty where there is none.
    versions: tuple[tuple[Any, tuple[Any, ...]], ...]


class Joined(Record):
    """A record, a mapping, a tuple or a sum that has `Alternatives` somewhere among its parts."""

    kind: str
    names: tuple[str, ...]
    parts: tuple[Any, ...]


def holds(condition: Sequence[Mapping[str, str]], chosen: Mapping[str, str]) -> bool:
    """Returns whether all the choices of any one of a condition's terms are made."""
    return any(all(chosen[id] == choice for id, choice in term.items()) for term in condition)


def as_chosen(value: Any, chosen: Mapping[str, str]) -> tuple[Any, ...]:
    """Returns a tuple of the value under these choices, which is empty if they leave it out."""
    if isinstance(value, Alternatives):
        found = next((each for when, each in value.versions if holds(when, chosen)), ())
        return as_chosen(found[0], chosen) if found else ()
    if not isinstance(value, Joined):
        return (value,)
    parts = [as_chosen(part, chosen) for part in value.parts]
    if not value.kind:
        return (sum(parts, ()),)
    if value.kind == SUM:
        return (reduce(lambda one, other: Expression("+", (one, other)), sum(parts, ())),)
    fields = {name: part[0] for name, part in zip(value.names, parts, strict=True) if part}
    return (fields if value.kind == MAPPING else kind_at(value.kind)(**fields),)
