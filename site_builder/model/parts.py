"""Collections that follow the choices in force. Where no option is read, each is a plain dict or tuple."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from .options import ALWAYS, Choices, Chosen, Condition, Variant
from .versions import Part, Versions

Key = TypeVar("Key")
Value = TypeVar("Value")
Other = TypeVar("Other")


class BrokenPart(Exception):
    """A part has an error under choices that were first tried after it was loaded. That error is reported."""


@dataclass(frozen=True)
class Varied(Generic[Value]):
    """A value with versions.

    Calling it gives the one in force, or None, and reads only the options that change it.
    """

    choices: Choices
    variants: Sequence[Variant[Value | None]]

    def __call__(self) -> Value | None:
        return next((each.value for each in self.variants if self.choices.holds(each.when)), None)

    @property
    def when(self) -> Condition:
        """Returns the condition under which the value exists."""
        terms: list[Chosen] = []
        for variant in self.variants:
            if variant.value is not None:
                terms += variant.when
        return tuple(terms) if any(each.value is None for each in self.variants) else ALWAYS


class NamedParts(Mapping[Key, Value]):
    """Parts by name.

    Looking up one reads only the options of that part, and listing them only those that add any.
    """

    def __init__(
        self, choices: Choices, parts: Mapping[Key, Callable[[], Any]], conditions: Mapping[Key, Condition]
    ) -> None:
        self.choices, self.parts, self.conditions = choices, parts, conditions

    def __contains__(self, key: Any) -> bool:
        return key in self.parts and self.choices.holds(self.conditions[key])

    def __getitem__(self, key: Key) -> Value:
        if key not in self:
            raise KeyError(key)
        value: Value | None = self.parts[key]()
        if value is None:
            raise BrokenPart
        return value

    def __iter__(self) -> Iterator[Key]:
        return filter(self.__contains__, self.parts)

    def __len__(self) -> int:
        return sum(1 for _key in self)

    def __bool__(self) -> bool:
        return ALWAYS in self.conditions.values() or any(map(self.__contains__, self.parts))


class _ListPart(Sequence[Value]):
    def __init__(self, part: Callable[[], Sequence[Value]], is_filled: Callable[[], object]) -> None:
        self._part, self._is_filled = part, is_filled

    def __getitem__(self, index: Any) -> Any:
        return self._part()[index]

    def __iter__(self) -> Iterator[Value]:
        return iter(self._part())

    def __len__(self) -> int:
        return len(self._part())

    def __bool__(self) -> bool:
        return bool(self._is_filled())


def made_together(choices: Choices, make: Callable[[], Mapping[Key, Value]]) -> Mapping[Key, Value]:
    """Returns the entries that `make` gives, each with its own versions. They must compare by content."""
    versions = Versions(choices, lambda: dict(make()))
    if not versions.read:
        return versions.default
    parts = {key: Varied(choices, variants) for key, variants in versions.named().items()}
    return NamedParts(choices, parts, {key: part.when for key, part in parts.items()})


def made_apart(choices: Choices, makers: Mapping[Key, Callable[[], Value | None]]) -> Mapping[Key, Value]:
    """Returns what each maker gives. None stands for a part that does not exist."""
    parts, conditions, varies = {}, {}, False
    for key, make in makers.items():
        part = Part(choices, make)
        versions = Versions(choices, part)
        varies |= bool(versions.read)
        if when := Varied(choices, versions.variants(lambda value: value is not None or None)).when:
            parts[key], conditions[key] = part, when
    named: Mapping[Key, Value] = NamedParts(choices, parts, conditions)
    return named if varies else dict(named)


def made_as_list(choices: Choices, make: Callable[[], Sequence[Value]]) -> Sequence[Value]:
    part = Part(choices, make)
    versions = Versions(choices, part)
    if not versions.read:
        return versions.default
    return _ListPart(part, Varied(choices, versions.variants(lambda listed: bool(listed) or None)))


def derived(parts: Mapping[Key, Value], convert: Callable[[Value], Other]) -> Mapping[Key, Other]:
    """Returns each part converted."""
    if not isinstance(parts, NamedParts):
        return {key: convert(value) for key, value in parts.items()}
    converted = {
        key: Part(parts.choices, partial(lambda key: convert(parts[key]), key)) for key in parts.parts
    }
    return NamedParts(parts.choices, converted, parts.conditions)


def only(parts: Mapping[Key, Value], keys: Sequence[Key]) -> Mapping[Key, Value]:
    """Returns the parts that have these keys, in this order."""
    if not isinstance(parts, NamedParts):
        return {key: parts[key] for key in keys if key in parts}
    kept = {key: parts.conditions[key] for key in keys if key in parts.parts}
    return NamedParts(parts.choices, {key: parts.parts[key] for key in kept}, kept)


def of_kind(parts: Mapping[Key, Any], kind: type[Value]) -> Mapping[Key, Value]:
    """Returns the parts of one class, without reading the options of any."""
    return only(parts, [key for key, part in first_versions(parts).items() if isinstance(part, kind)])


def conditions_of(parts: Mapping[Key, Any]) -> Mapping[Key, Condition]:
    """Returns the key of each part that exists under any choices, with the condition for that."""
    return parts.conditions if isinstance(parts, NamedParts) else dict.fromkeys(parts, ALWAYS)


def first_versions(parts: Mapping[Key, Value]) -> dict[Key, Value]:
    """Returns every part: by default if it exists then, and else under the first choices that bring it."""
    if not isinstance(parts, NamedParts):
        return dict(parts)
    found = {}
    for key, when in parts.conditions.items():
        with parts.choices.under(when[0]):
            found[key] = parts[key]
    return found
