"""A turn's shipping, summed by ocean."""

from functools import partial
from typing import Annotated

from _chart import Chart, chart_of
from _legs import spell_transports
from _oil import allowance

from calculators.kit import (
    Answer,
    Game,
    Note,
    Number,
    Saved,
    SavedAnswer,
    Step,
    Total,
    Totals,
    calculator,
    count,
    join,
)

SUMS = (
    "Every entry is counted in full, each leg of a route too. The chart does not say what fits in one turn."
)


@calculator("Turn sheet", "Add up a turn's shipping, and see the transports left in each ocean.")
def turn(
    game: Game,
    atlantic: Annotated[int, Number("Atlantic on hand")] = 0,
    pacific: Annotated[int, Number("Pacific on hand")] = 0,
    indian: Annotated[int, Number("Indian on hand", help="The transports that you have in each ocean.")] = 0,
    items: Annotated[
        tuple[SavedAnswer, ...],
        Saved(
            "This turn",
            ["shipping", "route", "oil", "construction"],
            help="Each of these calculators has a button that adds its answer here.",
        ),
    ] = (),
) -> Answer:
    chart = chart_of(game)
    on_hand = {"atlantic": atlantic, "pacific": pacific, "indian": indian}
    oceans = [
        Total(id, chart.oceans[id].title, limit, partial(_transports, id)) for id, limit in on_hand.items()
    ]
    totals, escorts = Totals(items, oceans), Totals(items, [Total("destroyers", "Destroyers")])
    # Ships come only whole.
    used, short = ({id: int(number) for id, number in each.items()} for each in (totals.used, totals.short))
    destroyers = int(escorts.used["destroyers"])
    notes = [note for item in items for note in item.answer.notes if note.kind == "Reading"]
    too_much_oil, oil_steps = _check_oil(chart, items, on_hand, notes)
    lacking = {id: number for id, number in short.items() if number}
    faults = [f"Short of {spell_transports(chart, lacking)}"] if lacking else []
    if too_much_oil:
        faults.append(f"Too much oil for {join(chart.oceans[id].sw_box.title for id in too_much_oil)}")
    headline, *details = faults or ["Enough transports" if items else "Nothing listed yet"]
    in_use = spell_transports(chart, {id: number for id, number in used.items() if number})
    steps = totals.steps(amounts=False) + oil_steps
    details += [*totals.uncounted(), f"Uses {count(destroyers, 'destroyer')}; {in_use}"]
    grid = totals.grid("Transports by ocean", "Ocean")
    grid.tones = {**grid.tones, **{(y, 2): "bad" for y, id in enumerate(on_hand, 1) if id in too_much_oil}}
    return Answer(
        headline,
        totals.values | {"destroyers": destroyers, "too_much_oil": too_much_oil},
        steps
        or [
            Step("Each ocean has transports of its own.", *(each.footnote for each in chart.oceans.values()))
        ],
        detail=" · ".join(details),
        notes=[*notes, SUMS],
        pictures=[grid],
    )


def _transports(ocean: str, item: SavedAnswer) -> int:
    values = item.answer.values
    by_ocean = (
        {values["ocean"]: values["wanted"]} if item.calculator == "oil" else values.get("transports", {})
    )
    return int(by_ocean.get(ocean, 0))


def _check_oil(
    chart: Chart, items: tuple[SavedAnswer, ...], on_hand: dict[str, int], notes: list[Note]
) -> tuple[dict[str, int], list[Step]]:
    """By how much each ocean's oil is over what its transports may carry, and the working."""
    over, steps = {}, []
    for id, transports in on_hand.items():
        if wanted := sum(_transports(id, item) for item in items if item.calculator == "oil"):
            ocean = chart.oceans[id]
            cell = chart.table.cell(ocean.sw_box.id, "oil")
            _, _, allowed, printed = allowance(cell, transports)
            if not printed:
                notes.append(chart.game.reading("more-oil"))
            fleet = spell_transports(chart, {id: transports})
            steps.append(Step(f"Of {fleet}, {allowed} may carry oil. You list {wanted}.", cell))
            if wanted > allowed:
                over[id] = wanted - allowed
    return over, steps
