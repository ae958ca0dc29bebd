"""Fits parsed YAML to its shape, and turns each misfit into a message at its line."""

from typing import Any, NamedTuple, TypeVar, get_args

from pydantic import BaseModel, RootModel, ValidationError
from pydantic_core import ErrorDetails

from calculators.kit.words import nearest, shorten, suggest

from ...problems import Located, Problems

Model = TypeVar("Model", bound=BaseModel)
_EXPECTED = {
    "is_instance_of": "a single value. Quote text that starts with a bracket or holds ': '",
    "list_type": "a list, such as [a, b]",
    "dict_type": "keys with values",
    "model_type": "keys with values",
}


class _Repair(NamedTuple):
    """A key for the second try to do without, or to spell as was probably meant."""

    holder: dict[Located, Any]
    key: Located
    meant: str | None = None


def validate(data: Any, shape: type[Model], problems: Problems) -> Model | None:
    """Returns the data in its shape, or None.

    Keys at fault are reported and dropped, so that the rest of the file can still be checked.
    """
    if data == "" and issubclass(shape, RootModel):
        data = _empty_root(shape)
    elif data == "":
        problems.error(data, "this file is empty. Give it a 'title' and its content, or delete it.")
        return None
    try:
        return shape.model_validate(data, context=problems)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    repairs = [_report(fault, data, shape, problems) for fault in faults]
    for holder, key, meant in filter(None, repairs):
        if key in holder:
            value = holder.pop(key)
            if meant and meant not in holder:
                holder[key.part(meant)] = value
    try:
        return shape.model_validate(data, context=problems)
    except ValidationError:
        return None


def _empty_root(shape: type[BaseModel]) -> Any:
    root: Any = shape.model_fields["root"].annotation
    return root()


def _report(fault: ErrorDetails, data: Any, shape: type[BaseModel], problems: Problems) -> _Repair | None:
    node, where, holder = _follow(fault["loc"], data)
    allowed = _keys_at(shape, fault["loc"][:-1])
    if fault["type"] == "extra_forbidden":
        split_at_comma = node == "" and (" " in where or ")" in where)
        hint = "Inside braces, text with a comma needs quotes." if split_at_comma else suggest(where, allowed)
        problems.error(where, f"unknown key {shorten(where)}. {hint}")
        return _Repair(holder, where, None if split_at_comma else nearest(where, allowed))
    if fault["type"] == "missing":
        name = str(fault["loc"][-1])
        unknown = [key for key in node if key not in allowed] if isinstance(node, dict) else []
        # A misspelt key is reported once, as unknown.
        if not any(nearest(key, allowed) == name for key in unknown):
            problems.error(where, f"the key '{name}' is missing.")
        return None
    subject = shorten(where) if holder else "this"
    expected = _EXPECTED.get(fault["type"])
    if fault["type"] == "model_type" and isinstance(node, list):
        expected = "keys with values, or text. Quote text that starts with a bracket"
    message = f"{subject}: {fault['msg']}" if holder else fault["msg"]
    problems.error(where, f"{subject} must be {expected}." if expected else message)
    # Without its cells or its pick, a table would only get more messages for the same fault.
    return _Repair(holder, where) if where in allowed and where not in ("cells", "pick") else None


def _follow(path: tuple[int | str, ...], data: Any) -> tuple[Any, Located, dict[Located, Any]]:
    """Returns the value at this path, its key or else its place, and the mapping that holds it, if any."""
    node, where, holder = data, getattr(data, "where", data), {}
    for name in path:
        if isinstance(node, dict) and name in node:
            node, where, holder = node[name], next(key for key in node if key == name), node
        elif isinstance(node, list) and isinstance(name, int):
            node, where, holder = node[name], getattr(node[name], "where", node[name]), {}
    return node, where, holder


def _keys_at(shape: Any, path: tuple[int | str, ...]) -> list[str]:
    """Returns the keys that a shape allows at this path."""
    shape = _unwrap(shape)
    if isinstance(shape, type) and issubclass(shape, BaseModel):
        # A shape that holds itself, as a step does, is not complete until this.
        shape.model_rebuild()
    fields = {field.alias: field.annotation for field in getattr(shape, "model_fields", {}).values()}
    if not path:
        return list(fields)
    inner = fields.get(path[0]) if fields else (get_args(shape) or [None])[-1]
    return _keys_at(inner, path[1:]) if inner else []


def _unwrap(shape: Any) -> Any:
    if hasattr(shape, "__metadata__") or type(None) in get_args(shape):
        return _unwrap(get_args(shape)[0])
    if isinstance(shape, type) and issubclass(shape, RootModel):
        return _unwrap(shape.model_fields["root"].annotation)
    return shape
