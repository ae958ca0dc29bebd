"""Draws from a bag: what may come out next, and the odds of all that is yet to be drawn."""

from collections import Counter
from math import comb
from typing import Any, NamedTuple

from ..engine.evaluate import Values, evaluate
from ..rules.armies import UNIT, Army, Squad
from ..rules.dice import Dice
from ..rules.steps import Draw
from .limits import Budget
from .states import Row, Weights
from .tallies import kept_counts


class DrawSetup(NamedTuple):
    step: Draw
    bag: Army
    #: How many pieces are yet to be drawn. It is never more than the bag holds.
    size: int
    #: What one of each of the bag's squads adds to the counts.
    scores: tuple[Row, ...]
    so_far: Row

    def as_dice(self) -> Dice:
        """Returns a die with a face for each piece in the bag, which stands for the next draw."""
        faces: list[str] = []
        for squad in self.bag.squads:
            faces += [_word(squad)] * squad.size
        return Dice.of_words(faces, {_word(squad): title_of(squad) for squad in self.bag.squads})

    def place_of(self, word: str) -> int:
        """Returns where the squad of a face of `as_dice` stands in the bag."""
        return [_word(squad) for squad in self.bag.squads].index(word)

    def after(self, place: int, values: Values) -> "DrawSetup":
        """Returns what is left once one piece of the squad at this place is drawn."""
        bag = self.bag.without([int(at == place) for at in range(len(self.scores))])
        counts = tuple(count + score for count, score in zip(self.so_far, self.scores[place], strict=True))
        return DrawSetup(self.step, bag, self.size - 1, _scores(self.step, bag, values), counts)

    def gives(self) -> dict[str, Any]:
        return dict(zip(self.step.counts, self.so_far, strict=True)) | dict.fromkeys(
            self.step.changes, self.bag
        )


def set_up_draw(step: Draw, values: Values) -> DrawSetup:
    bag: Army = values[step.bag]
    size = min(max(evaluate(step.size.expression, values), 0), bag.count)
    return DrawSetup(step, bag, size, _scores(step, bag, values), (0,) * len(step.counts))


def drawn_weights(setup: DrawSetup, budget: Budget) -> Weights:
    """Returns the distribution of the step's values that are read later: its counts, and then the bag."""
    step, left = setup.step, setup.bag.count
    bag_is_read = step.bag in step.kept
    # By how many are yet to be drawn, the counts so far, and if it matters how many each squad gave.
    ways: dict[tuple[int, Row, Row], int] = {(setup.size, kept_counts(step, setup.so_far), ()): 1}
    for squad, scores in zip(setup.bag.squads, setup.scores, strict=True):
        left -= squad.size
        score, before, ways = kept_counts(step, scores), ways, Counter()
        for (wanted, counts, taken), weight in before.items():
            numbers = range(max(wanted - left, 0), min(wanted, squad.size) + 1)
            budget.spend(len(numbers))
            for number in numbers:
                more = tuple([count + number * each for count, each in zip(counts, score, strict=True)])
                ways[wanted - number, more, (*taken, number) if bag_is_read else ()] += weight * comb(
                    squad.size, number
                )
    budget.spend(len(ways) * len(setup.scores) * bag_is_read)
    rows: Weights = Counter()
    for (_wanted, counts, taken), weight in ways.items():
        rows[(*counts, setup.bag.without(taken)) if bag_is_read else counts] += weight
    return rows


def title_of(squad: Squad) -> str:
    """Returns a piece's type, with any figures of its own."""
    return " ".join([squad.type.title, *(str(number) for _name, number in squad.own)])


def _word(squad: Squad) -> str:
    numbers = [number for _name, number in squad.own] + [squad.damage] * bool(squad.damage)
    return "-".join([squad.type.id, *map(str, numbers)])


def _scores(step: Draw, bag: Army, values: Values) -> tuple[Row, ...]:
    scores = []
    for figures, _size in bag.units:
        scores.append(tuple(evaluate(score, {**values, UNIT: figures}) for score in step.scores))
    return tuple(scores)
