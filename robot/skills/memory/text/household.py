"""Other words for one thing: torch and flashlight, Wi-Fi and wifi, かぎ and 鍵."""

import re
from functools import cache

from robot.skills.memory.text.languages import all_locales
from robot.skills.memory.text.words import HIRAGANA, KANJI, KATAKANA, phrase, plain, terms

_KINDS = ("things", "details", "others")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TO_HIRAGANA = {katakana: hiragana for hiragana, katakana in _TO_KATAKANA.items()}


def respelt(text: str) -> str:
    """`text`, which is plain, with the name of its meaning in place of each household word."""
    return _mention().sub(lambda found: f" {_meanings()[_squeezed(found[1])]}", text)


def joined(text: str) -> str:
    """`text`, which is plain, with "wi-fi" and "cell phone" as one word each."""
    return _mention().sub(lambda found: _squeezed(found[0]), text)


def meaning_of(word: str) -> str:
    """Empty unless the whole of it is a household word."""
    return _meanings().get(word) or _meanings().get(word.removesuffix("s"), "")


def meanings_in(text: str) -> set[str]:
    return {_meanings()[_squeezed(word)] for word in _mention().findall(text)}


def is_one_of(kind: str, meaning: str) -> bool:
    return meaning in _of_kind(kind)


def in_any_spelling(word: str) -> str:
    """A full-text expression for `word`, and the other words for the same thing."""
    spellings = dict.fromkeys([word, *_spellings().get(meaning_of(word), ())])
    return f"({' OR '.join(map(phrase, spellings))})"


def each_word(topic: str) -> list[str]:
    """A full-text expression for each word of `topic`."""
    return [in_any_spelling(word) for word in terms(joined(plain(topic))) or [topic]]


@cache
def _of_kind(kind: str) -> set[str]:
    tables = (locale.of("memory")[kind] for locale in all_locales().values())
    return {meaning.split()[-1] for table in tables for meaning in table}


@cache
def _spellings() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for locale in all_locales().values():
        for kind in _KINDS:
            for meaning, words in locale.of("memory")[kind].items():
                found.setdefault(meaning, []).extend(
                    word.translate(script)
                    for word in words
                    for script in ({}, _TO_KATAKANA, _TO_HIRAGANA)
                )
    return {meaning: list(dict.fromkeys(words)) for meaning, words in found.items()}


@cache
def _meanings() -> dict[str, str]:
    return {_squeezed(word): meaning for meaning, words in _spellings().items() for word in words}


@cache
def _mention() -> re.Pattern[str]:
    """A word ends where its script does. In hiragana, only a particle shows where."""
    words = sorted((word for words in _spellings().values() for word in words), key=len)[::-1]
    particles = "".join(locale.of("memory")["particles"] for locale in all_locales().values())
    kana, inner = f"[{HIRAGANA}]", f"(?![{particles}])[{HIRAGANA}]"
    loanword = f"[{KATAKANA}]{{5}}"  # so long a one is no chance ending: ピーナッツアレルギー
    edge = "".join(f"(?!(?<=[{script}])[{script}])" for script in ("a-z0-9", KANJI, KATAKANA))
    return re.compile(
        f"(?:{edge}|(?={loanword}))(?!(?<={inner}){kana})({'|'.join(map(re.escape, words))})"
        f"(?:e?s(?!'))?{edge}(?!(?<={kana}){inner})"
    )


def _squeezed(word: str) -> str:
    return word.replace(" ", "").replace("-", "")
