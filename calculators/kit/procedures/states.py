"""The states of a procedure: all that may have happened so far, with whole-number weights.

Values that do not depend on each other are kept apart, so two sides' dice are not multiplied out
until a step reads both.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from operator import add
from typing import Any, NamedTuple

from .limits import Budget

#: The fewest rows that are worth packing into one number. Fewer would cost more than it saves.
_FEWEST_TO_PACK = 8

Row = tuple[Any, ...]
#: A chance is a row's weight out of the sum of all the weights.
Weights = dict[Row, int]


class Joint(NamedTuple):
    """Values that depend on each other. Each row has one for each of `names`."""

    names: tuple[str, ...]
    rows: Weights

    def rows_of(self, names: Sequence[str]) -> Iterable[Row]:
        """Returns each row with only the named values, which must be in the order of the joint's own."""
        if len(names) == len(self.names):
            return self.rows
        if not names:
            return [()] * len(self.rows)
        places = [self.names.index(name) for name in names]
        rows = []
        for row in self.rows:
            rows.append(tuple([row[at] for at in places]))
        return rows

    def only(self, wanted: Collection[str]) -> "Joint":
        """Returns the joint of the wanted values, in which rows that differ only in the others are merged."""
        names = tuple([name for name in self.names if name in wanted])
        if not names:
            return NOTHING
        rows: Weights = {}
        for row, weight in zip(self.rows_of(names), self.rows.values(), strict=True):
            rows[row] = rows.get(row, 0) + weight
        return Joint(names, rows)


NOTHING = Joint((), {(): 1})
Merge = Callable[[Joint], Joint]


def _as_it_is(joint: Joint) -> Joint:
    return joint


class State:
    def __init__(self, known: Mapping[str, Any]) -> None:
        #: The values that are the same in all cases.
        self.known = dict(known)
        #: The values that vary. Each joint is independent of the rest.
        self.joints: list[Joint] = []

    def add(self, joint: Joint) -> None:
        if len(joint.rows) == 1:
            self.known.update(zip(joint.names, next(iter(joint.rows)), strict=True))
            return
        for name in joint.names:
            self.known.pop(name, None)
        self.joints.append(joint)

    def keep_only(self, names: frozenset[str]) -> None:
        for joint in [joint for joint in self.joints if not names.issuperset(joint.names)]:
            self.joints.remove(joint)
            self.add(joint.only(names))

    def together(self, names: Collection[str], budget: Budget, merge: Merge = _as_it_is) -> Joint:
        """Returns the values of these names that are not known, with all that depends on them.

        `merge` may make the rows fewer, each time that more values join them.
        """
        whole = NOTHING
        for joint in self.joints:
            if set(joint.names).isdisjoint(names):
                continue
            joint = merge(joint)
            if whole is not NOTHING:
                budget.spend(len(whole.rows) * len(joint.rows))
                rows: Weights = {}
                for row, weight in whole.rows.items():
                    for other, ways in joint.rows.items():
                        rows[row + other] = weight * ways
                joint = merge(Joint(whole.names + joint.names, rows))
            whole = joint
        return whole

    def take(self, names: Collection[str], budget: Budget, merge: Merge = _as_it_is) -> Joint:
        """Returns what `together` does, taken out of the state, for a step to put back with what it adds."""
        whole = self.together(names, budget, merge)
        if whole.names:
            self.joints = [joint for joint in self.joints if joint.names[0] not in whole.names]
        return whole


def sum_of(one: Weights, other: Weights, budget: Budget) -> Weights:
    """Returns the counts of two independent things, added place by place."""
    if min(len(one), len(other)) >= _FEWEST_TO_PACK and _is_a_run(one) and _is_a_run(other):
        budget.spend(len(one) + len(other) + len(one) * len(other) // 32)
        return _packed_sum(one, other)
    budget.spend(len(one) * len(other))
    sums: Weights = {}
    for row, weight in one.items():
        for more, ways in other.items():
            total = tuple(map(add, row, more))
            sums[total] = sums.get(total, 0) + weight * ways
    return sums


def _is_a_run(rows: Weights) -> bool:
    """Returns whether each row is one whole number, with few gaps between them."""
    if any(len(row) != 1 or type(row[0]) is not int for row in rows):
        return False
    return bool(max(rows)[0] - min(rows)[0] < 2 * len(rows))


def _packed_sum(one: Weights, other: Weights) -> Weights:
    """Returns the sum by one multiplication, of two numbers that hold the weights side by side."""
    size = (sum(one.values()) * sum(other.values())).bit_length() // 8 + 1
    product, least, count = 1, 0, 1
    for rows in (one, other):
        numbers = range(min(rows)[0], max(rows)[0] + 1)
        packed = b"".join([rows.get((number,), 0).to_bytes(size, "little") for number in numbers])
        product *= int.from_bytes(packed, "little")
        least, count = least + numbers[0], count + len(numbers) - 1
    lanes, sums = product.to_bytes(size * count, "little"), {}
    for at in range(count):
        if weight := int.from_bytes(lanes[at * size : (at + 1) * size], "little"):
            sums[least + at,] = weight
    return sums
