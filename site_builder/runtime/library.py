"""Python's code for the browser, as gzipped zips of bytecode: the library in two parts, and the kit.

The zip is stored and then gzipped whole. That is smaller than deflating each file, does not depend
on the host compressing it, and lets the browser unpack it natively.
"""

import gzip
from collections.abc import Callable, Mapping
from pathlib import Path

from .archives import gzipped, unzipped, zipped
from .bytecode import COMPILER, compiled, run_in_pyodide
from .cache import cached_files, fingerprint, read_files
from .modules import IMPORTED_LATE, OPTIONAL_AT_START, SHIPPED_AS_SOURCE, TRIMMED
from .packages import HERE, package_dir, pins

RECIPE = ("archives.py", "bytecode.py", "library.py", "modules.py", "run_in_pyodide.js", "inside/*.py")


def trimmed_library() -> bytes:
    """The files that Pyodide loads as it starts and then imports every module in TRIMMED."""

    def make(scratch: Path) -> dict[str, bytes]:
        sources = _starting_sources()
        library = zipped(sources)
        (scratch / "wanted.txt").write_text("\n".join(sorted(TRIMMED | IMPORTED_LATE)))
        run_in_pyodide(HERE / "inside" / "trace_imports.py", scratch, library)
        loaded = {name: sources[name] for name in (scratch / "loaded.txt").read_text().split()}
        as_source = {name: loaded.pop(name) for name in SHIPPED_AS_SOURCE}
        return compiled(loaded, scratch, library) | as_source

    return _cached("library", {}, make)


def rest_of_library() -> bytes:
    def make(scratch: Path) -> dict[str, bytes]:
        shipped = {name.removesuffix("c") for name in unzipped(gzip.decompress(trimmed_library()))}
        rest = {name: source for name, source in stock_sources().items() if name not in shipped}
        return compiled(rest, scratch, zipped(_starting_sources()))

    return _cached("rest", {}, make)


def compiled_kit() -> bytes:
    sources = kit_sources()

    def make(scratch: Path) -> dict[str, bytes]:
        # Pyodide starts several times sooner from bytecode.
        return compiled(sources, scratch, gzip.decompress(trimmed_library()))

    return _cached("kit", sources, make)


def _starting_sources() -> dict[str, bytes]:
    """A whole library, from which Pyodide starts as it will in the browser."""
    return read_files(HERE / "inside", ("sitecustomize.py",)) | {
        name: source
        for name, source in stock_sources().items()
        if Path(name).parts[0].removesuffix(".py") not in OPTIONAL_AT_START
    }


def stock_sources() -> dict[str, bytes]:
    files = unzipped((package_dir("pyodide") / "python_stdlib.zip").read_bytes())
    return {name: source for name, source in files.items() if name.endswith(".py")}


def kit_sources() -> dict[str, bytes]:
    # Found beside this package and not by import, which an author's own `calculators` could shadow.
    return read_files(HERE.parents[1], ("calculators/__init__.py", "calculators/kit/**/*.py"))


def _cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], dict[str, bytes]]) -> bytes:
    def fill(folder: Path, scratch: Path) -> None:
        (folder / "code.bin").write_bytes(gzipped(zipped(make(scratch))))

    key = fingerprint({**inputs, **pins(), **read_files(HERE, RECIPE), "compiler": COMPILER.encode()})
    return cached_files(f"{kind}-{key}", fill)["code.bin"]
