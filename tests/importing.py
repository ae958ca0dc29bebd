"""What the importer's tests share: an import in this process, read back by the real loader."""

import io
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

from openpyxl import Workbook
from support import load, small_project

from site_builder.importer.job import Flags, Job, Stopped
from site_builder.importer.tables.convert import convert
from site_builder.model import Mark, Matrix


@dataclass
class Imported:
    job: Job
    yaml: str = ""
    table: object = None

    @property
    def errors(self):
        return [str(problem) for problem in sorted(self.job.problems) if not problem.warning]

    @property
    def warnings(self):
        return [str(problem) for problem in sorted(self.job.problems) if problem.warning]

    @property
    def cells(self):
        """As the site has them, with each footnote mark as ^mark."""
        table = self.table
        assert table, self.errors
        if not isinstance(table, Matrix):
            return [[words(cell) for cell in row.cells] for row in table.rows]
        return [[words(table.cells[row.id, at.id].entry.text) for at in table.columns] for row in table.rows]

    @property
    def footnotes(self):
        return {note.mark: words(note.text) for note in self.table.footnotes}


def words(text):
    return "".join(f"^{span.mark}" if isinstance(span, Mark) else span for span in text)


def titles(headings):
    return [f"{each.group} > {each.title}" if each.group else each.title for each in headings]


def imported(content, name="t.csv", **flags):
    job = Job(name, Flags(**flags))
    try:
        document, _ = convert(content if isinstance(content, bytes) else content.encode(), "Chart", job)
    except Stopped:
        return Imported(job)
    with tempfile.TemporaryDirectory() as folder:
        site, problems = load(small_project(Path(folder), {"rules_data/g/t.yaml": str(document).encode()}))
    assert site, (problems, str(document))
    return Imported(job, str(document), site.games[0].tables["t"])


def workbook(rows, change=None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book.active)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def ods_file(table, styles="", named=""):
    """From the XML of a sheet's columns and rows, of its own styles, and of the named ones."""
    kinds = ("office", "style", "table", "text", "drawing")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in kinds)
    spaces += ' xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0"'
    spaces += ' xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"'
    sheet = f"<table:table>{table}</table:table>"
    body = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("styles.xml", f"<office:styles {spaces}>{named}</office:styles>")
        archive.writestr("content.xml", f"<office:document {spaces}>{styles}{body}</office:document>")
    return data.getvalue()


def ods(rows, styles, *, marks, columns="", named=""):
    """`marks` has attributes by a row's index or a cell's. Each of `styles` is based on the style Named."""
    table = columns
    for y, row in enumerate(rows):
        table += f"<table:table-row {marks.get(y, '')}>"
        for x, text in enumerate(row):
            table += f"<table:table-cell {marks.get((y, x), '')}><text:p>{text}</text:p></table:table-cell>"
        table += "</table:table-row>"
    start = '<style:style style:parent-style-name="Named"'
    own = "".join(f'{start} style:name="{name}">{inner}</style:style>' for name, inner in styles.items())
    return ods_file(table, own, named)
