"""What an expression can ask of a roster, and of one unit in it."""

from dataclasses import replace
from typing import Any

from calculators.kit.language import _
from calculators.kit.rules.armies import COUNT, TYPE, UNIT, Summary, UnitChart
from calculators.kit.rules.expressions import Expression

from .terms import Kind, TypedExpression, name_of

#: The fields of every roster, which no type or figure may be called.
ARMY_WORDS = (COUNT, "lost", "highest", "lowest", "first")


def army_term(slot: str, title: str, chart: UnitChart) -> TypedExpression:
    """Returns the term of a roster. In a sum it is its number of units."""
    fields = _summaries(slot, title, chart, "total")
    lost_title = _("%(side)s: lost", side=title)
    lost = _summaries(slot, lost_title, chart, "lost")
    fields["lost"] = replace(lost[COUNT], fields=lost)
    titles: dict[Summary, str] = {
        "highest": _("%(side)s: highest", side=title),
        "lowest": _("%(side)s: lowest", side=title),
        "first": _("%(side)s: first unit", side=title),
    }
    army = Expression("name", (), str(slot))
    for how, words in titles.items():
        fields[how] = TypedExpression(army, "army", words, fields=_summaries(slot, words, chart, how))
    return TypedExpression(army, "army", title, fields=fields, as_number=fields[COUNT])


def _summaries(slot: str, title: str, chart: UnitChart, how: Summary) -> dict[str, TypedExpression]:
    """Returns a term for the count, for each type and for each figure, by name."""

    def term(kind: Kind, part: str, figure: str, word: str | None = None) -> TypedExpression:
        expression = Expression("army", (Expression("name", (), str(slot)),), (how, str(figure), word))
        return TypedExpression(expression, kind, _("%(whole)s (%(part)s)", whole=title, part=part))

    terms = {COUNT: term("whole", _("units"), COUNT)}
    for id, type in chart.types.items():
        terms[name_of(id)] = term("whole", type.title, TYPE, str(id))
    for name, figure in chart.titles.items():
        kind = _kind_of(name, chart)
        if kind == "text":
            counts = {_word_name(word): term("whole", word, name, word) for word in _words_of(name, chart)}
            army = Expression("name", (), str(slot))
            terms[name_of(name)] = TypedExpression(army, "army", figure, fields=counts)
        else:
            terms[name_of(name)] = term("whole" if kind == "switch" else kind, figure, name)
    return terms


def unit_term(chart: UnitChart, is_piece: bool = False) -> TypedExpression:
    """Returns the term of `unit`, which compares as its type and has its figures as fields.

    The figures of a piece from a bag go by their titles alone.
    """
    own = _word_term(TYPE, _("Unit"), {id: type.title for id, type in chart.types.items()})
    fields = {**own.fields, TYPE: own}
    for name, title in chart.titles.items():
        kind, words = _kind_of(name, chart), title if is_piece else _("the unit's %(figure)s", figure=title)
        if kind == "text":
            fields[name_of(name)] = _word_term(name, words, {word: word for word in _words_of(name, chart)})
        else:
            fields[name_of(name)] = TypedExpression(figure_of_unit(name), kind, words)
    return replace(own, fields=fields)


def figure_of_unit(name: str) -> Expression:
    return Expression("unit", (Expression("name", (), UNIT),), str(name))


def _word_term(figure: str, title: str, options: dict[str, str]) -> TypedExpression:
    word, fields = figure_of_unit(figure), {}
    for id, option in options.items():
        test = Expression("==", (word, Expression("constant", (), str(id))))
        fields[_word_name(id)] = TypedExpression(test, "switch", option)
    return TypedExpression(word, "text", title, options=options, fields=fields)


def _word_name(word: str) -> str:
    return name_of(word).replace(" ", "_")


def _values_of(figure: str, chart: UnitChart) -> list[Any]:
    return [type.values[figure] for type in chart.types.values()]


def _words_of(figure: str, chart: UnitChart) -> list[str]:
    return list(dict.fromkeys(filter(None, _values_of(figure, chart))))


def _kind_of(figure: str, chart: UnitChart) -> Kind:
    values = _values_of(figure, chart)
    if isinstance(values[0], str):
        return "text"
    if isinstance(values[0], bool):
        return "switch"
    return "whole" if all(value.denominator == 1 for value in values) else "number"
