"""Whisper's encoder and decoder as ONNX graphs: `python -m` this MODEL.BIN FOLDER.

There are no batches. A tensor has a row for each frame or token, and the decoder is given a mask,
so that it can read several sentences in one run.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from robot.hearing.engines.whisper.weights import Weights

HEAD_SIZE = 64  # in every size of Whisper

_MICROSOFT = "com.microsoft"
_LEVELS = np.float32(127)
_ZERO = np.uint8(128)


class _Graph:
    """Each method adds nodes, and gives the name of their result."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.width = len(weights["encoder/layer_norm/gamma"])
        self.heads = self.width // HEAD_SIZE
        self._graph = onnx.GraphProto(name="whisper")

    def input(self, name: str, *shape: int | str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, *names: str) -> None:
        for name in names:
            self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """An input is a name, or else a constant."""
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        result = f"{kind}{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def norm(self, x: str, name: str) -> str:
        gamma, beta = (self.weights[f"{name}/layer_norm/{part}"] for part in ("gamma", "beta"))
        return self.op("LayerNormalization", x, gamma, beta)

    def linear(self, x: str, name: str) -> str:
        """Each row is cut to 8 bits by its own peak, so that it is the same among any others."""
        matrix, steps = self.weights.in_8_bits(f"{name}/weight")
        highest, lowest = (self.op(kind, x, axes=[-1]) for kind in ("ReduceMax", "ReduceMin"))
        step = self.op("Div", self.op("Max", highest, self.op("Neg", lowest)), _LEVELS)
        each = self.op("Squeeze", step, [1])
        x = self.op(
            "QuantizeLinear", x, each, self.op("Expand", _ZERO, self.op("Shape", each)), axis=0
        )
        y = self.op(
            "MatMulIntegerToFloat", x, matrix.T, step, steps, _ZERO, np.int8(0), domain=_MICROSOFT
        )
        bias = f"{name}/bias"
        return self.op("Add", y, self.weights[bias]) if bias in self.weights else y

    def in_heads(self, x: str, parts: int) -> list[str]:
        """The `parts` of a fused projection, each as [head, row, HEAD_SIZE]."""
        x = self.op("Reshape", x, [-1, parts, self.heads, HEAD_SIZE])
        x = self.op("Transpose", x, perm=[1, 2, 0, 3])
        return [self.op("Gather", x, part) for part in range(parts)]

    def attend(self, queries: str, keys: str, values: str, mask: str = "") -> str:
        scale = HEAD_SIZE**-0.5
        fits = self.op("FusedMatMul", queries, keys, transB=1, alpha=scale, domain=_MICROSOFT)
        shares = self.op("Softmax", self.op("Add", fits, mask) if mask else fits)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self.op("Reshape", mixed, [-1, self.width])

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.linear(self.norm(x, f"{layer}/ffn"), f"{layer}/ffn/linear_0")
        return self.op("Add", x, self.linear(self.gelu(wide), f"{layer}/ffn/linear_1"))

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain=_MICROSOFT)

    def save(self, path: Path) -> None:
        """With its weights in a file beside it, since one graph may hold only 2 GB."""
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)]
        model = helper.make_model(self._graph, opset_imports=opsets, ir_version=8)
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name


def _encoder(weights: Weights) -> _Graph:
    """From a spectrogram to the keys and values that each layer of the decoder listens to."""
    g = _Graph(weights)
    x = g.input("spectrogram", 1, weights["encoder/conv1/weight"].shape[1], "frames")
    for stride, name in enumerate(("encoder/conv1", "encoder/conv2"), 1):
        kernel, bias = weights[f"{name}/weight"], weights[f"{name}/bias"]
        x = g.gelu(g.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, [0]))
    places = weights["encoder/position_encodings/encodings"]
    x = g.op("Add", x, g.op("Slice", places, [0], g.op("Shape", x, end=1)))
    for layer in weights.layers("encoder"):
        own = f"{layer}/self_attention"
        mixed = g.attend(*g.in_heads(g.linear(g.norm(x, own), f"{own}/linear_0"), 3))
        x = g.feed_forward(g.op("Add", x, g.linear(mixed, f"{own}/linear_1")), layer)
    x = g.norm(x, "encoder")
    for layer in weights.layers("decoder"):
        g.output(*g.in_heads(g.linear(x, f"{layer}/attention/linear_1"), 2))
    return g


def _decoder(weights: Weights) -> _Graph:
    """From tokens to the logits after the `wanted` ones, and the keys and values of all so far."""
    g = _Graph(weights)
    x, mask = g.input("embedded", "tokens", g.width), g.input("mask", "tokens", "all")
    places, wanted = (g.input(name, name, kind=TensorProto.INT64) for name in ("places", "wanted"))
    x = g.op("Add", x, g.op("Gather", weights["decoder/position_encodings/encodings"], places))
    for index, layer in enumerate(weights.layers("decoder")):
        own, other = f"{layer}/self_attention", f"{layer}/attention"
        past, sound = (
            [g.input(f"{kind}{2 * index + part}", g.heads, kind, HEAD_SIZE) for part in (0, 1)]
            for kind in ("past", "sound")
        )
        queries, *new = g.in_heads(g.linear(g.norm(x, own), f"{own}/linear_0"), 3)
        keys, values = (g.op("Concat", *pair, axis=1) for pair in zip(past, new, strict=True))
        g.output(keys, values)
        x = g.op("Add", x, g.linear(g.attend(queries, keys, values, mask), f"{own}/linear_1"))
        (queries,) = g.in_heads(g.linear(g.norm(x, other), f"{other}/linear_0"), 1)
        x = g.op("Add", x, g.linear(g.attend(queries, *sound), f"{other}/linear_2"))
        x = g.feed_forward(x, layer)
    g.output(g.linear(g.norm(g.op("Gather", x, wanted), "decoder"), "decoder/projection"))
    return g


def build(model: Path, folder: Path) -> None:
    weights = Weights(model)
    _encoder(weights).save(folder / "encoder.onnx")
    _decoder(weights).save(folder / "decoder.onnx")
    weights["decoder/embeddings/weight"].astype(np.float16).tofile(folder / "embeddings")


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
