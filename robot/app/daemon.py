"""`robot run`: the robot with its ear and its voice, until it is told to stop."""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial

from hardware.audio import Audio, Block
from hardware.errors import HardwareError
from robot import web
from robot.app.assembly import Robot
from robot.app.heap import trim_while, tune_heap
from robot.app.listening import Listening
from robot.app.narration import narrate
from robot.app.process import restart
from robot.app.running import Running
from robot.app.watchdog import notify, ping_while_advancing
from robot.core.clocks import SystemClock
from robot.core.closing_models import closing_models
from robot.core.errors import UsageError
from robot.core.events import Part, StateChanged
from robot.core.settings import Settings
from robot.core.threads import in_thread
from robot.core.voices import Voices
from robot.hearing.address import what_wakes
from robot.hearing.ear import Ear
from robot.hearing.signals import Signal
from robot.language import Locale
from robot.models import cached, needed
from robot.models.choice import local_recogniser
from robot.models.progress import progress
from robot.models.stand_in import is_here
from robot.voice import Vocaliser, open_audio

log = logging.getLogger(__name__)

RETRY_EAR_S = 60
OPEN_AUDIO_WITHIN_S = 5

_WAS_MUTED = ".was-muted"

Admin = Callable[[Running], object]  # makes what serves the page's Settings and Health


async def run(settings: Settings, admin: Admin, *, simulated: bool) -> None:
    tune_heap()
    async with Robot(settings, SystemClock(), simulated=simulated) as robot:
        transcripts = settings.log.transcripts or sys.stderr.isatty()
        private = [tool.name for tool in robot.toolbox.all() if tool.private]
        robot.start(narrate(robot.events, transcripts=transcripts, private=private))
        with ExitStack() as parts:
            await Daemon(robot, parts, admin).start()
            await asyncio.Event().wait()


class Daemon:
    def __init__(self, robot: Robot, parts: ExitStack, admin: Admin) -> None:
        self._robot = robot
        self._parts = parts
        self._loop = asyncio.get_running_loop()
        self._ear: Ear | None = None
        self._admin = admin
        self._vocaliser = Vocaliser(robot.settings, None, robot.volume, robot.events)
        self._conversation = robot.conversation_through(self._vocaliser)

    async def start(self) -> None:
        robot, settings = self._robot, self._robot.settings
        vocaliser, conversation = self._vocaliser, self._conversation
        self._stay_muted()
        # A download takes minutes. Meanwhile the page shows it, and alarms ring.
        downloads = not all(map(cached, needed(settings)))
        ear_is_here = is_here(local_recogniser(settings))
        if downloads:
            self._serve_page()
        if ear_is_here:  # heavy imports hold the interpreter, which would starve an open stream
            await self._load_ear()
        if model := robot.model:
            await in_thread(lambda: model.client)
        await in_thread(self._rehearse)
        for notice in closing_models(settings):
            log.warning("%s", notice)
        await in_thread(vocaliser.load)
        vocaliser.audio = robot.music.audio = audio = await self._open_audio()
        self._parts.callback(vocaliser.close)
        self._parts.callback(conversation.reset)
        robot.start(conversation.run())
        self._listen(audio)
        robot.body.on_button(
            press=lambda: self._loop.call_soon_threadsafe(conversation.press),
            hold=lambda: self._loop.call_soon_threadsafe(self._toggle_mute),
        )
        if not downloads:
            self._serve_page()
        self._serve_slack()
        self._start_skills(vocaliser)
        if not ear_is_here:
            await self._load_ear()
        robot.start(self._keep_trying_the_ear())
        gc.freeze()  # a full collection over the libraries' objects would stall a turn
        gc.set_threshold(700)  # Python's own again, since a turn's garbage holds sound
        robot.start(trim_while(lambda: conversation.is_resting))
        self._report_ready()

    async def _load_ear(self) -> None:
        robot = self._robot
        try:
            voices = robot.services.get(Voices)
            self._ear = await in_thread(
                Ear, robot.settings, robot.events, self._signal, voices, live=True
            )
        except UsageError:
            raise
        except Exception as error:  # timers and the page work without it
            robot.events.fail(Part.RECOGNISER, str(error))
        else:
            robot.events.recover(Part.RECOGNISER)
            self._parts.callback(self._ear.close)
            self._conversation.ear = self._ear

    def _rehearse(self) -> None:
        """Or the first spoken request would wait while all that can be said is listed."""
        robot = self._robot
        for language in robot.settings.spoken_languages:
            no_command = Locale(language).say("mind.broke")
            robot.mind.nearest(robot.desk_dialogue(), no_command, language)

    async def _keep_trying_the_ear(self) -> None:
        """A first start with no network cannot fetch the models."""
        while not self._ear:
            await asyncio.sleep(RETRY_EAR_S)
            await self._load_ear()

    async def _open_audio(self) -> Audio | None:
        try:
            audio = await in_thread(open_audio, self._robot.settings, self._robot.events)
        except HardwareError as error:
            for part in (Part.MICROPHONE, Part.LOUDSPEAKER):
                self._robot.events.fail(part, str(error))
            return None
        self._parts.enter_context(closing(audio))
        await in_thread(audio.wait_opened, OPEN_AUDIO_WITHIN_S)
        return audio

    def _listen(self, audio: Audio | None) -> None:
        listening = Listening(
            read=audio.read if audio else time.sleep,
            feed=self._feed,
            is_muted=lambda: self._conversation.talk.muted,
            on_gap=lambda: self._ear.reset() if self._ear else None,
            is_still=lambda: bool(
                self._ear and self._ear.is_still and self._conversation.is_resting
            ),
        )
        self._parts.callback(listening.close)
        self._robot.start(ping_while_advancing(lambda: listening.rounds))

    def _feed(self, block: Block) -> None:
        if self._ear:
            self._ear.feed(block)

    def _signal(self, signal: Signal) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._conversation.hear, signal)

    def _toggle_mute(self) -> None:
        self._conversation.mute(not self._conversation.talk.muted)

    def _restart(self) -> None:
        if self._conversation.talk.muted:
            with suppress(OSError):
                (self._robot.settings.data_folder / _WAS_MUTED).touch()
        restart()

    def _stay_muted(self) -> None:
        """Saving a setting must not turn the microphone back on."""
        with suppress(OSError):
            (self._robot.settings.data_folder / _WAS_MUTED).unlink()
            self._conversation.mute(True)

    def _start_skills(self, vocaliser: Vocaliser) -> None:
        robot = self._robot
        for skill in robot.skills.all:
            if skill.start:
                skill.start(robot.services)
        frequent = [say for s in robot.skills.all if s.frequent for say in s.frequent(robot.locale)]
        vocaliser.prepare([*frequent, robot.locale.say("mind.no_model")])

    def _serve_page(self) -> None:
        robot = self._robot
        if robot.settings.web.enabled:
            running = Running(robot, self._conversation, self._vocaliser, self._restart)
            admin, downloads = partial(self._admin, running), partial(progress, needed=[])
            site = replace(robot.site(self._conversation), admin=admin, downloads=downloads)
            robot.start(running.time_turns())
            robot.start(web.serve(site))

    def _serve_slack(self) -> None:
        robot = self._robot
        if robot.settings.slack.users:
            from robot import slack

            services = robot.services_for_guests(robot.settings.slack.allow)
            robot.start(slack.serve(robot.settings, robot.mind, services, robot.events))

    def _report_ready(self) -> None:
        robot = self._robot
        if not robot.model:
            log.info("No key and no llm.base_url: only the offline commands will be answered.")
        if Part.MICROPHONE in robot.events.faults:
            log.warning("No microphone yet. To type to the robot, use `robot chat --mock`.")
        if not self._ear:
            log.info("Ready for timers and the page, but not for speech until its models load.")
        elif call := what_wakes(robot.settings):
            log.info('Ready. Say "%s", then your request.', call)
        else:
            log.info("Ready. Press the button, then say your request.")
        talk = self._conversation.talk
        robot.events.publish(StateChanged(talk.shown, talk.muted))
        notify("READY=1")
