"""`robot doctor`: every check in turn. It downloads nothing, moves nothing and stores no turn."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from robot.admin.doctor import body, computer, files, model_server, software
from robot.admin.doctor.self_test import self_test
from robot.admin.doctor.sound import Sound
from robot.core.finding import Finding, fail, skip
from robot.core.settings import Settings
from robot.kit.skill import installed, wanted

Checks = dict[str, Callable[[], Finding]]

_WITHOUT_SETTINGS: Checks = {
    "computer": computer.system,
    "power": computer.power,
    "clock": computer.clock,
}
_BODY = ("groups", "servos", "pins", "camera")
_SPEECH = ("self-test", "voice", "recogniser", "microphone", "speaker", "loop")
_HELD_BY_THE_DAEMON = ("pins", "camera", *_SPEECH)


def checks(settings: Settings, paths: Sequence[Path], *, simulated: bool, free: bool) -> Checks:
    """In the order that they must run. `free` is False while a daemon holds the devices."""
    sound = Sound(settings)
    every: Checks = {
        "settings": partial(software.settings_in_force, settings, paths),
        **_WITHOUT_SETTINGS,
        "disk": partial(files.disk, settings),
        **{
            s.name: partial(files.store, settings, s.store, s.name)
            for s in wanted(settings)
            if s.store
        },
        "models": partial(software.models, settings),
        "service": partial(software.service, settings),
        "groups": partial(computer.groups, settings),
        "servos": partial(body.servos, settings),
        "pins": partial(body.pins, settings),
        "camera": partial(body.camera, settings),
        "self-test": partial(self_test, settings),  # first, so that its engines are freed again
        "voice": sound.voice,  # loading would starve the streams if they were open
        "recogniser": sound.recogniser,
        "microphone": sound.microphone,
        "speaker": sound.speaker,
        "loop": sound.loop,
        "llm": partial(model_server.calls_a_tool, settings),
    }
    for skill in installed().values():
        every |= skill.checks(settings)
    if not free:
        held = partial(skip, "The running robot holds it. Pause or stop the robot to check it.")
        every |= dict.fromkeys(_HELD_BY_THE_DAEMON, held)
    if simulated:
        every |= dict.fromkeys(_BODY, partial(skip, "The body is simulated."))
    return every


def checks_despite(wrong_setting: str) -> Checks:
    return {
        "settings": partial(fail, f"{wrong_setting} Most checks wait until that is mended."),
        **_WITHOUT_SETTINGS,
        "service": partial(software.service, None),
    }
