"""Runs a game's calculators for all that the site shows of them before Python is in the browser."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.kit import Choice, Game, Grid, Map, Path, Saved, Switch
from calculators.kit.forms.query import format_query, parse_query
from calculators.kit.language import current_language
from calculators.kit.rules.game_options import OPTION_PREFIX
from calculators.kit.rules.record import Json, pack
from calculators.kit.running.options import OptionsRunner
from calculators.kit.running.reply import reply
from calculators.kit.running.runner import Outcome, Runner

from ...model import CalculatorPage, Example, ExhibitView, Link
from ...problems import Located, Problems
from ...runtime import needs_whole_library
from ...urls import link_to, url_of
from .. import schema
from ..ids import check_id, check_known
from ..language import for_the_kit
from ..lists import check_what_is_added
from .examples import errors_in_english, run_example
from .files import CalculatorFiles

_HOW_TO_MEND_A_STEP = (
    "Change the defaults, or allow for this case, as in 'a / b if b > 0 else 0'. "
    "An input or a step is 0 where its 'when' does not hold."
)


@dataclass(frozen=True)
class Calculations:
    """What comes of running a game's calculators. The fields are those of the model's `Game`."""

    runner: Runner
    bundle: bytes
    calculators: dict[str, CalculatorPage]
    offers: dict[str, tuple[Link, ...]]
    examples: dict[str, Example]
    exhibits: dict[str, ExhibitView]


class Questions(NamedTuple):
    """What a game's files ask of its calculators."""

    #: For each reference that has inputs: its place, the calculator's id and the query.
    links: Sequence[tuple[Located, str, str]]
    embeds: Sequence[tuple[str, str]]
    examples: Mapping[Located, schema.Example]


class Answers:
    """`origins` has each calculator's id, in order, with the file to blame if it fails.

    Unless the game is `whole`, it holds only the calculators that the game's errors leave untouched.
    """

    def __init__(
        self,
        game: Game,
        files: CalculatorFiles,
        origins: Mapping[str, Located],
        questions: Questions,
        whole: bool,
        problems: Problems,
    ) -> None:
        self._questions, self._whole = questions, whole
        self._game, self._files, self._origins, self._problems = game, files, origins, problems
        self._runner = Runner(game, files.modules)

    def calculate(self, is_default: bool) -> Calculations:
        """For one version of the game. If it has options, `under_options` then does what is left."""
        has_options = bool(self._game.chosen)
        outcomes = {
            id: {"": found} for id, where in self._origins.items() if (found := self._ask(id, "", where))
        }
        for where, id, query in self._questions.links:
            is_embedded = (id, query) in self._questions.embeds
            if has_options and _names_an_option(query):
                if is_embedded:
                    advice = "Link to it, or show a worked example."
                    self._problems.error(where, f"a calculator in a page has its reader's options. {advice}")
            elif id in outcomes and (found := self._ask(id, query, where)) and is_embedded:
                outcomes[id][query] = found
        for id in outcomes.keys() & self._files.calculators.keys():
            self._try_each_choice(id, outcomes[id][""])
        defaults = {id: answer for id, found in outcomes.items() if (answer := found[""].answer)}
        for listed in self._game.answer_lists.values():
            check_what_is_added(listed, self._game, defaults, set(self._files.calculators), self._problems)
        lists = [
            (source, id, field.name)
            for id, found in outcomes.items()
            for field in found[""].fields
            if isinstance(field, Saved)
            for source in field.calculators
            if check_known(self._origins[id].part(source), self._origins, "calculator", self._problems)
        ]
        calculators = {}
        for id, found_by_query in outcomes.items():
            declared = self._runner.find(id)[0]
            adds_to = tuple((target, name) for source, target, name in lists if source == id)
            url = url_of(self._game.id, "calculator", id)
            calculators[id] = CalculatorPage(
                id, declared.title, declared.summary, url, found_by_query, adds_to
            )
        return Calculations(
            runner=self._runner,
            bundle=b"" if has_options else self._bundle(game=pack(self._game)),
            calculators=calculators,
            offers=self._offers(calculators, tries_each=is_default),
            examples={} if has_options else self._examples(calculators),
            exhibits=self._exhibits() if self._whole else {},
        )

    def under_options(self, versions: Json, calculators: Mapping[str, CalculatorPage]) -> Calculations:
        """Asks again with the runner that the browser will have, which takes options."""
        self._runner = OptionsRunner(versions, self._files.modules)
        for where, id, query in self._questions.links:
            if _names_an_option(query):
                self._ask(id, query, where)
        pages = {}
        for id, page in calculators.items():
            asked = {query: self._ask(id, query, self._origins[id]) for query in page.outcomes}
            pages[id] = replace(page, outcomes={query: found for query, found in asked.items() if found})
        return Calculations(
            self._runner, self._bundle(versions=versions), pages, {}, self._examples(pages), {}
        )

    def _bundle(self, **data: object) -> bytes:
        sources = self._files.modules.sources
        data |= {"language": pack(for_the_kit(current_language())), "sources": sources}
        data["whole_library"] = needs_whole_library(sources)
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()

    def _ask(self, id: str, query: str, where: Located) -> Outcome | None:
        with self._files.guard(where):
            outcome = self._runner.ask(id, parse_query(query))
            for name, message in errors_in_english(outcome, self._runner, id, parse_query(query)).items():
                # A procedure names the step at fault by its title, which knows its line.
                if isinstance(name, Located) and name not in (field.name for field in outcome.fields):
                    inputs = f"the inputs {query}" if query else "the default inputs"
                    self._problems.error(
                        name, f"'{name}' fails for {inputs}. {message} {_HOW_TO_MEND_A_STEP}"
                    )
                else:
                    self._problems.error(where, f"input '{name}' of calculator '{id}': {message}")
            if id in self._files.calculators:
                # The browser will do this with every answer, so an author's fault in it shows up now.
                json.dumps(
                    reply(outcome, ""), ensure_ascii=False, allow_nan=False, default=_refuse_value
                ).encode()
            return None if outcome.errors else outcome
        return None

    def _try_each_choice(self, id: str, defaults: Outcome) -> None:
        """So that a missing figure or a typo in the code is met here, and not by a player."""
        for field in defaults.fields:
            choices = (
                field.options
                if isinstance(field, Choice | Path)
                else ("yes", "no")
                if isinstance(field, Switch)
                else ()
            )
            for choice in choices:
                with self._files.guard(self._origins[id]):
                    self._runner.ask(id, {field.name: choice})

    def _offers(
        self, calculators: Mapping[str, CalculatorPage], tries_each: bool
    ) -> dict[str, tuple[Link, ...]]:
        offers: dict[str, tuple[Link, ...]] = {}
        for id, page in calculators.items():
            declared = self._runner.find(id)[0]
            with self._files.guard(self._origins[id]):
                for cell, inputs in declared.offers(self._runner.game) if declared.offers else ():
                    query = format_query(inputs)
                    # The inputs of a calculator from YAML are right, and its answer may be a long one.
                    is_tried = tries_each and id in self._files.calculators
                    if not is_tried or self._ask(id, query, self._origins[id]):
                        link = link_to(self._game.id, "calculator", page.title, id, query=query)
                        offers[cell.url] = (*offers.get(cell.url, ()), link)
        return offers

    def _examples(self, calculators: Mapping[str, CalculatorPage]) -> dict[str, Example]:
        examples = {}
        for id, example in self._questions.examples.items():
            check_id(id, "example", self._problems)
            if self._whole:
                check_known(example.calculator, self._origins, "calculator", self._problems)
            with self._files.guard(id):
                if example.calculator in calculators and (
                    ran := run_example(id, example, self._runner, self._problems)
                ):
                    examples[str(id)] = ran
        return examples

    def _exhibits(self) -> dict[str, ExhibitView]:
        exhibits = {}
        for id, (where, exhibit) in self._files.exhibits.items():
            with self._files.guard(where):
                picture = exhibit.draw(self._runner.game)
                if not isinstance(picture, Grid | Map):
                    raise TypeError(f"the exhibit '{id}' must return a Grid or a Map.")
                picture.draw("").encode()
                exhibits[id] = ExhibitView(id, exhibit.title, picture)
        return exhibits


def _names_an_option(query: str) -> bool:
    return any(name.startswith(OPTION_PREFIX) for name in parse_query(query))


def _refuse_value(value: object) -> None:
    raise TypeError(f"an answer's values are numbers, text, lists and dicts, not {value!r}.")
