"""Random battles of rosters, held to a brute force and to their own rolls."""

import json
from math import comb
from random import Random

import pytest
from random_battles import SIDES, UNITS_FILE, army_text, brute_force, random_battle
from support import load, small_project

from calculators.kit.procedures import rounds

SEED, BATTLES = 5, 60


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The runner of a game of random battles; and each one's id, inputs, and odds."""
    random, files, questions = Random(SEED), {"rules_data/g/units.yaml": json.dumps(UNITS_FILE)}, []
    for number in range(BATTLES):
        file, armies = random_battle(random)
        files[f"rules_data/g/p{number}.yaml"] = json.dumps(file)
        expected = brute_force(file, armies)
        questions.append((f"p{number}", dict(zip(SIDES, map(army_text, armies), strict=True)), expected))
    site, problems = load(small_project(tmp_path_factory.mktemp("battles"), files))
    assert site, problems
    return site.games[0].runner, questions


@pytest.mark.parametrize("with_duels", [True, False])
def test_the_odds_are_those_of_every_unit_and_die_followed(written, monkeypatch, with_duels):
    runner, questions = written
    duels, as_a_duel = [], rounds.duel_endings

    def watched(*arguments):
        duels.append(as_a_duel(*arguments) if with_duels else None)
        return duels[-1]

    monkeypatch.setattr(rounds, "duel_endings", watched)
    for id, inputs, expected in questions:
        outcome = runner.ask(id, inputs)
        values, (won, spreads) = outcome.answer.values, expected
        assert values["chances"]["won"] == pytest.approx(won, abs=1e-12), id
        for mean, spread in spreads.items():
            for number in {*map(int, values["spreads"][mean]), *spread}:
                assert values["spreads"][mean].get(str(number), 0) == pytest.approx(
                    spread[number], abs=1e-12
                ), id
    assert (sum(map(bool, duels)) >= BATTLES // 10) == with_duels


def test_the_odds_before_a_handful_are_the_average_of_those_after_it(written):
    """Along one fight of each battle, for its first few handfuls."""
    runner, questions = written
    random, checked = Random(SEED), 0
    for id, inputs, _expected in questions[: BATTLES // 4]:
        rolls = []

        def ask(*more, id=id, inputs=inputs, rolls=rolls):
            return runner.ask(id, inputs | {"rolls": ",".join([*rolls, *more])}).answer

        while len(rolls) < 5 and (call := (answer := ask()).fight.next):
            dice, place = len(call.dice), call.places[0]
            after = [ask(f"h{hits}@{place}").values["means"] for hits in range(dice + 1)]
            # A face hits if a handful of it does what all hits do.
            alike = [ask(f"{':'.join(face * dice)}@{place}").values["means"] for face in "123456"]
            chance, average = alike.count(after[-1]) / 6, 0
            for hits, means in enumerate(after):
                average += comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits) * means["steps"]
            assert answer.values["means"]["steps"] == pytest.approx(average, abs=1e-12), (id, rolls)
            rolls.append(f"h{random.randint(0, dice)}@{call.places[0]}")
            checked += 1
    assert checked > BATTLES // 2
