"""A map's file: what it gives, and its faults."""

import json
import subprocess
import sys
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image
from support import ROOT, load, small_project

from calculators.kit.answers.map_stops import name_box, text_width
from site_builder.search import plan_search

WAYS = """\
title: Ways
link-kinds:
  road: {figures: {cost: 1}}
  river: River
places:
  mill: {at: [0, 0], aliases: Old Wheel}
  ford: {at: [100, 20]}
  keep: {title: Old Keep, at: [40, 90]}
links:
  - [mill, ford, road]
  - {from: ford, to: Old Keep, kind: river, one-way: yes, figures: {cost: 2}}
"""
GO = "title: Go\nsteps: {way: {route: ways, from: mill, to: keep}}\nresults: {cost: way}"


def load_map(folder, text, **files):
    return load(small_project(folder, {"rules_data/g/ways.yaml": text, **files}))


def test_each_place_lists_its_neighbours_and_is_found_by_search(tmp_path):
    site, problems = load_map(tmp_path, WAYS)
    assert problems == []
    ways = site.games[0].maps["ways"]
    listed = {id: ways.neighbours_in_words(place) for id, place in ways.rules.places.items()}
    assert listed["ford"] == ["Road: Mill", "River: Old Keep (only from here, cost 2)"]
    assert listed["keep"] == ["River: Ford (only to here, cost 2)"]
    assert [leg.end.id for leg in ways.rules.legs_from["keep"]] == []
    hits = json.loads(plan_search(site)["search/games/g.json"]())["hits"]
    (mill,) = (hit for hit in hits if hit["title"] == "Mill")
    assert (mill["url"], mill["aliases"], mill["notes"][0][2]) == (
        "g/ways/#mill",
        ["Old Wheel"],
        "Road: Ford",
    )
    assert [sheet.id for sheet in site.games[0].sheets] == ["ways"]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("[mill, ford,", "[mill, forde,", 10, "unknown place 'forde'. Did you mean 'ford'?"),
        ("cost: 2", "cost: -2", 11, "a cost cannot be less than 0"),
        ("cost: 1", "cost: -1 MP", 3, "a cost cannot be less than 0"),
        ("road]\n", "road]\n  - [ford, mill, road]\n", 11, "is given twice: here and on line 10"),
        ("[mill, ford,", "[mill, mill,", 10, "joins 'mill' to itself"),
        ("ford, road]", "ford, raod]", 10, "unknown kind of link 'raod'"),
        ("ford, road]", "ford]", 10, "this link needs a kind"),
        ("[mill, ford, road]", "mill - ford", 10, "write a link as two places and its kind"),
        ("{at: [100, 20]}", "{at: [100, 20], title: Old Keep}", 11, "Write ford or keep."),
        ("{at: [100, 20]}", "{}", 7, "'ford' has no position"),
        ("[100, 20]", "[0, 0]", 7, "'ford' lies where 'mill' does"),
        ("[100, 20]", "[100]", 7, "write two numbers"),
        ("title: Ways", "title: Ways\npicture: board.png", 2, "'board.png' does not exist"),
    ],
)
def test_a_fault_is_an_error_at_its_line(tmp_path, old, new, line, message):
    site, (problem,) = load_map(tmp_path, WAYS.replace(old, new))
    assert site is None
    assert problem.startswith(f"rules_data/g/ways.yaml:{line}: ") and message in problem


def test_two_places_may_have_a_link_of_each_kind_and_one_each_way(tmp_path):
    more = "  - [mill, ford, river]\n  - {from: keep, to: ford, kind: river, one-way: yes}\n"
    assert load_map(tmp_path, WAYS + more)[1] == []


def test_a_place_that_nothing_reaches_is_a_warning(tmp_path):
    site, problems = load_map(tmp_path, WAYS.replace("from: ford, to: Old Keep", "from: keep, to: ford"))
    assert site and problems == [
        "rules_data/g/ways.yaml:8: warning: no link leads to 'keep', so nothing reaches it."
    ]


def test_the_authors_picture_lies_under_the_places_at_their_scale(tmp_path):
    picture = BytesIO()
    Image.new("RGB", (200, 100), "tan").save(picture, "PNG")
    files = {"rules_data/g/board.png": picture.getvalue()}
    site, problems = load_map(tmp_path, "picture: board.png\n" + WAYS, **files)
    assert problems == []
    ways = site.games[0].maps["ways"]
    backdrop, ford = ways.rules.backdrop, ways.rules.places["ford"]
    assert (ford.x / backdrop.width, ford.y / backdrop.height) == pytest.approx((0.5, 0.2), abs=0.01)
    assert backdrop.url in site.games[0].images and f'href="../{backdrop.url}"' in ways.picture().draw("../")


def test_a_title_stays_text_in_the_drawing(tmp_path):
    site, _problems = load_map(tmp_path, WAYS.replace("{at: [100, 20]}", "{at: [100, 20], title: <b>&co}"))
    assert "&lt;b&gt;&amp;co" in site.games[0].maps["ways"].picture().svg()


def test_an_option_may_add_a_link(tmp_path):
    files = {
        "rules_data/g/game.yaml": "format: 1\ntitle: G\noptions: {bridge: The bridge}\n",
        "rules_data/g/go.yaml": GO,
    }
    site, problems = load_map(tmp_path, WAYS + "  - with bridge=yes: [[mill, keep, road]]\n", **files)
    assert problems == []
    costs = [
        site.games[0].runner.ask("go", {"option.bridge": on}).answer.values["cost"] for on in ("no", "yes")
    ]
    assert costs == [3, 1]


@pytest.fixture(scope="module")
def example_maps():
    site, _problems = load(ROOT / "examples")
    return {each.id: each.rules for game in site.games for each in game.maps.values()}


@pytest.mark.parametrize("id", ["ways", "borders"])
def test_no_name_covers_another_on_paper(example_maps, id):
    places = example_maps[id].places.values()
    boxes = [name_box(each.x, each.y, text_width(each.title), each.side) for each in places]
    for one, other in combinations(boxes, 2):
        across, down = min(one.right, other.right) - max(one.left, other.left), abs(one.top - other.top)
        assert across <= 1 or down >= 14


def test_a_layout_is_the_same_in_every_process():
    script = (
        "from site_builder.load.maps.layout import laid_out\n"
        "print(laid_out(30, tuple((at, (at * step + 1) % 28) for at in range(28) for step in (1, 5))))"
    )
    first, second = (subprocess.check_output([sys.executable, "-c", script], cwd=ROOT) for _ in range(2))
    assert first == second and len(set(first.split(b"), ("))) == 30
