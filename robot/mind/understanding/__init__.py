"""What a request means with no model. This is the only place where a yes can come from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from robot.core.clocks import Clock
from robot.core.offers import Offers
from robot.core.services import Services
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.tool import BUILT_IN
from robot.kit.command import Command, Confirmation, Suggestion
from robot.kit.skill import Skill
from robot.language import Locale
from robot.mind.dialogue import Dialogue
from robot.mind.toolbox import Toolbox
from robot.mind.understanding.guesser import Guesser
from robot.mind.understanding.matcher import Matcher
from robot.mind.understanding.mishearing import nearest_commands
from robot.mind.understanding.rewording import reworded
from robot.mind.utterance import Source, Utterance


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
        self._skills = skills
        self._toolbox = toolbox
        self._clock = clock
        self._has_model = has_model
        self._matcher = cache(
            lambda language: Matcher(Locale(language), settings.name, skills, toolbox.all())
        )
        self._guesser = cache(
            lambda language: Guesser(Locale(language), settings.name, skills, toolbox.all())
        )
        self._matcher(settings.language)  # which the first request would wait for
        self._guesser(settings.language)

    async def understand(self, dialogue: Dialogue, utterance: Utterance) -> Understanding:
        """It changes nothing."""
        await dialogue.catch_up()
        edition = dialogue.edition
        command = await in_thread(self._command, dialogue, utterance)
        return Understanding(utterance.text, command, edition)

    def nearest(self, dialogue: Dialogue, heard: str, language: str = "") -> Offers:
        """The commands that `heard` may be a mishearing of. It blocks, and changes nothing."""
        now, language = self._clock.now(), language or dialogue.locale.language
        matcher = self._matcher(language)
        if not self._enabled or matcher.yes_or_no(heard) is not None:
            return {}
        services = dialogue.services_at(now, Utterance(heard, language, source=Source.SPOKEN))
        meaning = partial(
            matcher.match,
            services=services,
            question=dialogue.question(now),
            previous=dialogue.previous_calls(now),
        )
        names = [name for skill in self._skills if skill.names for name in skill.names(services)]
        tools = self._toolbox.offered(services)
        return nearest_commands(heard, matcher.sayable, names, meaning, tools)

    def _command(self, dialogue: Dialogue, utterance: Utterance) -> Command | None:
        now, text = self._clock.now(), utterance.text
        matcher = self._matcher(utterance.language)
        question, services = dialogue.question(now), dialogue.services_at(now, utterance)
        if question and (answered := _after_yes_or_no(question, matcher.yes_or_no(text), services)):
            return answered
        if not self._enabled:
            return None
        previous = dialogue.previous_calls(now)
        tools = self._toolbox.offered(services)
        read = partial(matcher.match, services=services, question=question, previous=previous)
        if command := read(text) or reworded(text, services[Locale], read, tools):
            return None if command.guess and self._has_model else command
        if self._has_model and self._has_own_tools(services):
            return None  # the classifier has never heard of them, so it cannot leave theirs alone
        guesser = self._guesser(utterance.language)
        return guesser.guess(text, services, previous, has_model=self._has_model)

    def _has_own_tools(self, services: Services) -> bool:
        offered = self._toolbox.offered(services, to_model=True)
        return any(tool.source != BUILT_IN for tool in offered.values())


def _after_yes_or_no(question: Command, is_yes: bool | None, services: Services) -> Command | None:
    match question.missing, is_yes:
        case Confirmation(calls), True:
            return Command(calls, confirmed=True, skill=question.skill)
        case Suggestion(act), True:  # not `confirmed`: a tool may still have a question of its own
            return (command := act(services)) and replace(command, open_ended=False)
        case Confirmation() | Suggestion(), False:
            return Command(reply=services[Locale].say("mind.not_confirmed"), skill=question.skill)
    return None
