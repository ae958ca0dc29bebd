"""Loads a game's Python files, and finds the calculators and exhibits in them."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, suppress

from calculators.kit.forms.declaration import Calculator, Exhibit
from calculators.kit.running.loading import Modules

from ...problems import Located, Problems
from ...runtime import import_problems
from ..files import SourceFile
from ..ids import DEVICE_NAMES, check_id
from .guard import Guard, half_character

_SURROGATE = re.compile(r"[\ud800-\udfff]")


class CalculatorFiles:
    def __init__(self, game_id: str, files: Mapping[str, SourceFile | None], problems: Problems) -> None:
        self._problems = problems
        folder = f"calculators/{game_id}"
        self._guard = Guard(folder, problems)
        readable = {str(stem): file for stem, file in files.items() if file}
        self.modules = Modules({stem: file.text for stem, file in readable.items()}, folder)
        self.calculators: dict[str, tuple[Located, Calculator]] = {}
        self.exhibits: dict[str, tuple[Located, Exhibit]] = {}
        before = problems.errors
        faults = [*import_problems(self.modules.sources), *_half_characters(self.modules.sources)]
        for stem, line, message in faults:
            problems.error(Located.at("", readable[stem].path, line), message)
        for stem, file in readable.items():
            if not any(stem == faulty for faulty, _, _ in faults):
                with self.guard(file.stem):
                    self._load(stem, file.stem.part(stem.replace("_", "-")))
        #: Whether every file was read and ran.
        self.sound = problems.errors == before and len(readable) == len(files)

    def _load(self, stem: str, id: Located) -> None:
        self.modules.load(stem)
        if stem.startswith("_") or not check_id(id, "calculator", self._problems, DEVICE_NAMES):
            return
        calculators = list(self.modules.declared(stem, Calculator).values())
        exhibits = self.modules.declared(stem, Exhibit)
        if self.modules.stems[id] != stem:
            self._problems.error(id, f"this file and {self.modules.stems[id]}.py would collide as '{id}'.")
        elif len(calculators) > 1:
            self._problems.error(id, "a file holds one @calculator, which takes the file's name.")
        elif calculators:
            self.calculators[id] = Located.at(id, id.path, calculators[0].line), calculators[0]
        elif not exhibits:
            self._problems.error(
                id, "this file has no @calculator or @exhibit. If it is a helper, start its name with _."
            )
        for name, exhibit in exhibits.items():
            key = id.part(name.replace("_", "-"))
            if check_id(key, "exhibit", self._problems, self.exhibits):
                self.exhibits[key] = key, exhibit

    def guard(self, fallback: Located) -> AbstractContextManager[None]:
        return self._guard.running(fallback)


def _half_characters(sources: Mapping[str, str]) -> Iterator[tuple[str, int, str]]:
    """Yields the stem, line and message for each text with an escape such as `\\ud800` in it."""
    for stem, source in sources.items():
        with suppress(SyntaxError, ValueError, RecursionError):  # `import_problems` reports these.
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Constant) and (half := _SURROGATE.search(str(node.value))):
                    yield stem, node.lineno, half_character(half[0])
