"""Puts a site in its folder. It touches only the files that a build wrote, and never the folder itself."""

import errno
import json
import os
import shutil
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

#: Lists the files that a build wrote. All others in the folder are someone else's.
MANIFEST = ".tableside-files.json"
# Both lie inside the folder, which may be a mount point or the only place that can be written to.
_LOCK, _STAGE = ".tableside-lock", ".tableside-new"
#: The manifest while files are moved. It lists those of both the old site and the new.
_INTERIM_MANIFEST = ".tableside-interim.json"


class InTheWay(Exception):
    """A file that no build wrote stands where the site needs one."""


class PartlyPublished(OSError):
    """The folder holds some of the new site. After any other OSError, it is unchanged."""


def publish(files: Mapping[str, bytes], out: Path, last: Collection[str] = ()) -> None:
    """New files go in before the files that may link to them are replaced, and those in `last` after both.

    Within each group, the order is that of `files`.
    """
    out.mkdir(parents=True, exist_ok=True)
    stage = out / _STAGE
    with FileLock(out / _LOCK):
        shutil.rmtree(stage, ignore_errors=True)
        try:
            _publish(files, out, stage, last)
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def _publish(files: Mapping[str, bytes], out: Path, stage: Path, last: Collection[str]) -> None:
    def is_replaced(name: str) -> bool:
        return name in own and (out / name).exists()

    own = _own_files(out)
    changed = [name for name in files if name not in own or not _holds(out / name, files[name])]
    first = sorted((name for name in changed if name not in last), key=is_replaced)
    # Apart, so that the last files do not go in early with a new folder.
    batches = {stage / "first": first, stage / "last": [name for name in changed if name in last]}
    _write(stage, {_INTERIM_MANIFEST: _manifest({*own, *files}), MANIFEST: _manifest(files)})
    for folder, names in batches.items():
        _write(folder, {name: files[name] for name in names})

    stale = own - files.keys()
    blocking = _blocking(stale, files)
    _check_room(out, changed, own, blocking)
    try:
        (stage / _INTERIM_MANIFEST).replace(out / MANIFEST)
        _remove(out, blocking)
        for folder, names in batches.items():
            _move(folder, out, names)
        _remove(out, stale - blocking)
        (stage / MANIFEST).replace(out / MANIFEST)
    except OSError as error:
        raise PartlyPublished(error.errno, error.strerror, error.filename2 or error.filename) from error


def _own_files(out: Path) -> set[str]:
    """What the manifest lists, but nothing outside the folder or behind a link."""
    try:
        listed = {str(name) for name in json.loads((out / MANIFEST).read_bytes())}
    except (FileNotFoundError, ValueError, TypeError):
        return set()
    links = {folder for folder in _folders(listed) if (out / folder).is_symlink()}
    return {
        name
        for name in listed
        if not Path(name).anchor and ".." not in Path(name).parts and not (links and _folders([name]) & links)
    }


def _blocking(stale: Collection[str], names: Collection[str]) -> set[str]:
    """Old files that must go first: the new site needs their name for a folder, or the other way round.

    Case is ignored, as it is by the disks of Windows and macOS.
    """
    files = {name.casefold() for name in names}
    taken = files | _folders(files)
    return {name for name in stale if name.casefold() in taken or _folders([name.casefold()]) & files}


def _check_room(out: Path, changed: Collection[str], own: Collection[str], blocking: Collection[str]) -> None:
    """Finds what would stop the moves, before the first is made."""
    # Nothing can be in the way inside a folder that is not there.
    present = {""}
    for folder in sorted(_folders(changed) - set(blocking)):
        if _parent(folder) not in present or not os.path.lexists(path := out / folder):
            continue
        if path.is_symlink() or not path.is_dir():
            raise _in_the_way(path)
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, f"{path} is read-only")
        present.add(folder)
    leaving = {name.casefold() for name in blocking}
    for name in (name for name in changed if _parent(name) in present):
        path = out / name
        if path.is_dir() and not path.is_symlink():
            inside = {each.relative_to(out).as_posix() for each in path.rglob("*") if not each.is_dir()}
            if not inside or not inside.issubset(blocking):
                raise _in_the_way(path)
        elif os.path.lexists(path) and name not in own and name.casefold() not in leaving:
            raise _in_the_way(path)


def _in_the_way(path: Path) -> InTheWay:
    return InTheWay(
        f"{path}: the site needs this name, but Tableside did not write this file. "
        "Move it, or build into another folder."
    )


def _move(stage: Path, out: Path, names: Iterable[str]) -> None:
    """A folder that is new is moved whole, since making one would need room on the disk."""
    moved: set[str] = set()
    for name in names:
        folders = _folders([name])
        if moved.isdisjoint(folders):
            top = min((folder for folder in folders if not (out / folder).exists()), key=len, default=name)
            (stage / top).replace(out / top)
            moved.add(top)


def _remove(out: Path, names: Collection[str]) -> None:
    """Deletes these files, and the folders that this leaves empty."""
    for name in names:
        if (out / name).is_file():
            (out / name).unlink()
    for folder in sorted(_folders(names), reverse=True):
        with suppress(OSError):
            (out / folder).rmdir()


def _folders(names: Collection[str]) -> set[str]:
    """Every folder on the way to these files."""
    folders = set()
    for name in names:
        while name := _parent(name):
            folders.add(name)
    return folders


def _parent(name: str) -> str:
    return name.rpartition("/")[0]


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.read_bytes() == content
    except OSError:
        return False


def _manifest(names: Collection[str]) -> bytes:
    return json.dumps(sorted(names), indent=0).encode()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name in ("", *sorted(_folders(files))):
        (folder / name).mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
