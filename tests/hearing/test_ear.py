import re

import numpy as np
import pytest
import soxr
from pytest import approx

from benchmarks.kitchen.clips import in_kitchen
from hardware.audio import Block
from robot.hearing.signals import SpeechStarted, SpeechStopped, Transcript, Woke
from robot.voice.sounds import chime
from tests.support.listener import BLOCK, Listener
from tests.support.speech import RATE, silence, spoken


def plain(text):
    return " ".join(re.findall(r"\w+", text.lower()))


@pytest.mark.parametrize(
    ("parts", "request_"),
    [
        (["Hey Jarvis, what time is it?"], "what time is it"),
        (["Hey Jarvis.", 0, "Look right."], "look right"),
        (["Hey Jarvis.", 0.3, "Look right."], "look right"),
        (["Hey Jarvis.", 2, "Look right."], "look right"),
        (["I was just leaving.", 0.8, "Hey Jarvis.", 0, "Look right."], "look right"),
        (["Hey Jarvis."], ""),
    ],
)
def test_the_request_is_what_follows_the_wake_word(listener, parts, request_):
    sounds = [spoken(part) if isinstance(part, str) else silence(part) for part in parts]
    assert plain(listener.request(*sounds)) == request_
    assert len(listener.of(Woke)) == 1
    assert listener.of(Transcript)[-1].addressed


def test_a_faint_request_from_across_the_kitchen_is_heard(listener):
    said = np.concatenate([silence(1), spoken("Hey Jarvis."), silence(0.6), spoken("Stop.")])
    noise = np.random.default_rng(0).normal(size=10 * RATE)
    far = in_kitchen(np.concatenate([said, silence(1)]), noise, np.random.default_rng(1))
    assert plain(listener.request(0.004 * far)) == "stop"


def test_a_quick_word_on_the_heels_of_the_wake_word_is_not_lost(listener):
    assert re.fullmatch(r"st\w+", plain(listener.request(spoken("Hey Jarvis stop"))))


def test_a_wake_word_that_the_model_is_unsure_of_is_settled_by_its_transcript(listener):
    assert plain(listener.request(spoken("Hey Jarvis look to the left"))) == "look to the left"
    assert listener.of(Woke)[0].at == listener.of(SpeechStopped)[-1].at


def test_a_short_word_is_heard_after_a_long_quiet(listener):
    assert plain(listener.words(silence(25), spoken("Yes."))) == "yes"


def test_a_quiet_microphone_will_do(listener):
    assert (
        plain(listener.request(0.02 * spoken("Hey Jarvis, what time is it?"))) == "what time is it"
    )


def test_speech_without_the_wake_word_is_noticed_but_not_recognised(listener):
    speech, start = spoken("What time is it?"), listener.ear.now + 1
    assert listener.wakes(speech) == 0
    assert [type(signal) for signal in listener.signals] == [SpeechStarted, SpeechStopped]
    times = [signal.at - start for signal in listener.signals]
    assert times == approx([0, len(speech) / RATE], abs=0.15)


def test_each_pause_gets_all_that_was_said_so_far_until_it_rests(listener):
    listener.begin()
    listener.ear.follow(listener.ear.now)
    listener.feed(
        spoken("What is the capital"), silence(0.6), spoken("city of France?"), silence(0.5)
    )
    listener.ear.rest()
    listener.feed(spoken("Thank you."), silence(0.5))
    *_, first, second = transcripts = listener.of(Transcript)
    assert [t.until for t in transcripts] == [stop.at for stop in listener.of(SpeechStopped)[:-1]]
    assert plain(first.text) == "what is the capital"
    assert plain(second.text) == "what is the capital city of france"
    assert not second.addressed


def test_the_wake_word_starts_afresh_in_mid_request(listener):
    wake = spoken("Hey Jarvis.")
    sounds = [wake, spoken("What is the capital"), silence(1), wake, spoken("Look right.")]
    assert plain(listener.request(*sounds)) == "look right"
    assert len(listener.of(Woke)) == 2


def noises():
    random, time = np.random.default_rng(0), np.arange(3 * RATE) / RATE
    hiss = random.normal(0, 0.2, len(time))
    return {
        "hiss": hiss,
        "clatter": hiss * 4 * np.exp(-40 * (time % 0.37)),
        "hum": 0.5 * np.sign(np.sin(2 * np.pi * 120 * time)),
        "whistle": 0.5 * np.sin(2 * np.pi * (900 * time + 20 * np.sin(2 * np.pi * time))),
    }


@pytest.mark.parametrize("kind", noises())
def test_noise_never_becomes_a_request(listener, kind):
    assert listener.request(spoken("Hey Jarvis."), silence(0.5), noises()[kind]) == ""


def test_speech_from_before_a_mute_is_never_recognised(listener):
    listener.begin()
    since = listener.ear.now
    listener.feed(spoken("What time is it?"))
    listener.begin()
    listener.ear.follow(since)
    listener.feed(silence(0.5), spoken("Look right."), silence(0.5))
    assert [plain(transcript.text) for transcript in listener.of(Transcript)] == ["look right"]


def test_the_chime_swallows_no_speech():
    played = soxr.resample(chime().samples, chime().rate, RATE)
    with Listener(wake={"chime": True}) as listener:
        listener.feed(silence(1), spoken("Hey Jarvis."), silence(0.15), follow_on_waking=True)
        mic = np.concatenate([silence(0.1), spoken("What time is it?"), silence(1.5)])
        played = np.pad(played, (0, len(mic) - len(played)))
        mic += np.roll(played, RATE // 25) / 3
        for at in range(0, len(mic), BLOCK):
            listener.ear.feed(Block(mic[at : at + BLOCK], played[at : at + BLOCK]))
            listener.ear.wait_idle()
    assert plain(listener.of(Transcript)[-1].text) == "what time is it"


def test_the_microphone_level_is_known(listener):
    listener.begin()
    listener.feed(np.full(RATE, 0.1))
    assert listener.events.microphone_dbfs == approx(-20, abs=0.1)


def test_a_changed_name_wakes_it_as_well_as_the_wake_word():
    with Listener(name="Marvin") as listener:
        assert plain(listener.request(spoken("Marvin, look to the left."))) == "look to the left"
        paused = spoken("Marvin."), silence(0.6), spoken("Look right.")
        assert plain(listener.request(*paused)) == "look right"
        assert len(listener.of(Woke)) == 1
        assert plain(listener.request(spoken("Hey Jarvis."), spoken("Look right."))) == "look right"
        assert len(listener.of(Woke)) == 1
        assert listener.request(spoken("The margin is marvellous.")) is None


def test_the_model_and_a_phrase_for_the_same_words_wake_it_once():
    with Listener(wake={"phrases": ["Jarvis"], "sensitivity": 0}) as listener:
        assert listener.wakes(spoken("Hey Jarvis.")) == 1


def test_a_phrase_that_has_been_answered_does_not_wake_it_again():
    with Listener(wake={"word": "", "phrases": ["hello computer"]}) as listener:
        listener.feed(spoken("Hello."), silence(0.4), spoken("Computer."), silence(0.4))
        listener.feed(spoken("Thank you."), silence(0.5))
    assert len(listener.of(Woke)) == 1


def test_words_after_a_breath_do_not_get_the_first_requests_opening(listener):
    listener.begin()
    first = spoken("Hey Jarvis, set a timer for five minutes")
    listener.feed(silence(1), first, silence(0.3), follow_on_waking=True)
    listener.ear.follow(listener.ear.now)
    listener.feed(spoken("and thirty seconds."), silence(1))
    assert plain(listener.of(Transcript)[-1].text) == "and 30 seconds"
