"""Measures every target of docs/performance.md, and prints its table."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from . import (
    answers,
    battles,
    builds,
    cold_start,
    dice,
    long_sheets,
    maps,
    options,
    procedures,
    references,
    rulebooks,
    search,
    waiting,
    weight,
)
from .bench import Bench, Row

GROUPS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    # Those that measure memory come first: a child's peak is never less than this process's at the time.
    "growth": builds.growth_rows,
    "long-sheets": long_sheets.rows,
    "rulebooks": rulebooks.rows,
    "options": options.rows,
    "start": cold_start.rows,
    "taps": answers.tap_rows,
    "procedures": procedures.rows,
    "dice": dice.rows,
    "battles": battles.rows,
    "waiting": waiting.rows,
    "maps": maps.rows,
    "opening": answers.opening_rows,
    "weight": weight.rows,
    "search": search.rows,
    "references": references.rows,
    "build": builds.results_table_rows,
    "starter": options.starter_rows,
    "matrices": builds.matrix_rows,
    "sheets": builds.sheet_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)}. The default is all")
    parser.add_argument("--rounds", type=int, default=5, help="How many times to take each time (5)")
    given = parser.parse_args()
    if not set(given.groups) <= GROUPS.keys():
        parser.error(f"the groups are {', '.join(GROUPS)}")
    if given.rounds < 1:
        parser.error("--rounds must be 1 or more")

    print("| Measure | Tableside | Beside | Figure | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), given.rounds)
        for name in [name for name in GROUPS if name in (given.groups or GROUPS)]:
            began = time.monotonic()
            for row in GROUPS[name](bench):
                print(row, flush=True)
            print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)


if __name__ == "__main__":
    main()
