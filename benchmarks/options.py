"""What a game's options cost in a build and in a save, and a plain book in the starter, which has some."""

import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from .bench import Bench, Row
from .builds import beside_peers, build_row, clean_build
from .corpus import Writer, write_project
from .harness import TABLESIDE, Cost, cost_of, run

CHAPTERS, RULES_A_CHAPTER = 30, 100
#: Of the 60 options: how many change a rule, add one, change a figure, add a modifier and change a row.
CHANGED, ADDED, FIGURES, MODIFIERS, ROWS = 20, 16, 6, 12, 6


def rows(bench: Bench) -> Iterator[Row]:
    plain, optional = (write_book(bench.scratch / f"book-{flag}", options=flag) for flag in (False, True))
    clean_build(plain, "--no-sheets")
    builds = [[clean_build(each, "--no-sheets") for each in (plain, optional)] for _ in range(bench.rounds)]
    yield from _compared(
        "a build", *(Cost(*map(median, zip(*each, strict=True))) for each in zip(*builds, strict=True))
    )
    yield from _compared("a save", *(save(each, bench.rounds) for each in (plain, optional)))
    usual, many = (
        clean_build(write_modifiers(bench.scratch / f"modifiers-{flag}", 20, options=flag), "--no-sheets")
        for flag in (False, True)
    )
    beside = f"The same without options, {usual.seconds:.1f} s"
    yield Row(
        "A build with 20 optional modifiers on one table",
        f"{many.seconds:.1f} s",
        beside,
        many.seconds / usual.seconds,
    )


def starter_rows(bench: Bench) -> Iterator[Row]:
    took = beside_peers(write_starter(bench.scratch / "starter", 500), bench.rounds)
    yield build_row("Clean build, the starter with 500 pages of prose", took, target=0.2)


def _compared(what: str, plain: Cost, optional: Cost) -> Iterator[Row]:
    ours, beside = f"{optional.seconds:.1f} s", f"No options, {plain.seconds:.1f} s"
    yield Row(f"60 options on 3,000 rules: time of {what}", ours, beside, optional.seconds / plain.seconds, 2)
    ours, beside = f"{optional.peak_megabytes:.0f} MB", f"No options, {plain.peak_megabytes:.0f} MB"
    ratio = optional.peak_megabytes / plain.peak_megabytes
    yield Row(f"60 options on 3,000 rules: memory of {what}", ours, beside, ratio, 2)


def save(project: Path, saves: int) -> Cost:
    """Returns the median time from writing a chapter to being served its new words, and the server's peak."""
    source, times = project / "content/game-1/chapter-7.md", []
    text = source.read_text(encoding="utf-8")
    command = [str(TABLESIDE), "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout or () if (found := re.search(r"http://\S+", line)))
            for number in range(saves):
                time.sleep(1)
                began = time.perf_counter()
                source.write_text(f"{text}\n## Save {number}\n", encoding="utf-8")
                while f'id="save-{number}"' not in urlopen(url + "game-1/rules/chapter-7/").read().decode():
                    time.sleep(0.02)
                times.append(time.perf_counter() - began)
        finally:
            server.send_signal(signal.SIGINT)
            source.write_text(text, encoding="utf-8")
        return cost_of(median(times), os.wait4(server.pid, 0)[2])


def write_book(root: Path, *, options: bool, chapters: int = CHAPTERS) -> Path:
    """Returns a game of 3,000 rules and ten tables. Without `options`, it has only their defaults."""
    write_project(root, pages=1, results_tables=6)
    shutil.rmtree(root / "content/game-1")
    writer, data = Writer(2), root / "rules_data/game-1"
    total = CHAPTERS * RULES_A_CHAPTER
    ids = (f"option-{number}" for number in range(1, 61))
    passages = {at: next(ids) for at in writer.random.sample(range(total), CHANGED + ADDED)}
    rules = []
    for at in range(total):
        number = f"{at // RULES_A_CHAPTER + 1}.{at % RULES_A_CHAPTER + 1}"
        cited = f"{writer.random.randint(1, CHAPTERS)}.{writer.random.randint(1, RULES_A_CHAPTER)}"
        extras = [cited, f"{{=figure-{at % FIGURES}}}"] if at % 25 == 0 else [cited]
        usual, other = (f"{number} {writer.text(38, extras)}" for _ in range(2))
        if options and at in passages:
            otherwise = f"::: otherwise\n{usual}\n" if list(passages).index(at) < CHANGED else ""
            usual = f"::: with {passages[at]}=yes\n{other}\n{otherwise}:::"
        rules.append(usual)
    (root / "content/game-1").mkdir()
    for chapter in range(chapters):
        text = "\n\n".join(rules[chapter * total // chapters : (chapter + 1) * total // chapters])
        path = root / f"content/game-1/chapter-{chapter + 1}.md"
        path.write_text(f"# {writer.titles(1)[0]}\n\n{text}\n", encoding="utf-8")

    _append(data / "game.yaml", "figures:", *(f"  figure-{at}: 4" for at in range(FIGURES)))
    _append(data / "table-1.yaml", "modifiers:", "  help:", "    options:", "      guns: {shift: 1}")
    if options:
        _append(data / "game.yaml", *(f"  with {next(ids)}=yes: {{figure-{at}: 5}}" for at in range(FIGURES)))
        _append(
            data / "table-1.yaml",
            *(f"      with {next(ids)}=yes: {{aid-{at}: {{drm: 1}}}}" for at in range(MODIFIERS)),
        )
        for at in range(ROWS):
            row = ", ".join(["EX"] * 9)
            _append(
                data / f"table-{2 + at % 3}.yaml", f"with {next(ids)}=yes: {{rows: {{{at + 2}: [{row}]}}}}"
            )
        _append(data / "game.yaml", "options:", *(f"  option-{at}: Rule {at}" for at in range(1, 61)))
    return root


def write_modifiers(root: Path, count: int, *, options: bool) -> Path:
    """Returns the starter, with further modifiers on its combat table."""
    run(TABLESIDE, "init", root)
    data = root / "rules_data/alder-ford"
    modifiers = [f"aid-{at}: {{drm: 1}}" for at in range(count)]
    if options:
        modifiers = [f"with aid-{at}=yes: {{{each}}}" for at, each in enumerate(modifiers)]
        declared = "".join(f"  aid-{at}: Aid {at}\n" for at in range(count))
        about = (data / "game.yaml").read_text(encoding="utf-8")
        (data / "game.yaml").write_text(
            about.replace("\noptions:\n", f"\noptions:\n{declared}"), encoding="utf-8"
        )
    table = (data / "combat.yaml").read_text(encoding="utf-8")
    added = "".join(f"      {each}\n" for each in modifiers)
    (data / "combat.yaml").write_text(
        table.replace("      with night=yes:", f"{added}      with night=yes:"), encoding="utf-8"
    )
    return root


def write_starter(root: Path, pages: int) -> Path:
    """Returns the starter, with so many more pages of prose. None of them has a condition."""
    run(TABLESIDE, "init", root)
    writer = Writer(3)
    for number, title in enumerate(writer.titles(pages), start=1):
        blocks = [f"# {title}"]
        for heading in writer.titles(3):
            blocks += [f"## {heading}", *(writer.text(38, []) for _ in range(3))]
        (root / f"content/alder-ford/page-{number}.md").write_text(
            "\n\n".join(blocks) + "\n", encoding="utf-8"
        )
    return root


def _append(path: Path, *lines: str) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
