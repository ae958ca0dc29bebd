"""Checks a map against the rules that a step has for its legs. A fault is named at its line in the map."""

from collections.abc import Collection, Mapping
from typing import Any

from calculators.kit.procedures.passages import amount_of, leg_values
from calculators.kit.rules.maps import MapLink, MapPlace
from calculators.kit.rules.travel import OverMap, is_of_leg, names_read
from calculators.kit.words import shorten

from ...problems import Located
from ..maps.figures import Figure
from .draft import StepDraft
from .leg_terms import MapFigures


def check_figures(journey: OverMap, figures: MapFigures, read: Collection[str], draft: StepDraft) -> None:
    """Fails if a place or a link lacks a number that the step reads."""
    network = journey.network
    for name, of_places in figures.of_places.items():
        if f"place.{name}" in read or f"previous.{name}" in read:
            _check_all_have(name, of_places, network.places, draft)
    for name, of_links in figures.of_links.items():
        if f"link.{name}" in read:
            _check_all_have(name, of_links, dict(enumerate(network.links)), draft)


def _check_all_have(
    name: str, figure: Figure[Any], holders: Mapping[Any, MapPlace | MapLink], draft: StepDraft
) -> None:
    for key, holder in holders.items():
        if key in figure.values or (holder.kind and holder.kind.prohibits):
            continue
        typed = holder.figures.get(name) or (holder.kind.figures.get(name) if holder.kind else None)
        if isinstance(typed, Located):
            draft.fail(
                typed, f"write a number for '{name}', as the step '{draft.id}' needs, not {shorten(typed)}."
            )
        how = f"Give it one, or give the map one for all that have none, as in 'figures: {{{name}: 0}}'."
        draft.fail(
            _line_of(holder, draft),
            f"{shorten(holder.title)} has no '{name}', which the step '{draft.id}' reads. {how}",
        )


def _line_of(holder: MapPlace | MapLink, draft: StepDraft) -> Located:
    where = holder.id if isinstance(holder, MapPlace) else holder.title
    return where if isinstance(where, Located) else draft.id


def check_costs(journey: OverMap, draft: StepDraft) -> None:
    """Fails if a leg costs less than 0 whatever the inputs are."""
    if not all(map(is_of_leg, names_read(journey.costs))):
        return
    for leg in journey.network.legs:
        values = leg_values(journey, leg, {})
        try:
            cost = sum(amount_of(rule, values) for rule in journey.costs)
        except ArithmeticError:
            continue
        if cost < 0:
            fault = f"the step '{draft.id}' makes {shorten(leg.link.title)} cost {cost}."
            draft.fail(_line_of(leg.link, draft), f"{fault} A cost cannot be less than 0.")
