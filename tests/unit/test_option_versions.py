"""Under any choices, a site says what it would if its game were written out for those choices alone."""

from itertools import product
from random import Random

import pytest
from optional_game import FILES, GAME, OPTIONS, long_steps, many_options, optional_dist, optional_site
from printed import Pdf, squeeze
from resolved import resolved, search_under, words_under
from support import broken_links, files_in, load, small_project

from site_builder.output import PageSetup
from site_builder.pages import plan_pages
from site_builder.pages.options.changes import changes
from site_builder.problems import Problems
from site_builder.search import plan_game_files
from site_builder.sheets import render_sheets

EVERY_SET = [dict(zip(OPTIONS, choices, strict=True)) for choices in product(*OPTIONS.values())]
SETUP = PageSetup("", "")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return optional_site(tmp_path_factory.mktemp("options"))


def loaded(root, files):
    site, problems = load(small_project(root, files))
    assert problems == []
    return site


def each_alone(root, site, files, sets):
    """Returns each set of choices, with the site of the game as it is written out for that set."""
    titles = {id: option.title for id, option in site.games[0].options.items()}
    return [
        (chosen, loaded(root / str(at), resolved(files, chosen, titles))) for at, chosen in enumerate(sets)
    ]


@pytest.fixture(scope="module")
def alone(tmp_path_factory, site):
    return each_alone(
        tmp_path_factory.mktemp("alone"), site, {"rules_data/g/game.yaml": GAME, **FILES}, EVERY_SET
    )


def sampled(root, files):
    """Returns the site of a game with too many combinations to try, and some of them."""
    site, random = loaded(root / "all", files), Random(1)
    options = site.games[0].options
    sets = [
        {id: "yes" if random.random() < share else "no" for id in options}
        for share in (0, 0.1, 0.3, 0.5, 0.8, 1)
    ]
    return site, each_alone(root, site, files, sets)


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    return sampled(tmp_path_factory.mktemp("many"), many_options())


def assert_same_answer(site, plain, chosen, id, inputs, wrong=""):
    """Both sides must answer, unless `wrong` names the one input that both must refuse."""
    options = {f"option.{option}": choice for option, choice in chosen.items()}
    found, wanted = site.games[0].runner.ask(id, inputs | options), plain.games[0].runner.ask(id, inputs)
    assert list(found.errors) == list(wanted.errors) == ([wrong] if wrong else []), (id, inputs, chosen)
    if not wrong:
        assert found.answer.values == wanted.answer.values != {}
        assert [step.text for step in found.answer.steps] == [step.text for step in wanted.answer.steps]


def assert_same_pages(site, alone, paths):
    plan = plan_pages(site, SETUP)
    pages = {path: plan[f"g/{path}index.html"]() for path in paths}
    for chosen, plain in alone:
        single = plan_pages(plain, SETUP)
        for path, page in pages.items():
            found = words_under(page, chosen)
            if make := single.get(f"g/{path}index.html"):
                assert found == words_under(make(), chosen), (path, chosen)
                assert paths[path] in found
            else:
                assert found.startswith("Notinuse"), (path, chosen)


def assert_same_search(site, alone):
    merged = plan_game_files(site)["search/games/g.json"]()
    for chosen, plain in alone:
        found = search_under(merged, chosen)
        assert found == search_under(plan_game_files(plain)["search/games/g.json"](), chosen), chosen
        assert len(found) > 2


def test_answers(site, alone):
    for chosen, plain in alone:
        for id in ("walk", "bonus", "rally"):
            assert_same_answer(site, plain, chosen, id, {})
        assert_same_answer(site, plain, chosen, "fire", {"value": "2", "help": "guns,planes"})
        no_bog, no_night = chosen["edition"] != "third", chosen["night"] == "no"
        assert_same_answer(site, plain, chosen, "walk", {"ground": "bog"}, "ground" * no_bog)
        assert_same_answer(site, plain, chosen, "fire", {"value": "2", "help": "dark"}, "help" * no_night)


def test_pages(site, alone):
    paths = {
        "fire/": "Guns",
        "ground/": "Woods",
        "ground/cost/": "MP",
        "ground/bog/": "Reeds",
        "rally/": "Morale",
    }
    paths |= {"rules/rules/": "Roads", "glossary/": "movement", "calc/fire/": "Planes", "calc/walk/": "Clear"}
    assert_same_pages(site, alone[::5], paths)


def test_search(site, alone):
    assert_same_search(site, alone)


def test_answers_under_many_options(many):
    site, alone = many
    for chosen, plain in alone:
        on = [id for id, choice in chosen.items() if choice == "yes"]
        inputs = {"value": "5", "help": ",".join(["guns", *(id for id in on if id.startswith("aid"))])}
        inputs["ground"] = next((id for id in on if id.startswith("land")), "clear")
        inputs |= {id: "2" for id in on if id.startswith("count")}
        for id in ("fire", "assault"):
            assert_same_answer(site, plain, chosen, id, inputs)
        for id in (id for id in on if id.startswith("file")):
            assert_same_answer(site, plain, chosen, id, {})


def test_pages_under_many_options(many):
    paths = {"": "Fire", "fire/": "Guns", "assault/": "Guns", "calc/fire/": "Guns", "calc/assault/": "Guns"}
    paths |= {"ground/": "Clear", "ground/combat/": "Clear", "ground/land-1/": "Combat", "glossary/": "MP"}
    paths |= {
        "rules/rules/": "Always",
        "rules/": "Rules",
        "calc/": "Fire",
        "file-1/": "Odds",
        "calc/file-1/": "Roll",
    }
    assert_same_pages(*many, paths)


def test_search_under_many_options(many):
    assert_same_search(*many)


def test_many_options_each_add_to_one_step(tmp_path):
    site, alone = sampled(tmp_path, long_steps())
    for chosen, plain in alone:
        aids = ["guns", *(f"m-{id[1:]}" for id, choice in chosen.items() if choice == "yes")]
        for rolls in ("", "all-1"):
            assert_same_answer(site, plain, chosen, "shot", {"help": ",".join(aids), "rolls": rolls})
    assert_same_pages(site, alone, {"shot/": "Strain", "calc/shot/": "Heat"})
    game = site.games[0]
    listed = [(each.title, each.new.striptags()) for each in changes(game, game.options["o3"], "yes")]
    assert ("Shot › Aim", "Roll: +3 Aid 3") in listed
    assert b"Strain" in plan_game_files(site)["search/games/g.json"]()


def test_an_answer_names_only_the_options_that_it_depends_on(site):
    game = site.games[0]
    assert {id: set(game.runner.ask(id, {}).options) for id in game.calculators} == {
        "bonus": {"night"},
        "walk": {"edition", "mud"},
        "rally": {"mud"},
        "fire": {"edition", "night", "house", "shifts"},
    }


@pytest.mark.downloads
def test_every_link_leads_somewhere_and_no_id_is_repeated(made_once):
    files = files_in(optional_dist(made_once))
    assert [fault for fault in broken_links(files) if "/sheets/" not in fault[1]] == []
    bog = files["g/ground/bog/index.html"]
    assert "Notinuse" in words_under(bog, EVERY_SET[0])
    assert "Reeds" in words_under(bog, EVERY_SET[-1])


def test_the_list_of_changes_says_what_else_a_change_needs(site):
    game = site.games[0]
    listed = [
        (change.title, change.old.striptags(), change.new.striptags(), change.together_with)
        for change in changes(game, game.options["house"], "yes")
        if change.old
    ]
    assert sorted(listed) == [
        ("Fire › In the dark", "−1 to the roll", "−2 to the roll", "Night: Yes"),
        ("Rule 1.3", "At night, a lantern gives -1.", "At night, a lantern gives -2.", "Night: Yes"),
        ("Test game › Gloom", "-1", "-2", ""),
    ]
    assert "Rally › Stuck in the mud" in [
        change.title for change in changes(game, game.options["mud"], "yes")
    ]


@pytest.mark.downloads
def test_a_sheet_marks_the_cells_that_change_and_prints_the_table_once(site):
    text = squeeze(Pdf(render_sheets(site, Problems())["g/sheets/fire-a4.pdf"]).text)
    assert text.count(squeeze("1-3 4-6 7+")) == 1 and text.count("°") == 4
    assert squeeze("Roll 4-6, column 7+: 3") in text


@pytest.mark.downloads
def test_a_sheet_shows_each_version_unless_it_fixes_the_option(site):
    files = render_sheets(site, Problems())
    every, ours = (squeeze(Pdf(files[f"g/sheets/{id}-a4.pdf"]).text) for id in ("all", "ours"))
    for words in (
        "Roads are free",
        "Second edition or Third edition. Rule 1.2: Roads cost a toll",
        "Mud: Yes",
        "Reeds",
    ):
        assert squeeze(words) in every
    assert squeeze("Roads cost a toll") in ours and squeeze("Version shown: Second edition") in ours
    assert not any(squeeze(words) in ours for words in ("Roads are free", "Mud: Yes", "Reeds", "lantern"))
