"""A results table on paper. Its odds stand in its own columns, under its rows."""

from collections.abc import Iterator
from itertools import groupby

from calculators.kit import Line
from calculators.kit.answers.table_rules import column_rules
from calculators.kit.engine.odds import numbers_of
from calculators.kit.language import _
from calculators.kit.words import decimal, percent

from ...model import Game, Results
from .document import (
    ZEBRA,
    Block,
    Flow,
    PrintedCell,
    PrintedParagraph,
    PrintedPart,
    PrintedTable,
    Rich,
    rich,
    words,
)
from .modifiers import modifier_flows
from .notes import SheetNotes

_LONGEST_SHORT_RESULT = 12


def results_part(game: Game, table: Results, *, rolls: bool, odds: bool, beside: set[str]) -> PrintedPart:
    """`beside` has the ids of the tables that the sheet shows whole."""
    notes = SheetNotes(game)
    notes.readings(table.readings)
    odds_title = _("%(table)s: odds", table=table.title)
    grids = (_turned_grids if table.rules.across else _grids)(game, table, notes, rolls, odds)
    if not rolls and table.id in beside:
        return PrintedPart(odds_title, (), grids)
    modifiers = list(modifier_flows(game, table, notes, beside)) if rolls else []
    legend = [
        PrintedParagraph(
            (
                ("bold", entry.result or _("(blank)")),
                ("", " = "),
                *rich(entry.text),
                *notes.readings([entry.reading]),
            )
        )
        for entry in table.legend
    ]
    blocks: list[Block] = [
        *grids,
        *([Flow(legend, "list")] if legend else []),
        *modifiers,
        *notes.flow(table.footnotes, (PrintedParagraph(words(rule)) for rule in column_rules(table.rules))),
    ]
    return PrintedPart(table.title if rolls else odds_title, rich(table.about) if rolls else (), blocks)


def _grids(game: Game, table: Results, notes: SheetNotes, rolls: bool, odds: bool) -> list[PrintedTable]:
    dice, label = table.rules.dice.label, table.rules.result_label
    boxes = list(_headings(table, notes, dice if rolls else label or _("Result")))
    y = head_rows = max(box.y + box.height for box in boxes)
    if rolls:
        if len(table.lines) > 1:
            boxes += _banner(y, _("Roll %(dice)s", dice=dice), label or _("Result"), table.width)
            y = head_rows = y + 1
        elif label:
            boxes.append(PrintedCell(0, y, "band", words(label), width=table.width + 1))
            y += 1
        boxes += _rolls(game, table, y, notes)
        y += len(table.rows)
    if odds:
        boxes += _odds(table, y)
    return [PrintedTable(boxes, table.width + 1, head_rows, chart=True)]


def _turned_grids(
    game: Game, table: Results, notes: SheetNotes, rolls: bool, odds: bool
) -> list[PrintedTable]:
    """Returns the chart with its rolls across the top, and its odds with the results across the top."""
    parts = []
    if rolls:
        parts.append((_("Roll %(dice)s", dice=table.rules.dice.label), list(_rolls(game, table, 0, notes))))
    if odds:
        band, *boxes = _odds(table, -1)
        parts.append((band.text[0][1], boxes))
    side, grids = len(table.lines), []
    for banner, boxes in parts:
        size = 1 + max(box.y for box in boxes)
        turned = [*_side_headings(table, notes), PrintedCell(side, 0, "group", words(banner), width=size)]
        for box in boxes:
            shade = ZEBRA * (box.x % 2 == 0) if box.role == "aside" else box.shade
            turned.append(
                PrintedCell(side + box.y, 1 + box.x, box.role if box.x else "head", box.text, shade)
            )
        grids.append(PrintedTable(turned, side + size, 2, chart=True))
    return grids


def _side_headings(table: Results, notes: SheetNotes) -> Iterator[PrintedCell]:
    for x, line in enumerate(table.lines):
        title = line.title if len(table.lines) > 1 else table.rules.value_label
        tags = notes.readings(table.readings_on(line)) + notes.errata(line.url, line.title)
        yield PrintedCell(x, 0, "group", words(title) + tags, height=2)
        for column in range(1, table.width + 1):
            if (heading := line.headings.get(column)) is None:
                yield PrintedCell(x, 1 + column, "void", ())
            else:
                errata = notes.errata(f"{line.url}-{column}", f"{line.title}, {heading}")
                yield PrintedCell(x, 1 + column, "roll", words(heading) + errata)


def odds_fit_under(table: Results) -> bool:
    """The odds' rows are headed by the results, and long ones would stretch the column of rolls."""
    return max(map(len, table.odds)) <= _LONGEST_SHORT_RESULT


def _banner(y: int, side: str, text: str, width: int) -> list[PrintedCell]:
    return [PrintedCell(0, y, "group", words(side)), PrintedCell(1, y, "head", words(text), width=width)]


def _headings(table: Results, notes: SheetNotes, corner: str) -> Iterator[PrintedCell]:
    several, y = len(table.lines) > 1, 0
    if several:
        picked_by = {
            "value": _("Value"),
            "ratio": _("Ratio"),
            "difference": _("Difference"),
            "name": _("Column"),
        }
        yield from _banner(0, "", table.rules.value_label or picked_by[table.rules.pick], table.width)
        y = 1
    elif table.rules.value_label:
        yield PrintedCell(1, 0, "group", words(table.rules.value_label), width=table.width)
        y = 1
    for at, line in enumerate(table.lines):
        height, shade = 1 + any(line.groups), ZEBRA * (at % 2)
        tags = notes.readings(table.readings_on(line)) + notes.errata(line.url, line.title)
        if several:
            yield PrintedCell(0, y, "side", words(line.title) + tags, height=height)
        else:
            yield PrintedCell(0, 0, "head", words(corner) + tags, height=y + height)
        for x in range(1, table.width + 1):
            if x not in line.headings:
                yield PrintedCell(x, y, "void", (), height=height)
        yield from _line(line, y, several, shade, notes)
        y += height


def _line(line: Line, y: int, several: bool, shade: int, notes: SheetNotes) -> Iterator[PrintedCell]:
    headings = zip(
        line.columns, zip(line.groups, line.labels, line.headings.values(), strict=True), strict=True
    )
    for group, run in groupby(headings, lambda pair: pair[1][0]):
        members = list(run)
        if group:
            yield PrintedCell(
                members[0][0], y, "line" if several else "group", words(group), shade, len(members)
            )
        for x, (_group, heading, name) in members:
            text = words(heading) + notes.errata(f"{line.url}-{x}", f"{line.title}, {name}")
            height = 1 + (any(line.groups) and not group)
            yield PrintedCell(x, y + bool(group), "line" if several else "head", text, shade, height=height)


def _rolls(game: Game, table: Results, top: int, notes: SheetNotes) -> Iterator[PrintedCell]:
    shades = _shades(table)
    for y, row in enumerate(table.rows, start=top):
        yield PrintedCell(0, y, "roll", words(row.roll))
        for x, cell in enumerate(row.cells, start=1):
            text: Rich = rich(cell) if len(cell) > 1 else (("", str(cell[0])),)
            if game.errata:
                text += notes.errata(f"{row.url}-col-{x}", _cell_name(table, row.roll, x))
            yield PrintedCell(
                x, y, "body", text, shades.get(text[0][1], 0) if shades else ZEBRA * ((y - top) % 2)
            )


def _cell_name(table: Results, roll: str, x: int) -> str:
    if table.rules.across:
        return _("roll %(roll)s, row %(row)s", roll=roll, row=table.rules.column_name(x))
    headings = table.lines[0].headings
    if len(table.lines) == 1 and x in headings:
        return _("roll %(roll)s, under %(heading)s", roll=roll, heading=headings[x])
    return _("roll %(roll)s, column %(number)s", roll=roll, number=x)


def _shades(table: Results) -> dict[str, int]:
    """Where every result is a number, a greater one is darker."""
    numbers = numbers_of({result: None for row in table.rules.body for result in row.results})
    order = sorted(set(numbers.values()))
    rank = {number: 100 * at // max(len(order) - 1, 1) for at, number in enumerate(order)}
    return {result: rank[number] for result, number in numbers.items()}


def _odds(table: Results, y: int) -> Iterator[PrintedCell]:
    yield PrintedCell(
        0, y, "band", words(_("Chance of each result, on an unmodified roll")), width=table.width + 1
    )
    for at, (result, ways_by_column) in enumerate(table.odds.items()):
        y += 1
        yield PrintedCell(0, y, "roll" if odds_fit_under(table) else "side", words(result or _("(blank)")))
        for x, ways in enumerate(ways_by_column, start=1):
            yield PrintedCell(
                x, y, "aside", words(percent(ways, table.rules.dice.out_of) if ways else ""), ZEBRA * (at % 2)
            )
    if table.means:
        yield PrintedCell(0, y + 1, "roll", words(_("Average")))
        for x, mean in enumerate(table.means, start=1):
            yield PrintedCell(x, y + 1, "aside", words(decimal(mean), "bold"), 2 * ZEBRA)
