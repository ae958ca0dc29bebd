"""The command line. Each command imports what it needs, so that the others start quickly."""

import gc
import io
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .commands import WRONG_CALL, Refusal
from .importer.flag_words import Blanks, Pick, Rolls

app = typer.Typer(
    help="Turns a wargame's charts into a phone reference, print sheets and calculators.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

ProjectFolder = Annotated[Path, Option(metavar="DIR", help="The project's folder.", file_okay=False)]
HERE = Path()


@app.command()
def build(
    project: ProjectFolder = HERE,
    out: Annotated[Path | None, Option(metavar="DIR", help="Instead of the project's dist/.")] = None,
    portable: Annotated[bool, Option("--portable", help="Links that work from a folder on disk.")] = False,
    sheets: Annotated[bool, Option(help="Make the PDF sheets.")] = True,
) -> None:
    """Build the site."""
    # Nearly all that a build imports and makes lives until it ends, so looking for garbage only wastes time.
    gc.disable()
    from .commands.build import build_project

    build_project(project, out or project / "dist", portable, sheets)


@app.command()
def check(project: ProjectFolder = HERE) -> None:
    """Report every problem, and write nothing."""
    from .commands.check import check_project

    check_project(project)


@app.command()
def serve(
    project: ProjectFolder = HERE,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    lan: Annotated[bool, Option("--lan", help="Let phones on this network in, by a QR code.")] = False,
) -> None:
    """Build, serve, and rebuild on each save."""
    from .commands.serve import serve_project

    serve_project(project, port, lan)


@app.command()
def calc(
    game: str,
    calculator: str,
    inputs: Annotated[list[str] | None, Argument(metavar="[NAME=VALUE]...")] = None,
    json: Annotated[bool, Option("--json", help="Print values, steps and notes as JSON.")] = False,
    project: ProjectFolder = HERE,
) -> None:
    """Answer in the terminal."""
    from .commands.calc import calculate

    calculate(project, game, calculator, inputs or [], json)


@app.command()
def init(folder: Annotated[Path, Argument(metavar="DIR")], project: ProjectFolder = HERE) -> None:
    """Start a project with a small invented game. A relative DIR lies in the --project folder."""
    from .commands.init import start_project

    start_project(project / folder)


@app.command("import")
def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="A spreadsheet, or a document with a table.")],
    game: Annotated[str, Option(metavar="G", help="The game's id. A new game is started.")],
    id: Annotated[str, Option(metavar="T", help="The table's id.")],
    dice: Annotated[str | None, Option(metavar="D", help="For a results table: 2d6, d10 from 0.")] = None,
    pick: Annotated[Pick | None, Option(help="How a results table's column is picked.")] = None,
    is_map: Annotated[bool, Option("--map", help="The table lists the links of a map.")] = False,
    places: Annotated[str | None, Option(metavar="FILE", help="For a map: its list of places.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="Instead of the file's title.")] = None,
    force: Annotated[bool, Option("--force", help="Replace the table if it exists.")] = False,
    sheet: Annotated[str | None, Option(metavar="NAME", help="Which sheet of a workbook.")] = None,
    table: Annotated[int | None, Option(min=1, metavar="N", help="Which table of several.")] = None,
    page: Annotated[int | None, Option(min=1, metavar="N", help="Which page of a PDF.")] = None,
    area: Annotated[str | None, Option(metavar="L,T,R,B", help="A chart's box on that page.")] = None,
    headings: Annotated[str | None, Option(metavar="A,B,C", help="Headings that you type.")] = None,
    mark: Annotated[
        list[str] | None, Option(metavar="CELL=MARK:TEXT", help="For cells with a picture or shading.")
    ] = None,
    rolls: Annotated[Rolls | None, Option(help="Which way the rolls run.")] = None,
    header_rows: Annotated[int | None, Option(min=1, metavar="N", help="Rows of headings.")] = None,
    header_columns: Annotated[int | None, Option(min=1, metavar="N", help="Columns of headings.")] = None,
    blanks: Annotated[Blanks | None, Option(help="Keep blank cells empty, or merge them.")] = None,
    footnotes: Annotated[bool, Option(help="Read marks such as * and [1] as footnotes.")] = True,
    realign: Annotated[bool, Option(help="Move back rows that slipped one column left.")] = True,
    keep_dates: Annotated[bool, Option("--keep-dates", help="Dates and times are meant.")] = False,
    separator: Annotated[str | None, Option(metavar="CHAR", help="Such as ';' or tab.")] = None,
    encoding: Annotated[str | None, Option(metavar="NAME", help="Such as cp1251.")] = None,
    project: ProjectFolder = HERE,
) -> None:
    """Turn a table in a spreadsheet or a document into YAML."""
    from .commands.import_ import import_table
    from .importer.chart_flags import with_chart_flags
    from .importer.job import Flags, WrongFlag

    flags = Flags(
        dice=dice,
        pick=pick,
        title=title,
        sheet=sheet,
        table=table,
        rolls=rolls,
        header_rows=header_rows,
        header_columns=header_columns,
        blanks=blanks,
        footnotes=footnotes,
        realign=realign,
        keep_dates=keep_dates,
        is_map=is_map,
        places=places,
        separator=separator,
        encoding=encoding,
    )
    try:
        flags = with_chart_flags(flags, page, area, headings, mark or [])
    except WrongFlag as error:
        raise Refusal(str(error)) from error
    import_table(file, project, game, id, force, flags)


@app.command("import-rules")
def import_rules(
    source: Annotated[
        Path,
        Argument(metavar="SOURCE", help="A PDF, DOCX, HTML, text or Markdown file, or a folder of Markdown."),
    ],
    game: Annotated[str, Option(metavar="G", help="The game's id. A new game is started.")],
    update: Annotated[bool, Option("--update", help="Bring in a new edition, and keep your edits.")] = False,
    old: Annotated[
        Path | None, Option(metavar="FILE", help="For --update: the old edition, if it left no record.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace the pages, and keep a copy of them.")] = False,
    encoding: Annotated[str | None, Option(metavar="NAME", help="Such as cp1250.")] = None,
    project: ProjectFolder = HERE,
) -> None:
    """Turn a rulebook into Markdown pages, one a chapter."""
    from .commands import import_rules

    import_rules.import_rules(source, project, game, force, update, old, encoding)


@app.command()
def translate(project: ProjectFolder = HERE) -> None:
    """Write a .po file in which to translate or correct the site's own words."""
    from .commands.translate import write_translation_file

    write_translation_file(project)


@app.command()
def schema(project: ProjectFolder = HERE) -> None:
    """Write this release's JSON Schemas into the project's schemas/, for editors."""
    from .commands.init import write_schemas

    write_schemas(project)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(refusal.status)
    except OSError as error:
        print(f"{error.filename or 'tableside'}: {error.strerror or error}.", file=sys.stderr)
        sys.exit(WRONG_CALL)
