"""A large map: from a tap to its painted route in the browser, and the search beside rustworkx's."""

import random
import time
from collections.abc import Iterator
from math import dist
from pathlib import Path
from statistics import median, quantiles

import rustworkx

from calculators.kit import Network, Passage, RouteSearch
from site_builder.load.project import Project
from site_builder.problems import Problems

from .answers import TAPS_A_ROUND, stored, time_taps
from .bench import TAP_MS, Bench, Row, latency_row
from .harness import TABLESIDE, run

PLACES, LINKS, COLUMNS = 500, 1500, 25
#: `mud` changes the cost of every leg and `speed` every move, and both only go up, so no tap
#: can use what an earlier one found.
MARCH = """\
title: March
inputs:
  from: {place: roads, default: town-0}
  to: {places: roads, default: [town-499, town-474]}
  enemy: {places: roads, default: [town-130, town-262, town-263, town-340, town-421]}
  mud: {number: 0-99, default: 1}
  speed: {number: 4-99, default: 6}
steps:
  way:
    route: roads
    from: from
    to: to
    allowance: speed
    cost: [link.cost, {value: mud / 40, when: link != rail, text: Mud}]
    tie-break: {value: 1, when: link == track}
    closed: place in enemy
    ends-move: link == ford
results: {moves: way.moves, reach: way.reach.count}
"""


def rows(bench: Bench) -> Iterator[Row]:
    project = _write_project(bench.scratch / "map", positions=True)
    run(TABLESIDE, "build", "--project", project, "--out", project / "dist")
    with stored(project / "dist") as (page, url):
        count = TAPS_A_ROUND * bench.rounds
        taps = []
        for name in ("mud", "speed"):
            taps += time_taps(page, f"{url}g/calc/march/", name, [1] * count)
    measure = f"Tap to painted route, over {PLACES} places and {LINKS:,} links"
    yield latency_row(measure, median(taps), quantiles(taps, n=20)[-1], TAP_MS)

    network = _loaded(project)[0]
    ours, theirs = map(median, zip(*(_time_searches(network) for _ in range(bench.rounds)), strict=True))
    yield Row(
        "That map's cheapest route, in CPython",
        f"{ours:.1f} ms",
        f"rustworkx, {theirs:.1f} ms",
        ours / theirs,
    )
    placed, laid_out = (
        _loaded(project)[1],
        _loaded(_write_project(bench.scratch / "bare", positions=False))[1],
    )
    yield Row(
        "Loading it with no positions", f"{laid_out:.1f} s", f"With them, {placed:.1f} s", laid_out / placed
    )


def _write_project(folder: Path, positions: bool) -> Path:
    """Writes a jittered grid of towns, with the shortest of the links between near ones."""
    rng = random.Random(1)
    points = [
        (at % COLUMNS * 60 + rng.randint(0, 30), at // COLUMNS * 60 + rng.randint(0, 30))
        for at in range(PLACES)
    ]
    pairs = [
        (one, other) for one in range(PLACES) for other in range(one + 1, min(one + 2 * COLUMNS, PLACES))
    ]
    lines = ["title: Roads", "link-kinds:"]
    costs = {"road": "1", "rail": "1/2", "track": "2", "ford": "1"}
    lines += [f"  {kind}: {{figures: {{cost: {cost}}}}}" for kind, cost in costs.items()]
    lines.append("places:")
    lines += [
        f"  town-{at}: {{at: {list(point)}}}" if positions else f"  town-{at}:"
        for at, point in enumerate(points)
    ]
    lines.append("links:")
    for one, other in sorted(pairs, key=lambda pair: dist(points[pair[0]], points[pair[1]]))[:LINKS]:
        lines.append(f"  - [town-{one}, town-{other}, {rng.choices(list(costs), [5, 1, 3, 1])[0]}]")
    game = folder / "rules_data/g"
    game.mkdir(parents=True)
    files = {"game": "format: 1\ntitle: Campaign\n", "roads": "\n".join(lines), "march": MARCH}
    for stem, text in files.items():
        (game / f"{stem}.yaml").write_text(text, encoding="utf-8")
    return folder


def _loaded(project: Path) -> tuple[Network, float]:
    """Returns the project's map, and the seconds that loading it took."""
    began = time.process_time()
    site = Project(project).load(Problems())
    assert site
    return site.games[0].maps["roads"].rules, time.process_time() - began


def _time_searches(network: Network) -> tuple[float, float]:
    """Returns the milliseconds that each takes from the links to the cheapest route."""
    costs = {link: 2 if link.kind and link.kind.id == "track" else 1 for link in network.links}
    numbers = {id: number for number, id in enumerate(network.places)}
    began = time.process_time()
    route = RouteSearch(network.legs_from, lambda leg: Passage(costs[leg.link])).best("town-0", "town-499")
    middle = time.process_time()
    graph: rustworkx.PyGraph[str, int] = rustworkx.PyGraph()
    graph.add_nodes_from(list(numbers))
    graph.add_edges_from([(numbers[link.start], numbers[link.end], cost) for link, cost in costs.items()])
    lengths = rustworkx.dijkstra_shortest_path_lengths(graph, 0, float, goal=PLACES - 1)
    ended = time.process_time()
    assert route and route.cost == lengths[PLACES - 1]
    return 1000 * (middle - began), 1000 * (ended - middle)
