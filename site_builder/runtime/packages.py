"""The npm packages, installed by Deno against the lock file."""

import shutil
from pathlib import Path
from typing import Literal, get_args

from .cache import cached_files, cached_folder, fingerprint
from .tools import run_deno

Package = Literal["@orama/stemmers", "esbuild", "pyodide", "minisearch", "source-sans", "uqr"]

HERE = Path(__file__).parent


def package_dir(name: Package) -> Path:
    return npm_dir(needed=name) / name


def package_files(name: Package) -> dict[str, bytes]:
    """The package's files, by their paths in it."""
    files = cached_files(_npm_name(), _install, needed=name)
    return {path.removeprefix(f"{name}/"): content for path, content in files.items()}


def npm_dir(needed: str = "") -> Path:
    """The folder that holds the packages. Only the first call on a machine needs the network."""
    return cached_folder(_npm_name(), _install, needed)


def _npm_name() -> str:
    return f"npm-{fingerprint(pins())}"


def japanese_fonts() -> list[bytes]:
    """Noto Sans JP, regular and bold. Its package is large, so it is pinned and fetched apart."""
    pinned = pins(HERE / "japanese")

    def fill(folder: Path, scratch: Path) -> None:
        failure = (
            "Cannot download the Japanese font for the sheets from the npm registry. Connect, and try again, "
            "or name a Japanese font of your own under 'fonts' in rules_data/site.yaml."
        )
        _download(pinned, scratch, failure)
        package = scratch / "node_modules" / "@expo-google-fonts" / "noto-sans-jp"
        for face in ("400Regular", "700Bold"):
            shutil.copy(package / face / f"NotoSansJP_{face}.ttf", folder)

    return list(cached_files(f"japanese-{fingerprint(pinned)}", fill).values())


def pins(folder: Path = HERE) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in ("deno.json", "deno.lock")}


def _download(pinned: dict[str, bytes], scratch: Path, failure: str) -> None:
    for name, content in pinned.items():
        (scratch / name).write_bytes(content)
    run_deno(["install", "--frozen", "--quiet", "--config", "deno.json"], scratch, failure)


def _install(folder: Path, scratch: Path) -> None:
    _download(
        pins(),
        scratch,
        "Cannot download Pyodide and the site's other packages from the npm registry. "
        "Only the first build needs the network: connect, and build again.",
    )
    for name in get_args(Package):
        shutil.copytree(scratch / "node_modules" / name, folder / name)
    # esbuild's program is in a package for this platform, which it looks for in a node_modules above it.
    program = (scratch / "node_modules" / "esbuild").resolve().with_name("@esbuild")
    shutil.copytree(program, folder / "node_modules" / "@esbuild")
