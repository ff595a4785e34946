"""Finds the reading of a whole utterance that leaves the least of it as free text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from robot.core.answers import Called
from robot.core.services import Services
from robot.core.tool import Tool
from robot.locales import Locale
from robot.locales.grammar.patterns import Parse, Span
from robot.locales.grammar.templates import LONGEST_TEXT, Grammar
from robot.locales.grammar.text import Text, key_of
from robot.mind.command import Command, Detail
from robot.mind.commands.intents import Intent, built_in_intents, own_intents
from robot.mind.commands.request import Request

MOST_JOINED = 3
MOST_FILLERS = 6  # on each side of a request


@dataclass(frozen=True)
class _Match:
    intent: Intent
    parse: Parse
    open_ended: bool


_Reading = tuple[_Match, ...]  # the requests that make up one utterance


class Commands:
    def __init__(self, locale: Locale, name: str, tools: Sequence[Tool] = ()) -> None:
        self._locale = locale
        self._name = name
        self._tools = frozenset(tool.name for tool in tools)
        self._grammar, built_in = built_in_intents(locale.language, name)
        self._intents = [*own_intents(tools, self._grammar, locale), *built_in]
        self._joining_endings = tuple(map(key_of, locale.data("grammar")["joining_endings"]))

    def match(
        self,
        text: str,
        services: Services,
        waiting: Detail | None = None,
        previous: Sequence[Called] = (),
    ) -> Command | None:
        """What to do about `text`, or None if it is for the model. Changes nothing."""
        if len(text) > LONGEST_TEXT:
            return None
        said = self._grammar.text(text)
        request = Request(
            (), services, self._locale, self._name, self._tools, previous, waiting, text
        )
        for reading in self._readings(said, waiting.intent if waiting else ""):
            commands = [_command(match, said, request, waiting) for match in reading]
            if command := _joined(commands, reading[-1].open_ended):
                return command
        return None

    def yes_or_no(self, text: str) -> bool | None:
        """Whether the whole of `text` is a plain yes or a plain no."""
        if len(text) > LONGEST_TEXT:
            return None
        said = self._grammar.text(text)
        for rule, answer in (("no", False), ("yes", True)):
            if len(said.key) in self._grammar.rule(rule).ends(said, 0):
                return answer
        return None

    def _readings(self, said: Text, waiting: str) -> list[_Reading]:
        """Every way to read the whole utterance, best first."""
        grammar = self._grammar
        mentions = cache(lambda clues: not clues or any(clue in said.key for clue in clues))
        intents = [i for i in self._intents if i.answers in ("", waiting)]
        intents = [i for i in intents if mentions(i.pattern.clues)]

        @cache
        def rests(end: int, open_ended: bool, room: int) -> list[_Reading]:
            # Free text keeps its last words: "remember that this is for me", "...and turn left".
            stops = _past(grammar, "please" if open_ended else "after", said, end)
            if len(said.key) in stops:
                return [()]
            if open_ended or room == 0:
                return []
            starts = {start for stop in stops for start in self._next_starts(said, stop)}
            return [rest for start in sorted(starts) for rest in readings(start, room)[:2]]

        @cache
        def readings(start: int, room: int) -> list[_Reading]:
            found = [
                (match, *rest)
                for position in _past(grammar, "before", said, start)
                for match, end in matches(position, position > start)
                if start == 0 or not match.intent.answers  # or it would take half of a new request
                for rest in rests(end, match.open_ended, room - 1)
            ]
            return sorted(found, key=_rank)

        matches = cache(lambda start, filled: list(_matches(intents, said, start, filled)))
        return readings(0, MOST_JOINED) if intents else []

    def _next_starts(self, said: Text, end: int) -> list[int]:
        """Where a second request could begin, if the first ends at `end`."""
        bare = said.pauses_at(end) or said.key.endswith(self._joining_endings, 0, end)
        return self._grammar.rule("and").ends(said, end) + [end] * bare


def _command(match: _Match, said: Text, request: Request, waiting: Detail | None) -> Command | None:
    known = waiting.known.get("slots", ()) if waiting and match.intent.answers else ()
    slots = [(n, said.as_said(*v) if isinstance(v, Span) else v) for n, v in match.parse.slots]
    return match.intent.handle(replace(request, slots=(*known, *slots)))


def _past(grammar: Grammar, rule: str, said: Text, start: int) -> list[int]:
    """`start`, and the position after each filler that follows it."""
    found = newest = {start}
    for _ in range(MOST_FILLERS):
        newest = {end for at in newest for end in grammar.rule(rule).ends(said, at)} - found
        found = found | newest
    return sorted(found)


def _matches(
    intents: Sequence[Intent], said: Text, start: int, after_filler: bool
) -> Iterator[tuple[_Match, int]]:
    # With no gap, what looked like a filler may be the start of the free text: ねえ|さんの誕生日.
    glued = after_filler and not said.gap(start)
    for intent in intents:
        for end, parse in intent.pattern.advance(said, {start: Parse()}).items():
            spans = [value for _, value in parse.slots if isinstance(value, Span)]
            if end > start and end in said.edges and not (glued and spans and spans[0][0] == start):
                yield _Match(intent, parse, bool(spans) and spans[-1].end == end), end


def _rank(reading: _Reading) -> tuple[int, int, bool]:
    return sum(match.parse.free for match in reading), len(reading), not reading[0].intent.answers


def _joined(commands: Sequence[Command | None], open_ended: bool) -> Command | None:
    """One command from several, unless any was passed on or asks a question too early."""
    parts = [command for command in commands if command]
    if len(parts) < len(commands) or any(command.missing for command in parts[:-1]):
        return None
    return Command(
        calls=tuple(call for command in parts for call in command.calls),
        reply=" ".join(dict.fromkeys(command.reply for command in parts if command.reply)),
        missing=parts[-1].missing,
        open_ended=open_ended or parts[-1].open_ended,
        guess=any(command.guess for command in parts),
    )
