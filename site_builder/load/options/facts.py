"""A loaded game as a list of facts in plain words, so that its versions can be compared."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from calculators.kit.answers import table_rules
from calculators.kit.answers.amounts import number_words
from calculators.kit.language import _, pgettext
from calculators.kit.rules.armies import UnitChart
from calculators.kit.rules.details import Detail, in_lines
from calculators.kit.rules.expressions import Measure
from calculators.kit.rules.inputs import (
    NumberInput,
    PlaceInput,
    PlacesInput,
    RosterInput,
    StrengthInput,
    WithOptions,
)
from calculators.kit.rules.steps import ProcedureStep, every_step
from calculators.kit.rules.wording import Saying
from calculators.kit.words import with_commas

from ...model import Block, Figures, Game, GameMap, Matrix, Page, Procedure, Results, Table, plain
from ...model.game_map import figures_in_words
from ...model.nodes import by_name
from ...model.options import ALWAYS, Difference, Variant
from ...model.parts import Varied, first_versions
from ...model.tables import Entry, Heading
from ...model.versions import Versions
from ...urls import url_of
from ..ids import title_of


class Fact(NamedTuple):
    #: The name that tells it from the other facts of its table or page, in every version.
    key: str
    title: str
    url: str
    text: str
    in_grid: bool = False
    #: The facts that stand in for it where many options change it, as each changes only some of them.
    pieces: "tuple[Fact, ...]" = ()


def differences_in(game: Game) -> list[Difference]:
    """Returns each fact that options change, in the game's order."""
    found: list[Difference] = []
    if not game.options:
        return found

    def add(within: str, facts: Callable[[], Iterable[Fact]]) -> None:
        versions = Versions(game.choices, lambda: {fact.key: fact for fact in facts()})
        if long := versions.names_with_many_versions():
            versions = Versions(game.choices, lambda: {fact.key: fact for fact in _split(facts(), long)})
        texts = versions.named(lambda facts, key: facts[key].text if key in facts else None)
        for key, variants in texts.items() if versions.read else ():
            if len(variants) > 1:
                fact = next(facts[key] for facts in versions.tried.values() if key in facts)
                found.append(Difference(within, fact.title, fact.url, variants, fact.in_grid))

    def add_each(files: Mapping[str, Any], facts: Callable[[Any], Iterable[Fact]]) -> None:
        for id, first in first_versions(files).items():
            add(first.url, lambda: facts(files[id]) if id in files else ())  # noqa: B023

    for page in first_versions(game.pages).values():
        found += _page(game, page) if page.chosen else ()
    add_each(game.tables, _table)
    usual = first_versions(game.procedures)
    add_each(game.procedures, lambda procedure: _procedure(procedure, usual[procedure.id]))
    add_each(game.maps, _map)
    add(url_of(game.id, "term"), lambda: _terms(game))
    add(
        url_of(game.id, "reading"),
        lambda: (Fact(each.id, each.title, each.url, plain(each.text)) for each in game.readings),
    )
    add(game.url, lambda: _rest(game))
    return found


def _split(facts: Iterable[Fact], keys: set[str]) -> Iterator[Fact]:
    for fact in facts:
        yield from fact.pieces if fact.pieces and fact.key in keys else [fact]


def _part(whole: str, part: str) -> str:
    return f"{whole} › {part}"


def _sentences(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _figure(value: str | Mapping[str, str]) -> str:
    return value if isinstance(value, str) else "; ".join(f"{key}: {each}" for key, each in value.items())


def _with_figures(text: str, figures: Figures) -> str:
    """Returns a text with the figures that it does not show, since they may still change an answer."""
    hidden = [
        f"{title_of(name)}: {_figure(value)}" for name, value in figures.items() if _figure(value) not in text
    ]
    return f"{text} ({', '.join(hidden)})".lstrip() if hidden else text


def _figures(title: str, url: str, figures: Figures) -> Iterator[Fact]:
    for name, value in figures.items():
        yield Fact(f"figure {name}", _part(title, title_of(name)), url, _figure(value))


def _page(game: Game, page: Page) -> Iterator[Difference]:
    """Yields what options change in a page.

    Each piece of a rule's or a heading's text is one fact, as it is one hit of the search.
    """
    pieces: list[list[Block]] = [[]]
    for block in page.blocks:
        if block.kind in ("heading", "rule"):
            pieces.append([])
        pieces[-1].append(block)
    texts: dict[tuple[str, int], tuple[Block, list[Variant[str | None]]]] = {}
    for first, *rest in pieces[1:]:
        if first.when != ALWAYS:
            is_in_title = first.piece or (rest and not first.marker)
            text = Variant(_text(rest if is_in_title else [first, *rest]), first.when)
            texts.setdefault((first.anchor, first.piece), (first, []))[1].append(text)
    for first, variants in texts.values():
        title = _("Rule %(number)s", number=first.marker) if first.marker else _part(page.title, first.text)
        url = url_of(game.id, "page", page.id, first.anchor) if first.anchor else page.url
        found = Versions(game.choices, Varied(game.choices, variants)).variants()
        if len(found) > 1:
            yield Difference(page.url, title if first.anchor else page.title, url, found, False)


def _text(blocks: Iterable[Block]) -> str:
    lines = (f"{block.marker} {block.text}" if block.kind == "item" else block.text for block in blocks)
    return _sentences(*lines).replace("\t", " | ")


def _terms(game: Game) -> Iterator[Fact]:
    for term in game.terms:
        text = _sentences(term.means, plain(term.text), ", ".join(term.aliases), plain(term.rule))
        yield Fact(term.id, _part(_("Glossary"), term.term), term.url, text)


def _rest(game: Game) -> Iterator[Fact]:
    yield Fact("", game.title, game.url, _sentences(game.title, game.summary, game.version))
    for place in game.places:
        text = _sentences(
            place.title, _with_figures(plain(place.text), place.figures), ", ".join(place.aliases)
        )
        yield Fact(place.url, place.title, place.url, text)
    for url, errata in game.errata.items():
        title = errata[0].label_on(errata[0].on.label)
        yield Fact(f"errata {url}", title, url, _sentences(*(plain(each.text) for each in errata)))
    yield from _figures(game.title, game.url, game.figures)


def _table(table: Table) -> Iterator[Fact]:
    yield Fact("", table.title, table.url, _sentences(table.title, plain(table.about)))
    for note in table.footnotes:
        title = _part(table.title, _("Footnote %(mark)s", mark=note.mark))
        yield Fact(note.url, title, note.url, _with_figures(plain(note.text), note.figures))
    yield from _matrix(table) if isinstance(table, Matrix) else _results(table)


def _matrix(table: Matrix) -> Iterator[Fact]:
    for heading in (*table.rows, *table.columns):
        yield Fact(heading.url, _part(table.title, heading.title), heading.url, _heading(heading))
    for cell in table.cells.values():
        title = _part(table.title, f"{cell.subject.title}: {cell.topic.title}")
        yield Fact(cell.url, title, cell.url, _sentences(_entry(cell.entry), plain(cell.doubt)))
    yield from _figures(table.title, table.url, table.figures)


def _heading(heading: Heading) -> str:
    return _sentences(heading.title, _with_figures(plain(heading.about), heading.figures))


def _entry(entry: Entry) -> str:
    verdicts = {
        "yes": pgettext("verdict", "Yes"),
        "limited": pgettext("verdict", "Limited"),
        "no": pgettext("verdict", "No"),
    }
    text, verdict = plain(entry.text), verdicts.get(entry.verdict, "")
    return _sentences(
        "" if text.lower().rstrip(".") == verdict.lower() else verdict,
        _with_figures(text, entry.figures),
        *(plain(note.text) for note in entry.footnotes),
        ", ".join(link.label for link in entry.see),
    )


def _results(table: Results) -> Iterator[Fact]:
    rules = table.rules
    procedure = _sentences(_("Roll %(dice)s.", dice=rules.dice.name), *table_rules.column_rules(rules))
    yield Fact("rules", table.title, table.url, procedure)
    for line in table.lines:
        title = _part(table.title, line.title if len(table.lines) > 1 else _("Columns"))
        headings = ", ".join(line.headings.get(column, "–") for column in range(1, line.last + 1))
        yield Fact(line.url, title, line.url, headings, in_grid=True)
        yield from (each._replace(key=line.id + each.key) for each in _figures(title, line.url, line.figures))
    for at, row in enumerate(table.rows):
        for column, result in enumerate(rules.body[at].results, start=1):
            cell, key = rules.cell(at, column), f"{row.roll}\n{rules.column_name(column)}"
            yield Fact(key, _part(table.title, cell.title), cell.url, result, in_grid=True)
    for entry in table.legend:
        title = _part(table.title, _("Result %(result)s", result=entry.result or _("(blank)")))
        yield Fact(f"legend {entry.result}", title, table.url, plain(entry.text))
    for result, meaning in rules.meanings.items():
        if meaning.values:
            title = _part(table.title, _("Result %(result)s", result=result or _("(blank)")))
            yield Fact(f"gives {result}", title, table.url, _values(meaning.values))
    yield from _modifiers(table)
    yield from _measures(table, rules.outcomes)
    yield from _figures(table.title, table.url, rules.figures)


def _modifiers(table: Results) -> Iterator[Fact]:
    rules = table.rules
    for group in rules.modifiers.values():
        if terms := _sentences(*table_rules.group_terms(group, rules)):
            yield Fact(group.url, _part(table.title, group.title), group.url, terms)
        for id, modifier in group.modifiers.items():
            title = _part(table.title, modifier.option.title)
            url = group.url if modifier.from_matrix else modifier.url
            yield Fact(f"{group.url} {id}", title, url, table_rules.effect_on(rules, modifier))
    if rules.cap.limits:
        title = _part(table.title, _("All modifiers together"))
        yield Fact("cap", title, table.url, table_rules.cap_words(rules.cap, rules))
    for rule in rules.roll_rules:
        yield Fact(rule.url, _part(table.title, rule.name), rule.url, table_rules.roll_rule_effect(rule))


def _measures(whole: Results | Procedure, measures: Iterable[Measure]) -> Iterator[Fact]:
    for each in measures:
        text = _sentences(each.text, each.formula.words)
        yield Fact(f"measure {each.id}", _part(whole.title, each.title), whole.url, text)


def _procedure(procedure: Procedure, usual: Procedure) -> Iterator[Fact]:
    """Yields a procedure's facts. A step that the `usual` version lacks says where it goes."""
    rules = procedure.rules
    yield Fact("", procedure.title, procedure.url, _sentences(procedure.title, plain(procedure.about)))
    yield from _inputs(procedure)
    usual_steps, place = {step.id for step in every_step(usual.rules.steps)}, _("Before all other steps.")
    for step in (step for step in every_step(rules.steps) if step.name):
        is_new = step.id not in usual_steps
        yield _step(step, _part(procedure.title, step.name), place if is_new else "")
        if not is_new:
            place = _("After “%(step)s”.", step=step.name)
    yield from _measures(procedure, (*rules.outcomes, *rules.means))
    for (typed, nth), saying in by_name(rules.say, lambda saying: saying.typed).items():
        yield Fact(f"say {typed} {nth}", _part(procedure.title, _("Result")), procedure.url, _said([saying]))
    yield from _figures(procedure.title, procedure.url, rules.figures)


def _step(step: ProcedureStep, title: str, place: str) -> Fact:
    """Returns a step's fact. Its pieces are each row of its tables, and all the rest."""
    key, details = f"step {step.id}", (*step.details, *step.behind_text)
    after = _sentences(_said(step.say), ", ".join(source.title for source in step.see))
    lines = [each._replace(rows=()) for each in details if each.text]
    pieces = [Fact(key, title, step.url, _sentences(place, in_lines(step.text, lines), after) or step.name)]
    rows: list[Detail] = []
    for table in details:
        rows += (table._replace(text="", rows=(row,)) for row in table.rows)
    for name, row in by_name(rows, lambda each: (each.label, each.rows[0][0 if each.heads else 1])).items():
        pieces.append(Fact(f"{key} {name}", title, step.url, row.in_one_line()))
    text = _sentences(place, in_lines(step.text, details), after)
    return Fact(key, title, step.url, text, pieces=tuple(pieces))


def _values(values: Mapping[str, int | bool]) -> str:
    """Returns what a result gives. A yes is its name alone."""
    words = []
    for name, value in values.items():
        title = title_of(name.replace("_", "-"))
        words.append(title if value is True else _("%(input)s: %(value)s", input=title, value=int(value)))
    return with_commas(words)


def _said(sayings: Iterable[Saying]) -> str:
    """Returns what a step says and when, with a name in brackets for each value that it fills in."""

    def name(slot: re.Match[str]) -> str:
        return f"[{title_of(re.sub('[_.]', '-', slot[1]))}]"

    lines = []
    for saying in sayings:
        lines += [re.sub(r"\{=?([^{}|]+)[^{}]*\}", name, saying.typed), _only_if(saying.when_words)]
    return _sentences(*lines)


def _only_if(condition: str) -> str:
    return _("Only if: %(condition)s.", condition=condition) if condition else ""


def _inputs(procedure: Procedure) -> Iterator[Fact]:
    for input in procedure.rules.inputs:
        title = _part(procedure.title, input.title)
        span = f"{input.low}–{input.high}" if isinstance(input, NumberInput | StrengthInput) else ""
        text = _sentences(span, input.help, _only_if(input.when.words if input.when else ""))
        yield Fact(f"input {input.id}", title, procedure.url, text or input.title)
        # A map lists its own places.
        if isinstance(input, WithOptions) and not isinstance(input, PlaceInput | PlacesInput):
            for option in input.options:
                figures = {}
                for name, by_id in input.figures.items():
                    if option.id in by_id and option.id not in input.cells:
                        figures[name] = number_words(by_id[option.id])
                text = _with_figures(option.title, figures)
                yield Fact(f"choice {input.id} {option.id}", title, procedure.url, text)
        for each in input.multipliers if isinstance(input, StrengthInput) else ():
            text = f"{each.title} ×{number_words(each.factor)}"
            yield Fact(f"multiplier {input.id} {each.id}", title, procedure.url, text)
        for key, text in _roster(input.chart) if isinstance(input, RosterInput) else ():
            yield Fact(f"roster {input.id} {key}", title, procedure.url, text)


def _roster(chart: UnitChart) -> Iterator[tuple[str, str]]:
    """Yields the name and the words of each thing that a roster's input lays down."""
    yield "most", _("At most %(limits)s.", limits=chart.most)
    if chart.health:
        yield "health", _("%(input)s: %(value)s", input=_("Hits"), value=chart.titles[chart.health])
    for each in chart.own:
        yield f"own {each.id}", f"{chart.titles[each.id]} {each.low}–{each.high}"
    for id, type in chart.types.items():
        yield f"type {id}", type.title


def _map(game_map: GameMap) -> Iterator[Fact]:
    yield Fact("", game_map.title, game_map.url, plain(game_map.about))
    yield from _figures(game_map.title, game_map.url, game_map.rules.figures)
    for kind in game_map.kinds:
        text = _sentences(plain(game_map.texts[kind.url]), game_map.facts(kind))
        yield Fact(kind.url, _part(game_map.title, kind.title), kind.url, text)
    places = game_map.rules.places
    for place in places.values():
        text = _sentences(place.title, plain(game_map.texts[place.url]), game_map.facts(place))
        yield Fact(place.url, _part(game_map.title, place.title), place.url, text)
    for link in game_map.rules.links:
        start, end = places[link.start], places[link.end]
        way = link.kind.title if link.kind else ""
        neighbours = game_map.neighbours[start.id][way]
        own_words = (plain(each.text) for each in neighbours if each.place.id == end.id)
        text = _sentences(way or _("Neighbours"), with_commas(figures_in_words(link.figures)), *own_words)
        title = _part(game_map.title, f"{start.title} {'→' if link.one_way else '–'} {end.title}")
        yield Fact(f"link {start.id} {end.id} {way} {link.one_way}", title, start.url, text)
