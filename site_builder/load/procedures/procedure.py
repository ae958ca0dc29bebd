"""Loads one procedure: makes its parts known to references, then links it."""

from collections.abc import Mapping
from dataclasses import replace

from calculators import kit
from calculators.kit.rules.expressions import Measure
from calculators.kit.rules.inputs import Input
from calculators.kit.rules.steps import every_step
from calculators.kit.rules.wording import names_in

from ...limits import MOST_STEPS
from ...model import GameMap, Link, Matrix, Procedure, Results, Table, plain
from ...model.parts import of_kind
from ...problems import Located
from ...urls import link_to
from .. import schema
from ..expressions.checker import read_formula
from ..expressions.syntax import JOINING_WORDS
from ..expressions.terms import TypedExpression, Vocabulary, name_of
from ..ids import check_id, title_of
from ..inputs import InputLoader
from ..links.inline import Linker, Scope
from ..tables.citations import Citations
from ..tables.inputs import term_of
from ..tables.on_roll import outcomes_of
from .checks import check_procedure
from .chosen_dice import named_dice
from .flow import traced, with_certainty
from .results import name_result, result_steps, step_id
from .saying import SayingLoader, with_said_values
from .stale import StaleValues
from .steps import StepLoader, every_typed_step
from .table_inputs import AskedInputs

#: The input that holds a fight's rolls.
_ROLLS = "rolls"


def _with_measures(
    vocabulary: Vocabulary, outcomes: tuple[Measure, ...], means: tuple[Measure, ...]
) -> Vocabulary:
    """Returns a vocabulary in which each outcome and mean has its id, unless that names something else."""
    wider = vocabulary.copy()
    for each in (*outcomes, *means):
        if name_of(each.id) not in wider.names():
            wider.add(
                each.id,
                TypedExpression(
                    each.formula.expression, "switch" if each in outcomes else "number", each.title
                ),
            )
    return wider


class ProcedureLoader:
    def __init__(self, game: str, id: Located, file: schema.ProcedureFile, linker: Linker) -> None:
        self._game, self.id, self._file, self._linker = game, id, file, linker
        self._problems = linker.problems
        self.link_to_page = link_to(game, "procedure", file.title, id)
        #: The title and link of each step, by its id.
        self._steps: dict[str, tuple[str, Link]] = {}
        #: The step that works out each result, by the result's id.
        self._results: dict[Located, schema.Step] = {}

    def declare(self) -> bool:
        """Makes the steps known to references. Returns False if the procedure is too broken to go on with."""
        file, before = self._file, self._problems.errors
        steps = list(every_typed_step(file.steps))
        if not 0 < len(steps) + len(file.results) <= MOST_STEPS:
            self._problems.error(file.title, f"a procedure has from 1 step to the limit of {MOST_STEPS}.")
        if not (file.outcomes or file.means or file.results or file.say):
            needed = "'outcomes', 'means' or 'results'"
            self._problems.error(file.title, f"a procedure needs {needed}: what players want to know.")
        for id, step in steps:
            if id in file.inputs or id in self._steps:
                self._problems.error(id, f"an input or another step is called '{id}' too. Choose another id.")
            elif id[:1].isdigit():
                self._problems.error(id, "a step's id starts with a letter, so that expressions can name it.")
            elif check_id(id, "step", self._problems, JOINING_WORDS):
                self._declare_step(id, step, id)
        self._results = result_steps(file.results, self._problems)
        for id, step in self._results.items():
            self._declare_step(step_id(id), step, None if id in self._steps else id)
        return self._problems.errors == before

    def _declare_step(self, id: Located, step: schema.Step, referred_to_as: Located | None) -> None:
        # A title keeps its place, so that a fault in running the step can name its line.
        name = step.title or id.part(title_of(id))
        link = link_to(self._game, "procedure", f"{self._file.title}: {name}", self.id, id)
        if step.hidden:
            link = replace(link, url=self.link_to_page.url)
        self._steps[id] = name, link
        if referred_to_as and not step.hidden:
            self._linker.targets.add(f"{self.id}/{referred_to_as}", link, referred_to_as)

    def link(
        self,
        game: kit.Source,
        scope: Scope,
        tables: Mapping[str, Table],
        maps: Mapping[str, GameMap],
        citations: Citations,
    ) -> Procedure | None:
        file, linker, problems = self._file, self._linker, self._problems
        before = problems.errors
        scope = scope.within(self.link_to_page, figures=file.figures)
        about, readings = linker.text(file.about, scope), linker.known_readings(file.readings, scope)
        vocabulary = Vocabulary(scope.figures)
        asked = self._inputs(vocabulary, scope, tables, maps, citations)
        loader = StepLoader(
            self._steps, tables, maps, asked, scope, linker, citations, named_dice(file.dice, problems)
        )
        for id in self._results:
            if name_of(id) not in vocabulary.all_words():
                how = "Only 'say' and the results below it can name it. For the rest, make it a step."
                vocabulary.barred[name_of(id)] = f"'{id}' is a result. {how}"
        steps = loader.read(file.steps, vocabulary)
        outcomes = self._outcomes(vocabulary, scope, citations)
        means = self._means(vocabulary)
        for id, typed in self._results.items():
            steps += loader.read({step_id(id): typed}, vocabulary)
            name_result(id, vocabulary)
        say = SayingLoader(linker, citations).read(
            file.say, _with_measures(vocabulary, outcomes, means), scope
        )
        sayings = list(say)
        for step in every_step(steps):
            sayings += step.say
        steps = with_said_values(steps, names_in(sayings))
        # A step is also left out if it uses a table that has an error of its own.
        if problems.errors > before or "" in vocabulary.barred.values():
            return None
        inputs = asked.in_order()
        rules = kit.Procedure(
            id=self.id,
            title=file.title,
            url=self.link_to_page.url,
            figures=file.figures,
            parent=game,
            summary=plain(about),
            inputs=inputs,
            steps=with_certainty(traced(steps, (*outcomes, *means)), (each.id for each in inputs)),
            outcomes=outcomes,
            means=means,
            results={str(id): str(step_id(id)) for id in self._results},
            hidden_results=tuple(str(id) for id, result in file.results.items() if result.hidden),
            say=say,
            readings=tuple(citations.readings[reading.id] for reading in readings),
        )
        places = [
            *file.inputs,
            *(id for id, _step in every_typed_step(file.steps)),
            *map(step_id, self._results),
        ]
        check_procedure(rules, {id: id for id in places}, problems)
        results = {step_id(id): step for id, step in self._results.items()}
        StaleValues(dict(every_typed_step(file.steps)) | results, problems).check(rules)
        used = list(rules.readings)
        for step in every_step(rules.steps):
            used += step.readings
        shown = tuple({each.id: linker.readings[each.id] for each in used}.values())
        return (
            Procedure(rules, about, loader.texts, loader.tables_used, shown)
            if problems.errors == before
            else None
        )

    def _inputs(
        self,
        vocabulary: Vocabulary,
        scope: Scope,
        tables: Mapping[str, Table],
        maps: Mapping[str, GameMap],
        citations: Citations,
    ) -> AskedInputs:
        """Returns the inputs, and adds them to `vocabulary`.

        It bars each step there until that has been read.
        """
        file = self._file
        matrices = of_kind(tables, Matrix)
        loader = InputLoader(matrices, scope, self._linker, citations, maps)
        own: dict[str, Input] = {}
        for id, typed in file.inputs.items():
            if declared := loader.read(id, typed, [_ROLLS]):
                own[id] = declared
                vocabulary.add(id, term_of(declared))
            else:
                vocabulary.barred[name_of(id)] = ""
        asked = AskedInputs(own, [vocabulary], self._steps)
        # What a table asks for can be named from the first step on.
        for id, step in every_typed_step(file.steps):
            if isinstance(table := tables.get(step.table or ""), Results):
                asked.bring(table.rules, id, step)
        for later, _step in every_typed_step(file.steps):
            how = "Steps run in order and cannot go in a loop, so move it up."
            vocabulary.barred[name_of(later)] = f"the step '{later}' comes later than this. {how}"
        for id, typed in file.inputs.items():
            if id in own:
                asked.own[id] = loader.with_condition(own[id], typed, vocabulary)
        return asked

    def _outcomes(self, vocabulary: Vocabulary, scope: Scope, citations: Citations) -> tuple[Measure, ...]:
        typed = {str(id): outcome for id, outcome in self._file.outcomes.items()}
        outcomes = []
        for each in outcomes_of(self._file.outcomes, vocabulary, self._problems):
            text = plain(self._linker.text(typed[each.id].in_words, scope, autolink=False))
            outcomes.append(each.replace(text=text, see=citations.see(typed[each.id].see, scope)))
        return tuple(outcomes)

    def _means(self, vocabulary: Vocabulary) -> tuple[Measure, ...]:
        means = []
        for id, mean in self._file.means.items():
            if not check_id(id, "mean", self._problems):
                continue
            if formula := read_formula(mean.value, "number", vocabulary, self._problems):
                means.append(Measure(id=id, title=mean.title or id.part(title_of(id)), formula=formula))
        return tuple(means)
