"""Whose voice a vector is. Likeness runs from 0 to 1, and `benchmarks.people` measures the bars."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from robot.core.voices import Voiceprint
from robot.skills.people.vectors import Vector, unit

SURE = 0.8
SHORTEST_S = 0.7  # of speech; anything shorter could be anyone's
SHORTEST_TO_LEARN_S = 1.0

_LEAD = 0.05  # over the next person
_CLOSE = 0.07  # this far below the bar, a face or the conversation may settle it
_USUAL_S, _LONG_S = 2.5, 3.5
_RISE_PER_S = 0.03  # a longer clip is more like everybody
_SHORTEST_TO_IGNORE_S = 1.0
_UNLIKE_A_PERSON, _UNLIKE_A_CLIP = 0.68, 0.6

Household = Mapping[str, Vector]


def likeness(vector: Vector, enrolled: Vector) -> float:
    return float(unit(enrolled.mean(axis=0)) @ vector)


def identify(
    vector: Vector,
    speech_s: float,
    household: Household,
    in_view: Collection[str] = (),
    sure: float = SURE,
) -> Voiceprint:
    voice = Voiceprint(speech_s=speech_s, vector=vector)
    if speech_s < SHORTEST_S or not household:
        return voice
    scores = {name: likeness(vector, enrolled) for name, enrolled in household.items()}
    best = max(scores, key=scores.__getitem__)
    bar = sure + _RISE_PER_S * (min(max(speech_s, SHORTEST_TO_LEARN_S), _LONG_S) - _USUAL_S)
    if scores[best] < bar - _CLOSE:
        return voice
    rivals = {name for name, score in scores.items() if score > scores[best] - _LEAD}
    is_clear = scores[best] >= bar and rivals == {best}
    is_seen = rivals & {*in_view} == {best}
    return replace(voice, name=best if is_clear or is_seen else "", likeliest=best)


def following(voice: Voiceprint, caller: Voiceprint, household: Household) -> Voiceprint | None:
    """A close call goes to whoever woke the robot. None is for an outsider."""
    if caller.name and not voice.name and voice.likeliest == caller.name:
        return replace(voice, name=caller.name)
    return None if _is_an_outsider(voice, caller, household) else voice


def _is_an_outsider(voice: Voiceprint, caller: Voiceprint, household: Household) -> bool:
    if voice.vector is None or caller.vector is None or voice.speech_s < _SHORTEST_TO_IGNORE_S:
        return False
    if any(likeness(voice.vector, each) >= _UNLIKE_A_PERSON for each in household.values()):
        return False
    if caller.name:
        return float(voice.vector @ caller.vector) < _UNLIKE_A_PERSON
    can_tell = caller.speech_s >= _SHORTEST_TO_IGNORE_S
    return can_tell and float(voice.vector @ caller.vector) < _UNLIKE_A_CLIP
