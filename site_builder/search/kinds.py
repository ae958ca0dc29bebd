"""The kinds of hit. Code goes by the kind; its label is only shown."""

from typing import Literal, assert_never

from calculators.kit.language import pgettext

Kind = Literal[
    "chart", "subject", "topic", "footnote", "line", "row", "legend", "odds", "modifiers", "modifier",
    "procedure", "step", "page", "section", "rule", "term", "place", "reading", "option", "erratum",
    "calculator", "sheet", "map",
]  # fmt: skip


def label_of(kind: Kind) -> str:
    match kind:
        case "chart":
            return pgettext("kind of hit", "Chart")
        case "subject":
            return pgettext("kind of hit", "Subject")
        case "topic":
            return pgettext("kind of hit", "Topic")
        case "footnote":
            return pgettext("kind of hit", "Footnote")
        case "line":
            return pgettext("kind of hit", "Line")
        case "row":
            return pgettext("kind of hit", "Row")
        case "odds":
            return pgettext("kind of hit", "Odds")
        case "legend":
            return pgettext("kind of hit", "Legend")
        case "modifiers":
            return pgettext("kind of hit", "Modifiers")
        case "modifier":
            return pgettext("kind of hit", "Modifier")
        case "procedure":
            return pgettext("kind of hit", "Procedure")
        case "step":
            return pgettext("kind of hit", "Step")
        case "page":
            return pgettext("kind of hit", "Page")
        case "section":
            return pgettext("kind of hit", "Section")
        case "rule":
            return pgettext("kind of hit", "Rule")
        case "term":
            return pgettext("kind of hit", "Term")
        case "place":
            return pgettext("kind of hit", "Place")
        case "reading":
            return pgettext("kind of hit", "Reading")
        case "option":
            return pgettext("kind of hit", "Option")
        case "erratum":
            return pgettext("kind of hit", "Erratum")
        case "calculator":
            return pgettext("kind of hit", "Calculator")
        case "sheet":
            return pgettext("kind of hit", "Sheet")
        case "map":
            return pgettext("kind of hit", "Map")
        case _:
            assert_never(kind)
