"""Whether two spellings are one name: in any case or width, and across scripts (アリス, Alice)."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from robot.skills.memory.text.words import HIRAGANA, KATAKANA, UNSPACED, plain

_LONGEST_SOUNDED = 30
_HONORIFICS = "さん|さま|様|くん|君|ちゃん"
_HONORIFIC = re.compile(f"(?<=.)({_HONORIFICS})$")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]+")
_KATAKANA_WORD = re.compile(f"[{KATAKANA}]{{2,}}")

# How Latin spellings come out in kana, romanised as Unicode names them (シ is SI, チ is TI).
# The first spelling that fits is taken. A consonant may be followed by a vowel of support.
_VOWELS = {
    "e$": "[ei]?",
    "(?:ie|ey|ee|y)$": "e?i",
    "[eiou]r(?![aeiouy])": "[aeiou]a?(?:r[uo])?",
    "ar(?![aeiouy])": "y?a(?:r[uo])?",
    "eo(?:r(?![aeiouy]))?": "[ei]?o",
    "ae": "a?e",
    "ee|ea|ie|ei": "[aei]{1,2}",
    "ai|ay|ey": "[ae]i?",
    "oo|ou|ow|au|aw|oa|oh(?![aeiou])": "[aou]{1,2}",
    "ew": "y?u",
    "a$": "y?a",
    "a": "y?(?:a|ei?)",
    "e": "[ei]",
    "i": "a?i",
    "y": "y|a?i",
    "o": "ou?|a",
    "u": "y?u|a",
}
_CONSONANTS = {
    "t?ch": "t[iy]?|s[iy]?|k|h",
    "sh": "s[iy]?",
    "th": "[stz]",
    "ph|f": "h",
    "ts": "to?s?",
    "ck|q": "k",
    "c(?=[eiy])": "s",
    "c": "k",
    "g(?=[eiy])": "g|zy?",
    "j": "z[iy]?|y|h",
    "h(?![aeiouy])|gh": "",
    "l": "r",
    "v": "[bv]",
    "w": "[wu]",
    "x": "kus",
    "s": "[sz]",
    "m": "[mn]",
    "d": "[dz]",
    "[a-z]": None,
}
_SUPPORT = "(?:[uo]|(?<=[kstz])i)?"
_SOUNDS = _VOWELS | _CONSONANTS
_SPELLING = re.compile("|".join(f"({spelling})" for spelling in _SOUNDS))


def bare(name: str) -> str:
    """Without an honorific or stray spaces."""
    return _HONORIFIC.sub("", " ".join(name.split())).strip()


def same(one: str, other: str) -> bool:
    one, other = folded(one), folded(other)
    if one == other:
        return True
    latin, kana = sorted([one, other])
    if not _KANA.fullmatch(kana) or len(kana) > _LONGEST_SOUNDED:
        return False
    if _KANA.fullmatch(latin):
        return _romanised(latin) == _romanised(kana)
    return latin.isascii() and latin.isalpha() and bool(_sound(latin).fullmatch(_romanised(kana)))


def known_as(name: str, names: Iterable[str]) -> str | None:
    """Which of `names` is meant. The same spelling wins over the same sound."""
    alike = [known for known in names if same(name, known)]
    return min(alike, key=lambda known: folded(known) != folded(name), default=None)


def mentioned(text: str, names: Iterable[str]) -> dict[str, str]:
    """Those of `names` that occur in `text`, each with its spelling there."""
    text = plain(text)
    words = _KATAKANA_WORD.findall(text) + re.findall(rf"[^\W{UNSPACED}]+", text)
    found = {}
    for name in names:
        if plain(name) in text and written(plain(name)).search(text):
            found[name] = plain(name)
        elif spelling := next((word for word in words if same(word, name)), ""):
            found[name] = spelling
    return found


def written(spelling: str) -> re.Pattern[str]:
    """Finds a name as a whole word, with its honorific or its possessive."""
    letter = f"[a-z{KATAKANA}]"
    return re.compile(f"(?<!{letter}){re.escape(spelling)}(?!{letter})(?:'s|{_HONORIFICS})?")


@lru_cache(1024)
def folded(name: str) -> str:
    """One spelling for all cases, widths and accents."""
    letters = unicodedata.normalize("NFD", plain(bare(name)))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f ・.'-]", "", letters))


def _romanised(kana: str) -> str:
    text = ""
    for character in kana.replace("ー", ""):
        *kind, syllable = unicodedata.name(character, "?").lower().split()
        if "small" not in kind:
            text += syllable
        elif syllable != "tu":  # a small ya or i takes the place of the vowel before it
            text = ("w" if text == "u" else text[:-1]) + syllable
    return re.sub(r"(.)\1+", r"\1", text)


@lru_cache(1024)
def _sound(latin: str) -> re.Pattern[str]:
    parts = []
    for letters in _SPELLING.finditer(re.sub(r"([^eo])\1+", r"\1", latin)[:_LONGEST_SOUNDED]):
        spelling = list(_SOUNDS)[(letters.lastindex or 0) - 1]
        sound = letters[0] if _SOUNDS[spelling] is None else _SOUNDS[spelling]
        parts.append(f"(?:{sound})" + (_SUPPORT if spelling in _CONSONANTS else ""))
    return re.compile("".join(parts))
