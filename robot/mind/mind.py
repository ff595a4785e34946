"""Where dialogues and turns begin."""

from collections.abc import Sequence
from datetime import tzinfo

from robot.core.clocks import Clock
from robot.core.events import Events, TurnFinished
from robot.core.offers import Offers
from robot.core.services import Services
from robot.core.settings import Settings
from robot.kit.skill import Skill
from robot.language import Locale
from robot.mind.dialogue import Dialogue
from robot.mind.executor import Executor
from robot.mind.history import History
from robot.mind.loop import Adviser
from robot.mind.model import Model
from robot.mind.reply import Listener
from robot.mind.turn import Faculties, Turn
from robot.mind.understanding import Understander, Understanding
from robot.mind.utterance import Utterance


class Mind:
    def __init__(
        self,
        settings: Settings,
        skills: Sequence[Skill],
        executor: Executor,
        model: Model | None,
        clock: Clock,
        events: Events,
    ) -> None:
        self._settings = settings
        self._model = model
        toolbox = executor.toolbox
        contexts = [skill.context for skill in skills if skill.context]
        adviser = Adviser(model, settings, toolbox, contexts, clock) if model else None
        understander = Understander(settings, skills, toolbox, clock, has_model=bool(model))
        self._faculties = Faculties(understander, executor, adviser, clock, events)

    def dialogue(
        self, services: Services, zone: tzinfo | None = None, *, recorded: bool = False
    ) -> Dialogue:
        """A conversation that may use `services`, and no others."""
        settings = self._settings
        history = History(settings.llm.history_chars)
        locale = Locale(settings.language)
        return Dialogue(locale, zone or settings.zone, services, history, recorded)

    async def understand(self, dialogue: Dialogue, utterance: Utterance) -> Understanding:
        return await self._faculties.understander.understand(dialogue, utterance)

    def nearest(self, dialogue: Dialogue, heard: str, language: str = "") -> Offers:
        return self._faculties.understander.nearest(dialogue, heard, language)

    def begin(
        self,
        dialogue: Dialogue,
        utterance: Utterance,
        listener: Listener | None = None,
        *,
        understood: Understanding | None = None,
        early: bool = False,
        waited_s: float = 0,
    ) -> Turn:
        return Turn(self._faculties, dialogue, utterance, listener, understood, early, waited_s)

    async def answer(
        self, dialogue: Dialogue, utterance: Utterance, understood: Understanding | None = None
    ) -> TurnFinished:
        """A whole turn, with nobody listening."""
        async with dialogue.lock:
            turn = self.begin(dialogue, utterance, understood=understood)
            turn.commit()
            try:
                await turn.written()
            finally:
                finished = turn.finish()
            await dialogue.written_down()
            return finished

    async def warm(self) -> None:
        """A request is coming."""
        if self._model:
            await self._model.warm()
