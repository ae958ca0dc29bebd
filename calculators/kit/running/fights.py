"""A fight as its page needs it: the keys for the next roll, those for each correction, and the log's line."""

from collections.abc import Iterable, Mapping

from ..answers.fight import Fight, Key, MadeRoll, RollCall
from ..answers.typed_rolls import rolls_in_brief
from ..engine.rolls import TypedRoll
from ..rules.record import Json

_MOST_LOGGED_ROLLS = 8


def fight_state(fight: Fight) -> Json:
    """Returns what `dice-field.js` calls a Fight."""
    dropped = dict(fight.dropped)
    return {
        "made": [_made(roll) for roll in fight.made],
        "next": _call(fight.next) if fight.next else None,
        "link": fight.text,
        "kept": [str(roll) for roll in fight.kept if roll not in dropped],
        "dropped": list(map(str, dropped)),
        "notice": fight.notice,
        "stop": _keys([fight.stop])[0] if fight.stop else None,
    }


def dice_in_brief(fights: Mapping[str, Fight]) -> str:
    """Returns the rolls for the log, or nothing while more are needed. The entry's link has them all."""
    if any(fight.next for fight in fights.values()):
        return ""
    rolls: list[TypedRoll] = []
    for fight in fights.values():
        rolls += fight.kept[: len(fight.made)]
    return rolls_in_brief(rolls, _MOST_LOGGED_ROLLS)


def _made(roll: MadeRoll) -> Json:
    return {"key": roll.key, "outcome": roll.outcome, "call": _call(roll.call)}


def _call(call: RollCall) -> Json:
    # A long battle has thousands of dice, and those of one handful are mostly alike.
    faces = call.dice[:1] if len(set(call.dice)) == 1 else call.dice
    return {
        "title": call.title,
        "detail": call.prompt,
        "places": call.places,
        "keys": _keys(call.keys),
        "tally": _keys(call.tally),
        "faces": [] if call.keys else list(map(_keys, faces)),
        "dice": len(call.dice),
    }


def _keys(keys: Iterable[Key]) -> list[list[str]]:
    return [[key.text] if key == Key(key.text, key.text) else list(key) for key in keys]
