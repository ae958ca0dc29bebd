"""Checks what an import is about to write, and gives the files that record the outcome."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..importer.check import check_import
from ..importer.check.reading import Doubt, Reading
from ..importer.check.written import written_in
from ..importer.job import Job
from ..importer.read.formats import format_of
from ..importer.rulebook.book import Book
from ..problems import Problem
from .doubts import DamagedDoubts, Doubts, Import, StoredDoubt, imports_of, open_doubts
from .lines import line_in
from .sheets import Proof, Sheet, pdf_files, private_files, proof_file, read_proof, sheets_of, stored_pdfs


@dataclass
class Proved:
    record: Import
    #: By their paths in the project.
    files: dict[str, bytes]
    remove: set[str]

    def warnings(self) -> list[tuple[Problem, bool]]:
        """Returns each open doubt, and whether it is about a table. Call it once the files are written."""
        if self.record.doubts_file not in self.files:
            return []
        return [
            (Problem(line.file, line.line, message, warning=True), doubt.in_table)
            for doubt, line, message in open_doubts(self.record)
        ]


def prove_book(
    book: Book, source: Path, record: Import, edited: tuple[Mapping[str, str], Sequence[Doubt]] | None
) -> Proved:
    """In an update, `edited` is the pages with the author's edits, and the doubts about those."""
    pages = {f"content/{record.game}/{name}": text for name, text in book.pages.items()}
    own = book.reading or Reading()
    reading = replace(own, doubts=[*map(Doubt, book.warnings), *book.doubts, *own.doubts])
    dropped = (text for texts in book.dropped.values() for text in texts)
    findings = check_import(reading, written_in(pages) if own.passages else [], dropped)
    doubts = [doubt if doubt.file else replace(doubt, file=next(iter(pages))) for doubt in findings.doubts]
    proof = Proof(sheets=sheets_of(reading, findings.origins, pages))
    stored = _stored(source, reading.unit, doubts, pages)
    if edited:
        merged = {f"content/{record.game}/{name}": text for name, text in edited[0].items()}
        stored.doubts += _stored(source, reading.unit, edited[1], merged).doubts
        _keep_settled(stored, record)
    return _recorded(record, stored, proof, source.read_bytes() if reading.unit == "page" else b"")


def prove_table(job: Job, data: bytes, path: str, text: str, record: Import) -> Proved:
    """`path` and `text` are those of the table's YAML."""
    source = Path(job.path)
    is_pdf = format_of(data, source) == "pdf"
    if not is_pdf and not job.doubts:
        return Proved(record, {}, {record.doubts_file, proof_file(record)})
    lines = text.rstrip("\n").split("\n")
    rows = next((number for number, line in enumerate(lines, start=1) if line.startswith("rows:")), 1)
    doubts = [replace(doubt, file=path, line=rows) for doubt in job.doubts]
    pages = sorted({cell.line for table in job.chosen for cell in table.cells() if cell.area})
    whole = (line_in(path, text, 1), line_in(path, text, len(lines)))
    proof = Proof(sheets=[Sheet(first=page, last=page, stretches=[whole]) for page in pages])
    stored = _stored(source, "page" if is_pdf else "line", doubts, {path: text})
    return _recorded(record, stored, proof, data if is_pdf else b"")


def _recorded(record: Import, stored: Doubts, proof: Proof, pdf: bytes) -> Proved:
    files, before = private_files(), read_proof(record).pdf
    if pdf:
        proof.pdf, files = pdf_files(stored.source, pdf)
        # Another import may have stored it under another name.
        files = private_files() if proof.pdf in stored_pdfs(record.root) else files
    files |= {record.doubts_file: stored.as_yaml(), proof_file(record): proof.model_dump_json().encode()}
    in_use = {proof.pdf, *(read_proof(each).pdf for each in imports_of(record.root) if each != record)}
    old = stored_pdfs(record.root).get(before) if before not in in_use else None
    return Proved(record, files, {old.relative_to(record.root).as_posix()} if old else set())


def _stored(source: Path, unit: str, doubts: Sequence[Doubt], texts: Mapping[str, str]) -> Doubts:
    stored = Doubts(source=source.resolve().name, unit=unit)
    for doubt in doubts:
        line = line_in(doubt.file, texts[doubt.file], doubt.line)
        kept = StoredDoubt(
            **line.model_dump(), message=doubt.message, place=doubt.place, in_table=doubt.in_table
        )
        for left, top, right, bottom in doubt.areas:
            kept.areas.append((round(left, 1), round(top, 1), round(right, 1), round(bottom, 1)))
        stored.doubts.append(kept)
    return stored


def _keep_settled(doubts: Doubts, record: Import) -> None:
    """The same doubt about the same line of a new edition is settled already, unless a table may differ."""
    with suppress(DamagedDoubts):
        settled = {(each.message, each.text) for each in record.read().doubts if each.settled}
        for doubt in doubts.doubts:
            doubt.settled = not doubt.in_table and (doubt.message, doubt.text) in settled
