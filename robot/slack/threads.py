"""Each Slack thread is a dialogue of its own, with only the services opened to Slack."""

import asyncio
from datetime import tzinfo

from robot.core.services import Services
from robot.mind.mind import Mind
from robot.slack.messages import Message

MAX_THREADS = 200


class Thread:
    def __init__(self, mind: Mind, services: Services) -> None:
        self.lock = asyncio.Lock()
        self._mind = mind
        self._dialogue = mind.dialogue(services)
        self._last_user = ""

    async def answer(self, message: Message, zone: tzinfo) -> str:
        dialogue = self._dialogue
        if not message.text:
            return dialogue.locale.say("slack.bare_mention")
        if message.user != self._last_user:
            dialogue.change_hands()
        self._last_user, dialogue.zone = message.user, zone
        return (await self._mind.answer(dialogue, dialogue.typed(message.text))).reply


class Threads:
    def __init__(self, mind: Mind, services: Services) -> None:
        self._mind = mind
        self._services = services
        self._threads: dict[tuple[str, str], Thread] = {}  # the longest unused first

    def of(self, message: Message) -> Thread:
        key = message.channel, message.thread
        thread = self._threads.pop(key, None) or Thread(self._mind, self._services)
        self._threads[key] = thread
        if len(self._threads) > MAX_THREADS:
            del self._threads[next(iter(self._threads))]
        return thread
