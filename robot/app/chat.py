"""Typed turns, with no speech model loaded."""

from collections.abc import AsyncIterator, Callable
from typing import TextIO

from robot.app.assembly import WAIT_FOR_MCP_S, Robot
from robot.app.narration import narrate
from robot.core.events import Announced, TurnFinished
from robot.core.threads import in_thread
from robot.mind.utterance import MAX_REQUEST_CHARS


async def chat(
    robot: Robot, read: Callable[[], str | None]
) -> AsyncIterator[TurnFinished | Announced]:
    robot.start(narrate(robot.events, transcripts=False))
    dialogue = robot.desk_dialogue()
    while (line := await in_thread(read)) is not None and line.lower() != "/exit":
        if not line:
            continue
        utterance = dialogue.typed(line)
        understood = await robot.mind.understand(dialogue, utterance)
        if robot.model and not understood.command:
            await robot.mcp.settled(WAIT_FOR_MCP_S)
        yield await robot.mind.answer(dialogue, utterance, understood)
        while robot.announcements.waiting:
            yield Announced(robot.announcements.waiting.popleft())


def read_line(stream: TextIO) -> str | None:
    """None at the end. Of an over-long line, just enough is kept for it to be refused."""
    line = piece = stream.readline(2 * MAX_REQUEST_CHARS)
    while piece and not piece.endswith("\n"):
        piece = stream.readline(2**16)
    return line.strip() if line else None
