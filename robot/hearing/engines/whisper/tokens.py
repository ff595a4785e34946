"""Whisper's vocabulary: words first, then its marks, and last the timestamps."""

import json
from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from robot.core.errors import RobotError
from robot.models import damaged

TIMESTAMP_S = 0.02

_MOST_HINTED = 200
_END_IF_ONLY_ENGLISH = 50256  # such a model has the languages' marks, but was never taught them


class Tokens:
    def __init__(self, folder: Path) -> None:
        if (folder / "config.json").is_file() and not (folder / "tokenizer.json").is_file():
            raise RobotError(f"{folder} has no tokenizer.json. Copy it from the original model.")
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            config = json.loads((folder / "config.json").read_bytes())
        except Exception:  # tokenizers raises nothing narrower
            raise damaged(folder) from None
        self.end = self._mark("endoftext")
        self.start = self._mark("startoftranscript")
        self.untimed = self._mark("notimestamps")
        self.time_zero = self.untimed + 1
        self.never = [*(config.get("suppress_ids") or ()), *range(self.start, self.time_zero)]
        self.endings = [self.end, *(self.encode(mark)[0] for mark in ".?!。")]
        self.languages = {
            str(self._tokenizer.id_to_token(token)).strip("<|>"): token
            for token in range(self.start + 1, self._mark("translate"))
            if self.end != _END_IF_ONLY_ENGLISH
        }

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def prompt(self, language: str, hint: str = "") -> list[int]:
        hinted = [self._mark("startofprev"), *self.encode(f" {hint}")[:_MOST_HINTED]] * bool(hint)
        task = [self.languages[language], self._mark("transcribe")] if self.languages else []
        return [*hinted, self.start, *task]

    def _mark(self, name: str) -> int:
        (token,) = self.encode(f"<|{name}|>")
        return token
