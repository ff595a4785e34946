"""When the usual recogniser cannot be fetched or loaded, another stands in."""

import logging
from collections.abc import Callable
from typing import TypeVar

from robot.core.settings import Settings
from robot.models import cached
from robot.models.choice import LocalRecogniser, alternatives, local_recogniser

log = logging.getLogger(__name__)

T = TypeVar("T")


def is_here(recogniser: LocalRecogniser) -> bool:
    return not isinstance(recogniser.model, str) or bool(cached(recogniser.model))


def stand_in(settings: Settings) -> LocalRecogniser | None:
    """One that is here already. Only Whisper base is worth a download: it is quick enough."""
    others = alternatives(settings)
    fetchable = [other for other in others if other.model == "whisper-base"]
    return next(iter([*filter(is_here, others), *fetchable]), None)


def with_stand_in(settings: Settings, load: Callable[[LocalRecogniser], T]) -> T:
    """`load` of the usual recogniser or, if that raises, of its stand-in."""
    usual = local_recogniser(settings)
    try:
        return load(usual)
    except Exception as error:  # an engine's native library may be missing, and raise anything
        if not (other := stand_in(settings)):
            raise
        log.warning("Cannot use %s, so %s stands in for now. %s", usual.model, other.model, error)
        return load(other)
