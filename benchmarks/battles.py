"""Large battles, beside the last release at 40 a side: in CPython, and from a tap in the browser."""

import json
import subprocess
import sys
import tarfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from .answers import stored
from .bench import Bench, Row
from .harness import PROJECT, run

#: The release that sets the pace. It refuses more than 53 a side.
RELEASE = "e7cffdd"
#: Each battle's calculator, and its inputs. A tap adds the last attacker, so a link has one fewer.
Battle = tuple[str, str, str]
FORTY_IN_THE_RELEASE: Battle = (
    "axis-and-allies/battle",
    "infantry={}&artillery=10&tanks=10&defending-infantry=26&defending-artillery=7&defending-tanks=7",
    "20",
)
_FLEET = "destroyer:3,cruiser:2,carrier:3,dreadnought:5"
#: With the most time for each, as a multiple of the release's at 40 a side.
BATTLES: dict[str, tuple[Battle, float | None]] = {
    "`axis-and-allies`, 100 a side": (
        (
            "axis-and-allies/battle",
            "attacker=infantry:{},artillery:25,tank:25&defender=infantry:50,artillery:25,tank:25",
            "50",
        ),
        1,
    ),
    "`axis-and-allies`, 200 a side": (
        (
            "axis-and-allies/battle",
            "attacker=infantry:{},artillery:50,tank:50&defender=infantry:100,artillery:50,tank:50",
            "100",
        ),
        None,
    ),
    "`risk`, 200 a side": (("risk/battle", "attackers={}&defenders=200", "200"), 1),
    "`twilight-imperium`, 30 ships a side": (
        (
            "twilight-imperium/space",
            f"attacker=fighter:{{}},{_FLEET},war-sun:1&defender=fighter:17,{_FLEET}&pds=4",
            "16",
        ),
        1,
    ),
    "`hammer-of-the-scots`, 6 blocks against 5": (
        (
            "hammer-of-the-scots/battle",
            "attacker=c2:{},b4,b3,a3:steps=3,b2:steps=3&defender=a3,b3:steps=3,c3,c2,b2:steps=3",
            "2",
        ),
        1,
    ),
}
#: Runs in either version's own code, and prints the milliseconds of each round for one question.
_TIMER = """
import json, sys, time
from pathlib import Path
from calculators.kit.forms.query import parse_query
from site_builder.load.project import Project
from site_builder.problems import Problems
(game, calculator), query, times = sys.argv[1].split("/"), parse_query(sys.argv[2]), []
runner = next(each.runner for each in Project(Path("examples")).load(Problems()).games if each.id == game)
for _round in range(int(sys.argv[3])):
    began = time.process_time()
    assert runner.ask(calculator, query).answer
    times.append((time.process_time() - began) * 1000)
print(json.dumps(times))
"""


def rows(bench: Bench) -> Iterator[Row]:
    release = _checked_out(bench.scratch / "release")
    pace = _time_in_cpython(release, FORTY_IN_THE_RELEASE, bench.rounds)
    times = {name: _time_in_cpython(PROJECT, each, bench.rounds) for name, (each, _most) in BATTLES.items()}
    yield from _rows("In CPython", times, pace)

    site = bench.scratch / "release-site"
    build = "-m", "site_builder", "build", "--project", "examples", "--out", site
    run(sys.executable, *build, cwd=release, env={"PYTHONPATH": str(release)})
    with stored(site) as (page, url):
        pace = _time_tap(page, url, FORTY_IN_THE_RELEASE, bench.rounds)
    with stored(bench.examples_site) as (page, url):
        times = {name: _time_tap(page, url, each, bench.rounds) for name, (each, _most) in BATTLES.items()}
    yield from _rows("Tap to answer", times, pace)


def _rows(where: str, times: Mapping[str, float], pace: float) -> Iterator[Row]:
    for name, took in times.items():
        beside = f"The release at 40 a side, {pace:.0f} ms"
        yield Row(f"{where}, {name}", f"{took:.0f} ms", beside, took / pace, BATTLES[name][1])


def _checked_out(folder: Path) -> Path:
    archive = folder.with_suffix(".tar")
    run("git", "archive", "--output", archive, RELEASE, cwd=PROJECT)
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    return folder


def _time_in_cpython(project: Path, battle: Battle, rounds: int) -> float:
    """Returns the median milliseconds of processor time for a whole answer."""
    calculator, query, attackers = battle
    command = sys.executable, "-c", _TIMER, calculator, query.format(attackers), str(rounds)
    # Python looks for modules in the folder that `-c` runs in before any other.
    output = subprocess.run(command, cwd=project, check=True, capture_output=True).stdout
    return float(median(json.loads(output)))


def _time_tap(page: Page, url: str, battle: Battle, rounds: int) -> float:
    """Returns the median milliseconds from the tap that adds the last attacker to the painted answer."""
    calculator, query, attackers = battle
    times = []
    for _round in range(rounds):
        page.goto(f"{url}{calculator.replace('/', '/calc/')}/?{query.format(int(attackers) - 1)}")
        page.evaluate("firstAnswer")
        page.wait_for_timeout(2500)
        page.locator("[data-step='1'], li:not(.none) [data-change-by='1']").first.tap()
        times.append(page.evaluate("tapped"))
    return float(median(times))
