"""A PDF's text is imported if a reader sees it, and only then."""

import io
import random

import pypdf
import pypdfium2
import pytest
from pdfs import all_doubts, book_from, drawn, line, stream, typeset
from PIL import Image
from rulebooks import blocks, dropped

from site_builder.importer.read.documents.document import Unreadable
from site_builder.importer.read.documents.pdf.pages import HIDDEN
from site_builder.importer.read.documents.symbol_fonts import as_shown, sign_font

RULE = "1.1 A unit may move up to four hexes in a turn."
SECRET = line("Secret plans", y=250)
ALPHA = "/ExtGState<</None<</ca 0>>/Half<</ca 0.4>>/Ink<</BM/Multiply>>>>"
LAYER = {
    "catalog": "/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>",
    "resources": "/Properties<</L 5 0 R>>",
    "objects": ["<</Type/OCG/Name(Deutsch)>>"],
}
FORM = {
    "resources": "/XObject<</X 5 0 R>>",
    "objects": [stream(line(RULE) + SECRET, "/Subtype/Form/BBox[0 280 400 400]")],
}


@pytest.mark.parametrize(
    ("content", "more"),
    [
        (f"1 g {SECRET}", {}),
        (f"0.98 g {SECRET}", {}),
        (f"30 240 200 30 re f {SECRET}", {}),
        (f"{SECRET} 1 g 30 240 200 30 re f", {}),
        (f"0 0 10 10 re W n {SECRET}", {}),
        (f"3 Tr {SECRET}", {}),
        (f"/None gs {SECRET}", {"resources": ALPHA}),
        (line("Secret plans", x=500), {}),
        (line("Secret plans", y=20), {"page": "/CropBox[0 100 400 400]"}),
        (f"1 g {line('Secret plans', y=306)}", {}),
        (f"0 0 10 10 re W n {line('Secret plans', y=293, size=7)}", {}),
        (f"/OC /L BDC {line('Geheime Befehle')} EMC", LAYER),
        (SECRET, {"page": "/Annots[<</Subtype/Square/Rect[30 240 200 270]/IC[0 0 0]>>]"}),
    ],
    ids=[
        *["white", "nearly white", "on black", "under a patch", "clipped", "not drawn", "transparent"],
        *["off the page", "cropped", "white over a rule", "between lines", "layer", "under an annotation"],
    ],
)
def test_hidden_text_stays_out_and_is_counted(content, more):
    book = book_from(drawn(f"q {content} Q {line(RULE)}", **more))
    assert blocks(book)[1:] == [RULE]
    assert dropped(book) == {HIDDEN: ["page 1"] * 2}
    # A box that is stuck on a page may show words of its own.
    assert not [doubt for doubt in all_doubts(book) if not doubt.startswith("a box has been added")]


def test_what_is_cropped_from_placed_artwork_stays_out():
    assert blocks(book_from(drawn("/X Do", **FORM)))[1:] == [RULE]


@pytest.mark.parametrize(
    "content",
    [
        f"30 290 300 30 re f 1 g {line(RULE)}",
        f"0 0.51 0 rg 30 290 300 30 re f 1 0 0 rg {line(RULE)}",
        f"0.8 g {line(RULE)}",
        line(RULE, size=3),
        f"{line(RULE)} /Half gs 1 0 0 rg 30 290 300 30 re f",
        f"{line(RULE)} /Ink gs 1 1 0 rg 30 290 300 30 re f",
        f"q 1 G 2 w 1 Tr {line(RULE)} Q {line(RULE)}",
        f"{line(RULE)} q 1 g 30 290 300 30 re f Q {line(RULE)}",
    ],
    ids=["white on black", "red on green", "pale", "tiny", "tinted", "highlighted", "with a halo", "retyped"],
)
def test_text_that_a_reader_sees_is_kept_once(content):
    assert blocks(book_from(drawn(content, resources=ALPHA)))[1:] == [RULE]


def test_a_number_that_is_pasted_over_is_the_new_number():
    patch = "#place(top + left, dy: -2pt, box(fill: white, inset: (y: 2pt), [5]))"
    assert blocks(book_from(f"1.3 The range is #box[4{patch}] hexes. #L"))[1:] == [
        "1.3 The range is 5 hexes. L"
    ]


def test_a_word_that_is_partly_covered_is_a_doubt():
    book = book_from(drawn(f"{line(RULE, y=350)} {line('Move 12 hexes')} 1 g 76 295 7 15 re f"))
    assert blocks(book)[2:] == ["Move 1 hexes"]
    assert "a word is partly hidden" in all_doubts(book)[0]


def test_a_title_that_only_the_files_properties_have_is_not_published():
    assert blocks(book_from('#set document(title: "Draft for Ann")\n#L')) == ["# book", "L"]


def test_a_covered_picture_stays_out():
    patch = "#place(dx: -5pt, dy: -5pt, rect(width: 80pt, height: 80pt, fill: white))"
    book = book_from(f"#L\n\n#place(circle(radius: 30pt, fill: red)){patch}")
    assert not book.images and "Pictures that a reader does not see" in dropped(book)


def under(picture, printed):
    """The PDF with a picture over its whole page."""
    cover, saved = io.BytesIO(), io.BytesIO()
    picture.save(cover, "PDF", resolution=144)
    writer = pypdf.PdfWriter(io.BytesIO(printed))
    writer.pages[0].merge_page(pypdf.PdfReader(cover).pages[0])
    writer.write(saved)
    return saved.getvalue()


def test_the_text_layer_of_a_scan_is_read_with_a_doubt():
    printed = typeset("#L #L")
    book = book_from(under(pypdfium2.PdfDocument(printed)[0].render(scale=2).to_pil(), printed))
    assert blocks(book)[1:] == ["L L"]
    assert "this page is a scan" in all_doubts(book)[0]


def test_text_under_a_busy_picture_is_no_scan():
    noise = Image.frombytes("L", (210, 200), random.Random(1).randbytes(210 * 200)).resize((850, 800))
    book = book_from(under(noise, typeset("Secret #L #L #pagebreak() #L")))
    assert "Secret" not in "".join(blocks(book)) and HIDDEN in dropped(book)


def test_a_strike_out_and_a_note_are_named():
    strike = "<</Subtype/StrikeOut/Rect[40 297 290 311]/QuadPoints[40 311 290 311 40 297 290 297]/C[1 0 0]>>"
    note = "<</Subtype/Text/Rect[60 295 80 315]/Contents(Errata: three hexes.)>>"
    book = book_from(drawn(line(RULE), page=f"/Annots[{strike}{note}]"))
    assert blocks(book)[1:] == [f"~~{RULE}~~"]
    struck, noted = all_doubts(book)
    assert "a strike-out" in struck and "'Errata: three hexes.'" in noted


def replaced(shown, text):
    return f"/Span<</ActualText({text})>>BDC ({shown}) Tj EMC "


def ranged(content, **more):
    return book_from(drawn(f"BT /F 11 Tf 40 300 Td (The range is ) Tj {content} ( hexes.) Tj ET", **more))


@pytest.mark.parametrize(
    ("content", "more"),
    [
        (replaced("4", "5"), {}),
        (replaced("4", "4, but secretly 9"), {}),
        ("/Span<</ActualText(7)>>BDC" + replaced("4", "5") + "EMC", {}),
        ("/Span/P BDC (4) Tj EMC", {"resources": "/Properties<</P<</ActualText<FEFF0035>>>>>"}),
    ],
    ids=["a number", "more words", "nested", "by name"],
)
def test_replacement_text_gives_way_to_what_is_drawn(content, more):
    book = ranged(content, **more)
    assert blocks(book)[1:] == ["The range is 4 hexes."]
    assert all_doubts(book) == [
        "the PDF has a second text for what it draws at 'The range is 4 hexes.'. Compare the words."
    ]


def test_replacement_text_neither_hides_a_sign_nor_brings_back_a_covered_word():
    assert blocks(ranged(replaced("-", " ") + "(4) Tj"))[1:] == ["The range is -4 hexes."]
    covered = "/Span<</ActualText(4 or 9)>>BDC (4) Tj 1 g ( or 9) Tj 0 g EMC"
    assert "9" not in blocks(ranged(covered))[1]


def test_replacement_text_may_give_a_letters_case_or_leave_out_what_shows_nothing():
    small = ranged(replaced("S", "s") + "(ix) Tj")
    assert blocks(small)[1:] == ["The range is six hexes."] and not all_doubts(small)
    soft = book_from("A ba\u00adnner and a flag, or an\u00adother. #L")
    assert blocks(soft)[1:] == ["A banner and a flag, or another. L"] and not all_doubts(soft)


def test_replacement_text_names_a_shape_that_its_font_does_not():
    names = stream("begincmap 1 beginbfchar <31> <0018> endbfchar endcmap")
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 5 0 R>>>>"
    book = ranged(replaced("1", "1") + "(2) Tj", resources=font, objects=[names])
    assert blocks(book)[1:] == ["The range is 12 hexes."] and not all_doubts(book)
    assert "secret" not in blocks(ranged(replaced("1", "a secret"), resources=font, objects=[names]))[1]


@pytest.mark.parametrize(("name", "word", "is_doubted"), [("0066", "fve", True), ("00660069", "five", False)])
def test_a_ligature_that_is_named_by_its_first_letter_alone_is_a_doubt(name, word, is_doubted):
    names = stream(f"begincmap 1 beginbfchar <01> <{name}> endbfchar endcmap")
    font = "/Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi]>>/ToUnicode 5 0 R"
    content = line("A range of \\001ve hexes.")
    book = book_from(drawn(content, resources=f"/Font<</F<<{font}>>>>", objects=[names]))
    assert blocks(book)[1:] == [f"A range of {word} hexes."]
    doubt = "the PDF names joined letters, such as fi, by only the first. Mend 'fve'."
    assert all_doubts(book) == [doubt] * is_doubted


def test_letters_that_are_stretched_or_slanted_are_no_ligatures():
    content = line("A fort of the first rank.") + line("The fort falls at the third hit.", 280)
    content += "BT /F 11 Tf 1.5 0 0 1 40 260 Tm (Fight to the last.) Tj ET\n"
    content += "BT /F 11 Tf 1 0 0.3 1 40 240 Tm (Fight to the last foot.) Tj ET"
    assert not all_doubts(book_from(drawn(content)))


def with_symbols(font, codes):
    fonts = f"/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>/S<<{font}>>>>"
    names = stream("begincmap 1 beginbfrange <21> <7E> <0021> endbfrange endcmap")
    content = "".join(f"(Each ) Tj /S 11 Tf ({code}) Tj /F 11 Tf ( is a hit. ) Tj " for code in codes)
    return book_from(drawn(f"BT /F 11 Tf 40 300 Td {content}ET", resources=fonts, objects=[names]))


def test_a_dingbat_that_is_named_as_a_letter_is_its_sign():
    book = with_symbols("/Type/Font/Subtype/Type1/BaseFont/ZapfDingbats/ToUnicode 5 0 R", "u8")
    assert blocks(book)[1:] == ["Each ◆ is a hit. Each ✘ is a hit."] and not all_doubts(book)


@pytest.mark.parametrize(
    ("name", "sign"), [("ABCDEF+Wingdings3", "▶"), ("Wingdings-Regular", "◆"), ("ZapfDingbatsITC", "◆")]
)
def test_each_font_of_dingbats_has_its_own_signs(name, sign):
    assert as_shown("u", sign_font(name)) == as_shown("\uf075", sign_font(name)) == sign


def test_a_font_that_has_only_lone_letters_is_a_doubt():
    font = "/Type/Font/Subtype/Type1/BaseFont/BattleIcons/ToUnicode 5 0 R"
    (doubt,) = all_doubts(with_symbols(font, ["h", "ss"]))
    assert doubt.startswith("a font has only lone letters, which may be symbols: 'h s'")
    assert not all_doubts(with_symbols(font, ["h", "sword"]))


def test_a_book_that_is_written_from_right_to_left_is_refused():
    names = stream("begincmap 1 beginbfrange <61> <7A> <05D0> endbfrange endcmap")
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 5 0 R>>>>"
    with pytest.raises(Unreadable, match="from right to left"):
        book_from(drawn(line("each unit has one attack"), resources=font, objects=[names]))


def test_a_space_inside_a_ligature_parts_no_word():
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi]>>>>>>"
    book = book_from(
        drawn("BT /F 11 Tf 40 300 Td [(Guns \\001) 278 ( re at the \\001 nd.)] TJ ET", resources=font)
    )
    assert blocks(book)[1:] == ["Guns fire at the fi nd."]


def test_text_with_a_shadow_is_read_once():
    # PDFium itself notices a copy only if little is drawn between the two.
    rules = "".join(line(f"1.{at} A unit may move.", 260 - 20 * at) for at in range(1, 8))
    book = book_from(drawn(f"0.6 g {line('Range 5', 298, 42, 24)} 0 g {rules} {line('Range 5', size=24)}"))
    assert blocks(book)[0] == "# Range 5" and not all_doubts(book)
