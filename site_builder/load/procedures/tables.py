"""Reads a step that rolls on a results table."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from calculators.kit.language import _, pgettext
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.results import Meaning, Results
from calculators.kit.rules.steps import RollOnTable
from calculators.kit.words import join

from ...problems import Located
from ..expressions.terms import Precedence, TypedExpression, dice_terms, name_of, named, part_words
from ..tables.across import NO_SHIFTS_ACROSS
from ..tables.on_roll import result_terms
from .chosen_dice import is_notation
from .details import amounts_detail
from .dice import rolled_term
from .draft import StepDraft, formula, slots_of
from .table_inputs import AskedInputs, given_to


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

    results: dict[str, None] = {}
    values: dict[str, int | bool] = {}
    meanings: dict[str, Meaning] = {}
    parts = {}
    for table in tables.values():
        results |= dict.fromkeys(table.all_results())
        values |= table.result_values
        meanings |= table.meanings
        for outcome in table.outcomes:
            words = f"{name}: {outcome.title}"
            parts[name_of(outcome.id)] = named(f"{id}.outcome.{outcome.id}", "switch", words)
    earlier, as_it_fell = _earlier_roll(draft, typed.roll, tables.values()) if typed.roll else (None, ())
    if not earlier:
        parts |= dice_terms(min(table.dice.count for table in tables.values()), name, f"{id}.")
    parts |= result_terms(results, values, meanings, name, f"{id}.")
    parts["column"] = named(f"{id}.column", "whole", part_words(name, _("column")))
    parts["rolled"] = rolled_term(id, name)
    only, *others = tables.values()
    dice = join({table.dice.label: 0 for table in tables.values()}, "or")
    details = [
        Detail(_("Table"), _tables_words(which, tables), url=only.url if not others else ""),
        *given.details,
        *amounts_detail(_("Columns (+ right, − left)"), shift),
        *amounts_detail(
            _("Read the earlier roll") if earlier else pgettext("noun", "Roll"),
            drm,
            earlier.words if earlier else dice,
        ),
    ]
    step = RollOnTable(
        **draft.fields(*details),
        tables=tables,
        table=which.expression,
        inputs=given.expressions,
        worked_out=given.worked_out,
        shift=formula(shift),
        drm=formula(drm),
        roll=formula(earlier),
        as_it_fell=as_it_fell,
        gives=slots_of(*parts.values()),
        main=f"{id}.result",
    )
    return step, replace(parts["result"], fields=parts)


def _earlier_roll(
    draft: StepDraft, text: Located, tables: Collection[Results]
) -> tuple[TypedExpression, tuple[Expression, ...]]:
    """Returns the number that is read on the table; and its natural roll, with any faces that are needed."""
    if is_notation(text):
        how = f"To read one roll twice, make it a step, as in 'dice: {{roll: {text}}}', and name that."
        draft.fail(text, f"a table brings its own dice, so leave out 'roll'. {how}")
    owner, _dot, field = text.partition(".")
    earlier = draft.vocabulary.terms.get(name_of(owner))
    fields = earlier.fields if earlier and field in ("", "natural", "total") else {}
    if "result" in fields and not field:
        both = f"'{owner}.natural' for its dice as they fell, or '{owner}.total' with its modifiers"
        draft.fail(text, f"'{owner}' stands for a table's result. Write {both}.")
    # A roll with a target stands for its success.
    term = fields[field or "total"] if "natural" in fields else draft.term(text, "whole")
    if earlier and earlier.kind == "whole" and not field:
        term = replace(term, words=earlier.words)
    # A d66 is not modified by adding, so what was added cannot be told from its total.
    is_d66 = any(table.dice.digits for table in tables)
    knows_dice = "natural" in fields and (field == "natural" or not is_d66)
    natural = fields["natural"].expression if knows_dice else term.expression
    faces: list[Expression] = []
    for table in tables:
        rules = [*(rule.when for rule in table.roll_rules), *(each.formula for each in table.outcomes)]
        reads_dice = table.by_die or any("natural" in rule.expression.names() for rule in rules)
        names = [f"die{number}" for number in range(1, table.dice.count + 1)]
        same_dice = names[-1] in fields and f"die{len(names) + 1}" not in fields
        if (reads_dice and not (knows_dice and same_dice)) or (is_d66 and not same_dice):
            how = f"Name an earlier roll of {table.dice.name}{', with .natural after it' * is_d66}."
            draft.fail(text, f"'{table.id}' looks at the dice as they fell. {how}")
        if table.by_die:
            faces = [natural] if len(table.dice.faces) == 1 else [fields[name].expression for name in names]
            if table.dice.digits:
                faces[0] = Expression("-", (natural, faces[1]))
    return term, (natural, *faces)


def _tables_words(which: TypedExpression, tables: Mapping[str, Results]) -> str:
    """Returns the words for which table is used. A choice's own title names no table, so theirs are added."""
    if which.expression.operation in ("chosen", "mapped") and which.precedence == Precedence.WORD:
        titles = join((table.title for table in tables.values()), "or")
        return _("%(value)s (%(how)s)", value=titles, how=which.words)
    return which.words
