"""Follows the addresses of a page's Markdown links and images."""

import posixpath
import re
from urllib.parse import unquote

from calculators.kit.words import shorten

from ...images import PAGE_IMAGE, checked_image
from ...model import Link
from ...output import digest
from ...problems import Located
from ...urls import image_url
from ..files import IMAGE_SUFFIXES, ProjectFiles
from ..links.inline import Linker
from .places import PagePlaces

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_ON_THE_WEB = re.compile(r"https?:|mailto:", re.IGNORECASE)
_PAGE_SUFFIX = re.compile(r"\.(?:md|markdown|html?)$", re.IGNORECASE)


def is_on_the_web(address: str) -> bool:
    return _ON_THE_WEB.match(address) is not None


class Addresses:
    """Follows addresses, each located in the page that has it. `strict` makes a missing file an error."""

    def __init__(self, game: str, linker: Linker, files: ProjectFiles) -> None:
        self._game, self._files = game, files
        self._targets, self._problems = linker.targets, linker.problems
        self._pages: dict[str, PagePlaces] = {}
        #: The images that the pages show, by their URL.
        self.images: dict[str, bytes] = {}

    def add_page(self, path: str, other_addresses: tuple[str, ...], places: PagePlaces) -> None:
        key = _page_key(path)
        self._pages[key] = places
        folder, name = posixpath.split(key)
        others = [_page_key(self._path(address, path)) for address in other_addresses]
        for other in [*others, folder] if name in ("readme", "index") else others:
            self._pages.setdefault(other, places)

    def link(self, address: Located, *, strict: bool) -> Link | None:
        """Returns where an address within the game leads, or None."""
        if _SCHEME.match(address):
            message = "A link goes to a page, a reference or an https: address."
            self._problems.warn(address, f"the link to {shorten(address)} is shown as text. {message}")
            return None
        typed = address.part(unquote(address))
        path, _, fragment = typed.partition("#")
        if path and self._targets.find(typed.partition("?")[0]):
            return self._targets.resolve(typed)
        path = path.partition("?")[0]
        if places := self._page(path, address.path):
            return self._place(places, address.part(fragment)) if fragment else places.page
        suffix = posixpath.splitext(path)[1].lower()
        if suffix in IMAGE_SUFFIXES:
            url = self.image(address, strict=False)
            return Link(path, url, "other") if url else None
        if not strict or path.startswith("/") or (suffix != ".md" and suffix[1:].isalpha()):
            self._problems.warn(address, f"{shorten(path)} is not in the site, so the link is shown as text.")
            return None
        return self._targets.resolve(typed.part(f"rules/{path[:-3]}") if suffix == ".md" else typed)

    def _path(self, address: str, page_path: str) -> str:
        folder = f"content/{self._game}" if address.startswith("/") else posixpath.dirname(page_path)
        return posixpath.normpath(f"{folder}/{address}")

    def _page(self, path: str, page_path: str) -> PagePlaces | None:
        if not path:
            return self._pages[_page_key(page_path)]
        # An address from the root of another site may have folders before those that were copied here.
        segments = path.split("/") if path.startswith("/") else []
        tries = [path, *("/" + "/".join(segments[at:]) for at in range(2, len(segments)) if segments[at])]
        keys = (_page_key(self._path(each, page_path)) for each in tries)
        return next((self._pages[key] for key in keys if key in self._pages), None)

    def _place(self, places: PagePlaces, fragment: Located) -> Link:
        heading, own = places.on_github.get(fragment), places.by_id.get(fragment)
        if heading and own and own.url != heading.link.url:
            page = f"rules/{places.page.ids[0]}"
            meant = f"{page}#{heading.id}" if heading.id else page
            self._problems.warn(
                fragment,
                f"#{fragment} leads to the heading on line {heading.anchor.line}, as on GitHub, but on this "
                f"site another has that anchor. Write [[{meant}]], or [[{page}#{fragment}]] for the other.",
            )
        link = heading.link if heading else places.find(fragment)
        if link is None and fragment != "top":
            message = f"{shorten(places.page.label)} has no heading {shorten('#' + fragment)}"
            hint = f" Did you mean '#{meant}'?" if (meant := places.nearest(fragment) or "") else ""
            self._problems.warn(fragment, f"{message}, so the link leads to its top.{hint}")
        elif link and link.ids[1:] and not self._targets.find("/".join(["rules", *link.ids])):
            self._problems.warn(
                fragment, f"the heading {shorten('#' + fragment)} is left out, so the link leads to the top."
            )
            return places.page
        return link or places.page

    def image(self, address: Located, *, strict: bool) -> str:
        """Returns the image's URL, or nothing if it cannot be shown."""
        if _SCHEME.match(address):
            message = "is not in the project, so it would be missing offline. Save it beside the page."
            self._problems.warn(address, f"the image {shorten(address)} {message}")
            return ""
        name = address.part(unquote(re.split("[?#]", address)[0]))
        folder = f"content/{self._game}" if name.startswith("/") else posixpath.dirname(address.path)
        data = self._files.media(name.part(name.lstrip("/")), IMAGE_SUFFIXES, folder, required=strict)
        image = None if data is None else checked_image(name, data, PAGE_IMAGE, self._problems)
        if image is None:
            return ""
        url = image_url(self._game, digest(image.data) + image.suffix)
        self.images[url] = image.data
        return url


def _page_key(path: str) -> str:
    return _PAGE_SUFFIX.sub("", path).casefold()
