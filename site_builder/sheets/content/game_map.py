"""A map on paper: its drawing, what its kinds mean, and each place with its neighbours."""

from base64 import b64encode

from calculators.kit.words import with_full_stop

from ...model import Game, GameMap
from .document import Flow, PrintedParagraph, PrintedPart, PrintedPicture, Rich, rich, words
from .modifiers import cited
from .notes import SheetNotes

_MEDIA_TYPES = {"jpg": "jpeg", "svg": "svg+xml"}


def map_svg(game_map: GameMap) -> str:
    """Returns the drawing with the author's picture inside it, since Typst follows no link in an SVG."""
    backdrop = ""
    for url, data in game_map.images.items():
        suffix = url.rpartition(".")[2]
        backdrop = f"data:image/{_MEDIA_TYPES.get(suffix, suffix)};base64,{b64encode(data).decode()}"
    return str(game_map.picture().svg(backdrop=backdrop))


def map_part(game: Game, game_map: GameMap, drawing: PrintedPicture) -> PrintedPart:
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
    return PrintedPart(game_map.title, about, [drawing, *lists, *notes.flow(())])


def _sentences(own: Rich, *phrases: str) -> Rich:
    more = " ".join(with_full_stop(phrase) for phrase in phrases if phrase)
    return (*own, *words(f" {more}" if own and more else more))
