"""Each kind of step and input, with answers that can be worked out by hand."""

import pytest
from procedures import FIRE, asker, load_procedure
from pytest import approx

from calculators.kit import Grid
from calculators.kit.rules.record import pack, unpack


def chances(answer):
    return answer.values["chances"]


def means(answer):
    return answer.values["means"]


def said(answer):
    return [step.text for step in answer.steps]


def test_a_target_number_is_a_sum_of_choices_switches_and_bands(tmp_path):
    ask = asker(tmp_path, """
        inputs:
          range: {one-of: {short: 0, long: 2}}
          trouble: {any-of: {night: 2, rain: 1}}
          aimed: no
          speed: 0-20
        steps:
          moving: {value: speed, bands: {3-5: 1, 6+: 3}}
          target: {value: [4, range, trouble, moving, -aimed]}
          shot: {roll: 2d6, at-least: target, see: "4.2"}
        outcomes: {hit: shot, boxcars: shot.natural == 12}
    """)  # fmt: skip
    answer = ask(range="long", trouble="night,rain", aimed="yes", speed=4)
    assert chances(answer) == approx({"hit": 10 / 36, "boxcars": 1 / 36})
    assert "Target: 9 (+4; Range: +2; Trouble: +3; Moving: +1; Aimed: −1)." in said(answer)
    assert [cite.title for cite in answer.steps[2].cites] == ["Test: Shot", "Rule 4.2"]
    assert chances(ask(speed=2))["hit"] == approx(33 / 36)


def test_the_designs_short_forms_and_typed_signs_read_as_the_long_ones(tmp_path):
    ask = asker(tmp_path, """
        inputs: {attack-ar: 0-5, hedgehog: 0-4}
        steps:
          - rating: Attack-AR − 1
          - die: {roll: D6, drm: rating - min(hedgehog, 1), see: "9.8"}
          - high: {value: [die, max(hedgehog, 2)]}
        outcomes: {top: max(die, 0) ≥ 7, exact: die = 2}
        means: {high: high}
    """)  # fmt: skip
    answer = ask(attack_ar=4, hedgehog=3)
    assert chances(answer) == approx({"top": 2 / 6, "exact": 0})
    assert means(answer) == approx({"high": 8.5})


def test_a_pool_counts_faces_with_words_on_them(tmp_path):
    ask = asker(tmp_path, """
        inputs: {dice: {number: 0-9, default: 3}}
        steps:
          battle:
            pool: dice
            roll: d[infantry, infantry, armor, grenade, star, flag]
            count:
              hits: die in (infantry, grenade)
              flags: die == flag
        outcomes: {wiped-out: battle.hits == 3, both: battle.hits > 0 and battle.flags > 0}
        means: {hits: battle}
    """)  # fmt: skip
    assert chances(ask()) == approx({"wiped-out": 1 / 8, "both": 1 - (27 + 125 - 8) / 216})
    assert means(ask()) == approx({"hits": 1.5})
    assert means(ask(dice=0)) == {"hits": 0}
    assert chances(ask(rolls="flag:Grenade:star")) == {"wiped-out": 0, "both": 1}


def test_one_pool_gives_the_size_of_the_next_and_a_pool_with_no_target_is_added_up(tmp_path):
    ask = asker(tmp_path, """
        steps:
          hits: {pool: 6, at-least: 4, drm: 1}
          unsaved: {pool: hits, at-most: 3}
          damage: {pool: unsaved, roll: 1d3}
        means: {damage: damage}
    """)  # fmt: skip
    assert means(ask()) == approx({"damage": 6 * 4 / 6 / 2 * 2})
    assert means(ask(rolls="h2")) == approx({"damage": 2})
    assert [key.label for key in ask(rolls="h2").fight.next.keys] == ["0", "1", "2"]
    assert ask(rolls="h0").values["finished"]


def test_single_dice_are_asked_for_only_where_they_matter(tmp_path):
    ask = asker(tmp_path, """
        steps:
          first: {roll: 2d6}
          second: {roll: 2d6}
        outcomes: {doubles: second.doubles, beats: second.highest > first}
    """)  # fmt: skip
    assert len(ask().fight.next.keys) == 11
    assert ask(rolls="3").fight.next.keys == ()
    assert chances(ask(rolls="3")) == approx({"doubles": 1 / 6, "beats": 27 / 36})
    assert ask(rolls="3,8") == {"rolls": "Roll 2, '8', does not fit 2d6. Enter what each die shows."}
    assert ask(rolls="3,4:4,5") == {"rolls": "Roll 3, '5', is not called for."}


def test_a_roll_that_does_not_arise_is_not_asked_for_and_its_inputs_are_hidden(tmp_path):
    ask = asker(tmp_path, """
        inputs: {air: no, planes: 0-5, flak: {number: 0-3, when: air}}
        steps:
          strike: {roll: 1d6, drm: planes - flak, when: air}
          assault: {roll: 1d6, drm: strike}
        outcomes: {win: assault >= 6, struck: strike.rolled}
    """)  # fmt: skip
    assert (ask().fight.next.title, ask().hidden) == ("Assault", {"planes", "flak"})
    assert chances(ask(planes=5)) == approx({"win": 1 / 6, "struck": 0})
    assert (ask(air="yes").fight.next.title, ask(air="yes").hidden) == ("Strike", set())


def test_rounds_go_on_until_a_step_of_the_round_says_so(tmp_path):
    ask = asker(tmp_path, """
        steps:
          duel:
            until: mine or theirs
            steps:
              mine: {roll: 1d6, at-least: 6 - first-round}
              theirs: {roll: 1d6, at-least: 6, when: not mine}
        outcomes: {win: mine, lose: theirs}
    """)  # fmt: skip
    later = (1 / 6) / (1 - 25 / 36)
    win = 2 / 6 + 4 / 6 * 5 / 6 * later
    assert chances(ask()) == approx({"win": win, "lose": 1 - win}, abs=1e-12)
    assert chances(ask(rolls="1,1"))["win"] == approx(later, abs=1e-12)
    assert ask(rolls="1,1").fight.next.title == "Round 2: Mine"


def test_rounds_may_come_back_to_an_earlier_state(tmp_path):
    ask = asker(tmp_path, """
        inputs: {lead: {number: 0-4, default: 1}}
        steps:
          tug:
            until: lead in (0, 4)
            steps:
              pull: {roll: 1d6, at-least: 4}
              move: {set: {lead: lead + 1 if pull else lead - 1}}
        outcomes: {win: lead == 4}
    """)  # fmt: skip
    assert chances(ask())["win"] == approx(1 / 4, abs=1e-12)


def test_limited_rounds_are_counted(tmp_path):
    ask = asker(tmp_path, """
        steps:
          siege: {rounds: 3, until: falls, steps: {falls: {roll: 1d6, at-most: round}}}
        outcomes: {falls: falls}
        means: {turns: siege.rounds}
    """)  # fmt: skip
    assert chances(ask()) == approx({"falls": 1 - 5 / 6 * 4 / 6 * 3 / 6})
    assert means(ask()) == approx({"turns": 1 + 5 / 6 + 5 / 6 * 4 / 6})


def test_a_table_brings_its_inputs_once_for_each_side(tmp_path):
    ask = asker(tmp_path, """
        steps:
          ours: {table: fire, side: attacker}
          theirs: {table: fire, side: defender, modifiers: none}
        means: {ours: ours, theirs: theirs}
    """, fire=FIRE)  # fmt: skip
    labels = {field.name: field.label for field in ask.game.runner.find("p")[1]}
    assert list(labels) == ["attacker-value", "defender-value", "attacker-cover", "rolls"]
    assert labels["attacker-cover"] == "Attacker: Cover"
    answer = ask(attacker_value="2*elite+1", attacker_cover="woods", defender_value="2½")
    assert means(answer) == approx({"ours": 8 / 6, "theirs": 2 / 6})
    assert said(answer)[0] == "Attacker: Value: 2 ×2 (Elite) + 1 makes 5."
    lit = [picture.title for picture in answer.pictures if isinstance(picture, Grid)]
    assert lit == ["Ours: Fire table", "Theirs: Fire table"]


def test_a_step_can_set_a_modifier_from_an_earlier_roll(tmp_path):
    ask = asker(tmp_path, """
        inputs: {guns: {strength: 1-20, default: 5}}
        steps:
          screen: {roll: 1d6, at-least: 4}
          shot: {table: fire, value: guns, with: {smoke: screen}}
        means: {hits: shot}
    """, fire=FIRE)  # fmt: skip
    assert means(ask()) == approx({"hits": 1.5})
    assert means(ask(rolls=4, cover="woods")) == approx({"hits": 2 / 6})
    assert means(ask(guns="3*elite", rolls=1)) == approx({"hits": 2})
    assert "not a choice" in ask(cover="smoke")["cover"]


def test_a_refusal_names_its_rule_and_a_table_may_forbid_the_attack_too(tmp_path):
    ask = asker(tmp_path, """
        inputs: {guns: {strength: 0-20, default: 5}, routed: no}
        steps:
          able: {refuse: Routed units do not fire., when: routed, see: "7.1"}
          luck: {roll: 1d6}
          shot: {table: fire, value: guns, drm: luck}
        means: {hits: shot}
    """, fire=FIRE)  # fmt: skip
    refused = ask(routed="yes")
    assert (refused.values, refused.detail) == ({"allowed": False}, "Routed units do not fire.")
    assert refused.steps[0].cites[1].title == "Rule 7.1"
    assert ask(guns="1/2").values == {"allowed": False}


CHARTS = {
    "to-hit": """
        title: To hit
        columns: {near: 0-6, far: 7-12}
        rows:
          rifle: {cells: {near: 9, far: "-"}}
          gun: {cells: {near: 8, far: {text: 6, figures: {damage: 2}}}, doubts: {far: Might be 5.}}
    """,
    "terrain": """
        title: Terrain
        columns: {combat: Combat}
        rows:
          clear: {cells: {combat: No effect}}
          town: {cells: {combat: Doubled}}
    """,
}


def test_a_step_looks_in_a_matrix_by_a_choice_and_a_number(tmp_path):
    ask = asker(tmp_path, """
        inputs: {weapon: [rifle, gun], range: 0-20}
        steps:
          number: {table: to-hit, row: weapon, column: range}
          shot: {roll: 2d6, at-most: number}
        outcomes: {hit: shot}
    """, **CHARTS)  # fmt: skip
    answer = ask(weapon="gun", range=7)
    assert chances(answer) == approx({"hit": 15 / 36})
    assert answer.steps[0].cites[0].url == "g/to-hit/gun/#far"
    assert [note.text for note in answer.all_notes()] == ["Might be 5."]
    # A dash is no 0, and a range past the chart is not its last column.
    assert ask(range=7) == {"Shot": "With these inputs, the chart has no entry for this."}
    assert ask(range=13) == {"Number": "With these inputs, the chart has no entry for this."}


def test_choices_from_a_matrix_count_as_their_cells_and_cite_them(tmp_path):
    ask = asker(tmp_path, """
        inputs: {terrain: {one-of: terrain/combat}}
        steps: {defense: 3 * terrain}
        means: {defense: defense}
    """, **CHARTS)  # fmt: skip
    assert [means(ask(terrain=id))["defense"] for id in ("clear", "town")] == [3, 6]
    assert ask(terrain="town").steps[0].cites[0].url == "g/terrain/town/#combat"


def test_rolling_it_all_gives_the_rolls_that_give_the_same_fight(tmp_path):
    ask = asker(tmp_path, """
        steps:
          shots: {roll: 1d3}
          volley: {each: shots, steps: {shot: {table: fire, value: 5}}, count: shot}
        means: {hits: volley}
    """, fire=FIRE)  # fmt: skip
    fights = [ask(rolls=f"all-{seed}").values for seed in range(30)]
    assert all(fight["finished"] and ask(rolls=fight["rolls"]).values == fight for fight in fights)
    assert {fight["rolls"].count(",") for fight in fights} == {1, 2, 3}
    assert ask(rolls="3,6,all-1").values["rolls"].startswith("3,6,")


@pytest.mark.parametrize(
    ("inputs", "step", "message"),
    [
        ({"n": 0}, "Share", "With these inputs, this divides by zero."),
        ({"need": 7}, "Search", "With these inputs, the rounds may never end."),
        ({"n": 1001}, "Volley", "This is too large to work out exactly."),
    ],
)
def test_a_question_with_no_answer_names_its_step(tmp_path, inputs, step, message):
    ask = asker(tmp_path, """
        inputs: {n: {number: 0-9999, default: 1}, need: 1-7}
        steps:
          share: 6 / n
          search: {until: found, steps: {found: {roll: 1d6, at-least: need}}}
          volley: {pool: n, at-least: 6}
        means: {x: share + volley}
    """)  # fmt: skip
    assert ask(**inputs)[step].startswith(message)


def test_a_python_calculator_runs_a_procedure_as_it_reaches_the_browser(tmp_path):
    ask = asker(tmp_path, """
        inputs: {big-guns: {strength: 1-20}}
        steps: {shot: {table: fire, value: big-guns}}
        means: {hits: shot}
    """, fire=FIRE)  # fmt: skip
    game = unpack(pack(ask.game.runner.game))
    answer = game.procedure("p").answer(big_guns=3.5, cover=["smoke"])
    assert answer.values == ask(big_guns="7/2", cover="smoke").values
    assert means(answer) == approx({"hits": 2 / 6})


def test_a_worked_example_may_round_its_chances(tmp_path):
    def problems(chance):
        example = f"e: {{calculator: p, values: {{chances: {{hit: {chance}}}}}}}"
        text = "\nsteps: {shot: {roll: 2d6, at-least: 8}}\noutcomes: {hit: shot, miss: not shot}"
        return load_procedure(tmp_path, text, examples=example)[1]

    assert [problems(chance) for chance in ("42%", "41.7 %", "0.42", "5/12")] == [[]] * 4
    assert [len(problems(chance)) for chance in ("41%", "0.416", "0", "2/5", "likely")] == [1] * 5


def test_ranges_targets_and_percentages_are_read_as_rulebooks_print_them(tmp_path):
    ask = asker(tmp_path, """
        inputs: {skill: {one-of: {veteran: 3+, green: 5+}}, supply: {one-of: {full: x1, low: x1/2}}}
        steps:
          die: {roll: 1d6}
          shot: {roll: 1d6, at-least: skill}
          save: {roll: 1d6, at-least: 4+, when: shot}
        outcomes: {high: die in 5-6, ends: "die in (1-2, 6)", dead: save.failed}
        means: {half: die * 50% - 1, supplied: 8 * supply}
    """)  # fmt: skip
    assert chances(ask()) == approx({"high": 2 / 6, "ends": 3 / 6, "dead": 4 / 6 / 2})
    assert means(ask(supply="low")) == approx({"half": 0.75, "supplied": 4})


def test_a_pools_die_is_its_natural_roll_and_a_groups_target_replaces_the_pools(tmp_path):
    ask = asker(tmp_path, """
        steps:
          volley:
            pool: {bows: 6, slings: {dice: 6, at-most: 2}}
            drm: 1
            at-least: 5
            count: {hits: success, sixes: die == 6, sevens: die.total == 7}
        means: {hits: volley, sixes: volley.sixes, sevens: volley.sevens}
    """)  # fmt: skip
    assert means(ask()) == approx({"hits": 3 + 1, "sixes": 2, "sevens": 2})
    assert "Bows → Dice 6, Needs at least 5" in said(ask())[0]


def test_a_pool_keeps_its_highest_dice(tmp_path):
    ask = asker(tmp_path, """
        inputs: {attackers: 1-3, defenders: 1-2}
        steps:
          attack: {pool: attackers, keep: 2 highest}
          defense: {pool: defenders, keep: highest 2}
          worst: {pool: 2, keep: lowest}
          wins: [attack.die1 > defense.die1, defenders == 2 and attack.die2 > defense.die2]
        outcomes: {both: wins == 2, neither: wins == 0}
        means: {attack: attack, worst: worst}
    """)  # fmt: skip
    assert chances(ask(attackers=3, defenders=2)) == approx({"both": 2890 / 7776, "neither": 2275 / 7776})
    assert means(ask()) == approx({"attack": 3.5, "worst": 91 / 36})
    fought = ask(attackers=3, defenders=2, rolls="2:6:4,4:5,3:1")
    assert (chances(fought), means(fought)) == ({"both": 0, "neither": 0}, {"attack": 10, "worst": 1})


def test_losses_may_fall_on_the_strongest_for_as_many_rounds_as_an_input_says(tmp_path):
    ask = asker(tmp_path, """
        inputs: {knights: {number: 0-4, default: 4}, archers: {number: 0-4, default: 3}, volleys: 0-9}
        steps:
          battle: {rounds: volleys, steps: {hit: {lose: 2, from: [knights, archers], order: highest}}}
        means: {knights: knights, archers: archers}
    """)  # fmt: skip
    assert [tuple(means(ask(volleys=each)).values()) for each in (0, 1, 2, 9)] == [
        (4, 3),
        (2, 3),
        (1, 2),
        (0, 0),
    ]


def test_a_switch_with_a_modifiers_id_is_that_modifier(tmp_path):
    ask = asker(tmp_path, """
        inputs: {woods: no}
        steps: {shot: {table: fire, value: 5}}
        means: {hits: shot}
    """, fire=FIRE)  # fmt: skip
    assert [means(ask(woods=each))["hits"] for each in ("no", "yes")] == approx([2, 8 / 6])
    assert "not a choice" in ask(cover="woods")["cover"]


def test_a_table_that_forbids_only_some_attacks_does_not_arise_for_those(tmp_path):
    ask = asker(tmp_path, """
        steps:
          guns: {roll: 1d6, drm: -3}
          shot: {table: fire, value: guns}
        outcomes: {fired: shot.rolled}
    """, fire=FIRE)  # fmt: skip
    assert chances(ask()) == approx({"fired": 1 / 2})
    assert "The chance that it arises is 50%." in said(ask())[-2]
    assert ask(rolls=2).values["finished"]
