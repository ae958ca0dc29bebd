"""Reads one sheet of a workbook.

Each format's libraries are imported only when a file needs them.
"""

from calculators.kit import count
from calculators.kit.words import fold, join, shorten, suggest

from ...job import Job, Stopped, WrongFlag
from ..formats import COMPOUND_FILE
from ..grid import Grid
from .packed import part_names
from .sheet import Worksheet


def read_workbook(data: bytes, job: Job) -> Grid:
    try:
        sheets = _sheets(data, job)
    except Stopped:
        raise
    # A damaged file makes the readers of zip, XML and workbooks raise errors of any kind.
    except Exception as error:
        fault = "this is no workbook, or it is damaged or locked with a password"
        raise job.stop(1, f"{fault}. Save it again as xlsx or CSV.") from error
    return _choose(sheets, job).grid(job)


def _sheets(data: bytes, job: Job) -> list[Worksheet]:
    if data.startswith(COMPOUND_FILE):
        from .xls import read_xls

        return read_xls(data, job)
    if "content.xml" in part_names(data, job):
        from .ods import read_ods

        return read_ods(data, job)
    from .xlsx import read_xlsx

    return read_xlsx(data, job)


def _choose(found: list[Worksheet], job: Job) -> Worksheet:
    """A hidden sheet is read only if --sheet has its name."""
    sheets, wanted = {sheet.name: sheet for sheet in found if sheet.visible}, job.flags.sheet
    if wanted is not None:
        by_name = {str(number): sheet for number, sheet in enumerate(sheets.values(), start=1)}
        by_name |= {fold(sheet.name): sheet for sheet in found}
        if fold(wanted) not in by_name:
            raise WrongFlag(f"{job.path} has no sheet {shorten(wanted)}. {suggest(wanted, sheets)}")
        return by_name[fold(wanted)]
    if hidden := [shorten(sheet.name) for sheet in found if not sheet.visible]:
        job.remarks.append(f"Left out {count(len(hidden), 'hidden sheet')}: {join(hidden)}.")
    if not sheets:
        raise job.stop(1, "this workbook shows no sheet of cells.")
    with_tables = [name for name, sheet in sheets.items() if sheet.may_hold_table()]
    if len(with_tables) > 1:
        listed = join(map(shorten, with_tables))
        raise WrongFlag(f"{job.path} has the sheets {listed}. Choose one with --sheet NAME.")
    name = (with_tables or list(sheets))[0]
    if len(found) > 1:
        job.remarks.append(f"Read the sheet {shorten(name)}. --sheet NAME chooses another.")
    return sheets[name]
