"""Cutting text, as it is written, into pieces that can be spoken on their own."""

import re
from dataclasses import dataclass
from functools import cached_property

from robot.language import Locale
from robot.voice.latex import FORMULA, UNFINISHED_FORMULA
from robot.voice.speakable import (
    CODE_BLOCK,
    ENTITY,
    LINK,
    URL,
    has_words,
    speakable,
    without_markup,
)

SENTENCE_PAUSE_S = 0.3
CLAUSE_PAUSE_S = 0.12

_CLOSERS = r"""["'”’)\]）」』*_]*"""
_MARKS = re.compile(
    rf"""(?P<whole>{CODE_BLOCK}|{LINK}|{URL}|`[^`\n]{{1,80}}`
        |(?-x:{ENTITY}|{FORMULA}|{UNFINISHED_FORMULA}))
    |(?P<end>[.!?…]+{_CLOSERS}(?=\s|\Z)|[。！？]+{_CLOSERS}|\n)
    |(?P<pause>[,;:]{_CLOSERS}(?=\s|\Z)|[、；—]|(?<!\d)，)
    |(?P<space>[ ])""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[A-Za-z\d.°]*\Z")
_INITIALS = re.compile(r"[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]")
_BESIDE_A_FIGURE = re.compile(r"(?<=\d) | [\dIVX]")  # "15 mph", "May 5", "Henry VIII"
_BEFORE_A_YEAR = re.compile(r"(?<=\d), (?:\d{4}|\d*\Z)")  # "July 4, 1776"
_LAST_FIGURE = re.compile(r"[!-~£€¥￥〜～０-９／：．，]{1,24}\Z")
_NEXT_LETTER = re.compile(r"\s+(\S)")


@dataclass(frozen=True)
class Clause:
    text: str  # as written
    pause_s: float  # before the next clause
    locale: Locale

    @cached_property
    def words(self) -> str:
        """To be spoken; may be empty. Worked out when asked for, which is off the event loop."""
        words = speakable(self.text, self.locale)
        if words[-1:].isalnum():  # the mark gives the voice its rise or fall
            mark = "full_stop" if self.pause_s == SENTENCE_PAUSE_S else "comma"
            words += self.locale.data("voice")[mark]
        return words


class Clauses:
    """The first clause is as short as sounds natural, since the listener waits for it."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self._rules = rules = locale.data("voice")
        self._joins = tuple(f"{word} " for word in rules["joining_words"].split())
        self._held = ""
        self._first = True

    def add(self, text: str) -> list[Clause]:
        self._held += text
        clauses = []
        while cut := self._next_cut():
            clauses.append(self._take(*cut))
        return clauses

    def flush(self) -> list[Clause]:
        """What is held is the end of a sentence."""
        return [self._take(len(self._held), SENTENCE_PAUSE_S)] if self._held else []

    def _take(self, length: int, pause_s: float) -> Clause:
        text, self._held = self._held[:length], self._held[length:]
        if has_words(without_markup(text, self._locale)):
            self._first = False
        return Clause(text, pause_s, self._locale)

    def _next_cut(self) -> tuple[int, float] | None:
        held, ample = self._held, int(self._rules["ample_chars"])
        longest, last_gap = int(self._rules["longest_chars"]), 0
        for mark in _MARKS.finditer(held):
            if mark.start() >= longest:
                break
            end = mark.end()
            match mark.lastgroup:
                case "whole":
                    unspoken = len(mark[0]) - len(without_markup(mark[0], self._locale))
                    longest = max(longest + unspoken, end)
                case "end" if self._is_final(mark) and self._ends_sentence(mark):
                    return end, SENTENCE_PAUSE_S
                case "pause" if _BEFORE_A_YEAR.match(held, mark.start()):
                    continue
                case "pause" if self._is_final(mark) and (self._first or end >= ample):
                    return end, CLAUSE_PAUSE_S
                case "space" if (
                    self._first and 2 * end >= ample and held.startswith(self._joins, end)
                ):
                    return end, 0
                case "pause" | "space" if not _BESIDE_A_FIGURE.match(held, mark.start()):
                    last_gap = end
        return (last_gap or _before_figure(held, longest), 0) if len(held) > longest else None

    def _is_final(self, mark: re.Match[str]) -> bool:
        """Whether the next piece of text could not turn "3." into "3.5"."""
        if mark.end() < len(self._held) or mark[0] == "\n" or not mark[0].isascii():
            return True
        # A model writes ".com" as one piece, so after a word the first clause need not wait.
        word = self._word_before(mark)
        return (
            self._first
            and len(word) > 1
            and word.isalpha()
            and word not in ("http", "https", "www")
        )

    def _ends_sentence(self, mark: re.Match[str]) -> bool:
        if mark[0] != ".":
            return True
        word = self._word_before(mark)
        if word.lower() in self._rules["titles"].split():
            return False
        if word.isdecimal() and self._held[: mark.start()].strip() == word:
            return False  # it numbers an item of a list
        if _INITIALS.fullmatch(word) and word.isupper() and word not in ("A.M", "P.M"):
            return False
        if _INITIALS.fullmatch(word) or word.lower() in self._rules["abbreviations"].split():
            after = _NEXT_LETTER.match(self._held, mark.end())
            return after is not None and after[1].isupper()
        return True

    def _word_before(self, mark: re.Match[str]) -> str:
        word = _LAST_WORD.search(self._held[max(mark.start() - 20, 0) : mark.start()])
        return word[0] if word else ""


def _before_figure(text: str, cut: int) -> int:
    """A cut where there is no gap, moved back so that it splits no "3/14" or Latin word."""
    figure = _LAST_FIGURE.search(text, 0, cut)
    return figure.start() if figure and figure.start() else cut


def whole_clauses(text: str, locale: Locale) -> list[str]:
    """What the synthesiser is given for a finished text, one clause at a time."""
    clauses = Clauses(locale)
    return [clause.words for clause in [*clauses.add(text), *clauses.flush()] if clause.words]


def spoken(text: str, locale: Locale) -> str:
    space: str = locale.data("voice")["space"]
    return space.join(whole_clauses(text, locale))
