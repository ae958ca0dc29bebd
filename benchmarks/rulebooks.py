"""How the time and memory of `import-rules` grow with a PDF's pages, and what its check costs."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .bench import Bench, Row
from .harness import PROJECT, TABLESIDE, Cost, run

# Each chapter fills one page: two columns with a running head, rules, a list, a table and a picture.
_BOOK = """
#set page(paper: "a4", columns: 2, margin: 18mm, numbering: "1", header: [_The Long Campaign_])
#set text(10pt, hyphenate: true)
#set par(justify: true)
#let words = ("a unit may advance retreat into the adjacent hex unless it is disorganized or beyond "
  + "headquarters range during any friendly reinforcement phase").split()
#let sentence(seed) = range(38).map(at => words.at(calc.rem(seed * 7 + at * at + at, words.len()))).join(" ")
#for chapter in range(1, PAGES + 1) [
  #pagebreak(weak: true)
  = #chapter.0 Chapter
  #for rule in range(1, 15) [
    *#chapter.#rule* Then #sentence(chapter + rule), as in #chapter.1.

  ]
  - First #sentence(chapter).
  - Second.
  #table(columns: 4, [*Die*], [*Foot*], [*Horse*], [*Guns*], ..for die in range(1, 7) {
    ([#die], [AE], [DR], [EX])
  })
  #circle(radius: 20pt + 3pt * calc.rem(chapter, 7), fill: olive)
]
"""
# In a process of its own, since a child's peak memory is never less than this one's.
_COMPILE = "import sys, typst; typst.compile(sys.argv[1], output=sys.argv[2], ignore_system_fonts=True)"


def rows(bench: Bench) -> Iterator[Row]:
    small, large = (_cost(bench, pages) for pages in (20, 200))
    beside = f"20 pages, {small.seconds:.1f} s"
    ratio = large.seconds / small.seconds
    yield Row("Importing a PDF of 200 pages", f"{large.seconds:.1f} s", beside, ratio, 11)
    peak, beside = large.peak_megabytes, f"20 pages, {small.peak_megabytes:.0f} MB"
    yield Row("Peak memory, importing 200 pages", f"{peak:.0f} MB", beside, peak, 500, " MB")
    yield _check_row(bench)


def _check_row(bench: Bench) -> Row:
    times, project = bench.scratch / "check-share.json", bench.scratch / "imported-sampled"
    arguments = ("import-rules", bench.scratch / "book-200.pdf", "--game", "long", "--project", project)
    run(sys.executable, "-m", "benchmarks.check_share", times, *arguments, cwd=PROJECT)
    seconds = json.loads(times.read_text())
    whole, rest = seconds["whole"], seconds["whole"] - seconds["checking"]
    measure = "Importing 200 pages with the check, processor time"
    return Row(measure, f"{whole:.1f} s", f"Less the check, {rest:.1f} s", whole / rest, 2)


def _cost(bench: Bench, pages: int) -> Cost:
    pdf = write_book(bench.scratch / f"book-{pages}.pdf", pages)
    projects = (bench.scratch / f"imported-{pages}-{round}" for round in range(bench.rounds))
    costs = [run(TABLESIDE, "import-rules", pdf, "--game", "long", "--project", each) for each in projects]
    return Cost(*map(median, zip(*costs, strict=True)))


def write_book(pdf: Path, pages: int) -> Path:
    source = pdf.with_suffix(".typ")
    source.write_text(_BOOK.replace("PAGES", str(pages)), encoding="utf-8")
    run(sys.executable, "-c", _COMPILE, source, pdf)
    return pdf
