"""Reads and checks site.yaml."""

import re
from collections.abc import Collection

from calculators.kit.language import _, use_language
from calculators.kit.words import shorten

from ..images import APP_ICON, SHEET_LOGO, checked_image, scaled
from ..model.site import Redirect, Settings
from ..problems import Located, Problems
from . import schema
from .files import IMAGE_SUFFIXES, YAML_SUFFIXES, ProjectFiles
from .ids import check_known, is_id
from .language import load_language
from .style_sheet import load_style_sheet
from .yaml.parse import parse_yaml
from .yaml.validate import validate

_FONT_SUFFIXES = (".otf", ".ttc", ".ttf")


def load_settings(
    files: ProjectFiles, games: Collection[str], problems: Problems
) -> tuple[Settings, list[str]]:
    """Returns the settings, and the order of the games. From here on, the site's language is in use."""
    typed = _read_site_file(files, problems)
    words = load_language(typed.language or "en", files, problems)
    use_language(words)
    url = typed.url.rstrip("/") + "/" if typed.url else ""
    logo = None
    if typed.logo and (data := files.media(typed.logo, IMAGE_SUFFIXES)) is not None:
        logo = checked_image(typed.logo, data, APP_ICON, problems)
    css, css_files = load_style_sheet(typed.css, files, problems) if typed.css else (b"", {})
    redirects = [_redirect(old, new, url, problems) for old, new in typed.redirects.items()]
    settings = Settings(
        title=typed.title or _("Rules reference"),
        tagline=typed.tagline or "",
        url=url,
        language=typed.language or "en",
        words=words,
        logo=scaled(logo.data, SHEET_LOGO) if logo else None,
        large_logo=logo,
        css=css,
        css_files=tuple(css_files.items()),
        fonts=tuple(filter(None, (files.media(font, _FONT_SUFFIXES) for font in typed.fonts))),
        redirects=tuple(filter(None, redirects)),
        logo_name=typed.logo or "",
        font_names=tuple(typed.fonts),
    )
    return settings, [id for id in typed.games if check_known(id, games, "game", problems)]


def site_language(files: ProjectFiles, problems: Problems) -> str:
    return _read_site_file(files, problems).language or "en"


def _read_site_file(files: ProjectFiles, problems: Problems) -> schema.SiteFile:
    typed = schema.SiteFile()
    for stem, file in files.texts("rules_data", YAML_SUFFIXES).items():
        if file and stem != "site":
            problems.error(file.stem, "only site.yaml belongs here. A table goes in its game's folder.")
        elif file and (data := parse_yaml(file.text, file.path, problems)):
            typed = validate(data, schema.SiteFile, problems) or typed
    if typed.url and not re.fullmatch(r"https?://[^\s/?#\"<>]+[^\s?#\"<>]{0,500}", typed.url):
        problems.error(typed.url, f"write the address as https://host/path/, not {shorten(typed.url)}.")
    if typed.language and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", typed.language):
        problems.error(
            typed.language, f"write a language tag such as en or pt-BR, not {shorten(typed.language)}."
        )
    return typed


def _redirect(old: Located, new: Located, site_url: str, problems: Problems) -> Redirect | None:
    if not new:
        problems.error(old, f"write the page that {shorten(old)} now leads to, or / for the home page.")
        return None
    page, _mark, anchor = new.partition("#")
    old_url, new_url = _page_url(old, site_url, problems), _page_url(new.part(page), site_url, problems)
    return None if old_url is None or new_url is None else Redirect(old_url, new_url, anchor)


def _page_url(typed: Located, site_url: str, problems: Problems) -> Located | None:
    """Returns a page's URL from an address as people paste it, whole or not, or None if it is wrong."""
    path = f"{typed}/".removeprefix(site_url).rstrip("/").removesuffix("index.html")
    ids = [id for id in path.split("/") if id]
    if not all(map(is_id, ids)):
        message = f"{shorten(typed)} is not the address of a page of this site. Write it as game/table/."
        problems.error(typed, message)
        return None
    return typed.part("".join(f"{id}/" for id in ids))
