"""How `chat` and `replay` print a turn."""

import json
import os
import sys
from dataclasses import asdict

from robot.core.answers import Json
from robot.core.events import TurnFinished
from robot.core.terminal import json_line, one_line
from robot.language import Locale
from robot.voice.clauses import spoken


class Printer:
    """It takes standard output for itself: whatever a tool or a library prints goes to the log."""

    def __init__(self, *, as_json: bool) -> None:
        self._as_json = as_json
        self._out = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
        os.dup2(2, 1)
        sys.stdout = sys.stderr

    def turn(self, turn: TurnFinished, *, show_heard: bool = False, **more: str) -> None:
        calls = [f"  {c.name} {json.dumps(c.arguments, ensure_ascii=False)}" for c in turn.calls]
        fields = {
            "event": "turn",
            **more,
            "heard": turn.heard,
            "route": turn.route,
            "skill": turn.skill,
            "speaker": turn.speaker,
            "calls": [asdict(call) for call in turn.calls],
            "reply": turn.reply,
            "spoken": spoken(turn.reply, Locale(turn.language)),
            "head": asdict(turn.head),
        }
        heard = [f"> {turn.heard}"] if show_heard else []
        self.show(fields, *heard, *calls, *turn.reply.splitlines())

    def show(self, fields: Json | None, *lines: str) -> None:
        """The one or the other, as `--json` decides."""
        if not self._as_json:
            self.write("".join(f"{one_line(line)}\n" for line in lines))
        elif fields:
            self.write(json_line(fields) + "\n")

    def write(self, text: str) -> None:
        self._out.write(text)
        self._out.flush()
