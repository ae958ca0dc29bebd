"""Lays out the runtime's files in a site."""

import json
from dataclasses import dataclass

from .cache import fingerprint
from .library import compiled_kit, rest_of_library, trimmed_library
from .packages import HERE, package_files

#: Each file's name in the site, and in Pyodide's package. Some hosts have no media type for .mjs.
PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


@dataclass(frozen=True)
class Runtime:
    """All paths are relative to the site."""

    folder: str
    """Names the exact Pyodide and kit. Pages pass it to python.js."""
    files: dict[str, bytes]


def build_runtime(whole_library: bool) -> Runtime:
    """The kit's folder lies inside Pyodide's, so a new kit moves none of the big files."""
    pyodide = package_files("pyodide")
    big = {name: pyodide[source] for name, source in PYODIDE_FILES.items()}
    big["library.bin"] = trimmed_library()
    outer = f"runtime/{fingerprint(big)}/"

    small = {"kit.bin": compiled_kit()}
    info = json.loads(pyodide["pyodide-lock.json"])["info"]
    manifest = {
        "lock": {"info": info, "packages": {}},
        "bytes": len(big["pyodide.asm.wasm"]) + len(big["library.bin"]),
    }
    small["manifest.json"] = json.dumps(manifest).encode()
    folder = f"{outer}{fingerprint(small)}/"

    if whole_library:
        big["library-rest.bin"] = rest_of_library()
    files = {outer + name: content for name, content in big.items()}
    files |= {folder + name: content for name, content in small.items()}
    files["runtime/notices.txt"] = (HERE / "notices.txt").read_bytes()
    return Runtime(folder, files)
