"""Hits for a matrix: the chart, its headings and its cells."""

from collections.abc import Iterator, Mapping
from typing import Any

from calculators.kit.language import _, pgettext

from ..model import Cell, Game, Heading, Mark, Matrix, Results, plain
from .abbreviations import shift_abbreviations
from .hits import Hit, Note, chart_hit, errata_notes, footnote_hits, hit, reading_notes, words
from .kinds import Kind

#: A cell's text, verdict, notes and keywords.
Answer = tuple[str, str, tuple[Note, ...], str]


def matrix_hits(table: Matrix) -> Iterator[Hit]:
    yield chart_hit(table, plain(table.about))
    yield from footnote_hits(table)


def matrix(game: Game, table: Matrix, shifts: Mapping[str, int]) -> dict[str, Any]:
    """`cells` has a list for each subject, with the number of an answer for each topic."""
    answers: dict[Answer, int] = {}
    cells = [
        [
            answers.setdefault(_answer(game, table.cell(subject, topic), shifts), len(answers))
            for topic in table.topics
        ]
        for subject in table.subjects
    ]
    labels = (table.row_label, table.column_label)
    subject_label, topic_label = reversed(labels) if table.subjects_are_columns else labels
    return {
        "subjects": [_heading("subject", subject_label, table, each) for each in table.subjects],
        "topics": [_heading("topic", topic_label, table, each) | {"id": each.id} for each in table.topics],
        "answers": list(answers),
        "cells": cells,
    }


def _heading(kind: Kind, label: str, table: Matrix, heading: Heading) -> Hit:
    marks = {span.mark for span in heading.about if isinstance(span, Mark)}
    footnotes = [("footnote", note.mark, words(note.text)) for note in table.footnotes if note.mark in marks]
    return hit(
        kind,
        heading.url,
        heading.title,
        plain(heading.about),
        label=label,
        within=table.title,
        aliases=heading.aliases,
        keywords=heading.group,
        notes=footnotes,
    )


def shifts_of(game: Game) -> dict[str, int]:
    """Returns, by URL, the column shift of each modifier of the game's results tables."""
    tables = [table for table in game.tables.values() if isinstance(table, Results)]
    groups = [group for table in tables for group in table.rules.modifiers.values()]
    return {each.url: each.effect.shift for group in groups for each in group.modifiers.values()}


def _answer(game: Game, cell: Cell, shifts: Mapping[str, int]) -> Answer:
    entry = cell.entry
    notes = errata_notes(game, cell.url)
    if cell.doubt:
        notes.append(("doubt", _("Doubt"), words(cell.doubt)))
    notes += [("footnote", note.mark, words(note.text)) for note in entry.footnotes]
    notes += reading_notes(entry.readings)
    if rules := [link.label for link in entry.see if link.kind == "rule"]:
        notes.append(("", _("Rule"), ", ".join(rules)))
    text = words(entry.text)
    if not text and not entry.verdict:
        text = _("Blank on the chart.")
    elif text.rstrip(".").lower() == _verdict_word(entry.verdict).lower():
        text = ""
    return text, entry.verdict, tuple(notes), shift_abbreviations(shifts.get(cell.url, 0))


def _verdict_word(verdict: str) -> str:
    """The word on a hit's badge, which its text need not repeat."""
    shown = {
        "yes": pgettext("verdict", "Yes"),
        "limited": pgettext("verdict", "Limited"),
        "no": pgettext("verdict", "No"),
    }
    return shown.get(verdict, "")
