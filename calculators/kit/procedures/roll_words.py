"""A roll in a phrase: what is to be rolled, and what it gave. Steps and the fight's keys both use these."""

from ..answers.amounts import number_words, result_words, throw_words
from ..answers.fight import roll_words
from ..language import _
from ..rules.procedures import Pool, Repeat, Rounds
from ..words import join, signed
from .events import Began, Decided, DiceRolled, GroupRolled, TableRolled
from .setups import DiceSetup, GroupSetup
from .states import Row

_MOST_LISTED = 6


def dice_words(setup: DiceSetup) -> str:
    """Such as "2d6 +1, for 8 or more"."""
    dice = setup.step.dice.label + (f" {signed(setup.drm)}" if setup.drm else "")
    if setup.at_least is None and setup.at_most is None:
        return dice
    if setup.at_most is None:
        return _("%(dice)s, for %(low)s or more", dice=dice, low=number_words(setup.at_least))
    if setup.at_least is None:
        return _("%(dice)s, for %(high)s or less", dice=dice, high=number_words(setup.at_most))
    low, high = number_words(setup.at_least), number_words(setup.at_most)
    return _("%(dice)s, for %(low)s to %(high)s", dice=dice, low=low, high=high)


def group_words(step: Pool, setup: GroupSetup) -> str:
    """Such as "5 × 1d6, hitting on 1 and 2"."""
    dice = f"{setup.size} × {step.dice.label}"
    if setup.group.title:
        dice = _("%(group)s, %(dice)s", group=setup.group.title, dice=dice)
    faces = counted_faces(step, setup)
    return _("%(dice)s, counting each %(faces)s", dice=dice, faces=join(faces, "or")) if faces else dice


def counted_faces(step: Pool, setup: GroupSetup) -> list[str]:
    """None, unless a few faces say all that the group counts."""
    hits = dict.fromkeys(throw.total for throw, score in setup.scores.items() if score[0])
    if not setup.possible_hits() or step.by_die or len(hits) > _MOST_LISTED:
        return []
    return [step.dice.symbols.get(total, str(total)) for total in hits]


def counts_words(step: Pool | Repeat, counts: Row) -> str:
    if list(step.counts) == [step.id]:
        return number_words(counts[0])
    titled = zip(step.counts.values(), map(number_words, counts), strict=True)
    return ", ".join(_("%(input)s %(value)s", input=title, value=count) for title, count in titled)


def began_words(began: Began) -> str:
    if isinstance(began.step, Rounds):
        return _("Round %(number)s", number=began.number)
    return _(
        "%(step)s, %(number)s of %(times)s", step=began.step.name, number=began.number, times=began.times
    )


def decided_words(event: Decided) -> str:
    if event.typed:
        return _("success") if event.succeeds else _("failure")
    if event.succeeds:
        return _("%(dice)s: it cannot fail, so there is no roll", dice=event.dice)
    return _("%(dice)s: it cannot succeed, so there is no roll", dice=event.dice)


def rolled_words(event: DiceRolled | TableRolled | GroupRolled) -> str:
    """A roll and what it gave."""
    if isinstance(event, GroupRolled):
        named = {
            "dice": group_words(event.step, event.setup),
            "counts": counts_words(event.step, event.counts),
        }
        if not any(event.step.counts.values()):
            return _("%(dice)s, rolled %(faces)s", dice=named["dice"], faces=roll_words(event.typed))
        if event.typed.hits is not None:
            return _("%(dice)s, gave %(counts)s", **named)
        return _("%(dice)s, rolled %(faces)s and gave %(counts)s", faces=roll_words(event.typed), **named)
    if isinstance(event, TableRolled):
        assert event.landing is not None
        table = event.setup.resolution.question.table
        result = result_words(table, event.landing.result)
        if table.result_label and result.isdecimal():
            result = _("%(input)s %(value)s", input=table.result_label, value=result)
        return _("rolled %(roll)s: %(result)s", roll=throw_words(event.landing.throw), result=result)
    setup, step = event.setup, event.setup.step
    values = setup.gives(event.throw)
    roll = step.dice.symbols.get(event.throw.total) or throw_words(event.throw)
    if setup.drm:
        roll = _(
            "%(roll)s, %(drm)s makes %(total)s",
            roll=roll,
            drm=signed(setup.drm),
            total=values[f"{step.id}.total"],
        )
    if not (step.at_least or step.at_most):
        return _("rolled %(roll)s", roll=roll)
    if values[step.id]:
        return _("rolled %(roll)s on %(dice)s: success", roll=roll, dice=dice_words(setup._replace(drm=0)))
    return _("rolled %(roll)s on %(dice)s: failure", roll=roll, dice=dice_words(setup._replace(drm=0)))
