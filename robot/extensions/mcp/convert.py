"""An MCP server's tools and results, in the robot's own terms."""

import logging
import re
import zlib
from urllib.parse import unquote

from mcp_types import CallToolResult, ContentBlock
from mcp_types import Tool as Listing

from robot.core.answers import Answer, Json
from robot.core.errors import ToolError
from robot.core.nesting import is_too_deep
from robot.core.schema import rewritten
from robot.core.tool import Function, Tool

log = logging.getLogger(__name__)

MAX_NAME_CHARS = 64

# OpenAI refuses a whole request that has one of these at the top of a schema. The server checks
# its arguments in any case.
_NOT_AT_THE_TOP = ("anyOf", "oneOf", "allOf", "enum", "not", "$schema")
_TYPES = ("string", "number", "boolean", "object", "integer", "array", "null")
_ANY_ITEM = [{"type": kind} for kind in _TYPES[:4]]  # Gemini refuses an empty schema
_SHAPES = {"properties": dict, "required": list, "enum": list, "anyOf": list, "description": str}


def as_tool(server: str, listing: Listing, call: Function) -> Tool | None:
    """None if its schema cannot be mended: a server would refuse every request that held it."""
    try:
        schema = _acceptable(listing.input_schema)
    except ValueError as flaw:
        log.warning("Left out %s of MCP server %s: its schema %s.", listing.name, server, flaw)
        return None
    required = schema.get("required", ())

    def check(arguments: Json) -> Json:
        # Models send null for "not given".
        return {k: v for k, v in arguments.items() if v is not None or k in required}

    description = " ".join((listing.description or listing.title or "").split())
    name = tool_name(server, listing.name)
    return Tool(name, description, schema, call, check, source=f"MCP server {server}")


def _acceptable(schema: Json) -> Json:
    if is_too_deep(schema):
        raise ValueError("is nested too deeply")
    top = {key: value for key, value in schema.items() if key not in _NOT_AT_THE_TOP}
    mended: Json = rewritten(top, lambda each: _mended(each, top))
    return {"properties": {}} | mended | {"type": "object"}


def _mended(schema: Json, top: Json) -> Json:
    kept: Json = {
        key: value for key, value in schema.items() if isinstance(value, _SHAPES.get(key, object))
    }
    kind = kept.get("type", [])
    kinds = kind if isinstance(kind, list) else [kind]
    if unknown := [each for each in kinds if each not in _TYPES]:
        raise ValueError(f"has the unknown type {unknown[0]!r}")
    if not all(isinstance(each, dict | bool) for each in kept.get("properties", {}).values()):
        raise ValueError("has a property that is no schema")
    if "$ref" in kept and not _leads_somewhere(str(kept["$ref"]), top):
        raise ValueError(f"refers to {kept['$ref']}, which it does not hold")
    return kept | {"items": _items(kept)} if "array" in kinds else kept


def _items(array: Json) -> Json:
    """OpenAI wants one schema for all the items, even of a tuple."""
    items = array.get("items")
    if items and isinstance(items, dict):
        return items
    listed = items if isinstance(items, list) else array.get("prefixItems")
    listed = listed if listed and isinstance(listed, list) else _ANY_ITEM
    choices = [each for at, each in enumerate(listed) if each not in listed[:at]]
    return choices[0] if len(choices) == 1 and isinstance(choices[0], dict) else {"anyOf": choices}


def _leads_somewhere(reference: str, top: Json) -> bool:
    start, *path = unquote(reference).split("/")
    place: object = top
    for step in path:
        within = (
            {str(at): each for at, each in enumerate(place)} if isinstance(place, list) else place
        )
        key = step.replace("~1", "/").replace("~0", "~")
        place = within.get(key) if isinstance(within, dict) else None
    return start == "#" and place is not None


def tool_name(server: str, tool: str) -> str:
    """A name that every model's API accepts, and that no other server's tool has."""
    name = f"{server}__{tool}"
    plain = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    if plain == name and len(name) <= MAX_NAME_CHARS:
        return name
    mark = f"_{zlib.crc32(name.encode()):08x}"  # keeps apart what the change made alike
    return plain[: MAX_NAME_CHARS - len(mark)] + mark


def as_answer(result: CallToolResult) -> Answer:
    """Data with no sentence: what a server writes is for a model, and is often JSON."""
    text = "\n".join(map(_as_text, result.content))
    if result.is_error:
        raise ToolError(text or "The tool failed.")
    return Answer(text if result.structured_content is None else result.structured_content)


def _as_text(block: ContentBlock) -> str:
    if block.type == "text":
        return block.text
    if block.type == "resource_link":
        return str(block.uri)
    return getattr(getattr(block, "resource", None), "text", f"[{block.type} left out]")
