"""What an answer shows of the things that it cites: their titles, errata, doubts and readings."""

import re
from collections.abc import Iterable, Mapping

from calculators.kit.language import _
from calculators.kit.rules import sources
from calculators.kit.rules.sources import Note, Source

from ...model import Cell, Erratum, Footnote, Link, Reading, plain
from ...model.parts import derived
from ...problems import Located
from ...rule_numbers import rule_number
from ..links.inline import Linker, Scope


class Citations:
    def __init__(self, errata: Mapping[str, tuple[Erratum, ...]], linker: Linker) -> None:
        self._errata, self._linker = errata, linker
        self.readings = derived(linker.readings, _reading)

    def errata(self, url: str) -> tuple[Note, ...]:
        return tuple(
            Note(f"{each.on.label}: {plain(each.text)} ({each.source}, {each.date})", each.label, each.url)
            for each in self._errata.get(url, ())
        )

    def of_cell(self, cell: Cell) -> tuple[Note, ...]:
        doubts = (Note(plain(cell.doubt), _("Doubt"), cell.url),) if cell.doubt else ()
        return doubts + self.errata(cell.url)

    def cell(self, cell: Cell) -> Source:
        """Returns a matrix's cell as a source.

        It stands in an answer without its table, and so brings its footnotes.
        """
        notes = (*(footnote_note(each) for each in cell.entry.footnotes), *self.of_cell(cell))
        return Source(f"{cell.subject.title}: {cell.topic.title}", cell.url, notes=notes)

    def rule(self, number: str, url: str) -> Source:
        return Source(_("Rule %(number)s", number=number), url, notes=self.errata(url))

    def see(self, references: Iterable[Located], scope: Scope) -> tuple[Source, ...]:
        """Returns the sources that the references name.

        A rule that the site does not have is cited by its number, for players to find in their book.
        """
        cited, number = [], rf"{rule_number(self._linker.targets.prefixes)}|[0-9]+"
        for reference in references:
            if re.fullmatch(number, reference) and not self._linker.targets.find(reference):
                # This links 8.10b to 8.10, and warns of a number that its chapter lacks.
                text = self._linker.text(reference.part(f"§ {reference}"), scope)
                cited.append(
                    self.rule(reference, next((each.url for each in text if isinstance(each, Link)), ""))
                )
            elif link := self._linker.targets.resolve(reference):
                self._linker.targets.mention(link, scope.owners)
                is_rule = link.kind == "rule"
                cited.append(
                    self.rule(link.label, link.url)
                    if is_rule
                    else Source(link.label, link.url, notes=self.errata(link.url))
                )
        return tuple(cited)


def footnote_note(footnote: Footnote, where: str = "") -> Note:
    text = plain(footnote.text)
    return Note(f"{where}: {text}" if where else text, _("Footnote"), footnote.url)


def _reading(reading: Reading) -> sources.Reading:
    note = Note(plain(reading.text), _("Reading"), reading.url)
    return sources.Reading(id=reading.id, use=reading.use, note=note)
