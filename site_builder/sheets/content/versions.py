"""What depends on an option, on paper: one version stands in place, and the others' changes follow."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from calculators.kit.language import _

from ...model import Game, Matrix, SheetPart
from ...model.options import ALWAYS, Chosen, Difference, Variant, agree, options_in
from ...model.parts import conditions_of
from ...model.versions import Versions
from ...urls import url_of
from .document import Block, Flow, PrintedCell, PrintedParagraph, PrintedPart, PrintedTable, words

#: Follows a cell of a chart that an option changes, and leads to the list of those changes.
_CHANGED = "°"


class OtherVersions:
    """Leaves out the versions that the `fixed` choices rule out. Those choices are in force."""

    def __init__(self, game: Game, fixed: Chosen) -> None:
        self._game, self._choices, self._fixed = game, game.choices, fixed

    def around(self, part: SheetPart, compose: Callable[[], PrintedPart]) -> PrintedPart | None:
        """Returns the part, with the name of its version before it and the others' changes after it."""
        game = self._game
        files: list[Any] = [game.pages] if part.kind == "page" else [game.tables, game.procedures, game.maps]
        when = next((found[part.id] for found in map(conditions_of, files) if part.id in found), ALWAYS)
        # A file that is not in use by default is printed as it is under the choices that bring it.
        in_force = self._choices.in_force.chosen
        needed = next((term for term in when if agree(term, {**self._fixed, **in_force})), None)
        if needed is None:
            return None
        with self._choices.under({**in_force, **needed}):
            return OtherVersions(game, {**self._fixed, **needed})._with_changes(part, compose, set(needed))

    def _with_changes(
        self, part: SheetPart, compose: Callable[[], PrintedPart], ids: set[str]
    ) -> PrintedPart:
        printed = compose()
        if not self._choices.options:
            return printed
        differences = self._differences_in(part)
        ids = ids.union(*(options_in(each.variants) for each in differences))
        blocks = list(printed.blocks)
        drawings: Sequence[Variant[Block]] = []
        changes_chart = any(each.in_grid for each in differences)
        if changes_chart and (chart := self._with_marks(blocks[0], lambda: compose().blocks[0])):
            blocks[0] = chart
        # A chart with other rows or columns, or a map, is only of use as a whole.
        elif part.kind == "exhibit" or changes_chart:
            drawings = self._versions(lambda: compose().blocks[0]).variants()
            differences = [each for each in differences if not each.in_grid]
        for name, drawing in self._others(drawings) if part.kind != "odds" else ():
            blocks += [
                Flow([PrintedParagraph(words(name), kind="title")], "lead"),
                _against(drawing, blocks[0]),
            ]
        # A numbered rule has its other versions right after it.
        sections = self._game.pages[part.id].sections if part.kind == "page" else ()
        rules = {url_of(self._game.id, "rule", part.id, each.anchor) for each in sections if each.is_rule}
        if part.kind != "odds":
            blocks += self._listed((each for each in differences if each.url not in rules), printed.title)
        name = self._printed_for(ids | options_in(drawings))
        about = (*printed.about, *words(f" {name}" if printed.about and name else name, "italic"))
        return printed._replace(about=about, blocks=blocks)

    def _versions(self, make: Callable[[], Any]) -> Versions[Any]:
        def under_fixed() -> Any:
            with self._choices.under({**self._choices.in_force.chosen, **self._fixed}) as read:
                made = make()
            self._choices.in_force.read.update(read - self._fixed.keys())
            return made

        return Versions(self._choices, under_fixed)

    def _with_marks(self, chart: Block, compose: Callable[[], Any]) -> PrintedTable | None:
        """Returns the chart with a mark on each cell that differs, or None if more than its cells do."""
        assert isinstance(chart, PrintedTable)
        if not any(box.role == "body" for box in chart.boxes):
            return chart
        cells = self._versions(lambda: {(box.x, box.y): box.text for box in _grid(compose())}).named()
        changed = {at for at, variants in cells.items() if len(variants) > 1}
        if any(each.value is None for at in changed for each in cells[at]):
            return None
        if any(box.role != "body" for box in chart.boxes if (box.x, box.y) in changed):
            return None
        mark = words(_CHANGED, "mark")
        boxes = [
            box._replace(text=box.text + mark) if (box.x, box.y) in changed else box for box in chart.boxes
        ]
        return chart._replace(boxes=boxes)

    def after_rule(self, url: str) -> Iterator[PrintedParagraph]:
        """The page's opening has named the version that is printed."""
        for difference in (each for each in self._game.differences() if each.url == url):
            for name, text in self._others(difference.variants):
                spans = (("bold", f"{name}. "), ("italic", f"{difference.title}: "), *words(_text(text)))
                yield PrintedParagraph(spans, in_callout=True)

    def after_cell(self, url: str) -> Iterator[PrintedParagraph]:
        """Yields the versions of a cell that stands among prose."""
        differences = (each for each in self._game.differences() if each.url == url)
        if name := self._printed_for(set().union(*(options_in(each.variants) for each in differences))):
            yield PrintedParagraph(words(name, "italic"))
        yield from self.after_rule(url)

    def _differences_in(self, part: SheetPart) -> list[Difference]:
        """Returns the differences in what a part shows. A reading lists its own other choices."""
        game = self._game
        table, apart = game.tables.get(part.id) if part.kind == "table" else None, set()
        for (row, column), cell in table.cells.items() if isinstance(table, Matrix) else ():
            if row not in (part.rows or [row]) or column not in (part.columns or [column]):
                apart.add(cell.url)
        urls = {"glossary": url_of(game.id, "term"), "page": url_of(game.id, "page", part.id), "exhibit": ""}
        url, readings = (
            urls.get(part.kind, url_of(game.id, "table", part.id)),
            {each.id for each in game.readings},
        )
        found = []
        for each in game.differences():
            is_shown = each.within == url and each.url not in apart and (each.in_grid or part.kind != "odds")
            if is_shown and (each.in_grid or not options_in(each.variants) <= readings):
                found.append(each)
        return found

    def _printed_for(self, ids: set[str]) -> str:
        """Returns the sentence that names the printed version, or ""."""
        printed = {id: self._choices[id] for id in self._choices if id in ids}
        return _("Version shown: %(options)s.", options=self._choices.words((printed,))) if ids else ""

    def _others(self, variants: Sequence[Variant[Any]]) -> Iterator[tuple[str, Any]]:
        """Yields the name and the value of each version that is neither printed nor ruled out."""
        printed = next((each for each in variants if self._choices.holds(each.when)), None)
        for variant in variants:
            terms = (term for term in variant.when if agree(term, self._fixed))
            when = tuple(
                {id: choice for id, choice in term.items() if id not in self._fixed} for term in terms
            )
            if when and all(when) and variant is not printed:
                yield self._choices.words(when), variant.value

    def _listed(self, differences: Iterable[Difference], title: str) -> list[Block]:
        """Returns the other versions, to stand under the part that has this title."""
        by_name: dict[str, list[PrintedParagraph]] = {}
        for each in differences:
            for name, text in self._others(each.variants):
                label = each.title.removeprefix(f"{title} › ").removeprefix(f"{title}: ")
                mark = words(_CHANGED, "mark") if each.in_grid else ()
                by_name.setdefault(name, []).append(
                    PrintedParagraph((*mark, *words(f"{label}: ", "italic"), *words(_text(text))))
                )
        items = []
        for name, run in by_name.items():
            items += [PrintedParagraph(words(name), kind="title"), *run]
        return [Flow(items, "list")] if items else []


def _grid(chart: PrintedTable) -> list[PrintedCell]:
    """Returns a chart's cells without its odds, which stand under the last of its rows."""
    last = max(box.y for box in chart.boxes if box.role == "body")
    return [box for box in chart.boxes if box.y <= last]


def _against(other: Block, printed: Block) -> Block:
    """Returns another version of a chart, with what differs from the printed one underlined."""
    if not isinstance(other, PrintedTable) or not isinstance(printed, PrintedTable):
        return other
    texts = {(box.x, box.y): box.text for box in printed.boxes}
    boxes = []
    for box in other.boxes:
        if box.role != "aside" and texts.get((box.x, box.y)) != box.text:
            box = box._replace(text=tuple((style or "bold underlined", text) for style, text in box.text))
        boxes.append(box)
    return other._replace(boxes=boxes)


def _text(text: str | None) -> str:
    return _("Left out") if text is None else text
