"""A game's YAML files under the choices in force, each checked against its shape."""

from typing import Any, TypeVar

from pydantic import BaseModel

from ..model.options import Choices
from . import schema
from .links.inline import Linker
from .options.written import WrittenGame
from .yaml.validate import validate

Model = TypeVar("Model", bound=BaseModel)


class YamlFiles:
    """A file with an error is marked as unreadable, so that references to it do not repeat the error."""

    def __init__(self, written: WrittenGame, choices: Choices, linker: Linker) -> None:
        self._written, self._choices = written, choices
        self._problems, self._targets = linker.problems, linker.targets
        #: The files, by stem.
        self.sources = written.sources.data

    def parse(self, stem: str) -> Any:
        return self._written.tree(stem, self._choices, self._problems)

    def is_left_out(self, stem: str, data: Any) -> bool:
        """Returns whether all of a file stands under conditions, and none of those holds."""
        return data == {} and bool(self._written.trees[stem])

    def validated(self, stem: str, data: Any, shape: type[Model]) -> Model | None:
        model = None if data is None else validate(data, shape, self._problems)
        if model is None:
            self._targets.unreadable(stem)
        return model

    def entries(self, stem: str) -> Any:
        """Returns the content of one of the game's optional files, which is empty if it has an error."""
        data = self.parse(stem) if stem in self.sources else {}
        return getattr(data != {} and self.validated(stem, data, schema.GAME_FILES[stem]), "root", {})
