"""Adds up many like dice or repeats, with weights that stay small however many there are."""

from .limits import Budget, Unanswerable
from .states import Row, Weights, sum_of

#: Weights are exact until their sum has this many bits, which takes about fifty dice.
_MOST_EXACT_BITS = 128
#: The total that larger weights are rounded to add up to.
_ROUNDED_TOTAL = 1 << 96
#: Rounding drops a row whose chance is under 2 to the minus this, which is about 1e-18.
_RAREST_BITS = 60
#: Dice roll on until the chance to get so far is under this.
_LEAST_CHANCE_TO_GO_ON = 1e-14


def rounded_off(rows: Weights) -> Weights:
    """Returns the rows as they are or, if their weights have grown long, rounded and without the rarest."""
    total = sum(rows.values())
    least = least_weight(total)
    if not least:
        return rows
    kept = {row: weight * _ROUNDED_TOTAL // total for row, weight in rows.items() if weight > least}
    # Weights with the same total are combined without growing.
    kept[max(kept, key=kept.__getitem__)] += _ROUNDED_TOTAL - sum(kept.values())
    return kept


def least_weight(total: int) -> int:
    """Returns the weight, out of `total`, at or under which a row is dropped."""
    return total >> _RAREST_BITS if total.bit_length() > _MOST_EXACT_BITS else 0


def chained(stops: Weights, goes_on: Weights) -> Weights:
    """Returns the sum of throw after throw, up to and with the first that is one of `stops`."""
    if not stops:
        raise Unanswerable("endless-dice")
    chance = sum(goes_on.values()) / (sum(stops.values()) + sum(goes_on.values()))
    budget, sums, reached = Budget(), stops, chance
    while reached > _LEAST_CHANCE_TO_GO_ON:
        total = sum(sums.values())
        sums = sum_of(goes_on, sums, budget)
        for row, ways in stops.items():
            sums[row] = sums.get(row, 0) + ways * total
        sums, reached = rounded_off(sums), reached * chance
    return sums


class Sums:
    """Remembers each sum, since rounds ask for one number of dice after another."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[object, dict[int, Weights]] = {}

    def times(self, one: Weights, times: int) -> Weights:
        """Returns the distribution of the sum of `times` things that are each distributed as `one`."""
        width = len(next(iter(one)))
        sums = self._known.setdefault(tuple(one.items()), {0: {(0,) * width: 1}, 1: one})
        if times in sums:
            return sums[times]
        # With so few outcomes, each way to share the dice among them has a sum of its own.
        if len(one) <= width + 1:
            sums[times] = rounded_off(self._shared_out(one, times))
            return sums[times]
        for number in range(len(sums), times + 1):
            sums[number] = rounded_off(sum_of(sums[number - 1], one, self._budget))
        return sums[times]

    def _shared_out(self, one: Weights, times: int) -> Weights:
        """Returns the sum by the binomial rule: each outcome in turn takes some of the dice left."""
        *firsts, (last, _ways) = one.items()
        others = sum(one.values())
        least = least_weight(others**times)
        shares = [(times, (0,) * len(last), others**times)]
        for row, ways in firsts:
            others -= ways
            before, shares = shares, []
            for left, counts, weight in before:
                self._budget.spend(left // 2 + 1)
                weight = weight * others**left // (others + ways) ** left
                likeliest = (left + 1) * ways // (ways + others)
                for number in range(left + 1):
                    if weight > least:
                        shares.append((left - number, _plus(counts, number, row), weight))
                    elif number > likeliest:
                        break
                    weight = weight * (left - number) * ways // ((number + 1) * others)
        sums: Weights = {}
        for left, counts, weight in shares:
            total = _plus(counts, left, last)
            sums[total] = sums.get(total, 0) + weight
        return sums


def _plus(counts: Row, number: int, row: Row) -> Row:
    """Returns the counts with `number` times the row added."""
    if len(row) == 1:
        return (counts[0] + number * row[0],)
    return tuple([count + number * each for count, each in zip(counts, row, strict=True)])
