"""Two options meet where one changes what a part reads only under the other."""

import re
from itertools import product

import pytest
from procedures import asker
from resolved import words_under
from support import load, small_project

from calculators.kit.rules.game_options import GameOption
from site_builder.model.options import ALWAYS, Choices, Variant
from site_builder.model.parts import BrokenPart, NamedParts, derived
from site_builder.model.versions import Versions
from site_builder.output import PageSetup
from site_builder.pages import plan_pages
from site_builder.pages.options.changes import changes

FIRE_TABLES = {
    id: f"title: {id}\ndice: 1d6\npick: value\nheadings: [0+]\nrows:\n  1-6: [{hits}]\n{more}"
    for id, hits, more in [("light", 1, ""), ("heavy", 2, "  with second=yes: {1-6: [7]}\n")]
}
GROUND = """
title: Ground
columns: {cost: Cost}
rows:
  bog: {cells: {cost: 2, with second=yes: {cost: 7}}}
"""


@pytest.mark.parametrize(
    "change",
    [
        "{inputs: {ground: {one-of: ground/cost}}, steps: {total: ground}}",
        "{inputs: {small: no}, steps: {total: {table: light if small else heavy, value: 1}}}",
        "{steps: {total: Bonus}}",
    ],
)
def test_an_option_meets_another_in_whatever_its_change_reads(tmp_path, change):
    game = "format: 1\ntitle: G\noptions: {first: {}, second: {}}\n"
    game += "figures: {bonus: 2, with second=yes: {bonus: 7}}\n"
    ask = asker(tmp_path, f"""
        steps: {{total: 0}}
        means: {{total: total}}
        with first=yes: {change}
    """, game=game, ground=GROUND, **FIRE_TABLES)  # fmt: skip
    assert ask(**{"option.first": "yes", "option.second": "yes"}).values["means"] == {"total": 7}


def game_with(root, count, figures="", **files):
    """Returns the site of a game with the options o1, o2 and so on. A line with NTH is repeated for each."""
    files["game"] = f"format: 1\ntitle: G\n{figures}\noptions:\n  oNTH: Option NTH\n"
    written = {}
    for stem, text in files.items():
        lines = []
        for line in text.split("\n"):
            lines += [line.replace("NTH", str(n + 1)) for n in range(count)] if "NTH" in line else [line]
        written[f"rules_data/g/{stem}.yaml"] = "\n".join(lines)
    site, problems = load(small_project(root, written))
    assert problems == []
    return site


def test_a_change_that_only_two_choices_together_show_is_not_hidden_by_one_that_overrides_it(tmp_path):
    fire = """
        title: Fire
        dice: 1d6
        pick: value
        headings: [0+]
        rows: {1-6: [1]}
        modifiers:
          help:
            options:
              dark: {drm: 1, with o2=yes: {drm: "{=gloom}"}, with o3=yes: {drm: 1}}
              with oNTH=yes: {aid-NTH: {drm: 1}}
    """
    (game,) = game_with(tmp_path, 6, "figures: {gloom: 1, with o1=yes: {gloom: 2}}", fire=fire).games
    inputs = {"help": "dark", "option.o1": "yes", "option.o2": "yes"}
    assert game.runner.ask("fire", inputs).answer.values["drm"] == 2
    assert game.runner.ask("fire", inputs | {"option.o3": "yes"}).answer.values["drm"] == 1


def test_a_change_that_needs_three_separate_choices_is_found():
    titles = dict.fromkeys("xyz", "")
    choices = Choices({id: GameOption(id=id, title=id, url="", choices=titles, default="x") for id in "abcd"})
    for needed in product("yz", repeat=3):
        versions = Versions(choices, lambda: tuple(choices.values())[:3] == needed)  # noqa: B023
        assert versions.variants()[1:] == [Variant(True, (dict(zip("abc", needed, strict=True)),))]


UNITS = """
    title: Units
    columns: {attack: Attack, hull: Hull}
    rows:
      foot: {cells: {attack: 1, hull: 2}}
      with oNTH=yes: {unit-NTH: {cells: {attack: 2, hull: 1}}}
"""


def test_many_optional_units_and_sayings_stand_side_by_side(tmp_path):
    volley = """
        title: Volley
        inputs: {army: {roster: units, default: foot}}
        steps: {hits: {fire: army, at-most: unit.attack}}
        means: {hits: hits}
        say:
          - Done.
          - with oNTH=yes: [Line NTH.]
    """
    site = game_with(tmp_path, 9, units=UNITS, volley=volley)
    chosen = {f"o{n}": "yes" if n in (3, 9) else "no" for n in range(1, 10)}
    form = words_under(plan_pages(site, PageSetup("", ""))["g/calc/volley/index.html"](), chosen)
    assert re.findall(r"'(unit-\d)'", form) == ["unit-3", "unit-9"]
    inputs = {f"option.{id}": choice for id, choice in chosen.items()} | {"army": "unit-9", "rolls": "all-1"}
    answer = site.games[0].runner.ask("volley", inputs).answer
    assert re.findall(r"Line (\d)", answer.headline + answer.detail) == ["3", "9"]


@pytest.mark.parametrize("key", ["closed", "ends-route"])
def test_many_options_can_each_bar_a_place_to_a_route(tmp_path, key):
    roads = """
        title: Roads
        places:
          - home
          - goal
          - town-NTH
        links:
          - [home, town-NTH]
          - {from: town-NTH, to: goal, figures: {cost: NTH}}
        figures: {cost: 1}
    """
    march = f"""
        title: March
        steps:
          way:
            route: roads
            from: home
            to: goal
            cost: link.cost
            {key}:
              - with oNTH=yes: {{when: place == town-NTH, text: Plague NTH.}}
        results: {{by: way.places}}
    """
    site = game_with(tmp_path, 9, roads=roads, march=march)
    chosen = {f"o{n}": "yes" if n in (1, 2, 9) else "no" for n in range(1, 10)}
    page = words_under(plan_pages(site, PageSetup("", ""))["g/march/index.html"](), chosen)
    assert re.findall(r"Plague(\d)", page) == ["1", "2", "9"]
    inputs = {f"option.{id}": choice for id, choice in chosen.items()}
    assert site.games[0].runner.ask("march", inputs).answer.values["by"] == ["town-3", "goal"]


def test_the_list_of_changes_has_what_only_a_calculator_reads(tmp_path):
    volley = """
        title: Volley
        inputs: {army: {roster: units, with o1=yes: {health: hull}, with o2=yes: {most: 10}}}
        steps: {hits: {fire: army, at-most: unit.attack}}
        means: {hits: hits}
        say: [{text: Rout., when: hits > 1, with o3=yes: {when: hits > 2}}]
    """
    roads = """
        title: Roads
        places: [mill, ford, inn]
        links: [[mill, ford], [ford, inn], with o4=yes: [[mill, inn]]]
    """
    (game,) = game_with(tmp_path, 4, units=UNITS.replace("with oNTH", "#"), volley=volley, roads=roads).games
    listed = []
    for option in game.options.values():
        listed += ((each.title, each.new.striptags()) for each in changes(game, option, "yes"))
    assert listed == [
        ("Volley › Army", "Hits: Hull"),
        ("Volley › Army", "At most 10."),
        ("Volley › Result", "Rout. Only if: Hits > 2."),
        ("Roads › Mill – Inn", "Neighbours"),
    ]


def test_a_step_that_few_options_change_is_listed_whole(tmp_path):
    shot = """
        title: Shot
        inputs: {smoke: 0-3}
        steps: {aim: {roll: 2d6, drm: smoke, at-least: [7, with o1=yes: [smoke]]}}
        outcomes: {hit: aim}
    """
    (game,) = game_with(tmp_path, 1, shot=shot).games
    (change,) = changes(game, game.options["o1"], "yes")
    assert change.old.striptags() == "Roll: 2d6; + Smoke. Needs at least: 7."
    assert change.new.striptags() == "Roll: 2d6; + Smoke. Needs at least: +7 always; + Smoke."


def test_the_sheet_of_a_file_that_is_not_in_use_is_not_listed(tmp_path):
    site = game_with(tmp_path, 1, dusk="with: o1=yes\ntitle: Dusk\nsteps: {a: {roll: 1d6}}\nmeans: {a: a}")
    page = plan_pages(site, PageSetup("", ""))["g/sheets/index.html"]()
    assert ["Dusk" in words_under(page, {"o1": choice}) for choice in ("no", "yes")] == [False, True]


def test_a_kept_army_is_answered_without_what_only_other_choices_have(tmp_path):
    volley = """
        title: Volley
        inputs: {army: {roster: units, default: foot, with o1=yes: {health: hull}}}
        steps: {hits: {fire: army, at-most: unit.attack}}
        means: {hits: hits}
    """
    runner = game_with(tmp_path, 2, units=UNITS, volley=volley).games[0].runner
    assert runner.without_left_out("volley", {"army": "foot:3:hull=1,unit-2:4"}) == (
        {"army": "foot:3"},
        [
            "“Hull” is left out, as it is in use only with Option 1: Yes.",
            "“Unit 2” is left out, as it is in use only with Option 2: Yes.",
        ],
    )
    assert runner.without_left_out("volley", {"army": "unit-2:4"})[0] == {"army": ""}


def test_what_is_derived_from_a_broken_part_is_broken_too():
    parts = NamedParts(Choices({}), {"shot": lambda: None}, {"shot": ALWAYS})
    with pytest.raises(BrokenPart):
        derived(parts, len)["shot"]
