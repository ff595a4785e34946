"""Finds the reading of a whole utterance that leaves the least of it as free text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from robot.core.answers import Called
from robot.core.services import Services
from robot.core.tool import BUILT_IN, Tool
from robot.kit.command import Command, Detail
from robot.kit.match import Match
from robot.kit.skill import Skill
from robot.language import Locale
from robot.language.grammar.nearest import Sayable
from robot.language.grammar.patterns import Parse, Span
from robot.language.grammar.templates import LONGEST_TEXT
from robot.language.grammar.text import Text, key_of
from robot.mind.toolbox import RESERVED
from robot.mind.understanding.intents import Intent, own_intents, shared_grammar, skill_intents

MOST_JOINED = 3

_sayable = lru_cache(maxsize=2)(Sayable)  # one for each language, since it is slow to make


@dataclass(frozen=True)
class _Hit:
    intent: Intent
    parse: Parse
    open_ended: bool


_Reading = tuple[_Hit, ...]  # the requests that make up one utterance


class Matcher:
    def __init__(
        self, locale: Locale, robot_name: str, skills: Sequence[Skill], tools: Sequence[Tool]
    ) -> None:
        self._locale = locale
        self._robot_name = robot_name
        self._grammar = shared_grammar(locale.language, robot_name)
        self._own = list(own_intents(tools, self._grammar, locale))
        self._own_tools = {tool.name for tool in tools if tool.source != BUILT_IN}
        self._reserved_skills = {tool.skill for tool in tools if tool.name in RESERVED}
        self._intents = self._own + [
            intent
            for skill in skills
            for intent in skill_intents(skill.name, locale.language, robot_name)
        ]
        self._joining_endings = tuple(map(key_of, locale.data("grammar")["joining_endings"]))

    @cached_property
    def sayable(self) -> Sayable:
        patterns = tuple(intent.pattern for intent in self._intents if not intent.answers)
        return _sayable(self._grammar, patterns, self._locale.language)

    def match(
        self,
        text: str,
        services: Services,
        question: Command | None = None,
        previous: Sequence[Called] = (),
    ) -> Command | None:
        """What to do about `text`, or None if it is for the model. Changes nothing."""
        if len(text) > LONGEST_TEXT:
            return None
        said = self._grammar.text(text)
        waiting = question.missing if question and isinstance(question.missing, Detail) else None
        blank = Match((), services, self._locale, self._robot_name, "", previous, waiting, text)
        awaited = (question.skill, waiting.answer) if question and waiting else None
        intents = [i for i in self._intents if not i.answers or (i.skill, i.answers) == awaited]
        command = self._best(intents, said, blank)
        if command and self._own and not self._is_reserved(command):
            return self._best(self._own, said, blank) or command
        return command

    def yes_or_no(self, text: str) -> bool | None:
        """Whether the whole of `text` is a plain yes or a plain no."""
        if len(text) > LONGEST_TEXT:
            return None
        said = self._grammar.text(text)
        for rule, answer in (("no", False), ("yes", True)):
            if len(said.key) in self._grammar.rule(rule).ends(said, 0):
                return answer
        return None

    def _best(self, intents: Sequence[Intent], said: Text, blank: Match) -> Command | None:
        for reading in self._readings(intents, said):
            commands = [self._command(hit, said, blank) for hit in reading]
            if command := _joined(commands, reading[-1].open_ended):
                return command
        return None

    def _command(self, hit: _Hit, said: Text, blank: Match) -> Command | None:
        intent = hit.intent
        known = blank.waiting.slots if blank.waiting and intent.answers else ()
        slots = hit.parse.as_said(said)
        command = intent.handle(replace(blank, slots=(*known, *slots), skill=intent.skill or ""))
        displaced = command and any(call.name in self._own_tools for call in command.calls)
        if not command or (displaced and intent not in self._own):
            return None
        return replace(command, skill=intent.skill)

    def _is_reserved(self, command: Command) -> bool:
        names = {call.name for call in command.calls}
        return command.skill in self._reserved_skills and names <= RESERVED

    def _readings(self, intents: Sequence[Intent], said: Text) -> list[_Reading]:
        """Every way to read the whole utterance, best first."""
        grammar = self._grammar
        intents = [i for i in intents if i.pattern.may_be_in(said)]

        @cache
        def rests(end: int, open_ended: bool, room: int) -> list[_Reading]:
            # Free text keeps its last words: "remember that this is for me", "...and turn left".
            stops = grammar.past("please" if open_ended else "after", said, end)
            if len(said.key) in stops:
                return [()]
            if open_ended or room == 0:
                return []
            starts = {start for stop in stops for start in self._next_starts(said, stop)}
            return [rest for start in sorted(starts) for rest in readings(start, room)[:2]]

        @cache
        def readings(start: int, room: int) -> list[_Reading]:
            found = [
                (hit, *rest)
                for position in grammar.past("before", said, start)
                for hit, end in hits(position, position > start)
                if start == 0 or not hit.intent.answers  # or it would take half of a new request
                for rest in rests(end, hit.open_ended, room - 1)
            ]
            return sorted(found, key=_rank)

        hits = cache(lambda start, filled: list(_hits(intents, said, start, filled)))
        return readings(0, MOST_JOINED) if intents else []

    def _next_starts(self, said: Text, end: int) -> list[int]:
        """Where a second request could begin, if the first ends at `end`."""
        bare = said.pauses_at(end) or said.key.endswith(self._joining_endings, 0, end)
        return self._grammar.rule("and").ends(said, end) + [end] * bare


def _hits(
    intents: Sequence[Intent], said: Text, start: int, after_filler: bool
) -> Iterator[tuple[_Hit, int]]:
    # With no gap, what looked like a filler may be the start of the free text: ねえ|さんの誕生日.
    glued = after_filler and not said.gap(start)
    for intent in intents:
        for end, parse in intent.pattern.advance(said, {start: Parse()}).items():
            spans = [value for _, value in parse.slots if isinstance(value, Span)]
            if end > start and end in said.edges and not (glued and spans and spans[0][0] == start):
                yield _Hit(intent, parse, bool(spans) and spans[-1].end == end), end


def _rank(reading: _Reading) -> tuple[int, int, bool]:
    return sum(hit.parse.free for hit in reading), len(reading), not reading[0].intent.answers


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
        skill=parts[-1].skill,
        guess=any(command.guess for command in parts),
        interrupts=any(command.interrupts for command in parts),
    )
