"""What a group of benchmarks is given, and the rows that it gives back."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from .corpus import TABLES_A_GAME, write_project
from .harness import PROJECT, TABLESIDE, run

#: The most milliseconds from a tap, or a key, to its painted answer, at the 95th percentile.
TAP_MS, KEY_MS = 100, 50


@dataclass
class Bench:
    """One run's groups share a folder, so each project is written only once."""

    scratch: Path
    rounds: int

    @cached_property
    def site(self) -> Path:
        """This repository's site."""
        run(TABLESIDE, "build", "--project", PROJECT, "--out", self.scratch / "site")
        return self.scratch / "site"

    @cached_property
    def examples_site(self) -> Path:
        run(TABLESIDE, "build", "--project", PROJECT / "examples", "--out", self.scratch / "examples")
        return self.scratch / "examples"

    @cached_property
    def dice_project(self) -> Path:
        """1,000 pages and 200 results tables."""
        return write_project(self.scratch / "dice", results_tables=TABLES_A_GAME)

    @cached_property
    def matrix_project(self) -> Path:
        """The same, but 160 of the tables are matrices."""
        return write_project(self.scratch / "matrices")


class Row(NamedTuple):
    measure: str
    ours: str
    beside: str = ""
    #: What is held against the target, which is an upper bound.
    figure: float | None = None
    target: float | None = None
    unit: str = ""

    def __str__(self) -> str:
        figure = "" if self.figure is None else f"{self.figure:.3g}{self.unit}"
        verdict = "met" if (self.figure or 0) <= (self.target or 0) else "missed"
        target = f"{self.target:g}{self.unit}, {verdict}" if self.target else ""
        return f"| {self.measure} | {self.ours} | {self.beside} | {figure} | {target} |"


def latency_row(measure: str, median_ms: float, p95_ms: float, target_ms: int) -> Row:
    return Row(f"{measure}, 95th percentile", f"Median {median_ms:.0f} ms", "", p95_ms, target_ms, " ms")
