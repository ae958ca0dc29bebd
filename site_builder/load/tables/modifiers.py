"""Checks the modifiers of a results table."""

from collections.abc import Mapping
from typing import Any

from calculators.kit.answers.table_rules import describe_modifier
from calculators.kit.forms.automatic import INPUTS
from calculators.kit.rules.modifiers import Cap, Modifier, ModifierGroup
from calculators.kit.rules.numbers import Exact
from calculators.kit.rules.options import Option
from calculators.kit.rules.results import Line
from calculators.kit.rules.sources import Source

from ...model import Cell, Link, Matrix
from ...problems import Located
from .. import schema
from ..expressions.checker import read_formula
from ..expressions.terms import Vocabulary, choice_term, named
from ..ids import check_id, check_known, title_of
from ..links.inline import Linker, Scope
from .citations import Citations
from .effects import read_factor, read_limits, typed_effect
from .matrix_modifiers import cells_from, modifiers_from
from .settings import link_setting

_MOST_MULTIPLYING_COUNT = 20


class ModifierLoader:
    """Loads a table's modifiers.

    It adds their names to `vocabulary`, since one modifier's condition may name any other.
    """

    def __init__(
        self,
        file: schema.ResultsFile,
        lines: Mapping[str, Line],
        matrices: Mapping[str, Matrix],
        vocabulary: Vocabulary,
        scope: Scope,
        linker: Linker,
        citations: Citations,
    ) -> None:
        self._file, self._lines, self._vocabulary = file, lines, vocabulary
        self._scope, self._linker, self._citations, self._problems = scope, linker, citations, linker.problems
        self._table = scope.owners[0]
        self._pick = next(iter(lines.values())).pick
        self._sources = {
            id: cells_from(group.from_, matrices, linker) if group.from_ is not None else []
            for id, group in file.modifiers.items()
        }
        #: The cell of each modifier that comes from a matrix, by its URL.
        self.cells: dict[str, Cell] = {}
        for cells in self._sources.values():
            self.cells |= {cell.url: cell for _heading, cell in cells}
        self.lacks_a_matrix = any(
            group.from_ is not None and not self._sources[id] for id, group in file.modifiers.items()
        )
        taken = [*INPUTS, *file.modifiers]
        for id, group in file.modifiers.items():
            titles = {heading.id: heading.title for heading, _ in self._sources[id]}
            for key, option in group.options.items():
                if option.count is not None:
                    check_id(key, "counted modifier", self._problems, taken)
                    taken.append(key)
                    vocabulary.add(key, named(key, "whole", option.title or title_of(key)))
                elif not (option.automatic or option.past):
                    titles[key] = option.title or title_of(key)
            if not group.per_unit:
                vocabulary.add(
                    id, choice_term(id, group.title or title_of(id), titles, several=not group.one)
                )

    def groups(self) -> dict[str, ModifierGroup]:
        return {str(id): self._group(id, typed) for id, typed in self._file.modifiers.items()}

    def default(self, id: str, group: ModifierGroup) -> tuple[str, ...]:
        """Returns the ids of a group's modifiers that are chosen at first."""
        typed, known = self._file.modifiers[Located(id)].default, [each.id for each in group.options()]
        if len(typed) > 1 and group.only_one:
            self._problems.error(typed[1], "a group with 'one' takes a single default.")
        return tuple(each for each in typed if check_known(each, known, "modifier", self._problems))

    def cap(self, typed: schema.Cap | None, url: str) -> Cap:
        """Returns a cap, for which an answer cites `url` unless it names its own source."""
        if typed is None:
            return Cap(title=self._table.label, url=url)
        scope, linker = self._scope, self._linker
        sides = {"left": typed.left, "right": typed.right, "plus": typed.plus, "minus": typed.minus}
        limits: dict[str, Exact] = {
            side: abs(linker.number(text, scope)) for side, text in sides.items() if text is not None
        }
        for side, text in (("attack", typed.attack or typed.value), ("defense", typed.defense)):
            if text is not None:
                limits[side] = read_factor(text, scope, linker)
        source = next(
            iter(self._citations.see(filter(None, [typed.see]), scope)), Source(self._table.label, url)
        )
        return Cap(
            title=source.title, url=source.url, notes=source.notes, limits=limits, is_cited=bool(typed.see)
        )

    def _group(self, id: Located, typed: schema.ModifierGroup) -> ModifierGroup:
        check_id(id, "modifier group", self._problems, INPUTS)
        title, url = typed.title or title_of(id), f"{self._table.url}#modifiers_{id}"
        taken = modifiers_from(
            self._sources[id], typed, self._lines, self._scope, self._linker, self._citations
        )
        modifiers = {modifier.option.id: modifier for modifier in taken}
        for key, option in typed.options.items():
            check_id(key, "modifier", self._problems, modifiers)
            modifiers[key] = self._from_option(key, option, title, f"{url}_{key}")
        if not typed.options and typed.from_ is None:
            self._problems.error(id, f"'{id}' needs 'options', or 'from' with another table's topic.")
        line_titles = {key: line.title for key, line in self._lines.items()}
        see = self._citations.see(typed.see, self._scope)
        for name, modifier in modifiers.items():
            self._check(
                next((own for own in typed.options if own == name), typed.from_ or id), modifier, typed
            )
            description = describe_modifier(modifier, line_titles, self._pick == "value")
            modifiers[name] = modifier.replace(description=description, see=modifier.see or see)
        return ModifierGroup(
            id=id,
            title=title,
            url=url,
            modifiers=modifiers,
            only_one=typed.one,
            per_unit=typed.per_unit,
            line_titles={line: line_titles[line] for line in self._known_lines(typed.lines)},
            combine=link_setting(
                typed.combine, ("add", "largest"), self._scope, self._linker, self._citations
            ),
            cap=self.cap(typed.cap, url),
        )

    def _known_lines(self, ids: list[Located]) -> tuple[str, ...]:
        return tuple(id for id in ids if check_known(id, self._lines, "line", self._problems))

    def _from_option(self, id: Located, typed: schema.Modifier, group: str, url: str) -> Modifier:
        title = typed.title or title_of(id)
        scope = self._scope.within(Link(f"{self._table.label}: {title}", url, "other"))
        effect, bands = typed_effect(typed, scope, self._linker)
        if not (typed.forbids or {"shift", "drm", "attack", "defense", "value"} & typed.model_fields_set):
            self._problems.warn(id, f"'{id}' has no effect. Give it a 'shift' or a 'drm', even if that is 0.")
        per = (
            self._linker.number(typed.per, scope)
            if typed.per is not None
            else int(bool(typed.count and effect))
        )
        if typed.per is not None and per < 1:
            self._problems.error(typed.per, "'per' is 1 or more.")
        past: Any = typed.past or ""
        return Modifier(
            title=f"{group}: {title}",
            url=url,
            option=Option(id, title),
            effect=effect,
            forbids=self._known_lines(typed.forbids),
            count=None if typed.count is None else read_limits(typed.count, self._problems),
            per=max(per, 0),
            by_count=bands,
            when=read_formula(typed.when, "switch", self._vocabulary, self._problems),
            automatic=typed.automatic or bool(past),
            past=past,
            see=self._citations.see(typed.see, scope),
        )

    def _check(self, where: Located, modifier: Modifier, group: schema.ModifierGroup) -> None:
        """Reports a modifier that asks for something that this table cannot give."""
        effects = [modifier.effect, *(band.effect for band in modifier.by_count)]
        scales = [line.scale for line in self._lines.values() if line.scale and not line.scale.faults]
        fault = ""
        if modifier.multiplies and self._pick == "name":
            fault = "multiplies a strength, but this table's columns are picked by name."
        elif self._pick == "value" and any(effect.defense != 1 for effect in effects):
            fault = "multiplies the defense, but this table has only a value. Use 'value'."
        elif modifier.count and modifier.automatic:
            fault = "has a 'count', which the player gives. Leave out 'automatic' and 'past'."
        elif (modifier.by_count or modifier.per) and not (modifier.count or modifier.past):
            fault = "has 'per' or bands, so it needs a count, such as 'count: 0-9'."
        elif modifier.past and (modifier.multiplies or self._pick == "name"):
            fault = "has 'past', which needs columns that a number picks, and a 'shift' or a 'drm'."
        elif modifier.past and scales and all(scale.is_open(modifier.past) for scale in scales):
            line = next(line for line in self._lines.values() if line.scale is scales[0])
            heading = line.labels[scales[0].index(0 if modifier.past == "below" else len(line.labels) - 1)]
            how = "a single ratio" if self._pick == "ratio" else "a range with two ends"
            fault = (
                f"never applies, as nothing lies {modifier.past} the heading '{heading}'. Make that {how}."
            )
        elif (
            modifier.effect.multiplies
            and modifier.count
            and not 0 <= modifier.count[0] < modifier.count[1] <= _MOST_MULTIPLYING_COUNT * modifier.per
        ):
            fault = f"multiplies for each, so it can count from 0 to {_MOST_MULTIPLYING_COUNT} at most."
        elif group.per_unit and (
            modifier.count
            or modifier.automatic
            or modifier.when
            or modifier.effect.shift
            or modifier.effect.drm
        ):
            fault = "is in a group with 'per-unit', which takes only plain multipliers."
        if fault:
            self._problems.error(where, f"'{modifier.option.id}' {fault}")
