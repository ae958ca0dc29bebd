"""A game's model as the records that its calculators read."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import assert_never

from calculators import kit
from calculators.kit.language import _
from calculators.kit.rules.matrix import Entry

from ...model import Cell, GameMap, Heading, Matrix, Page, Place, Procedure, Results, Table, plain
from ...model.parts import derived
from ...problems import Located
from ..options.loading import PartLoader
from ..tables.citations import Citations


def calculator_game(
    id: str,
    home: kit.Source,
    tables: Mapping[str, Table],
    procedures: Mapping[str, Procedure],
    maps: Mapping[str, GameMap],
    places: Mapping[str, Place],
    pages: Iterable[Page],
    citations: Citations,
    parts: PartLoader,
) -> kit.Game:
    """Returns a game as its calculators read it. `home` has the game's title, URL and figures."""
    rules = {}
    for page in pages:
        for block in page.blocks:
            if block.marker and block.marker == block.anchor:
                rules[block.anchor] = partial(citations.rule, block.anchor, f"{page.url}#{block.anchor}")
    return kit.Game(
        id=id,
        title=home.title,
        url=home.url,
        figures=home.figures,
        tables=derived(tables, lambda table: _table(table, home, citations)),
        procedures=derived(procedures, lambda procedure: procedure.rules),
        maps=derived(maps, lambda game_map: game_map.rules),
        places=derived(places, lambda place: _named(place, home)),
        readings=citations.readings,
        rules=parts.apart(rules),
    )


def _table(table: Table, home: kit.Source, citations: Citations) -> kit.Matrix | kit.ResultsTable:
    match table:
        case Results():
            return table.rules
        case Matrix():
            return calculator_matrix(table, home, citations)
        case _:
            assert_never(table)


def _named(named: Heading | Place, parent: kit.Source) -> kit.Named:
    return kit.Named(
        id=named.id,
        title=named.title,
        url=named.url,
        group=named.group,
        swatch=named.swatch if isinstance(named, Heading) else "",
        figures=named.figures,
        parent=parent,
    )


def calculator_matrix(table: Matrix, game: kit.Source, citations: Citations) -> kit.Matrix:
    home = kit.Source(table.title, table.url, parent=game, figures=table.figures)
    entries = {}
    for subject in table.subjects:
        entries[subject.id] = {
            topic.id: _entry(table.cell(subject, topic), citations) for topic in table.topics
        }
    return kit.Matrix(
        id=table.id,
        title=table.title,
        url=table.url,
        figures=table.figures,
        parent=game,
        subjects={subject.id: _named(subject, home) for subject in table.subjects},
        topics={topic.id: _named(topic, home) for topic in table.topics},
        entries=entries,
        written_footnotes={
            note.mark: (
                kit.Source(_("%(table)s: footnote %(mark)s", table=table.title, mark=note.mark), note.url),
                Entry(text=plain(note.text), figures=note.figures, lists=note.lists),
            )
            for note in table.footnotes
        },
    )


def _entry(cell: Cell, citations: Citations) -> Entry:
    entry = cell.entry
    # The text keeps its place, so that a calculator's complaint about the cell can name the line.
    text = entry.source.part(plain(entry.text)) if isinstance(entry.source, Located) else plain(entry.text)
    return Entry(
        text=text,
        verdict=entry.verdict,
        figures=entry.figures,
        lists=entry.lists,
        marks=tuple(note.mark for note in entry.footnotes),
        notes=citations.of_cell(cell),
    )
