"""Clean builds beside the peers, their growth, and the time from a save to its page."""

import compileall
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from site_builder.runtime import cache_dir

from . import peers
from .bench import Bench, Row
from .corpus import TABLES_A_GAME, write_project
from .harness import PROJECT, TABLESIDE, Cost, chromium, run


def clean_build(project: Path, *options: str, env: dict[str, str] | None = None) -> Cost:
    shutil.rmtree(project / "dist", ignore_errors=True)
    return run(TABLESIDE, "build", *options, cwd=project, env=env)


def results_table_rows(bench: Bench) -> Iterator[Row]:
    took = beside_peers(bench.dice_project, bench.rounds)
    yield build_row("Clean build, 200 results tables", took, target=0.7)
    saved, material = save_to_page(bench.dice_project, bench.rounds), took["material"]
    beside = f"Material's build, {material:.1f} s"
    yield Row("Save to reloaded page", f"{saved:.2f} s", beside, saved / material, 0.2)


def matrix_rows(bench: Bench) -> Iterator[Row]:
    yield build_row("Clean build, 160 of them matrices", beside_peers(bench.matrix_project, bench.rounds))


def sheet_rows(bench: Bench) -> Iterator[Row]:
    def build(*options: str) -> float:
        env = {"TABLESIDE_CACHE": str(bench.scratch / "cache")}
        return clean_build(bench.dice_project, *options, env=env).seconds

    # A new cache holds no sheet. It shares the user's runtime, which is not what is timed.
    (bench.scratch / "cache").mkdir()
    (cache_dir() / "runtime").mkdir(parents=True, exist_ok=True)
    (bench.scratch / "cache" / "runtime").symlink_to(cache_dir() / "runtime")
    build("--no-sheets")
    new = build()
    rounds = [(build(), build("--no-sheets")) for _ in range(bench.rounds)]
    cached, without = map(median, zip(*rounds, strict=True))
    measure = "Clean build with 200 tables' sheets: new, then cached"
    yield Row(measure, f"{new:.1f} s, {cached:.1f} s", f"No sheets, {without:.1f} s")


def growth_rows(bench: Bench) -> Iterator[Row]:
    projects = [
        write_project(bench.scratch / f"dice-{pages}", pages, results_tables=TABLES_A_GAME)
        for pages in (200, 2000)
    ]
    _warm_up(bench.scratch)
    rounds = [[clean_build(project, "--no-sheets") for project in projects] for _ in range(bench.rounds)]
    small, large = (Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True))
    beside = f"200 pages, {small.seconds:.1f} s"
    yield Row("Time at 2,000 pages", f"{large.seconds:.1f} s", beside, large.seconds / small.seconds, 11)
    peak, beside = large.peak_megabytes, f"200 pages, {small.peak_megabytes:.0f} MB"
    yield Row("Peak memory at 2,000 pages", f"{peak:.0f} MB", beside, peak, 500, " MB")


def _warm_up(scratch: Path) -> None:
    """Fills the cache, and compiles both packages as pip has compiled the peers."""
    for package in ("site_builder", "calculators"):
        compileall.compile_dir(PROJECT / package, quiet=2)
    clean_build(write_project(scratch / "warm-up", 50, results_tables=TABLES_A_GAME), "--no-sheets")


def beside_peers(project: Path, rounds: int) -> dict[str, float]:
    """Median seconds, and how many pages each made."""
    peers.install()
    _warm_up(project.parent)
    twin = peers.write_twin(project, project.with_name(f"{project.name}-twin"))
    seconds: dict[str, list[float]] = {name: [] for name in ("ours", *peers.COMMANDS)}
    figures: dict[str, float] = {}
    for number in range(rounds):
        seconds["ours"].append(clean_build(project, "--no-sheets").seconds)
        # The figure is a share of Material's time. The other peers run once, for scale.
        for name in peers.COMMANDS if number == 0 else ["material"]:
            shutil.rmtree(twin / "site", ignore_errors=True)
            seconds[name].append(run(*peers.COMMANDS[name], cwd=twin).seconds)
            figures[f"{name}_pages"] = len(list((twin / "site").rglob("*.html")))
    figures["ours_pages"] = len(list((project / "dist").rglob("*.html")))
    return figures | {name: median(times) for name, times in seconds.items()}


def build_row(measure: str, took: dict[str, float], target: float | None = None) -> Row:
    ours = f"{took['ours']:.1f} s, {took['ours_pages']:,.0f} pages"
    times = ", ".join(f"{name.capitalize()} {took[name]:.1f} s" for name in peers.COMMANDS)
    beside = f"{times}; {took['material_pages']:,.0f} pages"
    return Row(measure, ours, beside, took["ours"] / took["material"], target)


def save_to_page(project: Path, saves: int) -> float:
    """Median seconds from writing a Markdown file to seeing its new words in the browser."""
    source, times = project / "content/game-7/page-7.md", []
    text = source.read_text(encoding="utf-8")
    with (
        subprocess.Popen(
            [TABLESIDE, "serve", "--port", "0"], cwd=project, stdout=subprocess.PIPE, text=True
        ) as server,
        chromium() as browser,
    ):
        try:
            url = next(found[0] for line in server.stdout or () if (found := re.search(r"http://\S+", line)))
            page = browser.new_page()
            page.goto(url + "game-7/rules/page-7/")
            for save in range(saves):
                page.wait_for_timeout(3000)
                began = time.perf_counter()
                source.write_text(f"{text}\n## Save {save}\n", encoding="utf-8")
                page.wait_for_selector(f"#save-{save}")
                times.append(time.perf_counter() - began)
        finally:
            server.send_signal(signal.SIGINT)
            source.write_text(text, encoding="utf-8")
    return median(times)
