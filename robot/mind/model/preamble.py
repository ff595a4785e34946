"""Reasoning that opens a reply under a label in plain words, as ReAct and Granite write it."""

from robot.mind.model.markers import Markers

_THOUGHTS = ("thought:", "**thought:**", "here is my thought process:")
_ANSWERS = ("final answer:", "**final answer:**", "here is my response:")
_CALLS = ("\naction:", "\n{", "\n```json", "<tool_call")
_OPENINGS = Markers([*_THOUGHTS, *_ANSWERS])
_ENDS = Markers([*_ANSWERS, *_CALLS])


class PreambleFilter:
    """Only a reply's first words can be such a label: further on, they are prose."""

    def __init__(self) -> None:
        self._step = self._open
        self._held = ""

    def feed(self, piece: str) -> str:
        text, self._held = self._held + piece, ""
        return self._step(text)

    def rest(self) -> str:
        return self._held if self._step == self._open else ""

    def _open(self, text: str) -> str:
        words = text.lstrip()
        if label := _OPENINGS.pattern.match(words):
            self._step = self._skip_thought if label[0].lower() in _THOUGHTS else self._skip_space
            return self._step(words[label.end() :])
        if _OPENINGS.unfinished_at(words) == 0:
            self._held = text
            return ""
        self._step = self._let_through
        return text

    def _skip_thought(self, text: str) -> str:
        if not (end := _ENDS.pattern.search(text)):
            self._held = text[_ENDS.unfinished_at(text) :]
            return ""
        self._step = self._skip_space
        return self._step(text[end.start() if end[0].lower() in _CALLS else end.end() :])

    def _skip_space(self, text: str) -> str:
        if words := text.lstrip():
            self._step = self._let_through
        return words

    def _let_through(self, text: str) -> str:
        return text
