"""Attaches errata and rulings to their rules and cells."""

import datetime
from collections.abc import Iterator, Mapping
from typing import Literal

from calculators.kit.language import _
from calculators.kit.words import shorten

from ...model import Erratum, Link
from ...urls import link_to
from .. import schema
from .inline import Linker, Scope


def link_errata(
    typed: Mapping[int, schema.Erratum], game: str, scope: Scope, linker: Linker
) -> dict[str, tuple[Erratum, ...]]:
    """Returns the errata by each URL that they bear on, oldest first. `typed` has each under its number."""
    errata: list[Erratum] = []
    for number, entry in typed.items():
        targets = tuple({link.url: link for link in _targets(entry, linker)}.values())
        try:
            date = datetime.date.fromisoformat(entry.date).isoformat()
        except ValueError:
            linker.problems.error(entry.date, f"write the date as YYYY-MM-DD, not {shorten(entry.date)}.")
            continue
        label, anchor = _("Errata: %(date)s", date=date), f"entry-{number}"
        link = link_to(game, "other", label, "errata", anchor)
        text = linker.text(entry.text, scope.within(link))
        kind: Literal["erratum", "ruling"] = "ruling" if entry.kind == "ruling" else "erratum"
        errata += [Erratum(kind, link.url, anchor, on, date, entry.source, text, targets) for on in targets]
    by_url: dict[str, tuple[Erratum, ...]] = {}
    for erratum in sorted(errata, key=lambda erratum: erratum.date):
        by_url[erratum.on.url] = (*by_url.get(erratum.on.url, ()), erratum)
    return by_url


def _targets(entry: schema.Erratum, linker: Linker) -> Iterator[Link]:
    if not entry.on:
        linker.problems.error(entry.date, "'on' is empty. It names the rules or cells that this bears on.")
    for reference in entry.on:
        link = linker.targets.resolve(reference)
        if link and (link.kind in ("rule", "cell") or (link.kind in ("procedure", "map") and link.ids[1:])):
            yield link
        elif link:
            linker.problems.error(
                reference, f"{shorten(reference)} is no numbered rule, cell, step or part of a map."
            )
