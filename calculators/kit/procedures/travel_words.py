"""A step of travel in words: its legs with their costs and rules, and what blocks it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..answers.amounts import number_words
from ..answers.answer import Step
from ..engine.routes import Crossing, Route
from ..language import _, ngettext
from ..rules.maps import Leg
from ..rules.sources import Source
from ..rules.travel import LegRule, OverMap, names_read
from ..words import join, with_commas, with_full_stop
from .passages import PathLeg, amount_of, leg_values
from .travel import Trip, lacks_a_figure

_MOST_NAMED = 4


class Reason(NamedTuple):
    """Why a leg is blocked, or ends a move. `where` names the leg, or only its place if that is the cause."""

    where: str
    text: str
    cites: tuple[Source, ...]

    def __str__(self) -> str:
        return _("%(input)s: %(value)s", input=self.where, value=with_full_stop(self.text))


def _leg_title(leg: Leg) -> str:
    title = _("%(start)s to %(end)s", start=leg.start.title, end=leg.end.title)
    return f"{title} ({leg.link.kind.title})" if leg.link.kind else title


def _reasons(trip: Trip, rules: Sequence[LegRule], leg: Leg | PathLeg) -> list[Reason]:
    reasons, values = [], leg_values(trip.step.journey, leg, trip.read)
    for rule in rules:
        if not amount_of(rule, values):
            continue
        where = _leg_title(leg) if isinstance(leg, Leg) and not rule.is_of_the_place else leg.end.title
        reasons.append(Reason(where, rule.reason, rule.see))
    return reasons


def why_blocked(trip: Trip, crossing: Crossing[Any]) -> Reason:
    journey, leg, passage = trip.step.journey, crossing.leg, crossing.passage
    if missing := lacks_a_figure(journey, leg, trip.read):
        if isinstance(leg, PathLeg):
            return Reason(leg.end.title, leg.entry.text, (leg.entry.cell,) if leg.entry.cell else ())
        owner = {"link": leg.link, "place": leg.end, "previous": leg.start}[missing.partition(".")[0]]
        return Reason(_leg_title(leg), f"{owner.kind.title}: {owner.kind.cell}", (owner.kind,))
    if passage.closed:
        return _reasons(trip, journey.closed, leg)[0]
    allowance = trip.route.allowance if trip.route else None
    if allowance is not None and crossing.spent > allowance:
        amounts = {"cost": number_words(crossing.spent), "allowance": number_words(allowance)}
        text = _("It costs %(cost)s, and a move has only %(allowance)s.", **amounts)
        return Reason(_leg_title(leg) if isinstance(leg, Leg) else leg.end.title, text, ())
    return _reasons(trip, journey.ends_route, leg)[0]


def why_it_ends_the_move(trip: Trip, crossing: Crossing[Any]) -> list[Reason]:
    return _reasons(trip, trip.step.journey.ends_move, crossing.leg) if crossing.passage.ends_move else []


def why_not_found(trip: Trip) -> str:
    """Returns, in a sentence or two, why there is no route."""
    journey, route = trip.step.journey, trip.route
    if not isinstance(journey, OverMap):
        assert route is not None
        number = next(at for at, each in enumerate(route.crossings, start=1) if each is trip.blocks[0])
        return _("Step %(number)s, %(why)s", number=number, why=why_blocked(trip, trip.blocks[0]))
    places = journey.network.places
    if not trip.goals:
        return _("No place is chosen: %(input)s.", input=journey.goal.reason if journey.goal else "")
    if route is None:
        ends = {
            "start": places[trip.start].title,
            "end": _some_of([places[id].title for id in trip.goals], "or"),
        }
        return _("No links lead from %(start)s to %(end)s.", **ends)
    first = why_blocked(trip, trip.blocks[0])
    return ngettext(
        "Every route is blocked. %(why)s",
        "Every route is blocked, in %(num)s places or more. %(why)s",
        len(trip.blocks),
        why=first,
    )


def _some_of(titles: Sequence[str], conjunction: str) -> str:
    return (
        join(titles, conjunction) if len(titles) <= _MOST_NAMED else with_commas([*titles[:_MOST_NAMED], "…"])
    )


def trip_steps(trip: Trip) -> Iterator[Step]:
    """Yields the lines of the working: the whole, and then each leg."""
    step, journey = trip.step, trip.step.journey
    cites = [journey.network] if isinstance(journey, OverMap) else []

    def line(text: str) -> Step:
        said = _("%(step)s: %(what)s", step=step.name, what=text)
        return Step(said, *cites, step, *step.see).led_by(step.name, step)

    if trip.route and trip.found:
        yield line(_summary(trip, trip.route))
        # A path may enter the same terrain many times.
        legs: dict[str, Step] = {}
        for crossing in trip.route.crossings:
            leg = _leg_step(trip, crossing)
            legs[leg.text] = leg
        yield from legs.values()
    elif not step.finds_only_reach:
        yield line(why_not_found(trip))
        for crossing in trip.blocks:
            reason = why_blocked(trip, crossing)
            yield Step(str(reason), *(reason.cites or [step]))
    if trip.reach is not None and isinstance(journey, OverMap):
        places = journey.network.places
        named = {"start": places[trip.start].title, "places": join(places[id].title for id in trip.reach)}
        if trip.reach:
            yield line(_("One move from %(start)s can end in %(places)s.", **named))
        else:
            yield line(_("No move leads out of %(start)s.", **named))


def _summary(trip: Trip, route: Route[Any]) -> str:
    journey, cost = trip.step.journey, number_words(route.cost)
    text = ngettext(
        "%(num)s leg, costing %(cost)s.", "%(num)s legs, costing %(cost)s.", len(route.legs), cost=cost
    )
    if not isinstance(journey, OverMap):
        # Unless its moves are counted, a unit enters no more of a path than its first move reaches.
        taken = route.crossings if trip.step.asks("moves") else trip.first_move()
        entered = sum(not each.passage.joins_next for each in taken)
        cost = number_words(sum(each.passage.cost for each in taken))
        text = ngettext(
            "%(num)s entered, costing %(cost)s.", "%(num)s entered, costing %(cost)s.", entered, cost=cost
        )
    elif len(trip.goals) > 1:
        end = route.legs[-1].end if route.legs else journey.network.places[trip.start]
        text = f"{_('The nearest is %(place)s.', place=end.title)} {text}"
    if route.allowance is not None:
        text += " " + _("A move has %(allowance)s.", allowance=number_words(route.allowance))
    return text


def _leg_step(trip: Trip, crossing: Crossing[Any]) -> Step:
    """Returns a leg's cost with the parts of it, and why the unit must stop there."""
    journey, leg = trip.step.journey, crossing.leg
    values = leg_values(journey, leg, trip.read)
    cites: list[Source] = []
    rules, parts = [], []
    for rule in journey.costs:
        if added := amount_of(rule, values):
            words, amount = rule.reason.rstrip("."), number_words(added)
            parts.append(_("%(input)s: %(value)s", input=words, value=amount) if words else amount)
            rules.append(rule)
            cites += rule.see
    cost = number_words(crossing.passage.cost)
    if isinstance(leg, Leg):
        where = _leg_title(leg)
        for part in (leg.link, leg.end):
            cites += [*([part.kind, *part.kind.see] if part.kind else []), *part.see]
        cites += [leg.end] if leg.end.notes else []
    else:
        where = leg.end.title
        if leg.entry.cell and "place.cost" in names_read(rules):
            cites.insert(0, leg.entry.cell)
    if how := "; ".join(parts) if len(rules) > 1 else "".join(rule.reason.rstrip(".") for rule in rules):
        cost = _("%(value)s (%(how)s)", value=cost, how=how)
    sentences = [_("%(leg)s costs %(cost)s.", leg=where, cost=cost)]
    for reason in why_it_ends_the_move(trip, crossing):
        sentences.append(_("The move ends there: %(why)s", why=with_full_stop(reason.text)))
        cites += reason.cites
    return Step(" ".join(sentences), *(cites or [trip.step]))
