"""Text as it should be read aloud: no markup, emoji, addresses or code, and signs in words."""

import html
import re
import unicodedata

from robot.language import Locale
from robot.voice.latex import without_latex
from robot.voice.readings import readings

CODE_BLOCK = r"```(?s:.*?)(?:```|\Z)"
LINK = r"!?\[[^\[\]\n]{0,200}\]\([^()\s]*(?:\([^()\s]*\)[^()\s]*)?(?:\)|\Z)"
URL = r"(?:https?://|www\.)[!-~]*[A-Za-z\d/=]"
ENTITY = r"&(?:[A-Za-z]{2,8}\d{0,2}|#\d{1,7}|#[xX][\dA-Fa-f]{1,6});"

_LINK_TEXT = re.compile(r"\[(.*?)\]")
_LAYOUT = [
    (re.compile(r"""</?(?:[a-z]{1,10}|h\d)(?: [a-z-]+=["'][^"'<>]*["'])* ?/?>"""), " "),
    (re.compile(r"^\s*(?:[#>]+ |[-*+•] (?:\[[ xX]\] )?|・|\|)+|\[\^\w+\]|:?-{3,}:?|:-+:"), ""),
    (re.compile(r"^\s*(\d{1,2})[.)] (?=\S)"), r"\1, "),
    (re.compile(r"(?<=\d)(?:\*| \* )(?=\d)"), " × "),
    (re.compile(r"\|"), ","),
    (re.compile(r"`|~~|={3,}|\*{2,}|__+"), ""),
    (re.compile(r"(?<![A-Za-z\d])([*_])(\S.*?)\1(?![A-Za-z\d])"), r"\2"),
    # A lone * or _ inside a word or after a digit stays: it may belong to a password.
    (re.compile(r"(?<![A-Za-z\d])[*_]|(?<!\d)[*_](?![A-Za-z\d])"), ""),
    (re.compile(r"[\[\]\\]"), " "),  # Piper would read [[this]] as phonemes
    (re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])"), " "),
    (re.compile(r"⁻?[⁰¹²³⁴-⁹]+"), r"^\g<0>"),
]
# Wide letters and signs, one-character fractions, numerals and units, and raised digits.
_VARIANTS = re.compile(r"[＃-＆＋－-：＜-＞＠-Ｚａ-ｚ￠￡￥￦¼-¾⅐-⅞Ⅰ-Ⅻ㎀-㏟℃℉µ⁻⁰¹²³⁴-⁹]+")
_UNSPOKEN = {"So", "Sk", "Me", "Cc", "Cf", "Co", "Cs", "Cn"}  # Unicode's pictures and controls


def speakable(text: str, locale: Locale) -> str:
    """Empty if nothing is left to say."""
    text = without_markup(text, locale)
    if not has_words(text):
        return ""
    text = "".join(map(_voiced, readings(locale.language).apply(text)))
    text = re.sub(r" (?=[,.!?;:。、](?!\d))", "", " ".join(text.split()))
    return text.lstrip(",”’)）」』 ")


def without_markup(text: str, locale: Locale) -> str:
    text = re.sub(CODE_BLOCK, " ", text)
    text = re.sub(LINK, lambda link: _LINK_TEXT.findall(link[0])[0], text)
    text = re.sub(f"<?{URL}>?", locale.data("voice")["link"], text)
    text = re.sub(ENTITY, lambda entity: html.unescape(entity[0]), text)
    text = without_latex(text)
    for pattern, replacement in _LAYOUT:
        text = pattern.sub(replacement, text)
    text = _VARIANTS.sub(lambda variant: unicodedata.normalize("NFKC", variant[0]), text)
    return " ".join(text.split())


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _voiced(character: str) -> str:
    is_silent = unicodedata.category(character) in _UNSPOKEN or character in "*_\ufe0e\ufe0f"
    return " " if is_silent else character
