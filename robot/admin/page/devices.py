"""Listing and trying sound devices beside the daemon's open ones.

PortAudio looks for devices only while none is open, so a child process does that.
"""

import asyncio
import json
import subprocess
import sys
from typing import Any

from hardware.audio.portaudio import Side
from robot.app.running import Running
from robot.core.errors import RobotError
from robot.core.events import Part
from robot.core.threads import in_thread
from robot.voice.volume import gain

SIDES: dict[str, Side] = {"audio.input": "microphone", "audio.output": "speaker"}
ANSWER_WITHIN_S = 20
LISTEN_S = 3
HEARD_ABOVE_DBFS = -45

_SAMPLE_S = 0.05


def listed() -> dict[Side, dict[str, int]]:
    """Each free device's number of channels, by its name."""
    found: dict[Side, dict[str, int]] = _ask_child("list")
    return found


async def try_microphone(name: str, running: Running) -> str:
    """The verdict, as a key of the words."""
    robot, audio = running.robot, running.robot.settings.audio
    if running.conversation.talk.muted:
        return "muted"
    if name == audio.input and running.conversation.ear:
        _require(Part.MICROPHONE, running)
        levels = []
        for _ in range(round(LISTEN_S / _SAMPLE_S)):
            levels.append(robot.events.microphone_dbfs)
            if levels[-1] > HEARD_ABOVE_DBFS:
                break
            await asyncio.sleep(_SAMPLE_S)
        loudest = max(levels)
    else:
        loudest = await in_thread(_ask_child, "listen", name, LISTEN_S, HEARD_ABOVE_DBFS)
    return "heard" if loudest > HEARD_ABOVE_DBFS else "not_heard"


async def try_speaker(name: str, running: Running) -> str:
    """The verdict, as a key of the words."""
    if not (percent := running.robot.volume.percent):
        return "silenced"
    if name != running.robot.settings.audio.output or not running.vocaliser.audio:
        await in_thread(_ask_child, "play", name, gain(percent))
    elif not await running.vocaliser.say("", tone=True).finished():
        _require(Part.LOUDSPEAKER, running)
        return "not_played"
    return "played"


def _require(part: Part, running: Running) -> None:
    if fault := running.robot.events.faults.get(part):
        raise RobotError(fault)


def _ask_child(*request: object) -> Any:
    command = [sys.executable, "-P", "-m", "robot.admin.page.devices_child", json.dumps(request)]
    try:
        child = subprocess.run(command, capture_output=True, timeout=ANSWER_WITHIN_S, check=True)
        answer = json.loads(child.stdout)
    except (subprocess.SubprocessError, ValueError):
        raise RobotError("The sound system does not answer. Restart it, or reboot.") from None
    if "error" in answer:
        raise RobotError(answer["error"])
    return answer["result"]
