"""A site's language: the shipped translations, an author's own .po file, and numbers and lists."""

import json
import re
from fractions import Fraction
from io import BytesIO
from itertools import accumulate

import pytest
from printed import render
from pypdf import PdfReader
from support import ROOT, edit, load, small_project, tableside, write_files

from calculators.kit import Dice
from calculators.kit.forms.amounts import Amount
from calculators.kit.language import _, current_language, ngettext
from calculators.kit.words import decimal, join, percent
from site_builder.load.expressions.operations import joined
from site_builder.load.expressions.terms import named
from site_builder.load.project import Project
from site_builder.locale.catalogues import read_shipped, shipped_tags
from site_builder.locale.sentences import all_sentences
from site_builder.pages.text import verdict_html, words_html
from site_builder.problems import Problems
from site_builder.render import plan_site
from site_builder.serve.state import LiveSite

TABLE = """
    title: Fire
    dice: 1d6
    pick: name
    headings: [near, far]
    rows:
      1-3: [A, B]
      4-6: [B, B]
"""
HITS = 'msgid "%(num)s hit."\nmsgid_plural "%(num)s hits."\n'


def project(root, tag, files=()):
    site = f"title: Club\nlanguage: {tag}\n"
    return small_project(root, {"rules_data/site.yaml": site, "rules_data/g/t.yaml": TABLE, **dict(files)})


def hits(*numbers):
    return [ngettext("%(num)s hit.", "%(num)s hits.", number) for number in numbers]


def test_sentences_are_found_in_python_templates_and_scripts():
    for key, path in [
        ("Steps", "calculators/kit/running/reply.py"),
        ("Page not found", "site_builder/offline/standalone/__init__.py"),
        # This one is within an f-string.
        ("see below", "site_builder/sheets/content/prose.py"),
        ("Skip to the content", "site_builder/pages/templates/base.html"),
        ("%(num)s hit.", "site_builder/static/js/search/summary.js"),
    ]:
        assert path in all_sentences()[key].files


def test_no_sentence_holds_markup_since_it_would_be_shown_as_text():
    assert [key for key in all_sentences() if "</" in key or "&" in key] == []


@pytest.mark.parametrize("tag", ["de", "es", "fr", "it", "ja"])
def test_a_shipped_translation_has_the_placeholders_and_plural_forms_of_its_sentence(tag):
    problems = Problems()
    read_shipped(tag, problems)
    assert tag in shipped_tags() and [str(each) for each in problems.found if not each.warning] == []


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("en-GB", ["a, b and c", "a or b", "1.50", "42%"]),
        ("de-AT", ["a, b und c", "a oder b", "1,50", "42\xa0%"]),
        ("FR", ["a, b et c", "a ou b", "1,50", "42\xa0%"]),
        ("pt-BR", ["a, b e c", "a ou b", "1,50", "42%"]),
        ("tr", ["a, b ve c", "a veya b", "1,50", "%42"]),
        ("ja", ["a、b、c", "aまたはb", "1.50", "42%"]),
        ("qaa-XY", ["a, b and c", "a or b", "1.50", "42%"]),
    ],
)
def test_lists_decimals_and_percentages_follow_the_language(tmp_path, tag, written):
    files = {f"locale/{tag}.po": 'msgid "Search"\nmsgstr "?"'}
    assert load(project(tmp_path, tag, files))[1] == []
    found = [join("abc"), join("ab", "or"), decimal(1.5), percent(42, 100)]
    assert [text.replace("\u202f", "\xa0") for text in found] == written


@pytest.mark.parametrize(
    ("tag", "typed", "meant"),
    [
        ("de", "10,5", "21/2"),
        ("de", "10.5", "21/2"),
        ("de", "1,125", "9/8"),
        ("de", "1.000", None),
        ("en", "1,000", None),
        ("en", "1.125", "9/8"),
        ("ja", "１０．５", "21/2"),
    ],
)
def test_a_typed_decimal_is_read_as_meant_or_refused(tmp_path, tag, typed, meant):
    load(project(tmp_path, tag))
    field = Amount("Strength", 0, 5000)
    if meant is None:
        with pytest.raises(ValueError, match=typed):
            field.parse(typed)
    else:
        assert field.parse(typed) == field.parse(field.format(Fraction(meant))) == Fraction(meant)


def test_dice_are_written_as_the_language_writes_them(tmp_path):
    names = ["2d6", "d66", "1d10 from 0", "2d10 from 0 highest", "3d6 lowest", "1d[2,3,3]"]
    assert [Dice(name).label for name in names] == names
    load(project(tmp_path, "de"))
    assert [Dice(name).label for name in names[:3]] == ["2W6", "W66", "1W10 (ab 0)"]


@pytest.mark.parametrize("tag", ["en", "de", "es", "fr", "it"])
def test_an_authors_singular_and_plural_follow_their_numbers(tmp_path, tag):
    procedure = """
        title: Ride
        inputs:
          far: {number: 0-9}
        steps:
          turns: far + 1
        say: "{turns|turn|turns}"
    """
    root = project(tmp_path, tag, {"rules_data/g/ride.yaml": procedure})
    for far, words in [(0, "1 turn"), (1, "2 turns")]:
        assert (
            tableside("calc", "g", "ride", f"far={far}", cwd=root, status=0).stdout.splitlines()[0] == words
        )


def test_japanese_says_that_both_conditions_must_hold(tmp_path):
    load(project(tmp_path, "ja"))
    assert joined("and", [named("a", "switch", "夜"), named("b", "switch", "雨")]).words == "夜、かつ雨"


def test_a_regions_file_lies_over_its_languages_and_each_keeps_its_own_plural_rule(tmp_path):
    files = {
        "locale/pl.po": 'msgid "Search"\nmsgstr "Szukaj"\n\nmsgid "Rules"\nmsgstr "Zasady"\n\n'
        + f'{HITS}msgstr[0] "jeden"\nmsgstr[1] "%(num)s wyniki"\nmsgstr[2] "%(num)s wyników"',
        "locale/pl_UA.po": 'msgid ""\nmsgstr "Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
        'msgid "Search"\nmsgstr "Znajdź"\n\nmsgid "Rules"\nmsgstr ""',
    }
    assert load(project(tmp_path, "pl-UA", files))[1] == []
    assert [_("Search"), _("Rules"), _("Steps")] == ["Znajdź", "Zasady", "Steps"]
    assert hits(1, 3, 12, 1022) == ["jeden", "3 wyniki", "12 wyników", "1022 wyniki"]


def test_a_file_as_people_save_it_is_read(tmp_path):
    text = '\ufeff# Ours\r\nmsgid "Search"\r\n# short\r\n  msgstr"100 % "\r\n"Suche"  \r\n'
    text += f'{HITS}msgstr[0] "un"\nmsgstr[1] "des"'
    assert load(project(tmp_path, "fr", {"locale/FR.PO": text.encode()}))[1] == []
    assert [_("Search"), *hits(0, 2)] == ["100 % Suche", "un", "des"]


@pytest.mark.parametrize(
    ("entry", "line", "message"),
    [
        ('msgid "Search"\nmsgstr "Suche', 4, "with a straight quote at each end"),
        ('msgid "Search"\nmsgstr „Suche“', 4, "with a straight quote at each end"),
        ('msgstr "Suche"', 3, "this translation has no msgid"),
        ('msgid "Search"\n\nmsgid "Steps"\nmsgstr "Schritte"', 3, "each entry needs a msgid"),
        ('msgid "Rules"\nmsgstr "Regelwerk"', 3, "translated at line 1 too"),
        ('msgid "Rule %(number)s"\nmsgstr "Regel %(Nummer)s"', 3, "'%(Nummer)s' is no placeholder"),
        ('msgid "Rule %(number)s"\nmsgstr "Regel %(number)"', 3, "Use %(number)s, as it is."),
        ('msgid "Rule %(number)s"\nmsgstr "Regel %s"', 3, "'%s' is no placeholder"),
        ('msgid "Rule %(number)s"\nmsgstr "Regel"', 3, "lacks %(number)s"),
        (f'{HITS}msgstr[0] "Treffer"', 3, "Fill in msgstr[0] and msgstr[1]."),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n/0;"', 3, "'Plural-Forms' below"),
        ('msgid "Serch"\nmsgstr "Suche"', 3, 'not used. Did you mean msgid "Search"?'),
        ('#, fuzzy\nmsgid "Search"\nmsgstr "Suche"', 4, "warning: this translation is left out"),
    ],
)
def test_a_slip_is_reported_at_its_line(tmp_path, entry, line, message):
    text = f'msgid "Rules"\nmsgstr "Regeln"\n{entry}\n'
    (problem,) = load(project(tmp_path, "de", {"locale/de.po": text}))[1]
    assert problem.startswith(f"locale/de.po:{line}: ") and message in problem


@pytest.mark.parametrize("path", ["de.po", "rules_data/de.po", "locale/de/LC_MESSAGES/a.po", "locale/fr.po"])
def test_a_file_that_is_not_used_gets_a_warning(tmp_path, path):
    (problem,) = load(project(tmp_path, "de", {path: 'msgid "Search"\nmsgstr "Suche"'}))[1]
    assert problem.startswith(f"{path}:1: warning: this file is left out")


def test_messages_to_authors_stay_english(tmp_path):
    files = {
        "rules_data/g/examples.yaml": "one: {calculator: t, inputs: {roll: 9}, values: {result: A}}",
        "content/g/a.md": "# A\n\n![Map](map.tiff)",
        "locale/de.po": 'msgid "%(dice)s rolls %(low)s to %(high)s, not %(wrong)s."\n'
        'msgstr "%(dice)s: %(low)s bis %(high)s, nicht %(wrong)s."',
    }
    german = load(project(tmp_path, "de", files))[1]
    (tmp_path / "locale/de.po").unlink()
    assert german == load(project(tmp_path, "en"))[1]
    assert " or .webp" in german[0] and "rolls 1 to 6" in german[1]


def test_the_browsers_python_gets_only_the_sentences_that_it_can_say(tmp_path):
    text = 'msgid "Steps"\nmsgstr "Passos"\n\nmsgid "Skip to the content"\nmsgstr "Pular"'
    (game,) = load(project(tmp_path, "pt", {"locale/pt.po": text}))[0].games
    language = json.dumps(json.loads(game.bundle)["language"])
    assert "Passos" in language and "Pular" not in language


@pytest.mark.downloads
def test_a_site_carries_only_its_own_language_and_an_english_one_none(tmp_path):
    offline = {"en": "Ready offline", "de": "Offline bereit", "fr": "Prêt hors ligne"}
    for tag, carried in (("en", ["en"]), ("de-AT", ["en", "de"])):
        plan = plan_site(load(project(tmp_path, tag))[0])
        files = b"".join(make() for path, make in plan.items() if path.endswith((".js", ".json", ".html")))
        assert [each for each, words in offline.items() if words.encode() in files] == carried


def test_translate_writes_a_file_to_fill_in_and_check_counts_what_it_lacks(tmp_path):
    total, file = len(all_sentences()), project(tmp_path, "pt-BR") / "locale/pt-BR.po"
    counted = "rules_data/site.yaml:2: warning: the site lacks a translation into 'pt-BR' of %s sentences"
    assert counted % total in tableside("check", cwd=tmp_path, status=0).stderr
    tableside("translate", cwd=tmp_path, status=0)
    edit(file, 'msgid "No answer"\nmsgstr ""', '# Ask Ana\nmsgid "No answer"\nmsgstr "Nada"')
    # A second entry at the end takes the place of the empty one.
    more = '\nmsgid "Steps"\nmsgstr "Passos"\n\nmsgid "Gone now"\nmsgstr "Antigo"\n'
    write_files(tmp_path, {"locale/pt-BR.po": file.read_bytes() + more.encode()})
    for _again in range(2):
        tableside("translate", cwd=tmp_path, status=0)
    assert all(kept in file.read_text(encoding="utf-8") for kept in ("# Ask Ana", "Nada", "Passos", "Antigo"))
    unused, lacking = tableside("check", cwd=tmp_path, status=0).stderr.splitlines()
    assert "does not say 'Gone now'" in unused and counted % (total - 2) in lacking


def test_translate_keeps_all_that_a_translator_wrote(tmp_path):
    header = (
        '# Ana Lima, 2026.\nmsgid ""\nmsgstr ""\n"Last-Translator: Ana Lima\\n"\n"X-Generator: Poedit\\n"\n'
    )
    note = '# Is this right?\n#. From the club\n#, fuzzy\n#| msgid "Seek"\n'
    entry = 'msgid "Search"\n# inside\nmsgstr ""\n"Bus"\n"car"\n'
    retired = '# For later\n#~ msgid "Old"\n#~ msgstr "Velho"\n'
    unused = '# Why?\nmsgid "Gone now"\nmsgstr ""\n'
    typed = "\n".join([header, retired, note + entry, unused, retired.replace("Old", "Older")])
    file = project(tmp_path, "pt", {"locale/pt.po": typed}) / "locale/pt.po"
    tableside("translate", cwd=tmp_path, status=0)
    once = file.read_text(encoding="utf-8")
    assert once.startswith(header) and once.endswith('msgstr "Velho"\n')
    assert (
        all(part in once for part in (note, entry, retired, unused)) and once.count('\nmsgid "Search"\n') == 1
    )
    tableside("translate", cwd=tmp_path, status=0)
    assert file.read_text(encoding="utf-8") == once


def test_german_has_its_own_word_for_reset(tmp_path):
    load(project(tmp_path, "de"))
    assert _("Reset") == "Zurücksetzen"


@pytest.mark.downloads
def test_a_sheet_breaks_a_long_word_between_its_languages_syllables(tmp_path):
    project(tmp_path, "de")
    text = "# Kampf\n\n" + "".join(f"{'a ' * n}Kampfergebnistabelle " for n in range(40))
    files = {"content/g/p.md": text, "rules_data/g/sheets.yaml": "s: {title: S, parts: [rules/p]}"}
    made, problems = render(tmp_path, files)
    page = PdfReader(BytesIO(made["g/sheets/s-a4.pdf"])).pages[0].extract_text().replace("\xad", "")
    starts = {word for word in re.findall(r"K\w*", page) if word != "Kampfergebnistabelle"}
    syllables = ["Kampf", "er", "geb", "nis", "ta", "bel"]
    assert problems == [] and {"Kampf"} < starts <= set(accumulate(syllables))


def test_translate_leaves_a_broken_file_alone(tmp_path):
    project(tmp_path, "de", {"locale/de.po": 'msgid "Search'})
    assert "locale/de.po:1: " in tableside("translate", cwd=tmp_path, status=1).stderr
    assert (tmp_path / "locale/de.po").read_text() == 'msgid "Search'


@pytest.mark.downloads
def test_serve_follows_a_changed_file_and_keeps_the_last_language_while_it_is_broken(tmp_path):
    site = LiveSite(Project(project(tmp_path, "en")))
    site.rebuild()
    write_files(tmp_path, {"locale/en.po": 'msgid "Column shift"\nmsgstr "Shift of columns"'})
    site.rebuild()
    write_files(tmp_path, {"locale/en.po": "broken"})
    assert site.rebuild().errors and current_language().messages
    assert b"Shift of columns" in site.snapshot.plan["g/calc/t/index.html"]()


@pytest.mark.downloads
def test_a_japanese_sheet_needs_no_font_of_the_authors(tmp_path):
    files = {"rules_data/g/t.yaml": TABLE.replace("Fire", "射撃結果表")}
    made, problems = render(project(tmp_path, "ja"), files)
    assert (
        problems == []
        and "射撃結果表" in PdfReader(BytesIO(made["g/sheets/t-a4.pdf"])).pages[0].extract_text()
    )


def test_a_cell_may_say_its_verdict_or_no_effect_in_the_sites_language(tmp_path):
    files = {
        "rules_data/g/t.yaml": TABLE + "    modifiers: {ground: {from: m/fire, as: drm}}",
        "rules_data/g/m.yaml": """
            title: Gelände
            columns: {fire: Kampf, sight: Sicht}
            rows:
              wiese: {cells: {fire: Keine Auswirkung., sight: {verdict: no, text: Nein}}}
              wald: {cells: {fire: "-1", sight: Nie}}
        """,
    }
    site, problems = load(project(tmp_path, "de", files))
    assert problems == []
    table = site.games[0].tables["m"]
    entry = table.cell(table.subjects[0], table.topics[1]).entry
    assert "Nein" in verdict_html(entry) and words_html(entry) == ""


def test_no_message_to_an_author_joins_a_list_in_the_sites_language():
    """A player's sentence is never an f-string, so `join` within one is a slip for `join_in_english`."""
    for path in (ROOT / "site_builder/load").rglob("*.py"):
        assert "{join(" not in path.read_text(encoding="utf-8"), path
