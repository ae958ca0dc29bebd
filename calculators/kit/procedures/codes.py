"""A state of the rounds as one whole number, with a field of bits for each value that may vary.

A mask then picks out the values that something reads, so that it is worked out once for each set of them.
"""

from collections.abc import Callable, Iterable
from typing import Any

from ..engine.evaluate import Values

_BITS_A_VALUE = 24
_FIELD = (1 << _BITS_A_VALUE) - 1


class Codes:
    def __init__(self, names: Iterable[str], fixed: Values) -> None:
        """`names` are those of the values that vary. `fixed` has the others."""
        self._shifts = {name: at * _BITS_A_VALUE for at, name in enumerate(dict.fromkeys(names))}
        self.names = frozenset(self._shifts)
        self.fixed = {name: value for name, value in fixed.items() if name not in self.names}
        self._values: dict[str, list[Any]] = {name: [] for name in self.names}
        self._codes: dict[tuple[str, Any], int] = {}

    def mask(self, names: Iterable[str]) -> int:
        """Returns the bits of those of these values that vary."""
        return sum(_FIELD << self._shifts[name] for name in self.names.intersection(names))

    def encode(self, names: Iterable[str], values: Iterable[Any]) -> int:
        code = 0
        for key in zip(names, values, strict=True):
            if key not in self._codes:
                name, value = key
                self._codes[key] = len(self._values[name]) << self._shifts[name]
                self._values[name].append(value)
            code |= self._codes[key]
        return code

    def row(self, code: int, names: Iterable[str]) -> tuple[Any, ...]:
        """Returns the values that vary under these names, in order."""
        return tuple([self._values[name][code >> self._shifts[name] & _FIELD] for name in names])

    def values(self, code: int, names: Iterable[str]) -> dict[str, Any]:
        """Returns these varying values by name, together with all the fixed ones."""
        values = dict(self.fixed)
        for name in names:
            values[name] = self._values[name][code >> self._shifts[name] & _FIELD]
        return values


class Memo(dict[int, Any]):
    """What a function of some values gives. Look it up as `memo[code & memo.mask]`."""

    def __init__(self, codes: Codes, names: Iterable[str], function: Callable[[Values], Any]) -> None:
        self.names = codes.names.intersection(names)
        self.mask = codes.mask(self.names)
        self._codes, self._function = codes, function

    def __missing__(self, code: int) -> Any:
        found = self[code] = self._function(self._codes.values(code, self.names))
        return found
