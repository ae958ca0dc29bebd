"""Writes a command's files into a project: all of them, or none."""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from ..importer.rulebook.record import kept_from_git
from ..load.files import IMPORTS
from ..load.project import SOURCE_FOLDERS
from ..shell import command_line
from . import PROJECT_FAULT, Refusal


def add_to_project(project: Path, files: Mapping[str, bytes], remove: Collection[str] = ()) -> None:
    """`write_all` for an import, which may start a project but never does so in silence."""
    check_destination(project)
    is_new = not _is_project(project)
    has_imports = any(name.startswith(f"{IMPORTS}/") for name in files)
    write_all(project, {**files, **kept_from_git(project)} if has_imports else files, remove)
    if is_new:
        print(
            f"There was no project in {project.resolve()}, so this starts a new one there. "
            "To add to a project that you have, name its folder with --project."
        )


def check_destination(project: Path) -> None:
    """Refuses a folder that is a part of another project."""
    folder = project.resolve()
    for outer in filter(_is_project, folder.parents):
        among_sources = folder.relative_to(outer).parts[0] in (*SOURCE_FOLDERS, "dist")
        # A second project in any other subfolder is allowed, but only when it is asked for by name.
        by_mistake = project == Path() and not _is_project(folder)
        if among_sources or by_mistake:
            raise Refusal(
                f"{folder} is inside the project in {outer}, so nothing was written. "
                f"Run this there, or add --project {command_line(outer)}"
            )


def write_all(root: Path, files: Mapping[str, bytes], remove: Collection[str] = ()) -> None:
    """Writes `files` over any of the same name, then deletes `remove`. Names are relative to `root`.

    Each file, or the whole of a new folder, is first written under a hidden name and then renamed,
    so neither a full disk nor a running `serve` meets half of it.
    """
    for name in (*files, *remove):
        if not Path(os.path.realpath(root / name)).is_relative_to(os.path.realpath(root)):
            raise Refusal(f"{root / name} leads outside the project, through a link.")
        if (root / name).is_dir():
            raise Refusal(f"{root / name}: this is a folder, not a file. Nothing was written.")
    tops = {name: _first_missing(root / name) for name in files}
    drafts = {top: top.with_name(f".{top.name}.{os.getpid()}.new") for top in tops.values()}
    replaced = [top for top in drafts if os.path.lexists(top)]
    added = [top for top in drafts if top not in replaced]
    to_undo = []
    try:
        for name, content in files.items():
            draft = drafts[tops[name]] / (root / name).relative_to(tops[name])
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)
        # A new name may need room in its folder, and can be taken back. A replacement needs none.
        for top in added:
            to_undo.append(drafts[top].rename(top))
        for top in replaced:
            drafts[top].replace(top)
        to_undo.clear()
    except OSError as error:
        message = f"{root}: the files cannot be written: {error.strerror or error}. Nothing was written."
        raise Refusal(message, PROJECT_FAULT) from error
    finally:
        for path in (*to_undo, *drafts.values()):
            _delete(path)
    for name in set(remove) - set(files):
        (root / name).unlink(missing_ok=True)


def _is_project(folder: Path) -> bool:
    return (folder / "rules_data").is_dir()


def _first_missing(path: Path) -> Path:
    """The outermost folder of this path that does not exist yet, or else the path itself."""
    return next((folder for folder in reversed(path.parents) if not os.path.lexists(folder)), path)


def _delete(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()
