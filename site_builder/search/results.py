"""Hits for a results table and its parts."""

import re
from collections.abc import Iterable, Iterator

from calculators.kit.answers.table_rules import effect_on, group_terms, roll_rule_effect
from calculators.kit.language import _
from calculators.kit.rules.modifiers import ModifierGroup

from ..model import Game, LegendEntry, Line, Results, ResultsRow, plain
from .abbreviations import shift_abbreviations
from .hits import Hit, Note, chart_hit, footnote_hits, hit, reading_notes, words

#: Three letters, or a sign of a script that needs fewer for a word.
_WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\ud7af]")


def results_hits(game: Game, table: Results) -> Iterator[Hit]:
    rules = table.rules
    about = plain(table.about) or _("Roll %(dice)s.", dice=rules.dice.label)
    # Its cells are no hits of their own, so the chart carries their errata.
    yield chart_hit(table, about, [_("results table")], _errata_under(game, table.url))
    yield from footnote_hits(table)
    yield from (_line_hit(game, table, line) for line in table.lines)
    yield from (_legend_hit(table, entry) for entry in table.legend)
    yield from _coded_result_hits(table)
    yield from (_row_hit(game, table, row) for row in table.rows)
    for group in rules.modifiers.values():
        yield from _modifier_hits(table, group)
    for rule in rules.roll_rules:
        yield hit("modifier", rule.url, rule.name, _sentence(roll_rule_effect(rule)), within=table.title)
    chances = _("The chance of each result, by column.")
    if rules.across:
        chances = _("The chance of each result, by row.")
    yield hit("odds", f"{table.url}#odds", _("Odds"), chances, within=table.title)


def _line_hit(game: Game, table: Results, line: Line) -> Hit:
    title, label = _("%(table)s: columns", table=table.title), _("Columns")
    if table.rules.across:
        title, label = _("%(table)s: rows", table=table.title), _("Rows")
    return hit(
        "line",
        line.url,
        line.title if len(table.lines) > 1 else title,
        f"{table.rules.value_label or label}: {', '.join(line.headings.values())}.",
        within=table.title,
        aliases=line.aliases,
        notes=_errata_on(game, (line.heading(column).url for column in line.headings))
        + reading_notes(table.readings_on(line)),
    )


def _legend_hit(table: Results, entry: LegendEntry) -> Hit:
    return hit(
        "legend",
        table.url,
        _("Result %(result)s", result=entry.result or _("(blank)")),
        words(entry.text),
        within=table.title,
        aliases=[entry.result] if entry.result else [],
        notes=reading_notes([entry.reading]),
    )


def _coded_result_hits(table: Results) -> Iterator[Hit]:
    """For results such as 2MC and AL1/DR, and their parts. Their words find the legend's entries instead."""
    meanings = table.rules.meanings
    texts = {part.label: part.text for meaning in meanings.values() for part in meaning.parts}
    texts |= {result: meaning.text for result, meaning in meanings.items()}
    in_legend = {entry.result for entry in table.legend}
    for result, text in texts.items():
        if result not in in_legend:
            notes: list[Note] = [("aside", "", text)]
            yield hit("legend", table.url, result, within=table.title, notes=notes)


def _row_hit(game: Game, table: Results, row: ResultsRow) -> Hit:
    """Figures and the legend's codes are in most rows, so only results in words of their own are searched."""
    results = [words(cell) or _("(blank)") for cell in row.cells]
    names = table.lines[0].headings if len(table.lines) == 1 else {}
    if table.rules.across:
        names = {column: table.rules.column_name(column) for column in range(1, table.width + 1)}
    if len(results) > 1:
        results = [
            f"{names.get(column) or _('Column %(number)s', number=column)}\xa0→\xa0{result}"
            for column, result in enumerate(results, 1)
        ]
    has_words = any(
        text not in table.rules.meanings and _WORD.search(text) for text in map(plain, set(row.cells))
    )
    listed = "; ".join(results)
    notes: list[Note] = [] if has_words else [("aside", "", listed)]
    notes += _errata_on(game, (f"{row.url}-col-{column + 1}" for column in range(table.width)))
    title = _("Roll %(roll)s", roll=row.roll)
    return hit("row", row.url, title, listed if has_words else "", within=table.title, notes=notes)


def _modifier_hits(table: Results, group: ModifierGroup) -> Iterator[Hit]:
    """Each is found once: by a hit of its own, or as the cell of the matrix that it comes from."""
    effects = {
        each: each.text or _sentence(effect_on(table.rules, each))
        for each in group.modifiers.values()
        if not each.from_matrix
    }
    terms: list[Note] = [("", "", sentence) for sentence in group_terms(group, table.rules)]
    notes = terms + reading_notes([table.reading_behind(group.combine)])
    listed = " · ".join(
        f"{each.option.title}: {effects[each]}" if each in effects else each.option.title
        for each in group.modifiers.values()
    )
    yield hit("modifiers", group.url, group.title, within=table.title, notes=[("aside", "", listed), *notes])
    for each, effect in effects.items():
        yield hit(
            "modifier",
            each.url,
            each.option.title,
            effect,
            within=f"{table.title} › {group.title}",
            keywords=shift_abbreviations(each.effect.shift),
            notes=terms,
        )


def _errata_under(game: Game, start: str) -> list[Note]:
    return _errata_on(game, [url for url in game.errata if url.startswith(start)])


def _errata_on(game: Game, urls: Iterable[str]) -> list[Note]:
    errata = (each for url in urls for each in game.errata.get(url, ()))
    return [("erratum", each.label, f"{each.on.label}: {words(each.text)}") for each in errata]


def _sentence(phrase: str) -> str:
    return _("%(phrase)s.", phrase=phrase[:1].upper() + phrase[1:])
