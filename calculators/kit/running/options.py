"""Runs the calculators of a game that has options, on the game as a question chooses it."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..data.game import Game
from ..forms.declaration import Calculator
from ..forms.fields import Field
from ..language import _
from ..rules.game_options import OPTION_PREFIX, GameOption, as_chosen, holds
from ..rules.record import Json, unpack
from ..rules.sources import Note, Source
from ..words import fold, shorten, suggest_to_player
from .loading import Modules
from .runner import Outcome, Runner

_MOST_RUNNERS = 32


class _Choices(Mapping[str, str]):
    """The choice of each option. It notes which options were looked at."""

    def __init__(self, choices: Mapping[str, str]) -> None:
        self._choices = choices
        self.read: set[str] = set()

    def __getitem__(self, id: str) -> str:
        choice = self._choices[id]
        self.read.add(id)
        return choice

    def __iter__(self) -> Iterator[str]:
        return iter(self._choices)

    def __len__(self) -> int:
        return len(self._choices)


class _Parts(Mapping[str, Any]):
    """A game's tables, figures or other parts of one kind. Each is unpacked, as chosen, when it is read.

    A packed part has its `value`, the condition `when` it exists, and the `options` that it depends on.
    """

    def __init__(
        self, packed: Mapping[str, Json], choices: Mapping[str, str], home: Source | None = None
    ) -> None:
        self._packed, self._choices, self._home = packed, choices, home
        self._unpacked: dict[str, Any] = {}

    def __contains__(self, key: Any) -> bool:
        return key in self._packed and holds(self._packed[key]["when"], self._choices)

    def __getitem__(self, key: str) -> Any:
        if key not in self._unpacked:
            if key not in self:
                raise KeyError(key)
            part = self._packed[key]
            chosen = {id: self._choices[id] for id in part["options"]}
            (self._unpacked[key],) = as_chosen(unpack(part["value"], self._home), chosen)
        return self._unpacked[key]

    def __iter__(self) -> Iterator[str]:
        return filter(self.__contains__, self._packed)

    def __len__(self) -> int:
        return sum(1 for _key in self)


def game_as_chosen(data: Json, choices: Mapping[str, str]) -> Game:
    """Returns a game that looks up an option in `choices` only when a part that depends on it is read."""
    home = Source(data["title"], data["url"], figures=_Parts(data["parts"]["figures"], choices))
    parts: Json = {kind: _Parts(packed, choices, home) for kind, packed in data["parts"].items()}
    return Game(id=data["id"], title=home.title, url=home.url, chosen=choices, **parts)


class OptionsRunner(Runner):
    """A runner that takes `option.<id>` among the inputs, and says which options each answer depends on.

    `data` has the game's packed `options`, its `id`, `title` and `url`, and its `parts` by their kind.
    """

    def __init__(self, data: Json, modules: Modules) -> None:
        self._data = data
        self._options: dict[str, GameOption] = {each.id: each for each in unpack(data["options"])}
        self._defaults = {id: option.default for id, option in self._options.items()}
        self._runners: dict[tuple[str, ...], tuple[Runner, _Choices]] = {}
        super().__init__(game_as_chosen(data, self._defaults), modules)

    def find(self, id: str) -> tuple[Calculator, list[Field]]:
        """Returns a calculator as it is by default, or else under the choices that bring it."""
        return self._runner(id, {**self._defaults, **self._when(id)[0]})[0].find(id)

    def ask(self, id: str, typed: Mapping[str, str]) -> Outcome:
        """Returns a calculator's outcome. Options that are left out have their defaults."""
        chosen, errors = self._chosen(typed)
        for key, choice in () if holds(self._when(id), chosen) else self._when(id)[0].items():
            if chosen[key] != choice:
                needed = self._options[key].label(choice)
                errors[OPTION_PREFIX + key] = _("This is in use only with %(option)s.", option=needed)
        if errors:
            return Outcome([], {}, errors, None, [])
        runner, choices = self._runner(id, chosen)
        inputs = {name: text for name, text in typed.items() if not name.startswith(OPTION_PREFIX)}
        outcome = runner.ask(id, inputs)
        used = {key: choice for key, choice in chosen.items() if key in choices.read}
        switched = []
        for key, choice in used.items():
            option = self._options[key]
            if outcome.answer and choice != option.default:
                outcome.answer.notes.append(Note(option.label(choice), _("Option"), option.url))
                switched.append(option.label(choice))
        return outcome._replace(options=used, switched=tuple(switched))

    def without_left_out(self, id: str, typed: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
        """Returns the inputs without what only another choice of an option has, and a sentence on each such.

        A pin or a form may be older than the player's options. What takes its default is not returned.
        """
        chosen, errors = self._chosen(typed)
        if errors or not holds(self._when(id), chosen):
            return dict(typed), []
        runner, choices = self._runner(id, chosen)
        fields = {field.name: field for field in runner.find(id)[1]}
        kept, notes = dict(typed), []
        for name, text in typed.items():
            if name.startswith(OPTION_PREFIX):
                continue
            field = fields.get(name)
            lacking = set(field.named_in(text)) - field.offered().keys() if field else {""}
            for item in sorted(lacking):
                if name in kept and (note := self._note_on(id, name, item, chosen, sorted(choices.read))):
                    notes.append(note)
                    rest = field.without(kept[name], item) if field else None
                    if rest is None:
                        del kept[name]
                    else:
                        kept[name] = rest
        return kept, list(dict.fromkeys(notes))

    def _note_on(self, id: str, name: str, item: str, chosen: Mapping[str, str], ids: list[str]) -> str:
        """Returns which other choice has an input, or has `item` among that input's choices. Else ""."""
        for option in (self._options[key] for key in ids):
            for other in ({**chosen, option.id: choice} for choice in option.choices):
                for field in self._runner(id, other)[0].find(id)[1] if holds(self._when(id), other) else ():
                    if field.name == name and (not item or item in field.offered()):
                        words = {"what": field.offered()[item] if item else field.label}
                        words["option"] = option.label(other[option.id])
                        return _("“%(what)s” is left out, as it is in use only with %(option)s.", **words)
        return ""

    def _when(self, id: str) -> Any:
        """Returns the condition under which there is such a calculator."""
        kinds = () if id in self._modules.stems else ("tables", "procedures", "answer_lists")
        parts = (self._data["parts"][kind].get(id) for kind in kinds)
        return next((part["when"] for part in parts if part), [{}])

    def _chosen(self, typed: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
        """Returns every option's choice, and a message for each that is wrong."""
        chosen, errors = dict(self._defaults), {}
        for name, text in typed.items():
            id = name.removeprefix(OPTION_PREFIX)
            if id == name:
                continue
            if id not in self._options:
                hint = suggest_to_player(id, self._options)
                errors[name] = _("There is no such option. %(hint)s", hint=hint)
            elif fold(text) not in self._options[id].choices:
                hint = suggest_to_player(text, self._options[id].choices)
                errors[name] = _(
                    "%(text)s is not one of its choices. %(hint)s", text=shorten(text), hint=hint
                )
            else:
                chosen[id] = fold(text)
        return chosen, errors

    def _runner(self, id: str, chosen: Mapping[str, str]) -> tuple[Runner, _Choices]:
        # A calculator may keep what it has read, so the options that it has looked at are kept with it.
        key = (id, *chosen.values())
        if key not in self._runners:
            if len(self._runners) == _MOST_RUNNERS:
                self._runners.clear()
            choices = _Choices(chosen)
            self._runners[key] = Runner(game_as_chosen(self._data, choices), self._modules), choices
        return self._runners[key]
