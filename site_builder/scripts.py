"""Where words end in scripts that are written without spaces, such as Japanese."""

import re

#: The inside of a character class: Thai, Lao, Burmese, Khmer, Chinese and Japanese, with their punctuation.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
)
#: A letter or digit that runs on into its neighbours. Korean has spaces, but joins its particles to a word.
WORD_LETTER = rf"[^\W{UNSPACED}\uac00-\ud7af]"
#: A run of katakana is one word, so ターン is not found in パターン. Any other such letter may start a word.
WORD = rf"{WORD_LETTER}+|[ァ-ヺー]+|\w"

_FULL_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚ]|(?<=[0-9０-９A-ZＡ-Ｚ])．(?=[0-9０-９])")
_FULL_WIDTH_OFFSET = ord("Ａ") - ord("A")


def narrow(text: str) -> str:
    """Returns the text with ２．３ as 2.3 and ＺＯＣ as ZOC. Each character keeps its place."""
    if text.isascii():
        return text
    return _FULL_WIDTH.sub(lambda char: chr(ord(char[0]) - _FULL_WIDTH_OFFSET), text)
