"""Rules, references, terms and emphasis in Japanese, which has no spaces."""

import re

from books import Book

RULES = "1.1 移動。\n\n1.2 戦闘。\n\n"
GLOSSARY = {"rules_data/g/glossary.yaml": "ZOC: {text: 支配地域}\n補給: {text: 物資}\nターン: {text: 手番}\n"}


def test_a_number_links_between_letters_and_a_dead_one_is_reported(tmp_path):
    book = Book(tmp_path, RULES + "ルール1.1を参照。１．２も見よ。戦力は1.2倍。\n\nルール1.5を参照。")
    assert book.links() == [("1.1", "p/#1.1"), ("１．２", "p/#1.2")]
    assert book.problems == ["p.md:7: warning: there is no rule 1.5, though the game has chapter 1."]


def test_a_term_links_between_letters_but_not_inside_a_word(tmp_path):
    pages = {
        "p.md": "敵ZOC内では補給を受けない。パターンとターンテーブル、EZOC。",
        "q.md": "敵ＺＯＣ内の次のターンに",
    }
    book = Book(tmp_path, pages, GLOSSARY)
    linked = [re.findall(r"glossary/[^>]*>([^<]*)", book.html(page)) for page in "pq"]
    assert linked == [["ZOC", "補給"], ["ＺＯＣ", "ターン"]]


def test_a_rule_starts_with_no_space_after_its_number_or_with_full_width_figures(tmp_path):
    book = Book(tmp_path, "2.2ユニットは動く。\n\n２.３ 戦闘。\n\n【２．４】補給。\n\n1.5倍になる。")
    assert book.rules() == ["2.2", "2.3", "2.4"]
    assert book.text() == "2.2 ユニットは動く。 2.3 戦闘。 2.4 補給。 1.5倍になる。"


def test_emphasis_ends_at_punctuation_with_no_space_after_it(tmp_path):
    book = Book(tmp_path, "**重要：**これは**「例外」**です。*注（1）*を見よ。2 * 3 * 4、**Note:**this")
    assert book.html() == (
        "<p><strong>重要：</strong>これは<strong>「例外」</strong>です。<em>注（1）</em>を見よ。"
        "2 * 3 * 4、**Note:**this</p>"
    )
