"""Calls for rolls, and tells a page of them: those that were made, and the one that comes next.

Tables, procedures and `Roll` fields all get their dice from a `Caller`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..engine.rolls import STOP, Handful, Rolled, RollQueue, TypedRoll, WrongRoll, enclosing
from ..errors import InputError
from ..language import _, ngettext
from ..rules.dice import Dice
from ..words import with_commas
from .typed_rolls import MOST_SINGLE_DICE, fault_words, kind_words, roll_words

#: Captions under more keys than this would fill a phone's screen.
_MOST_CAPTIONS = 12
_LONGEST_CAPTION = 4
_MOST_NAMED = 3


class Key(NamedTuple):
    """A button for a real roll. `text` is what it enters, and `caption` what that would give."""

    text: str
    label: str
    caption: str = ""


class RollCall(NamedTuple):
    """A handful that is called for. With no `keys`, the player enters each die's face, joined by colons."""

    title: str
    #: The dice and their target, such as "2d6, for 8 or more".
    detail: str
    #: The different faces of each die.
    dice: tuple[tuple[Key, ...], ...] = ()
    #: The keys that each enter a whole roll. A key's text may hold one roll for each of `places`, with commas
    #: between.
    keys: tuple[Key, ...] = ()
    #: The places that the roll is for. There are several where repeats are all thrown at once.
    places: tuple[str, ...] = ()
    #: Whether its keys count hits.
    counts: bool = False
    #: Whether all that matters of one roll is if it hits.
    hits_or_misses: bool = False
    #: The kinds of face that the player counts, where there are too many dice to enter one by one.
    tally: tuple[Key, ...] = ()

    @property
    def prompt(self) -> str:
        """Returns the detail, as it stands over the keys."""
        detail, throws = self.detail, len(self.places)
        if throws > 1:
            detail = _("%(number)s at once, each %(dice)s", number=throws, dice=detail)
        return _("%(dice)s. How many?", dice=detail) if self.counts else detail


class MadeRoll(NamedTuple):
    #: The roll as it stands in a link.
    text: str
    title: str
    #: The roll and what it gave.
    outcome: str
    #: The call that asked for the roll, whose keys serve for a correction.
    call: RollCall
    #: The text of the key that stands for it, if there is one.
    key: str = ""


class Fight(NamedTuple):
    """The rolls that were made, and the call for the next, which is None once all is rolled."""

    made: tuple[MadeRoll, ...]
    next: RollCall | None
    #: The input that gives this fight again.
    text: str = ""
    #: The rolls with their places and dice, so that each can outlast a change to another input.
    kept: tuple[TypedRoll, ...] = ()
    #: The rolls of steps that are yet to come, and those that no longer count. Each has its step's title.
    held: tuple[tuple[TypedRoll, str], ...] = ()
    dropped: tuple[tuple[TypedRoll, str], ...] = ()
    #: The button that breaks off the fight now, if the rules allow it.
    stop: Key | None = None

    @property
    def notice(self) -> str:
        """Returns the sentences that say which rolls do not count, or not yet."""
        sentences = []
        if self.dropped:
            sentences.append(_("Dropped, as no longer called for: %(rolls)s.", rolls=_listed(self.dropped)))
        if self.held:
            sentences.append(_("Kept for later: %(rolls)s.", rolls=_listed(self.held)))
        return " ".join(sentences)


class OddsOutOfReach(InputError):
    """The odds are too much work. Dice can still be entered, since they need none."""

    def __init__(self, field: str, message: str, fight: Fight) -> None:
        super().__init__(field, message)
        self.fight = fight


class Caller:
    """Hands out a player's rolls, and notes each call so that a page can ask for it or correct it."""

    def __init__(self, rolls: Iterable[TypedRoll]) -> None:
        self.queue = RollQueue(rolls)
        #: The calls so far, by their place.
        self.calls: dict[str, RollCall] = {}
        #: The places that the fight has got past, with all that lies inside them.
        self.passed: set[str] = set()
        #: How many rolls were taken before the first that was missing. A link gives those in order.
        self._unbroken: int | None = None
        self._keys: dict[str, str] = {}

    def ask(
        self,
        place: str,
        handful: Handful,
        title: str,
        detail: str,
        result_of: Callable[[int], str] | None = None,
        *,
        counts: bool = False,
    ) -> Rolled | None:
        """Returns the roll for a place, or None if the player has yet to make it. Raises WrongRoll.

        `result_of` gives the caption of a total's key. With `counts`, the keys are the handful's hits.
        """
        counts = counts and bool(handful.hits)
        keys = _hit_keys(handful.hits) if counts else _total_keys(handful, result_of)
        dice = die_keys(handful.dice) * handful.size
        is_one_hit = handful.size == 1 and handful.hits == (0, 1)
        tally = () if keys else _kind_keys(handful)
        self.calls[place] = RollCall(title, detail, dice, keys, (place,), counts, is_one_hit, tally)
        self.passed.add(place)
        rolled = self.queue.take(place, handful)
        if rolled is None and self._unbroken is None:
            self._unbroken = len(self.queue.taken)
        if rolled:
            self._keys[place] = _key_of(rolled, handful, counts)
        return rolled

    def stops(self, place: str, title: str) -> bool:
        """Returns whether the player broke off the fight at this place."""
        self.calls[place] = RollCall(title, "", places=(place,))
        self.passed.add(place)
        return self.queue.take_stop(place)

    def fight(
        self,
        next: RollCall | None,
        outcomes: Mapping[str, str],
        title_of: Callable[[str], str],
        stop: Key | None = None,
    ) -> Fight:
        """Returns the rolls so far as a fight.

        `outcomes` has what each place's roll gave. `title_of` names a place that nothing called for.
        """
        taken, made, held, dropped = self.queue.taken, [], [], []
        for roll in taken:
            call = self.calls[roll.place]
            plain = "" if roll.text == STOP else _("rolled %(roll)s", roll=roll_words(roll))
            made.append(
                MadeRoll(
                    roll.text,
                    call.title,
                    outcomes.get(roll.place, plain),
                    call,
                    self._keys.get(roll.place, ""),
                )
            )
        used = {roll.place for roll in taken}
        spare = [roll for place, roll in self.queue.spare.items() if place not in used]
        for roll in spare:
            if next and self.passed.isdisjoint(enclosing(roll.place)):
                held.append((roll, title_of(roll.place)))
            else:
                dropped.append((roll, title_of(roll.place)))
        unbroken = len(taken) if self._unbroken is None else self._unbroken
        linked = [roll.text for roll in taken[:unbroken]]
        linked += [str(roll._replace(made_with="")) for roll in taken[unbroken:]]
        linked += [str(roll) for roll, _title in held]
        return Fight(tuple(made), next, ",".join(linked), (*taken, *spare), tuple(held), tuple(dropped), stop)


def together(calls: Sequence[RollCall], title: str, are_same: bool) -> RollCall:
    """Returns one call for like rolls. If they `are_same` in what follows, their hits may be counted."""
    places: tuple[str, ...] = ()
    for each in calls:
        places += each.places
    call = calls[0]._replace(title=title, places=places)
    if not (call.hits_or_misses and are_same):
        keys = _hit_keys((0, 1)) if len(calls[0].places) > 1 and call.hits_or_misses else call.keys
        return call._replace(keys=keys, hits_or_misses=False)
    counted = []
    for hits in range(len(places) + 1):
        counted.append(Key(",".join(["h1"] * hits + ["h0"] * (len(places) - hits)), str(hits)))
    return call._replace(keys=tuple(counted), counts=True)


def die_keys(dice: Dice) -> tuple[tuple[Key, ...], ...]:
    """Returns the different faces of each die."""
    keys = []
    for die in dice.faces:
        labels = [dice.symbols.get(face, str(face)) for face in dict.fromkeys(die)]
        keys.append(tuple(Key(label, dice.face_titles.get(label, label)) for label in labels))
    return tuple(keys)


def captions(dice: Dice, result_of: Callable[[int], str]) -> dict[str, str]:
    """Returns the result of each total, so that the keys show the column right under the thumb."""
    results = (
        {str(total): result_of(total) for total in dice.ways} if len(dice.ways) <= _MOST_CAPTIONS else {}
    )
    return results if all(len(result) <= _LONGEST_CAPTION for result in results.values()) else {}


def _key_of(rolled: Rolled, handful: Handful, counts: bool) -> str:
    if not rolled.throws:
        return rolled.typed.text
    if counts:
        return TypedRoll(hits=sum(throw.total in handful.hitting for throw in rolled.throws)).text
    total = rolled.throws[0].total
    return handful.dice.symbols.get(total, str(total))


def _hit_keys(hits: Iterable[int]) -> tuple[Key, ...]:
    return tuple(Key(TypedRoll(hits=number).text, str(number)) for number in hits)


def _total_keys(handful: Handful, result_of: Callable[[int], str] | None) -> tuple[Key, ...]:
    if not handful.takes_a_total:
        return ()
    dice = handful.dice
    under = captions(dice, result_of) if result_of else {}
    labels = (dice.symbols.get(total, str(total)) for total in dice.ways)
    return tuple(Key(label, dice.face_titles.get(label, label), under.get(label, "")) for label in labels)


def _kind_keys(handful: Handful) -> tuple[Key, ...]:
    if handful.size <= MOST_SINGLE_DICE:
        return ()
    # The page leaves the first kind to be the rest, so that misses need no counting.
    kinds = sorted(handful.kinds, key=lambda kind: (kind[0] in handful.hitting, -len(kind)))
    return tuple(Key(text, kind_words(text)) for text in map(handful.kind_text, kinds))


def _listed(rolls: Sequence[tuple[TypedRoll, str]]) -> str:
    named = []
    for roll, title in rolls[:_MOST_NAMED]:
        words = _("%(step)s (%(roll)s)", step=title, roll=roll_words(roll))
        named.append(title if roll.text == STOP else words)
    if more := len(rolls) - len(named):
        named.append(ngettext("%(num)s more roll", "%(num)s more rolls", more))
    return with_commas(named)


@contextmanager
def wrong_rolls_shown_at(name: str) -> Iterator[None]:
    """Turns a roll that the dice cannot give into an error of this input."""
    try:
        yield
    except WrongRoll as wrong:
        raise InputError(name, fault_words(wrong)) from None
