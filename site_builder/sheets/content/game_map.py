"""A map on paper: its drawing, what its kinds mean, and each place with its neighbours."""

from base64 import b64encode
from math import ceil

from calculators.kit.answers.map_stops import Box
from calculators.kit.words import with_full_stop

from ...model import Game, GameMap
from .document import Flow, PrintedParagraph, PrintedPart, PrintedPicture, Rich, rich, words
from .modifiers import cited
from .notes import SheetNotes

#: In units of the drawing: what a page holds with names of 7 points, and what two parts both show.
_PAGE_WIDTH, _PAGE_HEIGHT, _OVERLAP = 960, 1080, 130
_MEDIA_TYPES = {"jpg": "jpeg", "svg": "svg+xml"}


def map_svgs(game_map: GameMap) -> list[str]:
    """Returns the drawing, in parts that overlap if it is too large to read on one page."""
    # Typst follows no link in an SVG, so the author's picture stands inside it.
    backdrop = ""
    for url, data in game_map.images.items():
        suffix = url.rpartition(".")[2]
        backdrop = f"data:image/{_MEDIA_TYPES.get(suffix, suffix)};base64,{b64encode(data).decode()}"
    picture, svgs = game_map.picture(), []
    for top, bottom in _cut(picture.box.top, picture.box.bottom, _PAGE_HEIGHT):
        for left, right in _cut(picture.box.left, picture.box.right, _PAGE_WIDTH):
            svgs.append(str(picture.svg(backdrop=backdrop, part=Box(left, top, right, bottom))))
    return svgs


def _cut(start: float, end: float, most: int) -> list[tuple[int, int]]:
    """Returns the fewest equal stretches of at most this length that cover the whole and overlap."""
    parts = max(1, ceil((end - start - _OVERLAP) / (most - _OVERLAP)))
    step = (end - start - _OVERLAP) / parts
    return [(round(start + at * step), round(start + (at + 1) * step + _OVERLAP)) for at in range(parts)]


def map_part(game: Game, game_map: GameMap, drawings: list[PrintedPicture]) -> PrintedPart:
    notes = SheetNotes(game)
    kinds = []
    for kind in game_map.kinds:
        facts = game_map.facts(kind) if kind.cell is None else ""
        text = _sentences(rich(game_map.texts[kind.url]), facts) + cited(kind.see)
        if text := text + notes.errata(kind.url, kind.title):
            kinds.append(PrintedParagraph((("bold", f"{kind.title} "), *text)))
    places = []
    for place in game_map.places_in_order():
        lines = game_map.neighbours_in_words(place)
        text = _sentences(rich(game_map.texts[place.url]), game_map.facts(place), *lines) + cited(place.see)
        for neighbours in game_map.neighbours[place.id].values():
            for each in neighbours:
                if each.text or each.see:
                    text += (("italic", f" {each.place.title}: "), *rich(each.text), *cited(each.see))
        places.append(
            PrintedParagraph((("bold", f"{place.title} "), *text, *notes.errata(place.url, place.title)))
        )
    about = rich(game_map.about) + notes.readings(game_map.readings)
    lists = [Flow(items, "list") for items in (kinds, places) if items]
    return PrintedPart(game_map.title, about, [*drawings, *lists, *notes.flow(())])


def _sentences(own: Rich, *phrases: str) -> Rich:
    more = " ".join(with_full_stop(phrase) for phrase in phrases if phrase)
    return (*own, *words(f" {more}" if own and more else more))
