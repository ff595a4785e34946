"""The real daemon in a virtual room: speech goes in, and pulses and sound come out."""

import numpy as np
import pytest
from pytest import approx

from tests.support.cli import robot
from tests.support.daemon import Daemon
from tests.support.llm import ScriptedLLM, in_turn, said
from tests.support.room import PATIENCE_S, wait_until
from tests.support.speech import silence, spoken

pytestmark = pytest.mark.room


def test_it_turns_and_answers_with_no_model_and_takes_a_follow_up(tone_voice, room):
    with Daemon(room.env) as daemon:
        daemon.ready()
        assert room.answers(room.call("Look to the left.")) > 0.5
        assert float(daemon.logs(r"head: pan 90, .*pulses (\d+)")[1]) == approx(2250, abs=10)

        assert room.answers(room.say(spoken("Turn your head to the right."))) > 0.5
        assert float(daemon.logs(r"head: pan -90, .*pulses (\d+)")[1]) == approx(750, abs=10)


def test_it_waits_out_a_pause_then_calls_a_tool_for_the_model(tone_voice, room):
    def script(request):
        if request["messages"][-1]["role"] == "tool":
            return "That is where the stars are."
        return [("turn_pan_tilt", {"tilt": -30})]

    first, second = spoken("I would like to know more about"), spoken("black holes in space.")
    with ScriptedLLM(script) as llm, Daemon(room.env, OPENAI_BASE_URL=llm.base_url) as daemon:
        daemon.ready()
        speech = np.concatenate([spoken("Hey Jarvis,"), silence(1), first, silence(0.6), second])
        span = room.start_saying(speech).result()
        assert room.answers(span.end) > 0.5
        daemon.logs("reply: .*where the stars are")
        daemon.logs("head: pan 0, tilt -30")
    assert room.sounds_after(span.start)[0].start > span.end
    assert "know more" in said(llm.requests[-1]) and "space" in said(llm.requests[-1])
    assert not llm.invalid


def test_speech_stops_a_long_reply_and_only_what_was_heard_is_kept(room):
    story = " ".join(f"The {animal} went for a long walk." for animal in ("cat", "dog") * 9)
    script = in_turn(f"{story} The end.", "Because of the light.")
    with ScriptedLLM(script) as llm, Daemon(room.env, OPENAI_BASE_URL=llm.base_url) as daemon:
        daemon.ready()
        assert room.first_sound_after(room.call("Tell me a story about animals."), PATIENCE_S)
        room.say(np.concatenate([silence(2), spoken("Why is the sky blue?")]))
        daemon.logs("reply: Because of the light")
    kept = [m["content"] for m in llm.requests[-1]["messages"] if m["role"] == "assistant"]
    assert "sky blue" in said(llm.requests[-1])
    assert "The cat" in kept[-1] and len(kept[-1]) < len(story) / 2


def test_a_timer_set_by_typing_rings_in_the_room_until_a_bare_stop(tone_voice, room):
    with Daemon(room.env, ROBOT_NAME="Marigold") as daemon:
        daemon.ready().logs('Ready. Say "Marigold"')
        robot("chat", "--mock", stdin="set a timer for two seconds\n")
        wait_until(lambda: room.sounds_after(0))
        stopped = room.say(np.concatenate([silence(1), spoken("Stop.")]))
        room.wait_for_quiet(quiet_s=4, timeout_s=15)
        assert room.sounds_after(0)[-1].end < stopped + 4
