"""Whether a turn that comes during a ring ends it."""

import asyncio
from contextlib import suppress

from robot.conversation.transcript_sense import is_hush
from robot.core.answers import Control
from robot.mind.turn import Turn

HUSH_WITHIN_S = 1


async def hushes(turn: Turn, *, is_an_answer: bool) -> bool:
    """An "okay" that answers the robot's question is no hush."""
    by_a_hush_word = not is_an_answer and is_hush(turn.text, turn.reply.locale)
    with suppress(TimeoutError):  # "okay" may go to a model that hangs
        async with asyncio.timeout(HUSH_WITHIN_S if by_a_hush_word else None):
            await turn.written()
    return by_a_hush_word or turn.control in (Control.STOP, Control.SLEEP)
