"""The site that holds the games."""

from dataclasses import dataclass

from calculators.kit.language import Language

from ..problems import Located
from .game import Game


@dataclass(frozen=True, slots=True)
class Redirect:
    """A redirect from a page that is no longer there.

    Both URLs start at the site's root, and end in a slash.
    """

    old: Located
    new: Located
    #: The place on the new page, or "" to keep the one that the reader's link names.
    anchor: str


@dataclass(frozen=True, slots=True)
class Settings:
    title: str
    tagline: str
    #: The public address, ending in a slash, or "".
    url: str
    #: A tag such as de-AT.
    language: str
    #: Tableside's own words in that language.
    words: Language
    #: A file's suffix and its bytes, at the size for pages and sheets.
    logo: tuple[str, bytes] | None
    css: bytes
    fonts: tuple[bytes, ...]
    #: The logo, at the size for the app's icons.
    large_logo: tuple[str, bytes] | None = None
    #: The fonts and images that `css` loads, each with the name that it has there.
    css_files: tuple[tuple[str, bytes], ...] = ()
    redirects: tuple[Redirect, ...] = ()
    #: The names of the logo and the fonts as they were typed, so that they know their lines.
    logo_name: str = ""
    font_names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    games: tuple[Game, ...]
