import sys
from pathlib import Path
from typing import Annotated

import typer

from robot.core.errors import RobotError
from robot.kit.cli import AsJson, read_settings

Files = Annotated[list[str], typer.Argument(metavar="FILE", help="WAV, FLAC, OGG or MP3.")]


def replay(context: typer.Context, files: Files, as_json: AsJson = False) -> None:
    """Play recordings to the robot. Its body is simulated, and its memory is left as it was."""
    import logging

    from robot.app.logs import log_to_stderr
    from robot.app.process import run_until_stopped
    from robot.app.replay import Player, player
    from robot.cli.turns import Printer
    from robot.core.events import Woken
    from robot.hearing.recording import read_recording

    settings = read_settings(context)
    log_to_stderr(logging.WARNING)
    printer = Printer(as_json=as_json)

    async def play(playing: Player, file: str) -> bool:
        printer.show(None, f"{file}:")
        try:
            async for event in playing.play(read_recording(Path(file))):
                if isinstance(event, Woken):
                    fields = {"event": "wake", "file": file, "at": event.at}
                    printer.show(fields, f"  woken at {event.at:.2f} s")
                else:
                    printer.turn(event, show_heard=True, file=file)
        except RobotError as error:
            print(error, file=sys.stderr)
            return False
        return True

    async def main() -> int:
        async with player(settings) as playing:
            played = [await play(playing, file) for file in files]
        return 0 if all(played) else 1

    run_until_stopped(main())
