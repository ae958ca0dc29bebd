"""ruamel.yaml's pure parser, adjusted where it refuses files that most YAML tools read."""

import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.reader import Reader
from ruamel.yaml.scanner import Scanner, ScannerError

_ANCHOR = re.compile(r"[&*]([\w-]+)(?=[:?])", re.ASCII)


def yaml_events(text: str) -> Iterator[Any]:
    """Yields the parser's events. Raises MarkedYAMLError, or ReaderError for a control character."""
    yaml = YAML(typ="base", pure=True)
    yaml.Reader, yaml.Scanner = _Reader, _Scanner
    try:
        # Files that were joined have a byte order mark where each began.
        yield from yaml.parse(text.replace("\n\ufeff", "\n"))
    except AssertionError as error:  # How the parser refuses an unknown version.
        raise ScannerError(problem="found an unknown %YAML version") from error


class _Reader(Reader):
    def peek(self, index: int = 0) -> str:
        """Returns a character, with a space for a tab past the indent.

        Text is copied without `peek`, so it keeps its tabs.
        """
        char: str = self.buffer[self.pointer + index]
        return " " if char == "\t" and self.column + index > self.loader.scanner.indent else char


class _Scanner(Scanner):
    #: The version is fixed, since a `%YAML 1.1` line would make the parser refuse a question mark inside
    #: brackets.
    scanner_processing_version = (1, 2)

    def add_indent(self, column: int) -> bool:
        """Returns whether a block goes deeper.

        It refuses one that is indented with a tab, since no one can say how deep that is.
        """
        deeper = super().add_indent(column)
        start = self.reader.pointer - self.reader.column
        if deeper and "\t" in self.reader.buffer[start : start + column]:
            raise ScannerError(problem="found a tab in the indent", problem_mark=self.reader.get_mark())
        return deeper

    def scan_anchor(self, TokenClass: Any) -> Any:
        """Returns the token of an anchor or an alias. In `*name: value`, the colon is no part of the name."""
        found = _ANCHOR.match(self.reader.buffer, self.reader.pointer)
        if not found:
            return super().scan_anchor(TokenClass)
        start = self.reader.get_mark()
        self.reader.forward(len(found[0]))
        return TokenClass(found[1], start, self.reader.get_mark())

    def scan_flow_scalar(self, style: str) -> Any:
        """Returns the token of quoted text.

        It refuses an escape such as `\\ud800`, which is no character and cannot be written to a file.
        """
        start = self.reader.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError) as error:
            raise ScannerError(problem="found an escape that is no character", problem_mark=start) from error
        return token

    def scan_block_scalar_indentation(self) -> tuple[list[str], int, Any]:
        """Returns the breaks before the text of a `|` or a `>`, its indent and its start.

        Blank lines before that text may hold any spaces.
        """
        breaks, indent = [], 0
        while self.reader.peek() in " \n":
            if line_break := self.scan_line_break():
                breaks.append(line_break)
            else:
                self.reader.forward()
                indent = max(indent, self.reader.column)
        return breaks, indent, self.reader.get_mark()
