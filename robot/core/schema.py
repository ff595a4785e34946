"""A tool's JSON Schema, in a form that every model server takes, and in few tokens."""

from collections.abc import Callable
from typing import Any

from robot.core.answers import Json

_HOLD_SCHEMAS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not")
_HOLD_NAMED_SCHEMAS = ("properties", "patternProperties", "$defs", "definitions")
_NULL = {"type": "null"}


def rewritten(schema: Any, change: Callable[[Json], Json]) -> Any:
    """A copy in which `change` has been applied to each schema within, innermost first."""
    if isinstance(schema, list):
        return [rewritten(each, change) for each in schema]
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for key, value in schema.items():
        if key in _HOLD_SCHEMAS:
            copy[key] = rewritten(value, change)
        elif key in _HOLD_NAMED_SCHEMAS and isinstance(value, dict):
            copy[key] = {name: rewritten(each, change) for name, each in value.items()}
    return change(copy)


def slim(schema: Json) -> Json:
    """With no titles, no defaults, and no null for what can be left out."""
    return dict(rewritten(schema, _slimmed))


def _slimmed(schema: Json) -> Json:
    kept = {key: value for key, value in schema.items() if key not in ("title", "default")}
    if properties := kept.get("properties"):
        required = kept.get("required") or ()
        kept["properties"] = {
            name: each if name in required else _never_null(each)
            for name, each in properties.items()
        }
    return kept


def _never_null(schema: Any) -> Any:
    if not isinstance(schema, dict) or _NULL not in schema.get("anyOf", ()):
        return schema
    choices = [choice for choice in schema["anyOf"] if choice != _NULL]
    if len(choices) == 1 and isinstance(choices[0], dict):
        return choices[0] | {key: value for key, value in schema.items() if key != "anyOf"}
    return schema | {"anyOf": choices or [_NULL]}
