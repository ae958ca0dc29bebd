"""Finds a mistyped name under a legend's `gives`: one that nothing reads, and that is nearly another."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from calculators.kit.rules.expressions import names_read_by
from calculators.kit.rules.procedures import Procedure
from calculators.kit.rules.results import Results
from calculators.kit.rules.steps import RollOnTable, every_step

from ...problems import Located, Problems
from .. import schema
from ..expressions.terms import name_of
from ..links.spelling import is_typo


def values_read(table: Results, procedures: Iterable[Procedure]) -> set[str]:
    """Returns the table's values that its outcomes and these procedures name."""
    read = names_read_by(outcome.formula.expression for outcome in table.outcomes)
    for procedure in procedures:
        for step in every_step(procedure.steps):
            if isinstance(step, RollOnTable) and table.id in step.tables:
                read.update(field for _name, field in step.kept_fields)
    return read


def check_given_names(file: schema.ResultsFile, read: Collection[str], problems: Problems) -> None:
    entries = []
    typed: dict[str, Located] = {}
    for entry in file.legend.values():
        entries.append({name_of(name): name for name in entry.gives})
        typed = entries[-1] | typed
    uses = Counter(chain.from_iterable(entries))
    sides = ["", *(f"{name_of(side)}_" for side in file.sides)]
    unread = set()
    for name in uses:
        if not any(side + name in read for side in sides):
            unread.add(name)
    # Of two names that are nearly the same, the one that is read or more used is the one meant.
    ranked = sorted(uses, key=lambda name: (name in unread, -uses[name]))
    for at, name in enumerate(ranked):
        for meant in ranked[:at] if name in unread else ():
            if is_typo(name, meant) and not any({name, meant} <= entry.keys() for entry in entries):
                problems.error(
                    typed[name],
                    f"nothing reads '{typed[name]}'. If it is the value that other entries give, write "
                    f"'{typed[meant]}'. If it is another, read it or give it a name less alike.",
                )
                break
