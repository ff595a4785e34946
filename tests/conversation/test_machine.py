"""Timed conversations, on the pure state machine."""

import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robot.conversation import machine, moves
from robot.conversation.actions import Do, Foresee, Prepare
from robot.conversation.inputs import (
    Asking,
    Finished,
    Hushed,
    Interrupted,
    Muted,
    Pressed,
    RingOver,
    Sense,
    Sounded,
    Tick,
    Typed,
    Waiting,
    Withdrawn,
    Words,
)
from robot.conversation.state import Hearing, Saying, Talk
from robot.core.events import State
from robot.core.settings import Settings
from robot.hearing.signals import Forecast, SpeechStarted, SpeechStopped, Woke

RECOGNITION_S = 0.3
DEFAULTS = Settings()
ASKING = Asking(Forecast("why is the sky blue"))


class Scene:
    def __init__(self, **tables):
        self.settings = Settings.model_validate(tables) if tables else DEFAULTS
        self.talk, self.now, self.actions = Talk(), 0.0, []

    def give(self, *inputs):
        for given_ in inputs:
            self.talk, actions = machine.step(self.talk, given_, self.now, self.settings)
            self.actions += actions

    def wait(self, seconds):
        until = self.now + seconds
        while self.talk.deadline <= until:
            self.now = max(self.now, self.talk.deadline)
            self.give(Tick())
        self.now = until

    def speak(self, text, sense=Sense.COMPLETE, *, wake=False, **more):
        self.give(SpeechStarted(self.now), *([Woke(self.now, self.now)] if wake else []))
        self.wait(1)
        stopped = self.now
        self.give(SpeechStopped(stopped))
        self.wait(RECOGNITION_S)
        self.give(Words(text, sense, stopped, RECOGNITION_S, addressed=wake, **more))

    def replying(self):
        self.speak("look left", Sense.COMMAND, wake=True)
        self.give(Sounded())
        self.actions.clear()
        return self

    @property
    def committed(self):
        texts, prepared = [], None
        for action in self.actions:
            prepared = action.text if isinstance(action, Prepare) else prepared
            texts += [prepared] * (action is Do.COMMIT)
        return texts

    @property
    def early_requests(self):
        return sum(isinstance(action, Prepare) and action.early for action in self.actions)


def test_a_complete_command_commits_at_once():
    scene = Scene()
    scene.speak("look left", Sense.COMMAND, wake=True)
    assert scene.committed == ["look left"]


def test_a_question_is_asked_early_and_committed_after_the_silence():
    scene = Scene()
    scene.speak("why is the sky blue", wake=True)
    assert (scene.early_requests, scene.committed) == (1, [])
    scene.wait(0.45)
    assert scene.committed == ["why is the sky blue"]


@pytest.mark.parametrize(
    ("conversation", "silence_s"),
    [({}, 0.5), ({"silence_ms": 700}, 0.7), ({"silence_ms": 1500}, 1.5)],
)
def test_a_whole_question_ends_sooner_unless_the_owner_chose_the_silence(conversation, silence_s):
    scene = Scene(conversation=conversation)
    scene.speak("why is the sky blue", Sense.QUESTION, wake=True)
    scene.wait(silence_s - RECOGNITION_S - 0.01)
    assert (scene.early_requests, scene.committed) == (1, [])
    scene.wait(0.02)
    assert scene.committed == ["why is the sky blue"]


def test_an_unfinished_question_waits_and_is_heard_whole():
    scene = Scene()
    scene.speak("what is the capital of", Sense.UNFINISHED, wake=True)
    scene.wait(1.2)
    scene.speak("what is the capital of Peru")
    scene.wait(1)
    assert (scene.early_requests, scene.committed) == (1, ["what is the capital of Peru"])


def test_speech_just_after_the_commit_joins_the_unanswered_request():
    scene = Scene()
    scene.speak("tell me a story", wake=True)
    scene.wait(0.5)
    scene.speak("about a fox", unanswered="tell me a story")
    scene.wait(1)
    assert Do.RETRACT in scene.actions
    assert scene.committed[-1] == "tell me a story about a fox"


@pytest.mark.parametrize(("early", "wasted"), [(True, 3), (False, 0)])
def test_early_requests_are_capped_and_can_be_turned_off(early, wasted):
    scene = Scene(llm={"early_request": early})
    scene.speak("one", wake=True)
    for _ in range(8):
        scene.speak("one more")
    assert scene.early_requests == wasted


def test_the_request_may_come_after_a_pause():
    scene = Scene()
    scene.speak("", Sense.NOTHING, wake=True)
    scene.wait(4)
    scene.speak("look left", Sense.COMMAND)
    assert scene.committed == ["look left"]


def test_a_wake_word_and_then_nothing_ends_asleep():
    scene = Scene()
    scene.speak("", Sense.NOTHING, wake=True)
    scene.wait(9)
    scene.speak("look left", Sense.COMMAND)
    assert (scene.talk.shown, scene.committed) == (State.ASLEEP, [])


def test_endless_speech_is_given_up_in_words():
    scene = Scene()
    scene.give(SpeechStarted(0), Woke(1, 0))
    scene.wait(31)
    assert (scene.talk.shown, scene.actions[-1]) == (State.ASLEEP, Do.GIVE_UP)


def test_a_television_cannot_hold_a_conversation_but_the_wake_word_starts_afresh():
    scene = Scene().replying()
    for _ in range(10):
        scene.give(Finished(listen=True))
        scene.speak("and now the weather")
        scene.wait(1)
    assert len(scene.committed) == 4
    scene.speak("look left", Sense.COMMAND, wake=True)
    scene.give(Finished(listen=True))
    scene.speak("look up", Sense.COMMAND)
    assert scene.committed[4:] == ["look left", "look up"]


def test_the_follow_up_window_closes():
    scene = Scene().replying()
    scene.give(Finished(listen=True))
    scene.wait(5.1)
    scene.speak("look up", Sense.COMMAND)
    assert scene.committed == []


def test_speech_over_a_reply_pauses_it_at_once_and_then_replaces_it():
    scene = Scene().replying()
    scene.speak("no, look right", Sense.COMMAND)
    assert scene.actions[0] is Do.PAUSE
    assert Do.STOP in scene.actions
    assert scene.committed == ["no, look right"]


@pytest.mark.parametrize("sense", [Sense.NOTHING, Sense.MURMUR, Sense.ECHO])
def test_a_cough_or_a_murmur_lets_the_reply_go_on(sense):
    scene = Scene().replying()
    scene.speak("uh-huh", sense)
    assert (scene.actions[-1], scene.talk.shown) == (Do.RESUME, State.SPEAKING)
    assert Do.STOP not in scene.actions


def test_once_it_has_heard_itself_only_the_wake_word_interrupts():
    scene = Scene().replying()
    scene.speak("looking left", Sense.ECHO)
    scene.actions.clear()
    scene.speak("look up", Sense.COMMAND)
    assert scene.actions == []
    scene.speak("look up", Sense.COMMAND, wake=True)
    assert scene.committed == ["look up"]


def test_only_speech_with_no_wake_word_is_overheard():
    scene = Scene()
    scene.speak("look left", Sense.COMMAND, wake=True)
    scene.give(Sounded())
    scene.speak("no, look right", Sense.COMMAND)
    scene.give(Finished(listen=True))
    scene.speak("look up", Sense.COMMAND)
    scene.give(Typed("look down"), Pressed(scene.now))
    scene.speak("look ahead", Sense.COMMAND)
    overheard = [a.text for a in scene.actions if isinstance(a, Prepare) and a.overheard]
    assert (overheard, len(scene.committed)) == (["no, look right", "look up"], 5)


def test_a_question_that_the_wake_word_invited_is_heard_over_a_later_ring():
    scene = Scene()
    scene.speak("", Sense.NOTHING, wake=True)
    scene.give(Waiting(insistent=True))
    scene.speak("why is the sky blue")
    scene.wait(1)
    assert (scene.talk.shown, scene.committed) == (State.RINGING, ["why is the sky blue"])


def test_a_ring_ignores_talk_and_stops_on_a_bare_stop():
    scene = Scene().replying()
    scene.give(Finished(listen=True), Waiting(insistent=True))
    scene.speak("the news at ten")
    assert scene.talk.shown is State.RINGING
    scene.speak("stop", Sense.HUSH)
    assert (scene.talk.shown, scene.committed) == (State.ASLEEP, [])


def test_talk_in_the_room_cannot_keep_a_ring_silent():
    scene = Scene()
    scene.give(Waiting(insistent=True))
    for _ in range(10):
        scene.speak("the news at ten")
    assert scene.actions.count(Do.PAUSE) == moves.MAX_FALSE_ALARMS
    scene.speak("stop", Sense.HUSH)
    assert scene.talk.shown is State.ASLEEP


def test_muted_it_hears_nothing_but_still_rings():
    scene = Scene()
    scene.give(Muted(True))
    scene.speak("look left", Sense.COMMAND, wake=True)
    scene.give(Waiting(insistent=True), Pressed(scene.now))
    assert scene.actions == [Do.DELIVER, Do.HUSH]


def test_a_question_is_sent_ahead_only_after_a_call_and_at_most_twice():
    scene = Scene().replying()
    scene.give(Finished(listen=True), SpeechStarted(scene.now), ASKING)
    assert Foresee(ASKING.forecast) not in scene.actions
    scene.give(Woke(scene.now, scene.now), *[ASKING] * 5)
    assert scene.actions.count(Foresee(ASKING.forecast)) == 2


def test_no_question_is_sent_ahead_with_early_requests_off():
    scene = Scene(llm={"early_request": False})
    scene.give(SpeechStarted(0), Woke(0, 0), ASKING)
    assert Foresee(ASKING.forecast) not in scene.actions


def inputs_at(now, stopped):
    yield from (Woke(now, now), SpeechStarted(now), SpeechStopped(now), Pressed(now), Typed("hi"))
    yield from (Muted(True), Muted(False), Waiting(True), Waiting(False), Sounded())
    yield from (Finished(), Finished(True), Finished(True, True), Hushed(), RingOver(), Withdrawn())
    yield from (Interrupted(), ASKING)
    for sense in Sense:
        yield from (Words("x", sense, stopped, 0.3, addressed) for addressed in (False, True))


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(range(len(list(inputs_at(0, 0))))), st.sampled_from([0, 0.2, 1, 10])
        ),
        max_size=40,
    )
)
def test_whatever_happens_turns_never_overlap_and_it_ends_asleep(steps):
    scene = Scene()
    for choice, seconds in steps:
        scene.give(list(inputs_at(scene.now, scene.talk.stopped_at))[choice])
        scene.wait(seconds)
        assert (scene.talk.hearing is Hearing.ASLEEP) == (scene.talk.hearing_until == math.inf)
        assert (scene.talk.saying is Saying.NOTHING) == (scene.talk.saying_until == math.inf)
        assert not scene.talk.muted or scene.talk.hearing is Hearing.ASLEEP
    scene.give(RingOver())
    scene.wait(3600)
    rings = [a for a in scene.actions if a in (Do.DELIVER, Do.HUSH, Do.END_RING)]
    assert all(Do.DELIVER in pair for pair in pairwise([Do.HUSH, *rings]))
    assert scene.talk.shown is State.ASLEEP
    prepared = False
    for action in scene.actions:
        if isinstance(action, Prepare) or action in (Do.COMMIT, Do.DISCARD):
            assert prepared != isinstance(action, Prepare)
            prepared = not prepared
    assert not prepared
