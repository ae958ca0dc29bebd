"""From a sheet of the model to its document, and the files that the document shows."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace

from calculators import kit
from calculators.kit.language import _

from ...model import Embed, ExhibitView, Game, Matrix, Results, Settings, Sheet, SheetPart, Term
from ...urls import url_of
from .document import Block, Flow, PrintedParagraph, PrintedPart, PrintedPicture, Printout, Rich, rich, words
from .game_map import map_part, map_svgs
from .grids import WrittenCell, written_grid
from .matrix import cell_text, matrix_part
from .notes import SheetNotes, erratum_text, reading_item, readings_explained
from .procedure import procedure_part
from .prose import prose_blocks
from .results import odds_fit_under, results_part
from .versions import OtherVersions


class Composer:
    def __init__(self, settings: Settings, game: Game, sheet: Sheet) -> None:
        self._fixed = {str(id): str(choice) for id, choice in sheet.options.items()}
        self._versions = OtherVersions(game, self._fixed)
        self._settings, self._game, self._sheet = settings, game, sheet
        self._whole_tables = {
            part.id for part in sheet.parts if part.kind == "table" and not part.rows and not part.columns
        }
        #: Each picture's bytes. Its name holds their hash, so the document changes with them.
        self.assets: dict[str, bytes] = {}

    def document(self) -> Printout:
        game = self._game
        with game.choices.under(self._fixed):
            # A reading that the sheet fixes does not list its other choices.
            readings = (
                replace(each, choices={}) if each.id in self._fixed else each for each in game.readings
            )
            self._game = replace(game, readings=tuple(readings)) if self._fixed else game
            return self._document()

    def _document(self) -> Printout:
        settings, game, sheet = self._settings, self._game, self._sheet
        logo = PrintedPicture(self._asset(*settings.logo), "") if settings.logo else None
        shown = {part.id if part.kind in ("table", "odds") else "" for part in sheet.parts}
        id = shown.pop() if len(shown) == 1 else ""
        if sheet.parts and sheet.parts[0].kind in ("procedure", "map"):
            id = sheet.parts[0].id
        home = url_of(game.id, "table", id) if id else game.url
        return Printout(
            title=sheet.title,
            game=game.title,
            site=settings.title,
            version=game.version,
            accent=game.accent,
            language=settings.language,
            orientation=sheet.orientation,
            address=settings.url and settings.url + home,
            logo=logo,
            parts=list(self._parts()),
        )

    def _asset(self, suffix: str, data: bytes) -> str:
        name = f"{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        self.assets[name] = data
        return name

    def _parts(self) -> Iterator[PrintedPart]:
        waiting = list(self._sheet.parts)
        while waiting:
            part = waiting.pop(0)
            table = self._game.tables.get(part.id) if part.kind == "table" else None
            odds_follow = waiting[:1] == [SheetPart("odds", part.id, half=part.half)]
            if joined := isinstance(table, Results) and odds_follow and odds_fit_under(table):
                del waiting[0]
            if printed := self._part(part, joined):
                yield printed._replace(new_page=part.new_page, half=part.half)

    def _part(self, part: SheetPart, with_odds: bool = False) -> PrintedPart | None:
        """Returns None if the sheet's options leave the part out."""
        return self._versions.around(part, lambda: self._part_of(self._game, part, with_odds))

    def _part_of(self, game: Game, part: SheetPart, with_odds: bool) -> PrintedPart:
        if part.kind == "glossary":
            return PrintedPart(
                _("Glossary"),
                (),
                [Flow([PrintedParagraph(_definition(term)) for term in game.terms], "list")],
            )
        if part.kind == "readings":
            items = [reading_item(game, reading) for reading in game.readings]
            return PrintedPart(_("Readings"), words(readings_explained()), [Flow(items, "readings")])
        if part.kind == "procedure":
            return procedure_part(game, game.procedures[part.id])
        if part.kind == "map":
            game_map = game.maps[part.id]
            return map_part(
                game, game_map, [self._drawing(svg, game_map.title) for svg in map_svgs(game_map)]
            )
        if part.kind == "exhibit":
            return self._exhibit(game.exhibits[part.id])
        if part.kind == "page":
            blocks = prose_blocks(game.pages[part.id].as_chosen(), self._embedded)
            return PrintedPart(game.pages[part.id].title, (), [self._with_asset(block) for block in blocks])
        table = game.tables[part.id]
        if isinstance(table, Results):
            rolls = part.kind == "table"
            return results_part(
                game, table, rolls=rolls, odds=with_odds or not rolls, beside=self._whole_tables
            )
        return matrix_part(game, table, part.rows, part.columns)

    def _with_asset(self, block: Block) -> Block:
        if isinstance(block, PrintedPicture) and block.asset in self._game.images:
            suffix = "." + block.asset.rpartition(".")[2]
            return block._replace(asset=self._asset(suffix, self._game.images[block.asset]))
        return block

    def _exhibit(self, exhibit: ExhibitView) -> PrintedPart:
        picture = exhibit.picture
        if isinstance(picture, kit.Grid):
            headings = [WrittenCell(words(entry), is_heading=True) for entry in picture.headings or [""]]
            rows = [[WrittenCell(words(entry)) for entry in row] for row in picture.rows]
            return PrintedPart(exhibit.title, (), [written_grid([headings, *rows], picture.tones)])
        return PrintedPart(exhibit.title, (), [self._drawing(picture.svg(), exhibit.title)])

    def _drawing(self, svg: str, title: str) -> PrintedPicture:
        width, height = map(float, re.findall(r'viewBox="([^"]+)"', svg)[0].split()[2:])
        em = min(map(float, re.findall(r'font-size="([0-9.]+)"', svg)))
        return PrintedPicture(self._asset(".svg", svg.encode()), title, (width / em, height / em))

    def _embedded(self, embed: Embed) -> Iterator[Block | PrintedParagraph]:
        """A rule's citations stand at its end. On paper, its other versions stand there."""
        game = self._game
        if embed.kind == "errata":
            yield from (
                PrintedParagraph(erratum_text(each), kind="erratum") for each in game.errata.get(embed.id, ())
            )
        elif embed.kind == "citations":
            yield from self._versions.after_rule(embed.id)
        elif embed.kind == "cell":
            yield from self._cell(embed.id, *embed.cell)
        elif embed.kind == "calculator":
            title = game.calculators[embed.id].title
            yield PrintedParagraph(words(_("On the site: %(title)s, a calculator.", title=title), "italic"))
        elif embed.kind == "example":
            title = game.examples[embed.id].title
            yield PrintedParagraph(
                words(_("On the site: %(title)s, a worked example.", title=title), "italic")
            )
        elif embed.kind in ("table", "procedure", "map", "exhibit", "readings"):
            part = self._part(SheetPart(embed.kind, embed.id))
            assert part is not None
            yield PrintedParagraph(words(part.title), kind="subheading")
            if part.about:
                yield PrintedParagraph(part.about)
            yield from part.blocks

    def _cell(self, table: str, row: str, column: str) -> Iterator[Block | PrintedParagraph]:
        matrix, notes = self._game.tables[table], SheetNotes(self._game)
        if isinstance(matrix, Matrix):
            cell = matrix.cells[row, column]
            title = ("bold", f"{cell.subject.title}, {cell.topic.title}: ")
            yield PrintedParagraph((title, *cell_text(self._game, [cell], notes)))
            yield from (item for flow in notes.flow(cell.entry.footnotes) for item in flow.items)
            yield from self._versions.after_cell(cell.url)


def _definition(term: Term) -> Rich:
    means = term.means + (". " if term.text else "") if term.means else ""
    rule = (("small", " ("), *rich(term.rule, "small"), ("small", ")")) if term.rule else ()
    return (("bold", f"{term.term}  "), *words(means), *rich(term.text), *rule)
