"""The YAML format as JSON Schema, for editors."""

import json
from typing import Any

from pydantic import TypeAdapter

from . import schema
from .options.written import UNCONDITIONAL_FILES
from .schema.lists import ListFile

_CONDITION = "^with .*="
_CONDITIONAL_ENTRIES = {
    "description": "Entries that exist only under a condition, such as `with edition=second`.",
    "type": "object",
    "minProperties": 1,
    "propertyNames": {"pattern": _CONDITION},
}
_WHOLE_FILE = {"description": "The condition of the whole file, such as `night=yes`.", "type": "string"}


def json_schemas() -> dict[str, bytes]:
    """Returns the schema of each kind of file, by its path in a project."""
    shapes: dict[str, Any] = {
        "site": schema.SiteFile,
        **schema.GAME_FILES,
        "table": schema.MatrixFile | schema.ResultsFile | schema.ProcedureFile | schema.MapFile | ListFile,
    }
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    files = {}
    for name, shape in shapes.items():
        described = TypeAdapter(shape).json_schema()
        if name != "site" and name not in UNCONDITIONAL_FILES:
            described = _with_conditions(described)
            described["$defs"]["Conditional"] = _CONDITIONAL_ENTRIES
        if name == "table":
            for kind in described["anyOf"]:
                described["$defs"][kind["$ref"].rpartition("/")[2]]["properties"]["with"] = _WHOLE_FILE
        files[f"schemas/{name}.json"] = json.dumps(dialect | described, indent=1).encode() + b"\n"
    return files


def _with_conditions(node: Any) -> Any:
    """Returns a schema that allows conditions among any mapping's keys and any list's entries."""
    if isinstance(node, list):
        return [_with_conditions(each) for each in node]
    if not isinstance(node, dict):
        return node
    node = {key: _with_conditions(value) for key, value in node.items()}
    if node.get("type") == "array" and "items" in node:
        node["items"] = {"anyOf": [node["items"], {"$ref": "#/$defs/Conditional"}]}
    if node.get("type") == "object":
        node["patternProperties"] = {_CONDITION: {"type": "object"}}
        # A key that is needed may stand under the conditions alone.
        if required := node.pop("required", None):
            node |= {
                "if": {"propertyNames": {"not": {"pattern": _CONDITION}}},
                "then": {"required": required},
            }
    return node
