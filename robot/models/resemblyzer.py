"""Converts the voice encoder in Resemblyzer's wheel to ONNX, without torch.

Usage: python -m robot.models.resemblyzer SOURCE TARGET
"""

import math
import pickle
import sys
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx.helper import make_graph, make_model, make_node, make_opsetid, make_tensor_value_info
from onnx.numpy_helper import from_array

_LAYERS, _BANDS, _WIDTH = 3, 40, 256

Weights = dict[str, NDArray[Any]]


class _Checkpoint(pickle.Unpickler):
    """Reads where each tensor lies, and runs none of the file's code."""

    def find_class(self, module: str, name: str) -> Any:
        return {
            "OrderedDict": OrderedDict,
            "FloatStorage": name,
            "_rebuild_tensor_v2": lambda key, offset, shape, *_: (key, offset, shape),
        }[name]

    def persistent_load(self, pid: Any) -> Any:
        return pid[2]


def convert(source: Path, target: Path) -> None:
    wheel = source / "package.whl"
    target.mkdir()
    with zipfile.ZipFile(wheel) as archive, archive.open("resemblyzer/pretrained.pt") as file:
        onnx.save(_network(_weights(file)), target / "model.onnx")
        (target / "LICENSE").write_bytes(archive.read("Resemblyzer-0.1.4.dist-info/LICENSE"))


def _weights(file: IO[bytes]) -> Weights:
    """Torch's old format: three headers, the object, the storages' keys, then their numbers."""
    *_, checkpoint, keys = (_Checkpoint(file).load() for _ in range(5))
    storages = {
        key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4")
        for key in keys
    }
    return {
        name: storages[key][offset : offset + math.prod(shape)].reshape(shape)
        for name, (key, offset, shape) in checkpoint["model_state"].items()
    }


def _network(weights: Weights) -> onnx.ModelProto:
    """From mel power (frames, windows, bands) to a vector for each window."""
    constants = {"axis": np.array([1]), "last": np.array(-1), **_lstm_constants(weights)}
    constants |= {"W": weights["linear.weight"], "B": weights["linear.bias"]}
    nodes = []
    for n in range(_LAYERS):
        inputs = [f"x{n}", f"W{n}", f"R{n}", f"B{n}"]
        nodes.append(make_node("LSTM", inputs, [f"y{n}"], hidden_size=_WIDTH))
        nodes.append(make_node("Squeeze", [f"y{n}", "axis"], [f"x{n + 1}"]))
    nodes.append(make_node("Gather", [f"x{_LAYERS}", "last"], ["state"]))
    nodes.append(make_node("Gemm", ["state", "W", "B"], ["projected"], transB=1))
    nodes.append(make_node("Relu", ["projected"], ["vectors"]))
    graph = make_graph(
        nodes,
        "resemblyzer",
        [make_tensor_value_info("x0", onnx.TensorProto.FLOAT, [None, None, _BANDS])],
        [make_tensor_value_info("vectors", onnx.TensorProto.FLOAT, [None, _WIDTH])],
        [from_array(array, name) for name, array in constants.items()],
    )
    return make_model(graph, opset_imports=[make_opsetid("", 13)], ir_version=8)


def _lstm_constants(weights: Weights) -> Weights:
    def gates(name: str, layer: int) -> NDArray[Any]:
        entry, forget, cell, output = np.split(weights[f"lstm.{name}_l{layer}"], 4)
        return np.concatenate([entry, output, forget, cell])[np.newaxis]  # in ONNX's order

    constants = {}
    for n in range(_LAYERS):
        constants[f"W{n}"], constants[f"R{n}"] = gates("weight_ih", n), gates("weight_hh", n)
        constants[f"B{n}"] = np.hstack([gates("bias_ih", n), gates("bias_hh", n)])
    return constants


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
