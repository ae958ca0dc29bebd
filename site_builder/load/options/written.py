"""A game as its author wrote it, conditions and all, and its files as they stand under some choices."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import fold

from ...model.options import Chosen
from ...problems import Located, Problems
from ...urls import url_of
from ..expressions.syntax import rejoin_at_commas
from ..files import GameFiles, SourceFile
from ..yaml.parse import parse_yaml
from .conditions import OPENING, check_condition
from .declared import declared_options
from .near_conditions import drop_near_conditions
from .passages import PagesWithPassages
from .slips import check_targets
from .trees import choose_in_tree, conditions_in, follow_readings

#: The files that are the same for every player, with what they have in place of conditions.
UNCONDITIONAL_FILES = {
    "sheets": "Give the sheet 'options', as in {edition: second}.",
    "examples": "Give the example an input such as 'option.edition: second'.",
}


class WrittenGame:
    """Reads each file once, when it is first needed. Faults in the files themselves go to `problems`."""

    def __init__(self, sources: GameFiles, problems: Problems) -> None:
        self.sources, self._problems = sources, problems
        self._trees: dict[str, Any] = {}
        # A table may have been called "options" before games had any.
        self.options_folder = "game/options" if "options" in sources.data else "options"

    @cached_property
    def _declared(self) -> dict[str, GameOption] | None:
        url = url_of(self.sources.id, "other", self.options_folder)
        return declared_options(self.parsed("game"), url, self._problems)

    @property
    def options(self) -> dict[str, GameOption]:
        return self._declared or {}

    def _check(self, condition: Located, problems: Problems) -> None:
        # If the game file has an error, each condition would only repeat it.
        if self._declared is not None:
            check_condition(condition, self._declared, problems)

    @cached_property
    def book(self) -> PagesWithPassages:
        book = PagesWithPassages(self.sources.prose, self.options, self._problems)
        for passages in book.passages.values():
            for passage in passages:
                if passage.condition:
                    self._check(passage.condition, self._problems)
        return book

    def parsed(self, stem: str) -> Any:
        if stem not in self._trees:
            file = self.sources.data.get(stem)
            self._trees[stem] = parse_yaml(file.text, file.path, self._problems) if file else None
        return self._trees[stem]

    def every_choice(self, switched: Chosen) -> dict[str, str]:
        return {id: switched.get(id, option.default) for id, option in self.options.items()}

    def pages(self, switched: Chosen) -> Mapping[str, SourceFile | None]:
        return self.book.under(self.every_choice(switched), self.options)

    def tree(self, stem: str, switched: Chosen, problems: Problems) -> Any:
        """One YAML file under these choices, which leave the defaults out."""
        written, file = self.parsed(stem), self.sources.data[stem]
        conditions = conditions_in(written) if file and OPENING.search(file.text) else []
        if not conditions and not self.options:
            return written
        if not switched:
            drop_near_conditions(written, self.options, problems)
            check_targets(written, self.options, problems)
        for condition in () if switched else conditions:
            if stem in UNCONDITIONAL_FILES:
                problems.error(condition, f"this file takes no condition. {UNCONDITIONAL_FILES[stem]}")
            else:
                self._check(condition, problems)
        if conditions and not switched:
            # A formula that YAML has split into several keys must be replaced as a whole.
            rejoin_at_commas(written)
        tree = choose_in_tree(written, self.every_choice(switched), problems)
        if switched:
            follow_readings(tree, switched)
        if stem == "game" and isinstance(tree, dict):
            self._choose_readings(tree, switched, problems)
        return tree

    def _choose_readings(self, tree: dict[str, Any], switched: Chosen, problems: Problems) -> None:
        declared = self.parsed("game").get("options")
        if tree.get("options") != declared:
            where = [*conditions_in(declared), *conditions_in(self.parsed("game"))][0]
            problems.error(where, "the options themselves cannot depend on a condition.")
        readings = tree.get("readings")
        for id, reading in readings.items() if isinstance(readings, dict) else ():
            use = reading.get("use") if isinstance(reading, dict) else None
            if id in self.options and isinstance(use, str):
                if fold(use) != self.options[id].default:
                    problems.error(
                        id, f"players choose the reading '{id}', so its 'use' cannot have a condition."
                    )
                reading["use"] = id.part(switched.get(id, use))
