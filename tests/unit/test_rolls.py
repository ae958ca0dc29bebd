"""A roll belongs to its step: in order as in a link, or by its place."""

import pytest
from procedures import FIRE, asker

SURPRISE = """
    inputs: {rating: 0-5}
    steps:
      surprise: {roll: 2d6, drm: rating, at-least: 10}
      columns: {roll: 1d6, when: surprise}
      fight: {roll: 2d6, drm: columns}
    means: {total: fight}
"""
VOLLEY = """
    inputs: {guns: {number: 1-20, default: 3}}
    steps:
      shots:
        each: guns
        steps:
          hit: {roll: 1d6, at-least: 4}
          place: {roll: 2d6, when: hit}
        count: {hits: hit, heads: place == 12}
    means: {hits: shots.hits, heads: shots.heads}
"""


def kept(answer):
    """The rolls as a page sends them along with a changed input."""
    return ",".join(map(str, answer.fight.kept))


def test_kept_rolls_stay_with_their_steps_whichever_arise(tmp_path):
    ask = asker(tmp_path, SURPRISE)
    surprised = ask(rating=1, rolls=kept(ask(rolls="9,5")))
    assert (surprised.fight.next.title, surprised.fight.notice) == ("Columns", "Kept for later: Fight (5).")
    finished = ask(rating=1, rolls=f"{surprised.values['rolls']},2")
    assert (finished.values["rolls"], finished.values["means"]) == ("9,2,5", {"total": 7})
    plain = ask(rolls=kept(finished))
    assert (plain.values["rolls"], plain.fight.notice) == (
        "9,5",
        "Dropped, as no longer called for: Columns (2).",
    )


@pytest.mark.parametrize(
    ("rolls", "change", "stays"),
    [("1:4:6", {"target": 5}, True), ("h2", {"target": 5}, False), ("h2", {"size": 4}, False)],
)
def test_faces_outlast_a_new_target_but_a_number_of_hits_does_not(tmp_path, rolls, change, stays):
    ask = asker(tmp_path, """
        inputs: {size: {number: 1-9, default: 3}, target: {number: 2-6, default: 4}}
        steps: {volley: {pool: size, at-least: target}}
        means: {hits: volley}
    """)  # fmt: skip
    changed = ask(rolls=kept(ask(rolls=rolls)), **change)
    assert (changed.values["finished"], bool(changed.fight.dropped)) == (stays, not stays)


def test_repeats_are_called_for_a_step_at_a_time_and_a_link_still_gives_them_one_by_one(tmp_path):
    ask = asker(tmp_path, VOLLEY)
    first = ask().fight.next
    assert first.prompt == "3 at once, each 1d6, for 4 or more. How many?"
    two_hits = ",".join(map("@".join, zip(first.keys[2].text.split(","), first.places, strict=True)))
    after = ask(rolls=two_hits)
    assert after.values["means"] == pytest.approx({"hits": 2, "heads": 2 / 36})
    assert after.fight.next.places == ("shots.1.place", "shots.2.place")
    assert ask(rolls=after.values["rolls"]).values == after.values
    assert ask(rolls=f"{two_hits},7@shots.1.place,12@shots.2.place").values["rolls"] == "h1,7,h1,12,h0"
    assert ask(rolls="4,12,1,6,12").values["means"] == {"hits": 2, "heads": 2}


def test_hits_are_not_counted_over_repeats_where_it_matters_which_of_them_hit(tmp_path):
    ask = asker(tmp_path, """
        steps:
          shots:
            each: 2
            steps:
              weight: {roll: 1d6}
              hit: {roll: 1d6, at-least: 4}
            count: {damage: weight * hit}
        means: {damage: shots.damage}
    """)  # fmt: skip
    assert ask(rolls="1@shots.1.weight,1@shots.2.weight").fight.next.counts
    call = ask(rolls="1@shots.1.weight,6@shots.2.weight").fight.next
    assert (call.counts, len(call.places), [key.text for key in call.keys]) == (False, 2, list("123456"))


def test_a_roll_that_cannot_succeed_is_not_asked_for_but_a_link_may_hold_it(tmp_path):
    ask = asker(tmp_path, """
        inputs: {range: {number: 0-6, default: 6}}
        steps:
          hopeless: {roll: 2d6, at-least: 7 + range}
          useless: {pool: 2, at-least: 1 + range}
          next: {roll: 1d6}
        means: {total: hopeless + useless + next}
    """)  # fmt: skip
    assert ask().fight.next.title == "Next"
    assert any("cannot succeed" in step.text for step in ask().steps)
    assert ask(rolls="4@next").values["rolls"] == "4@next"
    assert ask(rolls="4@next").values["means"] == ask(rolls="9,h0,4").values["means"] == {"total": 4}


def test_rounds_can_be_broken_off_between_two_of_them_if_the_author_says_so(tmp_path):
    ask = asker(tmp_path, """
        inputs: {ours: {number: 0-9, default: 3}, theirs: {number: 0-9, default: 3}}
        steps:
          melee:
            until: ours == 0 or theirs == 0
            break-off: Withdraw
            steps:
              blow: {pool: ours, at-least: 5}
              reply: {pool: theirs, at-least: 5}
              our-losses: {lose: reply, from: ours}
              their-losses: {lose: blow, from: theirs}
        outcomes: {won: theirs == 0}
        means: {left: ours, routed: melee.broken-off}
    """)  # fmt: skip
    assert [bool(ask(rolls=rolls).fight.stop) for rolls in ("", "h1", "h1,h2", "h1,h2,h0")] == [0, 0, 1, 0]
    stop = ask(rolls="h1,h2").fight.stop
    ended = ask(rolls=f"h1,h2,{stop.text}")
    assert (stop.label, ended.headline) == ("Withdraw", "Withdraw after round 1")
    assert (ended.values["rolls"], ended.values["means"]) == ("h1,h2,stop", {"left": 1, "routed": 1})
    assert ask(rolls="h1,h2,stop").values == ended.values
    assert ask(rolls="h1,h2").values["means"]["routed"] == 0


def test_the_prompt_has_the_shift_and_the_rules_that_the_dice_may_bring(tmp_path):
    table = FIRE + "on-roll:\n  jam: {when: natural == 1, shift: -1, off-table: 0}\n"
    ask = asker(tmp_path, "\nsteps: {shot: {table: fire}}\nmeans: {hits: shot}", fire=table)
    prompt = "1d6, column 3, shifted from 5. The dice may bring: Jam (1 column left)"
    assert ask(value=5, cover="smoke").fight.next.prompt == prompt
    assert ask("fire", value=5, cover="smoke").fight.next.prompt == prompt
    assert ask("fire", value=5, roll=1).fight.made[0].outcome.endswith("Jam (1 column left)")
