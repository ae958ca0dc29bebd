"""Runs a game's calculators for all that the site shows of them before Python is in the browser."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from calculators.kit import Choice, Game, Grid, Map, Path, Saved, Source, Switch
from calculators.kit.forms.query import format_query, parse_query
from calculators.kit.language import current_language
from calculators.kit.rules.game_options import OPTION_PREFIX
from calculators.kit.rules.record import pack
from calculators.kit.running.options import OptionsRunner, game_as_chosen
from calculators.kit.running.reply import reply
from calculators.kit.running.runner import Outcome, Runner

from ...model import CalculatorPage, Example, ExhibitView, Link
from ...model.options import Condition
from ...model.parts import conditions_of, derived, only
from ...problems import Located, Problems
from ...runtime import needs_whole_library
from ...urls import link_to, url_of
from .. import schema
from ..ids import check_id, check_known
from ..language import for_the_kit
from ..lists import check_what_is_added
from ..options.loading import PartLoader
from ..options.packing import packed_versions
from .examples import errors_in_english, run_example
from .files import CalculatorFiles

_HOW_TO_MEND_A_STEP = {
    "zero": (
        "Change the defaults, or allow for this case, as in 'a / b if b > 0 else 0'. "
        "An input or a step is 0 where its 'when' does not hold."
    ),
    "too-large": "Lower the defaults. Repeats within repeats may be one 'each' or one 'pool'.",
    "overflow": "Keep it within a limit, as in 'min(a, 100)'.",
    "endless": "Mend 'until', or add a limit, as in 'rounds: 10'.",
    "endless-dice": "Leave a face that is not thrown again.",
    "negative": "Keep it at 0 or more, as in 'max(a, 0)', or add a 'refuse' step.",
    "off-chart": "Change the defaults, or add a 'refuse' step. A hidden choice is empty.",
}


@dataclass(frozen=True)
class Calculations:
    """What comes of running a game's calculators. The fields are those of the model's `Game`."""

    runner: Runner
    bundle: bytes
    calculators: Mapping[str, CalculatorPage]
    offers: Mapping[str, tuple[Link, ...]]
    examples: dict[str, Example]
    exhibits: Mapping[str, ExhibitView]


class Questions(NamedTuple):
    """What a game's files ask of its calculators."""

    #: The references that have inputs, each as its place, the calculator's id, the query, and when it is
    #: made.
    links: Sequence[tuple[Located, str, str, Condition]]
    embeds: Sequence[tuple[str, str]]
    examples: Mapping[Located, schema.Example]


class Answers:
    """Runs a game's calculators. `origins` has their ids, in order, each with the file to blame if it fails.

    Unless the game is `whole`, it holds only the calculators that the game's errors leave untouched.
    """

    def __init__(
        self,
        game: Game,
        home: Source,
        files: CalculatorFiles,
        origins: Mapping[str, Located],
        questions: Questions,
        whole: bool,
        parts: PartLoader,
        problems: Problems,
    ) -> None:
        self._questions, self._whole, self._parts, self._choices = questions, whole, parts, parts.choices
        self._game, self._files, self._origins, self._problems = game, files, origins, problems
        self._controls: dict[tuple[str, str, type], str] = {}
        self._versions = packed_versions(game, home, self._choices) if self._choices.options else None
        #: The runner that the browser will have, which takes options among the inputs.
        self._runner = (
            OptionsRunner(self._versions, files.modules) if self._versions else Runner(game, files.modules)
        )

    def _runner_in_force(self) -> Runner:
        """Returns a runner on the game as it is under the choices in force. What it reads is noted."""
        if self._versions is None:
            return self._runner
        return Runner(game_as_chosen(self._versions, self._choices), self._files.modules)

    def calculate(self) -> Calculations:
        parts = self._parts
        asked = parts.apart({id: partial(self._page_and_offers, id) for id in self._origins})
        pages, offered = derived(asked, itemgetter(0)), derived(asked, itemgetter(1))
        known = conditions_of(pages)
        linked = {at: link for at, link in enumerate(self._questions.links) if link[1] in known}
        parts.apart({at: partial(self._check_link, *link) for at, link in linked.items()})
        lists = list(conditions_of(self._game.answer_lists))
        parts.apart({id: partial(self._check_totals, id, pages) for id in lists})
        adds_to = parts.together(partial(self._lists, only(pages, [*self._files.calculators, *lists])))
        return Calculations(
            runner=self._runner,
            bundle=self._bundle(
                **{"versions": self._versions} if self._versions else {"game": pack(self._game)}
            ),
            calculators=derived(pages, lambda page: replace(page, adds_to=adds_to.get(page.id, ()))),
            offers=parts.together(partial(_by_cell, offered)),
            examples=self._examples(known),
            exhibits=parts.apart(
                {id: partial(self._exhibit, id) for id in self._files.exhibits if self._whole}
            ),
        )

    def _exists(self, id: str) -> bool:
        game = self._game
        return any(
            id in each for each in (self._files.calculators, game.tables, game.procedures, game.answer_lists)
        )

    def _check_totals(self, id: str, pages: Mapping[str, CalculatorPage]) -> None:
        if listed := self._game.answer_lists.get(id):
            answers = {each: pages[each].outcomes[""].answer for each in listed.calculators if each in pages}
            defaults = {each: answer for each, answer in answers.items() if answer}
            check_what_is_added(listed, self._game, defaults, set(self._files.calculators), self._problems)

    def _page_and_offers(self, id: str) -> tuple[CalculatorPage, list[tuple[str, Link]]] | None:
        runner = self._runner_in_force()
        default = self._ask(runner, id, "", self._origins[id]) if self._exists(id) else None
        if default is None:
            return None
        read = {option: self._choices[option] for option in sorted(self._choices.in_force.read)}
        outcomes = {"": default._replace(options=read)}
        for field in default.fields:
            # A form has the same controls under all options, however many choices those add.
            field.control = self._controls.setdefault((id, field.name, type(field)), field.control)
        for where, asked, query, when in self._questions.links:
            is_embedded = (
                asked == id and (id, query) in self._questions.embeds and not self._has_options(query)
            )
            if is_embedded and self._choices.holds(when) and (found := self._ask(runner, id, query, where)):
                outcomes[query] = found._replace(options=read)
        if id in self._files.calculators:
            self._try_each_choice(runner, id, default)
        declared, url = runner.find(id)[0], url_of(self._game.id, "calculator", id)
        page = CalculatorPage(id, declared.title, declared.summary, url, outcomes, ())
        return page, self._offers_of(runner, id)

    def _has_options(self, query: str) -> bool:
        return bool(self._versions) and any(name.startswith(OPTION_PREFIX) for name in parse_query(query))

    def _check_link(self, where: Located, id: str, query: str, when: Condition) -> None:
        is_embedded = (id, query) in self._questions.embeds
        if self._has_options(query) and is_embedded:
            advice = "Link to it, or show a worked example."
            self._problems.error(where, f"a calculator in a page has its reader's options. {advice}")
        elif self._has_options(query):
            self._ask(self._runner, id, query, where)
        elif not is_embedded and self._choices.holds(when) and self._exists(id):
            self._ask(self._runner_in_force(), id, query, where)

    def _lists(self, pages: Mapping[str, CalculatorPage]) -> dict[str, tuple[tuple[str, str], ...]]:
        """Returns, by a calculator's id, the lists that its answers can be added to."""
        lists: dict[str, tuple[tuple[str, str], ...]] = {}
        for id, page in pages.items():
            for field in page.outcomes[""].fields:
                for source in field.calculators if isinstance(field, Saved) else ():
                    if check_known(
                        self._origins[id].part(source), self._origins, "calculator", self._problems
                    ):
                        lists[source] = (*lists.get(source, ()), (id, field.name))
        return lists

    def _bundle(self, **data: object) -> bytes:
        sources = self._files.modules.sources
        data |= {"language": pack(for_the_kit(current_language())), "sources": sources}
        data["whole_library"] = needs_whole_library(sources)
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()

    def _ask(self, runner: Runner, id: str, query: str, where: Located) -> Outcome | None:
        with self._files.guard(where):
            outcome = runner.ask(id, parse_query(query))
            for name, message in errors_in_english(outcome, runner, id, parse_query(query)).items():
                # A procedure names the step at fault by its title, which knows its line.
                if isinstance(name, Located) and name not in (field.name for field in outcome.fields):
                    inputs = f"the inputs {query}" if query else "the default inputs"
                    how = _HOW_TO_MEND_A_STEP.get(outcome.cause, "")
                    self._problems.error(name, f"'{name}' fails for {inputs}. {message} {how}".rstrip())
                else:
                    self._problems.error(where, f"input '{name}' of calculator '{id}': {message}")
            if id in self._files.calculators:
                # The browser will do this with every answer, so an author's fault in it shows up now.
                json.dumps(
                    reply(outcome, ""), ensure_ascii=False, allow_nan=False, default=_refuse_value
                ).encode()
            return None if outcome.errors else outcome
        return None

    def _try_each_choice(self, runner: Runner, id: str, defaults: Outcome) -> None:
        """Asks with each choice, so that a missing figure or a typo in the code is met before a player is."""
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
                    runner.ask(id, {field.name: choice})

    def _offers_of(self, runner: Runner, id: str) -> list[tuple[str, Link]]:
        """Returns each link that fills in this calculator, with the URL of the cell that offers it."""
        offers = []
        with self._files.guard(self._origins[id]):
            declared = runner.find(id)[0]
            for cell, inputs in declared.offers(runner.game) if declared.offers else ():
                query = format_query(inputs)
                # The inputs of a calculator from YAML are right, and its answer may be a long one.
                is_tried = id in self._files.calculators and not self._choices.in_force.chosen
                if not is_tried or self._ask(runner, id, query, self._origins[id]):
                    link = link_to(self._game.id, "calculator", declared.title, id, query=query)
                    offers.append((cell.url, link))
        return offers

    def _examples(self, calculators: Collection[str]) -> dict[str, Example]:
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

    def _exhibit(self, id: str) -> ExhibitView | None:
        where, exhibit = self._files.exhibits[id]
        with self._files.guard(where):
            picture = exhibit.draw(self._runner_in_force().game)
            if not isinstance(picture, Grid | Map):
                raise TypeError(f"the exhibit '{id}' must return a Grid or a Map.")
            picture.draw("").encode()
            return ExhibitView(id, exhibit.title, picture)
        return None


def _by_cell(offered: Mapping[str, list[tuple[str, Link]]]) -> dict[str, tuple[Link, ...]]:
    offers: dict[str, tuple[Link, ...]] = {}
    for links in offered.values():
        for url, link in links:
            offers[url] = (*offers.get(url, ()), link)
    return offers


def _refuse_value(value: object) -> None:
    raise TypeError(f"an answer's values are numbers, text, lists and dicts, not {value!r}.")
