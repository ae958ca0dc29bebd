"""Gives each rule a paragraph of its own, where the book has them in a table or between line breaks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ..read.documents.document import Block, Paragraph, Span, Table, Text, cut, is_bold, merged, plain
from ..read.documents.labels import ends_sentence, follows, rule_of


def with_rules_apart(blocks: list[Block]) -> list[Block]:
    unpacked = (each for block in blocks for each in _out_of_table(block))
    return [each for block in unpacked for each in _parted(block)]


def _out_of_table(block: Block) -> Iterator[Block]:
    if isinstance(block, Table) and _holds_rules(block):
        for number, text in block.rows:
            rest = [] if text is number else [Span(" "), *text.spans]
            yield Paragraph(merged([*number.spans, *rest]) if number.spans else text.spans, block.place)
    else:
        yield block


def _holds_rules(table: Table) -> bool:
    """Whether it has numbers that count on, beside sentences. A table of errata has numbers that leap."""
    if len(table.rows[0]) != 2:
        return False
    rules = [(rule_of(plain(number.spans)), plain(text.spans)) for number, text in table.rows]
    numbers = [rule["number"] for rule, _ in rules if rule]
    in_sequence = sum(follows(before, after) for before, after in pairwise(numbers))
    sentences = sum(ends_sentence(words) for rule, words in rules if rule)
    return len(numbers) > len(rules) / 2 and min(in_sequence + 1, 2 * sentences) >= max(2, 0.8 * len(numbers))


def _parted(block: Block) -> Iterator[Block]:
    if not isinstance(block, Paragraph) or block.level or block.marker or "\n" not in block.words:
        yield block
        return
    lines = list(_lines(block.text))
    paragraph = replace(block, text=lines[0])
    for above, line in pairwise(lines):
        if _starts_rule(above, line) or _is_numbered_title(above):
            yield paragraph
            paragraph = replace(block, text=line, anchors=[])
        else:
            paragraph.text = merged([*paragraph.text, Span("\n"), *line])
    yield paragraph


def _lines(text: Text) -> Iterator[Text]:
    while (at := "".join(span.text for span in text).find("\n")) >= 0:
        yield cut(text, at)[0]
        text = cut(text, at + 1)[1]
    yield text


def _starts_rule(above: Text, line: Text) -> bool:
    rule = rule_of(plain(line))
    is_after_end = ends_sentence(plain(above)) or is_bold(above)
    return rule is not None and is_after_end and not rule.string[rule.end() :][:1].islower()


def _is_numbered_title(line: Text) -> bool:
    rule = rule_of(plain(line))
    return rule is not None and is_bold(line) and rule.end() < len(rule.string)
