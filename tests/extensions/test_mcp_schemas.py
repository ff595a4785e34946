"""One schema that a model's server refuses would fail every request."""

import pytest
from mcp_types import Tool as Listing

from robot.extensions.mcp.convert import as_tool

ARRAY, NUMBER = {"type": "array"}, {"type": "number"}


def converted(schema, **top):
    whole = {"type": "object", "properties": {"a": schema}, **top}
    return as_tool("own", Listing(name="put", input_schema=whole), print)


def arrays(value):
    if isinstance(value, dict) and "array" in value.get("type", ()):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from arrays(each)


@pytest.mark.parametrize(
    "schema",
    [
        ARRAY,
        {"type": ["array", "null"]},
        {"type": "object", "properties": {"items": ARRAY}},
        {"type": "object", "additionalProperties": ARRAY},
        {"anyOf": [ARRAY, {"type": "null"}]},
        *(ARRAY | {"items": items} for items in (ARRAY, True, {}, None, [NUMBER, ARRAY])),
        ARRAY | {"prefixItems": [NUMBER, NUMBER]},
        {"$ref": "#/$defs/Row"},
    ],
)
def test_every_array_gets_one_schema_for_its_items(schema):
    found = list(arrays(converted(schema, **{"$defs": {"Row": ARRAY}}).parameters))
    assert len(found) > ("$ref" not in schema)
    assert all(isinstance(array["items"], dict) and array["items"] for array in found)


def test_a_pair_of_numbers_takes_numbers():
    pair = converted(ARRAY | {"prefixItems": [NUMBER, NUMBER]})
    assert pair.parameters["properties"]["a"]["items"] == NUMBER


def test_an_argument_may_be_called_title_or_default():
    box = {"type": "object", "properties": {"title": NUMBER, "default": NUMBER}}
    assert converted(box | {"title": "Box", "required": True}).parameters["properties"]["a"] == box


@pytest.mark.parametrize("schema", [{"type": "str"}, {"$ref": "#/$defs/Gone"}, "string"])
def test_a_tool_that_cannot_be_mended_is_left_out_and_logged(schema, caplog):
    assert converted(schema) is None
    assert "Left out put of MCP server own" in caplog.text
