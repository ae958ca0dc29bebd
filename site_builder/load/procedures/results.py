"""A procedure's named results. Each is a step after all the others, under an id that no author can type."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ...problems import Located, Problems
from ..expressions.syntax import JOINING_WORDS
from ..expressions.terms import Vocabulary, name_of
from ..ids import check_id, title_of
from ..schema.procedures import Result, Step

#: What an answer's values hold besides the results.
_OTHER_VALUES = ("allowed", "chances", "means", "spreads", "rolls", "finished")


def step_id(result: Located) -> Located:
    return result.part(f"result_{result}")


def result_steps(results: Mapping[Located, Result], problems: Problems) -> dict[Located, Step]:
    """Returns the step that works out each result, by the result's id."""
    steps = {}
    for id, result in results.items():
        if check_id(id, "result", problems, (*_OTHER_VALUES, *JOINING_WORDS)):
            given = {key: getattr(result, key) for key in result.model_fields_set}
            given["title"] = result.title or id.part(title_of(id))
            if _only_hands_on(result):
                given["hidden"] = True
            steps[id] = Step.model_construct(**given)
    return steps


def _only_hands_on(result: Result) -> bool:
    """Returns whether the result is just a name, whose own step the page explains already."""
    is_name = len(result.value) == 1 and re.fullmatch(r"[a-z][a-z0-9.-]*", result.value[0]) is not None
    return is_name and not (result.text or result.in_words or result.see or result.bands)


def name_result(id: Located, vocabulary: Vocabulary) -> None:
    """Makes the id name the result from here on.

    An input or a step that had it keeps what follows its dot.
    """
    term = vocabulary.terms.pop(name_of(step_id(id)), None)
    vocabulary.barred.pop(name_of(step_id(id)), None)
    earlier = vocabulary.terms.get(name_of(id))
    if term is None:
        vocabulary.terms.pop(name_of(id), None)
        vocabulary.barred[name_of(id)] = ""
    else:
        vocabulary.terms[name_of(id)] = replace(
            term, fields={**(earlier.fields if earlier else {}), **term.fields}
        )
        vocabulary.barred.pop(name_of(id), None)
