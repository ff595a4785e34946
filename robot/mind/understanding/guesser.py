"""What a request probably means, when the grammar cannot read the whole of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from robot.core.answers import Called
from robot.core.services import Services
from robot.core.tool import BUILT_IN, Tool
from robot.kit.command import Command, Detail, Suggestion
from robot.kit.match import Match
from robot.kit.skill import Skill
from robot.language import Locale
from robot.language.grammar.patterns import Slot, Span
from robot.language.grammar.text import Text
from robot.mind.understanding.classifier import features
from robot.mind.understanding.guesses import Guess, Guessable, guessable
from robot.mind.understanding.intents import shared_grammar
from robot.mind.understanding.spotting import Spotted, consists_of, spot

LONGEST_GUESSED = 160  # characters; more than that is not one simple request
CERTAIN = 0.95  # the chance that lets a guess act though there is a model
CLEAR = 0.6  # the share that sets one guess apart from its skill's others

_OPTIONAL = re.compile(r"\[(.*?)\]")


@dataclass(frozen=True)
class _Reading:
    owner: Guessable
    chance: float  # that the request is the owner's
    guess: Guess
    share: float  # that it is this guess, if so
    said: Text
    spotted: Spotted

    @property
    def slots(self) -> tuple[Slot, ...]:
        return (*self.spotted.slots, ("unread", self.spotted.rest))

    @property
    def is_fully_read(self) -> bool:
        words = self.owner.vocabulary
        return all(consists_of(words, self.said, stretch) for stretch in self.spotted.unread)


class Guesser:
    def __init__(
        self, locale: Locale, robot_name: str, skills: Sequence[Skill], tools: Sequence[Tool]
    ) -> None:
        self._locale = locale
        self._robot_name = robot_name
        self._words = locale.data("guessing")
        self._likely, self._sure = float(self._words["likely"]), float(self._words["sure"])
        self._grammar = shared_grammar(locale.language, robot_name)
        self._own_tools = {tool.name for tool in tools if tool.source != BUILT_IN}
        found = (guessable(skill.name, locale.language, robot_name) for skill in skills)
        self._skills = [skill for skill in found if skill]

    def guess(
        self, text: str, services: Services, previous: Sequence[Called], *, has_model: bool
    ) -> Command | None:
        """A call, "Did you mean …?", a skill's hint, or None. Changes nothing."""
        if not (reading := self._read(text)):
            return None
        blank = Match((), services, self._locale, self._robot_name, previous=previous, heard=text)
        if not (command := self._act(reading, blank)):
            return self._hint(reading) if reading.chance >= self._sure and not has_model else None
        if any(call.name in self._own_tools for call in command.calls):
            return None
        is_sure = reading.chance >= self._sure and not _is_in_doubt(reading, command)
        if not has_model:
            return command if is_sure else self._suggest(reading, blank)
        is_plain = reading.chance >= CERTAIN and reading.is_fully_read and not command.guess
        return command if is_sure and is_plain and command.calls else None

    def _read(self, text: str) -> _Reading | None:
        if len(text) > LONGEST_GUESSED or not self._skills or self._is_mere_talk(text):
            return None
        found = features(self._locale, text)
        scored = ((*skill.weights.chances(found), skill) for skill in self._skills)
        chance, shares, owner = max(scored, key=lambda score: score[0])
        if chance < self._likely or not (said := self._grammar.text(text)).key:
            return None
        # On a few strange words the scores mean little, so a guess needs its cue.
        guesses = [(share, owner.guesses.get(name, owner.other)) for name, share in shares.items()]
        if not (cued := [each for each in guesses if re.search(each[1].cue, text, re.IGNORECASE)]):
            return None
        share, guess = max(cued, key=lambda each: each[0])
        share /= sum(its_share for its_share, _ in cued)
        spotted = spot(guess.pieces, said, self._request_in(said))
        if _holds_any(spotted.rest, self._words["only_talk"], owner.not_ours):
            return None
        return _Reading(owner, chance, guess, share, said, spotted)

    def _is_mere_talk(self, text: str) -> bool:
        words = self._words
        plain = re.sub(words["lead_in"], "", text.strip().lower().replace("’", "'"))
        only_tells = _holds_any(plain, *words["tells"]) and not _holds_any(plain, words["asks"])
        return only_tells or _holds_any(plain, *words["no_request"])

    def _request_in(self, said: Text) -> Span:
        """Without "Well, …" and "… please", which free text would take in."""
        opened = self._grammar.past("before", said, 0)
        start = max(at for at in opened if at == 0 or said.pauses_at(at))
        please, last = self._grammar.rule("please"), len(said.key)
        closing = (at for at in said.edges_in_order if at > start and last in please.ends(said, at))
        return Span(start, next(closing, last))

    def _act(self, reading: _Reading, blank: Match) -> Command | None:
        guess, skill = reading.guess, reading.owner.skill
        if not self._is_whole(guess, reading.spotted):
            return None
        command = guess.handle(replace(blank, slots=reading.slots, skill=skill))
        return command and replace(command, skill=skill, open_ended=True)

    def _is_whole(self, guess: Guess, spotted: Spotted) -> bool:
        """Whether it has all that it needs, and no word that changes the meaning is left over."""
        shared = () if guess.reads_all else (self._words["number"], self._words["blocked_by"])
        is_blocked = _holds_any(spotted.rest, *shared, guess.blocked_by)
        return not is_blocked and spotted.pieces.keys() >= set(guess.needs)

    def _suggest(self, reading: _Reading, blank: Match) -> Command:
        def act(services: Services) -> Command | None:
            return self._act(reading, replace(blank, services=services))

        question = self._locale.say("mind.did_you_mean", guess=_worded(reading))
        return Command(reply=question, missing=Suggestion(act), skill=reading.owner.skill)

    def _hint(self, reading: _Reading) -> Command:
        reply = self._locale.say("mind.try_saying", example=reading.guess.hint)
        return Command(reply=reply, open_ended=True, skill=reading.owner.skill)


def _holds_any(words: str, *expressions: str) -> bool:
    return any(re.search(expression, words) for expression in expressions)


def _is_in_doubt(reading: _Reading, command: Command) -> bool:
    """It is one guess of several, it may destroy, or its free text looks wrongly cut."""
    guess, slots = reading.guess, dict(reading.slots)
    is_odd = any(re.search(odd, slots.get(slot, "")) for slot, odd in guess.doubtful.items())
    may_act = command.calls or isinstance(command.missing, Detail)  # after a "Which one?", say
    return reading.share < CLEAR or bool(may_act and (guess.destroys or is_odd))


def _worded(reading: _Reading) -> str:
    """A part in square brackets is said only if the pieces or slots that it names were found."""
    words = {**dict(reading.slots), **reading.spotted.pieces}

    def if_found(part: re.Match[str]) -> str:
        return part[1] if words.keys() >= set(re.findall(r"\{(\w+)\}", part[1])) else ""

    return _OPTIONAL.sub(if_found, reading.guess.wording).format(**words)
