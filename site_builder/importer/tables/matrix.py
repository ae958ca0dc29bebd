"""Writes a matrix."""

import re
from collections.abc import Collection

from calculators.kit.words import count, shorten

from ...load.ids import title_of
from ..job import Job
from ..read.documents.document import Cell
from ..read.grid import Grid
from ..write.yaml_writer import WIDTH, YamlDocument, flow_list, flow_mapping
from .blanks import name_blanks
from .headers import HeadedTable, Path
from .naming import make_ids
from .notes import Notes

#: The keys of a row or a column, with their values.
Fields = dict[str, str]
_VERDICT = re.compile(r"(yes|no)\.?(\[\^[^\]]+\])*", re.I)


def write_matrix(chart: HeadedTable, title: str, notes: Notes, job: Job) -> tuple[YamlDocument, str]:
    """The YAML, and a few words on what it holds."""
    blanks = {cell for row in chart.body for cell in row if not cell.text}
    doubtful = name_blanks(chart.body, chart.keeps_merges, job)
    row_label, column_label, paths = labels(chart, notes)
    taken: set[str] = set()
    columns = _headings(paths, "column", taken, notes, job)
    is_from_to = _is_from_to(chart.rows, paths)
    rows = _headings(chart.rows, "row", set() if is_from_to else taken, notes, job)
    spans = _spans(chart.body, list(rows), list(columns))
    left_out = _empty_half(chart.body, blanks) if list(rows) == list(columns) else set()

    document = YamlDocument()
    document.text("title", title)
    document.texts({"about": notes.about(), "row-label": row_label, "column-label": column_label})
    if left_out:
        document.text("both-ways", "yes")
        job.warn(
            chart.rows[0][-1].line, "half of this chart is empty, so each cell is read as going both ways."
        )
    document.line()
    document.key("columns")
    for id, fields in columns.items():
        if len(fields) == 1:
            document.text(id, fields["title"], 1)
        else:
            _write_fields(document, id, fields, 1)
    document.line()
    document.key("rows")
    for (id, fields), path in zip(rows.items(), chart.rows, strict=True):
        document.origin = path[-1].line
        moved = any(cell in chart.realigned for cell in path)
        document.key(id, 1, comment="Its cells had slipped one column left. Check them." if moved else "")
        document.texts(
            {key: text for key, text in fields.items() if (key, text) != ("title", title_of(id))}, 2
        )
        written = [span for span in spans[id] if span[0] not in left_out]
        document.key("cells", 2, "" if written else "{}")
        for cell, covered, more in written:
            _write_cell(document, ", ".join(covered), cell, more, doubtful, notes)
    document.section("footnotes", notes.footnotes(), "The file has this mark, but not its text.")
    return document, f"a matrix of {count(len(rows), 'row')} by {count(len(columns), 'column')}"


def _is_from_to(rows: list[Path], columns: list[Path]) -> bool:
    """Returns whether most of the rows are named like columns. Ranges and numbers are not names."""
    names = {path[-1].text for path in rows} & {path[-1].text for path in columns}
    shared = [name for name in names if any(map(str.isalpha, name))]
    return len(shared) > max(1, len(rows) // 2)


def _empty_half(body: Grid, blanks: set[Cell]) -> set[Cell]:
    """Returns the cells on one side of the diagonal, if those are all blank and none on the other side is."""
    above = {cell for y, row in enumerate(body) for cell in row[y + 1 :]}
    below = {cell for y, row in enumerate(body) for cell in row[:y]}
    for half, other in ((above, below), (below, above)):
        if len(body) > 2 and half <= blanks and not other & blanks:
            return half
    return set()


def labels(chart: HeadedTable, notes: Notes) -> tuple[str, str, list[Path]]:
    """What the rows and the columns are, and the columns' headings without a caption that all share."""
    corner = " / ".join(dict.fromkeys(notes.label(cell) for cell in chart.corner))
    row_label, _, column_label = (part.strip() for part in corner.partition("\\"))
    paths = chart.columns
    if (
        not column_label
        and len(paths) > 1
        and all(len(path) > 1 and path[0] is paths[0][0] for path in paths)
    ):
        return row_label, notes.label(paths[0][0]), [path[1:] for path in paths]
    return row_label, column_label, paths


def _headings(paths: list[Path], noun: str, taken: set[str], notes: Notes, job: Job) -> dict[str, Fields]:
    found = []
    first: dict[tuple[str, ...], Cell] = {}
    for path in paths:
        words, marks = zip(*map(notes.heading, path), strict=True)
        about = f"See note{''.join(marks)}" if any(marks) else ""
        fields = {"title": words[-1] or "?", "group": ": ".join(words[:-1]), "about": about}
        found.append({key: text for key, text in fields.items() if text})
        if words in first:
            twice = f"two {noun}s have the heading {shorten(words[-1])} of {first[words].name}"
            job.warn(path[-1].line, f"{twice}. Both are kept: give each a title of its own.")
        first.setdefault(words, path[-1])
    ids = make_ids([(fields.get("group", ""), fields["title"]) for fields in found], noun, taken)
    return dict(zip(ids, found, strict=True))


def _spans(
    body: Grid, rows: list[str], columns: list[str]
) -> dict[str, list[tuple[Cell, tuple[str, ...], list[str]]]]:
    """For each row, the cells that start in it, with their columns and their further rows."""
    spans: dict[str, list[tuple[Cell, tuple[str, ...], list[str]]]] = {id: [] for id in rows}
    further: dict[tuple[Cell, tuple[str, ...]], list[str]] = {}
    for id, row in zip(rows, body, strict=True):
        covered: dict[Cell, list[str]] = {}
        for column, cell in zip(columns, row, strict=True):
            covered.setdefault(cell, []).append(column)
        for cell, its_columns in covered.items():
            span = cell, tuple(its_columns)
            if span in further:
                further[span].append(id)
            else:
                spans[id].append((*span, further.setdefault(span, [])))
    return spans


def _write_fields(document: YamlDocument, key: str, fields: Fields, depth: int) -> None:
    short = flow_mapping(fields)
    if 2 * depth + len(key) + len(short) + 2 <= WIDTH:
        document.key(key, depth, short)
    else:
        document.key(key, depth)
        document.texts(fields, depth + 1)


def _write_cell(
    document: YamlDocument, key: str, cell: Cell, more: list[str], doubtful: Collection[Cell], notes: Notes
) -> None:
    text = notes.markup(cell)
    verdict = {"verdict": word[1].lower()} if (word := _VERDICT.fullmatch(text)) else {}
    if more:
        document.key(key, 3)
        document.text("text", text, 4)
        document.texts(verdict, 4)
        document.key("also-rows", 4, flow_list(more))
    elif verdict:
        _write_fields(document, key, {"text": text, **verdict}, 3)
    else:
        document.text(key, text, 3, f"{cell.name} is blank: a lost merge?" if cell in doubtful else "")
