"""The loop against a real llama.cpp. It is opt-in: docs/local-models.md gives the command.

It asks only what even the smallest model gets right, since it tests the protocol.
"""

import json
import os
from urllib.request import Request, urlopen

import pytest

from robot.app.tools import fixed_tools
from robot.core.settings import Settings
from robot.mind.briefing import CONTEXT_TOKENS, REPLY_TOKENS
from tests.support.llm import ScriptedLLM, in_turn
from tests.support.robot import typed_robot

URL = os.environ.get("LLAMA_SERVER_URL")
pytestmark = [
    pytest.mark.skipif(not URL, reason="set LLAMA_SERVER_URL to a running llama-server"),
    pytest.mark.timeout(1800),  # a busy CPU takes minutes to read the list of tools
]


def connected(persona="", **tools):
    llm = {"base_url": URL, "persona": persona, "deadline_s": 600}
    llm["extra"] = {"temperature": 0, "max_tokens": 200}
    return typed_robot(llm_settings=llm, commands={"enabled": False}, tools=tools)


async def test_it_finds_the_only_model_and_converses():
    async with connected(choice="none") as robot:
        turn = await robot.hear("What is the capital of France?")
    assert turn.route == "model"
    assert "Paris" in turn.reply


async def test_a_forced_call_and_its_result_make_the_round_trip_turn_after_turn(caplog):
    # With one tool, the server reads a short prompt in every round.
    others = [tool.name for tool in fixed_tools(Settings()) if tool.name != "turn_pan_tilt"]
    async with connected(choice="turn_pan_tilt", disabled=others) as robot:
        for text in ("Look left", "Look right"):
            turn = await robot.hear(text)
            assert turn.calls[0].name == "turn_pan_tilt"
            assert "pan" in turn.calls[0].result
    assert "No answer from the model" not in caplog.text


async def test_an_overflowing_context_gets_its_own_sentence():
    async with connected(persona="1 " * 300_000) as robot:
        assert "more than the model can read" in (await robot.hear("Hello?")).reply


def post(path, body):
    request = Request(URL.removesuffix("/v1") + path, json.dumps(body).encode())
    with urlopen(request) as response:
        return json.load(response)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "Air scatters blue light most. "), ("ja", "空気は青い光を最も強く散乱させます。")],
)
async def test_full_requests_fit_by_the_servers_own_count(language, words):
    def script(request):
        return words * 6 if request["messages"][-1]["role"] == "tool" else [("list_facts", {})]

    with ScriptedLLM(
        in_turn(*([("remember", {"fact": f"{n} {words * 9}"})] for n in range(7)), "OK")
    ) as llm:
        async with typed_robot(llm, language=language, commands={"enabled": False}) as robot:
            await robot.hear(words)
            llm.script = script
            for _ in range(8):
                await robot.hear(words)
    prompts = (post("/apply-template", request)["prompt"] for request in llm.requests)
    longest = max(len(post("/tokenize", {"content": text})["tokens"]) for text in prompts)
    print(f"The longest request has {longest} tokens.")
    assert longest <= CONTEXT_TOKENS - REPLY_TOKENS
