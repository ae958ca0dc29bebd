"""Hits for a game's terms, places, readings, errata, calculators and sheets."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from calculators.kit.language import _, pgettext

from ..model import CalculatorPage, Erratum, Game, Link, Matrix, Place, Term, plain
from ..urls import url_of
from .definitions import Definition, not_in_glossary
from .hits import Hit, Note, hit, words


def name_hits(game: Game, defined: Sequence[Definition]) -> Iterator[Hit]:
    yield from map(_term, game.terms)
    for short, long, url, text, within in not_in_glossary(game, defined):
        # A hit named by one word, such as Government (Govt), would lead every question that has that word.
        if re.search("[ -]", long):
            yield hit("term", url, f"{long} ({short})", text, within=within, aliases=[short, long])
    for place in game.places:
        yield _place(game, place)
    for reading in game.readings:
        warning = ("aside", _("Reading"), _("The site's choice, not the game's rule."))
        yield hit("reading", reading.url, reading.title, words(reading.text), notes=[warning])
    # One that bears on several rules is listed under each.
    errata = {each.url: each for listed in game.errata.values() for each in listed}
    yield from map(_erratum, errata.values())
    for calculator in game.calculators.values():
        yield hit(
            "calculator",
            calculator.url,
            calculator.title,
            calculator.summary,
            keywords=_subjects(game, calculator),
        )
    for sheet in game.sheets_in_use():
        about = _("A PDF to print, in A4 or Letter.")
        aliases = [pgettext("what a player searches for", "print")]
        yield hit("sheet", url_of(game.id, "other", "sheets"), sheet.title, about, aliases=aliases)


def synonyms(game: Game, defined: Sequence[Definition]) -> list[dict[str, Any]]:
    """The names of each thing that has several, or that has a rule which can stand for it."""
    things = [((term.term, term.means, *term.aliases), plain(term.rule)) for term in game.terms]
    things += [((each.short, each.long), "") for each in not_in_glossary(game, defined)]
    things += [((place.title, *place.aliases), "") for place in game.places]
    groups = [([name for name in names if name], rule) for names, rule in things]
    return [{"names": names, "rule": rule} for names, rule in groups if len(names) > 1 or rule]


def _subjects(game: Game, calculator: CalculatorPage) -> str:
    """Those of the cells that offer it, so that a question about one of them finds it too."""
    offering = {
        url for url, links in game.offers.items() if any(link.ids == (calculator.id,) for link in links)
    }
    cells = (
        cell for table in game.tables.values() if isinstance(table, Matrix) for cell in table.cells.values()
    )
    return (
        " ".join(dict.fromkeys(cell.subject.title for cell in cells if cell.url in offering))
        if offering
        else ""
    )


def _term(term: Term) -> Hit:
    means = f"{term.means[0].upper()}{term.means[1:].rstrip('.')}. " if term.means else ""
    notes = _also(term.aliases)
    if term.rule:
        notes.append(("", _("Rule"), plain(term.rule)))
    aliases = [name for name in (term.means, *term.aliases) if name]
    # Where the site has the rule itself, that is what its number should find first.
    if term.rule and not any(isinstance(span, Link) for span in term.rule):
        aliases.append(plain(term.rule))
    return hit("term", term.url, term.term, (means + words(term.text)).strip(), aliases=aliases, notes=notes)


def _place(game: Game, place: Place) -> Hit:
    notes = _also(place.aliases)
    if mentions := game.mentions.get(place.url):
        notes.append(("aside", _("Referred to in"), "; ".join(link.label for link in mentions)))
    text = words(place.text)
    return hit("place", place.url, place.title, text, within=place.group, aliases=place.aliases, notes=notes)


def _erratum(erratum: Erratum) -> Hit:
    target = erratum.on.label
    if erratum.on.kind == "rule":
        target = _("rule %(number)s", number=target)
    title, source = erratum.label_on(target), f"{erratum.source}, {erratum.date}"
    return hit("erratum", erratum.url, title, words(erratum.text), label=erratum.label, within=source)


def _also(aliases: Sequence[str]) -> list[Note]:
    return [("", _("Also"), ", ".join(aliases))] if aliases else []
