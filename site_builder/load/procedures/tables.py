"""Reads a step that rolls on a results table."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.kit.language import _
from calculators.kit.rules.procedures import RollOnTable
from calculators.kit.rules.results import Results
from calculators.kit.words import join

from ..expressions.terms import Precedence, TypedExpression, dice_terms, name_of, named, part_words
from ..tables.across import NO_SHIFTS_ACROSS
from ..tables.on_roll import result_terms
from .dice import rolled_term
from .draft import StepDraft, formula, slots_of
from .table_inputs import AskedInputs, given_to
from .words import drm_sentences, shift_sentences


def read_table_roll(
    draft: StepDraft, known: Mapping[str, Results], asked: AskedInputs
) -> tuple[RollOnTable, TypedExpression]:
    id, name, typed = draft.id, draft.name, draft.typed
    assert typed.table is not None
    which = draft.term(typed.table, "text", {key: table.title for key, table in known.items()})
    tables = {key: known[key] for key in which.options}
    for table in tables.values():
        asked.bring(table, id, typed)
    given = given_to(draft, tables.values(), asked)
    shift, drm = draft.sum(typed.shift, "whole"), draft.sum(typed.drm, "whole")
    if shift and any(table.across for table in tables.values()):
        draft.fail(typed.shift[0], f"this table has its rolls across the top. {NO_SHIFTS_ACROSS}")

    results = dict.fromkeys(result for table in tables.values() for result in table.all_results())
    values = {key: nothing for table in tables.values() for key, nothing in table.result_values.items()}
    meanings = {result: each for table in tables.values() for result, each in table.meanings.items()}
    parts = {
        name_of(outcome.id): named(f"{id}.outcome.{outcome.id}", "switch", f"{name}: {outcome.title}")
        for table in tables.values()
        for outcome in table.outcomes
    }
    parts |= dice_terms(min(table.dice.count for table in tables.values()), name, f"{id}.")
    parts |= result_terms(results, values, meanings, name, f"{id}.")
    parts["column"] = named(f"{id}.column", "whole", part_words(name, _("column")))
    parts["rolled"] = rolled_term(id, name)
    named_as = _tables_words(which, tables)
    opening = _("Roll on this table: %(table)s.", table=named_as)
    if len(dice := {table.dice.label for table in tables.values()}) == 1:
        opening = _("Roll %(dice)s on this table: %(table)s.", dice=dice.pop(), table=named_as)
    step = RollOnTable(
        **draft.fields(opening, *given.sentences, *shift_sentences(shift), *drm_sentences(drm)),
        tables=tables,
        table=which.expression,
        inputs=given.expressions,
        worked_out=given.worked_out,
        shift=formula(shift),
        drm=formula(drm),
        gives=slots_of(*parts.values()),
        main=f"{id}.result",
    )
    return step, replace(parts["result"], fields=parts)


def _tables_words(which: TypedExpression, tables: Mapping[str, Results]) -> str:
    """A choice of tables is known by its own title, which names none of them."""
    if which.expression.operation in ("chosen", "mapped") and which.precedence == Precedence.WORD:
        titles = join((table.title for table in tables.values()), "or")
        return _("%(value)s (%(how)s)", value=titles, how=which.words)
    return which.words
