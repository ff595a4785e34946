"""How Japanese is read, in the letters that the `sounds` of hearing.yaml start from."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from typing import Any

from robot.language import Locale

_KANA = "[ぁ-ゖァ-ヺーｦ-ﾟ]"
_MORA = re.compile(f"{_KANA}[ゃゅょぁぃぅぇぉャュョァィゥェォー]*")
_PARTICLES = {"は": "ワ", "へ": "エ"}  # not said as they are spelt
_DICTIONARY_IN_USE = threading.Lock()  # Sudachi raises if two threads meet in it


def read(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each word starts and ends, and its letters. An unknown word is read kana by kana."""
    readings, start = Locale("ja").data("hearing")["readings"], 0
    for found in re.finditer("|".join(f"({pattern})" for pattern in readings), text):
        yield from _by_dictionary(text[start : found.start()], start)
        yield *found.span(), _romanised(list(readings.values())[found.groups().index(found[0])])
        start = found.end()
    yield from _by_dictionary(text[start:], start)


def _by_dictionary(text: str, offset: int) -> Iterator[tuple[int, int, str]]:
    if not find_spec("sudachipy"):  # without the `ja` extra, only kana can be read
        yield from _morae(text, offset)
        return
    with _DICTIONARY_IN_USE:
        words = _dictionary().tokenize(text)
    for word in words:
        if word.is_oov() and re.fullmatch(f"{_KANA}+", word.surface()):
            yield from _morae(word.surface(), offset + word.begin())
        else:
            kana = _PARTICLES.get(word.surface()) or word.reading_form()
            yield offset + word.begin(), offset + word.end(), _romanised(kana)


def _morae(text: str, offset: int) -> Iterator[tuple[int, int, str]]:
    for mora in _MORA.finditer(text):
        yield offset + mora.start(), offset + mora.end(), _romanised(mora[0])


def _romanised(kana: str) -> str:
    letters = unicodedata.normalize("NFKC", kana)
    names = (re.search("LETTER (SMALL )?(.+)", unicodedata.name(one, "")) for one in letters)
    return "".join("-" * bool(name[1]) + name[2].lower() for name in names if name)


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary, SplitMode

    return Dictionary().tokenizer(SplitMode.A)
