"""The settings that the page may change: those marked `OnPage`, and no other."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from robot.core.section import OnPage
from robot.core.settings import Settings


@dataclass(frozen=True)
class Shown:
    name: str  # dotted
    field: FieldInfo
    key: str  # for a server's address, the name of its secret

    @property
    def table(self) -> str:
        return self.name.rpartition(".")[0]

    def value(self, settings: Settings) -> Any:
        return attrgetter(self.name)(settings)


@cache
def shown_settings() -> dict[str, Shown]:
    return {shown.name: shown for shown in _marked(Settings, "")}


def _marked(section: type[BaseModel], prefix: str) -> Iterator[Shown]:
    for name, field in section.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from _marked(type(field.default), f"{prefix}{name}.")
        for mark in field.metadata:
            if isinstance(mark, OnPage):
                yield Shown(prefix + name, field, mark.key)
