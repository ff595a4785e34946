"""Whose voice a vector is. Likeness runs from 0 to 1, and `benchmarks.people` measures the bars."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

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
_LIKE_THE_CALL, _UNLIKE_A_MEMBERS_CALL, _UNLIKE_A_GUESTS_CALL = 0.72, 0.68, 0.62
_HARD_TO_TELL = 0.9
_ANOTHERS_CLIP = 0.57  # two clips of one person in one place stayed above 0.58
_ANOTHERS_CLIPS, _ENOUGH_CLIPS = 0.72, 3

Household = Mapping[str, Vector]


def likeness(vector: Vector, enrolled: Vector) -> float:
    """To the enrolled samples, as they were heard or as across a room: whichever is nearer."""
    return float((_means(enrolled) @ vector).max())


def resemblance(samples: Sequence[Vector], enrolled: Vector) -> float:
    """Either may be the one from across a room. Not both: the same room makes voices alike."""
    pairs = _means(np.stack(samples)) @ _means(enrolled).T
    return float(pairs.flat[:-1].max())


def _means(samples: Vector) -> Vector:
    return unit(samples.mean(axis=0).reshape(2, -1))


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


def following(voice: Voiceprint, caller: Voiceprint) -> Voiceprint | None:
    """A close call goes to whoever woke the robot, if it sounds so. None is for an outsider."""
    if voice.name or voice.vector is None or caller.vector is None:
        return voice
    alike = float(voice.vector @ caller.vector)
    if voice.likeliest:
        is_the_caller = voice.likeliest == caller.name and alike > _LIKE_THE_CALL
        return replace(voice, name=caller.name) if is_the_caller else voice
    can_tell = voice.speech_s >= _SHORTEST_TO_IGNORE_S and (
        bool(caller.name) or caller.speech_s >= _SHORTEST_TO_IGNORE_S
    )
    bar = _UNLIKE_A_MEMBERS_CALL if caller.name else _UNLIKE_A_GUESTS_CALL
    return None if can_tell and alike < bar else voice


def is_anothers(samples: Sequence[Vector], enrolled: Vector) -> bool:
    """Clearly not the enrolled voice. A clip or two may stray further than several."""
    are_enough = min(len(samples), len(enrolled)) >= _ENOUGH_CLIPS
    return resemblance(samples, enrolled) < (_ANOTHERS_CLIPS if are_enough else _ANOTHERS_CLIP)


def are_one_voice(samples: Sequence[Vector]) -> bool:
    """False only if one of them is clearly not the others' voice."""
    return len(samples) < 2 or not any(
        is_anothers([sample], np.delete(samples, n, axis=0)) for n, sample in enumerate(samples)
    )


def sounds_like(samples: Sequence[Vector], name: str, household: Household) -> str:
    """Someone else, who will be hard to tell from the owner of `samples`."""
    others = (other for other in household if other != name)
    return next((o for o in others if resemblance(samples, household[o]) > _HARD_TO_TELL), "")
