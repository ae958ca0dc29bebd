"""The one place that knows the URL of each part of a game."""

from typing import assert_never

from .model.text import Link, LinkKind


def link_to(game: str, kind: LinkKind, label: str, *ids: str, query: str = "") -> Link:
    """A link to the part of a game that has these ids. `Link.ids` lists the ids of each kind."""
    return Link(label, url_of(game, kind, *ids, query=query), kind, ids, query)


def url_of(game: str, kind: LinkKind, *ids: str, query: str = "") -> str:
    folders, anchor = _place(kind, ids)
    url = "/".join([game, *folders, ""])
    if query:
        url += f"?{query}"
    return f"{url}#{anchor[0]}" if anchor else url


def image_url(game: str, name: str) -> str:
    return f"{game}/images/{name}"


def _place(kind: LinkKind, ids: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The folders within the game's, and the anchor if there is one."""
    match kind:
        case "table" | "footnote" | "procedure" | "map" | "other":
            return ids[:1], ids[1:]
        case "heading":
            return ids, ()
        case "cell":
            return ids[:-1], ids[-1:]
        case "term":
            return ("glossary",), ids
        case "place":
            return ("places",), ids
        case "reading":
            return ("readings",), ids
        case "page" | "rule":
            return ("rules", *ids[:1]), ids[1:]
        case "calculator":
            return ("calc", *ids), ()
        case _:
            assert_never(kind)
