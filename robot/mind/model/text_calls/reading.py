"""Reading calls in each family's markup. Unless every one is whole and valid, none is taken."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from robot.core.answers import Call, Json
from robot.core.tool import Tool
from robot.mind.model.text_calls.literals import end_of_brackets, literal, python_arguments

_NAME = r"[\w-]{1,64}+"
# What Mistral, Kimi, DeepSeek, gpt-oss and Functionary put between a name and its JSON.
_BETWEEN = r"(?::\d+|\[CALL_ID\]\w+|\[ARGS\]|<[|｜][^<>]{1,40}>|```|json|commentary|[\s>]){0,16}+"
_HEAD = re.compile(
    rf"""(?:<function=|(?:invoke|function)\ name=")(?P<tagged>{_NAME})"?>(?!\s*\{{)
    | <tool_call>\s*(?P<keyed>{_NAME})\s*(?=<arg_key>|</tool_call>)
    | (?<![\w-])(?!print\()(?P<python>{_NAME})(?=\()
    | (?<![\w-])(?P<named>{_NAME})"?{_BETWEEN}(?=\{{)
    | (?=\{{)""",
    re.X | re.A,
)
_TAGS_END = re.compile(r"</(?:｜DSML｜)?(?:function|invoke|tool_call)>")
_ARGUMENT_TAG = re.compile(r'<parameter=|param(?:eter)? name="|<arg_key>')
_TAGGED_VALUE = re.compile(rf"({_NAME})(?:</arg_key>\s*<arg_value|[^<>]{{0,40}})>(.*?)</", re.S)
_GEMMA_STRING = re.compile(r'(<\|"\|>|<escape>)(.*?)\1', re.S)
_IMAGINED_RESULT = re.compile(
    r"<\|?tool_response|<start_function_response|\[TOOL_RESULTS]|\nObservation:"
)
_REACT_INPUT = re.compile(r"\A(action: ?[\w.-]+)\s+action input:\s*(none\b|\Z)?", re.I)
_NAME_KEYS = ("name", "tool_name", "tool", "function", "action")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "action_input")


def read_calls(markup: str, offered: Mapping[str, Tool]) -> list[Call]:
    """Raises ValueError, with the reason."""
    text = _IMAGINED_RESULT.split(markup)[0]
    text = _REACT_INPUT.sub(lambda found: found[1] + (" " if found[2] is None else "{}"), text)
    text = _GEMMA_STRING.sub(lambda found: json.dumps(found[2]), text)
    calls: list[Call] = []
    for call in _calls_in(text, offered):
        tool = _offered(call.name, offered)
        if unknown := call.arguments.keys() - (tool.schema.get("properties") or {}).keys():
            raise ValueError(f"{call.name} takes no {min(unknown)}")
        tool.check(call.arguments)
        if call not in calls:  # a model often shows a call, and then makes it
            calls.append(call)
    if not calls:
        raise ValueError("no whole call")
    return calls


def _calls_in(text: str, offered: Mapping[str, Tool]) -> Iterator[Call]:
    at = 0
    while head := _HEAD.search(text, at):
        start = head.end()
        if name := head["tagged"] or head["keyed"]:
            if not (end := _TAGS_END.search(text, start)):
                raise ValueError("a call broke off")
            at = end.end()
            yield _from_tags(_offered(name, offered), text[start : end.start()])
            continue
        if not (at := end_of_brackets(text, start) or 0):
            raise ValueError("a call broke off")
        if name := head["python"]:
            yield _from_python(_offered(name, offered), text[start:at])
            continue
        data = _as_object(literal(text[start:at]))
        if head["named"] in offered and not _is_a_whole_call(data):
            yield Call(head["named"], data)
        else:
            yield from _from_object(data, offered)


def _is_a_whole_call(data: Json) -> bool:
    return all(data.keys() & keys for keys in (_NAME_KEYS, _ARGUMENT_KEYS))


def _from_tags(tool: Tool, body: str) -> Call:
    before, *parts = _ARGUMENT_TAG.split(body)
    if before.strip() and not parts:
        raise ValueError("the arguments have no names")
    arguments: Json = {}
    for part in parts:
        if not (found := _TAGGED_VALUE.match(part)):
            raise ValueError("an argument broke off")
        name, text = found[1], found[2].strip()
        arguments[name] = text
        if tool.parameters.get("properties", {}).get(name, {}).get("type") != "string":
            with suppress(ValueError):
                arguments[name] = literal(text)
    return Call(tool.name, arguments)


def _from_python(tool: Tool, brackets: str) -> Call:
    positional, named = python_arguments(brackets)
    if len(positional) == 1 and isinstance(positional[0], dict):
        return Call(tool.name, positional[0] | named)
    names = list(tool.schema.get("properties", ()))[: len(positional)]
    return Call(tool.name, dict(zip(names, positional, strict=True)) | named)


def _from_object(value: Any, offered: Mapping[str, Tool]) -> Iterator[Call]:
    data = _as_object(value)
    inner = next(filter(None, map(data.get, ("tool_calls", "tool_call", "function"))), None)
    if isinstance(inner, list | dict):
        for each in inner if isinstance(inner, list) else [inner]:
            yield from _from_object(each, offered)
    elif key := next((key for key in _NAME_KEYS if key in data), None):
        name = str(data.pop(key)).removeprefix("functions.")
        yield Call(name, _as_object(next((data[k] for k in _ARGUMENT_KEYS if k in data), data)))
    elif data and data.keys() <= offered.keys():
        yield from (Call(name, _as_object(arguments)) for name, arguments in data.items())
    else:
        raise ValueError("no tool that was offered is named")


def _as_object(value: Any) -> Json:
    value = literal(value or "{}") if isinstance(value, str) else value
    if not isinstance(value, dict | None):
        raise ValueError("the arguments are no object")
    return value or {}


def _offered(name: str, offered: Mapping[str, Tool]) -> Tool:
    if name not in offered:
        raise ValueError(f"{name} was not offered")
    return offered[name]
