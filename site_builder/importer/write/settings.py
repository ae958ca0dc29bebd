"""Changes one key of game.yaml or site.yaml, and keeps the author's comments and other keys."""

import io
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from ruamel.yaml import YAML

from ...load.files import YAML_SUFFIXES, ProjectFiles
from ...load.yaml.parse import parse_yaml
from ...problems import Located, Problems
from .yaml_writer import flow_list, scalar


def settings_file(files: ProjectFiles, stem: str, problems: Problems) -> tuple[str, str]:
    """Returns the path and the text of a file such as rules_data/site. A missing file has no text."""
    for path in (stem + suffix for suffix in YAML_SUFFIXES):
        if (files.root / path).exists() and (file := files.text(Located.at("", path))):
            parse_yaml(file.text, path, problems)
            return path, file.text
    return stem + YAML_SUFFIXES[0], ""


def rule_styles(game_file: str) -> list[str]:
    """Returns the `rule-numbers` in the text of a game.yaml."""
    data = parse_yaml(game_file, "", Problems())
    styles = data.get("rule-numbers", []) if isinstance(data, dict) else []
    return [str(style) for style in ([styles] if isinstance(styles, str) else styles)]


def with_rule_styles(game_file: str, styles: Sequence[str]) -> str:
    return _with_key(
        game_file, "rule-numbers", f" {flow_list(styles)}", lambda _: YAML().load(flow_list(styles))
    )


def with_redirects(site_file: str, redirects: Mapping[str, str], pages: Collection[str]) -> str:
    """Returns site.yaml with these redirects, and with none from the addresses of `pages`."""

    def change(listed: Any) -> Any:
        listed = listed if isinstance(listed, dict) else {}
        for old in list(listed):
            if f"{str(old).strip('/')}/" in (*pages, *redirects):
                del listed[old]
        listed.update(redirects)
        return listed

    if not redirects and not any(page.rstrip("/") in site_file for page in pages):
        return site_file
    lines = "".join(f"\n  {scalar(old)}: {scalar(new)}" for old, new in redirects.items())
    return _with_key(site_file, "redirects", lines or " {}", change)


def _with_key(text: str, key: str, typed: str, change: Callable[[Any], Any]) -> str:
    """A new key is `typed` at the end. One that is there gets the value that `change` makes of its own."""
    data = parse_yaml(text, "", Problems())
    if not (isinstance(data, dict) and key in data) and not re.search(r"^(?:\{|\.\.\.)", text, re.MULTILINE):
        return f"{text.rstrip()}\n{key}:{typed}\n".lstrip("\n")
    yaml, written = YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 10_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    data = yaml.load(text)
    data[key] = change(data.get(key))
    yaml.dump(data, written)
    return written.getvalue()
