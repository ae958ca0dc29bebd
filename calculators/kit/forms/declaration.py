"""Turns a typed function into a calculator, or into an exhibit."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from ..answers.answer import Answer
from ..answers.maps import Map
from ..answers.pictures import Grid
from ..data.game import Game
from ..rules.sources import Source
from .amounts import Amount
from .fields import Choice, Field, Number, Switch


class Offer(NamedTuple):
    """A cell's link to a calculator, with these inputs filled in."""

    cell: Source
    inputs: Mapping[str, str]


Offers = Callable[[Game], Iterable[Offer]]


class Calculator(NamedTuple):
    title: str
    summary: str
    fields: Callable[[Game], list[Field]]
    run: Callable[[Game, dict[str, Any]], Answer]
    offers: Offers | None = None
    module: str = ""
    line: int = 1


class Exhibit(NamedTuple):
    title: str
    draw: Callable[[Game], Grid | Map]
    module: str


def calculator(
    title: str, summary: str = "", *, offers: Offers | None = None
) -> Callable[[Callable[..., Answer]], Calculator]:
    """Returns the decorator that declares a file's calculator.

    The function takes the game, then one argument for each input.
    """

    if not isinstance(title, str):
        raise TypeError('give it a title, as in @calculator("March").')

    def declare(function: Callable[..., Answer]) -> Calculator:
        code = function.__code__
        positional = code.co_varnames[: code.co_argcount]
        arguments = code.co_varnames[1 : code.co_argcount + code.co_kwonlyargcount]
        defaults = dict(zip(reversed(positional), reversed(function.__defaults__ or ()), strict=False))
        defaults |= function.__kwdefaults__ or {}
        hints = get_type_hints(function, include_extras=True)
        if not positional or hints.get(positional[0], Game) is not Game:
            raise TypeError("the first argument of a calculator is the game, as in `game: Game`.")
        # A trailing underscore lets an input be called `from`.
        names = {argument: argument.rstrip("_").replace("_", "-") for argument in arguments}
        declared = {argument: _field(names[argument], hints.get(argument)) for argument in arguments}

        def fields(game: Game) -> list[Field]:
            return [field.bind(game, names[key], defaults.get(key, ...)) for key, field in declared.items()]

        def run(game: Game, inputs: dict[str, Any]) -> Answer:
            return function(game, **{argument: inputs[name] for argument, name in names.items()})

        return Calculator(title, summary, fields, run, offers, function.__module__, code.co_firstlineno)

    return declare


def exhibit(title: str) -> Callable[[Callable[[Game], Grid | Map]], Exhibit]:
    """Returns the decorator that declares a grid or a map, worked out at build time for pages and sheets."""
    return lambda function: Exhibit(title, function, function.__module__)


def _field(name: str, hint: Any) -> Field:
    label = name.replace("-", " ").capitalize()
    if get_origin(hint) is Annotated and isinstance(field := get_args(hint)[1], Field):
        return field
    if get_origin(hint) is Literal and all(isinstance(word, str) for word in get_args(hint)):
        return Choice(label, get_args(hint))
    if hint is bool:
        return Switch(label)
    if hint is Fraction:
        return Amount(label)
    if hint in (int, int | None):
        return Number(label)
    raise TypeError(
        f"the input '{name}' needs a type that a form can ask for: int, Fraction, bool, a Literal of words, "
        "or Annotated with a field. There is none for fractions in a float, or for free text."
    )
