"""The real `robot run --mock`, as a process whose log can be read."""

import os
import re
import signal
import subprocess
import threading
from contextlib import suppress

from tests.support.cli import ROBOT
from tests.support.room import PATIENCE_S, wait_until

START_WITHIN_S = 240  # the first start fetches the models


class Daemon:
    """A context manager. `env` is a room's; `settings` are more variables, such as ROBOT_NAME."""

    def __init__(self, env, command=(ROBOT, "run", "--mock"), **settings):
        self.lines = []
        self._command = command
        self._env = dict(env) | {"ROBOT_WEB__PORT": "0", "ROBOT_LOG__TRANSCRIPTS": "1"} | settings
        self._env.setdefault("ROBOT_RADIO__DIRECTORY_URL", "")

    def __enter__(self):
        self.process = subprocess.Popen(
            self._command,
            env=self._env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,  # as a service has, and with it a share of a busy CPU
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        return self

    def __exit__(self, kind, *_):
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._reader.join(5)
        if kind:
            print(*self.lines, sep="\n")

    def ready(self):
        self.logs("Ready", timeout_s=START_WITHIN_S)
        return self

    def logs(self, pattern, after=0, timeout_s=PATIENCE_S):
        """Wait for a line that matches, past the first `after` lines. Returns the match."""

        def found():
            running = self._reader.is_alive()
            match = next(filter(None, (re.search(pattern, x) for x in self.lines[after:])), None)
            assert match or running, f"it exited without logging {pattern}"
            return match

        return wait_until(found, timeout_s)

    def _read(self):
        with self.process.stdout as log:
            for line in log:
                self.lines.append(line.rstrip("\n"))
