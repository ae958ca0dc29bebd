"""Reads a list that totals other calculators' answers, and checks that they give what it adds up."""

from collections.abc import Mapping

from calculators import kit
from calculators.kit.forms.lists import ENTRIES, HIGHEST_LIMIT
from calculators.kit.language import _
from calculators.kit.rules.lists import AnswerList, ListTotal
from calculators.kit.words import join_in_english, shorten, suggest, whole_number, yes_or_no

from ..problems import Located, Problems
from .ids import check_id, check_known, title_of
from .links.inline import Scope
from .schema.lists import ListFile, Total
from .tables.citations import Citations


def link_list(
    id: Located,
    typed: ListFile,
    sources: Mapping[str, Located],
    scope: Scope,
    citations: Citations,
    problems: Problems,
) -> AnswerList | None:
    """Returns None if it has errors. `sources` has the calculators that are no lists themselves."""
    before = problems.errors
    if not typed.calculators:
        problems.error(id, "a list needs 'calculators', with the ids of those whose answers it takes.")
    if not typed.totals:
        problems.error(id, "a list needs 'totals', with the results to add up, as in 'ships: Ships'.")
    for calculator in typed.calculators:
        check_known(calculator, sources, "calculator", problems)
    totals = []
    for key, total in typed.totals.items():
        check_id(key, "total", problems, (ENTRIES,))
        title = str(total.title or title_of(key))
        has_limit = (
            total.limit is None
            or whole_number(total.limit) is not None
            or yes_or_no(total.limit) is not False
        )
        totals.append(
            ListTotal(
                id=str(key),
                title=title,
                adds=tuple(dict.fromkeys(total.add or [key])),
                limit_title=str(total.limit_title or _("%(what)s on hand", what=title)) if has_limit else "",
                limit=_limit(total, problems),
                see=citations.see(total.see, scope),
            )
        )
    if problems.errors != before:
        return None
    calculators = tuple(dict.fromkeys(typed.calculators))
    return AnswerList(
        id=str(id),
        title=typed.title,
        summary=typed.about or "",
        calculators=calculators,
        totals=tuple(totals),
    )


def _limit(total: Total, problems: Problems) -> int | None:
    number = whole_number(total.limit or "")
    if number is not None and 0 <= number <= HIGHEST_LIMIT:
        return number
    if total.limit and yes_or_no(total.limit) is None:
        wanted = f"a whole number from 0 to {HIGHEST_LIMIT:,}, or no"
        problems.error(total.limit, f"a limit is {wanted}, not {shorten(total.limit)}.")
    return None


def check_what_is_added(
    listed: AnswerList,
    game: kit.Game,
    answers: Mapping[str, kit.Answer],
    in_python: set[str],
    problems: Problems,
) -> None:
    """Reports a name that no answer has, which would total 0 for ever.

    `answers` has each calculator's answer for its default inputs.
    """
    if not answers.keys() >= set(listed.calculators):
        return
    given = {id: _numbers_of(game, id, answers[id], id in in_python) for id in listed.calculators}
    known: set[str] = set()
    for id, names in given.items():
        for name in names:
            known.update([name, f"{id}.{name}"])
    # Python may give other values for other inputs.
    report = problems.warn if in_python.intersection(listed.calculators) else problems.error
    for total in listed.totals:
        for name in total.adds:
            inside = any(name.startswith(each) for each in known if each.endswith("."))
            if name not in known and not inside and isinstance(name, Located):
                whose = join_in_english(listed.calculators, "or")
                hint = suggest(name, sorted(each for each in known if ("." in each) == ("." in name)))
                report(name, f"{shorten(name)} is no number among the results of {whose}. {hint}")


def _numbers_of(game: kit.Game, id: str, answer: kit.Answer, is_python: bool) -> set[str]:
    """Returns the names that can be added up. One that ends in a dot may have any name after it."""
    values = answer.values
    if is_python:
        numbers = {name for name, value in values.items() if isinstance(value, int | float)}
        return numbers | {f"{name}." for name, value in values.items() if isinstance(value, dict)}
    if id not in game.procedures:
        return {"result"}
    procedure = game.procedure(id)
    results = {name for name in procedure.results if not isinstance(values.get(name), list | str)}
    return results | {measure.id for measure in (*procedure.outcomes, *procedure.means)}
