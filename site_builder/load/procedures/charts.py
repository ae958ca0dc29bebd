"""Reads a step that looks up a cell of a matrix, with no roll."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from calculators.kit.answers.amounts import result_name
from calculators.kit.language import _
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.numbers import Exact
from calculators.kit.rules.steps import LookUp

from ...model import Heading, Matrix, plain
from ...problems import Located, Problems
from ..expressions.checker import read_term
from ..expressions.terms import NUMBERS, Kind, TypedExpression, name_of, part_words
from ..tables.amounts import amount_in
from ..tables.citations import Citations
from ..tables.effects import read_bands
from .details import setting_detail
from .draft import ReadStep, StepDraft


def read_look_up(draft: StepDraft, matrix: Matrix, citations: Citations) -> ReadStep:
    row = _heading(draft, "row", draft.typed.row, matrix.rows)
    column = _heading(draft, "column", draft.typed.column, matrix.columns)
    cells = {f"{row_id}/{column_id}": cell for (row_id, column_id), cell in matrix.cells.items()}
    texts = {key: plain(cell.entry.text) for key, cell in cells.items()}
    # The step keeps only which cell it is. Its text and figures follow from that.
    slot = Expression("name", (), str(draft.id))

    def of_cell(values: Mapping[str, Any], kind: Kind, words: str) -> TypedExpression:
        return TypedExpression(
            Expression("mapped", (slot,), {"": "" if kind == "text" else 0, **values}), kind, words
        )

    def numbers(typed: Mapping[str, Any], words: str) -> TypedExpression | None:
        found = {key: number for key, text in typed.items() if (number := _number_in(text)) is not None}
        is_whole = all(number.denominator == 1 for number in found.values())
        return of_cell(found, "whole" if is_whole else "number", words) if found else None

    names: dict[str, None] = {}
    for cell in cells.values():
        names |= dict.fromkeys(cell.entry.figures)
    parts = {}
    for name in names:
        figures = {key: cell.entry.figures.get(name) for key, cell in cells.items()}
        if term := numbers(figures, part_words(draft.name, name)):
            parts[name_of(name)] = term
    options = {text: result_name(text) for text in texts.values()}
    own = replace(of_cell(texts, "text", draft.name), options=options, as_number=numbers(texts, draft.name))
    details = [
        *setting_detail(matrix.row_label or _("Row"), row),
        *setting_detail(matrix.column_label or _("Column"), column),
    ]
    step = LookUp(
        **draft.fields(Detail(_("Chart"), matrix.title, url=matrix.url), *draft.unless_worded(*details)),
        formula=Formula(expression=Expression("cell", (row.expression, column.expression))),
        cells={key: (citations.cell(cell), texts[key]) for key, cell in cells.items()},
        gives={str(draft.id): ""},
        main=draft.id,
    )
    return ReadStep(step, replace(own, fields=parts))


def _number_in(text: object) -> Exact | None:
    return amount_in(text) if isinstance(text, str) else None


def _heading(
    draft: StepDraft, key: str, text: Located | None, headings: Sequence[Heading]
) -> TypedExpression:
    """Returns the term for a row's or a column's id: a choice, or a number where the headings are ranges."""
    if text is None and len(headings) > 1:
        draft.fail(draft.id, f"a step that looks in a matrix needs a '{key}'.")
    text = text if text is not None else draft.id.part(headings[0].id)
    options = {heading.id: heading.title for heading in headings}
    term = read_term(text, "any", draft.vocabulary, Problems()) if text not in options else None
    is_choice = (
        term is None
        or term.kind not in NUMBERS
        or read_term(text, "text", draft.vocabulary, Problems(), options)
    )
    if is_choice or term is None:
        return draft.term(text, "text", options)
    ids = {text.part(heading.title): heading.id for heading in headings}
    faults = Problems()
    bands = read_bands(list(ids), faults)
    if faults.errors:
        why = faults.found[0].message
        draft.fail(text, f"this is a number, so each {key} needs a title such as 3, 4-6 or 7+, but {why}")
    band = Expression(
        "bands", (term.expression,), tuple((*ends, ids[title]) for title, ends in bands.items())
    )
    return replace(term, expression=Expression("mapped", (band,), {id: id for id in options}))
