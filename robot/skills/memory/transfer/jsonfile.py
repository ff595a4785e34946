"""The JSON values of a file, each with its line: one document, or a value to a line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

from robot.core.nesting import MAX_DEPTH, is_too_deep

MAX_FILE_MB = 100
MAX_VALUE_MB = 4  # one line, or a document that runs over many

_MB = 2**20
_DECODER = json.JSONDecoder()
_VALUE = re.compile(r"[^\s\ufeff]")  # files that were joined have a BOM at each joint
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]')
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
_TOO_LARGE = f"the file is over {MAX_FILE_MB} MB. Split it, and import the parts"


class BadFile(ValueError):
    def __init__(self, line: int | None, problem: str) -> None:
        super().__init__(problem)
        self.line = line


@dataclass(frozen=True)
class Value:
    data: Any
    source: str
    line: int

    def line_of(self, inner: object) -> int:
        """Where an object inside this value begins. `json` does not keep positions."""
        for token in _STRING_OR_BRACKET.finditer(self.source):
            if token[0] == "{" and _DECODER.raw_decode(self.source, token.start())[0] == inner:
                return self.line + self.source.count("\n", 0, token.start())
        return self.line


def values(path: Path) -> Iterator[Value]:
    if path.stat().st_size > MAX_FILE_MB * _MB:
        raise BadFile(None, _TOO_LARGE)
    for first_line, data in _pieces(path):
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = first_line + data.count(b"\n", 0, error.start)
            raise BadFile(line, "not UTF-8 text. Save the file as UTF-8") from None
        yield from _values_in(text, first_line, by_line=path.suffix.lower() == ".jsonl")


def _pieces(path: Path) -> Iterator[tuple[int, bytes]]:
    """A small file whole, and a large one line by line."""
    limit = MAX_VALUE_MB * _MB
    with path.open("rb") as file:
        if len(head := file.read(limit + 1)) <= limit:
            yield 1, head
            return
        lines = chain(
            BytesIO(head + file.readline(limit)), iter(lambda: file.readline(limit + 1), b"")
        )
        size = 0
        for number, line in enumerate(lines, 1):
            if len(line) > limit or line.rstrip().endswith((b"{", b"[", b",")):
                raise BadFile(number, f"a line or document is over {MAX_VALUE_MB} MB. Split it")
            if (size := size + len(line)) > MAX_FILE_MB * _MB:  # a pipe has no size to ask for
                raise BadFile(None, _TOO_LARGE)
            yield number, line


def _values_in(text: str, first_line: int, by_line: bool) -> Iterator[Value]:
    line, start, end = first_line, 0, 0
    while found := _VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            data, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as bad:
            # A line that is cut short is noticed only on a later one.
            at = line if end or by_line or first_line > 1 else bad.lineno
            raise BadFile(at, f"not valid JSON ({bad.msg.removesuffix(' at')})") from None
        except RecursionError:
            raise BadFile(line, _TOO_DEEP) from None
        except ValueError:
            raise BadFile(line, "a number has too many digits") from None
        if is_too_deep(data):
            raise BadFile(line, _TOO_DEEP)
        yield Value(data, text[start:end], line)
