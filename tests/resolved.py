"""What a game with options must say under some choices, worked out without any of the code for options.

`resolved` writes the game out with no condition. The other functions keep what the site's scripts would.
"""

import json
import re
from textwrap import dedent

from bs4 import BeautifulSoup
from ruamel.yaml import YAML

_RULE = re.compile(r"(#+ )?([0-9]+\.[0-9]+) (.*)")


def _holds(condition, chosen):
    terms = (term.split("=") for term in condition.removeprefix("with ").split(" and "))
    return all(chosen[id] in choices.split(" or ") for id, choices in terms)


def _merge(original, change):
    if not isinstance(original, dict) or not isinstance(change, dict):
        return change
    return original | {key: _merge(original.get(key), value) for key, value in change.items()}


def _yaml_under(node, chosen):
    if isinstance(node, list):
        items = []
        for item in node:
            if isinstance(item, dict) and all(key.startswith("with ") for key in item):
                items += (each for key in item if _holds(key, chosen) for each in item[key])
            else:
                items.append(_yaml_under(item, chosen))
        return items
    if not isinstance(node, dict):
        return node
    result, changes = {}, []
    for key, value in node.items():
        if not key.startswith("with "):
            result[key] = _yaml_under(value, chosen)
        elif _holds(key, chosen):
            changes.append(_yaml_under(value, chosen))
            result |= {name: None for name in changes[-1] if name not in node}
    for change in changes:
        result = _merge(result, change)
    # A group of modifiers that has none is left out.
    return {
        key: each for key, each in result.items() if not isinstance(each, dict) or each.get("options") != {}
    }


def _markdown_under(text, chosen, titles):
    lines, opened = [], []
    for line in text.split("\n"):
        if line.startswith("::: with"):
            opened.append([line[4:], _holds(line[4:], chosen)])
        elif line == "::: otherwise":
            opened[-1][1] = not opened[-1][1]
        elif line == ":::":
            opened.pop()
        failed = next((condition for condition, holds in opened if not holds), None)
        lines.append(("" if line.startswith(":::") else line, failed))
    present = {rule[2] for line, failed in lines if not failed and (rule := _RULE.match(line))}
    kept = []
    for line, failed in lines:
        if failed and (rule := _RULE.match(line)) and rule[2] not in present:
            present.add(rule[2])
            words = f"Not in use ({titles[re.split('[ =]', failed)[1]]})."
            kept.append(f"{line} — {words}" if rule[1] else f"{rule[2]} {words}")
        else:
            kept.append("" if failed else line)
    return "\n".join(kept)


def resolved(files, chosen, titles):
    """Returns a project's files with every condition settled, and `chosen` as the defaults."""
    written = {}
    for path, text in files.items():
        text = dedent(text)
        if path.endswith(".md"):
            written[path] = _markdown_under(text, chosen, titles)
        elif not path.endswith(".yaml"):
            written[path] = text
        elif not path.endswith("sheets.yaml"):
            tree = YAML(typ="base", pure=True).load(text)
            if "with" in tree and not _holds(tree.pop("with"), chosen):
                continue
            tree = _yaml_under(tree, chosen)
            for id, option in tree.get("options", {}).items() if path.endswith("game.yaml") else ():
                typed = option if isinstance(option, dict) else {"title": option}
                tree["options"][id] = typed | {"default": chosen[id]}
            for id, reading in tree.get("readings", {}).items() if path.endswith("game.yaml") else ():
                reading["use"] = chosen[id]
            written[path] = json.dumps(tree)
    return written


def meets(when, chosen):
    return any(term.items() <= chosen.items() for term in when)


def words_under(page, chosen):
    """Returns the words that a page's script leaves, without what only Python or the whole game can say."""
    main = BeautifulSoup(page, "html.parser").main
    for first in reversed(main.select(".version-name:not([data-other])")):
        versions, label = [], first
        while label is first or (
            label and "version-name" in label.get("class", ()) and "data-other" in label.attrs
        ):
            after = label.find_next_sibling()
            part = [after] if after and "data-version" in after.attrs else []
            versions.append([label, *part])
            label = versions[-1][-1].find_next_sibling()
        holding = [each for each in versions if meets(json.loads(each[0]["data-when"]), chosen)]
        assert len(holding) <= 1
        for version in versions:
            for element in version[:1] if holding and version is holding[-1] else version:
                element.decompose()
        for element in holding[-1][1:] if holding else ():
            del element["data-version"]
    for element in main.select("[data-answer], .mentions, .without-script, .chooser small"):
        element.decompose()
    values = [each.get("value", "") for each in main.select("input, option")]
    return "".join(main.get_text().split()) + str(values)


def search_under(text, chosen):
    """Returns what the search's script keeps of a game's file, without the marks of other versions."""

    def holds(entry):
        return meets(entry.get("when", [{}]), chosen)

    def notes(listed):
        return [note for note in listed if note[0] != "aside"]

    file, found = json.loads(text), set()
    hits = list(file["hits"])
    for matrix in file["matrices"]:
        hits += matrix["subjects"] + matrix["topics"]
        for subject, row in zip(matrix["subjects"], matrix["cells"], strict=True):
            for topic, cell in zip(matrix["topics"], row, strict=True):
                if holds(subject) and holds(topic):
                    at = (
                        [each["answer"] for each in cell if holds(each)][-1]
                        if isinstance(cell, list)
                        else cell
                    )
                    words, verdict, listed, keywords = matrix["answers"][at]
                    found.add((subject["url"], topic["id"], words, verdict, str(notes(listed)), keywords))
    for hit in filter(holds, hits):
        if hit["kind"] in ("rule", "section", "page"):
            # Options may cut the text under one heading into several hits.
            found.update((hit["url"], line) for line in hit.get("text", "").split("\n") if line)
        elif hit["kind"] not in ("option", "sheet"):
            found.add((hit["url"], hit["title"], hit.get("text"), str(notes(hit.get("notes", ())))))
    return found | {tuple(group["names"]) for group in filter(holds, file["synonyms"])}
