"""Stores the doubts of an import in the project, where they stay warnings until the author settles them."""

import io
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ..importer.check.reading import Area, Doubt
from ..load.files import IMPORTS
from ..problems import Problem, Problems
from .lines import GameText, Line

FILE_NAME = "doubts.yaml"
#: No book has a name that starts so.
_TABLE = "_table-"
_HEAD = "# What to compare with the source. Settle each on the proof page of 'tableside serve', or here.\n"


class StoredDoubt(Line):
    message: str
    settled: bool = False
    #: The page of a PDF, or the line or paragraph of another source. 0 is the whole source.
    place: int = 0
    areas: list[Area] = Field(default_factory=list)
    in_table: bool = False


class Doubts(BaseModel):
    #: The name of the imported file, and what its places are.
    source: str
    unit: str = "line"
    doubts: list[StoredDoubt] = []

    def describe(self, doubt: StoredDoubt) -> str:
        where = f", {self.unit} {doubt.place}" if doubt.place else ""
        return f"{self.source}{where}: {doubt.message}"

    def as_yaml(self) -> bytes:
        # JSON's values are YAML too, and keep each field on one line.
        lines = [
            f"source: {_json(self.source)}",
            f"unit: {_json(self.unit)}",
            "doubts:" if self.doubts else "",
        ]
        for doubt in self.doubts:
            fields = {"message": doubt.message, "settled": doubt.settled} | doubt.model_dump(
                exclude_defaults=True
            )
            for at, (key, value) in enumerate(fields.items()):
                lines.append(f"  {' ' if at else '-'} {key}: {_json(value)}")
        return (_HEAD + "\n".join(filter(None, lines)) + "\n").encode()


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


class DamagedDoubts(Exception):
    """The message names the cause."""


@dataclass(frozen=True)
class Import:
    """The folder in which one import of a game is recorded."""

    root: Path
    game: str
    name: str

    @classmethod
    def of_table(cls, root: Path, game: str, table: str) -> "Import":
        return cls(root, game, _TABLE + table)

    @property
    def table(self) -> str:
        """Returns the id of the table that was imported. A book has none."""
        return self.name.removeprefix(_TABLE) if self.name.startswith(_TABLE) else ""

    @property
    def doubts_file(self) -> str:
        return f"{IMPORTS}/{self.game}/{self.name}/{FILE_NAME}"

    def read(self) -> Doubts:
        """Raises DamagedDoubts."""
        try:
            text = (self.root / self.doubts_file).read_text("utf-8-sig")
            typed = YAML(typ="safe", pure=True).load(io.StringIO(text))
            typed = typed or {"source": self.name}
            if isinstance(typed, dict) and typed.get("doubts") is None:
                typed["doubts"] = []
            return Doubts.model_validate(typed)
        except ValidationError as error:
            first = error.errors()[0]
            raise DamagedDoubts(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
        except (YAMLError, OSError, ValueError, RecursionError) as error:
            raise DamagedDoubts(" ".join(str(error).split())) from error

    def settle(self, index: int, message: str, *, settled: bool) -> bool:
        """Returns whether that doubt is still there. A new import may have replaced it."""
        doubts = self.read()
        if not 0 <= index < len(doubts.doubts) or doubts.doubts[index].message != message:
            return False
        doubts.doubts[index].settled = settled
        path = self.root / self.doubts_file
        draft = path.with_name(f".{FILE_NAME}.{os.getpid()}.new")
        draft.write_bytes(doubts.as_yaml())
        draft.replace(path)
        return True


def imports_of(root: Path) -> list[Import]:
    """Returns the imports of the games that the project still has."""
    files = sorted((root / IMPORTS).glob(f"*/*/{FILE_NAME}"))
    found = [Import(root, file.parent.parent.name, file.parent.name) for file in files]
    return [each for each in found if (root / "rules_data" / each.game).is_dir()]


def open_doubts(each: Import) -> Iterator[tuple[StoredDoubt, Line, str]]:
    """Yields each open doubt with its line as it is now, and its words. One whose file is deleted is none."""
    doubts, text = each.read(), GameText(each.root, each.game)
    for doubt in doubts.doubts:
        if not doubt.settled and (line := text.find(doubt)):
            yield doubt, line, doubts.describe(doubt)


def report_doubts(root: Path, problems: Problems) -> None:
    for each in imports_of(root):
        try:
            for _, line, message in open_doubts(each):
                problems.add(Problem(line.file, line.line, message, warning=True))
        except DamagedDoubts as error:
            message = f"the doubts of this import cannot be read: {error}. Mend the file, or delete it."
            problems.add(Problem(each.doubts_file, 1, message, warning=True))


def table_doubts(root: Path, file: Path) -> list[Doubt]:
    """Returns the open doubts about the tables in a page of the project."""
    found = []
    for each in imports_of(root):
        try:
            for doubt, line, message in open_doubts(each):
                if doubt.in_table and (root / line.file).resolve() == file.resolve():
                    found.append(Doubt(message, line=line.line))
        except DamagedDoubts:
            continue
    return found
