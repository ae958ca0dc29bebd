"""tableside calc"""

import json
from collections.abc import Collection, Sequence
from pathlib import Path

from calculators.kit import Answer, Bars, Spread, percent
from calculators.kit.language import _
from calculators.kit.words import shorten, suggest

from ..load.calculators.guard import Guard
from ..model.parts import conditions_of
from ..problems import Located
from . import Refusal
from .report import open_project, reporting


def calculate(folder: Path, game_id: str, calculator: str, inputs: Sequence[str], as_json: bool) -> None:
    typed = _pairs(inputs)
    project = open_project(folder)
    if ids := project.game_ids():
        _require(game_id, ids, "game")
    with reporting() as problems:
        site = project.load(problems, only=game_id)
    assert site is not None
    (game,) = site.games
    _require(calculator, conditions_of(game.calculators), "calculator")
    assert game.runner is not None
    code = f"calculators/{game_id}"
    with reporting() as problems, Guard(code, problems).running(Located.at("", code)):
        outcome = game.runner.ask(calculator, typed)
        if outcome.answer:
            shown = _json(outcome.answer) if as_json else _text(outcome.answer)
    if outcome.answer is None:
        raise Refusal("\n".join(f"{name}: {message}" for name, message in outcome.errors.items()))
    print(shown)


def _require(id: str, known: Collection[str], noun: str) -> None:
    if id not in known:
        raise Refusal(f"There is no {noun} {shorten(id)}. {suggest(id, known)}")


def _pairs(inputs: Sequence[str]) -> dict[str, str]:
    typed: dict[str, str] = {}
    for pair in inputs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise Refusal(f"Write each input as name=value, not {shorten(pair)}.")
        if name in typed:
            raise Refusal(f"{name}: This input is given twice. Put commas between the entries of a list.")
        typed[name] = value
    return typed


def _json(answer: Answer) -> str:
    return json.dumps(answer.as_json(), indent=2, allow_nan=False)


def _text(answer: Answer) -> str:
    lines = [answer.headline, *filter(None, [answer.detail, answer.fight and answer.fight.notice])]
    for bars in (picture for picture in answer.pictures if isinstance(picture, Bars)):
        width = max(map(len, bars.ways), default=0)
        lines += ["", bars.title]
        lines += [
            f"  {label:{width}}  {percent(ways, bars.out_of):>4}  {bars.fraction(ways)}".rstrip()
            for label, ways in bars.ways.items()
        ]
    for spread in (picture for picture in answer.pictures if isinstance(picture, Spread)):
        rows = [("", _("Chance"), _("At least")), *spread.in_words()]
        width = max(len(label) for label, _chance, _at_least in rows)
        lines += [
            "",
            spread.title,
            *(f"  {label:{width}}  {chance:>6}  {more:>8}" for label, chance, more in rows),
        ]
    lines.append("")
    for number, step in enumerate(answer.steps, start=1):
        lines += [f"{number}. {step.text}", *(f"     {cite.title} ({cite.url})" for cite in step.cites)]
    notes = [str(note) for note in answer.all_notes()]
    if notes:
        lines += ["", *notes]
    return "\n".join(lines)
