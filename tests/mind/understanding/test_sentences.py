"""Each way of saying a thing gives the same call. Alternatives are parted by " | "."""

import pytest


def each(*cases):
    rows = [(text, arguments) for texts, arguments in cases for text in texts.split(" | ")]
    return pytest.mark.parametrize(("text", "arguments"), rows, ids=[text for text, _ in rows])


@each(
    ("look left and tell me the time | Look left. What time is it?", "get_date_time"),
    ("左を向いて今何時か教えて | 左 を 向い て から 時間 を 教え て", "get_date_time"),
    ("look left, and then set a timer for a minute | 左を向いて、1分計って", "set_timer"),
)
def test_two_joined_requests(understood, text, arguments):
    assert [name for name, _ in understood(text)] == ["turn_pan_tilt", arguments]


@each(
    ("lock up | lock the left door", None),
    ("look up a recipe | don't look left | can you not look left | look forward to it", None),
    ("look left and tell me a story | turn up the heating | left | she said look left", None),
    ("右を向かないで | 右を向くな | 上を向いて歩こう | 右を向いてはいけない", None),
    ("what time does the shop close | what time is it in Narnia | time in Paris Texas", None),
    ("会議は何時 | 時間がない | 今日は何の日 | 3分タイマーの作り方を教えて", None),
    ("stop the war | 終わりのない話をして", None),
)
def test_all_else_is_for_the_model(understood, text, arguments):
    assert understood(text) is arguments
