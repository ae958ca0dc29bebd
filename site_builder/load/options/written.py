"""A game as its author wrote it, conditions and all, and its files under the choices in force."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import fold

from ...model.options import Choices, Chosen, Condition
from ...problems import Located, Problems
from ...urls import url_of
from ..expressions.syntax import rejoin_at_commas
from ..files import GameFiles
from ..links.inline import FIGURE
from ..yaml.parse import parse_yaml
from .conditions import check_condition
from .declared import declared_options
from .near_conditions import drop_near_conditions
from .passages import Passages
from .slips import check_new_names, check_targets
from .trees import choose_in_tree, conditions_in, mappings_in, under_its_condition
from .ways import ways_in

#: The files that are the same for every player, with what they have in place of conditions.
UNCONDITIONAL_FILES = {
    "sheets": "Give the sheet 'options', as in {edition: second}.",
    "examples": "Give the example an input such as 'option.edition: second'.",
}


class WrittenGame:
    """Reads each file once. Faults in the files themselves, and in their conditions, go to `problems`."""

    def __init__(self, sources: GameFiles, problems: Problems) -> None:
        self.sources, self._problems = sources, problems
        # Format 1 allows a table called "options", which keeps its address.
        self.options_folder = "game/options" if "options" in sources.data else "options"
        #: The parsed YAML of each file, by its stem.
        self.trees: dict[str, Any] = {
            stem: under_its_condition(parse_yaml(file.text, file.path, problems)) if file else None
            for stem, file in sources.data.items()
        }
        url = url_of(sources.id, "other", self.options_folder)
        declared = declared_options(self.trees.get("game"), url, problems)
        self.options: dict[str, GameOption] = declared or {}
        #: The passages of each page, by its id.
        self.pages = {
            id: Passages(file, self.options, problems) for id, file in sources.prose.items() if file
        }
        self._with_conditions = {stem for stem in self.trees if self._prepare(stem)}
        #: The ways to meet each condition, along with those that it stands under, and to let it prevail.
        self.ways: list[tuple[Located, Chosen]] = []
        for where, condition in self._conditions():
            # If the game file has an error, each condition would only repeat it.
            if declared is not None:
                check_condition(where, declared, problems)
            self.ways += ((where, term) for term in condition)

    def _prepare(self, stem: str) -> bool:
        """Reports a file's slips, and returns whether it has conditions."""
        tree, file = self.trees[stem], self.sources.data[stem]
        if self.options:
            drop_near_conditions(tree, self.options, self._problems)
        conditions = conditions_in(tree) if file and "=" in file.text else []
        for condition in conditions if stem in UNCONDITIONAL_FILES else ():
            self._problems.error(condition, f"this file takes no condition. {UNCONDITIONAL_FILES[stem]}")
        if conditions:
            # A formula that YAML has split into several keys must be replaced as a whole.
            rejoin_at_commas(tree)
            check_targets(tree, self.options, self._problems)
        return bool(conditions)

    def _conditions(self) -> Iterator[tuple[Located, Condition]]:
        for stem in self.trees:
            if stem in self._with_conditions and stem not in UNCONDITIONAL_FILES:
                yield from ways_in(self.trees[stem], self.options)
        for page in self.pages.values():
            yield from ((each.condition, each.when) for each in page.passages if each.condition)

    def check_new_names(self) -> None:
        texts = [file.text for file in self.sources.code.values() if file]
        for page in self.pages.values() if self._with_conditions else ():
            texts += re.findall(FIGURE, page.text)
        check_new_names(self.trees.values(), texts, self._problems)

    def tree(self, stem: str, choices: Choices, problems: Problems) -> Any:
        """Returns one YAML file under the choices in force."""
        if stem not in self._with_conditions and not self.options:
            return self.trees[stem]
        tree = choose_in_tree(self.trees[stem], choices, problems)
        for mapping in mappings_in(tree):
            # A setting may repeat its reading's default in `use`. Under another choice it follows that.
            id = fold(mapping["reading"]) if isinstance(mapping.get("reading"), str) else ""
            if id in self.options and choices[id] != self.options[id].default:
                mapping.pop("use", None)
        if stem == "game" and isinstance(tree, dict):
            self._choose_readings(tree, choices, problems)
        return tree

    def _choose_readings(self, tree: dict[str, Any], choices: Mapping[str, str], problems: Problems) -> None:
        declared = self.trees["game"].get("options")
        if tree.get("options") != declared:
            where = [*conditions_in(declared), *conditions_in(self.trees["game"])][0]
            problems.error(where, "the options themselves cannot depend on a condition.")
        readings = tree.get("readings")
        for id, reading in readings.items() if isinstance(readings, dict) else ():
            use = reading.get("use") if isinstance(reading, dict) else None
            if id in self.options and isinstance(use, str):
                if fold(use) != self.options[id].default:
                    problems.error(
                        id, f"players choose the reading '{id}', so its 'use' cannot have a condition."
                    )
                reading["use"] = id.part(choices[id])
