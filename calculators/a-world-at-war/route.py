"""A journey of several redeployments."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from _chart import Chart, chart_of, ocean_options, stop_options
from _legs import Barred, Leg, beyond_the_chart, find_leg, spell_transports, transports_for
from _map import draw_map
from _routes import Way, halts_of, legs_from, routes, stops_of

from calculators.kit import (
    Answer,
    Choice,
    Choices,
    Game,
    Grid,
    Map,
    Named,
    Number,
    Offer,
    Step,
    Stop,
    Switch,
    Trail,
    calculator,
    count,
    exhibit,
    join,
)


def _offers(game: Game) -> Iterator[Offer]:
    chart = chart_of(game)
    network = legs_from(chart, False)
    for box in (box for box in chart.boxes if any(leg.ocean for leg in network[box])):
        inputs = {"from": box, "to": [leg for leg in network[box] if leg.ocean][-1].end.id}
        for topic in ("waypoints", "sea-escort", "ground-redeployment"):
            yield Offer(chart.table.cell(box, topic), inputs)
        yield Offer(chart.redeployment_cell(box, air=True), inputs | {"air": "yes"})
    yield from (Offer(place, {"to": id}) for id, place in game.places.items() if network.get(id))
    for ocean in chart.oceans.values():
        for leg in [leg for legs in network.values() for leg in legs if leg.ocean == ocean][:1]:
            for topic in ("waypoints", "sea-escort"):
                yield Offer(
                    chart.table.cell(ocean.sw_box.id, topic), {"from": leg.start.id, "to": leg.end.id}
                )


def _halts(game: Game) -> list[Named]:
    chart = chart_of(game)
    return [box for id, box in chart.boxes.items() if legs_from(chart, False)[id]]


@calculator("Route", "From any box or port to any other, and its cost in each ocean.", offers=_offers)
def route(
    game: Game,
    from_: Annotated[str, Choice("From", stop_options)] = "us-atlantic",
    to: Annotated[str, Choice("To", stop_options)] = "suez",
    amount: Annotated[int, Number("Factors", 1, 999)] = 7,
    closed: Annotated[tuple[str, ...], Choices("Oceans to avoid", ocean_options)] = (),
    air: Annotated[bool, Switch("Air units")] = False,
    via: Annotated[
        tuple[str, ...],
        Choices("By way of", _halts, section="Choose the way").reset_by("from", "to", "closed", "air"),
    ] = (),
) -> Answer:
    chart = chart_of(game)
    every = routes(chart, from_, to, air)
    usable = [found for found in every if not _closed_legs(found, closed)]
    chosen = _best_through(usable, via)
    if chosen:
        answer = _along(chart, chosen, usable, amount)
    elif usable:
        halts = join(chart.stops[id].title for id in via)
        answer = Answer.refusal(
            f"None goes by way of {halts}, as you chose.", chart.table.topics["waypoints"]
        )
        answer.headline = "No route"
    else:
        answer = _blocked(chart, every, from_, to, closed, air)
    if usable and usable != [chosen]:
        answer.pictures.insert(1, _ways_grid(chart, usable, chosen, amount))
    if from_ != to:
        answer.notes += beyond_the_chart(chart, stops_of(chosen) if chosen else [from_, to])
    answer.notes.append(game.reading("routes"))
    return answer


def _best_through(usable: list[Way], via: tuple[str, ...]) -> Way | None:
    """The best route that touches all these boxes. One that has just them, in this order, comes first."""
    exact = [found for found in usable if via and halts_of(found) == via]
    touching = [found for found in usable if set(via) <= set(stops_of(found))]
    return next(iter(exact + touching), None)


def _closed_legs(found: Way, closed: tuple[str, ...]) -> list[Leg]:
    return [leg for leg in found.legs if leg.ocean and leg.ocean.id in closed]


def _cost(legs: Iterable[Leg], amount: int) -> dict[str, int]:
    transports: dict[str, int] = {}
    for leg in legs:
        if leg.ocean:
            needed = transports_for(leg.cell, "redeployment", amount)
            transports[leg.ocean.id] = transports.get(leg.ocean.id, 0) + needed
    return transports


def _along(chart: Chart, chosen: Way, usable: list[Way], amount: int) -> Answer:
    stops, transports = stops_of(chosen), _cost(chosen.legs, amount)
    sw_boxes = {leg.ocean.sw_box.id: leg.ocean.sw_box for leg in chosen.legs if leg.ocean}
    steps = [_leg_step(chart, leg, amount) for leg in chosen.legs]
    halts = join(leg.end.title for leg in chosen.legs[:-1])
    notes = [note for leg in chosen.legs for note in leg.notes]
    detail = count(len(chosen.legs), "redeployment")
    if halts:
        text = f"The units must stop in {halts}, so it takes {len(chosen.legs)} redeployments."
        steps.append(Step(text, chart.table.topics["sea-escort"]))
        notes.append(chart.game.reading("several-legs"))
        detail += f", by way of {halts}"
    if chosen.rank > usable[0].rank:
        detail += " · your choice, not the best way"
    if sw_boxes:
        text = f"Naval units in {join(box.title for box in sw_boxes.values())} may protect it as it crosses."
        steps.append(Step(text, *(chart.mission_cell(id, "redeployment") for id in sw_boxes)))
        notes += [chart.game.reading("oceans"), chart.game.reading("rounding")]
    trail = [Stop(chosen.legs[0].start.title, url=chosen.legs[0].start.url)]
    for leg in chosen.legs:
        halt = "" if leg is chosen.legs[-1] else "must stop"
        trail.append(Stop(leg.end.title, _spell_leg(chart, leg, amount), halt, leg.end.url))
    picks = {id: {"via": id} for found in usable for id in halts_of(found) if id not in stops}
    title = "The route. Tap a dashed box to go by way of it" if picks else "The route"
    return Answer(
        spell_transports(chart, transports) if transports else "By SR, with no ships",
        {"allowed": True, "stops": stops, "transports": transports, "redeployments": len(chosen.legs)}
        | {"crosses": list(sw_boxes), "others": [stops_of(other) for other in usable if other is not chosen]},
        steps,
        detail=detail,
        notes=notes,
        pictures=[draw_map(chart, title, stops, sw_boxes, picks), Trail("The legs", trail)],
    )


def _ways_grid(chart: Chart, usable: list[Way], chosen: Way | None, amount: int) -> Grid:
    best = usable[0]
    rows = ((_name(found, best), len(found.legs), _short_cost(chart, found, amount)) for found in usable)
    picks = {
        y: {"via": "" if found is best else ",".join(halts_of(found))} for y, found in enumerate(usable, 1)
    }
    tones = {(y, x): "lit" for y, found in enumerate(usable, 1) if found is chosen for x in range(3)}
    return Grid("All the ways, best first", ["By way of", "Legs", "Transports"], rows, tones, picks=picks)


def _spell_leg(chart: Chart, leg: Leg, amount: int) -> str:
    if leg.ocean is None:
        flown = find_leg(chart, "redeployment", leg.start.id, leg.end.id, air=True)
        return "by SR, with no ships" + (", for ground units only" if isinstance(flown, Barred) else "")
    return f"{spell_transports(chart, _cost((leg,), amount))}, across {leg.ocean.sw_box.title}"


def _leg_step(chart: Chart, leg: Leg, amount: int) -> Step:
    text = f"{leg.start.title} to {leg.end.title}: {_spell_leg(chart, leg, amount)}."
    return Step(text, *filter(None, (leg.cell, leg.far_cell)), *leg.ocean_sources)


def _name(other: Way, best: Way) -> str:
    halts = ", ".join(leg.end.title for leg in other.legs[:-1]) or "No stop"
    return f"{halts} (as good)" if other is not best and other.rank == best.rank else halts


def _short_cost(chart: Chart, found: Way, amount: int) -> str:
    return (
        ", ".join(
            f"{number}\u00a0{chart.oceans[id].title}" for id, number in _cost(found.legs, amount).items()
        )
        or "none"
    )


def _blocked(
    chart: Chart, every: list[Way], start: str, end: str, closed: tuple[str, ...], air: bool
) -> Answer:
    if not every:
        return _no_legs(chart, start, end, air)
    crossed = [{leg.ocean.title for leg in _closed_legs(found, closed) if leg.ocean} for found in every]
    always = sorted(set.intersection(*crossed))
    oceans = join(always) if always else join(sorted(set.union(*crossed)), "or")
    blocking = _closed_legs(every[0], closed)
    leg = next((leg for leg in blocking if leg.ocean and leg.ocean.title in always), blocking[0])
    answer = Answer.refusal(
        f"Every route needs {oceans} transports, which you chose to avoid.", *leg.ocean_sources
    )
    answer.headline = "No route"
    answer.steps.append(
        Step(f"The best route is blocked from {leg.start.title} to {leg.end.title}.", leg.cell)
    )
    answer.notes.append(chart.game.reading("oceans"))
    return answer


def _no_legs(chart: Chart, start: str, end: str, air: bool) -> Answer:
    direct = find_leg(chart, "redeployment", start, end, air)
    cut_off = [chart.stops[id] for id in (start, end) if not legs_from(chart, air)[id]]
    if isinstance(direct, Barred) and (start == end or not cut_off or {start, end} & chart.sw_boxes):
        answer = Answer.refusal(direct.reason, *direct.sources)
    elif cut_off[0].id in chart.boxes:
        cell = chart.redeployment_cell(cut_off[0].id, air)
        reason = f"No sea leg reaches the {cut_off[0].title} box. Its entry: {cell.text}"
        answer = Answer.refusal(reason, chart.table.cell(cut_off[0].id, "waypoints"), cell)
    else:
        reason = f"No redeployment on the chart goes to or from {cut_off[0].title}. It serves other missions."
        answer = Answer.refusal(reason, chart.table.topics["sea-escort"], cut_off[0])
    answer.headline = "No route"
    return answer


@exhibit("The boxes and their redeployment legs")
def world_map(game: Game) -> Map:
    return draw_map(chart_of(game), "The boxes and their redeployment legs")
