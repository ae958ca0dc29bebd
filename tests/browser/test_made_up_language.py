"""The starter project in a made-up language: no word of Tableside's own is left in English.

Nothing here lists the pages or the calculators, so whatever the starter gains is covered too.
"""

import json
import re
import shutil
from itertools import product

import pytest
from made_up_language import MARKUP, TAG, Leftovers, catalogue, texts_in, translated
from player import answer
from pypdf import PdfReader
from searcher import ask
from support import PHONE, ROOT, files_in, load, serving, tableside, write_files

from calculators.kit.running.reply import reply
from site_builder.locale.sentences import all_sentences

#: What the starter has no example of.
MORE = {
    "rules_data/alder-ford/places.yaml": "mill: {title: Mill, aliases: [Old mill]}",
    "rules_data/alder-ford/odd.yaml": """
        title: Odd dice
        dice: 2d10 from 0 highest
        pick: difference
        headings: [<=0, 1+]
        rows:
          0-4: [0, ""]
          5-9: [1, 2]
    """,
}
#: In a search file, the keys whose text only the scripts read.
NOT_SHOWN = ("id", "kind", "url", "verdict", "aliases", "keywords", "answers", "notes")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = shutil.copytree(ROOT / "site_builder/starter", tmp_path_factory.mktemp("made-up") / "project")
    settings = f"language: {TAG}\nredirects: {{alder-ford/old/: alder-ford/}}\n"
    write_files(root, {"rules_data/site.yaml": settings, f"locale/{TAG}.po": catalogue(), **MORE})
    assert tableside("build", "--project", root, status=0).stderr == ""
    return root


@pytest.fixture
def leftovers(project):
    return Leftovers(project)


def test_the_check_finds_a_word_that_is_left(leftovers):
    leftovers.read_html('<p title="Ford">Ford and march<br><img alt="Settings"></p>', "here")
    assert leftovers.found == {"Ford and march": "here", "Settings": "here"}


def test_no_page_has_an_english_word(project, leftovers):
    files = files_in(project / "dist")
    pages = {path: data.decode() for path, data in files.items() if path.endswith(".html")}
    pages["no connection"] = json.loads(re.search(r"noConnectionPage=(.*);\n", files["sw.js"].decode())[1])
    for path, html in pages.items():
        assert f'lang="{TAG}"' in html
        leftovers.read_html(html, path)
    app = json.loads(files["manifest.webmanifest"])
    assert app["name"] == translated("Rules reference") and app["lang"] == TAG
    assert leftovers.found == {}


def test_no_sheet_has_an_english_word(project, leftovers):
    sheets = list(project.glob("dist/**/*-a4.pdf"))
    for path in sheets:
        for page in PdfReader(path).pages:
            # A line may break within the mark, and neighbouring cells run together.
            text = re.sub(r"\s*".join(map(re.escape, MARKUP)), " ", page.extract_text())
            for word in re.split(r"\s+|(?<=[a-z])(?=[A-Z])", text):
                leftovers.read(word, path.name)
    assert sheets and leftovers.found == {}


def test_no_hit_of_the_search_has_an_english_word(project, leftovers):
    def read(value, key):
        if isinstance(value, dict):
            for name in value.keys() - NOT_SHOWN:
                read(value[name], name)
            read([note[1:] for note in value.get("notes", ())], "notes")
        elif isinstance(value, list):
            for each in value:
                read(each, key)
        elif isinstance(value, str):
            leftovers.read(value, key)

    read(json.loads((project / "dist/search/games/alder-ford.json").read_bytes()), "")
    assert leftovers.found == {}


def questions(fields):
    """Each input by itself at all that it offers and at nonsense, with and without a roll."""
    rolls = [{}, *({field.name: "1"} for field in fields if field.name.startswith("roll"))]
    for field in fields:
        texts = [
            *getattr(field, "options", ()),
            "yes",
            "0",
            "1",
            "3",
            "-9",
            "99",
            "2+2*2",
            "1,1",
            "3,3,3",
            "9999",
            "?",
        ]
        yield from ({**roll, field.name: text} for roll, text in product(rolls, texts))
    yield {"?": "1"}


def test_no_answer_or_input_error_has_an_english_word(project, leftovers):
    (game,) = load(project)[0].games
    states = set()
    for id in game.calculators:
        for typed in questions(game.runner.find(id)[1]):
            said, place = reply(game.runner.ask(id, typed), ""), f"{id} {typed}"
            states.add(said["state"])
            # An error quotes what was typed, and may list the ids that a link can name.
            quoted = re.compile(r"'[\w -]+'|&#x27;[\w -]+&#x27;")
            leftovers.read_html(quoted.sub("", said["html"]), place)
            for text in (
                said.get("question", ""),
                said.get("listed_as", ""),
                *(said.get("log") or {}).values(),
            ):
                leftovers.read(text, place)
            for field in said["fields"].values():
                leftovers.read_html(field["slot"], place)
                fight = field.get("fight") or {"made": [], "next": None}
                calls = [roll["call"] for roll in fight["made"]] + [fight["next"]]
                texts = [call[key] for call in calls if call for key in ("title", "detail")]
                texts += [roll["outcome"] for roll in fight["made"]]
                for text in (*texts, fight.get("notice", ""), field["label"], *field["forbidden"].values()):
                    leftovers.read(text, place)
    assert states == {"ready", "invalid"} and leftovers.found == {}


def test_nothing_that_the_scripts_add_has_an_english_word(project, leftovers, browser):
    def read(place):
        leftovers.read_html(re.sub("<time.*?</time>|<dd data-since.*?</dd>", "", page.content()), place)

    with serving(project / "dist") as server, browser.new_context(**PHONE) as phone:
        page = phone.new_page()
        page.goto(server.url + "alder-ford/calc/combat/?attack=7&7=7")
        answer(page)
        page.locator("[data-roll]:visible").first.tap()
        page.wait_for_selector("[data-log] li", state="attached")
        read("a roll")
        assert translated("Steps") == page.get_attribute("[data-answer] .steps", "aria-label")
        page.fill("[name=attack]", "?")
        answer(page, "invalid")
        read("a wrong input")
        page.wait_for_selector("html[data-offline=ready]")
        page.goto(server.url + "offline/")
        page.wait_for_selector("[data-size]:not(:empty)")
        read("the offline page")
        page.goto(server.url + "search/")
        for query in ("ford", "ford 99", "1.1", "яяя"):
            ask(page, query)
            read(f"a search for {query}")
    assert leftovers.found == {}


def test_no_template_has_words_outside_a_sentence():
    """This reaches the branches that the starter does not."""
    for path in (ROOT / "site_builder").rglob("*.html"):
        # The proof page is for the author, whose messages are all English.
        if path.is_relative_to(ROOT / "site_builder/proof"):
            continue
        html = re.sub(r"(?s)\{#.*?#\}|\{%-? trans.*?endtrans -?%\}", "", path.read_text(encoding="utf-8"))
        html = re.sub(r"<(/?)\{\{.*?\}\}", r"<\1div", html)
        html = re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}", "", html)
        # A macro may give attributes alone.
        texts = [text for text in texts_in(html) if '="' not in text]
        assert [text for text in texts if re.search("[A-Za-z]{2}", text)] == [], path


def test_no_script_has_words_outside_a_sentence():
    """This reaches the notices that only a fault brings up."""
    known = {text for each in all_sentences().values() for text in (each.english, each.plural)}
    not_shown = re.compile(r"^\s*(//|/?\*)|Error\(|console\.|[kK]ey\b|[Hh]eaders|Content-|Script=|\"Han\"")
    for path in (ROOT / "site_builder/static/js").rglob("*.js"):
        for line in path.read_text(encoding="utf-8").splitlines():
            texts = [] if not_shown.search(line) else re.findall(r'["`]([A-Z][a-z]+\b[^"`]*)["`]', line)
            assert set(texts) <= known, path
