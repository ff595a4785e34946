"""Every setting, with its default. `load` reads them; `template` writes `config.toml`."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from pydantic import StringConstraints, create_model, field_validator
from tzlocal import get_localzone

from robot.core.errors import UsageError
from robot.core.folders import default_data_folder
from robot.core.section import AnyCase, OnPage, Section, Trimmed
from robot.core.settings.body import Button, Camera, Light, Servos
from robot.core.settings.extensions import Mcp, Slack
from robot.core.settings.hearing import Stt, Wake
from robot.core.settings.mind import Commands, Conversation, Llm, Log, Tools
from robot.core.settings.sound import Audio, Tts
from robot.core.settings.web import Web
from robot.core.skill_folders import skill_modules

T = TypeVar("T", bound=Section)


@cache
def languages() -> list[str]:
    """A language is a folder of `robot/language`."""
    folders = (files("robot") / "language").iterdir()
    return sorted(folder.name for folder in folders if (folder / "replies").is_dir())


class Settings(Section):
    language: Annotated[str, AnyCase, OnPage()] = "en"
    """en or ja."""
    also_speaks: tuple[Annotated[str, AnyCase], ...] = ()
    """Another language to hear and speak, such as ["ja"]. Either can always be typed."""
    name: Annotated[Trimmed, StringConstraints(min_length=1), OnPage()] = "Jarvis"
    """What the robot calls itself. A changed name wakes it too."""
    timezone: Annotated[str, OnPage()] = ""
    """Such as "Asia/Tokyo"; empty for the system's."""
    data_dir: str = ""
    """Memory and timers; empty for your data folder. Models are cached elsewhere."""

    wake: Wake = Wake()
    stt: Stt = Stt()
    tts: Tts = Tts()
    audio: Audio = Audio()
    conversation: Conversation = Conversation()
    llm: Llm = Llm()
    commands: Commands = Commands()
    servos: Servos = Servos()
    light: Light = Light()
    button: Button = Button()
    camera: Camera = Camera()
    web: Web = Web()
    log: Log = Log()
    tools: Tools = Tools()
    mcp: Mcp = Mcp()
    slack: Slack = Slack()

    @field_validator("language")
    @classmethod
    def _has_a_folder(cls, language: str) -> str:
        if language not in languages():
            raise ValueError(f"should be one of {', '.join(languages())}")
        return language

    @field_validator("also_speaks")
    @classmethod
    def _have_folders(cls, others: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(cls._has_a_folder, others))

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str) -> str:
        if not (name := name.strip()):
            return ""
        for zone in available_timezones():
            if zone.lower() == name.lower().replace(" ", "_"):
                return zone
        raise ValueError('should be a time zone, such as "Asia/Tokyo" or "America/New_York"')

    def table(self, kind: type[T]) -> T:
        """A skill's own settings."""
        return next(value for _, value in self if isinstance(value, kind))

    @property
    def spoken_languages(self) -> list[str]:
        """Those that are heard and spoken, the main one first."""
        return list(dict.fromkeys([self.language, *self.also_speaks]))

    def speaking(self, language: str) -> "Settings":
        """[tts] chooses the main language's voice. Any other has its own, at the same speed."""
        if language == self.language:
            return self
        own = {"language": language, "also_speaks": (), "tts": Tts(speed=self.tts.speed)}
        return self.model_copy(update=own)

    @property
    def zone(self) -> ZoneInfo:
        try:
            return ZoneInfo(self.timezone) if self.timezone else get_localzone()
        except (LookupError, ValueError):
            raise UsageError(
                'The system\'s time zone is unclear. Set `timezone`, such as "Asia/Tokyo".'
            ) from None

    @property
    def has_body(self) -> bool:
        return self != self.without_body()

    def without_body(self) -> "Settings":
        """The same, with no servos, pins or camera, which only one process can hold."""
        servos = self.servos.model_copy(update={"backend": "none"})
        absent = {"servos": servos, "light": Light(), "button": Button(), "camera": Camera()}
        return self.model_copy(update=absent)

    @property
    def data_folder(self) -> Path:
        return Path(self.data_dir).expanduser() if self.data_dir else default_data_folder()


if not TYPE_CHECKING:  # each skill's settings.py adds a table, under the skill's name
    _tables = {name: (m.TABLE, m.TABLE()) for name, m in skill_modules("settings").items()}
    Settings = create_model("Settings", __base__=Settings, **_tables)
