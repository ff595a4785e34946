"""The models that the robot can fetch."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from robot.core.errors import UsageError
from robot.models.sources import Source, Wheel, from_dlibs_makers, in_wheel, on_hub, on_vosks_site

_WHISPER_FILES = (
    "config.json",
    "generation_config.json",
    "preprocessor_config.json",
    "tokenizer.json",
    "model.safetensors",
)


class Packing(Enum):
    READY = auto()
    ZIP = auto()  # one archive that holds one folder
    BZIP2 = auto()  # each file by itself
    WHISPER = auto()  # OpenAI's weights, which CTranslate2 cannot read as they are
    RESEMBLYZER = auto()  # a checkpoint for torch, inside a wheel


@dataclass(frozen=True)
class Model:
    name: str
    purpose: str
    download_mb: int
    sources: Mapping[str, Source | Wheel]  # by the name that each file is saved under
    packing: Packing = Packing.READY

    @property
    def short_name(self) -> str:
        """People know Whisper's models by their size alone."""
        return self.name.lower().removeprefix("whisper-")


def catalogue() -> list[Model]:
    minilm = "Xenova/all-MiniLM-L6-v2"
    return [
        _whisper("tiny", "speech to text; quick and rough", 154),
        _whisper("base", "speech to text in English", 293),
        _whisper("small", "speech to text in Japanese", 970),
        _vosk("vosk-model-small-en-us-0.15", "speech to text in English, on a Pi", 41),
        _vosk("vosk-model-small-ja-0.22", "speech to text in Japanese, on a Pi", 50),
        _piper("en_US-ljspeech-medium"),
        Model(
            "all-MiniLM-L6-v2",
            "memory search by meaning, in English",
            24,
            {
                "model.onnx": on_hub(minilm, "onnx/model_quantized.onnx"),
                "tokenizer.json": on_hub(minilm, "tokenizer.json"),
            },
        ),
        Model(
            "resemblyzer",
            "knowing people by their voices",
            16,
            {"package.whl": in_wheel("resemblyzer")},
            Packing.RESEMBLYZER,
        ),
        Model(
            "dlib-faces",
            "knowing people by their faces",
            27,
            {
                "network.dat": from_dlibs_makers("dlib_face_recognition_resnet_model_v1.dat.bz2"),
                "landmarks.dat": from_dlibs_makers("shape_predictor_5_face_landmarks.dat.bz2"),
            },
            Packing.BZIP2,
        ),
    ]


def find(name: str) -> Model:
    """A model of the catalogue, or any Piper voice."""
    for model in catalogue():
        if name.lower().removeprefix("openai/") in (model.name.lower(), model.short_name):
            return model
    if is_piper_voice(name):
        return _piper(name)
    raise UsageError(f"There is no model named {name!r}. `robot models` lists them.")


def is_piper_voice(name: str) -> bool:
    return bool(re.fullmatch(r"[a-z]{2,3}_[A-Z]{2}-\w+-\w+", name))


def _whisper(size: str, purpose: str, download_mb: int) -> Model:
    sources = {file: on_hub(f"openai/whisper-{size}", file) for file in _WHISPER_FILES}
    return Model(f"whisper-{size}", purpose, download_mb, sources, Packing.WHISPER)


def _vosk(name: str, purpose: str, download_mb: int) -> Model:
    sources = {"model.zip": on_vosks_site(f"{name}.zip")}
    return Model(name, purpose, download_mb, sources, Packing.ZIP)


def _piper(name: str) -> Model:
    locale, speaker, quality = name.split("-")
    folder = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}"
    files = (f"{name}.onnx.json", f"{name}.onnx")
    sources = {file: on_hub("rhasspy/piper-voices", f"{folder}/{file}") for file in files}
    return Model(name, "a voice", 64, sources)
