"""A table's footnotes."""

from dataclasses import replace

from calculators.kit.language import _

from ...model import Footnote
from ...urls import link_to
from .. import schema
from ..links.inline import Linker, Scope


def declare_footnotes(game: str, id: str, file: schema.TableFile, linker: Linker) -> None:
    for number, mark in enumerate(file.footnotes, start=1):
        anchor = f"note_{mark}" if mark.isascii() and mark.isalnum() else f"note__{number}"
        label = _("%(table)s: footnote %(mark)s", table=file.title, mark=mark)
        linker.targets.add(f"{id}^{mark}", link_to(game, "footnote", label, id, anchor), mark)


def link_footnotes(
    id: str, file: schema.TableFile, scope: Scope, linker: Linker
) -> tuple[dict[str, Footnote], Scope]:
    """Returns the footnotes by mark, and the table's scope, in which they can be used."""
    links = {mark: link for mark in file.footnotes if (link := linker.targets.find(f"{id}^{mark}"))}
    urls = {str(mark): link.url for mark, link in links.items()}
    scope = replace(scope.within(*scope.owners, figures=file.figures), footnotes=urls)
    footnotes = {}
    for mark, link in links.items():
        note = file.footnotes[mark]
        if not note.text.strip():
            linker.problems.warn(mark, f"footnote '{mark}' has no text yet.")
        lists = linker.lists(note.lists, scope)
        text = linker.text(note.text, scope.within(link, figures=note.figures, lists=lists))
        footnotes[str(mark)] = Footnote(mark, link.ids[1], link.url, text, note.figures, lists)
    return footnotes, scope
