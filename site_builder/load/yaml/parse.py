"""YAML as plain lists, dicts and located text. Nothing is converted, so `No` and `010` stay as typed."""

import re
from dataclasses import dataclass
from typing import Any

from ruamel import yaml
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from ...limits import MOST_NESTING, MOST_YAML_CHARACTERS, MOST_YAML_VALUES
from ...problems import Located, Problems
from .events import yaml_events

_QUOTE = "If it is text, put it in quotes."
#: Advice, by words of the parser's message, which has no codes.
_HINTS = {
    "mapping values are not allowed": "Quote text with a colon and a space in it, or check the indent.",
    "cannot start any token": "Indent with spaces, not tabs, and quote text that starts with >, @, ` or %.",
    "tab in the indent": "Indent with spaces, not tabs.",
    "expected a comment or a line break": "Text that starts with > or | needs quotes.",
    "chomping or indentation": "Text that starts with > or | needs quotes.",
    "alphabetic or numeric character": "Text that starts with * or & needs quotes.",
    "expected ',' or": "Close the bracket, or quote text with brackets, braces or commas in it.",
    "expected <block end>": "Check the indent, and quote text that starts with a bracket or a quote.",
    "expected the node content": _QUOTE,
    "sequence entries are not allowed": "A lone - needs quotes.",
}


class LocatedDict(dict[Located, Any]):
    where: Located


class LocatedList(list[Any]):
    where: Located


class _Refused(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class _Open:
    """A list or a mapping that is being read."""

    node: LocatedDict | LocatedList
    anchor: str | None
    size_before: tuple[int, int]
    key: Located | None = None


def parse_yaml(text: str, path: str, problems: Problems) -> Any:
    """Returns a file's content, or None if it cannot be read. An empty file is an empty text."""
    try:
        return _compose(text, path, problems)
    except _Refused as error:
        problems.error(Located.at("", path, error.line), str(error))
    except MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed late, so its start is the place to look.
        unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        hint = next((hint for sign, hint in _HINTS.items() if sign in (error.problem or "")), "")
        if mark and "\u00a0" in "".join(text.split("\n")[max(mark.line - 1, 0) : mark.line + 1]):
            hint = "There is a non-breaking space here, which YAML does not take for a space."
        message = f"this is not valid YAML: {error.problem} {error.context or ''}".rstrip()
        problems.error(Located.at("", path, mark.line + 1 if mark else 1), f"{message}. {hint}".rstrip())
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        problems.error(Located.at("", path, line), f"this is not valid YAML: {error.reason}.")
    return None


def _compose(text: str, path: str, problems: Problems) -> Any:
    stack: list[_Open] = []
    anchors: dict[str, tuple[Any, int, int]] = {}
    documents: list[Any] = []
    values = characters = 0
    lines = text.split("\n") if re.search(r" #\S", text) else []
    event: Any
    for event in yaml_events(text):
        kind, line = type(event), event.start_mark.line + 1
        node: Any
        if getattr(event, "tag", None):
            raise _Refused(line, f"a value may not start with '!'. {_QUOTE}")
        if kind is yaml.ScalarEvent:
            node = Located.at(event.value, path, line + (event.style in ("|", ">")))
            if event.style == "|":
                node.literal = True
            elif lines and node and not event.style and re.match(r"\s+#\S", _after(event, lines)):
                problems.warn(node, f"all from the # on is a comment, and is left out. {_QUOTE}")
            values, characters = values + 1, characters + len(node)
            if event.anchor:
                anchors[event.anchor] = node, 1, len(node)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(stack) == MOST_NESTING:
                raise _Refused(line, f"this is nested past the limit of {MOST_NESTING} levels.")
            node = LocatedDict() if kind is yaml.MappingStartEvent else LocatedList()
            node.where = Located.at("", path, line)
            stack.append(_Open(node, event.anchor, (values, characters)))
            values += 1
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            closed = stack.pop()
            node = closed.node
            if closed.anchor:
                anchors[closed.anchor] = (
                    node,
                    values - closed.size_before[0],
                    characters - closed.size_before[1],
                )
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise _Refused(line, f"'*{event.anchor}' names no finished anchor. {_QUOTE}")
            node, more_values, more_characters = anchors[event.anchor]
            values, characters = values + more_values, characters + more_characters
        else:
            continue
        if values > MOST_YAML_VALUES or characters > MOST_YAML_CHARACTERS:
            limit = f"{MOST_YAML_VALUES:,} values or {MOST_YAML_CHARACTERS:,} characters"
            raise _Refused(line, f"with its aliases expanded, this file is past the limit of {limit}.")
        if stack:
            _attach(stack[-1], node, line, problems)
        elif documents and node:
            raise _Refused(line, "a file holds one YAML document. Remove the '---' above this line.")
        else:
            documents.append(node)
    return documents[0] if documents else Located.at("", path)


def _after(event: Any, lines: list[str]) -> str:
    """Returns the rest of the line that an event ends in."""
    line, column = event.end_mark.line, event.end_mark.column
    return lines[line][column:] if line < len(lines) else ""


def _attach(parent: _Open, node: Any, line: int, problems: Problems) -> None:
    if isinstance(parent.node, LocatedList):
        parent.node.append(node)
    elif parent.key is None:
        if not isinstance(node, Located):
            raise _Refused(
                line, "a key must be plain text. Quote text that starts with a bracket or a brace."
            )
        if node.startswith("\u00a0"):
            raise _Refused(line, "this is indented with non-breaking spaces. Use plain ones.")
        parent.key = node
    else:
        if parent.key in parent.node:
            first = next(key for key in parent.node if key == parent.key)
            problems.error(parent.key, f"the key '{first}' is repeated: it is on line {first.line} already.")
        else:
            parent.node[parent.key] = node
        parent.key = None
