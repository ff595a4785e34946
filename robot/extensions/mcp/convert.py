"""An MCP server's tools and results, in the robot's own terms."""

import re
import zlib

from mcp_types import CallToolResult, ContentBlock
from mcp_types import Tool as Listing

from robot.core.answers import Answer, Json
from robot.core.errors import ToolError
from robot.core.tool import Function, Tool

MAX_NAME_CHARS = 64

# OpenAI refuses a whole request that has one of these at the top of a schema. The server checks
# its arguments in any case.
_NOT_AT_THE_TOP = ("anyOf", "oneOf", "allOf", "enum", "not", "$schema")


def as_tool(server: str, listing: Listing, call: Function) -> Tool:
    schema = {"type": "object", "properties": {}} | {
        key: value for key, value in listing.input_schema.items() if key not in _NOT_AT_THE_TOP
    }
    required = listing.input_schema.get("required") or ()

    def check(arguments: Json) -> Json:
        # Models send null for "not given".
        return {k: v for k, v in arguments.items() if v is not None or k in required}

    description = " ".join((listing.description or listing.title or "").split())
    name = tool_name(server, listing.name)
    return Tool(name, description, schema, call, check, source=f"MCP server {server}")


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
