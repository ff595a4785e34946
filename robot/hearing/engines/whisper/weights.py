"""Reading the model.bin of a faster-whisper folder."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

_BFLOAT = "<u2"  # the upper half of a float
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2", _BFLOAT)


class Weights:
    """By CTranslate2's names, whatever precision they were saved in."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            _version, kind, _revision = _number(file, "I"), _name(file), _number(file, "I")
            if kind != "WhisperSpec":
                raise ValueError("it is not a Whisper model")
            self._tensors = {_name(file): _tensor(file) for _ in range(_number(file, "I"))}
            for _ in range(_number(file, "I")):
                alias, name = _name(file), _name(file)
                self._tensors[alias] = self._tensors[name]
                if f"{name}_scale" in self._tensors:
                    self._tensors[f"{alias}_scale"] = self._tensors[f"{name}_scale"]

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        values = self._tensors[name].astype(np.float32)
        scale = self._tensors.get(f"{name}_scale", np.float32(1))  # one, or one for each row
        return np.asarray((values.T / scale).T, np.float32)

    def in_8_bits(self, name: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """A matrix, and what to multiply each of its rows by."""
        values = self[name]
        steps = np.abs(values).max(axis=1).clip(min=1e-12) / 127
        return np.rint(values / steps[:, np.newaxis]).astype(np.int8), steps

    def layers(self, stack: str) -> list[str]:
        count = sum(
            name.startswith(stack) and name.endswith("/ffn/layer_norm/gamma")
            for name in self._tensors
        )
        return [f"{stack}/layer_{index}" for index in range(count)]


def _tensor(file: BinaryIO) -> NDArray[Any]:
    shape = [_number(file, "I") for _ in range(_number(file, "B"))]
    kind = _TYPES[_number(file, "B")]
    values = np.frombuffer(file.read(_number(file, "I")), kind).reshape(shape)
    return (values.astype(np.uint32) << 16).view(np.float32) if kind == _BFLOAT else values


def _name(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])
