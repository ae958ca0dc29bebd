"""The user's cache: folders that are made once, appear whole, and are made again if damaged."""

import hashlib
import json
import os
import posixpath
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import platformdirs

CHECKSUMS = ".checksums.json"


class RuntimeUnavailable(Exception):
    """The browser's packages cannot be had. The message is written for the user."""


def cache_dir() -> Path:
    return Path(os.environ.get("TABLESIDE_CACHE") or platformdirs.user_cache_dir("tableside")).absolute()


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short name for exactly these names and contents."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def read_files(root: Path, patterns: Iterable[str]) -> dict[str, bytes]:
    """The files that match, by their paths from `root`."""
    paths = sorted(path for pattern in patterns for path in root.glob(pattern) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def cached_files(name: str, fill: Callable[[Path, Path], None], needed: str = "") -> dict[str, bytes]:
    """The files of `cached_folder`, by their paths from it. They are read once, to be checked and used."""
    sound = _sound_files(cache_dir() / "runtime" / name, needed)
    return _files_in(cached_folder(name, fill, needed), needed) if sound is None else sound


def cached_folder(name: str, fill: Callable[[Path, Path], None], needed: str = "") -> Path:
    """The cache's folder `name`. Unless it is there and sound, `fill(folder, scratch)` makes it.

    With `needed`, only that subfolder is checked for damage.
    """
    folder = cache_dir() / "runtime" / name
    if _sound_files(folder, needed) is not None:
        return folder

    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if _sound_files(folder, needed) is None:
                _make(folder, fill)
    except OSError as error:
        raise RuntimeUnavailable(
            f"Cannot write to the cache in {cache_dir()}: {error.strerror or error}. "
            "Set TABLESIDE_CACHE to use another folder."
        ) from error
    return folder


def _make(folder: Path, fill: Callable[[Path, Path], None]) -> None:
    staging = folder.with_name(f"{folder.name}.staging")
    staging.mkdir(exist_ok=True)
    try:
        # A folder of our own: the child of a killed build may still be writing in the last one.
        work = Path(tempfile.mkdtemp(dir=staging))
        made, scratch = work / "made", work / "scratch"
        made.mkdir()
        scratch.mkdir()
        fill(made, scratch)
        (made / CHECKSUMS).write_text(json.dumps(_checksums(_files_in(made))))
        if folder.exists():
            folder.rename(work / "damaged")
        made.rename(folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _sound_files(folder: Path, needed: str) -> dict[str, bytes] | None:
    """Returns the files, or None if any is missing or damaged."""
    try:
        listed = dict(json.loads((folder / CHECKSUMS).read_bytes()))
        wanted = {name: crc for name, crc in listed.items() if not needed or name.startswith(f"{needed}/")}
        files = _files_in(folder, needed)
    except (OSError, ValueError, TypeError):
        return None
    return files if _checksums(files) == wanted else None


def _files_in(folder: Path, subfolder: str = "") -> dict[str, bytes]:
    files = read_files(folder, [posixpath.join(subfolder, "**/*")])
    files.pop(CHECKSUMS, None)
    return files


def _checksums(files: Mapping[str, bytes]) -> dict[str, int]:
    # A CRC is enough to find damage, and quick enough to run on every build.
    return {name: zlib.crc32(content) for name, content in files.items()}
