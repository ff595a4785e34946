"""English sentences as vectors, by MiniLM."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MODEL = "all-MiniLM-L6-v2"
LANGUAGE = "en"
DIMENSIONS = 384
MAX_TOKENS = 128

Vector = NDArray[np.float32]


class Embedder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # it runs on the caller's thread, so nothing spins
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options)

    def embed(self, text: str) -> Vector:
        """Of length 1. One text at a time: the model quantises per batch, so batches differ."""
        ids = np.array([self._tokenizer.encode(text[: MAX_TOKENS * 10]).ids], np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vector: Vector = self._session.run(None, feed)[0][0].mean(axis=0)
        vector /= np.linalg.norm(vector)
        return vector
