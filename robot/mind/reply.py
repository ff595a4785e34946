"""The text of one reply, as it grows."""

import re
import unicodedata
from typing import Protocol

from robot.language import Locale

MAX_REPLY_CHARS = 6000


class Listener(Protocol):
    """Whatever speaks a reply while it is being written."""

    def add(self, text: str) -> None: ...

    def flush(self) -> None: ...


class Reply:
    def __init__(self, locale: Locale, listener: Listener | None) -> None:
        self.text = ""
        self.locale = locale
        self._listener = listener
        self._announced = ""
        self._held = ""
        self._asked_at = 0
        self._mid_passage = False

    @property
    def is_spoken(self) -> bool:
        return self._listener is not None

    def say(self, sentence: str) -> None:
        """Add a whole sentence of the robot's own."""
        self.end_passage()
        self._add(sentence)
        self.end_passage()

    def ask(self, question: str) -> None:
        """Add a question to which a yes runs a call."""
        self._asked_at = len(self.text) + len(question) // 2
        self.say(question)

    def is_asked_by(self, delivered: str) -> bool:
        """Whether its question was heard. A yes to the model's words before it must not count."""
        return len(delivered) > self._asked_at

    def announce(self, sentence: str) -> None:
        """Say a tool's sentence ahead of the model, which then need not say it again."""
        self.say(sentence)
        self._announced += f" {sentence}"

    def write(self, piece: str) -> None:
        """Add a piece of the model's text."""
        if not self._announced:
            self._add(piece)
            return
        text, start = self._held + piece, 0
        ends = re.compile(self.locale.data("prompt")["sentence_end"])
        for end in ends.finditer(text, len(self._held)):
            self._add_if_new(text[start : end.end()])
            start = end.end()
        self._held = text[start:]

    def take_back(self, kept_chars: int) -> None:
        """The model's latest text proved to be reasoning. What is spoken cannot be unsaid."""
        self._held = ""
        if not self.is_spoken:
            self.text = self.text[:kept_chars]
        self.end_passage()

    def end_passage(self) -> None:
        self._add_if_new(self._held)
        self._held, self._mid_passage = "", False
        if self._listener:
            self._listener.flush()

    def _add_if_new(self, sentence: str) -> None:
        if sentence and not repeats(sentence, self._announced, self.locale):
            self._add(sentence)

    def _add(self, piece: str) -> None:
        if not self._mid_passage and (piece := piece.lstrip()) and self.text:
            piece = self.locale.data("prompt")["between_sentences"] + piece
        if piece := piece[: MAX_REPLY_CHARS - len(self.text)]:
            self._mid_passage = True
            self.text += piece
            if self._listener:
                self._listener.add(piece)


def repeats(sentence: str, announced: str, locale: Locale) -> bool:
    """Whether `sentence` adds nothing to `announced` but words of confirmation."""
    data = locale.data("prompt")
    known = {*re.findall(data["word"], _plain(announced)), *data["confirming"].split()}
    words = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    rest = re.sub(data["whole_word"].replace("…", f"(?:{words})"), " ", _plain(sentence))
    return not any(character.isalnum() for character in rest)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
