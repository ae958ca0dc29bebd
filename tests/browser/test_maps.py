"""Maps on a phone: pan and zoom, and picking places by tap, by typing and by keyboard."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from player import answer, field, in_link, open_page, shows
from playwright.sync_api import expect
from support import PHONE, serving, small_project, tableside

SUPPLY = "nevsky/calc/supply/"
NAMES_IN_VIEW = """(svg) => [...svg.querySelectorAll(".named")].map((text) => {
  const { left, top, right, bottom } = text.getBoundingClientRect();
  return { name: text.textContent, left, top, right, bottom };
})"""
DOT_ON_SCREEN = """(names, id) => {
  const [, left, top] = names.dataset.dots.match(new RegExp(`^${id} (\\\\S+) (\\\\S+)`, "m"));
  const { x, y } = new DOMPoint(left, top).matrixTransform(names.getScreenCTM());
  return [x, y];
}"""
POINTS_OF_ROUTE = """(svg) => [...svg.querySelectorAll(".leg.lit")].flatMap((path) =>
  Array.from({ length: path.getTotalLength() }, (_, at) => {
    const { x, y } = path.getPointAtLength(at).matrixTransform(svg.getScreenCTM());
    return [x, y];
  }))"""


@pytest.fixture(scope="module")
def phone(browser, examples_dist):
    """One tab stays open, so that Python starts only once."""
    with serving(examples_dist) as server, browser.new_context(**PHONE, service_workers="block") as context:
        context.set_default_timeout(60_000)
        keeper = context.new_page()
        keeper.goto(server.url + SUPPLY)
        answer(keeper)
        yield keeper, server.url


@pytest.fixture
def visit(phone):
    keeper, site = phone
    keeper.evaluate("localStorage.clear()")
    page, errors = keeper.context.new_page(), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))

    def visit(path):
        open_page(page, site + path)
        page.wait_for_selector(".roams .named")
        return page

    yield visit
    page.close()
    assert errors == []


def tap_place(within, id):
    within.locator(".named").first.wait_for()
    within.locator(".frame").evaluate("(frame) => frame.scrollIntoView({ block: 'center' })")
    x, y = within.locator(".names").evaluate(DOT_ON_SCREEN, id)
    # A finger is seldom right on it.
    within.page.touchscreen.tap(x + 2, y - 3)


def touch(page, *steps):
    """Moves fingers through these lists of points, and lifts them."""
    screen = page.context.new_cdp_session(page)
    for number, points in enumerate([*steps, []]):
        kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
        fingers = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def test_every_name_can_be_read_by_pinching_and_dragging(visit):
    page = visit("nevsky/ways/")
    svg = page.locator(".frame > svg")
    box, read = svg.bounding_box(), set()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch(page, *([(x - apart, y), (x + apart, y)] for apart in (30, 45, 60, 75)))
    # To the top left corner, and then to and fro down the map.
    right, left, down = [(-1, 0)] * 4, [(1, 0)] * 4, [(0, -1)] * 2
    for dx, dy in [(1, 1), (1, 1), *right, *down, *left, *down, *right]:
        touch(page, *([(x + dx * way, y + dy * way)] for way in (-70, -30, 30, 70)))
        names = svg.evaluate(NAMES_IN_VIEW)
        assert all(each["bottom"] - each["top"] >= 12 for each in names)
        read |= {each["name"] for each in names}
    assert len(read) == 53
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_no_name_runs_into_the_edge_of_a_routes_map(visit):
    svg = visit(SUPPLY + "?from=leal&sources=velikiye-luki").locator("[data-answer] .frame > svg")
    box, names = svg.bounding_box(), svg.evaluate(NAMES_IN_VIEW)
    assert {"Leal", "Velikiye Luki"} <= {each["name"] for each in names}
    assert min(each["left"] for each in names) > box["x"] + 1
    assert max(each["right"] for each in names) < box["x"] + box["width"] - 1


def test_no_name_of_another_place_lies_on_the_route(visit):
    page = visit(SUPPLY + "?from=leal&sources=velikiye-luki")
    answer(page)
    svg = page.locator("[data-answer] .frame > svg")
    on_route, points = svg.locator("text.on-route").all_text_contents(), svg.evaluate(POINTS_OF_ROUTE)
    others = [each for each in svg.evaluate(NAMES_IN_VIEW) if each["name"] not in on_route]
    assert len(others) > 20 and len(points) > 200
    for name in others:
        # A text's box is larger than its letters.
        across = [y for x, y in points if name["left"] + 4 < x < name["right"] - 4]
        assert not [y for y in across if name["top"] + 5 < y < name["bottom"] - 5], name["name"]


def test_a_tap_on_a_place_shows_its_neighbours_and_a_link_shows_it_on_the_map(visit):
    page = visit("nevsky/ways/")
    tap_place(page.locator(".roams"), "riga")
    expect(page.locator("dialog.preview")).to_contain_text("Waterway Wenden")
    page.locator("dialog.preview").get_by_role("link", name="On the map").tap()
    expect(page.locator(".zoomed text.chosen")).to_have_text("Riga")
    x, y = page.locator(".names").evaluate(DOT_ON_SCREEN, "riga")
    mark = page.locator(".dots.chosen > :last-child").bounding_box()
    assert (mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2) == pytest.approx((x, y), abs=1)


def test_places_are_picked_by_typing_and_by_keyboard(visit):
    page = visit(SUPPLY)
    page.get_by_role("combobox", name="Lord at").focus()
    page.keyboard.type("odenpa")
    page.keyboard.press("Enter")
    sources = page.get_by_role("combobox", name="Sources")
    sources.focus()
    page.keyboard.type("rev")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.keyboard.type("river")
    page.get_by_role("option", name="Sorot River").tap()
    assert (in_link(page, "from"), in_link(page, "sources")) == ("odenpah", "revala,sorot-river")
    assert answer(page)["ways"] == 4

    sources.fill("zzz")
    expect(page.get_by_role("option")).to_have_text("No place has that name.")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Remove Revala").press("Enter")
    assert (answer(page)["ways"], sources.input_value()) == (6, "")
    assert Axe().run(page).violations_count == 0


def test_a_tap_on_the_answers_map_offers_the_place_to_each_input(visit):
    page = visit(SUPPLY + "?from=riga&sources=narwia")
    shows(page, "2 carts and 4 boats")
    figure = page.locator("[data-answer] .roams")
    tap_place(figure, "dorpat")
    figure.get_by_role("button", name="Sources").tap()
    assert answer(page)["ways"] == 5
    tap_place(figure, "wenden")
    figure.get_by_role("button", name="Enemy in").tap()
    shows(page, "No route")
    expect(figure.locator(".crossed")).to_have_text("Wenden")


def test_the_whole_map_opens_for_an_input_and_back_closes_it(visit):
    page = visit(SUPPLY)
    picker = page.locator("dialog.picker")
    field(page, "sources").get_by_role("button", name="pick on the map").tap()
    picker.locator(".named").first.wait_for()
    for id in ("riga", "novgorod", "rusa", "riga"):
        tap_place(picker, id)
    page.go_back()
    expect(picker).to_be_hidden()
    expect(field(page, "sources").locator("[data-drop]")).to_have_text(["Novgorod", "Rusa"])
    assert (answer(page)["ways"], in_link(page, "sources")) == (3, "novgorod,rusa")

    field(page, "from").get_by_role("button", name="pick on the map").tap()
    tap_place(picker, "rusa")
    expect(picker).to_be_hidden()
    page.wait_for_url("**from=rusa*")
    assert shows(page, "No transport is needed")["ways"] == 0


def test_each_of_two_maps_in_an_answer_names_its_places_and_takes_a_tap(tmp_path, new_phone):
    march = """
        title: March
        inputs: {from: {place: roads}}
        steps:
          way: {route: roads, from: from, to: inn}
          near: {reach: roads, from: from, allowance: 1}
        results: {legs: way.legs, near: near.count}
    """
    roads = "title: Roads\nplaces: [mill, ford, inn]\nlinks: [[mill, ford], [ford, inn]]"
    files = {"rules_data/g/march.yaml": march, "rules_data/g/roads.yaml": roads}
    tableside("build", "--project", small_project(tmp_path, files), "--out", tmp_path / "dist", status=0)
    with serving(tmp_path / "dist") as server:
        page = new_phone()
        open_page(page, server.url + "g/calc/march/")
        assert answer(page)["legs"] == 2
        second = page.locator(".roams").nth(1)
        expect(second.locator(".named")).to_have_count(3)
        tap_place(second, "ford")
        expect(page.locator("text.chosen")).to_have_text("Ford")
        second.get_by_role("button", name="From").tap()
        assert answer(page)["legs"] == 1
