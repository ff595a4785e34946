"""Text as the word index holds it, and the words of a request that are worth looking up."""

import re
import unicodedata

from robot.skills.memory.text.languages import locale_of, locales_of, pattern

MAX_TERMS = 24

KANJI = "々〆\u3400-\u9fff\uf900-\ufaff"
HIRAGANA = "ぁ-ゖ"
KATAKANA = "ァ-ヺー"
UNSPACED = KANJI + HIRAGANA + KATAKANA

_CHARACTER = re.compile(f"[{UNSPACED}]")
_RUN = re.compile(
    f"(?P<kanji>[{KANJI}]+)|(?P<hiragana>(?:(?!を)[{HIRAGANA}]ー*)+)|[{KATAKANA}]+"
    rf"|[^\W_{UNSPACED}]+"
)
_GAP = re.compile(f"(?<=[{UNSPACED}]) +(?=[{UNSPACED}])")


def plain(text: str) -> str:
    """One spelling for widths, cases and apostrophes, without the spaces that Vosk puts in."""
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    return _GAP.sub("", " ".join(text.split()))


def spaced(text: str) -> str:
    """Each Japanese character is indexed alone, so a word of any length is found as a phrase."""
    return _CHARACTER.sub(r" \g<0> ", plain(text))


def phrase(text: str) -> str:
    """`text` as a full-text expression, in which none of its characters is syntax."""
    return '"' + re.sub('["\0]', " ", spaced(text)) + '"'


def stem(word: str) -> str:
    """What the forms of one word have in common."""
    return pattern(locale_of(word), "inflection").sub("", word)


def says(name: str, text: str) -> bool:
    """Whether `text` holds its language's regular expression `name`."""
    return any(pattern(locale, name).search(plain(text)) for locale in locales_of(text))


def terms(text: str) -> list[str]:
    """The words of `text` that say what it is about."""
    found: list[str] = []
    for run in _RUN.finditer(pattern(locale_of(text), "empty_words").sub(" ", plain(text))):
        word = run[0]
        if run["kanji"] and len(word) > 2:  # a compound: most of its parts are two long
            found += [word[at : at + 2] for at in range(len(word) - 1)]
        elif run["hiragana"]:
            found += _nouns_in(run)
        else:
            found.append(word)
    return list(dict.fromkeys(found))[:MAX_TERMS]


def has_whole(text: str, word: str) -> bool:
    """Whether unspaced `word` is there as itself: 京都 is in 京都旅行, but not in 東京都."""
    places = re.finditer(re.escape(word), text)
    return any(_is_whole(word, text[: at.start()], text[at.end() :]) for at in places)


def only_resembles(text: str, topic: str) -> bool:
    """Whether `text` has a word of `topic` only inside another, which fools the word index."""
    text = plain(text)
    words = re.findall(f"[{KANJI}]+", plain(topic))  # イカスミパスタ is still パスタ
    return any(word in text and not has_whole(text, word) for word in words)


def _is_whole(word: str, before: str, after: str) -> bool:
    if any(_are(KATAKANA, pair) for pair in (before[-1:] + word[0], word[-1] + after[:1])):
        return False
    locale, is_short = locale_of(word), len(word) == 1
    ends_a_compound = not is_short and _are(KANJI, before[-2:])  # most of its parts are two long
    is_joined = _are(KANJI, before[-1:] + word[0]) and not ends_a_compound
    if is_joined and not pattern(locale, "before_a_word").search(before):
        return False
    goes_on = is_short and _are(KANJI, word + after[:1])
    return not goes_on or bool(pattern(locale, "counted").match(after))


def _are(script: str, pair: str) -> bool:
    return bool(re.fullmatch(f"[{script}]{{2}}", pair))


def _nouns_in(run: re.Match[str]) -> list[str]:
    """A run of hiragana is mostly grammar, but may hold a word such as うどん."""
    word, before, after = run[0], run.string[: run.start()], run.string[run.end() :]
    locale = locale_of(word)
    if before[-1:].isalnum() and not before.endswith("を"):
        word = pattern(locale, "after_a_word").sub("", word)
    if not after.startswith("を"):
        word = pattern(locale, "endings").sub("", word)
    return [word] if len(word) > 1 and not pattern(locale, "grammar").search(word) else []
