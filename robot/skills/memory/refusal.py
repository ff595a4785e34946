"""Why the memory will not do something, in the language of whoever asked."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from robot.core.errors import ToolError
from robot.language import Locale

P = ParamSpec("P")
T = TypeVar("T")


class Refusal(ToolError):
    """The store knows no asker, so it words the reply `key` in the robot's own language."""

    def __init__(self, locale: Locale, key: str, **values: object) -> None:
        self._key, self._values = f"memory.{key}", values
        super().__init__(self.said_in(locale))

    def said_in(self, locale: Locale) -> str:
        return locale.say(self._key, **self._values)


def refusing_in_the_askers_language(tool: Callable[P, T]) -> Callable[P, T]:
    """For a tool that has a `locale`."""

    @wraps(tool)
    def reworded(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            return tool(*arguments, **keywords)
        except Refusal as refusal:
            raise ToolError(refusal.said_in(cast(Locale, keywords["locale"]))) from refusal

    return reworded
