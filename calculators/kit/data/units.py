"""Reads the subjects of a matrix as types of unit, with a figure for each topic."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..errors import DataError
from ..language import _
from ..rules.armies import COUNT, MOST_UNITS, TYPE, OwnFigure, UnitChart, UnitType
from ..rules.matrix import Matrix
from ..rules.numbers import printed_number
from ..rules.sources import Note, pick
from ..words import shorten, yes_or_no


def unit_chart(
    matrix: Matrix,
    *,
    types: Sequence[str] = (),
    own: Sequence[OwnFigure] = (),
    health: str = "",
    most: int = MOST_UNITS,
) -> UnitChart:
    """Returns the chart of a roster, with only these `types` if any are given. Raises DataError."""
    subjects = [
        pick(f"subject in {matrix.title} called", id, matrix.subjects) for id in types or matrix.subjects
    ]
    texts = {subject.id: printed_figures(matrix, subject.id) for subject in subjects}
    titles = {id: topic.title for id, topic in matrix.topics.items()}
    for printed in (*texts.values(), [each.id for each in own]):
        for name in printed:
            titles.setdefault(name, name.replace("-", " ").capitalize())
    # The unit's own count and type hide a column of the same name, such as how many the box holds.
    titles = {name: title for name, title in titles.items() if name not in (COUNT, TYPE)}
    if health:
        pick(f"figure in {matrix.title} called", health, titles)

    columns = {}
    for name in titles:
        columns[name] = _column({id: texts[id].get(name, "") for id in texts})
    for figure in own:
        pick(f"figure in {matrix.title} called", figure.id, titles)
        for id, printed in texts.items():
            if is_blank(printed.get(figure.id, "")):
                usual = figure.high if figure.id == health else min(max(0, figure.low), figure.high)
                columns[figure.id][id] = usual
    own_names = [figure.id for figure in own]
    for name in filter(None, [*own_names, health]):
        _check_whole(name, columns[name], texts, name == health)

    unit_types = {}
    for subject in subjects:
        blanks = [name for name in titles if is_blank(texts[subject.id].get(name, ""))]
        unit_types[subject.id] = UnitType(
            id=subject.id,
            title=subject.title,
            url=subject.url,
            notes=_notes(matrix, subject.id),
            values={name: column[subject.id] for name, column in columns.items()},
            blanks=tuple(name for name in blanks if name not in own_names),
        )
    return UnitChart(
        id=matrix.id,
        title=matrix.title,
        url=matrix.url,
        types=unit_types,
        titles=titles,
        own=tuple(own),
        health=health,
        most=most,
    )


def printed_figures(matrix: Matrix, subject: str) -> dict[str, str]:
    """Returns the text of each figure of a subject: its cells, their figures, and its own."""
    entries = matrix.entries[subject]
    texts = {topic: entry.verdict or entry.text for topic, entry in entries.items()}
    for figures in (matrix.subjects[subject].figures, *(entry.figures for entry in entries.values())):
        texts |= {name: text for name, text in figures.items() if isinstance(text, str)}
    return texts


def is_blank(text: str) -> bool:
    return re.fullmatch(r"[-–—−\s]*|n/?a", text, re.IGNORECASE) is not None


def _column(texts: Mapping[str, str]) -> dict[str, Any]:
    """Returns one figure of every type: all as numbers, else all as switches, else all as words."""
    filled = {id: text for id, text in texts.items() if not is_blank(text)}
    for read, nothing in ((printed_number, 0), (yes_or_no, False)):
        values = {id: read(text) for id, text in filled.items()}
        if None not in values.values():
            return {id: values.get(id, nothing) for id in texts}
    return {id: str(filled.get(id, "")) for id in texts}


def _check_whole(
    name: str, column: dict[str, Any], texts: Mapping[str, Mapping[str, str]], is_health: bool
) -> None:
    """Raises DataError unless each type has a whole number. A blank health becomes 1."""
    for id, printed in texts.items():
        text = printed.get(name, "")
        if is_blank(text):
            column[id] = column[id] or int(is_health)
            continue
        number = printed_number(text)
        if not isinstance(number, int) or (is_health and number < 1):
            bound = " of 1 or more, since it counts the hits that destroy a unit" if is_health else ""
            raise DataError(f"'{name}' must be a whole number{bound}, not {shorten(text)}.", text)


def _notes(matrix: Matrix, subject: str) -> tuple[Note, ...]:
    """Returns the doubts, errata and footnotes of a subject's cells."""
    notes: list[Note] = []
    for topic in matrix.topics:
        cell = matrix.cell(subject, topic)
        notes += cell.notes
        notes += (Note(each.text, _("Footnote"), each.url) for each in cell.footnotes)
    return tuple(dict.fromkeys(notes))
