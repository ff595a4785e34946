"""How often households of four are told apart by voice, and how often a stranger gets a name.

Usage: python -m benchmarks.people DATA    DATA/people holds a folder of clips for each person.
"""

import random
import sys
from collections import Counter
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
MOST_STRANGERS = 0.06  # a bar is chosen as the lowest that names no more of them
BARS = np.arange(0.76, 0.9, 0.005)


def voices(data, place):
    """By person: each clip's vector, and its seconds of speech."""
    encoder, noise, heard = Encoder(fetch(VOICE.model)), np.random.default_rng(0), {}
    for path in sorted(Path(data, "people").glob("*/*.flac")):
        sound = np.concatenate(list(read_recording(path)))
        if len(sound) >= SHORTEST_CLIP_S * RATE:
            sound = sound if place == "close" else in_kitchen(sound, dishes(data), noise)
            speech = encoder.speech_in(sound)
            clips = heard.setdefault(path.parent.name, [])
            clips.append((encoder.vector(speech), len(speech) / RATE))
    return heard


def rates(heard, bar):
    """Members named rightly, members taken for another, and strangers given a name."""
    draw, members, strangers = random.Random(0), Counter(), Counter()
    for _ in range(HOUSEHOLDS):
        trials = {name: draw.sample(clips, len(clips)) for name, clips in heard.items()}
        household = {
            name: np.stack([trials[name].pop()[0] for _ in range(CLIPS_TO_ENROL)])
            for name in draw.sample(sorted(heard), MEMBERS)
        }
        for name, clips in trials.items():
            for vector, speech_s in clips:
                given = matching.identify(vector, speech_s, household, sure=bar).name
                outcome = given and ("right" if given == name else "wrong")
                (members if name in household else strangers)[outcome] += 1
    right, wrong = (members[outcome] / members.total() for outcome in ("right", "wrong"))
    return right, wrong, strangers["wrong"] / strangers.total()


def report(place, who, figures):
    print(f"| {place} | {who} | {' | '.join(f'{rate:.1%}' for rate in figures)} |", flush=True)


def main(data):
    heard = {place: voices(data, place) for place in PLACES}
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
        report(place, f"All, at the robot's {matching.SURE}", rates(heard[place], matching.SURE))


if __name__ == "__main__":
    main(sys.argv[1])
