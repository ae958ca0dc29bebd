"""How options are written, and what is said when they are written wrongly."""

import pytest
from support import load, small_project, tableside

from site_builder.model import plain

GAME = "format: 1\ntitle: T\noptions:\n  night: Night\n  edition: {choices: [first, second]}\n"
FIRE = "title: Fire\ndice: 1d6\npick: value\nheadings: [1-3, 4+]\nrows:\n  1-3: [0, 1]\n  4-6: [1, 2]\n"
NIGHT_STEP = """title: P
steps:
  with night=yes:
    flare: {roll: 1d6}
  shot: {roll: 1d6, drm: DRM}
outcomes: {hit: shot > 3}
"""


def loaded(root, files, game=GAME):
    site, problems = load(small_project(root, {"rules_data/g/game.yaml": game, **files}))
    return site and site.games[0], problems


def under(game, read, **chosen):
    with game.choices.under(chosen):
        return read()


def test_an_option_needs_only_a_title(tmp_path):
    game, _ = loaded(tmp_path, {})
    night, edition = game.options.values()
    assert (dict(night.choices), night.default) == ({"no": "No", "yes": "Yes"}, "no")
    assert (edition.title, edition.label("second"), edition.default) == (
        "Edition",
        "Edition: Second",
        "first",
    )


def test_the_later_of_two_conditions_wins_and_an_alias_is_left_alone(tmp_path):
    figures = """figures:
  With Night = Yes: {a: 1, pairs: {x: 9}}
  a: 1
  pairs: &pairs {x: 1, y: 2}
  copy: *pairs
  with edition=second: {a: 2}
  with night=yes and edition=second: {a: 3}
"""
    game, _ = loaded(tmp_path, {}, GAME + figures)
    cases = game.choices.cases(["night", "edition"])
    assert [under(game, lambda: game.figures["a"], **case) for case in cases] == ["1", "2", "1", "3"]
    night = under(game, lambda: dict(game.figures), night="yes")
    assert (night["pairs"], night["copy"]) == ({"x": "9", "y": "2"}, {"x": "1", "y": "2"})


def test_a_formula_with_commas_is_replaced_as_a_whole(tmp_path):
    procedure = """
        title: Sum
        steps:
          total: {value: max(1, 2), title: Total, with night=yes: {value: max(3, 4, 5)}}
        means: {mean: {title: Mean, value: total}}
    """
    game, _ = loaded(tmp_path, {"rules_data/g/sum.yaml": procedure})
    answers = [game.runner.ask("sum", {"option.night": choice}).answer for choice in ("no", "yes")]
    assert [each.values["means"]["mean"] for each in answers] == [2, 5]


def test_a_part_is_loaded_again_only_under_the_options_that_it_reads(tmp_path):
    files = {
        "rules_data/g/fire.yaml": FIRE + "  with night=yes: {1-3: [1, 1]}",
        "rules_data/g/plain.yaml": FIRE,
    }
    game, _ = loaded(tmp_path, files)
    fire, other = game.tables["fire"], game.tables["plain"]
    assert under(game, lambda: game.tables["fire"], edition="second") is fire
    assert under(game, lambda: game.tables["fire"], night="yes") is not fire
    assert under(game, lambda: game.tables["plain"], night="yes") is other


def test_of_many_options_that_set_one_value_the_last_wins(tmp_path):
    ids = [f"rule-{number}" for number in range(30)]
    about = "format: 1\ntitle: T\noptions:\n" + "".join(f"  {id}:\n" for id in ids)
    about += "figures:\n  pace: 0\n" + "".join(f"  with {id}=yes: {{pace: {id}}}\n" for id in ids)
    game, _ = loaded(tmp_path, {}, about)
    for chosen in (ids[3:4], ids[2:20:5], ids[::7]):
        assert under(game, lambda: game.figures["pace"], **dict.fromkeys(chosen, "yes")) == chosen[-1]


def test_faults_under_many_options_are_each_reported(tmp_path):
    ids = [f"rule-{number}" for number in range(10)]
    steps = "".join(f"  with {id}=yes: {{{id}: {{rol: 1d6}}}}\n" for id in ids)
    files = {"rules_data/g/p.yaml": f"title: P\nsteps:\n  die: {{roll: 1d6}}\n{steps}means: {{die: die}}"}
    _, problems = loaded(tmp_path, files, GAME + "".join(f"  {id}:\n" for id in ids))
    assert [each.split(": ")[1] for each in problems] == [f"with {id}=yes" for id in ids]


def test_one_value_that_too_many_options_change_is_refused(tmp_path):
    ids = [f"rule-{number}" for number in range(30)]
    about = "format: 1\ntitle: T\noptions:\n" + "".join(f"  {id}:\n" for id in ids)
    about += "figures:\n" + "".join(f"  {id}: 1\n  with {id}=yes: {{{id}: 2}}\n" for id in ids)
    text = " ".join(f"{{={id}}}" for id in ids)
    small_project(tmp_path, {"rules_data/g/game.yaml": about, "content/g/rules.md": text})
    problem = tableside("check", cwd=tmp_path, status=1).stderr
    assert problem.startswith("rules_data/g/game.yaml:") and "The limit is 128." in problem


@pytest.mark.parametrize("others", [0, 20])
def test_a_link_that_is_dead_only_under_two_choices_is_found(tmp_path, others):
    ids = [f"rule-{number}" for number in range(others)]
    ground = "title: Ground\ncolumns: {cost: Cost}\nrows:\n  clear: {cells: {cost: 1}}\n"
    ground += "  with edition=first: {bog: {cells: {cost: 3}}}\n"
    modifiers = "modifiers:\n  help:\n    options:\n      guns: {drm: 1}\n"
    modifiers += "".join(f"      with {id}=yes: {{{id}: {{drm: 1}}}}\n" for id in ids)
    files = {
        "rules_data/g/ground.yaml": ground,
        "rules_data/g/fire.yaml": FIRE
        + modifiers
        + "      with night=yes: {dark: {drm: 1, see: ground/bog}}",
        "content/g/rules.md": "::: with night=yes\nSee [[ground/bog]].\n:::",
    }
    _, problems = loaded(tmp_path, files, GAME + "".join(f"  {id}:\n" for id in ids))
    message = "with night=yes and edition=second: 'ground/bog' exists only 'with edition=first'."
    assert [message in each for each in problems] == [True, True], problems


def test_a_whole_file_may_have_a_condition(tmp_path):
    files = {
        "rules_data/g/dusk.yaml": "with: night=yes\n" + FIRE,
        "content/g/rules.md": "1.1 See 9.1.",
        "content/g/night.md": "---\nwith: night=yes\n---\n# Night\n\n9.1 Roll on [[dusk]].",
    }
    game, problems = loaded(tmp_path, files)
    assert (problems, list(game.tables), list(game.calculators), list(game.pages)) == ([], [], [], ["rules"])
    listed = under(game, lambda: [*game.tables, *game.calculators, *game.pages], night="yes")
    assert listed == ["dusk", "dusk", "night", "rules"]
    assert game.runner.ask("dusk", {"option.night": "yes"}).answer
    assert game.runner.ask("dusk", {}).errors == {"option.night": "This is in use only with Night: Yes."}
    _, (problem,) = loaded(tmp_path, files | {"content/g/rules.md": "1.1 See [[dusk]]."})
    assert "'dusk' exists only 'with night=yes'." in problem


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "fire.yaml",
            FIRE + "  with nigth=yes: {1-3: [1, 1]}",
            "8: unknown option 'nigth'. Did you mean 'night'?",
        ),
        ("fire.yaml", FIRE + "  with night=on: {1-3: [1, 1]}", "8: unknown choice 'on'. Use no or yes."),
        ("fire.yaml", FIRE + "  with night=yes: [1, 1]", "8: under 'with night=yes', write the keys"),
        (
            "fire.yaml",
            FIRE + "  with night=yes or edition=first: {}",
            "8: 'with night=yes or edition=first' is",
        ),
        ("fire.yaml", FIRE + "  with night=yes:\n    1-3: [1]", "9: with night=yes: "),
        (
            "fire.yaml",
            FIRE + "with night=yes: {headings: [1-3, 4-6, 7+], rows: {1-3: [0, 0, 0], 4-6: [1, 1, 1]}}\n"
            "with edition=second: {rows: {1-3: [1, 1]}}",
            "9: with night=yes and edition=second: ",
        ),
        ("fire.yaml", FIRE + "  with night: {1-3: [1, 1]}", "8: write a condition as 'with night=yes'."),
        ("fire.yaml", FIRE + "  if night=yes: {1-3: [1, 1]}", "8: write a condition as 'with night=yes'."),
        ("p.yaml", NIGHT_STEP.replace("DRM", "flare"), "5: 'flare' exists only 'with night=yes'. Put what"),
        ("p.yaml", NIGHT_STEP.replace("DRM", "-night"), "5: an expression cannot name the option 'night'."),
        (
            "p.yaml",
            NIGHT_STEP.replace("DRM", "1, see: p/flare"),
            "5: 'p/flare' exists only 'with night=yes'.",
        ),
        ("sheets.yaml", "a: {title: A, parts: [glossary], options: {day: yes}}", "1: unknown option 'day'."),
        ("sheets.yaml", "with night=yes: {a: {title: A}}", "1: this file takes no condition."),
        ("rules.md", "Text.\n\n::: with day=yes\nMore.\n:::", "3: unknown option 'day'."),
        ("rules.md", "Text.\n\n::: with night=yes\nMore.", "3: this passage has no end."),
        ("rules.md", "::: with night\nMore.\n:::", "1: write a condition as"),
        ("rules.md", "::: otherwise\nMore.\n:::", "1: this '::: otherwise' has no"),
        ("rules.md", "::: with night=yes\n\n{=lost}\n:::", "3: with night=yes: unknown figure 'lost'."),
    ],
)
def test_a_fault_is_reported_once_at_its_line(tmp_path, name, text, expected):
    path = f"content/g/{name}" if name.endswith(".md") else f"rules_data/g/{name}"
    game, (problem,) = loaded(tmp_path, {path: text})
    assert game is None and problem.startswith(f"{path}:{expected}")


@pytest.mark.parametrize(
    "about", [GAME + "\tx: y", GAME.replace("title: T", ""), GAME.replace("night", "day")]
)
def test_a_fault_in_the_game_file_brings_no_others(tmp_path, about):
    game, problems = loaded(tmp_path, {"content/g/rules.md": "::: with night=yes\n1.1 Dark.\n:::"}, about)
    assert game is None and len(problems) == 1


def test_a_game_with_no_options_knows_none(tmp_path):
    _, (problem,) = loaded(tmp_path, {"rules_data/g/fire.yaml": FIRE + "with a=b: {}"}, "format: 1\ntitle: T")
    assert problem.endswith("8: unknown option 'a'. There are none.")


def test_markers_in_code_and_of_notes_end_no_passage(tmp_path):
    book = "```\n::: with day=yes\n```\n\n::: with night=yes\n::: note\nDark.\n:::\nStill night.\n:::\n"
    game, problems = loaded(tmp_path, {"content/g/rules.md": book})
    pages = [under(game, game.pages["rules"].as_chosen, night=choice) for choice in ("no", "yes")]
    texts = [" ".join(block.text for block in page.blocks) for page in pages]
    assert (problems, texts) == ([], ["::: with day=yes", "::: with day=yes Note Dark. Still night."])


def test_a_rule_that_is_left_out_keeps_its_number(tmp_path):
    book = "1.1 See [[1.2]].\n\n::: with night=yes\n## 1.2 Dusk\n\n**1.21** It is dark.\n:::\n"
    game, problems = loaded(tmp_path, {"content/g/rules.md": book})
    assert problems == []
    assert [(block.anchor, block.text) for block in game.pages["rules"].as_chosen().blocks[1:]] == [
        ("1.2", "Dusk — Not in use (Night)."),
        ("1.21", "Not in use (Night)."),
    ]


def test_a_passage_has_its_own_footnotes_and_title(tmp_path):
    book = "::: with night=yes\n# Night\n\nDark.[^1] Cold.[^2]\n\n[^1]: Very.\n::: otherwise\n"
    book += "# Day\n\nLight.[^1]\n\n[^1]: Mostly.\n:::\n\n[^2]: Frosty.\n"
    game, problems = loaded(tmp_path, {"content/g/rules.md": book})
    page = game.pages["rules"]
    texts = [under(game, page.as_chosen, night=choice).blocks for choice in ("no", "yes")]
    notes = [[block.text for block in blocks if block.text.endswith("y.")] for blocks in texts]
    assert (problems, page.title, notes) == ([], "Day", [["Mostly."], ["Very.", "Frosty."]])


def test_a_table_called_options_keeps_its_address(tmp_path):
    game, _ = loaded(tmp_path, {"rules_data/g/options.yaml": FIRE})
    assert (game.tables["options"].url, game.options_url) == ("g/options/", "g/game/options/")


def test_a_reading_is_chosen_with_no_change_to_files_that_name_its_default(tmp_path):
    about = """
        format: 1
        title: T
        readings:
          top: {title: Top, use: stay, choices: {stay: Stay., No attack: None., bounce: Bounce.}}
    """
    table = FIRE.replace("4+", "4-6") + "above: {use: stay, reading: top}"
    game, (warning,) = loaded(tmp_path, {"rules_data/g/fire.yaml": table}, about)
    assert "warning: with top=bounce: " in warning and warning.endswith("So players cannot choose that.")
    assert list(game.options["top"].choices) == ["stay", "no attack"]
    assert under(game, lambda: plain(game.readings[0].text), top="no attack") == "None."
    assert not game.runner.ask("fire", {"value": "9"}).answer.refused
    assert game.runner.ask("fire", {"value": "9", "option.top": "No attack"}).answer.refused


def test_the_shipped_readings_are_options(games):
    assert not games["a-world-at-war"].options
    game = games["europe-2d6"]
    assert list(game.options) == ["shifts-add", "shift-past-start"]
    inputs = {"line": "land-land", "value": "2", "terrain": "forest"}
    columns = [
        game.runner.ask("combat", inputs | {"option.shift-past-start": choice}).answer.values["column"]
        for choice in ("yes", "no")
    ]
    assert columns == [2, 3]


def test_calc_and_worked_examples_take_options(tmp_path):
    example = "dark: {calculator: fire, inputs: {value: 1, option.night: yes}, values: {ways: {'1': 6}}}"
    files = {"rules_data/g/fire.yaml": FIRE + "  with night=yes: {1-3: [1, 1]}"}
    game, _ = loaded(tmp_path, files | {"rules_data/g/examples.yaml": example})
    assert game.examples["dark"].url == "g/calc/fire/?value=1&option.night=yes"
    assert (
        "Option: Night: Yes"
        in tableside("calc", "g", "fire", "option.night=yes", cwd=tmp_path, status=0).stdout
    )
    refused = tableside("calc", "g", "fire", "option.nigth=yes", "option.edition=3", cwd=tmp_path)
    assert refused.returncode and refused.stderr.splitlines() == [
        "option.nigth: There is no such option. Did you mean 'night'?",
        "option.edition: '3' is not one of its choices. Use first or second.",
    ]
    _, (problem,) = loaded(tmp_path, files | {"rules_data/g/examples.yaml": example.replace("night", "day")})
    assert problem.startswith("rules_data/g/examples.yaml:1: input 'option.day': There is no such option.")
