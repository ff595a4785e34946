"""The real daemon, in a room that feeds its voice back to it."""

import math

import pytest

from benchmarks.echo import REPLIES, STORY, conversation
from tests.support.room import STEADY_BUFFER_MS

pytestmark = [pytest.mark.room, pytest.mark.echo]


def test_it_ignores_its_own_voice_but_stops_for_a_person():
    with conversation(echo_db=-10, ROBOT_AUDIO__BUFFER_MS=str(STEADY_BUFFER_MS)) as talk:
        assert talk.reply_alone(REPLIES[0]) == []
        interruption = talk.interrupt("Now tell me about the history of Rome.", after_s=3)
        history = talk.llm.requests[-1]["messages"]
    assert interruption.silent_after_s < math.inf
    assert "history of rome" in interruption.heard.lower()
    kept = [message["content"] for message in history if message["role"] == "assistant"][-1]
    assert kept.startswith(STORY[:16]) and "the sea" not in kept
