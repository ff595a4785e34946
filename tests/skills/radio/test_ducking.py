"""The radio and the spoken conversation, on the virtual clock."""

import pytest

from robot.conversation.state import Hearing
from robot.core.events import Part
from tests.support.desk import desk


@pytest.fixture
async def playing(settings):
    """The music's track is taken off the desk's speaker, which allows one sound at a time."""
    async with desk(radio=settings) as made:
        await made.robot.hear("play radio 4")
        made.music = made.vocaliser.audio.tracks.pop()
        yield made


async def test_it_is_silent_for_a_request_low_under_the_reply_and_then_back(playing):
    full = playing.music.gain
    playing.begin_speaking(wake=True)
    assert playing.music.gain == 0
    await playing.finish_speaking("what time is it")
    assert playing.music.gain == pytest.approx(full / 10)
    assert await playing.sound_of_the_reply()
    assert playing.music.gain == full > 0


async def test_a_presenter_gets_no_follow_up_window(playing):
    await playing.speak("set a timer for ten minutes", wake=True)
    await playing.sound_of_the_reply()
    assert playing.conversation.talk.hearing is Hearing.ASLEEP
    await playing.speak("cancel the timer")
    await playing.sound_of_the_reply()
    assert len(playing.left) == 1


async def test_the_robots_own_question_is_answered_in_silence(playing):
    await playing.speak("set a timer", wake=True)
    await playing.wait(1)
    await playing.sound_of_the_reply()
    assert (playing.conversation.talk.hearing, playing.music.gain) == (Hearing.WAITING, 0)


@pytest.mark.parametrize("how", ["woken", "unwoken", "typed"])
async def test_stop_ends_a_ring_first_and_then_the_music(playing, how):
    full = playing.music.gain
    await playing.ring("set a timer for one minute")
    assert playing.music.gain == pytest.approx(full / 10)
    await (playing.type("stop") if how == "typed" else playing.speak("stop", wake=how == "woken"))
    await playing.sound_of_the_reply()
    await playing.until(lambda: not playing.ringing)
    assert (playing.music.stopped, playing.music.gain) == (False, full)
    await playing.speak("stop", wake=True)
    await playing.sound_of_the_reply()
    assert playing.music.stopped


async def test_stop_over_a_reply_and_never_mind_leave_the_music_on(playing):
    await playing.type("what time is it")
    for said in ("stop", "never mind"):
        await playing.speak(said, wake=True)
        await playing.sound_of_the_reply()
        assert not playing.music.stopped


async def test_it_follows_the_volume(playing):
    full = playing.music.gain
    await playing.speak("set the volume to 40 percent", wake=True)
    await playing.sound_of_the_reply()
    assert playing.music.gain == pytest.approx(full / 4)


async def test_with_the_speaker_unplugged_it_says_that_it_cannot_play(playing):
    playing.robot.events.fail(Part.LOUDSPEAKER, "Unplugged.")
    assert "no speaker" in await playing.type("play jazz fm")
