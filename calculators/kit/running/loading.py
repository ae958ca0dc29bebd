"""Runs a game's calculator files from their text, the same way in CPython and in the browser."""

import builtins
import sys
from collections.abc import Mapping, Sequence
from itertools import count
from types import ModuleType
from typing import Any, TypeVar

from ..forms.declaration import Calculator, Exhibit

Declared = TypeVar("Declared", Calculator, Exhibit)
_serial = count()


class Modules:
    """A game's files, by stem. They can import each other, and never shadow another module."""

    def __init__(self, sources: Mapping[str, str], folder: str) -> None:
        self.sources = sources
        #: The stem of each file that is no helper, by the id that it has in a URL.
        self.stems = {stem.replace("_", "-"): stem for stem in sources if not stem.startswith("_")}
        self._folder = folder
        self._prefix = f"_tableside_game_{next(_serial)}_"

    def filename(self, stem: str) -> str:
        return f"{self._folder}/{stem}.py"

    def load(self, stem: str) -> ModuleType:
        name = self._prefix + stem
        if name not in sys.modules:
            module = sys.modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = {**vars(builtins), "__import__": self._import}
            try:
                # Asserts stay in, whatever the host was started with.
                exec(compile(self.sources[stem], self.filename(stem), "exec", optimize=0), vars(module))
            except BaseException:
                del sys.modules[name]
                raise
        return sys.modules[name]

    def declared(self, stem: str, kind: type[Declared]) -> dict[str, Declared]:
        """Returns the calculators or exhibits that a file defines, by name, apart from those it imports."""
        module = self.load(stem)
        found = {}
        for name, value in vars(module).items():
            if isinstance(value, kind) and value.module == module.__name__:
                found[name] = value
        return found

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        if level == 1 and not name:
            siblings = ModuleType(self._prefix)
            vars(siblings).update({stem: self.load(stem) for stem in fromlist if stem in self.sources})
            return siblings
        taken = name in sys.stdlib_module_names or name == "calculators"
        if name in self.sources and (level == 1 or not taken):
            return self.load(name)
        return builtins.__import__(name, globals, locals, fromlist, level)
