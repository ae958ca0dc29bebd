"""Fonts, images and the cache: what can go wrong in making a sheet."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image
from printed import Pdf, print_sheet, render, squeeze
from support import load, small_project, tableside

from site_builder.problems import Problems
from site_builder.sheets import cache as sheet_cache
from site_builder.sheets import check_sheets, compiler
from site_builder.sheets.layout import fonts

pytestmark = pytest.mark.downloads

TABLE, SITE = "rules_data/g/t.yaml", "rules_data/site.yaml"
PAGE_SHEET = {"rules_data/g/sheets.yaml": "t: {title: T, parts: [rules/p]}"}


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr(sheet_cache, "cache_dir", lambda: folder)
    return folder / "sheets"


def table(text="Words"):
    return f"title: Table\ncolumns: {{a: A}}\nrows:\n  r:\n    cells:\n      a: {text}\n"


def font_with(letters):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    names = [".notdef", *(f"g{ord(letter)}" for letter in letters)]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): f"g{ord(letter)}" for letter in letters})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Wedge", "styleName": "Regular", "psName": "Wedge"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()


def png(colour):
    dot = BytesIO()
    Image.new("RGB", (1, 1), colour).save(dot, "PNG")
    return dot.getvalue()


DOT = png("navy")


def checked(root):
    problems = Problems()
    check_sheets(load(root)[0], problems)
    return [str(problem) for problem in problems.in_order()]


def forbid_typst(monkeypatch):
    monkeypatch.setattr(compiler, "Compiler", lambda *_: pytest.fail("Typst was started"))


def test_a_missing_glyph_is_named_at_its_line_by_build_by_cached_build_and_by_check(tmp_path):
    files = {TABLE: "# A ★ in a comment is not printed.\n" + table("Elite ★")}
    expected = [
        f"{TABLE}:7: warning: the sheets' fonts lack '★' (U+2605 BLACK STAR), so a box is printed instead. "
        f"Add a font that has it to 'fonts' in {SITE}."
    ]
    assert render(tmp_path, files)[1] == render(tmp_path, files)[1] == expected
    assert tableside("check", "--project", tmp_path, status=0).stderr.splitlines() == expected


def test_a_whole_script_without_a_font_is_one_warning_a_file(tmp_path):
    small_project(tmp_path, {"content/g/p.md": "# Page\n\nWords\n\n一二三四五六七\n", **PAGE_SHEET})
    (warning,) = checked(tmp_path)
    assert warning.startswith("content/g/p.md:5: warning:")
    assert "and 2 more in this file" in warning


def test_a_character_that_is_on_no_sheet_is_no_warning(tmp_path):
    assert checked(small_project(tmp_path, {TABLE: table(), "content/g/p.md": "# Page\n\n★\n"})) == []


def test_the_sites_font_sets_a_script_that_source_sans_lacks(tmp_path):
    files = {TABLE: table("森林" * 60), SITE: "fonts: [own.ttf]", "own.ttf": font_with("森林")}
    pdf = print_sheet(tmp_path, files)
    assert "森林" * 60 in pdf.text
    assert pdf.strays() == []


@pytest.mark.parametrize("data", [b"no font", font_with("森林")[:-40]], ids=["text", "cut short"])
def test_a_damaged_font_is_an_error_at_its_name(tmp_path, data):
    _, problems = render(tmp_path, {TABLE: table(), SITE: "title: S\nfonts:\n  - own.ttf", "own.ttf": data})
    assert (
        problems
        == checked(tmp_path)
        == [f"{SITE}:3: 'own.ttf' is damaged, or is no TrueType or OpenType font."]
    )


def test_source_sans_has_all_that_is_taken_on_trust():
    for face in fonts.Fonts([]).files():
        assert fonts._advances(face).keys() >= fonts.SURELY_THERE


def test_latin_text_is_checked_without_typst_or_the_font(tmp_path, monkeypatch):
    forbid_typst(monkeypatch)
    monkeypatch.setattr(fonts, "_source_sans", lambda: pytest.fail("The font was fetched"))
    assert checked(small_project(tmp_path, {TABLE: table("Żółć – “naïve” ≤ ½")})) == []


def test_importing_the_package_leaves_the_heavy_libraries_alone():
    code = "import sys, site_builder.sheets; print({'typst', 'fontTools', 'segno'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_logo_and_a_pages_image_are_printed_whatever_their_names_end_in(tmp_path):
    files = {SITE: "logo: logo.jpg", "logo.jpg": DOT, "content/g/p.md": "![A hex](a.png)", **PAGE_SHEET}
    pdf = print_sheet(tmp_path, files | {"content/g/a.png": png("maroon")})
    assert len(pdf.reader.pages[0]["/Resources"]["/XObject"]) == 2


def test_an_image_that_typst_refuses_is_a_warning_at_its_line_and_the_sheet_is_still_made(tmp_path):
    no_size = '<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>'
    files = {SITE: "title: S\nlogo: logo.svg", "logo.svg": no_size, "content/g/a.svg": no_size, **PAGE_SHEET}
    files["content/g/p.md"] = "# Page\n\n![A hex](a.svg)\n"
    made, problems = render(tmp_path, files)
    assert [problem.partition(" the sheets:")[0] for problem in problems] == [
        "content/g/p.md:3: warning: this image is left off",
        f"{SITE}:2: warning: the logo is left off",
    ]
    assert problems == render(tmp_path, files)[1] == checked(tmp_path)
    assert squeeze("On the site: A hex.") in Pdf(made["g/sheets/t-a4.pdf"]).text


def test_a_map_too_large_for_7_point_labels_is_a_warning(tmp_path):
    code = """
        from calculators.kit import Game, Map, MapStop, exhibit

        @exhibit("Far apart")
        def far(game: Game) -> Map:
            return Map("Far apart", [MapStop("a", "A", 50, 50), MapStop("b", "B", 5000, 50)], [])
    """
    sheets = "t: {title: T, parts: [exhibits/far]}"
    _, (warning,) = render(tmp_path, {"calculators/g/far.py": code, "rules_data/g/sheets.yaml": sheets})
    assert warning.startswith("rules_data/g/sheets.yaml:1: warning: the map 'Far apart' is too large")


def test_a_failure_in_typst_is_an_error_at_the_sheet(tmp_path, monkeypatch, cache):
    templates = compiler.templates() | {"main.typ": b'#panic("jammed")'}
    monkeypatch.setattr(compiler, "templates", lambda: templates)
    made, (problem,) = render(tmp_path, {TABLE: table()})
    assert problem.startswith(f"{TABLE}:1: the sheet 't' cannot be made:") and "jammed" in problem
    assert made == {} and not cache.exists()


def test_a_typo_changes_only_its_own_sheet_and_that_sheets_hash(tmp_path):
    before, _ = render(tmp_path, {TABLE: table(), "rules_data/g/u.yaml": table("Wrods")})
    after, _ = render(tmp_path, {"rules_data/g/u.yaml": table("Mended")})
    assert {name.split("/")[-1][0] for name in before if before[name] != after[name]} == {"u"}
    assert Pdf(before["g/sheets/u-a4.pdf"]).stamp != Pdf(after["g/sheets/u-a4.pdf"]).stamp


@pytest.mark.parametrize(
    "change",
    [
        {"logo.png": png("maroon")},
        {"own.ttf": font_with("Wo")},
        {"rules_data/g/game.yaml": "{format: 1, title: Test game, accent: '#803010'}"},
    ],
    ids=["logo", "font", "accent"],
)
def test_a_change_of_look_is_not_hidden_by_the_cache(tmp_path, change):
    files = {
        TABLE: table(),
        SITE: "{logo: logo.png, fonts: own.ttf}",
        "logo.png": DOT,
        "own.ttf": font_with("W"),
    }
    assert render(tmp_path, files)[0] != render(tmp_path, change)[0]


def test_a_cached_sheet_needs_no_typst(tmp_path, monkeypatch):
    first = render(tmp_path, {TABLE: table()})
    forbid_typst(monkeypatch)
    assert render(tmp_path, {}) == first


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:9000], lambda data: data[:9000] + b"????" + data[9004:]],
    ids=["empty", "cut short", "altered"],
)
def test_a_damaged_cache_mends_itself(tmp_path, cache, monkeypatch, damage):
    first = render(tmp_path, {TABLE: table()})
    (entry,) = cache.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert render(tmp_path, {}) == first
    forbid_typst(monkeypatch)
    assert render(tmp_path, {}) == first


def test_builds_that_store_one_sheet_at_once_never_read_a_mix(cache):
    versions = [{"a": bytes([n]) * 200_000, "b": bytes([n])} for n in range(4)]

    def put_and_get(version):
        sheet_cache.SheetCache().put("key", version)
        return sheet_cache.SheetCache().get("key")

    with ThreadPoolExecutor(4) as pool:
        assert all(found in versions for found in pool.map(put_and_get, versions * 10))
    assert [path.name for path in cache.iterdir()] == ["key.zip"]


def test_a_cache_that_cannot_be_written_is_no_failure(tmp_path, cache):
    cache.write_text("A file where the folder should be.")
    assert "Words" in print_sheet(tmp_path, {TABLE: table()}).text


def test_the_cache_drops_what_was_used_longest_ago_and_what_killed_builds_left(cache, monkeypatch):
    monkeypatch.setattr(sheet_cache, "MOST_BYTES", 25_000)
    kept = sheet_cache.SheetCache()
    for age, key in enumerate(("new", "old", "oldest-but-used")):
        kept.put(key, {"a": bytes(10_000)})
        os.utime(cache / f"{key}.zip", (1000 - age, 1000 - age))
    for name in ("killed.part", "being-written.part"):
        (cache / name).write_bytes(b"half")
    os.utime(cache / "killed.part", (2000, 2000))
    kept.get("oldest-but-used")
    kept.trim()
    assert {path.name for path in cache.iterdir()} == {"new.zip", "oldest-but-used.zip", "being-written.part"}
