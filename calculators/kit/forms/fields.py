"""The kinds of input. One declaration gives the check, the URL form and the command line's."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from ..answers.answer import Answer
from ..language import _
from ..rules.options import Option as Option
from ..rules.sources import Named
from ..words import fold, join, shorten, suggest_to_player, whole_number, yes_or_no

if TYPE_CHECKING:
    from ..data.game import Game

MOST_LIST_ITEMS = 100
#: A choice of more options than this is a menu, not chips.
MOST_CHIPS = 12


Options: TypeAlias = Mapping[str, str] | Iterable[Option | Named | str]


class Field:
    """One input of a calculator.

    `help` stands under the control. A field with a `section` is folded away under that title.
    """

    #: The macro of `parts/fields.html` that asks for it, and its `data-kind` in the page.
    control: str
    name = ""
    default: Any = None
    depends_on: tuple[str, ...] = ()

    def __init__(self, label: str, *, help: str = "", section: str = "") -> None:
        self.label, self.help, self.section = label, help, section

    def reset_by(self, *names: str) -> Self:
        """Returns the field, which the form will put back to its default whenever a named input changes."""
        self.depends_on = names
        return self

    def bind(self, game: "Game", name: str, default: Any) -> Self:
        """Returns a copy of this field for one input of one game's calculator."""
        bound = object.__new__(type(self))
        vars(bound).update(vars(self), name=name, default=default)
        bound._prepare(game)
        return bound

    def _prepare(self, game: "Game") -> None:
        """Fills in what depends on the game. A default of `...` means that none was given."""
        if self.default is ...:
            self.default = None

    def parse(self, text: str) -> Any:
        """Returns the value that the text stands for. Raises ValueError with a message for the player."""
        raise NotImplementedError

    def format(self, value: Any) -> str:
        return "" if value is None else str(value)

    def offered(self) -> Mapping[str, str]:
        """Returns the title of each thing that the input can name, by its id."""
        return {}

    def named_in(self, text: str) -> list[str]:
        """Returns the ids that a text names, whether or not they are offered."""
        return []

    def without(self, text: str, id: str) -> str | None:
        """Returns a text without one thing that it names, or None if only the default can stand in for it."""
        return None

    def describe(self, value: Any, label: str) -> str:
        """Returns the value in words for a log of rolls, or nothing if it is not worth a mention."""
        if value is None or value == self.default == 0:
            return ""
        return _("%(input)s %(value)s", input=label, value=self.format(value))


class Number(Field):
    """A whole number. With a default of None it may be left empty."""

    control = "number"

    def __init__(
        self, label: str, low: int = 0, high: int = 999, *, help: str = "", section: str = ""
    ) -> None:
        super().__init__(label, help=help, section=section)
        self.low, self.high = low, high

    def _prepare(self, game: "Game") -> None:
        if self.default is ...:
            self.default = min(max(0, self.low), self.high)
        if self.default is not None and not (
            isinstance(self.default, int) and self.low <= self.default <= self.high
        ):
            raise ValueError(
                f"the default of '{self.name}' must be a whole number from {self.low} to {self.high}."
            )

    def parse(self, text: str) -> int | None:
        if not text.strip() and self.default is None:
            return None
        number = whole_number(text)
        if number is not None and self.low <= number <= self.high:
            return number
        values = {"low": self.low, "high": self.high, "wrong": shorten(text.strip())}
        if text.strip():
            raise ValueError(_("Enter a whole number from %(low)s to %(high)s, not %(wrong)s.", **values))
        raise ValueError(_("Enter a whole number from %(low)s to %(high)s.", **values))


class Switch(Field):
    """Yes or no."""

    control = "switch"

    def _prepare(self, game: "Game") -> None:
        self.default = self.default is True

    def parse(self, text: str) -> bool:
        on = yes_or_no(text)
        if on is None:
            raise ValueError(_("Use yes or no, not %(wrong)s.", wrong=shorten(text)))
        return on

    def format(self, value: bool) -> str:
        return "yes" if value else "no"

    def describe(self, value: bool, label: str) -> str:
        return label if value else ""


class _FromOptions(Field):
    def __init__(
        self, label: str, options: "Options | Callable[[Game], Options]", *, help: str = "", section: str = ""
    ) -> None:
        super().__init__(label, help=help, section=section)
        self._options = options if callable(options) or isinstance(options, Mapping) else list(options)

    def _prepare(self, game: "Game") -> None:
        given = self._options(game) if callable(self._options) else self._options
        listed = [Option(*pair) for pair in given.items()] if isinstance(given, Mapping) else given
        items = (
            Option(item, item.replace("-", " ").capitalize()) if isinstance(item, str) else item
            for item in listed
        )
        self.options = {item.id: Option(item.id, item.title, item.group, item.swatch) for item in items}

    def offered(self) -> Mapping[str, str]:
        return {id: option.title for id, option in self.options.items()}

    def named_in(self, text: str) -> list[str]:
        return split_list(text)

    def _option(self, text: str) -> str:
        if text in self.options:
            return text
        matches = [id for id in self.options if fold(id) == fold(text)] or [
            option.id for option in self.options.values() if fold(option.title) == fold(text)
        ]
        if len(matches) != 1:
            fault = _("%(wrong)s is not a choice here.", wrong=shorten(text.strip()))
            raise ValueError(f"{fault} {suggest_to_player(text, self.options)}")
        return matches[0]


class Choice(_FromOptions):
    """One of several options: a mapping of id to title, a list, or a function of the game that gives one."""

    def _prepare(self, game: "Game") -> None:
        super()._prepare(game)
        # A default that an author has since taken out of the data must not break the form.
        if self.default not in self.options:
            self.default = next(iter(self.options), "")
        self.control = "menu" if len(self.options) > MOST_CHIPS else "choice"

    def parse(self, text: str) -> str:
        return self._option(text)

    def describe(self, value: str, label: str) -> str:
        if not value or len(self.options) == 1:
            return ""
        if len(self.options) > MOST_CHIPS:
            return _("%(input)s %(value)s", input=label, value=self.options[value].title)
        return _labelled(label, self.options[value].title)


class Path(_FromOptions):
    """Options in order, with repeats."""

    control = "path"

    def _prepare(self, game: "Game") -> None:
        super()._prepare(game)
        self.default = () if self.default in (..., None) else tuple(self.default)

    def parse(self, text: str) -> tuple[str, ...]:
        return tuple(self._option(part) for part in split_list(text))

    def format(self, value: Sequence[str]) -> str:
        return ",".join(value)

    def without(self, text: str, id: str) -> str:
        return ",".join(each for each in split_list(text) if each != id)

    def describe(self, value: Sequence[str], label: str) -> str:
        return _labelled(label, join(self.options[id].title for id in value)) if value else ""


class Choices(Path):
    """Any number of options, each at most once.

    In the form, a tap on the option `alone` drops the others, except for the ids in `keeps`.
    """

    control = "choices"

    def __init__(
        self,
        label: str,
        options: "Options | Callable[[Game], Options]",
        *,
        help: str = "",
        section: str = "",
        alone: str = "",
        keeps: "Iterable[str] | Callable[[Game], Iterable[str]]" = (),
    ) -> None:
        super().__init__(label, options, help=help, section=section)
        self.alone = alone
        self._keeps = keeps if callable(keeps) else list(keeps)

    def _prepare(self, game: "Game") -> None:
        super()._prepare(game)
        kept = {self.alone, *(self._keeps(game) if callable(self._keeps) else self._keeps)}
        #: The options that cannot be chosen together with `alone`.
        self.rivals = [id for id in self.options if self.alone and id not in kept]

    def parse(self, text: str) -> tuple[str, ...]:
        ids = super().parse(text)
        for id in ids:
            if ids.count(id) > 1:
                choice = self.options[id].title
                raise ValueError(_("%(choice)s is listed twice, but can be chosen only once.", choice=choice))
        return ids


class SavedAnswer(NamedTuple):
    """An entry of a `Saved` list, worked out afresh from its inputs."""

    calculator: str
    summary: str
    answer: Answer


class Saved(Field):
    """A list of other calculators' answers. Those calculators get a button that adds to it."""

    control = "saved"

    def __init__(self, label: str, calculators: Sequence[str], *, help: str = "") -> None:
        super().__init__(label, help=help)
        self.calculators = calculators

    def _prepare(self, game: "Game") -> None:
        self.default = ()

    def parse(self, text: str) -> tuple[str, ...]:
        return tuple(split_list(text))

    def format(self, value: Sequence[str]) -> str:
        return ",".join(value)

    def describe(self, value: Sequence[str], label: str) -> str:
        return ""


def summarize(
    fields: Sequence[Field], inputs: Mapping[str, Any], hidden: Container[str], labels: Mapping[str, str]
) -> str:
    """Returns the inputs in words, for a log, a list or a pin."""
    parts = []
    for field in fields:
        # A form's first few chips say what kind of question it is, and so need no label.
        is_kind = field is fields[0] and isinstance(field, Choice) and len(field.options) <= MOST_CHIPS
        label = "" if is_kind else labels.get(field.name, field.label)
        if field.name not in hidden and (part := field.describe(inputs[field.name], label)):
            parts.append(part)
    return " · ".join(parts)


def _labelled(label: str, value: str) -> str:
    return _("%(input)s: %(value)s", input=label, value=value) if label else value


def split_list(text: str) -> list[str]:
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if len(parts) > MOST_LIST_ITEMS:
        raise ValueError(_("A list holds at most %(most)s entries.", most=MOST_LIST_ITEMS))
    return parts
