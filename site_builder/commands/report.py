"""Loads a project for a command, and tells the user its problems."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from calculators.kit import count

from ..load.project import Project
from ..model.options import OptionsFault
from ..problems import Problems
from ..runtime import RuntimeUnavailable
from . import PROJECT_FAULT, Refusal


def open_project(folder: Path, with_drafts: bool = False) -> Project:
    if not folder.is_dir():
        raise Refusal(f"{folder}: there is no such folder. 'tableside init' starts a project.")
    return Project(folder, with_drafts)


def print_problems(problems: Problems) -> None:
    for problem in problems.in_order():
        print(problem, file=sys.stderr)


def tally(problems: Problems) -> str:
    return count(sum(not problem.warning for problem in problems.in_order()), "problem")


@contextmanager
def reporting() -> Iterator[Problems]:
    """Prints the problems that the block finds, and ends the command if any is an error."""
    problems = Problems()
    try:
        yield problems
    except OptionsFault as fault:
        problems.add(fault.problem)
    except RuntimeUnavailable as error:
        raise Refusal(str(error), PROJECT_FAULT) from error
    finally:
        print_problems(problems)
    if problems.errors:
        raise Refusal(f"{tally(problems)} found.", PROJECT_FAULT)
