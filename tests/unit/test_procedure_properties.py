"""Random procedures, held to a brute force and to their own rolls."""

import json
from random import Random

import pytest
from random_procedures import TABLE_FILE, Writer, brute_force
from support import load, small_project

SEED, PROCEDURES, MOST_PATHS = 11, 80, 300


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The runner of a game of random procedures; and each one's id, inputs and answer by brute force."""
    random, files, questions = Random(SEED), {"rules_data/g/fire.yaml": json.dumps(TABLE_FILE)}, []
    while len(questions) < PROCEDURES:
        procedure, inputs = Writer(random).procedure(), {name: random.randint(0, 3) for name in "ab"}
        expected = brute_force(procedure, inputs, MOST_PATHS)
        # One that the dice have no say in would show little.
        if expected and any(mean.denominator > 1 for mean in expected["means"].values()):
            id = f"p{len(questions)}"
            files[f"rules_data/g/{id}.yaml"] = json.dumps(procedure)
            questions.append((id, {name: str(value) for name, value in inputs.items()}, expected))
    site, problems = load(small_project(tmp_path_factory.mktemp("random"), files))
    assert site, problems
    return site.games[0].runner, questions


def measures(values):
    return {(key, id): float(value) for key in ("chances", "means") for id, value in values[key].items()}


def test_the_chances_and_means_are_those_of_every_path_walked(written):
    runner, questions = written
    for id, inputs, expected in questions:
        found = measures(runner.ask(id, inputs).answer.values)
        assert found == pytest.approx(measures(expected), abs=1e-12), id


def test_the_odds_before_a_roll_are_the_average_of_those_after_it(written):
    """Along one fight of each procedure, at each roll that it calls for."""
    runner, questions = written
    random, checked = Random(SEED), 0
    for id, inputs, _expected in questions:
        rolls = []
        while (answer := runner.ask(id, inputs | {"rolls": ",".join(rolls)}).answer).fight.next:
            throws = [[]]
            for die in answer.fight.next.dice:
                # The keys leave out the second 1 of d[0,1,1].
                faces = [key.text for key in die] + (["1"] if die[0].text == "0" else [])
                throws = [[*throw, face] for throw in throws for face in faces]
            entries = [f"{':'.join(each)}@{answer.fight.next.places[0]}" for each in throws]
            after = [
                measures(runner.ask(id, inputs | {"rolls": ",".join([*rolls, each])}).answer.values)
                for each in entries
            ]
            average = {key: sum(each[key] for each in after) / len(after) for key in after[0]}
            assert measures(answer.values) == pytest.approx(average, abs=1e-12), (id, rolls)
            rolls.append(random.choice(entries))
            checked += 1
        assert set(answer.values["chances"].values()) <= {0, 1}
    assert checked > PROCEDURES
