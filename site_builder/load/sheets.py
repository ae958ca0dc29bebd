"""Checks what a game's sheets are to show, and gives each table, procedure and map a sheet of its own."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import fold

from ..model import GameMap, Matrix, Procedure, Results, Sheet, SheetPart, Table
from ..problems import Located
from . import schema
from .ids import check_id, check_known
from .links.inline import Linker

#: A default sheet shows the odds of up to this many different results.
_MOST_ODDS_ROWS = 30


def link_sheets(
    typed: Mapping[Located, schema.Sheet],
    game_url: str,
    tables: Mapping[str, Table],
    procedures: Mapping[str, Procedure],
    maps: Mapping[str, GameMap],
    pages: Collection[str],
    exhibits: Collection[str],
    linker: Linker,
    options: Mapping[str, GameOption],
) -> tuple[Sheet, ...]:
    known: dict[str, SheetPart] = {
        part.kind: part
        for part in (SheetPart("glossary"), SheetPart("readings"))
        if linker.targets.find(part.kind)
    }
    known |= {id: SheetPart("table", id) for id in tables}
    known |= {
        f"{id}/odds": SheetPart("odds", id) for id, table in tables.items() if isinstance(table, Results)
    }
    known |= {id: SheetPart("procedure", id) for id in procedures}
    known |= {id: SheetPart("map", id) for id in maps}
    known |= {f"rules/{id}": SheetPart("page", id) for id in pages}
    known |= {f"exhibits/{id}": SheetPart("exhibit", id) for id in exhibits}
    sheets = {}
    for id, sheet in typed.items():
        check_id(id, "sheet", linker.problems)
        if not sheet.parts:
            linker.problems.error(id, f"the sheet '{id}' has no parts.")
        parts = tuple(filter(None, (_part(part, known, tables, linker) for part in sheet.parts)))
        orientation: Any = sheet.orientation or ""
        fixed = {option: choice.part(fold(choice)) for option, choice in sheet.options.items()}
        for option, choice in fixed.items():
            if check_known(option, options, "option", linker.problems):
                check_known(choice, options[option].choices, "choice", linker.problems)
        sheets[str(id)] = Sheet(
            id, sheet.title, f"{game_url}sheets/{id}", orientation, parts, (id.path, id.line), fixed
        )
    for each in procedures.values():
        parts = (SheetPart("procedure", each.id), *(SheetPart("table", id) for id in each.tables))
        origin = (getattr(each.title, "path", ""), 1)
        sheets.setdefault(
            each.id, Sheet(each.id, each.title, f"{game_url}sheets/{each.id}", "", parts, origin)
        )
    for table in tables.values():
        parts = (SheetPart("table", table.id),)
        if isinstance(table, Results) and len(table.odds) <= _MOST_ODDS_ROWS:
            parts += (SheetPart("odds", table.id),)
        origin = (getattr(table.title, "path", ""), 1)
        sheets.setdefault(
            table.id, Sheet(table.id, table.title, f"{game_url}sheets/{table.id}", "", parts, origin)
        )
    for game_map in maps.values():
        parts, origin = (SheetPart("map", game_map.id),), (getattr(game_map.title, "path", ""), 1)
        url = f"{game_url}sheets/{game_map.id}"
        sheets.setdefault(game_map.id, Sheet(game_map.id, game_map.title, url, "", parts, origin))
    return tuple(sheets.values())


def _part(
    typed: schema.SheetPart, known: Mapping[str, SheetPart], tables: Mapping[str, Table], linker: Linker
) -> SheetPart | None:
    problems = linker.problems
    if linker.targets.is_unreadable(typed.show.partition("/")[0]):
        return None
    if not check_known(typed.show, known, "part of a sheet", problems):
        return None
    part = replace(known[typed.show], new_page=typed.new_page, half=typed.half)
    table = tables.get(typed.show)
    if not isinstance(table, Matrix):
        if typed.rows or typed.columns:
            problems.error(typed.show, "only a matrix takes 'rows' and 'columns'.")
        return part
    row_ids = [row.id for row in table.rows]
    rows = tuple(id for id in typed.rows if check_known(id, row_ids, "row", problems))
    column_ids = [column.id for column in table.columns]
    return replace(
        part,
        rows=rows,
        columns=tuple(id for id in typed.columns if check_known(id, column_ids, "column", problems)),
    )
