"""Checks the inputs of travel: a place, several places, and a path through terrain."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from calculators.kit import Named, Note
from calculators.kit.language import _
from calculators.kit.rules.inputs import ChoiceInput, ChoicesInput, Input, PathInput, PlaceInput, PlacesInput
from calculators.kit.rules.options import Option
from calculators.kit.rules.travel import Terrain, TerrainEntry
from calculators.kit.words import with_commas

from ..model import Cell, Figures, GameMap, Heading, Matrix, plain
from ..problems import Located
from . import schema
from .ids import check_id, check_known, title_of
from .links.inline import Linker
from .links.spelling import likely_names
from .maps.figures import inherited_figures, typed_figures
from .tables.amounts import amount_in, cell_figures, prohibits
from .tables.citations import Citations
from .tables.effects import says_no_effect
from .tables.matrix import swatch_names
from .tables.matrix_modifiers import cells_from


class _Chart(NamedTuple):
    """The cells that a path reads: by the id of a topic, each with its terrain."""

    topics: Mapping[str, list[tuple[Heading, Cell]]]
    matrix: Matrix | None = None


class TravelInputs(NamedTuple):
    maps: Mapping[str, GameMap]
    matrices: Mapping[str, Matrix]
    linker: Linker
    citations: Citations

    def places(
        self, name: Located, typed: schema.Input, common: Mapping[str, Any], several: bool
    ) -> Input | None:
        """Returns an input of places on a map, or of the subjects of a from-to chart."""
        problems, known = self.linker.problems, [*self.maps, *self.matrices]
        if self.linker.targets.is_unreadable(name) or not check_known(name, known, "map", problems):
            return None
        places: Any = (
            self.maps[name].rules.places.values() if name in self.maps else self.matrices[name].subjects
        )
        options = tuple(Option(place.id, place.title, place.group) for place in places)
        default = self._default(typed, options, "place")
        if len(default) > 1 and (not several or len(set(default)) < len(default)):
            problems.error(typed.default[0], "'place' takes one default, and 'places' takes each only once.")
        fields = {
            **common,
            "options": options,
            "default": default if several else default or (options[0].id,),
        }
        if name not in self.maps:
            return ChoicesInput(**fields) if several else ChoiceInput(**fields)
        network = self.maps[name].rules
        kinds = {id: place.kind for id, place in network.places.items()}
        holders = inherited_figures(network.places, kinds, network.figures)
        fields |= {"figures": _numbers_of_all(holders), "map_id": str(name)}
        if several:
            return PlacesInput(**fields)
        switches = {}
        for id in network.place_kinds:
            switches[str(id)] = tuple(str(place) for place, kind in kinds.items() if kind and kind.id == id)
        for id, figure in typed_figures(holders).items():
            if figure.kind == "switch":
                switches[id] = tuple(str(place) for place, is_on in figure.values.items() if is_on)
        return PlaceInput(**fields, switches=switches)

    def _default(self, typed: schema.Input, options: tuple[Option, ...], noun: str) -> tuple[str, ...]:
        ids, problems = [option.id for option in options], self.linker.problems
        return tuple(
            str(id)
            for id in typed.default
            if id in ids or check_known(id, likely_names(id, ids), noun, problems)
        )

    def path(self, id: Located, typed: schema.Input, common: Mapping[str, Any]) -> Input | None:
        """Returns a path through the subjects of a matrix, through typed choices, or through both."""
        problems = self.linker.problems
        references = [name for name in typed.path if "/" in name or name in self.matrices]
        if any(self.linker.targets.is_unreadable(name.partition("/")[0]) for name in typed.path):
            return None
        if len(references) > 1 or (len(typed.path) < 2 and not references):
            how = "as in 'path: terrain/movement', or list its terrain, as in 'path: {clear: 1, woods: 2}'"
            problems.error(id, f"the path '{id}' needs one matrix, {how}.")
            return None
        chart = self._chart(references[0]) if references else _Chart({"": []})
        first = next(iter(chart.topics.values()))
        if references and not first:
            return None
        subjects = {heading.id: heading for heading, _cell in first}
        left_out = [name for name in typed.except_ if check_known(name, subjects, "terrain", problems)]
        kinds = {}
        for key, each in subjects.items():
            if key not in left_out:
                kinds[key] = Named(
                    title=each.title, url=each.url, id=key, group=each.group, swatch=each.swatch
                )
        own: dict[str, Figures] = {}
        for name, choice in typed.path.items():
            if name not in references and check_id(name, "terrain", problems, subjects):
                place = self.linker.targets.find(f"places/{name}")
                title = choice.title or (place.label if place else title_of(name))
                swatch = name if name in swatch_names() else ""
                kinds[str(name)] = Named(title=title, url=place.url if place else "", id=name, swatch=swatch)
                cost = {"cost": choice.value} if choice.value else {}
                own[str(name)] = cost | {str(key): text for key, text in choice.figures.items()}
        terrain, figures = self._terrain(chart, kinds, own)
        options = tuple(Option(each.id, each.title, each.group, each.swatch) for each in kinds.values())
        default = self._default(typed, options, "terrain")
        cells = {}
        if len(chart.topics) == 1:
            cells = {heading.id: self.citations.cell(cell) for heading, cell in first if heading.id in kinds}
        return PathInput(
            **common, options=options, default=default, cells=cells, figures=figures, terrain=terrain
        )

    def _chart(self, reference: Located) -> _Chart:
        if matrix := self.matrices.get(reference):
            topics = {}
            for topic in matrix.topics:
                topics[topic.id] = [(subject, matrix.cell(subject, topic)) for subject in matrix.subjects]
            return _Chart(topics, matrix)
        return _Chart(
            {"": cells_from(reference, self.matrices, self.linker)},
            self.matrices.get(reference.partition("/")[0]),
        )

    def _terrain(
        self, chart: _Chart, kinds: Mapping[str, Named], own: Mapping[str, Figures]
    ) -> tuple[Terrain, dict[str, dict[str, Any]]]:
        """Returns the terrain, and the numbers that all of it has, if the path reads just one topic."""
        cells: dict[tuple[str, str], Cell] = {}
        holders: dict[tuple[str, str], Figures] = {}
        notes = {}
        for topic, found in chart.topics.items():
            for heading, cell in found:
                if heading.id in kinds:
                    cells[topic, heading.id], holders[topic, heading.id] = cell, cell_figures(heading, cell)
            holders |= {(topic, id): figures for id, figures in own.items()}
            notes[topic] = _notes_on([each for each in found if each[0].id not in kinds])
        # A list in a footnote, such as the terrain that ships may enter, is a yes or no of each.
        for footnote in chart.matrix.footnotes if chart.matrix else ():
            for name, members in footnote.lists.items():
                for key, figures in holders.items():
                    holders[key] = {name: "yes" if key[1] in dict(members) else "no", **figures}
        printed = {key: str(figures.get("cost")) for key, figures in holders.items()}
        printed |= {key: plain(cell.entry.text) for key, cell in cells.items()}
        hexsides = _hexsides(printed)
        for key in hexsides:
            # A dash may as well mean that there is no crossing.
            if says_no_effect(printed[key]) and any(map(str.isalpha, printed[key])):
                holders[key] = {"cost": "0", **holders[key]}
        typed = typed_figures(holders)
        entries: dict[str, dict[str, TerrainEntry]] = {topic: {} for topic in chart.topics}
        for key in holders:
            figures = {name: each.values[key] for name, each in typed.items() if key in each.values}
            entry = TerrainEntry(figures=figures, is_hexside=key in hexsides)
            if key in cells:
                source = self.citations.cell(cells[key])
                entry = entry.replace(cell=source, text=printed[key], prohibits=prohibits(cells[key]))
            if isinstance(cost := figures.get("cost"), int | Fraction) and cost < 0:
                self._report_negative(holders[key]["cost"], cells.get(key))
            entries[key[0]][key[1]] = entry
        shared = (
            _numbers_of_all({id: each for (_topic, id), each in holders.items()}) if len(entries) == 1 else {}
        )
        matrix = chart.matrix
        whole = Named(title=matrix.title, url=matrix.url, id=matrix.id) if matrix else None
        # In a sum, a path counts as its cost.
        shared |= {"value": shared["cost"]} if "cost" in shared else {}
        return Terrain(kinds=kinds, chart=whole, entries=entries, notes=notes), shared

    def _report_negative(self, cost: object, cell: Cell | None) -> None:
        where = cost if isinstance(cost, Located) else cell.entry.source if cell else None
        if isinstance(where, Located):
            self.linker.problems.error(where, f"a cost cannot be less than 0, and this one is {cost}.")


def _hexsides(printed: Mapping[tuple[str, str], str]) -> set[tuple[str, str]]:
    """Returns the topic and terrain of each cell in a row with a plus, unless it has a plain cost."""
    rows = {id for (_topic, id), text in printed.items() if text.startswith("+")}
    priced = {key for key, text in printed.items() if text[:1].isnumeric() and amount_in(text) != 0}
    # Where every cost but 0 has a plus, the chart lists what each hex adds to a basic cost.
    if all(id in rows for _topic, id in priced):
        return set()
    return {key for key in printed if key[1] in rows} - priced


def _numbers_of_all(holders: Mapping[str, Figures]) -> dict[str, dict[str, Any]]:
    """Returns the numbers that every holder has, by their names."""
    numbers = {}
    for name, figure in typed_figures(holders).items():
        if figure.kind in ("whole", "number") and len(figure.values) == len(holders):
            numbers[name] = figure.values
    return numbers


def _notes_on(left_out: list[tuple[Heading, Cell]]) -> tuple[Note, ...]:
    """Returns what the cells say of the terrain that a path does not offer, a note for each wording."""
    alike: dict[str, list[tuple[Heading, Cell]]] = {}
    for heading, cell in left_out:
        alike.setdefault(plain(cell.entry.text), []).append((heading, cell))
    notes = []
    for text, found in alike.items():
        names, (heading, cell) = with_commas(heading.title for heading, _cell in found), found[0]
        topic = cell.topic if heading is cell.subject else cell.subject
        notes.append(Note(_("%(input)s: %(value)s", input=names, value=text), topic.title, topic.url))
    return tuple(notes)
