"""tableside check"""

from pathlib import Path

from calculators.kit import count

from ..load.language import count_untranslated, is_english
from ..model import Settings
from ..problems import Located, Problems
from ..proof.doubts import report_doubts
from ..render import check_versions, report_redirects
from ..sheets import check_sheets
from .report import open_project, reporting


def check_project(folder: Path) -> None:
    with reporting() as problems:
        site = open_project(folder).load(problems)
        if site:
            check_sheets(site, problems)
            report_redirects(site, problems)
            check_versions(site)
            _report_untranslated(site.settings, problems)
        report_doubts(folder, problems)
    games = site.games if site else ()
    tables = count(sum(len(game.tables) for game in games), "table")
    if procedures := sum(len(game.procedures) for game in games):
        tables += f", {count(procedures, 'procedure')}"
    if maps := sum(len(game.maps) for game in games):
        tables += f", {count(maps, 'map')}"
    examples = count(sum(len(game.examples) for game in games), "worked example")
    warnings = f", with {count(len(problems.in_order()), 'warning')}" if problems.found else ""
    print(f"Checked {count(len(games), 'game')}, {tables} and {examples}: no errors{warnings}.")


def _report_untranslated(settings: Settings, problems: Problems) -> None:
    tag = settings.language
    if is_english(tag) or not isinstance(tag, Located):
        return
    missing, total = count_untranslated(settings.words)
    if missing:
        problems.warn(
            tag,
            f"the site lacks a translation into '{tag}' of {count(missing, 'sentence')}, out of {total}, "
            "and shows the English. 'tableside translate' writes a file to fill in.",
        )
