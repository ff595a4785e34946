"""Values as models write them: JSON, Python, or JSON with bare keys."""

import ast
import json
import re
from typing import Any

_STRING_OR_BRACKET = re.compile(r""""(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|[][{}()]""", re.S)
_WORDS = {"true": True, "false": False, "null": None}


def end_of_brackets(text: str, start: int) -> int | None:
    """Just past the bracket that closes the one at `start`."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text, start):
        depth += (token[0] in ("{", "[", "(")) - (token[0] in ("}", "]", ")"))
        if not depth:
            return token.end()
    return None


def literal(text: str) -> Any:
    """Raises ValueError."""
    try:
        return json.loads(text, strict=False)
    except ValueError:
        return _value(_expression(text))


def python_arguments(brackets: str) -> tuple[list[Any], dict[str, Any]]:
    """The positional and named values of "(1, a=2)". Raises ValueError."""
    call = _expression(f"f{brackets}")
    if not isinstance(call, ast.Call):
        raise ValueError("not a call")
    named = {str(keyword.arg): _value(keyword.value) for keyword in call.keywords}
    return [_value(node) for node in call.args], named


def _expression(text: str) -> ast.expr:
    try:
        return ast.parse(text, mode="eval").body
    except (SyntaxError, MemoryError) as error:
        raise ValueError(error) from None


def _value(node: ast.expr | None) -> Any:
    match node:
        case ast.Name(word) if word in _WORDS:
            return _WORDS[word]
        case ast.List(items) | ast.Tuple(items):
            return [_value(item) for item in items]
        case ast.Dict(keys, values):
            names = (key.id if isinstance(key, ast.Name) else str(_value(key)) for key in keys)
            return dict(zip(names, map(_value, values), strict=True))
        case ast.Constant(str() | int() | float() | None) | ast.UnaryOp():
            return ast.literal_eval(node)
    raise ValueError("not a plain value")
