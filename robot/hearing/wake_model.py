"""The wake word, by a microWakeWord model: cheap enough to run on every frame."""

import subprocess
import sys
from collections import deque
from enum import Enum, auto
from importlib.resources import files
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures

from hardware.audio import RATE, Samples, silence
from robot.core.errors import UsageError
from robot.core.settings.hearing import WAKE_WORDS, Wake
from robot.hearing.activity import CLEAR_ABOVE
from robot.hearing.tape import pcm16

MAX_MANIFEST_BYTES = 65_536

_PACKAGE = Path(str(files("pymicro_wakeword")))
_NEAR_MISS_ABOVE = 0.05
_REARMS_BELOW = 0.2
_VOICE_ABOVE = 0.3
_VOICE_WITHIN_FRAMES = 32
_TRIAL_S = 60


class _Micro(BaseModel):
    probability_cutoff: float = Field(gt=0, lt=1)
    sliding_window_size: int = Field(ge=1, le=100)
    feature_step_size: Literal[10]


class _Manifest(BaseModel):
    wake_word: str = Field(max_length=100)
    model: str
    micro: _Micro


class Verdict(Enum):
    NO = auto()
    MAYBE = auto()  # as when the request follows with no pause; a transcript can settle it
    YES = auto()  # once for each time that the word is said


class WakeModel:
    def __init__(self, wake: Wake) -> None:
        if wake.word in WAKE_WORDS:
            self._model = _load(_PACKAGE / "models" / f"{wake.word}.json")
        else:
            self._model = _load_own(Path(wake.word).expanduser())
        self.words: str = self._model.wake_word.replace("_", " ")
        # Bolder than the model's own cutoff for a clear voice; `judge` is warier of a faint one.
        self._cutoff = self._model.probability_cutoff ** (1.5 * 4 ** (2 * wake.sensitivity - 1))
        self.reset()

    def reset(self) -> None:
        self._model.reset()
        self._features = MicroWakeWordFeatures()
        self._armed = True
        self._voice: deque[float] = deque(maxlen=_VOICE_WITHIN_FRAMES)

    def judge(self, frame: Samples, chance_of_speech: float) -> Verdict:
        self._voice.append(chance_of_speech)
        voice = max(self._voice)
        cutoff = self._cutoff if voice > CLEAR_ABOVE else self._cutoff ** (1 / 3)
        verdict = Verdict.NO
        for features in self._features.process_streaming(pcm16(frame)):
            if not (chance := self._model.process_streaming_prob(features)):
                continue  # it answers for every third window only
            if not self._armed:
                self._armed = chance < _REARMS_BELOW
            elif chance > cutoff and voice > _VOICE_ABOVE:
                self._armed, verdict = False, Verdict.YES
            elif chance > _NEAR_MISS_ABOVE:
                verdict = Verdict.MAYBE
        return verdict

    def finds_in(self, sound: Samples) -> bool:
        """Whether a sound apart may hold the word. What was being heard is forgotten."""
        self.reset()
        verdict = self.judge(np.pad(sound, (RATE, RATE // 4)), chance_of_speech=1)
        self.reset()
        return verdict is not Verdict.NO


def _load(path: Path) -> MicroWakeWord:
    manifest = _read(path)
    return MicroWakeWord(
        path.stem,
        wake_word=manifest.wake_word,
        tflite_model=path.parent / manifest.model,
        probability_cutoff=manifest.micro.probability_cutoff,
        sliding_window_size=manifest.micro.sliding_window_size,
        trained_languages=[],
        libtensorflowlite_c_path=next((_PACKAGE / "lib").glob("*tensorflowlite_c.*")),
    )


def _load_own(path: Path) -> MicroWakeWord:
    """A child tries it first, because TensorFlow Lite takes the process down with a bad file."""
    weights = path.parent / _read(path).model
    if not weights.is_file():
        raise UsageError(f"wake.word: {weights} is missing. It belongs beside {path.name}.")
    command = [sys.executable, "-P", "-m", __name__, str(path)]
    if subprocess.run(command, capture_output=True, timeout=_TRIAL_S, check=False).returncode:
        raise UsageError(
            f"wake.word: {weights} is damaged, or is no microWakeWord model. Copy it again."
        )
    return _load(path)


def _read(path: Path) -> _Manifest:
    try:
        if path.stat().st_size > MAX_MANIFEST_BYTES:
            cause = f"it is over {MAX_MANIFEST_BYTES // 1024} KiB"
        else:
            return _Manifest.model_validate_json(path.read_text("utf-8-sig"))
    except OSError as error:
        raise UsageError(f"wake.word: cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text"
    except ValidationError as error:
        first = error.errors()[0]
        cause = " ".join([*map(str, first["loc"]), first["msg"].lower()])
    raise UsageError(
        f"wake.word: {path} is not the .json file of a version 2 microWakeWord model: {cause}."
    )


if __name__ == "__main__":
    trial = _load(Path(sys.argv[1]))
    for window in MicroWakeWordFeatures().process_streaming(pcm16(silence(RATE))):
        trial.process_streaming_prob(window)
    wanted = trial.lib.TfLiteTensorByteSize(trial.input_tensor)
    sys.exit(wanted != trial.stride * window.size)
