"""The rolls that a player has made, each handed to the step that it was rolled for."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..rules.dice import Dice, Throw
from ..words import fold, whole_number

#: The entry that breaks off a fight between two rounds.
STOP = "stop"


class TypedRoll(NamedTuple):
    """One entry of the input: a total or faces; the `hits` of a pool; or a `seed` that rolls all the rest.

    It is written as `3:4@melee.2.attack*2x1d6`. With no `place`, it goes to whichever roll is next.
    """

    parts: tuple[str, ...] = ()
    hits: int | None = None
    seed: int | None = None
    #: The ids of its step and of those around it, with the number of each round or repeat.
    place: str = ""
    #: The dice that were called for when it was rolled. If others are called for now, it no longer counts.
    made_with: str = ""

    @property
    def text(self) -> str:
        """Returns the roll as it is typed, without its place and its dice."""
        if self.seed is not None:
            return f"all-{self.seed}"
        return ":".join(self.parts) if self.hits is None else f"h{self.hits}"

    def __str__(self) -> str:
        return self.text + (self.place and f"@{self.place}") + (self.made_with and f"*{self.made_with}")

    @classmethod
    def read(cls, text: str) -> "TypedRoll":
        typed, _at, label = fold(text).partition("@")
        place, _star, made_with = label.partition("*")
        if typed.startswith("all-") and (seed := whole_number(typed[4:])) is not None:
            return cls(seed=seed)
        if typed.startswith("h") and (hits := whole_number(typed[1:])) is not None:
            return cls(hits=hits, place=place, made_with=made_with)
        return cls(tuple(part.strip() for part in typed.split(":")), place=place, made_with=made_with)


class Handful(NamedTuple):
    """What a player throws at once: `size` of these dice."""

    dice: Dice
    size: int = 1
    #: Whether each face must be given. Otherwise the total of a single throw will do.
    by_die: bool = False
    #: The numbers of hits that may be given in place of the dice, and the totals that are hits.
    hits: tuple[int, ...] = ()
    hitting: tuple[int, ...] = ()
    #: The faces of single dice, grouped by what they do. A die may be given as its group, such as `3~4~5`.
    kinds: tuple[tuple[int, ...], ...] = ()

    @property
    def takes_a_total(self) -> bool:
        return self.size == 1 and not (self.by_die and len(self.dice.faces) > 1)

    def kind_text(self, kind: tuple[int, ...]) -> str:
        return "~".join(self.dice.symbols.get(face, str(face)) for face in kind)

    def name(self, for_hits: bool) -> str:
        """Returns what `TypedRoll.made_with` holds.

        Faces outlast a new target, but a number of hits does not.
        """
        dice = "" if self.dice.symbols else self.dice.name.replace(",", ".").replace(" ", "")
        return "-".join([f"{self.size}x{dice}", *map(str, self.hitting if for_hits else ())])


class Rolled(NamedTuple):
    """A handful as it fell. `throws` is empty if the player gave only `typed.hits`."""

    typed: TypedRoll
    throws: tuple[Throw, ...]


class WrongRoll(Exception):
    """Roll `number`, from 1, does not fit the handful. With no handful, it is not called for."""

    def __init__(self, number: int, typed: TypedRoll, handful: Handful | None) -> None:
        self.number, self.typed, self.handful = number, typed, handful


def enclosing(place: str) -> Iterator[str]:
    """Yields `a`, `a.2` and `a.2.b` for the place `a.2.b`."""
    parts = place.split(".")
    for size in range(1, len(parts) + 1):
        yield ".".join(parts[:size])


class RollQueue:
    def __init__(self, rolls: Iterable[TypedRoll]) -> None:
        #: The rolls that name their places, and have not been handed out.
        self.spare: dict[str, TypedRoll] = {}
        self._in_order: list[TypedRoll] = []
        for roll in rolls:
            if roll.place:
                self.spare[roll.place] = roll
            else:
                self._in_order.append(roll)
        self._in_order.reverse()
        self._named: set[str] = set()
        for place in self.spare:
            self._named.update(enclosing(place))
        #: The rolls handed out so far, each with its place. One that a seed rolled has its faces.
        self.taken: list[TypedRoll] = []

    def may_reach(self, place: str) -> bool:
        """Returns whether any roll may be for this place, or for one inside it."""
        return bool(self._in_order) or place in self._named

    def take(self, place: str, handful: Handful) -> Rolled | None:
        """Returns the roll for a place, or None if it is yet to be made. Raises WrongRoll."""
        typed = self.spare.get(place)
        throws = _read(typed, handful) if typed else None
        made_with = typed.made_with if typed else ""
        if typed and made_with and (throws is None or made_with != handful.name(typed.hits is not None)):
            typed = None
        if typed:
            del self.spare[place]
        elif self._in_order:
            typed = self._next_in_order(handful)
            throws = _read(typed, handful)
        else:
            return None
        if throws is None:
            raise WrongRoll(len(self.taken) + 1, typed, handful)
        self.taken.append(typed._replace(place=place, made_with=handful.name(typed.hits is not None)))
        return Rolled(self.taken[-1], throws)

    def take_stop(self, place: str) -> bool:
        """Returns whether the player broke off the fight at this place."""
        if place in self.spare and self.spare[place].text == STOP:
            del self.spare[place]
        elif self._in_order and self._in_order[-1].text == STOP:
            self._in_order.pop()
        else:
            return False
        self.taken.append(TypedRoll((STOP,), place=place))
        return True

    def _next_in_order(self, handful: Handful) -> TypedRoll:
        typed = self._in_order.pop()
        if typed.seed is None:
            return typed
        # Only a fight that the page rolls needs this module.
        from random import Random

        random, dice = Random(typed.seed), handful.dice
        faces = [random.choice(die) for die in dice.faces * handful.size]
        self._in_order.append(TypedRoll(seed=random.getrandbits(60)))
        return TypedRoll(tuple(dice.symbols.get(face, str(face)) for face in faces))

    def finish(self) -> None:
        """Raises WrongRoll if a roll with no place is left over."""
        if self._in_order and self._in_order[-1].seed is None:
            raise WrongRoll(len(self.taken) + 1, self._in_order[-1], None)


def _read(typed: TypedRoll, handful: Handful) -> tuple[Throw, ...] | None:
    """Returns the throws that an entry stands for, or None if these dice cannot give it."""
    dice, width = handful.dice, len(handful.dice.faces)
    if typed.hits is not None:
        return () if typed.hits in handful.hits else None
    if len(typed.parts) == 1 and handful.takes_a_total and not dice.symbols:
        total = 100 if (dice.name, typed.parts[0]) == ("1d100", "00") else whole_number(typed.parts[0])
        if total is None or total not in dice.ways:
            return None
        return (Throw(total, (total,) if width == 1 else ()),)
    if len(typed.parts) != width * handful.size:
        return None
    numbers = {word: face for face, word in dice.symbols.items()}
    kinds = {handful.kind_text(kind): kind[0] for kind in handful.kinds}
    faces = []
    for part, die in zip(typed.parts, dice.faces * handful.size, strict=True):
        face = kinds.get(part, numbers.get(part) if numbers else whole_number(part))
        if face is None or face not in die:
            return None
        faces.append(face)
    throws = (tuple(faces[at : at + width]) for at in range(0, len(faces), width))
    return tuple(Throw(dice.total(each), each) for each in throws)
