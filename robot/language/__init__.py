"""Each language is data: what all skills share is here, and each skill has its own words."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from robot.core.answers import Json
from robot.core.services import Service
from robot.core.settings import languages
from robot.core.skill_folders import SKILLS

_FOLDER = Path(__file__).parent
_ENOUGH_CHARS = 500


class Locale(Service):
    """Every value is text, so that "no" and "7:30" stay as typed."""

    def __init__(self, language: str) -> None:
        self.language = language

    def data(self, name: str) -> Any:
        """The shared file `name`.yaml."""
        return _read(_FOLDER / self.language / f"{name}.yaml")

    def files_of(self, skill: str) -> list[Json]:
        """A skill's words: its en.yaml, say, or the files of its folder en/."""
        return _files_of(skill, self.language)

    def of(self, skill: str) -> Json:
        """All those files as one. A skill that lacks this language answers in English."""
        return _merged(skill, self.language) or _merged(skill, "en")

    def say(self, key: str, /, **values: object) -> str:
        """The key "head.left" is `left` in that skill's `replies`, or in replies/head.yaml."""
        family, name = key.split(".", 1)
        replies = self.of(family).get("replies") or self.data(f"replies/{family}")
        sentence: str = replies[name]
        return sentence.format(**values)

    def say_of_part(self, part: str, news: str) -> str:
        """`news` is "fault" or "mended". A skill has its own sentence for each."""
        return self.of(part).get("replies", {}).get(news) or self.say(f"faults.{part}")


def language_of(text: str, otherwise: str) -> str:
    """The language with the most signs in `text`. A tie, as for "7:30", goes to `otherwise`."""

    def signs(language: str) -> tuple[int, bool]:
        found = re.findall(Locale(language).data("grammar")["sign_of_this_language"], plain)
        return len(found), language == otherwise

    plain = unicodedata.normalize("NFKC", text[:_ENOUGH_CHARS])
    return max(languages(), key=signs)


@cache
def _read(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


@cache
def _files_of(skill: str, language: str) -> list[Json]:
    paths = [*SKILLS.glob(f"{skill}/{language}.yaml"), *SKILLS.glob(f"{skill}/{language}/*.yaml")]
    return [_read(path) for path in sorted(paths)]


@cache
def _merged(skill: str, language: str) -> Json:
    return {key: value for file in _files_of(skill, language) for key, value in file.items()}
