"""Large handfuls of dice: in CPython beside icepool on the same question, and from a tap in the browser."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from math import isclose
from pathlib import Path
from statistics import median
from typing import Any

import icepool
from icepool import d6, d10, d20

from calculators.kit.forms.query import parse_query
from site_builder.load.project import Project
from site_builder.problems import Problems

from .answers import stored, time_taps
from .bench import Bench, Row
from .harness import PROJECT

#: The most milliseconds for an answer that counts as instant.
INSTANT_MS = 20
SIX_ROLLS = ", ".join(f"{id}: {{roll: 2d6}}" for id in "abcdef")
#: By what each measures: its steps, of which `x` is averaged, and the same die in icepool.
POOLS: dict[str, tuple[str, Callable[[], Any]]] = {
    "6d20, keep the highest": ("x: {pool: 6, roll: d20, keep: highest}", lambda: d20.highest(6)),
    "10d10, keep 3": ("x: {pool: 10, roll: d10, keep: 3 highest}", lambda: d10.highest(10, 3)),
    "A sum of six 2d6 steps": (f"{SIX_ROLLS}, x: a + b + c + d + e + f", lambda: 12 @ d6),
}
VOLLEY = "skill=3&strength=5&ap=1&damage=d3&plus=0&reroll=ones&sustained=1&lethal=yes&wounds=2&models=20"


def rows(bench: Bench) -> Iterator[Row]:
    game = bench.scratch / "pools/rules_data/pools"
    game.mkdir(parents=True)
    (game / "game.yaml").write_text("format: 1\ntitle: Pools\n", encoding="utf-8")
    for number, (steps, _peer) in enumerate(POOLS.values()):
        text = f"title: Pool\nsteps: {{{steps}}}\nmeans: {{x: x}}\n"
        (game / f"pool-{number}.yaml").write_text(text, encoding="utf-8")
    runner = _runners(bench.scratch / "pools")["pools"]
    for number, (measure, (_steps, peer)) in enumerate(POOLS.items()):
        ours, theirs = _timed(partial(runner.ask, f"pool-{number}", {}), "x", peer, bench.rounds)
        yield Row(measure, f"{ours:.1f} ms", f"icepool, {theirs:.1f} ms", ours, INSTANT_MS, " ms")

    runner = _runners(PROJECT / "examples")["warhammer-40k"]
    ask = partial(runner.ask, "attack", parse_query(f"attacks=100&{VOLLEY}"))
    ours, theirs = _timed(ask, "slain", _volley_by_icepool, bench.rounds)
    measure = "`warhammer-40k` at 100 attacks"
    yield Row(f"{measure}, in CPython", f"{ours:.0f} ms", f"icepool, {theirs:.0f} ms", ours / theirs, 1)
    with stored(bench.examples_site) as (page, url):
        url += f"warhammer-40k/calc/attack/?attacks=99&{VOLLEY}"
        tap = median(time_taps(page, url, "attacks", [1])[0] for _ in range(bench.rounds))
    yield Row(f"Tap to answer, {measure}", f"{tap:.0f} ms", "", tap, 500, " ms")


def _runners(folder: Path) -> dict[str, Any]:
    site = Project(folder).load(Problems())
    assert site
    return {game.id: game.runner for game in site.games}


def _timed(ask: Callable[[], Any], mean: str, peer: Callable[[], Any], rounds: int) -> tuple[float, float]:
    """Returns the median milliseconds of the whole answer, and of icepool's die. Their means must agree."""
    ours, theirs = [], []
    for _round in range(rounds):
        began = time.process_time()
        found = ask().answer.values["means"][mean]
        between = time.process_time()
        expected = float(peer().mean())
        ours.append((between - began) * 1000)
        theirs.append((time.process_time() - between) * 1000)
        if not isclose(found, expected, abs_tol=1e-9):
            raise AssertionError(f"icepool gives {expected}, not {found}")
    return median(ours), median(theirs)


def _volley_by_icepool() -> Any:
    """Returns the models slain by VOLLEY. Each attack is followed alone, which is icepool's quickest way."""
    wounds, unsaved = (d6 >= 3) + 0, (d6 < 4) + 0
    # A 6 wounds by itself, and its extra hit rolls to wound.
    attack = d6.reroll([1], depth=1).map(lambda die: wounds + 1 if die == 6 else wounds if die >= 3 else 0)

    def after_a_wound(done: int, damage: int) -> int:
        return min(done + damage, done // 2 * 2 + 2, 40)

    failed_saves = 100 @ (attack @ unsaved)
    done = [icepool.Die([0])]
    for _wound in range(failed_saves.max_outcome()):
        done.append(icepool.map(after_a_wound, done[-1], icepool.d(3)))
    return failed_saves.map(lambda number: done[number]) // 2
