"""A procedure on paper: its steps, what its choices count as, and its outcomes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_lowercase

from calculators.kit.language import _
from calculators.kit.rules.details import Detail
from calculators.kit.rules.steps import ProcedureStep, Repeat, Rounds

from ...model import Game, Procedure
from .document import (
    NEW_LINE,
    Block,
    Flow,
    PrintedCell,
    PrintedParagraph,
    PrintedPart,
    PrintedTable,
    Rich,
    rich,
    words,
)
from .modifiers import cited
from .notes import SheetNotes

#: A table of two columns and up to this many rows is printed across, as charts print their bands.
_MOST_ACROSS = 12


def procedure_part(game: Game, procedure: Procedure) -> PrintedPart:
    notes = SheetNotes(game)
    blocks: list[Block] = []
    for is_paragraph, run in groupby(_steps(procedure, procedure.rules.steps, 0, notes), _is_paragraph):
        items = list(run)
        if is_paragraph:
            blocks.append(Flow([item for item in items if isinstance(item, PrintedParagraph)], "list"))
        else:
            blocks += [item for item in items if isinstance(item, PrintedTable)]
    blocks += map(_table, procedure.choices())
    outcomes = [
        PrintedParagraph(
            (("bold", f"{each.title}: "), ("", text), *cited(each.see), *notes.errata_of(each.see)),
            words("•"),
        )
        for each, text in procedure.measures()
    ]
    if outcomes:
        blocks += [Flow([PrintedParagraph(words(_("Outcomes"), "bold"))], "lead"), Flow(outcomes, "list")]
    about = rich(procedure.about) + notes.readings(procedure.readings)
    return PrintedPart(procedure.title, about, [*blocks, *notes.flow(())])


def _is_paragraph(item: PrintedParagraph | PrintedTable) -> bool:
    return isinstance(item, PrintedParagraph)


def _steps(
    procedure: Procedure, steps: Sequence[ProcedureStep], depth: int, notes: SheetNotes
) -> Iterator[PrintedParagraph | PrintedTable]:
    for at, step in enumerate(step for step in steps if step.shown):
        own = rich(procedure.texts[step.id])
        text: Rich = (
            ("bold", f"{step.name}: " if own else step.name),
            *own,
            *cited(step.see),
            *notes.errata(step.url, step.name),
            *notes.errata_of(step.see),
        )
        label = ascii_lowercase[at] if depth and at < len(ascii_lowercase) else str(at + 1)
        # One paragraph, so that a step is not parted between two columns.
        for detail in step.details:
            text += _lines(detail)
        yield PrintedParagraph(text, words(f"{label}.", "bold"), depth=depth)
        yield from (_table(detail) for detail in step.details if detail.heads)
        if isinstance(step, Repeat | Rounds):
            yield from _steps(procedure, step.steps, depth + 1, notes)


def _lines(detail: Detail) -> Rich:
    """Returns a detail's own line and its list of amounts, each after a line break."""
    lines: Rich = ()
    if detail.label or detail.text:
        lines += (NEW_LINE, *words(detail.label and f"{detail.label}: ", "italic"), *words(detail.text))
    for amount, what in () if detail.heads else detail.rows:
        lines += (NEW_LINE, ("bold", f"{amount} "), ("", what))
    return lines


def _table(detail: Detail) -> PrintedTable:
    rows = [detail.heads, *detail.rows]
    if len(detail.rows) <= _MOST_ACROSS and len(detail.heads) < len(detail.rows):
        rows = list(zip(*rows, strict=True))
    cells = []
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            cells.append(PrintedCell(x, y, "head" if y == 0 else "side" if x == 0 else "body", words(text)))
    return PrintedTable(cells, len(rows[0]), 1)
