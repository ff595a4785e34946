"""Cut a Piper voice in two, just before its last stage: `python -m` this MODEL FOLDER."""

import sys
from pathlib import Path

import onnx
from onnx.utils import Extractor


def cut(model_file: Path, folder: Path) -> None:
    model = onnx.load(model_file)
    graph = model.graph
    seams = [node.input[0] for node in graph.node if "dec.conv_pre.weight" in node.input]
    if not seams:
        sys.exit("it is not laid out like a Piper voice")
    frames = seams[0]
    shape = ["batch", "channels", "frames"]
    graph.value_info.append(
        onnx.helper.make_tensor_value_info(frames, onnx.TensorProto.FLOAT, shape)
    )
    inputs = [given.name for given in graph.input]
    speaker = ["sid"] if "sid" in inputs else []
    extractor = Extractor(model)
    onnx.save(extractor.extract_model(inputs, [frames]), folder / "encoder.onnx")
    decoder = extractor.extract_model([frames, *speaker], [graph.output[0].name])
    onnx.save(decoder, folder / "decoder.onnx")


if __name__ == "__main__":
    cut(Path(sys.argv[1]), Path(sys.argv[2]))
