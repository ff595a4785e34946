"""The real ear, with no conversation: sound goes in, and its signals are kept."""

import numpy as np

from hardware.audio import RATE, Block, silence
from robot.core.events import Events
from robot.core.settings import Settings
from robot.hearing.ear import Ear
from robot.hearing.signals import Transcript, Woke

BLOCK = 480
PADDING = silence(RATE)


class Listener:
    def __init__(self, *, live=False, **settings):
        self.events = Events()
        self.signals = []
        self.ear = Ear(Settings(**settings), self.events, self.signals.append, live=live)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.ear.close()

    def begin(self):
        self.ear.reset()
        self.signals.clear()

    def feed(self, *sounds, follow_on_waking=False):
        """Time stands still while the recogniser works."""
        samples = np.concatenate(sounds).astype(np.float32)
        for at in range(0, len(samples), BLOCK):
            seen, mic = len(self.signals), samples[at : at + BLOCK]
            self.ear.feed(Block(mic, silence(len(mic))))
            self.ear.wait_idle()
            for signal in self.signals[seen:]:
                if follow_on_waking and isinstance(signal, Woke):
                    self.ear.follow(signal.since)
                    self.ear.wait_idle()

    def of(self, kind):
        return [signal for signal in self.signals if isinstance(signal, kind)]

    def wakes(self, *sounds):
        """How often these wake it."""
        self.begin()
        self.feed(PADDING, *sounds, PADDING)
        return len(self.of(Woke))

    def request(self, *sounds):
        """What follows the wake word or phrase, or None if there is neither."""
        self.begin()
        self.feed(PADDING, *sounds, PADDING, follow_on_waking=True)
        return self.of(Transcript)[-1].text if self.of(Woke) else None

    def words(self, *sounds):
        """All of it in one transcript, as after a press of the button."""
        self.begin()
        since = self.ear.now
        self.feed(PADDING, *sounds, PADDING)
        self.ear.follow(since)
        self.ear.wait_idle()
        return "".join(transcript.text for transcript in self.of(Transcript))
