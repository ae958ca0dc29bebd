"""Both sides fire at once."""

from typing import Annotated

from _fire import TERRAIN, dice, fire_offers

from calculators.kit import (
    Answer,
    Bars,
    Choice,
    Game,
    Gauge,
    Grid,
    Line,
    Lookup,
    Number,
    Roll,
    Step,
    calculator,
    percent,
)

RETREATS = "The chart does not say who retreats, or how losses are paid. See the rulebook."


def _answered_lines(game: Game) -> list[Line]:
    return [line for line in game.results("combat").lines.values() if line.has("reply")]


@calculator(
    "Battle",
    "Both sides fire at once: who inflicts more?",
    offers=lambda game: fire_offers(game, _answered_lines(game)),
)
def battle(
    game: Game,
    line: Annotated[
        str, Choice("Attacker's line", lambda game: {line.id: line.title for line in _answered_lines(game)})
    ] = "land-land",
    attack: Annotated[int, Number("Attack", 1, 999)] = 12,
    defense: Annotated[int, Number("Defense", 0, 999)] = 6,
    terrain: Annotated[tuple[str, ...], TERRAIN] = (),
    attack_roll: Annotated[int | None, Roll("Attacker's roll", dice)] = None,
    defense_roll: Annotated[int | None, Roll("Defender's roll", dice)] = None,
) -> Answer:
    table = game.results("combat")
    attacker = table.look_up(line, value=attack, modifiers={"terrain": terrain})
    defender = table.look_up(table.line(line).figure("reply"), value=defense) if defense else None
    if attacker.refusal or (defender and defender.refusal):
        return (defender if defender and not attacker.refusal else attacker).answer()

    rolls = table.dice.out_of
    dealt, taken = _losses(attacker), _losses(defender) if defender else {0: rolls}
    joint = {(hit, back): ways * others for hit, ways in dealt.items() for back, others in taken.items()}
    more = sum(ways for (hit, back), ways in joint.items() if hit > back)
    fewer = sum(ways for (hit, back), ways in joint.items() if hit < back)
    out_of = rolls * rolls
    chances = {"More": more, "As many": out_of - more - fewer, "Fewer": fewer}
    means = attacker.mean or 0, (defender.mean or 0) if defender else 0

    answer = Answer(
        f"Attacker inflicts more: {percent(more, out_of)}",
        {"allowed": True, "more": more, "equal": chances["As many"], "fewer": fewer, "out_of": out_of}
        | {"attack_mean": round(means[0], 4), "defense_mean": round(means[1], 4)},
        _side_steps("Attacker", attacker, attack_roll)
        + (
            _side_steps("Defender", defender, defense_roll)
            if defender
            else [Step("Defender: a value of 0 inflicts nothing.")]
        ),
        detail=f"On average it inflicts {means[0]:.2f} and takes {means[1]:.2f}",
        notes=[game.reading("replies"), *attacker.notes, *(defender.notes if defender else ()), RETREATS],
        forbidden={"terrain": table.modifiers["terrain"].forbidden(line)},
        hidden=[] if defender else ["defense-roll"],
        gauge=None if attack_roll or defense_roll else Gauge("Attacker inflicts more", more / out_of),
        captions={"attack-roll": _captions(attacker), "defense-roll": _captions(defender)},
    )
    rolled, lit = None, None
    if attack_roll is not None and (defense_roll is not None or not defender):
        hit = int(attacker.result(attack_roll))
        back = int(defender.result(defense_roll)) if defender and defense_roll is not None else 0
        rolled, lit = (hit, back), "More" if hit > back else "Fewer" if hit < back else "As many"
        answer.values |= {"inflicts": hit, "takes": back}
        answer.headline = f"Attacker inflicts {hit} and takes {back}"
        answer.detail = "Rolled " + " and ".join(
            str(roll) for roll in (attack_roll, defender and defense_roll) if roll
        )
    elif attack_roll or (defender and defense_roll):
        answer.detail = f"Now enter the {'defender' if attack_roll else 'attacker'}'s roll"
    answer.detail = " · ".join([answer.detail, *attacker.modifiers_in_brief()])
    answer.pictures += [
        Bars("The attacker inflicts", chances, out_of, lit),
        _joint_grid(joint, list(dealt), list(taken), out_of, rolled),
    ]
    return answer


def _captions(fire: Lookup | None) -> dict[str, str]:
    return {str(roll): fire.result(roll) for roll in fire.table.dice.ways} if fire else {}


def _losses(fire: Lookup) -> dict[int, int]:
    return {int(result): ways for result, ways in fire.ways.items()}


def _side_steps(side: str, fire: Lookup, roll: int | None) -> list[Step]:
    steps = [Step(f"{side}: {step.text}", *step.cites) for step in fire.steps]
    steps.append(Step(f"{side} inflicts {fire.mean:.2f} losses on average.", fire.table.column(fire.column)))
    if roll is not None:
        steps.append(
            Step(f"{side} rolls {roll}, and inflicts {fire.result(roll)}.", *fire.roll_step(roll).cites)
        )
    return steps


def _joint_grid(
    joint: dict[tuple[int, int], int],
    dealt: list[int],
    taken: list[int],
    out_of: int,
    rolled: tuple[int, int] | None,
) -> Grid:
    tones = {
        (y, x): "hit" if (hit, back) == rolled else "good" if hit > back else "bad"
        for y, hit in enumerate(dealt, start=1)
        for x, back in enumerate(taken, start=1)
        if hit != back or (hit, back) == rolled
    }
    return Grid(
        "Every outcome, for the attacker",
        ["", *(f"Takes {back}" for back in taken)],
        ([f"Inflicts {hit}", *(percent(joint[hit, back], out_of) for back in taken)] for hit in dealt),
        tones,
    )
