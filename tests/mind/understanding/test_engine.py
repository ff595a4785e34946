from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.core.services import Asker
from robot.language.grammar.templates import LONGEST_TEXT
from robot.mind.understanding.matcher import MOST_JOINED
from tests.support.robot import matcher

PIECES = (
    "set a|timer|alarm|remind me|to|at|for|in|and|every|tomorrow|night|next|monday|may|31st|0|-1|"
    "7|24|99|7:30|2.5|half|quarter|past|minutes|pm|o'clock|midnight|look|left|degrees|volume|cancel|,|"
    "タイマー|アラーム|起こして|毎|朝|夜|明日|の|に|を|時|分|後|半|十|万|ご|月|日|リマインドして|右|度"
)
REQUESTS = {
    "look left": [("turn_pan_tilt", {"pan": 90})],
    "set a timer for 5 minutes": [("set_timer", {"seconds": 300})],
    "wake me at 6 am": [("set_reminder", {"time": "06:00"})],
}


@given(st.text() | st.lists(st.sampled_from(PIECES.split("|")), max_size=9).map(" ".join))
def test_no_text_breaks_it(understood, text):
    for _, arguments in understood(text) or []:
        assert None not in arguments.values()


@given(
    st.sampled_from(sorted(REQUESTS)),
    st.lists(st.sampled_from(["hey", "Jarvis", "um", "please", "could you"]), max_size=3),
    st.lists(st.sampled_from(["please", "now", "Jarvis", "thanks"]), max_size=2),
    st.sampled_from([" ", "  ", ", ", "... ", "　"]),
    st.sampled_from([str.upper, str.title, str.lower]),
)
def test_politeness_punctuation_and_case_change_nothing(understood, said, before, after, gap, case):
    assert understood(case(gap.join([*before, *said.split(), *after]) + "!")) == REQUESTS[said]


@given(
    st.sampled_from(sorted(REQUESTS)), st.sampled_from(["don't", "do not", "never", "why did you"])
)
def test_a_negation_does_nothing(understood, said, negation):
    assert understood(f"please {negation} {said}") is None


def test_past_its_limits_a_request_is_left_to_the_model(understood):
    assert understood("look left".ljust(LONGEST_TEXT))
    assert understood("look left".ljust(LONGEST_TEXT + 1)) is None
    assert len(understood(" and ".join(["look left"] * MOST_JOINED))) == MOST_JOINED
    assert understood(" and ".join(["look left"] * (MOST_JOINED + 1))) is None


@pytest.mark.parametrize("piece", ["a ", "1", "one ", "please ", "set a timer ", "十", "七時に"])
def test_repetition_ends_without_a_match(understood, piece):
    assert understood(piece * (LONGEST_TEXT // len(piece))) is None


@pytest.mark.parametrize(
    ("text", "may_go_on"),
    [
        ("set a timer for five minutes", False),
        ("set a timer for an hour", True),
        ("wake me at seven", True),
        ("remind me in five minutes to call", True),
    ],
)
def test_a_request_that_may_go_on_says_so(text, may_go_on):
    services = {Asker: Asker(datetime(2026, 7, 8, tzinfo=UTC))}
    assert matcher("en").match(text, services).open_ended is may_go_on


def test_the_robot_answers_to_its_own_name():
    commands = matcher("ja", "ゆっくり霊夢")
    assert commands.match("ゆっくり霊夢、名前は？", {}).reply == "私はゆっくり霊夢です。"


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "Um, yes please.", True),
        ("en", "Yeah, go on.", True),
        ("en", "Sure, why not?", True),
        ("en", "Why not?", None),
        ("en", "No, don't.", False),
        ("en", "yes but not yet", None),
        ("en", "yesterday", None),
        ("en", "", None),
        ("ja", "はい、お願いします", True),
        ("ja", "いいえ", False),
        ("ja", "はいしないで", None),
    ],
)
def test_only_a_plain_yes_is_a_yes(language, text, answer):
    assert matcher(language).yes_or_no(text) is answer
