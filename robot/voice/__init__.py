"""From a reply's text to sound. Importing this loads no engine."""

from importlib import import_module
from typing import TYPE_CHECKING

from robot.voice.volume import Volume

if TYPE_CHECKING:
    from robot.voice.devices import open_audio
    from robot.voice.speech import Speech
    from robot.voice.vocaliser import Vocaliser

__all__ = ["Speech", "Vocaliser", "Volume", "open_audio"]

_HOMES = {"Vocaliser": "vocaliser", "Speech": "speech", "open_audio": "devices"}


def __getattr__(name: str) -> object:
    # Imported on first use: a typed conversation needs the volume, but not NumPy.
    if name not in _HOMES:
        raise AttributeError(f"module 'robot.voice' has no attribute {name!r}")
    return getattr(import_module(f"robot.voice.{_HOMES[name]}"), name)
