"""How Japanese is read, in the letters that the `sounds` of hearing.yaml start from."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from typing import Any

_KANA = "[ぁ-ゖァ-ヺーｦ-ﾟ]"
_MORA = re.compile(f"{_KANA}[ゃゅょぁぃぅぇぉャュョァィゥェォー]*")
_PARTICLES = {"は": "ワ", "へ": "エ"}  # not said as they are spelt
_DICTIONARY_IN_USE = threading.Lock()  # Sudachi raises if two threads meet in it


def read(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each word starts and ends, and its letters. An unknown word is read kana by kana."""
    if not find_spec("sudachipy"):  # without the `ja` extra, only kana can be read
        yield from _morae(text, 0)
        return
    with _DICTIONARY_IN_USE:
        words = _dictionary().tokenize(text)
    for word in words:
        if word.is_oov() and re.fullmatch(f"{_KANA}+", word.surface()):
            yield from _morae(word.surface(), word.begin())
        else:
            kana = _PARTICLES.get(word.surface()) or word.reading_form()
            yield word.begin(), word.end(), _romanised(kana)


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
