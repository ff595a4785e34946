"""What is wrong with a setting's value, in the words of someone who writes TOML."""

from pydantic_core import ErrorDetails

_TABLE = "should be a [table] of settings"
_BY_TYPE = {
    "bool": "should be true or false",
    "int": "should be a whole number, with no unit",
    "float": "should be a number, with no unit",
    "finite": "should be an ordinary number",
    "string_too_short": "should not be empty",
    "string": 'should be text, in "quotes"',
    "path": 'should be a folder\'s name, in "quotes"',
    "tuple": 'should be a list in square brackets, such as ["a", "b"] or [1, 2]',
    "too_long": "should hold {max_length} values at most",
    "missing": "has too few values",
    "dict": _TABLE,
    "model": _TABLE,
}


def problem(error: ErrorDetails) -> str:
    for start, words in _BY_TYPE.items():
        if error["type"].startswith(start):
            return words.format_map(error.get("ctx", {}))
    return error["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
