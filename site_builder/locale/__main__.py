"""`make translations`: brings Tableside's own .po files up to date, and lists what each still lacks."""

import sys

from ..problems import Problems
from .catalogues import HERE, read_shipped, shipped_tags
from .sentences import all_sentences
from .writing import updated_po


def update_shipped() -> int:
    """Gives the exit status, which is 1 while a file has an error or lacks a sentence."""
    lacking: dict[str, list[str]] = {}
    problems = Problems()
    for tag in shipped_tags():
        before = problems.errors
        old = read_shipped(tag, problems)
        if problems.errors == before:
            file = HERE / f"{tag}.po"
            file.write_bytes(updated_po(file.read_text(encoding="utf-8"), old, {}, keep_unused=False))
            for key in all_sentences().keys() - old.messages.keys():
                lacking.setdefault(key, []).append(tag)
    for problem in problems.in_order():
        print(problem)
    for key, sentence in all_sentences().items():
        if key in lacking:
            context = f"[{sentence.context}] " if sentence.context else ""
            print(f"{' '.join(lacking[key])}: {context}{sentence.english}")
    print(f"{len(lacking)} of {len(all_sentences())} sentences lack a translation.")
    return 1 if lacking or problems.errors else 0


if __name__ == "__main__":
    sys.exit(update_shipped())
