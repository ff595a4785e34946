from datetime import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.kit.match import Match
from robot.kit.moments import WEEKDAYS, times_said
from robot.language import Locale
from robot.language.grammar.patterns import Parse
from robot.language.grammar.templates import Grammar, TemplateError
from robot.language.grammar.text import Text, key_of
from robot.language.wording import say_duration, say_list, say_time, say_weekday

GRAMMARS = {language: Grammar(Locale(language), "Jarvis") for language in ("en", "ja")}
LANGUAGES = st.sampled_from(sorted(GRAMMARS))
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
ONES = (
    "- one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety"


def slots(language, template, said):
    """The slots of a match of the whole of `said`, or None."""
    grammar = GRAMMARS[language]
    text = grammar.text(said)
    parse = grammar.compile(template).advance(text, {0: Parse()}).get(len(text.key))
    return parse and parse.slots


def in_english(n):
    for scale, name in ((1000, "thousand"), (100, "hundred")):
        if n >= scale:
            rest = f" and {in_english(n % scale)}" if n % scale else ""
            return f"{in_english(n // scale)} {name}{rest}"
    if n < 20:
        return ONES.split()[n]
    return TENS.split()[n // 10] + (f"-{in_english(n % 10)}" if n % 10 else "")


def in_kanji(n):
    for scale, name in ((10_000, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if n >= scale:
            count = "" if n // scale == 1 and scale < 10_000 else in_kanji(n // scale)
            return count + name + in_kanji(n % scale)
    return " 一二三四五六七八九"[n].strip()


@given(st.integers(1, 120) | st.integers(1, 999_999))
def test_a_number_reads_the_same_however_it_is_written(n):
    for language, said in [
        ("en", str(n)),
        ("en", f"{n:,}"),
        ("en", in_english(n)),
        ("ja", str(n).translate(FULL_WIDTH)),
        ("ja", in_kanji(n)),
        ("ja", " ".join(in_kanji(n))),
    ]:
        assert slots(language, "{number}", said) == (("number", n),), said


@given(LANGUAGES, st.integers(1, 86_399))
def test_a_duration_as_the_robot_says_it_reads_back(language, seconds):
    said = say_duration(Locale(language), seconds)
    assert slots(language, "{duration}", said) == (("duration", seconds),)


@given(LANGUAGES, st.integers(0, 23), st.integers(0, 59))
def test_a_time_as_the_robot_says_it_reads_back(language, hour, minute):
    locale = Locale(language)
    found = slots(language, "<clock>", say_time(locale, time(hour, minute)))
    assert times_said(Match(found, {}, locale, "", frozenset()))[0] == hour * 60 + minute


@given(LANGUAGES, st.sets(st.integers(0, 6), min_size=1, max_size=6).map(sorted))
def test_a_repeat_as_the_robot_says_it_reads_back(language, days):
    locale = Locale(language)
    names = say_list(locale, [say_weekday(locale, day) for day in days])
    found = slots(language, "<days>", locale.say("timers.every", days=names))
    assert found == tuple(("repeat", WEEKDAYS[day]) for day in days)


@pytest.mark.parametrize(
    ("language", "template", "said"),
    [
        ("en", "{duration}", "5 minutes 10 minutes"),
        ("en", "{duration}", "2 3 minutes"),
        ("en", "{number}", "7:30"),
        ("en", "{1..12:hour}", "13"),
        ("en", "{1..12:hour}", "1.5"),
        ("ja", "{number}", "ご十"),
    ],
)
def test_what_only_looks_like_a_value_is_none(language, template, said):
    assert slots(language, template, said) is None


@given(st.text(), st.booleans())
def test_any_text_has_words_that_can_be_quoted(original, spaced):
    text = Text(original, spaced=spaced)
    assert list(text.edges_in_order) == sorted(text.edges_in_order)
    if text.key:
        assert key_of(text.as_said(0, len(text.key)))


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("<absent>", "no rule"),
        ("{absent}", "nothing called"),
        ("(a;b;c;d;e)", "at most 4"),
        ("(a", "brackets"),
    ],
)
def test_a_wrong_template_is_refused_with_its_cause(template, cause):
    with pytest.raises(TemplateError, match=cause):
        GRAMMARS["en"].compile(template)
