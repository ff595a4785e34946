"""Where a model's file comes from, and what it must hash to."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml


@dataclass(frozen=True)
class Source:
    url: str
    sha256: str | None


@dataclass(frozen=True)
class Wheel:
    requirement: str
    sha256: str


def on_hub(repository: str, path: str) -> Source:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    pin = _pins()[repository]
    url = f"{hub.rstrip('/')}/{repository}/resolve/{pin['revision']}/{quote(path)}"
    return Source(url, pin["sha256"].get(path))


def on_vosks_site(archive: str) -> Source:
    site = os.environ.get("VOSK_ENDPOINT") or "https://alphacephei.com/vosk/models"
    return Source(f"{site.rstrip('/')}/{archive}", _pins()["vosk"]["sha256"][archive])


def from_dlibs_makers(archive: str) -> Source:
    site = os.environ.get("DLIB_ENDPOINT") or "https://github.com/davisking/dlib-models/raw/master"
    return Source(f"{site.rstrip('/')}/{archive}", _pins()["dlib"]["sha256"][archive])


def in_wheel(package: str) -> Wheel:
    pin = _pins()[package]
    return Wheel(f"{package}=={pin['version']}", pin["sha256"])


@cache
def _pins() -> Any:
    return yaml.safe_load(Path(__file__).with_name("pins.yaml").read_bytes())
