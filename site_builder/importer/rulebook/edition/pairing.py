"""Finds which text of one version of a book became which text of another."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Protocol

#: Words that hold no dotted number, since a rule keeps its words when it is renumbered.
_WORD = re.compile(r"(?<![\w.])(?!\w*\.[0-9])\w+")
#: The share of their words that two texts have in common, to count as one that was changed.
_LEAST_LIKENESS = 0.5
_SAME_LABEL = 0.15
#: A word in more texts than this does not help to find a text's successor.
_COMMON = 40


class Labelled(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def label(self) -> str:
        """Its rule's number or its heading, if it has one."""


def pair(old: Sequence[Labelled], new: Sequence[Labelled]) -> dict[int, int]:
    """Returns, by the index of each old text that lives on, the index of the new one. It may have moved."""
    pairs = dict(equal_in_order([each.text for each in old], [each.text for each in new]))
    taken = set(pairs.values())

    def join(at: int, to: int) -> None:
        if at not in pairs and to not in taken:
            pairs[at] = to
            taken.add(to)

    for _, _, at, to in sorted(_likely_pairs(old, new, pairs)):
        join(at, to)
    # A text that is wholly rewritten is known by its label, or else by the text before it.
    by_label = {each.label: to for to, each in enumerate(new) if each.label and to not in taken}
    for at, each in enumerate(old):
        following = pairs.get(at - 1, len(new)) + 1
        if each.label in by_label:
            join(at, by_label[each.label])
        elif not each.label and following < len(new) and not new[following].label:
            join(at, following)
    return pairs


def equal_in_order(old: Sequence[object], new: Sequence[object]) -> Iterator[tuple[int, int]]:
    """Yields the indexes of the items that both lists have in one order."""
    for at, to, size in SequenceMatcher(None, old, new).get_matching_blocks():
        yield from zip(range(at, at + size), range(to, to + size), strict=True)


def _likely_pairs(
    old: Sequence[Labelled], new: Sequence[Labelled], pairs: dict[int, int]
) -> Iterator[tuple[float, int, int, int]]:
    """Yields each pair of indexes after what ranks it: how unlike the texts are, and how far they moved."""
    taken = set(pairs.values())
    new_words = {to: _words(each.text) for to, each in enumerate(new) if to not in taken}
    texts_with: defaultdict[object, list[int]] = defaultdict(list)
    for to, words in new_words.items():
        for key in (*words, words):
            texts_with[key].append(to)
    shift = 0
    for at, each in enumerate(old):
        if at in pairs:
            shift = pairs[at] - at
            continue
        words = _words(each.text)
        shared = Counter(to for word in words if len(texts_with[word]) <= _COMMON for to in texts_with[word])
        near = new_words.keys() & range(at + shift - 3, at + shift + 4)
        twins = sorted(texts_with[words], key=lambda to: abs(to - at - shift))[:_COMMON]
        for to in {*near, *twins, *(to for to, _ in shared.most_common(_COMMON))}:
            likeness = 2 * len(words & new_words[to]) / max(len(words) + len(new_words[to]), 1)
            if likeness >= _LEAST_LIKENESS:
                is_kept = likeness < 1 and each.label and each.label == new[to].label
                yield (
                    -min(likeness + _SAME_LABEL, 0.99) if is_kept else -likeness,
                    abs(to - at - shift),
                    at,
                    to,
                )


def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.casefold()))
