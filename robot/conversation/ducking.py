"""How music and the conversation make room for each other."""

from dataclasses import replace

from robot.conversation.inputs import Finished, Input, Typed
from robot.conversation.state import Hearing, Talk
from robot.voice.music import Music, Presence


def over_music(given: Input, music: Music) -> Input:
    """Music comes back after a reply, in place of the wait for a follow-up."""
    if isinstance(given, Finished) and music.is_playing and not given.asked:
        return replace(given, listen=False)
    return given


def duck(music: Music, before: Talk, given: Input, after: Talk) -> None:
    is_listening = after.hearing is not Hearing.ASLEEP
    if isinstance(given, Typed) or (is_listening and before.hearing is Hearing.ASLEEP):
        music.speech_was_cut = before.has_the_floor
    music.speech_was_cut |= after.ringing or (isinstance(given, Typed) and given.interrupted)
    if is_listening:
        music.give_way(Presence.SILENT)
    else:
        music.give_way(Presence.UNDER_SPEECH if after.has_the_floor else Presence.FULL)
