"""The function-calling loop, against a scripted server that checks each history."""

import json

import pytest

from tests.support.clock import VirtualClock
from tests.support.llm import Raw, Refusal, ScriptedLLM, chunk, in_turn
from tests.support.robot import typed_robot

LOOK = [("turn_pan_tilt", {"pan": 30})]


def results(request):
    return [json.loads(m["content"]) for m in request["messages"] if m["role"] == "tool"]


async def test_chained_and_parallel_calls_run_until_the_model_stops():
    both = [("turn_pan_tilt", {"tilt": -20}), ("get_date_time", {})]
    with ScriptedLLM(in_turn(LOOK, both, "All done.")) as llm:
        async with typed_robot(llm) as robot:
            turn = await robot.hear("do the thing")
    assert [call.name for call in turn.calls] == ["turn_pan_tilt", "turn_pan_tilt", "get_date_time"]
    assert (turn.route, turn.reply, turn.head.pan, turn.head.tilt) == (
        "model",
        "All done.",
        30,
        -20,
    )
    assert len(results(llm.requests[-1])) == 3


async def test_a_missing_axis_and_arguments_that_a_tool_never_had_both_work():
    calls = [("turn_pan_tilt", {"pan": -90}), ("get_date_time", {"format": "long"})]
    with ScriptedLLM(in_turn(calls, "Done.")) as llm:
        async with typed_robot(llm, VirtualClock(), timezone="Asia/Tokyo") as robot:
            robot.body.head.look(tilt=15)
            turn = await robot.hear("do the thing")
    assert (turn.head.pan, turn.head.tilt) == (-90, 15)
    assert turn.calls[1].result["datetime"] == "2026-07-05T21:00:00+09:00"


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (("turn_pan_tilt", {"pan": "sideways"}), "pan"),
        (("turn_pan_tilt", {"pan": float("nan")}), "pan"),
        (("turn_pan_tilt", [1, 2]), "not a JSON object"),
        (("fly", {}), "no tool named fly"),
        (("get_date_time", {"timezone": "Mars/Olympus"}), "Mars/Olympus"),
    ],
)
async def test_a_bad_call_goes_back_to_the_model_as_data(call, complaint):
    with ScriptedLLM(in_turn([call], "Sorry.")) as llm:
        async with typed_robot(llm) as robot:
            turn = await robot.hear("do the thing")
    assert complaint in results(llm.requests[1])[0]["error"]
    assert (turn.reply, turn.head.pan) == ("Sorry.", 0)


async def test_a_model_that_never_stops_is_stopped_and_the_next_turn_works():
    with ScriptedLLM(in_turn(LOOK, LOOK, LOOK, "Fine.")) as llm:
        async with typed_robot(llm, llm_settings={"max_rounds": 3}) as robot:
            assert "too many steps" in (await robot.hear("do the thing")).reply
            assert len(llm.requests) == 3
            assert (await robot.hear("how are things")).reply == "Fine."


async def test_keep_alive_comments_do_not_hold_off_the_deadline():
    with ScriptedLLM(in_turn(Raw([": keep-alive", 0.1] * 600))) as llm:
        async with typed_robot(llm, llm_settings={"deadline_s": 2}) as robot:
            assert "took too long" in (await robot.hear("do the thing")).reply


@pytest.mark.parametrize(
    ("failure", "words"),
    [
        (Refusal(401, "Incorrect API key provided"), "rejected my key"),
        (Refusal(429, "You exceeded your current quota", "insufficient_quota"), "out of credit"),
        (Refusal(429, "Rate limit reached", "rate_limit_exceeded"), "too often"),
        (Refusal(404, "The model `x` does not exist", "model_not_found"), "doesn't know that"),
        (Refusal(400, "gemma:2b does not support tools"), "can't use tools"),
        (Refusal(400, "Failed to call a function", "tool_use_failed"), "how to use my tools"),
        (Refusal(400, "maximum context length is 4096 tokens"), "more than the model can read"),
        (Refusal(500), "had an error"),
        (Raw([{"error": {"message": "overloaded"}}]), "had an error"),
        (Raw(["data: <html>"]), "had an error"),
        (Raw([chunk(content="The answer is")]), "cut off"),
        (Raw([chunk("stop")]), "no answer"),
    ],
)
async def test_each_failure_has_its_own_sentence_and_the_next_turn_works(failure, words):
    with ScriptedLLM(in_turn(failure)) as llm:
        async with typed_robot(llm) as robot:
            assert words in (await robot.hear("why is the sky blue")).reply
            llm.script = in_turn("Scattering.")
            assert (await robot.hear("why is the sky blue")).reply == "Scattering."


async def test_with_the_server_gone_it_says_so_and_commands_still_work():
    with ScriptedLLM(in_turn("unused")) as llm:
        pass
    async with typed_robot(llm) as robot:
        turn = await robot.hear("why is the sky blue")
        assert (turn.route, "can't reach" in turn.reply) == ("none", True)
        assert (await robot.hear("look left")).head.pan == 90


async def test_an_overflowing_context_is_asked_again_without_the_history():
    overflow = Refusal(400, "the request exceeds the available context size")
    with ScriptedLLM(in_turn("One.", overflow, "Two.")) as llm:
        async with typed_robot(llm) as robot:
            await robot.hear("tell me something")
            assert (await robot.hear("and something else")).reply == "Two."
    assert [len(request["messages"]) for request in llm.requests] == [2, 4, 2]


async def test_the_servers_only_model_is_used():
    with ScriptedLLM(in_turn("Hi."), models=["qwen"]) as llm:
        async with typed_robot(llm) as robot:
            await robot.hear("tell me something")
    assert llm.requests[0]["model"] == "qwen"
    assert not {"store", "reasoning_effort"} & llm.requests[0].keys()


async def test_several_models_are_listed():
    with ScriptedLLM(in_turn("Hi."), models=["qwen", "llama"]) as llm:
        async with typed_robot(llm) as robot:
            assert "qwen, llama" in (await robot.hear("tell me something")).reply
    assert not llm.requests


async def test_the_daily_cap_survives_a_restart_and_lifts_next_day():
    clock, capped = VirtualClock(), {"daily_requests": 2}
    with ScriptedLLM(in_turn("Hi.")) as llm:
        async with typed_robot(llm, clock, llm_settings=capped) as robot:
            await robot.hear("tell me something")
            await robot.hear("tell me something")
        async with typed_robot(llm, clock, llm_settings=capped) as robot:
            assert "today's limit" in (await robot.hear("tell me something")).reply
            assert len(llm.requests) == 2
            clock.advance(86_400)
            assert (await robot.hear("tell me something")).reply == "Hi."


async def test_a_model_that_runs_on_is_cut():
    with ScriptedLLM(in_turn(Raw([chunk(content="and on " * 100)] * 500))) as llm:
        async with typed_robot(llm) as robot:
            assert 5000 < len((await robot.hear("tell me something")).reply) <= 6000


async def test_an_over_long_request_is_refused_without_asking():
    with ScriptedLLM(in_turn("Hi.")) as llm:
        async with typed_robot(llm) as robot:
            assert "under 4000 characters" in (await robot.hear("word " * 200_000)).reply
    assert not llm.requests


@pytest.mark.parametrize(
    ("name", "value"), [("ALL_PROXY", "socks://127.0.0.1:1"), ("SSL_CERT_FILE", "missing.pem")]
)
async def test_a_proxy_or_certificate_that_cannot_be_used_is_named(
    name, value, monkeypatch, caplog
):
    monkeypatch.setenv(name, value)
    with ScriptedLLM(in_turn("unused")) as llm:
        async with typed_robot(llm) as robot:
            await robot.mind.warm()  # the daemon loads the client before any turn
            assert "can't reach" in (await robot.hear("why is the sky blue")).reply
    assert name in caplog.text


async def test_what_was_done_is_said_even_if_the_model_fails_after_it():
    with ScriptedLLM(in_turn([("set_timer", {"seconds": 60})], Refusal(429))) as llm:
        async with typed_robot(llm) as robot:
            by_model = await robot.hear("help me boil an egg")
            by_command = await robot.hear("set a timer for one minute")
    assert by_model.reply.startswith(by_command.reply)
    assert "too often" in by_model.reply
