"""What a calculator returns."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..language import _
from ..rules.record import Json
from ..rules.sources import Note, Source
from ..words import decimal, percent
from .fight import Fight
from .pictures import Picture

__all__ = ["Answer", "Note", "Step"]


class Step:
    """One line of the working, and the cells that it comes from."""

    def __init__(self, text: str, *cites: Source) -> None:
        if not all(isinstance(source, Source) for source in cites):
            raise TypeError(
                "a step cites cells, rules and other sources of the game. A reading goes in `notes`."
            )
        self.text = text
        self.cites = list({source.url or source.title: source for source in cites}.values())
        #: Words of the text that a page makes a link, in place of listing that source under it.
        self.lead: tuple[str, Source] | None = None

    def led_by(self, words: str, source: Source) -> "Step":
        step = Step(self.text, *self.cites, source)
        step.lead = words, source
        return step


class Gauge(NamedTuple):
    """The figure by which a player compares attacks: a chance from 0 to 1, or else a mean."""

    title: str
    number: float
    is_chance: bool = True

    @property
    def words(self) -> str:
        return percent(*float(self.number).as_integer_ratio()) if self.is_chance else decimal(self.number)


class Answer:
    """The answer first, then its pictures, steps and notes.

    `forbidden` maps a field to the options that the rules rule out, each with its reason;
    `hidden` names fields that do not apply; `labels` renames fields; `captions` maps a roll field to
    a few letters for each of its keys; `listed_as` stands for the headline in a saved list;
    with a `gauge`, the page shows how that figure moves with each input.
    """

    def __init__(
        self,
        headline: str,
        values: Mapping[str, Any],
        steps: Iterable[Step],
        *,
        detail: str = "",
        notes: Iterable[Note | str] = (),
        pictures: Iterable[Picture] = (),
        forbidden: Mapping[str, Mapping[str, str]] | None = None,
        hidden: Iterable[str] = (),
        labels: Mapping[str, str] | None = None,
        captions: Mapping[str, Mapping[str, str]] | None = None,
        listed_as: str = "",
        gauge: Gauge | None = None,
    ) -> None:
        self.headline = headline
        self.detail = detail
        self.values = dict(values)
        self.steps = list(steps)
        if not all(isinstance(step, Step) for step in self.steps):
            raise TypeError("each of an answer's steps is a Step(text, *sources).")
        listed = [notes] if isinstance(notes, str | Note) else notes
        self.notes = [Note(note) if isinstance(note, str) else note for note in listed]
        self.pictures = list(pictures)
        self.forbidden = dict(forbidden or {})
        self.hidden = set(hidden)
        self.labels = dict(labels or {})
        self.captions = dict(captions or {})
        self.listed_as = listed_as
        self.gauge = gauge
        #: The rolls so far, and the next, if the calculator has a `Rolls` field.
        self.fight: Fight | None = None
        #: Whether its page shows the steps only when the player asks for them.
        self.folds_steps = False

    @classmethod
    def refusal(cls, reason: str, *cites: Source, notes: Iterable[Note | str] = ()) -> "Answer":
        """Returns the answer that the rules forbid what was asked."""
        return cls(_("Not allowed"), {"allowed": False}, [Step(reason, *cites)], detail=reason, notes=notes)

    @property
    def refused(self) -> bool:
        return self.values.get("allowed") is False

    def all_notes(self) -> list[Note]:
        """Returns the answer's own notes, and the doubts and errata of all that it cites."""
        cited: list[Note] = []
        for step in self.steps:
            for source in step.cites:
                cited += source.notes
        return list({(note.kind, note.text): note for note in [*cited, *self.notes]}.values())

    def as_json(self) -> Json:
        steps = []
        for step in self.steps:
            steps.append({"text": step.text, "cites": [cite.url for cite in step.cites if cite.url]})
        return {"values": self.values, "steps": steps, "notes": [str(note) for note in self.all_notes()]}
