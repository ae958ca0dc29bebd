"""tableside build"""

import gc
import os
import time
from dataclasses import replace
from pathlib import Path

from calculators.kit import count

from ..load.project import SOURCE_FOLDERS
from ..offline import LISTING_FILES
from ..publish import InTheWay, PartlyPublished, publish
from ..render import render_site
from . import PROJECT_FAULT, Refusal
from .report import open_project, reporting


def build_project(folder: Path, out: Path, portable: bool, sheets: bool) -> None:
    began = time.perf_counter()
    project, target = open_project(folder), Path(os.path.realpath(out))
    _check_target(out, target, project.root)
    with reporting() as problems:
        if site := project.load(problems):
            if not sheets:
                site = replace(site, games=tuple(replace(game, sheets=()) for game in site.games))
            files = render_site(site, problems, portable=portable)
    try:
        publish(files, target, last=LISTING_FILES)
    except InTheWay as error:
        raise Refusal(str(error)) from error
    except PartlyPublished as error:
        message = (
            f"{error.filename}: this cannot be written: {error.strerror}. "
            f"Every page in {out} works, but some may be old. Mend this and build again."
        )
        raise Refusal(message, PROJECT_FAULT) from error
    except OSError as error:
        message = f"{out}: the site cannot be written: {error.strerror or error}. The last one is unchanged."
        raise Refusal(message, PROJECT_FAULT) from error
    pages, pdfs = (sum(path.endswith(suffix) for path in files) for suffix in (".html", ".pdf"))
    seconds = time.perf_counter() - began
    print(f"Built {count(pages, 'page')} and {count(pdfs, 'PDF')} in {out} ({seconds:.1f} s).")
    # Or Python would take the whole model apart before it exits.
    gc.freeze()


def _check_target(out: Path, target: Path, root: Path) -> None:
    # All other links have been followed.
    if any(path.is_symlink() for path in (target, *target.parents)):
        raise Refusal(f"{out}: this is a link that leads back to itself. Remove it.")
    if root.is_relative_to(target):
        raise Refusal(f"{out}: this folder holds the project itself. Build into a folder of its own.")
    if any(target.is_relative_to(root / name) for name in SOURCE_FOLDERS):
        raise Refusal(f"{out}: this folder is among the project's sources. Build into a folder of its own.")
    if target.exists() and not target.is_dir():
        raise Refusal(f"{out}: this is a file, not a folder.")
