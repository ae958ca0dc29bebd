"""Immutable records, and their round trip through JSON to the browser."""

from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any, Self, dataclass_transform

Json = dict[str, Any]
_PACKAGE = "calculators.kit."


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """An immutable record.

    It is like a frozen dataclass, whose module would slow down every start of Python in the browser. Fields
    are given by keyword. One that is left out has its default, which is the class's attribute.
    """

    def __init__(self, **fields: Any) -> None:
        fields = {name: _frozen(value) for name, value in fields.items()}
        vars(self).update(fields, _given=fields)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} is part of the game's data, and cannot be changed.")

    def given(self) -> Mapping[str, Any]:
        """Returns the fields that the record was made with."""
        fields: Mapping[str, Any] = vars(self)["_given"]
        return fields

    def replace(self, **changes: Any) -> Self:
        return type(self)(**{**self.given(), **changes})


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(each) for key, each in value.items()})
    return value


def pack(record: object, known: Record | None = None) -> Any:
    """Returns the record as JSON's values. A list is a tag and its content, which `unpack` explains.

    `known` is left out wherever it stands. `unpack` is given one to put in its place.
    """
    numbers = {id(known): 0} if known else {}

    def packed(value: Any) -> Any:
        if isinstance(value, Record):
            if id(value) in numbers:
                return ["again", numbers[id(value)]]
            kind = type(value)
            fields = {name: each for name, each in value.given().items() if each != getattr(kind, name, ...)}
            content = packed(fields)
            numbers[id(value)] = len(numbers)
            return [path_of(kind), content]
        if isinstance(value, tuple):
            return [path_of(type(value)) if hasattr(value, "_fields") else "", *map(packed, value)]
        if isinstance(value, Fraction):
            return ["fraction", value.numerator, value.denominator]
        if isinstance(value, Mapping):
            return {key: packed(each) for key, each in value.items()}
        return value

    return packed(record)


def unpack(data: Any, known: Record | None = None) -> Any:
    """Returns the record that `pack` was given. One that stood in several places is again one object."""
    records = [known] if known else []

    def unpacked(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: unpacked(each) for key, each in value.items()}
        if not isinstance(value, list):
            return value
        tag, *content = map(unpacked, value)
        if not tag:
            return tuple(content)
        if tag == "again":
            return records[content[0]]
        if tag == "fraction":
            return Fraction(*content)
        kind = kind_at(tag)
        if not issubclass(kind, Record):
            return kind(*content)
        records.append(kind(**content[0]))
        return records[-1]

    return unpacked(data)


def path_of(kind: type) -> str:
    return f"{kind.__module__.removeprefix(_PACKAGE)}.{kind.__name__}"


def kind_at(path: str) -> Any:
    """Returns the class that `path_of` gave this path for."""
    module, _, name = path.rpartition(".")
    return getattr(__import__(_PACKAGE + module, fromlist=[name]), name)
