"""Events, put into words for the terminal and the journal."""

import json
import logging
from collections.abc import Collection

from robot.core.answers import Called
from robot.core.events import (
    Announced,
    CameraUsed,
    Event,
    Events,
    Fault,
    HeadSettled,
    Heard,
    Recovered,
    Replied,
    StateChanged,
    TurnFinished,
    Woken,
)

log = logging.getLogger(__name__)


async def narrate(events: Events, *, transcripts: bool, private: Collection[str] = ()) -> None:
    """The reply after a `private` tool quotes the very words that are to go, so it is left out."""
    forgetting = False
    with events.subscribe() as queue:
        while True:
            event = await queue.get()
            forgetting |= isinstance(event, Called) and event.name in private
            if isinstance(event, Fault):
                log.warning("%s: %s", event.part, event.message)
            elif line := describe(event, transcripts=transcripts and not forgetting):
                log.info("%s", line)
            forgetting &= not isinstance(event, TurnFinished)


def describe(event: Event, *, transcripts: bool) -> str:
    match event:
        case StateChanged(state, muted):
            return f"state: {state}{' (muted)' * muted}"
        case Woken():
            return "woken"
        case Heard(text) if transcripts:
            return f"heard: {text}"
        case Called(name, arguments) if transcripts:
            return f"call: {name} {json.dumps(arguments, ensure_ascii=False)}"
        case Called(name):
            return f"call: {name}"
        case Replied(text) if transcripts and text:
            return f"reply: {text}"
        case Announced(text):
            return f"announced: {text}" if transcripts else "announced"
        case TurnFinished(route=route, stages=stages):
            times = " ".join(f"{stage}={seconds:.3f}" for stage, seconds in stages.items())
            return f"turn: route={route} {times}"
        case HeadSettled(pose, pulses_us):
            pan, tilt = ("off" if pulse is None else f"{pulse:.0f}" for pulse in pulses_us)
            return f"head: pan {pose.pan:g}, tilt {pose.tilt:g} (pulses {pan} and {tilt} us)"
        case CameraUsed(active):
            return f"camera: {'on' if active else 'off'}"
        case Recovered(part):
            return f"{part}: working again"
    return ""
