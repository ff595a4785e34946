"""A cautious count of tokens, with no tokenizer.

The weights are fitted to SmolLM2's, whose small vocabulary makes it costlier than those of the
models that call tools, above all in Japanese.
"""

import json
import math
import re
from collections.abc import Iterable
from functools import lru_cache

from robot.core.answers import Json

_WEIGHTS = {
    r"[A-Za-z]+": 1,
    r"[A-Za-z]{7}|(?<=[A-Za-z])[A-Z]": 0.5,
    r"[0-9\n]|[ ](?=[^!-/:-~])": 1,
    r"[!-/:-@\[-`{-~]{1,4}": 1,
    r"[\u3000-\u30ff]": 1.7,
    r"[^\x00-\x7f\u3000-\u30ff]": 2.7,
}
_AROUND_A_MESSAGE = 6
_AROUND_A_CALL = 24  # or a result
_AROUND_THE_TOOLS = 100  # a template's own instructions
_A_PICTURE = 300


def in_text(text: str) -> int:
    return math.ceil(sum(len(re.findall(kind, text)) * each for kind, each in _WEIGHTS.items()))


def in_tools(fields: Json) -> int:
    declared = fields.get("tools")
    return (
        _AROUND_THE_TOOLS + _in_lasting(json.dumps(declared, ensure_ascii=False)) if declared else 0
    )


def in_messages(messages: Iterable[Json]) -> int:
    return sum(map(_in_message, messages))


def start_of(text: str, tokens: int) -> str:
    """As much of `text` as costs at most `tokens`."""
    while text and (cost := in_text(text)) > tokens:
        text = text[: len(text) * max(tokens, 0) // cost]
    return text


_in_lasting = lru_cache(4)(in_text)


def _in_message(message: Json) -> int:
    content = message["content"]
    total = in_text(content) if isinstance(content, str) else _A_PICTURE * (len(content) - 1)
    for call in message.get("tool_calls", ()):
        total += _AROUND_A_CALL + in_text(" ".join(call["function"].values()))
    return total + (_AROUND_A_CALL if message["role"] == "tool" else _AROUND_A_MESSAGE)
