"""What a request means with no model. This is the only place where a yes can come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from robot.core.clocks import Clock
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.kit.command import Command, Confirmation
from robot.kit.skill import Skill
from robot.language import Locale
from robot.mind.dialogue import Dialogue
from robot.mind.toolbox import Toolbox
from robot.mind.understanding.matcher import Matcher
from robot.mind.utterance import Utterance


@dataclass(frozen=True)
class Understanding:
    text: str
    command: Command | None  # None: it is for the model
    edition: int  # of the dialogue

    def holds_for(self, dialogue: Dialogue, utterance: Utterance) -> bool:
        """Not if more words came, or the reply that it interrupted has left a question."""
        return (self.text, self.edition) == (utterance.text, dialogue.edition)


class Understander:
    def __init__(
        self,
        settings: Settings,
        skills: Sequence[Skill],
        toolbox: Toolbox,
        clock: Clock,
        *,
        has_model: bool,
    ) -> None:
        self._enabled = settings.commands.enabled
        self._clock = clock
        self._has_model = has_model
        self._matcher = cache(
            lambda language: Matcher(Locale(language), settings.name, skills, toolbox.all())
        )
        self._matcher(settings.language)  # which the first request would wait for

    async def understand(self, dialogue: Dialogue, utterance: Utterance) -> Understanding:
        """It changes nothing."""
        await dialogue.catch_up()
        edition = dialogue.edition
        command = await in_thread(self._command, dialogue, utterance)
        return Understanding(utterance.text, command, edition)

    def _command(self, dialogue: Dialogue, utterance: Utterance) -> Command | None:
        now, matcher = self._clock.now(), self._matcher(utterance.language)
        question = dialogue.question(now)
        if question and isinstance(question.missing, Confirmation):
            match matcher.yes_or_no(utterance.text):
                case True:
                    return Command(question.missing.calls, confirmed=True, skill=question.skill)
                case False:
                    declined = Locale(utterance.language).say("mind.not_confirmed")
                    return Command(reply=declined, skill=question.skill)
        if not self._enabled:
            return None
        services = dialogue.services_at(now, utterance)
        command = matcher.match(utterance.text, services, question, dialogue.previous_calls(now))
        return None if command and command.guess and self._has_model else command
