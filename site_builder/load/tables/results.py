"""Links a results table whose layout is sound, and makes the record that its calculator reads."""

import re
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from calculators.kit import ResultsTable
from calculators.kit.engine.odds import column_ways, mean, numbers_of
from calculators.kit.forms.automatic import INPUTS
from calculators.kit.language import _
from calculators.kit.rules.dice import MOST_THROWS
from calculators.kit.rules.expressions import names_read_by
from calculators.kit.rules.inputs import Input
from calculators.kit.rules.results import Line, Row
from calculators.kit.rules.sources import Note, Setting, Source

from ...model import Footnote, Link, Mark, Matrix, Results, ResultsRow, Text, plain
from ...problems import Located
from .. import schema
from ..expressions.terms import Vocabulary, dice_terms, name_of, reads_single_dice
from ..ids import title_of
from ..inputs import InputLoader
from ..links.inline import Linker, Scope
from . import on_roll
from .across import NO_SHIFTS_ACROSS
from .citations import Citations, footnote_note
from .footnotes import link_footnotes
from .inputs import COLUMN_INPUTS, column_inputs, modifier_inputs, term_of, with_multipliers
from .legend import Legend
from .modifiers import ModifierLoader
from .results_layout import ResultsLayout
from .settings import link_setting

_ROUNDINGS = {"defender": "down", "attacker": "up", "nearest": "nearest"}


class ResultsLinker:
    def __init__(self, layout: ResultsLayout, linker: Linker, citations: Citations) -> None:
        self._layout, self._file, self._linker, self._citations = layout, layout.file, linker, citations

    def link(self, game: Source, scope: Scope, matrices: Mapping[str, Matrix]) -> Results | None:
        """Returns the table, or None if it is broken.

        `game` has the figures that the table's own fall back to.
        """
        layout, file, linker = self._layout, self._file, self._linker
        footnotes, scope = link_footnotes(layout.id, file, scope, linker)
        about = linker.text(file.about, scope)
        own_readings = linker.known_readings(file.readings, scope)
        texts = []
        for typed_results in file.rows.values():
            texts.append([self._cell(result, scope) for result in typed_results])
        rows = tuple(
            ResultsRow(roll, f"{layout.url}#{anchor}", anchor, tuple(map(_as_result, row)), _with_links(row))
            for roll, anchor, row in zip(file.rows, layout.row_anchors, texts, strict=False)
        )
        home = Source(file.title, layout.url, parent=game, figures=file.figures)
        lines = {str(id): self._line(id, line, home, scope) for id, line in layout.lines.items()}
        inputs = list(column_inputs(lines, file.value_label or "")) if layout.sound else []
        vocabulary = Vocabulary(scope.figures)
        for each in inputs:
            vocabulary.add(each.id, term_of(each))
        if not layout.sound:
            vocabulary.barred = dict.fromkeys(COLUMN_INPUTS, "")
        loader = InputLoader(matrices, scope, linker, self._citations)
        own = self._own_inputs(loader, vocabulary)
        modifiers = ModifierLoader(file, lines, matrices, vocabulary, scope, linker, self._citations)
        groups, cap = modifiers.groups(), modifiers.cap(file.cap, layout.url)
        own = [loader.with_condition(each, file.inputs[Located(each.id)], vocabulary) for each in own]
        ends = {"below": self._end(file.below, scope), "above": self._end(file.above, scope)}
        legend = Legend(file, scope, linker, self._citations)
        if not layout.sound or modifiers.lacks_a_matrix:
            return None

        vocabulary.terms |= dice_terms(layout.dice.count)
        if "doubles" not in vocabulary:
            vocabulary.barred["doubles"] = f"{layout.dice.name} is one die, so it never shows doubles."
        rules = tuple(on_roll.roll_rules(file, vocabulary, scope, linker, self._citations))
        end_results = {
            end: typed.result for end in ends if (typed := getattr(file, end)) and typed.result is not None
        }
        results = [*self._results(rows), *end_results.values()]
        for rule in file.on_roll.values():
            results += [result for result in (rule.result, rule.off_table) if result is not None]
        meanings = legend.meanings(results)
        vocabulary.terms |= on_roll.result_terms(results, legend.values, meanings)
        outcomes = on_roll.outcomes_of(file.outcomes, vocabulary, linker.problems)
        formulas = [*(rule.when for rule in rules), *(outcome.formula for outcome in outcomes)]
        read = names_read_by(formula.expression for formula in formulas)
        asked = [*(with_multipliers(each, groups) for each in inputs), *own]
        for id, group in groups.items():
            asked += modifier_inputs(group, modifiers.default(id, group))
        table = ResultsTable(
            id=layout.id,
            title=file.title,
            url=layout.url,
            figures=file.figures,
            parent=game,
            dice_name=layout.dice.name,
            lines=lines,
            body=tuple(self._row(row, footnotes) for row in rows),
            across=bool(file.rolls),
            meanings=meanings,
            result_values=legend.values,
            outcomes=outcomes,
            value_label=file.value_label or "",
            result_label=file.result_label or "",
            ends=ends,
            end_results=end_results,
            rounding=_ROUNDINGS[file.round or "defender"],
            fractions=file.fractions or "keep",
            shift_first=file.shift_first,
            modifiers=groups,
            cap=cap,
            roll_rules=rules,
            by_die=reads_single_dice(read, layout.dice.count),
            inputs=tuple(asked),
        )
        self._check(table)
        settings = [*ends.values(), *(line.shift_past for line in lines.values())]
        settings += [group.combine for group in groups.values()]
        readings = [*own_readings, *(entry.reading for entry in legend.shown if entry.reading)]
        readings += [linker.readings[setting.reading.id] for setting in settings if setting.reading]
        odds, means = _odds(table)
        return Results(
            rules=table,
            about=about,
            rows=rows,
            legend=tuple(legend.shown),
            modifier_cells=modifiers.cells,
            footnotes=tuple(footnotes.values()),
            readings=tuple({reading.id: reading for reading in readings}.values()),
            odds=odds,
            means=means,
        )

    def _own_inputs(self, loader: InputLoader, vocabulary: Vocabulary) -> list[Input]:
        """Returns the inputs that only the table's conditions read, and adds them to `vocabulary`."""
        groups, own = self._file.modifiers, []
        counted: list[str] = []
        for group in groups.values():
            counted += [id for id, modifier in group.options.items() if modifier.count]
        taken = [*INPUTS, *groups, *counted]
        for id, typed in self._file.inputs.items():
            if declared := loader.read(id, typed, taken):
                own.append(declared)
                vocabulary.add(id, term_of(declared))
            else:
                vocabulary.barred[name_of(id)] = ""
        return own

    def _check(self, table: ResultsTable) -> None:
        """Settings that are each sound, but do not go together."""
        file, problems = self._file, self._linker.problems
        if table.by_die and table.dice.out_of > MOST_THROWS:
            problems.error(
                file.dice, f"rules on single dice take dice that fall in at most {MOST_THROWS:,} ways."
            )
        if table.pick == "name" and (where := file.round or file.fractions):
            problems.error(where, "there is nothing to round, as the columns are picked by name.")
        if table.across and _has_shifts(table):
            problems.error(file.rolls[0], f"this table has shifts. {NO_SHIFTS_ACROSS}")
        scale = table.first_line.scale
        weak_end_is_left = scale is None or scale.rising
        for id, rule in zip(file.on_roll, table.roll_rules, strict=False):
            end = "below" if (rule.effect.shift < 0) == weak_end_is_left else "above"
            if rule.effect.shift and rule.off_table is None and table.ends[end].value == "no-attack":
                how = "Give the result in that case, as in 'off-table: \"-\"'."
                problems.error(id, f"'{rule.id}' can shift off the table, after the attack is made. {how}")

    def _end(self, typed: schema.End | None, scope: Scope) -> Setting:
        choices = ("result",) if typed and typed.result is not None else ("stay", "no-attack")
        return link_setting(typed, choices, scope, self._linker, self._citations)

    def _line(self, id: Located, line: schema.Line, table: Source, scope: Scope) -> Line:
        url = f"{table.url}#{id}"
        headings = self._layout.headings_of(line)
        return Line(
            id=id,
            title=line.title or title_of(id),
            url=url,
            figures=line.figures,
            parent=table,
            columns=tuple(headings),
            labels=tuple(heading for _group, heading in headings.values()),
            groups=tuple(group for group, _heading in headings.values()),
            aliases=tuple(line.aliases),
            pick=self._layout.pick,
            thresholds=self._file.thresholds,
            shift_past=link_setting(line.shift_past, ("no", "yes"), scope, self._linker, self._citations),
            heading_notes={
                str(at): notes for at in headings if (notes := self._citations.errata(f"{url}-{at}"))
            },
        )

    def _cell(self, typed: Located, scope: Scope) -> Text:
        """Returns a cell's text.

        A code such as DR or 1.5 is no term and no rule, so only a phrase links itself.
        """
        is_phrase = " " in typed.strip() and bool(re.search(r"[^\W\d]{3}", typed))
        if not is_phrase and not re.search(r"\[[\[^]|\{=", typed):
            return (typed.strip(),)
        return self._linker.text(typed, scope, autolink=is_phrase)

    def _results(self, rows: tuple[ResultsRow, ...]) -> Iterator[Located]:
        """Yields each cell's result, at its line."""
        for row, typed in zip(rows, self._file.rows.values(), strict=True):
            yield from (where.part(str(cell[0])) for cell, where in zip(row.cells, typed, strict=True))

    def _row(self, row: ResultsRow, footnotes: Mapping[str, Footnote]) -> Row:
        notes: dict[str, tuple[Note, ...]] = {}
        for column, (result, *marks) in enumerate(row.cells, start=1):
            used = [mark.mark for mark in marks if isinstance(mark, Mark)]
            # In 1* the mark is part of the result, which has odds of its own.
            used += re.findall(r"\*+|†+|‡+|[§¶#]+", str(result)) if footnotes else []
            found = []
            for mark in used:
                if mark in footnotes and footnotes[mark].text:
                    where = _("%(result)s on a roll of %(roll)s", result=result, roll=row.roll)
                    found.append(footnote_note(footnotes[mark], where))
            found += self._citations.errata(f"{row.url}-col-{column}")
            if found:
                notes[str(column)] = tuple(found)
        return Row(roll=row.roll, url=row.url, results=tuple(str(cell[0]) for cell in row.cells), notes=notes)


def _has_shifts(table: ResultsTable) -> bool:
    effects = [rule.effect for rule in table.roll_rules]
    for group in table.modifiers.values():
        for modifier in group.modifiers.values():
            effects += [modifier.effect, *(band.effect for band in modifier.by_count)]
    return any(effect.shift for effect in effects)


def _with_links(row: list[Text]) -> dict[int, Text]:
    linked = {}
    for at, text in enumerate(row):
        if any(isinstance(span, Link) for span in text):
            linked[at] = text
    return linked


def _as_result(text: Text) -> Text:
    """Returns a cell's words as one string, followed by any footnote marks."""
    if len(text) == 1 and isinstance(text[0], str):
        return text
    return (plain(text), *(span for span in text if isinstance(span, Mark)))


def _odds(table: ResultsTable) -> tuple[dict[str, tuple[int, ...]], tuple[float, ...]]:
    """Returns the ways of each result in each column, and the columns' means if all results are numbers."""
    columns = [column_ways(table, column) for column in range(1, table.width + 1)]
    results = _in_order(columns)
    if numbers := numbers_of(dict.fromkeys(results)):
        results.sort(key=numbers.__getitem__)
    odds = {}
    for result in results:
        odds[result] = tuple(ways.get(result, 0) for ways in columns)
    return odds, tuple(mean(ways) or 0.0 for ways in columns if numbers)


def _in_order(columns: list[dict[str, int]]) -> list[str]:
    """Returns the results in an order that agrees with every column's, if there is one."""
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for ways in columns:
        for before, result in zip([None, *ways], ways, strict=False):
            sorter.add(result, *([] if before is None else [before]))
    try:
        return list(sorter.static_order())
    except CycleError:
        return list(dict.fromkeys(chain.from_iterable(columns)))
