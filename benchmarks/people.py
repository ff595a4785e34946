"""How often households of four are told apart by voice, and how often a stranger gets a name.

Usage: python -m benchmarks.people DATA    DATA/people holds a folder of clips for each person.
"""

import random
import sys
from collections import Counter, namedtuple
from pathlib import Path

import numpy as np

from benchmarks.kitchen.clips import PLACES, dishes, in_kitchen
from hardware.audio import RATE
from robot.hearing.recording import read_recording
from robot.models import fetch
from robot.skills.people.vectors import VOICE
from robot.skills.people.voices import matching
from robot.skills.people.voices.encoder import Encoder

HOUSEHOLDS, MEMBERS, CLIPS_TO_ENROL = 100, 4, 3
SHORTEST_CLIP_S = 2
READING_S = 3  # of each of LibriSpeech's long clips
MOST_STRANGERS = 0.06  # a bar is chosen as the lowest that names no more of them
BARS = np.arange(0.76, 0.9, 0.005)

Clip = namedtuple("Clip", "vector speech_s sample")


def sounds(folder, owner, longest_s=60):
    for path in sorted(folder.rglob("*.flac")):
        sound = np.concatenate(list(read_recording(path)))
        if len(sound) >= SHORTEST_CLIP_S * RATE:
            yield owner(path), sound[: longest_s * RATE]


def voices(data, said, place):
    """By person: each clip's vector, its seconds of speech, and what would be enrolled of it."""
    encoder, noise, heard = Encoder(fetch(VOICE.model)), np.random.default_rng(0), {}
    for name, sound in said:
        placed = sound if place == "close" else in_kitchen(sound, dishes(data), noise)
        heard.setdefault(name, []).append(Clip(*encoder.encode(placed), encoder.sample(placed)))
    return heard


def moved(enrolled, tried):
    return {
        name: [b._replace(sample=a.sample) for a, b in zip(clips, tried[name], strict=True)]
        for name, clips in enrolled.items()
    }


def households(heard):
    """Each one's enrolled vectors, and everybody's other clips."""
    draw = random.Random(0)
    for _ in range(HOUSEHOLDS):
        trials = {name: draw.sample(clips, len(clips)) for name, clips in heard.items()}
        household = {
            name: np.stack([trials[name].pop().sample for _ in range(CLIPS_TO_ENROL)])
            for name in draw.sample(sorted(heard), MEMBERS)
        }
        yield household, trials


def rates(heard, bar=matching.SURE):
    """Members named rightly, members taken for another, and strangers given a name."""
    members, strangers = Counter(), Counter()
    for household, trials in households(heard):
        for name, clips in trials.items():
            for vector, speech_s, _ in clips:
                given = matching.identify(vector, speech_s, household, sure=bar).name
                outcome = given and ("right" if given == name else "wrong")
                (members if name in household else strangers)[outcome] += 1
    right, wrong = (members[outcome] / members.total() for outcome in ("right", "wrong"))
    return right, wrong, strangers["wrong"] / strangers.total()


def follow_ups(heard):
    """Ignored when the caller goes on, as a member and as a guest; and outsiders after a member."""
    ignored = {"member": [], "guest": [], "outsider": []}
    for household, trials in households(heard):
        prints = {
            name: [matching.identify(c.vector, c.speech_s, household) for c in clips]
            for name, clips in trials.items()
            if clips
        }
        outsiders = [each[0] for name, each in prints.items() if name not in household]
        for name, (call, *rest) in prints.items():
            after = (
                {"member": rest, "outsider": outsiders} if name in household else {"guest": rest}
            )
            for who, others in after.items():
                ignored[who] += [not matching.following(voice, call) for voice in others]
    return [np.mean(each) for each in ignored.values()]


def report(*cells):
    *labels, figures = cells
    print("|", " | ".join([*labels, *(f"{rate:.1%}" for rate in figures)]), "|", flush=True)


def main(data):
    people = list(sounds(Path(data, "people"), lambda path: path.parent.name))
    library = Path(data, "speech/en/librispeech")
    readers = list(sounds(library, lambda path: path.name.partition("-")[0], READING_S))
    heard = {place: voices(data, people, place) for place in PLACES}
    names = sorted(heard["close"])
    halves = {"first": names[::2], "second": names[1::2]}

    def among(place, half):
        return {name: heard[place][name] for name in halves[half]}

    bars = {
        half: next(bar for bar in BARS if rates(among("close", other), bar)[2] <= MOST_STRANGERS)
        for half, other in (("first", "second"), ("second", "first"))
    }
    print("| Place | People | Named rightly | Taken for another | Strangers named |")
    for place in PLACES:
        held_out = {half: rates(among(place, half), bar) for half, bar in bars.items()}
        for half, figures in held_out.items():
            report(place, f"The {half} half, at the other's bar of {bars[half]:.3f}", figures)
        report(place, "The mean of those", np.mean([*held_out.values()], axis=0))
        report(place, f"All, at the robot's {matching.SURE}", rates(heard[place]))
        if readers:
            report(place, "LibriSpeech, at the robot's", rates(voices(data, readers, place)))
    report("close, then kitchen", "All, at the robot's", rates(moved(*heard.values())))
    print("| Place | Follow-ups ignored: a member's | A guest's | An outsider's |")
    for place in PLACES:
        report(place, follow_ups(heard[place]))


if __name__ == "__main__":
    main(sys.argv[1])
