"""Reads a procedure's steps in order: finds the kind of each, and keeps track of what it may name."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Literal, assert_never

from calculators.kit.rules.inputs import RosterInput
from calculators.kit.rules.sources import Source
from calculators.kit.rules.steps import ProcedureStep
from calculators.kit.rules.wording import Saying
from calculators.kit.words import join_in_english

from ...model import GameMap, Link, Matrix, Results, Table, Text, plain
from ...problems import Located
from .. import schema
from ..expressions.checker import read_formula
from ..expressions.terms import Vocabulary, name_of
from ..ids import check_id
from ..links.inline import Linker, Scope
from ..tables.citations import Citations
from .charts import read_look_up
from .chosen_dice import NamedDice
from .dice import read_roll
from .draft import BrokenStep, ReadStep, StepDraft
from .draws import read_draw
from .fire import EXCHANGE_KEYS, FIRING_KEYS, HIT_KEYS, read_fire
from .leg_rules import Citing
from .loops import read_each, read_rounds
from .losses import names_a_roster, read_lose_units, roster_called
from .pools import read_pool
from .saying import SayingLoader, with_turn
from .table_inputs import AskedInputs
from .tables import read_table_roll
from .travel import path_named, read_along, read_route
from .values import read_lose, read_refuse, read_set, read_value

StepKind = Literal[
    "fire",
    "table",
    "pool",
    "draw",
    "roll",
    "each",
    "until",
    "rounds",
    "lose",
    "set",
    "refuse",
    "value",
    "route",
    "reach",
    "along",
]

_COMMON_KEYS = ("title", "text", "in-words", "when", "see", "readings", "say")
_OF_LEGS = ("allowance", "cost", "closed", "ends-move", "ends-route")
_AGAIN = ("reroll", "roll-on")
#: The other keys that each kind of step takes. A step is of the first kind whose key it has.
_KEYS: dict[StepKind, tuple[str, ...]] = {
    "fire": (*FIRING_KEYS, *HIT_KEYS, *EXCHANGE_KEYS),
    "table": (
        "roll",
        "line",
        "column",
        "value",
        "attack",
        "defense",
        "shift",
        "drm",
        "with",
        "modifiers",
        "side",
    ),
    "pool": (
        "roll",
        "drm",
        "at-least",
        "at-most",
        "count",
        "keep",
        "to-kill",
        "targets",
        *_AGAIN,
        "extra-die",
    ),
    "roll": ("drm", "at-least", "at-most", *_AGAIN),
    "draw": ("from", "count", "put-back"),
    "each": ("steps", "count"),
    "until": ("rounds", "steps", "break-off-after", "break-off"),
    "rounds": ("steps", "break-off-after", "break-off"),
    "lose": ("from", *HIT_KEYS, "hidden"),
    "set": ("hidden",),
    "refuse": (),
    "route": ("from", "to", "tie-break", "count", *_OF_LEGS),
    "reach": ("from", *_OF_LEGS),
    "along": ("column", "count", *_OF_LEGS),
    "value": ("bands", "over", "hidden", "once"),
}
#: The keys of steps. A step with such an id is more likely a key of the step above, with too few spaces
#: before it.
STEP_KEYS = {*_COMMON_KEYS, *_KEYS, *chain.from_iterable(_KEYS.values())}
# These are also what authors call steps that are only there to be shown.
STEP_KEYS -= {"fire", "damage", "dice", "first", "initiative", "support", "units", "weapons", "over"}
# These are likely ids too.
STEP_KEYS -= {"route", "reach", "along", "to", *_OF_LEGS}
_LOOK_UP_KEYS = ("row", "column")


def every_typed_step(steps: Mapping[Located, schema.Step]) -> Iterator[tuple[Located, schema.Step]]:
    for id, step in steps.items():
        yield id, step
        yield from every_typed_step(step.steps)


class StepLoader:
    def __init__(
        self,
        links: Mapping[str, tuple[str, Link]],
        tables: Mapping[str, Table],
        maps: Mapping[str, GameMap],
        asked: AskedInputs,
        scope: Scope,
        linker: Linker,
        citations: Citations,
        dice: NamedDice,
    ) -> None:
        """`links` has each step's title and link, by its id."""
        self._links, self._tables, self._asked = links, tables, asked
        self._scope, self._linker, self._citations, self._problems = scope, linker, citations, linker.problems
        self._dice, self._maps = dice, maps
        self._sayings = SayingLoader(linker, citations)
        #: What is said after each repeat or round of a step, by its id.
        self._said_within: dict[str, tuple[Saying, ...]] = {}
        #: The author's own words for each step, by its id.
        self.texts: dict[str, Text] = {}
        self.tables_used: dict[str, Mapping[str, Source]] = {}

    def read(self, steps: Mapping[Located, schema.Step], vocabulary: Vocabulary) -> tuple[ProcedureStep, ...]:
        """Returns the steps that have no error, and adds their names to `vocabulary`."""
        done = []
        for id, typed in steps.items():
            vocabulary.barred[name_of(id)] = f"'{id}' needs its own value here. Steps cannot go in a loop."
            try:
                found = self._read_one(id, typed, vocabulary)
            except BrokenStep:
                for broken, _step in every_typed_step({id: typed}):
                    vocabulary.barred[name_of(broken)] = ""
                continue
            own = next(each for each in found if each.step.id == id)
            if own.term:
                vocabulary.add(id, own.term)
            elif not typed.steps:
                vocabulary.barred[name_of(id)] = f"the step '{id}' has no value of its own to name."
            say = self._said_within[id] if typed.steps else self._say(id, typed, vocabulary)
            done += [each.step.replace(say=say) if each is own else each.step for each in found]
        return tuple(done)

    def _say(self, id: Located, typed: schema.Step, vocabulary: Vocabulary) -> tuple[Saying, ...]:
        return self._sayings.read(typed.say, vocabulary, self._scope.within(self._links[id][1]))

    def _read_one(self, id: Located, typed: schema.Step, vocabulary: Vocabulary) -> list[ReadStep]:
        name, link = self._links[id]
        scope, linker, citations = self._scope.within(link), self._linker, self._citations
        self.texts[id] = linker.text(_own_words(typed), scope)
        common = {
            "id": id,
            "name": name,
            "text": plain(self.texts[id]),
            "hidden": typed.hidden,
            "title": link.label,
            "url": link.url,
            "notes": citations.errata(link.url),
            "when": read_formula(typed.when, "switch", vocabulary, self._problems),
            "see": citations.see(typed.see, scope),
            "readings": tuple(
                citations.readings[each.id] for each in linker.known_readings(typed.readings, scope)
            ),
        }
        if typed.when is not None and common["when"] is None:
            raise BrokenStep
        draft = StepDraft(id, typed, name, vocabulary, self._problems, common)
        table = self._tables.get(typed.table or "")
        if typed.table and linker.targets.is_unreadable(typed.table):
            raise BrokenStep
        kind = _kind_of(draft, isinstance(table, Matrix))
        rosters = {key: each for key, each in self._asked.own.items() if isinstance(each, RosterInput)}
        match kind:
            case "fire":
                fire = read_fire(draft, rosters, [each.id for each in self._asked.in_order()], self._dice)
                charts = [roster_called(name, rosters, draft).chart for name in typed.fire]
                self.tables_used[id] = {chart.id: Source(chart.title, chart.url) for chart in charts}
                return [fire]
            case "table":
                if isinstance(table, Matrix):
                    self.tables_used[id] = {table.id: Source(table.title, table.url)}
                    return [read_look_up(draft, table, citations)]
                if typed.side is not None:
                    check_id(typed.side, "side", self._problems)
                # A step that names its table depends on the options of no other.
                known = {table.id: table} if isinstance(table, Results) else self._tables
                results = {key: each.rules for key, each in known.items() if isinstance(each, Results)}
                step, term = read_table_roll(draft, results, self._asked)
                self.tables_used[id] = step.tables
                return [ReadStep(step, term)]
            case "pool":
                return [read_pool(draft, self._dice)]
            case "roll":
                return [read_roll(draft, self._dice)]
            case "draw":
                return [read_draw(draft, self._asked.own)]
            case "each":
                return [read_each(draft, lambda inner: self._read_inner(draft, inner))]
            case "until" | "rounds":
                return read_rounds(draft, lambda inner: self._read_inner(draft, inner))
            case "lose":
                return [
                    read_lose_units(draft, rosters) if names_a_roster(draft, rosters) else read_lose(draft)
                ]
            case "set":
                return [read_set(draft)]
            case "route" | "reach":
                return [read_route(draft, self._maps, Citing(scope, linker, citations))]
            case "along":
                path = path_named(draft, self._asked.own)
                if chart := path.terrain.chart:
                    self.tables_used[id] = {chart.id: chart}
                return [read_along(draft, path, Citing(scope, linker, citations))]
            case "refuse":
                return [read_refuse(draft, plain(linker.text(typed.refuse, scope)))]
            case "value":
                return [read_value(draft, rosters)]
            case _:
                assert_never(kind)

    def _read_inner(self, draft: StepDraft, vocabulary: Vocabulary) -> tuple[ProcedureStep, ...]:
        if not draft.typed.steps:
            draft.fail(draft.id, f"'{draft.id}' needs 'steps', with what is done each time.")
        before = self._problems.errors
        self._asked.vocabularies.append(vocabulary)
        steps = self.read(draft.typed.steps, vocabulary)
        if self._problems.errors > before or len(steps) < len(draft.typed.steps):
            raise BrokenStep
        turn = "round" if draft.typed.each is None else "repeat"
        self._said_within[draft.id] = self._say(draft.id, draft.typed, with_turn(vocabulary, turn))
        return steps


def _own_words(typed: schema.Step) -> Located | None:
    """Returns the rule in the author's words, and then any remark."""
    if typed.in_words and typed.text:
        return typed.in_words.part(f"{typed.in_words} {typed.text}")
    return typed.in_words or typed.text


def _kind_of(draft: StepDraft, looks_in_a_matrix: bool) -> StepKind:
    keys = {name.rstrip("_").replace("_", "-") for name in draft.typed.model_fields_set}
    kind = next((kind for kind in _KEYS if kind in keys), None)
    if kind is None:
        draft.fail(
            draft.id, f"the step '{draft.id}' does nothing. Give it one of {join_in_english(_KEYS, 'or')}."
        )
    allowed = _LOOK_UP_KEYS if looks_in_a_matrix else _KEYS[kind]
    if extra := sorted(keys - {kind, *allowed, *_COMMON_KEYS}):
        hint = f"It takes {join_in_english((*allowed, *_COMMON_KEYS))}."
        if extra[0] in _KEYS:
            hint = "A step does one thing, so make that a step of its own."
        draft.fail(
            draft.id, f"the step '{draft.id}' has '{kind}', which does not go with '{extra[0]}'. {hint}"
        )
    return kind
