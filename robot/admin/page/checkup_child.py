"""The child process of checkup.py. It prints each finding as a line of JSON."""

import json
import logging
import sys
from pathlib import Path

from robot.admin.doctor import Checks, checks, checks_despite
from robot.admin.doctor.attempt import attempt
from robot.app.process import run_until_stopped
from robot.core.errors import UsageError
from robot.core.secrets import redact
from robot.core.settings.load import load

# The daemon answers for these. Here, the first would run the owner's tool files a second time.
_NOT_HERE = ("settings", "voice", "pins", "camera")


def _checks(paths: list[Path], *, simulated: bool) -> Checks:
    try:
        return checks(load(paths), paths, simulated=simulated, free=False)
    except UsageError as error:
        return checks_despite(str(error))


async def _report(every: Checks) -> None:
    for name, check in every.items():
        if name not in _NOT_HERE:
            found = await attempt(check)
            line = name, found.status, redact(found.message), redact(found.private)
            print(json.dumps(line), flush=True)


if __name__ == "__main__":
    logging.getLogger().addHandler(logging.NullHandler())  # the findings carry the warnings
    request = json.loads(sys.argv[1])
    files = list(map(Path, request["paths"]))
    run_until_stopped(_report(_checks(files, simulated=request["simulated"])))
