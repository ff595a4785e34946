"""`robot doctor`'s checks, beside the running robot.

A child process makes them, at a low priority, so that the daemon is neither held up nor left
larger. For a device that it holds, the daemon gives its own account.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress

from robot.admin.doctor.sound import QUIET_PERCENT
from robot.admin.page.files import SettingsFiles
from robot.admin.page.next_start import check_next_start
from robot.app.running import Running
from robot.core.closing_models import closing_models
from robot.core.errors import RobotError
from robot.core.events import Part
from robot.core.finding import Finding, Status, fail, ok, warn
from robot.core.threads import in_thread

_NICER_BY = 5
_IN_USE = "The robot is using it, and has met no fault."
_BROKEN = "The checks ended early. Run `robot doctor` in a terminal."


class Checkup:
    def __init__(self, running: Running, files: SettingsFiles) -> None:
        self.is_under_way = False
        self._running, self._files = running, files
        self._found: dict[str, Finding] = {}

    def begin(self) -> None:
        """Unless it has begun already."""
        if not self.is_under_way:
            self.is_under_way, self._found = True, {}
            self._running.robot.start(self._check())

    @property
    def findings(self) -> dict[str, Finding]:
        """So far."""
        faults = self._running.robot.events.faults.copy()
        failed = {
            "servos" if part == Part.HEAD else part: fail(why) for part, why in faults.items()
        }
        return self._found | self._held() | failed

    def _held(self) -> dict[str, Finding]:
        robot, conversation = self._running.robot, self._running.conversation
        muted = warn("The microphone is muted.") if conversation.talk.muted else None
        held = {
            "microphone": muted or ok(_IN_USE),
            "speaker": ok(_IN_USE),
            "recogniser": ok(_IN_USE) if conversation.ear else warn("It has not loaded yet."),
        }
        if (percent := robot.volume.percent) < QUIET_PERCENT:
            held["speaker"] = warn(f'The robot\'s volume is only {percent}%. Tell it "louder".')
        if not self._running.vocaliser.audio:
            held |= dict.fromkeys(("microphone", "speaker"), warn("It has not loaded yet."))
        fitted = {"pins": robot.body.pins, "camera": robot.body.eyes}
        return held | {name: ok(_IN_USE) for name, part in fitted.items() if part}

    async def _check(self) -> None:
        try:
            self._found["settings"] = await in_thread(self._settings)
            if not await self._follow_child():
                self._found["computer"] = fail(_BROKEN)
        finally:
            self.is_under_way = False

    def _settings(self) -> Finding:
        try:
            check_next_start(settings := self._files.load(), self._running.robot)
        except RobotError as error:
            return fail(str(error))
        if notices := closing_models(settings):
            return warn(" ".join(notices))
        return ok("The next start will accept them.")

    async def _follow_child(self) -> bool:
        paths, simulated = list(map(str, self._files.paths)), bool(self._running.robot.body.chip)
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "robot.admin.page.checkup_child"),
            json.dumps({"paths": paths, "simulated": simulated}),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"},
        )
        assert child.stdout
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, os.nice(0) + _NICER_BY)
        try:
            async for line in child.stdout:
                name, status, message, private = json.loads(line)
                self._found[name] = Finding(Status(status), message, private)
            return await child.wait() == 0
        finally:
            if child.returncode is None:
                with suppress(ProcessLookupError):
                    child.kill()
                await child.wait()
