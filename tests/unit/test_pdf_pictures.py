"""A PDF's pictures stay with the words that name them."""

from pdfs import all_doubts, book_from, drawn, line, stream
from rulebooks import blocks

RULE = line("1.1 The game has these markers, which help the players to keep count.", 370, size=9)


def disc(x, y, size=30, colour="1 0 0"):
    return f"q {colour} rg {x} {y} m {x + size} {y} l {x + size} {y + size} l {x} {y + size * 0.9} l f Q "


def shown(book):
    return [each.partition("](")[0] + each.partition(".png)")[2] for each in blocks(book)[2:]]


def test_each_picture_in_a_row_keeps_its_caption():
    content = RULE
    for x, y, name in ((50, 300, "Turn"), (110, 301, "Gold"), (170, 300, "Food")):
        content += disc(x, y) + line(name, 288, x + 5, 9) + line("marker", 278, x + 1, 9)
    book = book_from(drawn(content))
    assert shown(book) == ["![ Turn marker", "![ Gold marker", "![ Food marker"] and not all_doubts(book)


def test_a_picture_keeps_the_label_at_its_side():
    content = (
        RULE + disc(40, 300) + disc(300, 300) + line("Infantry", 320, 74, 9) + line("Cavalry", 302, 265, 9)
    )
    assert shown(book_from(drawn(content))) == ["![ Infantry", "![ Cavalry"]


def test_labels_that_lines_lead_to_are_part_of_the_picture():
    content = RULE + disc(40, 220, 100)
    for y, label in ((290, "Strength"), (240, "Movement")):
        content += f"120 {y} m 170 {y} l S " + line(label, y - 3, 174, 9)
    assert shown(book_from(drawn(content))) == ["![Strength Movement"]


def test_placed_artwork_is_one_picture_with_its_labels():
    diagram = (
        disc(40, 250)
        + disc(120, 250)
        + disc(200, 250)
        + line("Hill", 225, 40, 13)
        + line("Town", 290, 200, 7)
    )
    form = stream(diagram, "/Subtype/Form/BBox[0 0 400 400]")
    book = book_from(drawn(RULE + "/X Do", resources="/XObject<</X 5 0 R>>", objects=[form]))
    assert shown(book) == ["![Hill Town"]


def test_symbols_under_a_line_come_after_it():
    content = RULE + line("Mines give:", 340, size=9) + disc(60, 330, 9) + line("Farms give:", 318, size=9)
    assert shown(book_from(drawn(content))) == ["Mines give:", "![", "Farms give:"]


def test_a_square_of_colour_in_a_key_is_kept():
    book = book_from(drawn(RULE + "q 0 0.5 0 rg 40 339 9 9 re f Q " + line("Forest", 340, 53, 9)))
    assert shown(book) == ["![ Forest"]


def on_ground(pixels):
    kind = "/Subtype/Image/Width 8/Height 2/BitsPerComponent 8/ColorSpace/DeviceGray"
    image = stream(f"{pixels}>", f"{kind}/Filter/ASCIIHexDecode")
    content = "q 240 0 0 36 30 290 cm /X Do Q " + line("is worth two points at the end.", 305, 100) + RULE
    return all_doubts(book_from(drawn(content, resources="/XObject<</X 5 0 R>>", objects=[image])))


def test_a_symbol_in_the_picture_behind_a_line_is_a_doubt():
    assert any("may hold symbols" in each for each in on_ground("EE00EEEEEEEEEEEE" * 2))
    assert not any("may hold symbols" in each for each in on_ground("EE" * 16))


def test_a_large_symbol_stays_in_its_sentence():
    content = (
        line("Put a marker in the inn", 300) + disc(154, 290, 28) + line("and one in the mill.", 300, 184)
    )
    (sentence,) = blocks(book_from(drawn(content + line("Then deal the cards to all the players.", 250))))[
        1:2
    ]
    assert sentence.startswith("Put a marker in the inn ![](") and sentence.endswith(") and one in the mill.")


def test_a_picture_beside_a_heading_is_in_that_section():
    tool = "#grid(columns: (2cm, 1fr), circle(radius: 8mm, fill: {}), [*{}* \\ #L])\n".format
    lines = blocks(book_from("#L\n" + tool("red", "Rope") + tool("blue", "Cart")))
    assert [each.lstrip("# ")[:2] for each in lines[2:]] == ["Ro", "![", "L", "Ca", "![", "L"]


def test_the_title_of_a_figure_between_two_rules_is_no_heading():
    figure = "#align(center)[*Sample Card* #circle(radius: 1cm, fill: red)]"
    assert blocks(book_from(f"*1.1* #L\n{figure}\n*1.2* #L"))[2] == "**Sample Card**"
