"""Dice, and the exact number of ways to roll each total."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from ..language import _, pgettext
from ..words import fold, shorten, whole_number

MOST_DICE = 20
MOST_SIDES = 1000
MOST_TOTALS = 1000
#: The most ways that dice may fall, where a rule looks at the single dice. It allows 5d6.
MOST_THROWS = 10_000
_REAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)

_NOTATION = re.compile(
    r"(?P<number>[0-9]{0,6}) ?d ?"
    r"(?:(?P<sides>[0-9]{1,6}|%)(?:[ -]from[ -](?P<first>[01]))?|\[(?P<faces>.*)\])"
    r"(?: (?P<keep>high|low)(?:est|er))?"
)


class Throw(NamedTuple):
    """How dice fell. `faces` is empty where only their total is known."""

    total: int
    faces: tuple[int, ...] = ()


class Dice:
    """Dice such as 2d6, d10 from 0, d66, d100, 2d6 highest, 2d[2,3,3,4,4,5] or d[hit,miss,miss].

    Raises ValueError for any other text.
    """

    #: Whether it is a number that stands where dice may, and is never thrown.
    is_fixed = False
    #: What players see in place of the words on its faces.
    face_titles: Mapping[str, str] = {}

    def __init__(self, text: str, title: str = "") -> None:
        """`title` is what players call these dice, if they have a name."""
        self.title = title
        match = _NOTATION.fullmatch(fold(text))
        if not match:
            raise ValueError(
                f"{shorten(text)} names no dice. Write 1d6, 2d6, d10, d10 from 0, d66 or d100; "
                "2d6 highest, or d[2,3,3,4,4,5]."
            )
        number, first = int(match["number"] or 1), int(match["first"] or 1)
        own = [face.strip() for face in match["faces"].split(",")] if match["sides"] is None else []
        sides = len(own) or int(match["sides"].replace("%", "100"))
        self.digits = sides == 66 and not own
        #: "highest" or "lowest" if only that die counts. Otherwise the dice are added up.
        self.keep = f"{match['keep']}est" if match["keep"] else ""
        if self.digits and (number, first, self.keep) != (1, 1, ""):
            raise ValueError("d66 is two dice read as digits. It takes no count and no 'from'.")
        #: The word for each number of a die with symbols.
        self.symbols = _symbols(own, number, text)
        faces = _own_faces(own, self.symbols) if own else range(first, first + sides)
        size = max(sides, *map(abs, faces)) if own else sides
        if not (1 <= number <= MOST_DICE and 2 <= sides <= MOST_SIDES and number * size <= MOST_TOTALS):
            raise ValueError(
                f"{shorten(text)} is past the limit: 1 to {MOST_DICE} dice of 2 or more sides, "
                f"with a total of at most {MOST_TOTALS}."
            )
        #: The faces of each die.
        self.faces = [[10, 20, 30, 40, 50, 60], [1, 2, 3, 4, 5, 6]] if self.digits else [list(faces)] * number
        kind = f"[{','.join(own)}]" if own else f"{sides}" if first else f"{sides} from 0"
        self.name = "d66" if self.digits else f"{number}d{kind} {self.keep}".rstrip()
        self._from_zero = not first
        #: Whether it is two ten-sided dice, read as tens and units.
        self.percentile = (number, sides) == (1, 100) and not own
        #: How many dice lie on the table.
        self.count = 2 if self.percentile else len(self.faces)
        self.ways = self._count_ways()
        self.out_of = sum(self.ways.values())
        self.lowest, self.highest = min(self.ways), max(self.ways)

    @classmethod
    def fixed(cls, number: int) -> "Dice":
        dice = cls(f"d[{number},{number}]", str(number))
        dice.is_fixed = True
        return dice

    @classmethod
    def of_words(cls, faces: Sequence[str], titles: Mapping[str, str]) -> "Dice":
        """Returns a die with these words on it, whatever they look like. `titles` are what players see."""
        numbers = {word: number for number, word in enumerate(dict.fromkeys(faces), start=1)}
        dice = cls(f"d[{','.join(f'f{numbers[face]}' for face in faces)}]")
        dice.symbols = {number: word for word, number in numbers.items()}
        dice.face_titles = titles
        return dice

    @property
    def notation(self) -> str:
        """Returns the start of `name`, as the site's language writes it: 2d6 is 2W6 in German."""
        number, _d, sides = re.sub(r"( from 0)?( highest| lowest)?$", "", self.name).partition("d")
        return pgettext("dice, as in 2d6", "%(number)sd%(sides)s", number=number, sides=sides)

    @property
    def label(self) -> str:
        """Returns the name of the dice as a player reads it."""
        if self.title:
            return self.title
        if self.symbols:
            return _("the special die")
        dice = _("%(dice)s from 0", dice=self.notation) if self._from_zero else self.notation
        if self.keep == "highest":
            return _("%(dice)s highest", dice=dice)
        return _("%(dice)s lowest", dice=dice) if self.keep else dice

    def _count_ways(self) -> dict[int, int]:
        first, *others = self.faces
        ways = Counter(first)
        for die in others:
            totals: Counter[int] = Counter()
            for total, count in ways.items():
                for face in die:
                    totals[self.total((total, face))] += count
            ways = totals
        return dict(sorted(ways.items()))

    def total(self, faces: Sequence[int]) -> int:
        """Returns what dice with these faces up count as."""
        return max(faces) if self.keep == "highest" else min(faces) if self.keep else sum(faces)

    def throws(self, by_die: bool) -> dict[Throw, int]:
        """Returns the ways to roll each total, or else each set of faces."""
        return self._by_die if by_die else self._by_total

    @cached_property
    def _by_total(self) -> dict[Throw, int]:
        return {Throw(total): ways for total, ways in self.ways.items()}

    @cached_property
    def _by_die(self) -> dict[Throw, int]:
        return Counter(Throw(self.total(faces), faces) for faces in product(*self.faces))

    def modify(self, roll: int, modifier: int) -> int:
        return add_to_d66(roll, modifier) if self.digits else roll + modifier

    def can_total(self, total: int) -> bool:
        """Returns whether a roll with some modifier can come to this total."""
        return not self.digits or 1 <= total % 10 <= 6


def add_to_d66(roll: int, modifier: int) -> int:
    """Returns a d66 roll plus a modifier. A d66 counts along its own rolls, so 16 + 1 is 21."""
    tens, units = divmod(roll // 10 * 6 + roll % 10 - 1 + modifier, 6)
    return tens * 10 + units + 1


def _symbols(faces: list[str], number: int, text: str) -> dict[int, str]:
    if not all(faces):
        raise ValueError(f"{shorten(text)} has a face with no number or word. Call it 0 or blank.")
    for face in faces:
        # A face may well have two words, so they are parted only where that gives a real die.
        parted = len(faces) + face.count(" ") in _REAL_SIDES and len(faces) not in _REAL_SIDES
        if parted or re.search(r";|^[0-9]+ [0-9]+$", face):
            how = "Put a comma between two faces, or a hyphen between the words of one."
            raise ValueError(f"{shorten(face)} counts as a single face, of {len(faces)}. {how}")
    if all(whole_number(face) is not None for face in faces):
        return {}
    if number > 1:
        raise ValueError(f"{shorten(text)} has words, which cannot be added up. Roll such dice as a pool.")
    return dict(enumerate(dict.fromkeys(faces), start=1))


def _own_faces(faces: list[str], symbols: dict[int, str]) -> list[int]:
    numbers = {word: number for number, word in symbols.items()}
    return [numbers[face] if symbols else int(face) for face in faces]
