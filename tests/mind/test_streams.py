"""The ways in which real servers stray from OpenAI's stream."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.mind.model.message import Message
from tests.support.llm import Raw, ScriptedLLM, chunk, in_turn
from tests.support.robot import typed_robot


def part(name=None, arguments=None, **fields):
    return chunk(tool_calls=[{"function": {"name": name, "arguments": arguments}, **fields}])


PAN, TILT = '{"pan": 30}', '{"tilt": 10}'
HEAD = "turn_pan_tilt"
TWO_CALLS = {
    "no index": [part(HEAD, PAN, id="a"), part(HEAD, TILT, id="b")],
    "index always 0": [part(HEAD, PAN, id="a", index=0), part(HEAD, TILT, id="b", index=0)],
    "no ids": [part(HEAD, PAN), part(HEAD, TILT)],
    "one id for all": [part(HEAD, PAN, id="a", index=0), part(HEAD, TILT, id="a", index=1)],
    "objects": [part(HEAD, {"pan": 30}, index=0), part(HEAD, {"tilt": 10}, index=1)],
    "encoded twice": [part(HEAD, json.dumps(PAN), index=0), part(HEAD, TILT, index=1)],
    "empty choices": [{"choices": []}, part(HEAD, PAN, index=0), part(HEAD, TILT, index=1)],
    "interleaved": [
        part(HEAD, PAN[:4], id="a", index=0),
        part(HEAD, TILT[:4], id="b", index=1),
        part(None, PAN[4:], index=0),
        part(None, TILT[4:], index=1),
    ],
}


async def play(*chunks):
    with ScriptedLLM(in_turn(Raw([*chunks, chunk("stop"), {"choices": []}]), "Done.")) as llm:
        async with typed_robot(llm) as robot:
            return await robot.hear("do the thing"), llm.requests[-1]["messages"]


@pytest.mark.parametrize("shape", TWO_CALLS)
async def test_two_calls_stay_two_calls_even_if_the_finish_reason_is_stop(shape):
    turn, _ = await play(*TWO_CALLS[shape])
    assert [call.arguments for call in turn.calls] == [{"pan": 30}, {"tilt": 10}]
    assert turn.reply == "Done."


async def test_empty_arguments_mean_none():
    turn, _ = await play(part("get_date_time", "", id="a", index=0))
    assert "datetime" in turn.calls[0].result


async def test_broken_arguments_never_enter_the_history():
    turn, messages = await play(part(HEAD, '{"pan": 3', id="a", index=0))
    assert messages[-2]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert turn.head.pan == 0


async def test_signatures_and_reasoning_go_back_unchanged():
    signature, details = {"google": {"thought_signature": "abc"}}, [{"type": "x", "data": "y"}]
    _, messages = await play(
        chunk(reasoning_details=details), part(HEAD, PAN, id="a", extra_content=signature)
    )
    assert messages[-2]["reasoning_details"] == details
    assert messages[-2]["tool_calls"][0]["extra_content"] == signature


def pieces(text, cuts):
    edges = [0, *sorted(cut % (len(text) + 1) for cut in cuts), len(text)]
    return [text[start:end] for start, end in pairwise(edges)]


CUTS = st.lists(st.integers(0, 200), max_size=12)


@given(
    st.lists(st.dictionaries(st.text(max_size=4), st.text(max_size=8)), min_size=1, max_size=4),
    CUTS,
    st.sampled_from([lambda n: n, lambda n: 0, lambda n: None]),
)
def test_arguments_come_out_whole_wherever_the_stream_is_cut(calls, cuts, index):
    message = Message({})
    for n, arguments in enumerate(calls):
        message.add(part("tool", "", id=f"call{n}", index=index(n)))
        for piece in pieces(json.dumps(arguments), cuts):
            message.add(part(None, piece, index=index(n)))
    assert [request.parsed() for request in message.calls] == calls
