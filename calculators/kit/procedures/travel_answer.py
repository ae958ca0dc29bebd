"""What a step of travel adds to an answer: its map and its trail, the terrain ruled out, and its refusal."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from ..answers.amounts import number_words
from ..answers.answer import Answer
from ..answers.pictures import Picture, Stop, Trail
from ..answers.routes import route_map, route_stops
from ..engine.evaluate import Values, evaluate
from ..engine.routes import Crossing, Route
from ..language import _
from ..rules.maps import Leg
from ..rules.numbers import Exact
from ..rules.procedures import Procedure
from ..rules.steps import ProcedureStep, Travel
from ..rules.travel import AlongPath, OverMap, is_of_leg, names_read
from .passages import leg_values, passage_of, places_where
from .travel import Trip, path_leg, travel, unpriced
from .travel_words import trip_steps, why_blocked, why_it_ends_the_move, why_not_found


def trip_refusal(trip: Trip) -> Answer:
    answer = Answer.refusal(why_not_found(trip), notes=[reading.note for reading in trip.step.readings])
    answer.steps = list(trip_steps(trip))
    journey = trip.step.journey
    if isinstance(journey, OverMap) and journey.goal and not trip.goals:
        answer.headline = _("Choose: %(input)s", input=journey.goal.reason)
        answer.detail = _("No place is chosen yet. Type a name, or tap the map.")
    elif isinstance(journey, OverMap):
        answer.headline = _("No route")
    add_trip(answer, trip)
    return answer


def add_trip(answer: Answer, trip: Trip) -> None:
    """Adds a trip's pictures, and for a path what may not come next."""
    journey = trip.step.journey
    if isinstance(journey, OverMap):
        answer.pictures += _map_pictures(trip, journey)
        return
    if trip.route and trip.route.legs:
        answer.pictures.append(Trail(trip.step.name, _path_stops(trip, trip.route)))
        last = trip.route.legs[-1]
        if trip.found and last.entry.is_hexside:
            reminder = _("%(hexside)s is paid with the hex beyond it: tap that too", hexside=last.end.title)
            answer.detail = " · ".join(filter(None, [reminder, answer.detail]))
    if _pays_by_the_chart(trip, journey):
        answer.notes += journey.terrain.notes.get(evaluate(journey.topic, trip.read), ())
    answer.forbidden[journey.path] = _ruled_out(trip, journey)


def add_trips_before(refusal: Answer, last: ProcedureStep, procedure: Procedure, values: Values) -> None:
    """Adds the trips that led to a refusal, so that a player who is told "too far" sees how far it is."""
    for step in takewhile(lambda step: step is not last, procedure.steps):
        if not isinstance(step, Travel) or not step.reads_only_inputs or not values.keys() >= {*step.reads}:
            continue
        # A later step may have changed what it read, and it would then be another trip.
        is_unchanged = not any({*each.changes} & {*step.reads} for each in procedure.steps)
        if is_unchanged and (step.when is None or evaluate(step.when.expression, values)):
            trip = travel(step, values)
            refusal.steps += trip_steps(trip)
            add_trip(refusal, trip)


def _pays_by_the_chart(trip: Trip, journey: AlongPath) -> bool:
    """Returns whether these inputs leave any rule in force that reads the cost in a cell."""
    for rule in journey.costs:
        may_apply = (
            rule.when is None
            or any(map(is_of_leg, rule.when.expression.names()))
            or evaluate(rule.when.expression, trip.read)
        )
        if may_apply and "place.cost" in names_read([rule]):
            return True
    return False


def _map_pictures(trip: Trip, journey: OverMap) -> Iterator[Picture]:
    route, network = trip.route, journey.network
    title = _("The route with the fewest blocks") if trip.blocks else trip.step.name
    lit = trip.reach if trip.reach is not None else trip.goals if len(trip.goals) > 1 or not route else ()
    barring = tuple(rule for rule in (*journey.closed, *journey.ends_route) if rule.is_of_the_place)
    crossed = places_where(journey, barring, trip.read)
    picture = route_map(title, network, route, start=trip.start, lit=lit, crossed=crossed, search=trip.search)
    picture.lit_means = (
        journey.goal.reason if journey.goal and trip.reach is None else _("In reach of one move")
    )
    yield picture
    if route and route.legs:
        start = network.places[trip.start]
        stops = route_stops(route, lambda crossing: _via(trip, crossing))
        yield Trail(_("The legs"), [Stop(start.title, url=start.url), *stops])


def _via(trip: Trip, crossing: Crossing[Any]) -> str:
    """Returns a leg's kind, and what blocks it or ends the move there."""
    leg = crossing.leg
    kind = [leg.link.kind.title] if isinstance(leg, Leg) and leg.link.kind else []
    reasons = [why_blocked(trip, crossing)] if crossing.blocked else why_it_ends_the_move(trip, crossing)
    return " · ".join([*kind, *(reason.text for reason in reasons)])


def _path_stops(trip: Trip, route: Route[Any]) -> list[Stop]:
    """Returns the stops up to the first that is ruled out. Unless moves are counted, there is only one."""
    stops = route_stops(route, lambda crossing: _via(trip, crossing))
    for at, crossing in enumerate(route.crossings):
        if any(crossing is block for block in trip.blocks):
            return stops[: at + 1]
    entered = len(trip.first_move())
    if trip.step.asks("moves") or entered == len(stops):
        return stops
    total: Exact = 0
    for at, crossing in enumerate(route.crossings):
        total += crossing.passage.cost
        words = [f"+{number_words(crossing.passage.cost)} = {number_words(total)}"]
        if at >= entered - 1:
            words.append(_("must stop here") if at < entered else _("out of reach"))
        stops[at] = stops[at]._replace(total=" · ".join(words), blocked=at >= entered)
    return stops


def _ruled_out(trip: Trip, journey: AlongPath) -> dict[str, str]:
    """Returns the reason against each kind of terrain that the path may not enter next."""
    reasons = {}
    last = trip.route.legs[-1] if trip.route and trip.route.legs else None
    for id in journey.terrain.kinds:
        leg = path_leg(journey, id, last, trip.read)
        passage = passage_of(journey, leg_values(journey, leg, trip.read))
        if passage.closed:
            crossing = Crossing(leg, passage, 1, 0, blocked=True)
            reasons[id] = unpriced(journey, leg, trip.read) or str(why_blocked(trip, crossing))
    return reasons
