"""A checked piece of an expression, and the names that an expression may use."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal, NamedTuple

from calculators.kit.answers.amounts import number_words
from calculators.kit.language import _
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.numbers import Exact, exact_number
from calculators.kit.rules.sources import Figures

#: The kinds of value. A "number" may have a fraction. A "list" is the ids chosen for an input that allows
#: several.
Kind = Literal["whole", "number", "switch", "text", "list", "army"]
NUMBERS = ("whole", "number")


class Precedence(IntEnum):
    """How tightly a term's words hold together. A looser one needs brackets inside a tighter one."""

    CHOICE = 0
    EITHER = 1
    BOTH = 2
    COMPARISON = 3
    SUM = 4
    PRODUCT = 5
    WORD = 6


class Addend(NamedTuple):
    #: 1 or -1.
    sign: int
    term: "TypedExpression"


@dataclass(frozen=True)
class TypedExpression:
    expression: Expression
    kind: Kind
    #: The expression as it is printed: a formula of titles and signs.
    words: str
    precedence: Precedence = Precedence.WORD
    #: The words for a switch's opposite, where "not" would read badly.
    denial: str = ""
    #: The title of each word that text or a list can hold.
    options: Mapping[str, str] = field(default_factory=dict)
    #: Whether an option's name alone asks if it is chosen. A place's would be read as "the leg enters it".
    lends_options: bool = True
    #: The names that may follow it after a dot.
    fields: Mapping[str, "TypedExpression"] = field(default_factory=dict)
    #: What a choice stands for in a sum.
    as_number: "TypedExpression | None" = None
    #: The parts of a sum.
    addends: tuple[Addend, ...] = ()
    #: Whether the author wrote those parts as a list.
    is_list: bool = False
    #: The words of the condition, if it is an amount that counts only under one.
    condition: str = ""
    #: The words and the value of each case of an if and else, or of choices that count as numbers.
    cases: tuple[tuple[str, "TypedExpression"], ...] = ()
    #: The number and the other factor's words, if it is a fixed number times something.
    per: tuple[Exact, str] | None = None

    def parts_of_sum(self) -> tuple[Addend, ...]:
        return self.addends or (Addend(1, self),)

    def words_within(self, precedence: Precedence) -> str:
        return self.words if self.precedence >= precedence else _("(%(words)s)", words=self.words)


def name_of(id: str) -> str:
    """Returns an id as an expression writes it."""
    return id.casefold().replace("-", "_")


def named(slot: str, kind: Kind, words: str) -> TypedExpression:
    """Returns the term for a value that the engine keeps under the name `slot`."""
    return TypedExpression(Expression("name", (), str(slot)), kind, words)


def constant(number: Exact) -> TypedExpression:
    kind: Kind = "whole" if number.denominator == 1 else "number"
    return TypedExpression(Expression("constant", (), number), kind, number_words(number))


def part_words(whole: str, part: str) -> str:
    return _("%(value)s (%(how)s)", value=whole, how=part)


def choice_term(
    slot: str,
    title: str,
    options: Mapping[str, str],
    *,
    several: bool,
    figures: Mapping[str, Mapping[str, Exact]] | None = None,
) -> TypedExpression:
    """Returns the term for a choice.

    `options` has titles by id. `figures` has, by each figure's name, its number for each option.
    """
    ids = Expression("name", (), str(slot))
    fields = {}
    for id, option in options.items():
        words, denial = option, ""
        if not several:
            words, denial = f"{title} = {option}", f"{title} ≠ {option}"
        precedence = Precedence.WORD if several else Precedence.COMPARISON
        fields[name_of(id)] = TypedExpression(
            Expression("has", (ids,), str(id)), "switch", words, precedence, denial
        )
    for name, numbers in (figures or {}).items():
        kind: Kind = "whole" if all(number.denominator == 1 for number in numbers.values()) else "number"
        words = title if name == "value" else part_words(title, name.replace("-", " "))
        cases = []
        for id, option in options.items() if name == "value" else ():
            case = option if several else _("%(input)s: %(choice)s", input=title, choice=option)
            cases.append((case, constant(numbers[id])))
        fields[name_of(name)] = TypedExpression(
            Expression("figure", (ids,), dict(numbers)), kind, words, cases=tuple(cases)
        )
    if several:
        size = TypedExpression(Expression("length", (ids,)), "whole", _("number of %(things)s", things=title))
        fields.setdefault("count", size)
    term = (
        TypedExpression(ids, "list", title)
        if several
        else TypedExpression(Expression("chosen", (ids,)), "text", title)
    )
    as_number = fields["value"] if "value" in (figures or ()) else None
    return replace(term, options=options, fields=fields, as_number=as_number)


def dice_terms(count: int, title: str = "", prefix: str = "") -> dict[str, TypedExpression]:
    """Returns the terms for a roll of `count` dice, by name. A step's own are kept under its `prefix`."""
    words = {"natural": _("natural roll"), "highest": _("highest die"), "lowest": _("lowest die")}
    words |= {f"die{number}": _("die %(number)s", number=number) for number in range(1, count + 1)}
    terms = {
        name: named(prefix + name, "whole", part_words(title, part) if title else part)
        for name, part in words.items()
    }
    if count < 2:
        return terms
    doubles = part_words(title, _("doubles")) if title else _("doubles")
    return terms | {"doubles": named(prefix + "doubles", "switch", doubles)}


def reads_single_dice(names: Collection[str], count: int, prefix: str = "") -> bool:
    return any(prefix + name in names for name in dice_terms(count) if name != "natural")


class _Numbers(Mapping[str, TypedExpression]):
    """The figures that are numbers, by their names in an expression. Only those that are named are read."""

    def __init__(self, figures: Figures) -> None:
        self._figures = figures

    def __getitem__(self, name: str) -> TypedExpression:
        for id in reversed(list(self._figures)):
            text = self._figures[id] if name_of(id) == name else None
            if isinstance(text, str) and (number := exact_number(text)) is not None:
                return constant(number)
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return (name for name in dict.fromkeys(map(name_of, self._figures)) if name in self)

    def __len__(self) -> int:
        return sum(1 for _name in self)


class Vocabulary:
    """The names that an expression may use at one place."""

    def __init__(self, figures: Figures | None = None) -> None:
        self.terms: dict[str, TypedExpression] = {}
        #: The inputs that offer each option, by its name. If only one does, the name will do alone.
        self.options: dict[str, list[str]] = {}
        #: Names that exist but cannot be used here, each with the reason. No reason means it has an error.
        self.barred: dict[str, str] = {}
        self.figures = _Numbers(figures or {})

    def copy(self) -> "Vocabulary":
        copy = Vocabulary()
        copy.terms, copy.barred, copy.figures = dict(self.terms), dict(self.barred), self.figures
        copy.options = {name: list(owners) for name, owners in self.options.items()}
        return copy

    def add(self, id: str, term: TypedExpression) -> None:
        self.terms[name_of(id)] = term
        self.barred.pop(name_of(id), None)
        is_choice = term.expression.operation == "chosen" or term.kind == "list"
        for option in term.options if is_choice and term.lends_options else ():
            self.options.setdefault(name_of(option), []).append(name_of(id))

    def __contains__(self, id: str) -> bool:
        return name_of(id) in self.terms

    def find(self, name: str) -> TypedExpression | None:
        if name in self.terms or name in self.barred:
            return self.terms.get(name)
        owners = self.options.get(name, [])
        if len(owners) == 1:
            return self.terms[owners[0]].fields[name]
        return None if owners else self.figures.get(name)

    def names(self) -> list[str]:
        return [*self.terms, *self.options, *self.figures]

    def all_words(self) -> set[str]:
        """Returns every name, with those that may follow a dot."""
        fields: set[str] = set()
        for term in self.terms.values():
            fields.update(term.fields, map(name_of, term.options))
        return {*self.names(), *self.barred, *fields}
