"""What a results table says of a roll once it is made: rules on the dice, and named outcomes."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from calculators.kit.answers.amounts import result_name
from calculators.kit.answers.table_rules import roll_rule_effect
from calculators.kit.engine.odds import numbers_of
from calculators.kit.language import _
from calculators.kit.rules.expressions import Expression, Measure
from calculators.kit.rules.modifiers import Effect, RollRule
from calculators.kit.rules.results import Meaning
from calculators.kit.words import join

from ...model import Link
from ...problems import Located, Problems
from .. import schema
from ..expressions.checker import read_formula
from ..expressions.terms import Precedence, TypedExpression, Vocabulary, named, part_words
from ..ids import check_id, title_of
from ..links.inline import Linker, Scope
from .citations import Citations
from .legend import without_marks

_MOST_LISTED = 5


def roll_rules(
    file: schema.ResultsFile, vocabulary: Vocabulary, scope: Scope, linker: Linker, citations: Citations
) -> Iterator[RollRule]:
    table = scope.owners[0]
    for id, typed in file.on_roll.items():
        check_id(id, "rule", linker.problems)
        title, url = typed.title or title_of(id), f"{table.url}#dice_{id}"
        if (typed.result is None) == (typed.shift is None and typed.drm is None):
            linker.problems.error(id, f"'{id}' needs either a 'result', or else a 'shift' or a 'drm'.")
        if when := read_formula(typed.when, "switch", vocabulary, linker.problems):
            rule = RollRule(
                title=f"{table.label}: {title}",
                url=url,
                id=id,
                name=title,
                when=when,
                effect=Effect(linker.number(typed.shift, scope), linker.number(typed.drm, scope)),
                result=typed.result,
                off_table=typed.off_table,
                see=citations.see(typed.see, scope.within(Link(f"{table.label}: {title}", url, "other"))),
            )
            yield rule.replace(
                description=_("%(name)s: %(effect)s.", name=title, effect=roll_rule_effect(rule))
            )


def result_terms(
    results: Collection[str],
    values: Mapping[str, int | bool],
    meanings: Mapping[str, Meaning],
    title: str = "",
    prefix: str = "",
) -> dict[str, TypedExpression]:
    """Returns the terms for a table's result, by name. A step's own are kept under its `prefix`."""

    def words(part: str) -> str:
        return part_words(title, part) if title else part

    options = {each: result_name(each) for each in results}
    result = replace(named(prefix + "result", "text", title or _("Result")), options=options)
    terms = {"result": result}
    if numbers := numbers_of(dict.fromkeys(results)):
        is_whole = all(number.denominator == 1 for number in numbers.values())
        terms["number"] = named(prefix + "number", "whole" if is_whole else "number", result.words)
        terms["result"] = replace(terms["result"], as_number=terms["number"])
    in_words = {each: without_marks(meanings[each]) if each in meanings else each for each in results}
    meaning = Expression("mapped", (result.expression,), {"": "", **in_words})
    terms["meaning"] = TypedExpression(meaning, "text", result.words)
    for name, nothing in values.items():
        label = name.replace("_", " ")
        terms[name] = named(prefix + name, "whole", words(label))
        if isinstance(nothing, bool):
            giving = [each for each in result.options if each in meanings and meanings[each].values.get(name)]
            terms[name] = _switch_term(prefix + name, result.words, words(label), giving)
    return terms | {"total": named(prefix + "total", "whole", words(_("modified roll")))}


def _switch_term(slot: str, roll: str, label: str, results: list[str]) -> TypedExpression:
    """Returns the term for a switch that these results give.

    A few are listed, since a player can check them against the chart more easily than a name.
    """
    if 0 < len(results) <= _MOST_LISTED:
        listed = join(map(result_name, results), "or")
        words = f"{roll} = {listed}"
        return replace(
            named(slot, "switch", words),
            precedence=Precedence.EITHER if results[1:] else Precedence.COMPARISON,
        )
    return named(slot, "switch", label)


def outcomes_of(
    typed: Mapping[Located, schema.NamedOutcome], vocabulary: Vocabulary, problems: Problems
) -> tuple[Measure, ...]:
    outcomes: dict[str, Measure] = {}
    for id, outcome in typed.items():
        check_id(id, "outcome", problems)
        title = outcome.title or id.part(title_of(id))
        if title in outcomes:
            problems.error(id, f"'{id}' has the title of '{outcomes[title].id}'. Give each outcome its own.")
        if formula := read_formula(outcome.when, "switch", vocabulary, problems):
            outcomes[title] = Measure(id=id, title=title, formula=formula)
    return tuple(outcomes.values())
