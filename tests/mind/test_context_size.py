"""With default settings and skills, a request leaves room for the reply in 4,096 tokens."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robot.app.tools import fixed_tools
from robot.core.answers import Call
from robot.core.settings import Settings
from robot.language import Locale
from robot.mind import prompt
from robot.mind.briefing import CONTEXT_TOKENS, REPLY_TOKENS, TOOLS_SHARE_TOKENS, Briefing
from robot.mind.history import Attempt, PastTurn, Step
from robot.mind.model import tokens
from tests.support.llm import ScriptedLLM, history_error, in_turn, said
from tests.support.robot import typed_robot

JAPANESE = "富士山は日本で一番高い山で、標高は三千七百七十六メートルです。"
JAPANESE += "静岡県と山梨県にまたがり、世界文化遺産に登録されています。"
ENGLISH = "The sky is blue because air scatters short wavelengths more than long ones. "
NOTE = "Now: Wednesday 2026-07-08 21:00 America/Los_Angeles (UTC-0700). Head: pan -90, tilt -45."


def default_tools():
    return {tool.name: tool for tool in fixed_tools(Settings()) if tool.for_model}


def briefing(language="en", **parts):
    opening = prompt.opening(Settings(), Locale(language))
    return replace(Briefing(opening, NOTE, "", "Why?", default_tools()), **parts)


def fits(body):
    used = tokens.in_tools(body) + tokens.in_messages(body["messages"])
    return used + REPLY_TOKENS <= CONTEXT_TOKENS


def test_the_default_tools_keep_to_their_share():
    costs = {n: tokens.in_tools(prompt.tools({n: t}, "auto")) for n, t in default_tools().items()}
    dearest = sorted(costs, key=costs.get, reverse=True)[:5]
    total = tokens.in_tools(prompt.tools(default_tools(), "auto"))
    assert total <= TOOLS_SHARE_TOKENS, f"Shorten a docstring; the longest tools are {dearest}"


def test_tools_are_declared_with_no_nulls_defaults_or_titles():
    declared = json.dumps(prompt.tools(default_tools(), "auto"))
    assert not [word for word in ('"null"', '"default":', '"title":') if word in declared]


@pytest.mark.parametrize(("text", "counted"), [(ENGLISH, 16), (JAPANESE, 117), (NOTE, 47)])
def test_the_estimate_is_a_little_over_what_smollm2_counts(text, counted):
    assert counted <= tokens.in_text(text) <= counted * 1.4


@pytest.mark.parametrize(("language", "words"), [("en", ENGLISH * 3), ("ja", JAPANESE)])
async def test_a_long_conversation_fits_and_keeps_its_latest_turn(language, words):
    with ScriptedLLM(in_turn(words)) as llm:
        async with typed_robot(llm, language=language, commands={"enabled": False}) as robot:
            for n in range(14):
                await robot.hear(f"{words[:20]} {n}")
    assert all(map(fits, llm.requests))
    assert llm.requests[-1]["messages"][-3]["content"] == f"{words[:20]} 12"
    assert all(request["tools"] == llm.requests[0]["tools"] for request in llm.requests)


async def test_a_raised_history_length_is_sent_whole():
    with ScriptedLLM(in_turn(JAPANESE * 9)) as llm:
        async with typed_robot(llm, llm_settings={"history_chars": 20_000}) as robot:
            for n in range(16):
                await robot.hear(f"question number {n}")
    assert len(llm.requests[-1]["messages"]) == 2 * 16


async def test_a_long_request_goes_whole_without_the_tools_or_is_refused():
    with ScriptedLLM(in_turn("Hi.")) as llm:
        async with typed_robot(llm, commands={"enabled": False}) as robot:
            await robot.hear(JAPANESE * 20)
            assert "読める量" in (await robot.hear(JAPANESE * 60)).reply
    (request,) = llm.requests
    assert fits(request) and said(request) == JAPANESE * 20 and "tools" not in request


def test_of_too_many_passages_the_one_asked_about_stays():
    lines = [f"- 2026-07-{n + 10}: {JAPANESE}" for n in range(20)]
    lines[7] = "- 2026-07-17: 自転車の鍵は玄関の棚にあります。"
    parts = {"passages": "\n".join(["[Memory]", *lines]), "heard": "自転車の鍵はどこ"}
    body = briefing("ja", **parts).fitted().body()
    assert fits(body) and lines[7] in body["messages"][-1]["content"]


def test_a_passage_that_is_given_many_times_still_fits():
    assert fits(briefing(passages="[Memory]" + f"\n{JAPANESE}" * 30).fitted().body())


def test_a_long_result_is_cut_and_a_short_one_beside_it_is_not():
    attempts = tuple(Attempt(Call("list_facts", {}), result=r) for r in (JAPANESE * 50, ENGLISH))
    body = briefing(steps=(Step(attempts),)).fitted().body()
    long, short = (message["content"] for message in body["messages"][-2:])
    assert JAPANESE in long and "Cut" in long and json.loads(short) == ENGLISH
    assert fits(body) and body["tools"]


def texts(most):
    words = st.sampled_from([ENGLISH * 60, JAPANESE * 60, "2026-07-08, " * 300])
    return st.builds(lambda text, length: text[:length], words, st.integers(1, most))


ATTEMPTS = st.builds(lambda result: Attempt(Call("list_facts", {}), result=result), texts(3500))
STEPS = st.lists(st.lists(ATTEMPTS, min_size=1, max_size=3).map(tuple).map(Step), max_size=7)
TURNS = st.builds(PastTurn, st.just(datetime(2026, 7, 8, tzinfo=UTC)), texts(200), texts(300))


@settings(max_examples=40)
@given(st.lists(TURNS, max_size=9), st.lists(texts(400), max_size=6), texts(900), STEPS)
def test_whatever_a_turn_holds_it_fits_and_stays_valid(past, passages, heard, steps):
    parts = {"past": past, "passages": "\n".join(passages), "heard": heard, "steps": tuple(steps)}
    body = briefing("ja", **parts).fitted().body()
    assert fits(body) and not history_error(body["messages"])
    assert said(body) == heard
