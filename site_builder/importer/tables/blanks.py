"""Blank cells: empty on the chart, or merges that the file has lost."""

from itertools import groupby

from calculators.kit.words import count

from ..flag_words import Blanks
from ..job import Job
from ..read.documents.document import Cell
from ..read.grid import Grid, cells_of, names


def merge_blanks(body: Grid, choice: Blanks | None) -> None:
    for number, row in enumerate(body):
        for at, cell in enumerate(row):
            if not cell.text and choice == "left" and at and row[at - 1].text:
                row[at] = row[at - 1]
            elif not cell.text and choice == "above" and number and body[number - 1][at].text:
                row[at] = body[number - 1][at]


def name_blanks(body: Grid, keeps_merges: bool, job: Job) -> set[Cell]:
    """Returns those that are in doubt."""
    blanks = sorted((cell for cell in cells_of(body) if not cell.text), key=lambda cell: cell.line)
    if job.flags.blanks or not blanks:
        return set()
    if keeps_merges:
        job.remarks.append(f"The file keeps its merges, so blank cells stay empty: {names(blanks)}.")
        return set()
    for line, group in groupby(blanks, key=lambda cell: cell.line):
        cells = list(group)
        doubt = (
            "is blank, and may be a lost merge" if len(cells) == 1 else "are blank, and may be lost merges"
        )
        job.warn(line, f"{names(cells)} {doubt}.")
    job.remarks.append(
        f"Left {count(len(blanks), 'blank cell')} empty. Where one is a lost merge, type << or ^^ in it and "
        "import again. --blanks left, above or empty settles them all."
    )
    return set(blanks)
