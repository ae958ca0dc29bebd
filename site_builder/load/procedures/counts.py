"""What a pool adds up over its dice, and `each` over its repeats."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.kit.rules.details import Detail
from calculators.kit.words import within_sentence

from ..expressions.terms import Kind, TypedExpression, name_of, named, part_words
from ..ids import check_id, title_of
from .draft import StepDraft


def count_titles(draft: StepDraft, unnamed: str) -> dict[str, str]:
    """Returns the title of each of a step's counts, by the name under which the engine keeps it."""
    titles = {}
    for name, count in draft.typed.count.items():
        if name:
            check_id(name, "count", draft.problems)
        titles[f"{draft.id}.{name}" if name else str(draft.id)] = count.title or title_of(name) or unnamed
    return titles or {str(draft.id): unnamed}


def counts_term(draft: StepDraft, titles: Mapping[str, str], kinds: list[Kind]) -> TypedExpression:
    """Returns the term for a step's counts. Alone, the step's id stands for the first."""
    terms = [
        named(slot, kind, draft.name if slot == draft.id else part_words(draft.name, within_sentence(title)))
        for (slot, title), kind in zip(titles.items(), kinds, strict=True)
    ]
    names = (name_of(name) for name in draft.typed.count if name)
    return replace(terms[0], fields=dict(zip(names, terms, strict=False)))


def count_detail(title: str, score: TypedExpression) -> Detail:
    return Detail(title, score.words)
