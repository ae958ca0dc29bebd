"""A page from its template, inside the frame that it shares with other pages.

A page's template has the macros `title` and `main`, whose arguments name what they need. It may set `tab`,
the id of its tab in the bar, and `style_sheet`, the name of one of its own.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from jinja2.runtime import Macro

from ..model import Game, Site
from ..model.options import Choices
from ..model.versions import Part, Versions
from ..output import PageSetup
from .environment import template
from .options.joining import joined_html, with_ids_once
from .styles import style_links
from .text import ROOT

#: A template, and what it is given.
Rendering = tuple[str, dict[str, Any]]
#: Keeps a place in the frame for a page's own part. Like ROOT, it cannot come from a UTF-8 file.
_SLOT = "\udbf3"
_LINK_TO_FOLDER = re.compile(r'(<a\s[^>]*?href="(?![a-z]+:)[^"#?]*/)(?=["#?])')


class _Frame(NamedTuple):
    """All that tells one of a game's frames from another."""

    root: str
    tab: str
    style_sheet: str
    calculates: bool
    #: Whether the page is the first of its game, or of the site.
    is_home: bool


class _Version(NamedTuple):
    """A page under some choices."""

    calculates: bool
    exists: bool
    #: The frame's HTML, cut at its slots.
    frame: list[str]
    title: str
    main: str


class PageRenderer:
    """Renders the pages of one game, or with no game those of the site itself."""

    def __init__(self, site: Site, setup: PageSetup, game: Game | None) -> None:
        # With one game, the bar of the site's own pages can lead straight into it.
        only = site.games[0] if len(site.games) == 1 else None
        self._common = {"site": site, "setup": setup, "game": game, "bar_game": game or only}
        self._setup, self._home = setup, game.url if game else ""
        self.choices = game.choices if game else Choices({})
        self._frames: dict[_Frame, Part[list[str]]] = {}

    def render(self, url: str, page: Callable[[], Rendering | None]) -> bytes:
        """Returns a page with all its versions. `page` gives None under the choices that leave it out."""
        root = "../" * url.count("/") or "./"
        versions = Versions(self.choices, lambda: self._version(url, root, page()))
        # The frame of a version that has a calculator has all that the others need.
        fullest = max(versions.tried.values(), key=lambda each: (each.calculates, each.exists))
        main = joined_html(self.choices, versions, lambda made: made.main)
        main = self._with_root(with_ids_once(main), root)
        styles = style_links(main, root + self._setup.assets, fullest.calculates)
        start, after_title, after_styles, end = fullest.frame
        return "".join([start, fullest.title, after_title, styles, after_styles, main, end]).encode()

    def _version(self, url: str, root: str, found: Rendering | None) -> _Version:
        name, own = found or ("left_out", {})
        page: Any = template(name).module
        given, calculates = self._common | own, own.get("calculates", False)
        tab, style_sheet = getattr(page, "tab", "charts"), getattr(page, "style_sheet", "")
        frame = _Frame(root, tab, style_sheet, calculates, is_home=url == self._home)
        if frame not in self._frames:
            self._frames[frame] = Part(self.choices, partial(self._frame_html, frame))
        title, main = _call(page.title, given), _call(page.main, given)
        return _Version(calculates, bool(found), self._frames[frame](), title, main)

    def _frame_html(self, frame: _Frame) -> list[str]:
        html = template("base").render(self._common | frame._asdict(), root=ROOT, slot=_SLOT)
        return self._with_root(html, frame.root).split(_SLOT)

    def _with_root(self, html: str, root: str) -> str:
        """Returns the HTML with its links leading from a page that has this way to the site's root."""
        html = html.replace(ROOT, root)
        return _LINK_TO_FOLDER.sub(r"\1index.html", html) if self._setup.portable else html


def _call(macro: Macro, given: Mapping[str, Any]) -> str:
    # Markup would escape what is put into it.
    return str(macro(*[given[name] for name in macro.arguments]))
