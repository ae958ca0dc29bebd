"""`tableside import --map`, on lists as people save them."""

import pytest
from openpyxl import Workbook
from support import load, small_project, tableside

LINKS = "From,To,Kind,Toll\nMill,Ford,road,2\nFord,Old Keep,river,\n"
PLACES = "Name,X,Y,Terrain\nMill,0,0,clear\nFord,100,20,marsh\nOld Keep,40,90,clear\n"
EXPECTED = [("mill", "ford", "road", {"toll": "2"}), ("ford", "old-keep", "river", {})]


def imported(folder, files, *flags, status=0):
    project = small_project(folder, files)
    arguments = next(iter(files)), "--game", "g", "--id", "ways", "--map", *flags
    done = tableside("import", *arguments, cwd=project, status=status)
    if status:
        assert not (project / "rules_data/g/ways.yaml").exists()
        return done.stderr
    return load(project)[0].games[0].maps["ways"].rules, done.stderr


def links_of(network):
    return [(each.start, each.end, each.kind and each.kind.id, dict(each.figures)) for each in network.links]


@pytest.mark.parametrize(
    "text",
    [
        LINKS,
        LINKS.replace(",", ";").replace("\n", "\r\n"),
        LINKS.replace(",", "\t").replace("From\tTo\tKind", " FROM \tto\tType"),
        "Ways of the valley\n\n" + LINKS.replace("2\n", "2\n,,,\n"),
        LINKS.replace("From,To", "Town A,Town B"),
        LINKS.replace("From,To", "station1,station2"),
        LINKS.replace("Ford,Old", "FORD ,Old"),
        "Kind,Toll,From,To\nroad,2,Mill,Ford\nRiver,,Ford,Old Keep\n",
    ],
)
def test_a_list_of_links_gives_the_same_map_however_it_was_saved(tmp_path, text):
    network, _said = imported(tmp_path, {"links.csv": text.encode("utf-8-sig")})
    assert links_of(network) == EXPECTED
    assert network.places["old-keep"].title == "Old Keep"


def test_places_bring_their_positions_and_kinds(tmp_path):
    network, _said = imported(tmp_path, {"links.csv": LINKS, "places.csv": PLACES}, "--places", "places.csv")
    mill, ford, keep = network.places.values()
    assert links_of(network) == EXPECTED
    assert (ford.kind.id, mill.x < keep.x < ford.x, mill.y < ford.y < keep.y) == ("marsh", True, True)


def test_latitudes_put_north_at_the_top(tmp_path):
    places = "Town,Lat,Lon\nMill,52.63777924,4.739722252\nFord,52.1,5.6\nOld Keep,51.9,4.9\n"
    network, _said = imported(tmp_path, {"links.csv": LINKS, "places.csv": places}, "--places", "places.csv")
    mill, ford, keep = network.places.values()
    assert mill.y < ford.y < keep.y and mill.x < keep.x < ford.x


def test_places_may_be_another_sheet_of_the_workbook(tmp_path):
    book = Workbook()
    book.remove(book.active)
    for name, text in (("Links", LINKS), ("Places", PLACES)):
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(tmp_path / "saved.xlsx")
    files = {"map.xlsx": (tmp_path / "saved.xlsx").read_bytes()}
    network, _said = imported(tmp_path, files, "--sheet", "Links", "--places", "Places")
    assert links_of(network) == EXPECTED
    assert network.places["ford"].kind.id == "marsh"


def test_lists_of_neighbours_give_each_link_once(tmp_path):
    text = 'Area,Neighbours\nAsh,"Elm, Oak"\nElm,"Ash, Oak"\nOak,"Ash, Elm, Yew"\nYew,Oak\n'
    network, _said = imported(tmp_path, {"links.csv": text})
    assert [link[:2] for link in links_of(network)] == [
        ("ash", "elm"),
        ("ash", "oak"),
        ("elm", "oak"),
        ("oak", "yew"),
    ]


def test_a_likely_slip_in_a_name_is_a_warning(tmp_path):
    _network, said = imported(tmp_path, {"links.csv": LINKS + "Old Keep,Mill,road,\nOld Kepp,Ford,road,\n"})
    assert "links.csv:5: warning: 'Old Kepp' has only this link. Is it a slip for 'Old Keep'?" in said


@pytest.mark.parametrize(
    ("links", "places", "message"),
    [
        (LINKS + "Mill,Frod,road,\n", PLACES, "links.csv:4: unknown place 'Frod'."),
        (LINKS + "Ford,Mill,road,\n", PLACES, "is given twice: here and on line 2"),
        (LINKS.replace("Toll", "Cost").replace("2", "-2"), PLACES, "links.csv:2: a cost cannot be less"),
        (LINKS + "Mill,,road,\n", PLACES, "links.csv:4: this link has no place under To."),
        (LINKS.replace("From,To", "Here,There"), PLACES, "links.csv:1: no column is headed From."),
        (LINKS, PLACES + "Mill,5,5,clear\n", "places.csv:5: 'Mill' is listed twice: here and on line 2."),
        (LINKS, PLACES.replace("100", ""), "places.csv:3: 'Ford' needs two numbers"),
    ],
)
def test_a_fault_is_named_at_its_line_and_nothing_is_written(tmp_path, links, places, message):
    files = {"links.csv": links, "places.csv": places}
    assert message in imported(tmp_path, files, "--places", "places.csv", status=1)
