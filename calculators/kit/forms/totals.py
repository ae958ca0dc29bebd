"""Adds up the answers on a player's list, and holds each total against its limit."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ..answers.amounts import number_words
from ..answers.answer import Answer, Step
from ..answers.pictures import Grid
from ..language import _, ngettext
from ..rules.numbers import Exact, exact_number, simplest
from ..rules.record import Json
from ..rules.sources import Note, Source
from ..words import with_commas, with_full_stop
from .fields import SavedAnswer

#: Values hold fractions as floats. A third is a third again under this.
_LARGEST_DENOMINATOR = 10**6


class Total(NamedTuple):
    """One thing to add up. `adds` names values of the answers, and by default is its own id.

    A name may reach inside a value, as `transports.atlantic` does, and may start with a calculator's id.
    `adds` may also be a function that gives an entry's amount.
    """

    id: str
    title: str
    limit: Exact | None = None
    adds: Sequence[str] | Callable[[SavedAnswer], Exact] = ()
    see: Sequence[Source] = ()

    def amount_in(self, entry: SavedAnswer) -> Exact:
        """Returns what one entry adds."""
        if callable(self.adds):
            return self.adds(entry)
        return simplest(sum(_amount(entry, name) for name in self.adds or [self.id]))


class Totals:
    """The totals of a list.

    `used` has each total by its id. `left` and `short` have those with a limit, and are never below 0.
    """

    def __init__(self, entries: Sequence[SavedAnswer], totals: Iterable[Total]) -> None:
        self.entries, self._totals = entries, list(totals)
        self.used = {total.id: simplest(sum(map(total.amount_in, entries))) for total in self._totals}
        spare = {each.id: each.limit - self.used[each.id] for each in self._totals if each.limit is not None}
        self.left = {id: max(number, 0) for id, number in spare.items()}
        self.short = {id: max(-number, 0) for id, number in spare.items()}

    @property
    def values(self) -> Json:
        parts = {"used": self.used, "left": self.left, "short": self.short}
        values: Json = {}
        for key, part in parts.items():
            values[key] = {id: _as_json(number) for id, number in part.items()}
        return values

    def grid(self, title: str = "", heading: str = "") -> Grid:
        """Returns a row for each total, with a shortage marked."""
        rows, tones = [], {}
        for y, total in enumerate(self._totals, start=1):
            numbers = total.limit, self.used[total.id], self.left.get(total.id), self.short.get(total.id)
            rows.append([total.title, *("" if each is None else number_words(each) for each in numbers)])
            if self.short.get(total.id):
                tones[y, 4] = "bad"
        if not self.short:
            return Grid(title or _("Totals"), [heading, _("Used")], [[row[0], row[2]] for row in rows])
        return Grid(
            title or _("Totals"), [heading, _("On hand"), _("Used"), _("Left"), _("Short")], rows, tones
        )

    def steps(self, amounts: bool = True) -> list[Step]:
        """Returns a line for each entry, with its own sources and the `amounts` that it adds."""
        return [self._step(entry, amounts) for entry in self.entries]

    def uncounted(self) -> list[str]:
        """Returns a phrase for the entries that the rules forbid, and one for those that wait for dice."""
        phrases = []
        if refused := sum(entry.answer.refused for entry in self.entries):
            phrases.append(
                ngettext("%(num)s entry is not allowed", "%(num)s entries are not allowed", refused)
            )
        if unrolled := sum(map(_waits_for_dice, self.entries)):
            phrases.append(
                ngettext("%(num)s entry is not rolled yet", "%(num)s entries are not rolled yet", unrolled)
            )
        return phrases

    def answer(self) -> Answer:
        """Returns the whole answer, as a list in YAML gives it."""
        used = [self._titled(total, self._share(total)) for total in self._totals]
        short = []
        for total in self._totals:
            if missing := self.short.get(total.id):
                short.append(_("%(what)s: %(number)s short", what=total.title, number=number_words(missing)))
        if not self.entries:
            lines = [_("Nothing listed yet")]
        elif short or self.short:
            lines = [" · ".join(short) or _("Within your limits"), *used]
        else:
            lines = [" · ".join(used)]
        headline, *details = lines
        sums = []
        for total, words in zip(self._totals, used, strict=True):
            if total.see:
                sums.append(Step(with_full_stop(words), *total.see))
        notes: list[Note] = []
        for entry in self.entries:
            notes += [note for note in entry.answer.all_notes() if note.url]
        return Answer(
            headline,
            self.values,
            [*self.steps(), *sums],
            detail=" · ".join([*self.uncounted(), *details]),
            notes=notes,
            pictures=[self.grid()],
        )

    def _share(self, total: Total) -> str:
        used = number_words(self.used[total.id])
        if total.limit is None:
            return used
        return _("%(used)s of %(limit)s", used=used, limit=number_words(total.limit))

    def _titled(self, total: Total, value: str) -> str:
        return _("%(input)s: %(value)s", input=total.title, value=value)

    def _step(self, entry: SavedAnswer, amounts: bool) -> Step:
        answer, added = entry.answer, []
        for total in self._totals:
            if amount := total.amount_in(entry):
                added.append(_("%(input)s %(value)s", input=total.title, value=number_words(amount)))
        if answer.refused:
            what = _("%(answer)s, so it is not counted", answer=answer.headline)
        elif added:
            what = _("Adds %(amounts)s", amounts=with_commas(added))
        else:
            what = _("Its dice are not rolled yet") if _waits_for_dice(entry) else _("It adds nothing")
        cites = next((step.cites for step in answer.steps if step.cites), ())
        sentences = (
            [entry.summary] if answer.refused else [entry.summary, answer.listed_as or answer.headline]
        )
        if amounts or answer.refused:
            sentences.append(what)
        return Step(" ".join(map(with_full_stop, sentences)), *cites)


def _value_named(values: Mapping[str, Any], name: str) -> Any:
    """Returns what a name such as `transports.atlantic` has in an answer's values, or None."""
    found: Any = values
    for part in name.split("."):
        found = found.get(part) if isinstance(found, Mapping) else None
    return found


def _amount(entry: SavedAnswer, name: str) -> Exact:
    """Returns what an entry adds under this name.

    A yes counts as 1. A mean or an outcome counts only once its dice are rolled.
    """
    values = entry.answer.values
    if values.get("finished"):
        values = values.get("chances", {}) | values.get("means", {}) | values
    found = _value_named(values, name)
    if found is None:
        found = _value_named({entry.calculator: values}, name)
    if isinstance(found, str):
        return exact_number(found) or 0
    if isinstance(found, int | float):
        return simplest(Fraction(found).limit_denominator(_LARGEST_DENOMINATOR))
    return 0


def _waits_for_dice(entry: SavedAnswer) -> bool:
    return bool(entry.answer.fight and entry.answer.fight.next)


def _as_json(number: Exact) -> int | float:
    return int(number) if number.denominator == 1 else float(number)
