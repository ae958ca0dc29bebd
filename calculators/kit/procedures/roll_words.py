"""A roll in a phrase: what is to be rolled, and what it gave. Steps and the fight's keys both use these."""

from typing import assert_never

from ..answers.amounts import number_words, result_words, throw_words
from ..answers.typed_rolls import kind_words, roll_words
from ..language import _, ngettext
from ..rules.steps import Draw, Pool, Repeat, Rounds
from ..words import signed
from .events import Began, BrokenOff, Decided, DiceRolled, Drawn, GroupRolled, TableRolled, ThrownAgain
from .handfuls import hits_and_misses
from .pools import GroupSetup
from .setups import DiceSetup
from .states import Row
from .throwing import Die

_MOST_LISTED = 6


def dice_words(setup: DiceSetup) -> str:
    """Returns the dice and their target in words, such as "2d6 +1, for 8 or more"."""
    dice = _at_stage(setup.die, setup.die.dice.label) + (f" {signed(setup.drm)}" if setup.drm else "")
    if setup.at_least is None and setup.at_most is None:
        return dice
    if setup.at_most is None:
        return _("%(dice)s, for %(low)s or more", dice=dice, low=number_words(setup.at_least))
    if setup.at_least is None:
        return _("%(dice)s, for %(high)s or less", dice=dice, high=number_words(setup.at_most))
    low, high = number_words(setup.at_least), number_words(setup.at_most)
    return _("%(dice)s, for %(low)s to %(high)s", dice=dice, low=low, high=high)


def _at_stage(die: Die, dice: str) -> str:
    """Returns the dice in words, with why they are thrown."""
    match die.stage:
        case "first":
            return dice
        case "reroll":
            return _("%(dice)s again", dice=dice)
        case "roll-on":
            return _("%(dice)s, added to %(total)s", dice=dice, total=die.so_far.total if die.so_far else 0)
        case "extra-die":
            return _("%(dice)s more", dice=dice)
        case _:
            assert_never(die.stage)


def group_words(step: Pool, setup: GroupSetup) -> str:
    """Returns such as "5 × 1d6, counting each 1 or 2"."""
    dice = _at_stage(setup.die, f"{setup.size} × {setup.die.dice.label}")
    if setup.title:
        dice = _("%(group)s, %(dice)s", group=setup.title, dice=dice)
    if step.to_kill and setup.size > 1 and not setup.die.dice.is_fixed:
        return _("%(dice)s, from left to right", dice=dice)
    faces = counted_faces(step, setup)
    return (
        _("%(dice)s, counting each %(faces)s", dice=dice, faces=kind_words("~".join(faces)))
        if faces
        else dice
    )


def counted_faces(step: Pool, setup: GroupSetup) -> list[str]:
    """Returns the faces that hit; or none, unless a few faces say all that the group counts."""
    hits = dict.fromkeys(throw.total for throw in hits_and_misses(step, setup)[0])
    if step.by_die or len(hits) > _MOST_LISTED:
        return []
    return [setup.die.dice.symbols.get(total, str(total)) for total in hits]


def counts_words(step: Pool | Draw | Repeat, counts: Row) -> str:
    titled = [(title, count) for title, count in zip(step.counts.values(), counts, strict=True) if title]
    if len(titled) == 1 and step.id in step.counts:
        return number_words(counts[0])
    return ", ".join(
        _("%(input)s %(value)s", input=title, value=number_words(count)) for title, count in titled
    )


def thrown_again_words(event: ThrownAgain) -> str:
    roll = event.then.dice.symbols.get(event.throw.total) or throw_words(event.throw)
    if event.then.stage == "reroll":
        return _("rolled %(roll)s, which is rerolled", roll=roll)
    return _("rolled %(roll)s, which rolls on", roll=roll)


def drawn_words(event: Drawn) -> str:
    return _("drew %(piece)s", piece=event.title)


def _handful_words(event: GroupRolled) -> str:
    step, dice = event.step, group_words(event.step, event.setup)
    # Kept dice and damage come to something only once all lie.
    if step.keeps or step.to_kill:
        words = _("%(dice)s, rolled %(faces)s", dice=dice, faces=roll_words(event.typed))
    elif event.typed.hits is not None:
        words = _("%(dice)s, gave %(counts)s", dice=dice, counts=counts_words(step, event.counts))
    else:
        named = {"faces": roll_words(event.typed), "counts": counts_words(step, event.counts)}
        words = _("%(dice)s, rolled %(faces)s and gave %(counts)s", dice=dice, **named)
    if again := sum(group.size for group in event.then):
        return ngettext(
            "%(roll)s, with %(num)s die still to throw",
            "%(roll)s, with %(num)s dice still to throw",
            again,
            roll=words,
        )
    return words


def began_words(began: Began) -> str:
    if isinstance(began.step, Rounds):
        return _("Round %(number)s", number=began.number)
    return _(
        "%(step)s, %(number)s of %(times)s", step=began.step.name, number=began.number, times=began.times
    )


def broken_off_words(event: BrokenOff) -> str:
    action = event.step.break_off or _("Retreat")
    return _("%(action)s after round %(number)s", action=action, number=event.rounds)


def decided_words(event: Decided) -> str:
    if event.typed:
        return _("success") if event.succeeds else _("failure")
    if event.succeeds:
        return _("%(dice)s: it cannot fail, so there is no roll", dice=event.dice)
    return _("%(dice)s: it cannot succeed, so there is no roll", dice=event.dice)


def rolled_words(event: DiceRolled | TableRolled | GroupRolled) -> str:
    """Returns a roll and what it gave, in words."""
    if isinstance(event, GroupRolled):
        return _handful_words(event)
    if isinstance(event, TableRolled):
        assert event.landing is not None
        table = event.setup.resolution.question.table
        result = result_words(table, event.landing.result)
        if table.result_label and result.isdecimal():
            result = _("%(input)s %(value)s", input=table.result_label, value=result)
        return _("rolled %(roll)s: %(result)s", roll=throw_words(event.landing.throw), result=result)
    setup, step = event.setup, event.setup.step
    values = setup.gives(event.throw)
    roll = setup.die.dice.symbols.get(event.throw.total) or throw_words(event.throw)
    if so_far := setup.die.so_far:
        roll = f"{so_far.total} + {event.throw.total - so_far.total} = {event.throw.total}"
    if setup.drm:
        roll = _(
            "%(roll)s, %(drm)s makes %(total)s",
            roll=roll,
            drm=signed(setup.drm),
            total=values[f"{step.id}.total"],
        )
    if not (step.at_least or step.at_most):
        return _("rolled %(roll)s", roll=roll)
    dice = dice_words(setup._replace(drm=0, die=setup.die._replace(stage="first")))
    if values[step.id]:
        return _("rolled %(roll)s on %(dice)s: success", roll=roll, dice=dice)
    return _("rolled %(roll)s on %(dice)s: failure", roll=roll, dice=dice)
