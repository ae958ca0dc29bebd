"""Stores what the proof page shows of a source. It lies in a folder that git leaves out."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel, ValidationError

from ..importer.check.reading import Reading, Written
from ..load.files import IMPORTS
from ..output import digest
from .doubts import Import
from .lines import Line, line_in

FOLDER = f"{IMPORTS}/_proof"
_IGNORE = b"# The sources of imports, for the proof page. They are never published.\n*\n"
#: In characters, how much of a source without pages is shown at once.
_SHEET_LENGTH = 2500


class Sheet(BaseModel):
    """A page of a PDF, or about as much of another source."""

    first: int
    last: int
    #: The source's own words, where there is no picture of it.
    passages: list[str] = []
    #: The first and the last line of each stretch that came of it.
    stretches: list[tuple[Line, Line]] = []


class Proof(BaseModel):
    #: The id of the stored PDF, if the source is one.
    pdf: str = ""
    sheets: list[Sheet] = []


def proof_file(each: Import) -> str:
    return f"{FOLDER}/{each.game}/{each.name}.json"


def read_proof(each: Import) -> Proof:
    """Returns an empty one on a computer that has only what git holds."""
    try:
        return Proof.model_validate_json((each.root / proof_file(each)).read_bytes())
    except (OSError, ValidationError):
        return Proof()


def pdf_files(name: str, data: bytes) -> tuple[str, dict[str, bytes]]:
    """Returns a PDF's id, and the files that store it."""
    id, stem = digest(data), re.sub(r"[^\w-]+", "-", Path(name).stem).strip("-")[:60] or "source"
    return id, {**private_files(), f"{FOLDER}/_pdf/{id}-{stem}.pdf": data}


def private_files() -> dict[str, bytes]:
    return {f"{FOLDER}/.gitignore": _IGNORE}


def stored_pdfs(root: Path) -> dict[str, Path]:
    """Returns each by its id."""
    return {path.name.partition("-")[0]: path for path in sorted((root / FOLDER / "_pdf").glob("*-*.pdf"))}


def sheets_of(
    reading: Reading, origins: Mapping[int, Sequence[Written]], files: Mapping[str, str]
) -> list[Sheet]:
    """`files` has the text of each file that was written."""
    is_paged = reading.unit == "page"
    sheets: list[Sheet] = []
    length = 0
    for place, passages in groupby(reading.passages, lambda passage: passage.place):
        if is_paged or not sheets or (length > _SHEET_LENGTH and place > sheets[-1].last):
            sheets.append(Sheet(first=place, last=place))
            length = 0
        sheets[-1].last = max(sheets[-1].last, place)
        for _, row in groupby(
            [] if is_paged else passages, lambda each: each.cell[:2] if each.cell else object()
        ):
            sheets[-1].passages.append(" | ".join(passage.text for passage in row))
            length += len(sheets[-1].passages[-1])
    if is_paged:
        by_page = {sheet.first: sheet for sheet in sheets}
        pages = range(1, max([*by_page, *(doubt.place for doubt in reading.doubts)], default=0) + 1)
        sheets = [by_page.get(page) or Sheet(first=page, last=page) for page in pages]
    for sheet in sheets:
        blocks = [block for place in range(sheet.first, sheet.last + 1) for block in origins.get(place, ())]
        sheet.stretches = _stretches(blocks, files)
    return sheets


def _stretches(blocks: Sequence[Written], files: Mapping[str, str]) -> list[tuple[Line, Line]]:
    spans: list[tuple[str, int, int]] = []
    for file, line in sorted({(block.file, block.line) for block in blocks}):
        # A few lines between may be pictures.
        if spans and spans[-1][0] == file and line - spans[-1][2] < 12:
            spans[-1] = file, spans[-1][1], line
        else:
            spans.append((file, line, line))
    return [
        (line_in(file, files[file], first), line_in(file, files[file], last)) for file, first, last in spans
    ]
