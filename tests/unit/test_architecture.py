"""The import rules of docs/architecture.md."""

import ast
import re
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from support import ROOT

from site_builder.runtime.modules import TRIMMED

RENDERERS = ("pages", "search", "sheets", "offline")
BASICS = {
    "shell",
    "scripts",
    "model",
    "problems",
    "limits",
    "output",
    "colours",
    "urls",
    "rule_numbers",
    "images",
}
#: What each part of site_builder may import of the others. The commands and their drivers may import all.
ALLOWED = {
    "model": BASICS,
    "runtime": set(),
    "locale": BASICS | {"runtime"},
    "load": BASICS | {"runtime", "locale"},
    "importer": BASICS | {"load"},
    **dict.fromkeys(RENDERERS, BASICS | {"runtime"}),
}


def imports(path, known=()):
    """The modules that a file imports. `from a import b` is a.b if that is among the `known`."""
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for inner in (f"{module}.{alias.name}" for alias in node.names):
                yield inner if module == "site_builder" or inner in known else module


def modules(folder):
    found = list((ROOT / folder).rglob("*.py"))
    assert found
    return found


@pytest.mark.parametrize("part", ALLOWED)
def test_each_part_imports_only_what_it_may(part):
    for path in modules(f"site_builder/{part}"):
        used = {name.split(".")[1] for name in imports(path) if name.startswith("site_builder.")}
        assert used <= ALLOWED[part] | {part}, path


def test_the_kit_imports_only_itself_and_the_trimmed_library():
    for path in modules("calculators/kit"):
        assert {name for name in imports(path) if not name.startswith("calculators.kit")} <= TRIMMED, path


def test_games_use_only_the_kits_public_names_and_their_own_files():
    for path in [*modules("calculators"), *modules("site_builder/starter")]:
        own = {sibling.stem for sibling in path.parent.glob("*.py")}
        outside = {name for name in imports(path) if name.partition(".")[0] not in sys.stdlib_module_names}
        assert "kit" in path.parts or outside <= own | {"calculators.kit"}, path


def test_the_builder_and_the_kit_know_no_game():
    ids = [path.name for path in (ROOT / "rules_data").iterdir() if path.is_dir()]
    names = re.compile("|".join([*ids, "mapboard"]), re.IGNORECASE)
    for folder in ("site_builder", "calculators/kit"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".py", ".js", ".html", ".css", ".typ"):
                assert not names.search(path.read_text(encoding="utf-8")), path


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_python_modules_import_each_other_in_a_circle():
    def name(path):
        return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")

    paths = {name(path): path for path in [*modules("site_builder"), *modules("calculators/kit")]}
    graph = {module: set(imports(path, known=paths)) - {module} for module, path in paths.items()}
    assert circle_in(graph) is None


def script_imports(path):
    """The files that a script imports, at once or later. A type named in a comment is no import."""
    code = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    names = re.findall(r'\b(?:from |import |import\()"(\.[^"]+)"', code)
    return {(path.parent / name).resolve() for name in names}


def test_no_scripts_import_each_other_in_a_circle():
    graph = {path.resolve(): script_imports(path) for path in (ROOT / "site_builder").rglob("*.js")}
    assert sum(map(len, graph.values())) > len(graph)
    assert circle_in(graph) is None
