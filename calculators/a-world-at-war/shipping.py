"""The ships that one mission needs."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

from _chart import MISSIONS, Chart, Ocean, chart_of, stop_options
from _legs import Barred, Leg, beyond_the_chart, destroyer_rate, find_leg, spell_transports, transports_for
from _routes import routes

from calculators.kit import (
    Answer,
    Cell,
    Choice,
    Game,
    Grid,
    Note,
    Number,
    Offer,
    Step,
    Stop,
    Switch,
    Trail,
    calculator,
    count,
    exhibit,
)

AMOUNT_LABELS = {"redeployment": "Factors or BRPs", "supply": "Supply lines"}
RECKONER_FACTORS = 25


def _offers(game: Game) -> Iterator[Offer]:
    """Each cell offers the first mission that it bears on."""
    chart, offered = chart_of(game), set()
    for mission, start, end in product(MISSIONS, chart.boxes, chart.stops):
        leg = find_leg(chart, mission, start, end)
        for cell in _cells_bearing_on(chart, mission, leg) if isinstance(leg, Leg) else ():
            if cell.url not in offered and cell.subject.id != end:
                offered.add(cell.url)
                yield Offer(cell, {"mission": mission, "from": start, "to": end})


def _cells_bearing_on(chart: Chart, mission: str, leg: Leg) -> list[Cell]:
    steps = _allowed(chart, mission, leg, 1, False).steps
    cells = [cite for step in steps for cite in step.cites if isinstance(cite, Cell)]
    hexes = chart.table.cell(leg.start.id, "adjacent-hexes")
    if any(id == leg.end.id for id, _ in hexes.items()):
        cells.append(hexes)
    if mission == "supply":
        cells.append(chart.table.cell(leg.start.id, "supply"))
    return cells


@calculator("Shipping", "The destroyers and transports for one mission.", offers=_offers)
def shipping(
    game: Game,
    mission: Annotated[
        str, Choice("Mission", {id: title for id, (title, _) in MISSIONS.items()})
    ] = "sea-transport",
    from_: Annotated[str, Choice("From", stop_options)] = "us-atlantic",
    to: Annotated[str, Choice("To", stop_options)] = "western-front",
    amount: Annotated[int, Number("Factors", 1, 999)] = 7,
    defended: Annotated[bool, Switch("An enemy ground unit is on the beach")] = False,
) -> Answer:
    chart = chart_of(game)
    leg = find_leg(chart, mission, from_, to)
    if isinstance(leg, Leg):
        answer = _allowed(chart, mission, leg, amount, defended)
    else:
        answer = _refused(chart, mission, leg, from_, to, amount)
        if leg.gates:
            _offer_gates(answer, chart, mission, _gate_legs(chart, mission, leg, from_, to), amount, defended)
    by_mission = {id: find_leg(chart, id, from_, to) for id in MISSIONS}
    if all(isinstance(found, Barred) for found in by_mission.values()) and from_ in chart.boxes:
        # The destination is what is wrong, so only missions that the box has none of are marked.
        by_mission = {id: found for id, found in by_mission.items() if not chart.ways[from_, id]}
    by_end = {id: find_leg(chart, mission, from_, id) for id in chart.stops}
    answer.forbidden = {
        name: {id: found.reason for id, found in legs.items() if isinstance(found, Barred)}
        for name, legs in (("mission", by_mission), ("to", by_end))
    }
    answer.hidden = set() if mission == "invasion" else {"defended"}
    answer.labels = {"amount": AMOUNT_LABELS[mission]} if mission in AMOUNT_LABELS else {}
    return answer


def _refused(chart: Chart, mission: str, barred: Barred, start: str, end: str, amount: int) -> Answer:
    answer = Answer.refusal(barred.reason, *barred.sources, notes=barred.notes)
    answer.headline = barred.headline
    answer.steps += [
        Step(f"{cell.title}: {cell.text}", cell) for cell in barred.sources if isinstance(cell, Cell)
    ]
    if mission in ("sea-transport", "redeployment") and (found := routes(chart, start, end, False)):
        url = f"{chart.game.url}calc/route/?from={start}&to={end}&amount={amount}"
        answer.notes.append(
            Note(f"{count(len(found[0].legs), 'redeployment')} would get there.", "Route", url)
        )
    return answer


def _gate_legs(chart: Chart, mission: str, barred: Barred, start: str, end: str) -> list[Leg]:
    """The part of the way that the chart does cost, by each stop where the mission may meet the map."""
    ends = [(start, gate) if start in chart.boxes else (gate, end) for gate in barred.gates]
    legs = [find_leg(chart, mission, *pair) for pair in ends]
    return [leg for leg in legs if isinstance(leg, Leg)]


def _offer_gates(
    answer: Answer, chart: Chart, mission: str, legs: list[Leg], amount: int, defended: bool
) -> None:
    """Adds what each of these legs costs, with a button that asks for it."""
    rows, picks = [], {}
    for leg in legs:
        part = _allowed(chart, mission, leg, amount, defended)
        rows.append([f"{leg.start.title} to {leg.end.title}", part.headline])
        picks[len(rows)] = {"from": leg.start.id, "to": leg.end.id}
        answer.steps.append(Step(": ".join(rows[-1]) + ".", leg.cell, *leg.ocean_sources))
        answer.notes += part.notes
    costs = dict.fromkeys(cost for _, cost in rows)
    answer.detail += f" That takes {'; or '.join(costs)}. Beyond that, see the map."
    answer.pictures.append(Grid("As far as the chart goes", ["Leg", "Ships"], rows, picks=picks))


def _allowed(chart: Chart, mission: str, leg: Leg, amount: int, defended: bool) -> Answer:
    if leg.ocean is None:
        return _by_sr(chart, leg)
    cell, ocean = leg.cell, leg.ocean
    rate = destroyer_rate(cell, mission, defended)
    destroyers, transports = rate * amount, transports_for(cell, mission, amount)
    ships = spell_transports(chart, {ocean.id: transports})
    steps = [
        Step(
            f"{MISSIONS[mission][0]} may go from {leg.start.title} to {leg.end.title}.",
            *filter(None, (cell, leg.far_cell)),
        ),
        Step(f"It crosses {ocean.sw_box.title}, and uses {ocean.title} transports.", *leg.ocean_sources),
    ]
    if rate:
        beach = ", against an enemy ground unit" if defended and mission == "invasion" else ""
        steps.append(
            Step(f"{count(amount, 'factor')} at {rate} each{beach}: {count(destroyers, 'destroyer')}.", cell)
        )
    notes, details, spare = [*leg.notes, chart.game.reading("oceans")], [f"Crosses {ocean.sw_box.title}"], 0
    if mission == "supply":
        steps.append(Step(f"{count(amount, 'supply line')}: {ships}.", cell))
        details.append(f"for {count(amount, 'supply line')}")
    else:
        load = cell.number("factors-per-transport")
        spare = transports * load - amount
        cargo = (
            count(amount, "factor or BRP", "factors or BRPs")
            if mission == "redeployment"
            else count(amount, "factor")
        )
        steps.append(Step(f"{cargo} at {load} to a transport: {ships}.", cell))
        details.append(f"room for {spare} more" if spare else "no room to spare")
        notes.append(chart.game.reading("rounding"))
    steps.append(_protection(chart, mission, ocean))
    if mission == "redeployment":
        notes += beyond_the_chart(chart, [leg.start.id, leg.end.id])
    via = f"{ships}, across {ocean.sw_box.title}"
    return Answer(
        f"{count(destroyers, 'destroyer')}, {ships}" if destroyers else ships,
        {"allowed": True, "destroyers": destroyers, "transports": {ocean.id: transports}}
        | {"spare": spare, "crosses": ocean.sw_box.id},
        steps,
        detail=" · ".join(details),
        notes=notes,
        pictures=[_trail(leg, via)],
    )


def _protection(chart: Chart, mission: str, ocean: Ocean) -> Step:
    return Step(
        f"Naval units in {ocean.sw_box.title} may protect it.", chart.mission_cell(ocean.sw_box.id, mission)
    )


def _by_sr(chart: Chart, leg: Leg) -> Answer:
    flown = find_leg(chart, "redeployment", leg.start.id, leg.end.id, air=True)
    air_cells = [flown.cell] if isinstance(flown, Leg) and flown.ocean is None else []
    who = "Ground and air units" if air_cells else "Ground units, and no others,"
    text = f"{who} go from {leg.start.title} to {leg.end.title} by SR."
    return Answer(
        "By SR, with no ships",
        {"allowed": True, "destroyers": 0, "transports": {}, "spare": 0, "crosses": None},
        [Step(text, leg.cell, *air_cells)],
        detail=text,
        pictures=[_trail(leg, "by SR")],
    )


def _trail(leg: Leg, via: str) -> Trail:
    return Trail(
        "The leg", [Stop(leg.start.title, url=leg.start.url), Stop(leg.end.title, via, url=leg.end.url)]
    )


@exhibit("Ships for a sea transport or an invasion")
def ships_needed(game: Game) -> Grid:
    chart = chart_of(game)
    cell = next(chart.mission_cell(box, "invasion") for box in chart.boxes if chart.ways[box, "invasion"])
    rates = [destroyer_rate(cell, "invasion", defended) for defended in (False, True)]
    return Grid(
        "Ships for a sea transport or an invasion",
        ["Factors", "Transports", "DDs", "DDs, defended beach"],
        (
            [factors, transports_for(cell, "invasion", factors), *(rate * factors for rate in rates)]
            for factors in range(1, RECKONER_FACTORS + 1)
        ),
    )
