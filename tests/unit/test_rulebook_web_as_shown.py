"""A web page is imported as a browser shows it, and the check finds nothing amiss."""

import io

import pytest
from PIL import Image
from rulebooks import blocks, book_of, doubts, dropped

from site_builder.importer.read.documents.web import blocks as block_reader


def page(body, css="", beside=()):
    return book_of("rules.html", f"<style>{css}</style><body class=players><h1>Rules</h1>{body}", beside)


@pytest.mark.parametrize(
    "css",
    [
        "span.gm {display: none}",
        "#x {DISPLAY: None}",
        "body.players p > [data-for=umpire] {display: none}",
        ".gm {display: none !important} #x {display: inline}",
        "#x {display: none} .gm {display: inline}",
        "@media screen and (min-width: 600px) {.gm {display: none}}",
        ".gm {visibility: hidden}",
        ".gm {opacity: 0}",
        ".gm {font-size: 0}",
        ".gm {color: #fff}",
        ".gm {color: black; background: #000}",
        ".gm {background: black}",
        ".gm {background: currentColor}",
        ".gm {color: rgb(250 250 250)}",
        ".gm {color: rgba(0, 0, 0, 0)}",
        ".gm {-webkit-text-fill-color: transparent}",
        ".gm {opacity: .01}",
        ".gm {font-size: .01em}",
        ":root {--off: none; --umpire: var(--off)} .gm {display: var(--umpire)}",
        ".gm {color: var(--paper, white)}",
        ".players {color: black; & p {.gm {display: none}}}",
        ".gm {transform: scale(0)}",
        ".gm {transform: translateX(-9999px)}",
        ".gm {filter: opacity(0)}",
        ".gm {content-visibility: hidden}",
        ".gm {height: 0; overflow-y: hidden}",
        ".gm {position: absolute; right: 9999px}",
        ".gm {position: absolute; left: -9999px}",
        ".gm {position: absolute; width: 1px; height: 1px; overflow: hidden}",
    ],
)
def test_text_that_a_style_hides_is_left_out_and_counted(css):
    book = page("<p>Move.<span id=x class=gm data-for=umpire>SECRET</span>", css)
    assert (blocks(book)[1:], dropped(book), doubts(book)) == (["Move."], {"Hidden text": ["SECRET"]}, [])


@pytest.mark.parametrize(
    "css",
    [
        "@media print {b {display: none}}",
        "@media (max-width: 40em) {b {display: none}}",
        "b:hover, b:-odd(1) {display: none}",
        "b {display: none} p b {display: inline}",
        "p {visibility: hidden; font-size: 0} b {visibility: visible; font-size: 12px}",
        "b {color: white} p {background: navy}",
        "b {color: white} body {background: url(night.png)}",
        "body {display: none}",
    ],
)
def test_text_that_a_screen_shows_is_kept(css):
    assert blocks(page("<p><b>Move.</b>", css))[1:] == ["**Move.**"]


def test_a_style_sheet_that_is_saved_beside_the_page_counts():
    body = "<link rel=stylesheet href='rules_files/a.css'><p>Move.<p class=gm>SECRET"
    assert blocks(page(body, beside={"rules_files/a.css": ".gm {display: none}"}))[1:] == ["Move."]


def test_a_hidden_row_or_item_takes_no_place_and_no_number():
    table = "<table><tr><th>Die<th>Hit<tr hidden><td>0<td>SECRET<tr><td>1-6<td>No</table>"
    book = page(f"{table}<ol><li style='display:none'>SECRET<li>Go.</ol>")
    assert (blocks(book)[1:], doubts(book)) == (["| Die | Hit |", "| 1-6 | No |", "1. Go."], [])


def test_a_collapsed_column_is_left_out():
    columns = "<col><col style='visibility: collapse'><col>"
    rows = "<tr><th>Die<th>SECRET<th>Hit<tr><td>1<td>SECRET<td>No<tr><td>2<td colspan=2>Yes"
    book = page(f"<table>{columns}{rows}</table>")
    assert (blocks(book)[1:], doubts(book)) == (["| Die | Hit |", "| 1 | No |", "| 2 | Yes |"], [])


def test_a_picture_comes_without_its_cropped_part_and_its_path_and_a_hidden_one_not_at_all():
    picture, halves = io.BytesIO(), Image.new("RGB", (20, 10), "red")
    halves.paste("blue", (10, 0, 20, 10))
    halves.save(picture, "PNG")
    frame = "<span style='overflow: hidden; display: inline-block; width: 50px; height: 50px'>"
    image = "<img src=a.png alt='/Users/jane/a.png' style='width: 100px; height: 50px; margin-left: -50px'>"
    book = page(
        f"<p>{frame}{image}</span><img src=a.png style='display: none'>", "", {"a.png": picture.getvalue()}
    )
    ((path, data),) = book.images.items()
    assert Image.open(io.BytesIO(data)).getcolors() == [(100, (0, 0, 255, 255))]
    assert (blocks(book)[1:], len(dropped(book)), doubts(book)) == ([f"![]({path})"], 3, [])


@pytest.mark.parametrize(
    "css",
    [
        "span {display: inline-block}",
        "div {display: flex}",
        "span {margin-right: .6em}",
        "span {padding: 3px}",
    ],
)
def test_boxes_side_by_side_stay_apart(css):
    assert blocks(page("<div><span>1</span><span>4</span><span>12</span>.</div>", css))[1:] == ["1 4 12."]


def test_a_word_in_several_spans_stays_whole():
    assert blocks(page("<p><span>1</span><span>4</span> hexes", "span {color: red}"))[1:] == ["14 hexes"]


def test_lists_count_as_their_styles_say():
    body = "<ol class=steps><li>Trade.<li>Pay.</ol><ol reversed type=i><li>Rest.<li>Wake.</ol>"
    book = page(body, "ol.steps {list-style: upper-alpha inside}")
    assert (blocks(book)[1:], doubts(book)) == (["- A. Trade.", "- B. Pay.", "- ii. Rest.", "- i. Wake."], [])


def test_numbers_that_a_style_draws_are_worked_out_with_a_doubt():
    css = "ol {counter-reset: r; list-style: none} li {counter-increment: r}"
    css += "li::before {content: counters(r, '.') ' '}"
    book = page("<ol><li>Go.<ol><li>Walk.<li>Ride.</ol><li>Drink.<ol><li>Sip.</ol></ol>", css)
    assert blocks(book)[1:] == ["1 Go.", "1.1 Walk.", "1.2 Ride.", "2 Drink.", "2.1 Sip."]
    assert ["draws its numbers" in doubt for doubt in doubts(book)] == [True]


def test_formulas_drawn_figures_buttons_and_symbols_stay_in_their_sentence():
    half = "<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
    book = page(
        f"<p>Roll <font face=Symbol>³</font><svg><text>6</text></svg> for {half} <button>Attack</button>."
    )
    assert blocks(book)[1:] == ["Roll ≥ 6 for 1 1/2 Attack."]
    assert len(doubts(book)) == 2


def test_the_check_finds_cells_that_a_broken_reader_runs_together(monkeypatch):
    monkeypatch.setattr(block_reader, "_BLOCKS", {"h1"})
    assert "'14' is written here" in " ".join(doubts(page("<p>1</p><p>4</p>")))


def test_a_picture_that_a_style_may_cut_is_a_doubt():
    (doubt,) = doubts(page("<p>Map: <img src=a.png>", "img {object-fit: cover}"))
    assert "only a part of a picture" in doubt


@pytest.mark.parametrize(
    ("body", "css", "words"),
    [
        ("Roll at <span>2</span>.", 'span::before {content: "−"}', "Roll at −2."),
        ("Roll <u>&lt;</u>3.", "", "Roll ≤3."),
        ("Pay 1<small>1/2</small>.", "", "Pay 1 1/2."),
        ("Pay <input value=7> gold.", "", "Pay 7 gold."),
        ("Move.", ":root {color-scheme: dark} body {background: #111}", "Move."),
        ("Move.", "p {--a: var(--b) var(--b); --b: var(--a); color: var(--a)}", "Move."),
    ],
)
def test_a_sign_or_a_number_reads_as_it_shows(body, css, words):
    book = page(f"<p>{body}", css)
    assert (blocks(book)[1:], doubts(book)) == ([words], [])


CHART = [["DRM", "Cause"], ["-1", "Elite"], ["+1", "Broken"], ["+2", "Militia"]]
CHART_LINES = [f"| {roll} | {cause} |" for roll, cause in CHART[1:]]


def test_a_chart_with_a_heading_in_a_cell_stays_a_table():
    rows = "".join(f"<tr><td>{roll}<td>{cause}" for roll, cause in CHART)
    book = page(f"<table><tr><td colspan=2><h2>Heat of battle</h2>{rows}</table>")
    assert (blocks(book)[-3:], doubts(book)) == (CHART_LINES, [])


@pytest.mark.parametrize(
    ("outer", "inner"), [("class=chart", "class=line"), ("role=table", "role=row")], ids=["display", "role"]
)
def test_what_a_style_or_a_role_calls_a_table_is_one(outer, inner):
    rows = "".join(f"<div {inner}><span>{roll}</span><div>{cause}</div></div>" for roll, cause in CHART)
    book = page(f"<div {outer}>{rows}</div>", ".chart {display: table} .line {display: table-row}")
    assert (blocks(book)[-3:], doubts(book)) == (CHART_LINES, [])


@pytest.mark.parametrize(
    "body",
    [
        f"<div style='display: grid'>{'<div>1</div><div></div><div>DR</div>' * 3}</div>",
        "<div>" + "<div style='display: flex'><b>1</b><b></b><b>DR</b></div>" * 3 + "</div>",
        f"<table role=presentation>{'<tr><td>1<td><td>DR' * 3}</table>",
    ],
    ids=["grid", "flex", "layout"],
)
def test_rows_and_columns_that_come_as_paragraphs_are_a_doubt(body):
    [doubt] = doubts(page(body))
    assert "rows and columns here comes as paragraphs" in doubt
