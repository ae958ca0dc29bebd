"""What an author hid, or has not finished, is not published."""

import pytest
from books import Book

from site_builder.load.project import Project
from site_builder.problems import Problems
from site_builder.render import plan_site


def published(site):
    return b"".join(make() for path, make in plan_site(site).items() if path.endswith((".html", ".json")))


@pytest.mark.parametrize(
    "hidden",
    [
        "<div hidden>\n\n## Ambush\n\n1.9 Ambush <div>here</div> ambush[^a]\n\n</div>",
        '<DIV style="color: red; DISPLAY : none !important">ambush</DIV>',
        "<p hidden=hidden>ambush</p><img hidden src=ambush.png alt=ambush>",
        "<template>\nambush\n</template>",
        "- <div hidden>\n\n  ambush\n\n  </div>",
        "> <section style='visibility:hidden'>\n>\n> ambush\n> </section>",
        "<table><tr hidden>\n<td>ambush</td></tr></table>",
        "A ` tick.\n\n<div hidden>ambush</div>\n\nAnother ` tick.",
    ],
)
def test_hidden_html_is_left_out_and_later_lines_keep_their_numbers(tmp_path, hidden):
    book = Book(tmp_path, f"1.1 Move.\n\n{hidden}\n\n1.2 Fight, see 1.7.")
    assert "ambush" not in book.html().lower() and "--" not in book.text() and book.rules() == ["1.1", "1.2"]
    line = 5 + hidden.count("\n")
    assert book.problems == [f"p.md:{line}: warning: there is no rule 1.7, though the game has chapter 1."]


def test_hidden_words_leave_their_sentence_whole_and_code_is_not_hidden(tmp_path):
    book = Book(
        tmp_path, "Roll <span hidden>an\nambush </span>a die, or `<b hidden>`.\n\n```\n<p hidden>x</p>\n```"
    )
    assert book.text() == "Roll a die, or <b hidden> . <p hidden>x</p>" and book.html().count("<p>") == 1


def test_a_hidden_element_with_no_end_is_an_error(tmp_path):
    assert Book(tmp_path, "Move.\n\n<div hidden>\n\nambush").problems == [
        "p.md:3: this hidden <div> has no end. Put </div> after what it hides."
    ]


@pytest.mark.parametrize(
    "mark", ["draft: true", 'Draft: "yes"', "published: false", "title: A: b\ndraft: True # for now"]
)
@pytest.mark.downloads
def test_a_draft_is_served_but_never_built(tmp_path, mark):
    pages = {"p.md": "---\ndraft: false\n---\n1.1 Move.", "secret.md": f"---\n{mark}\n---\n1.2 Ambush."}
    book = Book(tmp_path, pages, {"rules_data/g/game.yaml": "format: 1\ntitle: G\npages: [secret, p]\n"})
    assert book.problems == [] and list(book.game.pages) == ["p"]
    assert b"Ambush" not in published(book.site) and b"secret" not in published(book.site)
    assert b"Ambush" in published(Project(tmp_path, with_drafts=True).load(Problems()))
