"""The example games: in CPython beside icepool on the same question, and from a tap in the browser."""

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import isclose
from statistics import median, quantiles
from typing import Any

from calculators.kit import Game
from calculators.kit.engine.columns import resolve
from calculators.kit.engine.inputs import values_of
from calculators.kit.engine.odds import landings, tally
from calculators.kit.engine.question import question_for
from calculators.kit.forms.query import parse_query
from calculators.kit.procedures.following import Run
from calculators.kit.rules.modifiers import Effect
from site_builder.load.project import Project
from site_builder.problems import Problems

from . import icepool_answers as peer
from .answers import TAPS_A_ROUND, stored, time_taps, up_and_down
from .bench import TAP_MS, Bench, Row, latency_row
from .harness import PROJECT

#: Each game's calculator, the question, its answer by icepool, and a field to step up and down.
QUESTIONS = {
    "guns-of-august": ("combat", "attack=20&defense=6&specials=1", peer.guns_of_august, "attack"),
    "ocs": ("attack", "attack=7&defense=2&attack-ar=4&defense-ar=2", peer.ocs, "attack"),
    "asl": ("fire", "firepower=8&morale=7", peer.asl, "firepower"),
    "paths-of-glory": ("battle", "attack=9&defense=5", peer.paths_of_glory, "attack"),
    "battletech": ("missiles", "rack=srm-6&gunnery=4", peer.battletech, "heat"),
    "axis-and-allies": (
        "battle",
        "attacker=infantry:8,artillery:2&defender=infantry:9",
        peer.axis_and_allies,
        "",
    ),
}


def rows(bench: Bench) -> Iterator[Row]:
    yield from _beside_icepool(bench)
    with stored(bench.examples_site) as (page, url):
        for game, (calculator, query, _peer, field) in QUESTIONS.items():
            if field:
                steps = up_and_down(TAPS_A_ROUND * bench.rounds)
                taps = time_taps(page, f"{url}{game}/calc/{calculator}/?{query}", field, steps)
                yield latency_row(f"Tap to answer, `{game}`", median(taps), quantiles(taps, n=20)[-1], TAP_MS)


def _beside_icepool(bench: Bench) -> Iterator[Row]:
    site = Project(PROJECT / "examples").load(Problems())
    assert site
    runners = {game.id: game.runner for game in site.games}
    for game, (calculator, query, answer_by_peer, _field) in QUESTIONS.items():
        ask = partial(runners[game].ask, calculator, parse_query(query))
        ask_peer = partial(answer_by_peer, runners[game].game)
        answer, expected = ask().answer, ask_peer()
        assert answer
        found = {
            id: each
            for key in ("ways", "chances", "means")
            for id, each in answer.values.get(key, {}).items()
        }
        if found.keys() != expected.keys() or not all(isclose(found[id], expected[id]) for id in found):
            raise AssertionError(f"{game}: icepool gives {expected}, not {found}")
        odds = partial(_odds_alone, runners[game].game, calculator, ask().inputs)
        rounds = [[_milliseconds(each) for each in (odds, ask, ask_peer)] for _ in range(5 * bench.rounds)]
        ours, whole, theirs = map(median, zip(*rounds, strict=True))
        times = f"{ours:.2f} ms, or {whole:.2f} with its steps in words"
        # No player can tell which of two answers was quicker when both take under 5 ms.
        target = 1 if max(ours, theirs) >= 5 else None
        yield Row(f"The odds in CPython, `{game}`", times, f"icepool, {theirs:.2f} ms", ours / theirs, target)


def _odds_alone(game: Game, calculator: str, inputs: Mapping[str, Any]) -> object:
    """As much as icepool gives: no words and no pictures."""
    if procedure := game.procedures.get(calculator):
        return Run(procedure, values_of(procedure.inputs, inputs), ()).measured
    resolution = resolve(question_for(game.results(calculator), inputs, Effect()))
    return tally((landing.result, ways) for landing, ways in landings(resolution))


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000
