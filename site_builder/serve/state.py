"""The last good site, and the problems of the latest build."""

import threading
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from calculators.kit.language import use_language

from ..load.project import Project
from ..model import Site
from ..model.options import OptionsFault
from ..offline import plan_live_worker
from ..output import Plan
from ..problems import Problem, Problems
from ..proof.doubts import report_doubts
from ..render import plan_site, report_redirects
from ..runtime import RuntimeUnavailable
from ..sheets import check_sheets, render_sheets


class Snapshot(NamedTuple):
    #: Counts the good builds that changed something.
    build: int
    plan: Plan
    problems: list[Problem]


class LiveSite:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.root = project.root
        self._site: Site | None = None
        self._changed = threading.Condition()
        # Even with no site yet, a copy that a browser stored from this address must give way.
        self.snapshot = Snapshot(0, plan_live_worker(), [])

    def rebuild(self) -> Problems:
        problems = Problems()
        build, plan, _ = self.snapshot
        try:
            if site := self._project.load(problems):
                check_sheets(site, problems)
                report_redirects(site, problems)
            if site and not problems.errors and not self._is_current(site):
                files = plan_site(site, live=True) | _plan_sheets(site)
                build, plan, self._site = build + 1, {path: cache(make) for path, make in files.items()}, site
        except OptionsFault as fault:
            problems.add(fault.problem)
        except (RuntimeUnavailable, OSError) as error:
            problems.add(Problem("rules_data", 1, str(error)))
        report_doubts(self.root, problems)
        if self._site:
            # Pages are made when they are asked for, and after a failed build they are still the last site's.
            use_language(self._site.settings.words)
        with self._changed:
            self.snapshot = Snapshot(build, plan, problems.in_order())
            self._changed.notify_all()
        return problems

    def _is_current(self, site: Site) -> bool:
        # The project hands back the very same game while none of its files has changed.
        last = self._site
        same_games = last is not None and list(map(id, last.games)) == list(map(id, site.games))
        return same_games and last is not None and last.settings == site.settings

    def after(self, seen: Snapshot | None, seconds: float) -> Snapshot:
        """Waits for a snapshot other than `seen`, but only so long."""
        with self._changed:
            self._changed.wait_for(lambda: self.snapshot is not seen, seconds)
            return self.snapshot


def _plan_sheets(site: Site) -> Plan:
    return {
        sheet.url + ending: partial(_sheet_file, alone, sheet.url + ending)
        for game in site.games
        for sheet in game.sheets
        for alone in [replace(site, games=(replace(game, sheets=(sheet,)),))]
        for ending in ("-a4.pdf", "-letter.pdf", "-preview.png")
    }


def _sheet_file(site: Site, path: str) -> bytes:
    problems = Problems()
    files = render_sheets(site, problems)
    if path not in files:
        raise RuntimeError("\n".join(map(str, problems.in_order())))
    return files[path]
