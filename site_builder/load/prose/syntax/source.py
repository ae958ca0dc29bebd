"""The page that is being parsed, as the parser's rules see it."""

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from ....model.text import single_spaced
from ....problems import Located, Problems


class PageSource:
    def __init__(self, text: str, path: str) -> None:
        self.text, self.path = text, path
        self.problems = Problems()
        #: Whether the author's HTML is among the tokens.
        self.has_html = False
        self._warned: set[str] = set()

    def at(self, line: int) -> Located:
        return Located.at("", self.path, line)

    def warn(self, line: int, message: str) -> None:
        self.problems.warn(self.at(line), message)

    def warn_once(self, line: int, message: str) -> None:
        """Warns only the first time, for a habit that may run through the whole page."""
        if message not in self._warned:
            self._warned.add(message)
            self.warn(line, message)


def source_of(state: StateCore) -> PageSource:
    source: PageSource = state.env["source"]
    return source


def line_of(token: Token, otherwise: int = 1) -> int:
    return token.map[0] + 1 if token.map else otherwise


def words_of(inline: Token) -> str:
    """Returns the text without its formatting."""
    pieces = [" " if is_break(child) else child.content for child in inline.children or ()]
    return single_spaced("".join(pieces))


def is_break(token: Token) -> bool:
    return token.tag == "br"
