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
from robot.language.grammar.patterns import Span
from robot.language.grammar.text import Text
from robot.mind.understanding.classifier import features
from robot.mind.understanding.guesses import Guess, Guessable, guessable
from robot.mind.understanding.intents import shared_grammar
from robot.mind.understanding.spotting import Spotted, consists_of, spot

LONGEST_GUESSED = 160  # characters; more than that is not one simple request

# The classifier's chances, set by cross-validation.
LIKELY = 0.4  # that it is the skill's: enough to ask
SURE = 0.7  # enough to act
CERTAIN = 0.95  # enough to act though there is a model
CLEAR = 0.6  # that it is this guess of the skill's, and no other

_OPTIONAL = re.compile(r"\[(.*?)\]")


@dataclass(frozen=True)
class _Reading:
    owner: Guessable
    guess: Guess
    spotted: Spotted


class Guesser:
    def __init__(
        self, locale: Locale, robot_name: str, skills: Sequence[Skill], tools: Sequence[Tool]
    ) -> None:
        self._locale = locale
        self._robot_name = robot_name
        self._words = locale.data("guessing")
        self._grammar = shared_grammar(locale.language, robot_name)
        self._own_tools = {tool.name for tool in tools if tool.source != BUILT_IN}
        found = (guessable(skill.name, locale.language, robot_name) for skill in skills)
        self._skills = [skill for skill in found if skill]

    def guess(
        self, text: str, services: Services, previous: Sequence[Called], *, has_model: bool
    ) -> Command | None:
        """A call, "Did you mean …?", a skill's hint, or None. Changes nothing."""
        if len(text) > LONGEST_GUESSED or not self._skills:
            return None
        blank = Match((), services, self._locale, self._robot_name, previous=previous, heard=text)
        said = self._grammar.text(text)
        found = features(self._locale, text)
        scored = ((*skill.weights.chances(found), skill) for skill in self._skills)
        chance, shares, owner = max(scored, key=lambda score: score[0])
        if chance < (CERTAIN if has_model else LIKELY):
            return None
        name = max(shares, key=shares.__getitem__)
        guess = owner.guesses.get(name)
        spotted = spot(guess.pieces if guess else {}, said, self._request_in(said))
        unread = " … ".join(said.as_said(*stretch) for stretch in spotted.unread)
        if re.search(self._words["only_talk"], unread.casefold()):
            return None
        reading = _Reading(owner, guess, spotted) if guess else None
        command = self._act(reading, blank) if reading and self._is_whole(reading, unread) else None
        if not (reading and command):
            return self._hint(owner) if chance >= SURE and not has_model else None
        if any(call.name in self._own_tools for call in command.calls):
            return None
        is_sure = chance >= SURE and shares[name] >= CLEAR and not _may_destroy(reading, command)
        if has_model:
            return command if is_sure and command.calls and _is_all_known(reading, said) else None
        return command if is_sure else self._suggest(reading, blank)

    def _request_in(self, said: Text) -> Span:
        """Without "Well, …" and "… please", which free text would take in."""
        opened = self._grammar.past("before", said, 0)
        start = max(at for at in opened if at == 0 or said.pauses_at(at))
        please, last = self._grammar.rule("please"), len(said.key)
        closing = (at for at in said.edges_in_order if at > start and last in please.ends(said, at))
        return Span(start, next(closing, last))

    def _is_whole(self, reading: _Reading, unread: str) -> bool:
        """Whether it has all that it needs, and no word that changes the meaning is left over."""
        blockers = (self._words["number"], self._words["blocked_by"], reading.guess.blocked_by)
        if any(blocker and re.search(blocker, unread.casefold()) for blocker in blockers):
            return False
        return reading.spotted.pieces.keys() >= set(reading.guess.needs)

    def _act(self, reading: _Reading, blank: Match) -> Command | None:
        skill, slots = reading.owner.skill, (*reading.guess.given, *reading.spotted.slots)
        command = reading.guess.handle(replace(blank, slots=slots, skill=skill))
        return command and replace(command, skill=skill, open_ended=True)

    def _suggest(self, reading: _Reading, blank: Match) -> Command:
        def act(services: Services) -> Command | None:
            return self._act(reading, replace(blank, services=services))

        question = self._locale.say("mind.did_you_mean", guess=_worded(reading))
        return Command(reply=question, missing=Suggestion(act), skill=reading.owner.skill)

    def _hint(self, owner: Guessable) -> Command:
        reply = self._locale.say("mind.try_saying", example=owner.hint)
        return Command(reply=reply, open_ended=True, skill=owner.skill)


def _may_destroy(reading: _Reading, command: Command) -> bool:
    """A question such as "Which one?" counts too, because its answer would act."""
    return reading.guess.destroys and (bool(command.calls) or isinstance(command.missing, Detail))


def _is_all_known(reading: _Reading, said: Text) -> bool:
    unread: Sequence[Span] = reading.spotted.unread
    return all(consists_of(reading.owner.vocabulary, said, stretch) for stretch in unread)


def _worded(reading: _Reading) -> str:
    """A part in square brackets is said only if the pieces or slots that it names were found."""
    words = {**dict(reading.spotted.slots), **reading.spotted.pieces}

    def if_found(part: re.Match[str]) -> str:
        return part[1] if words.keys() >= set(re.findall(r"\{(\w+)\}", part[1])) else ""

    return _OPTIONAL.sub(if_found, reading.guess.wording).format(**words)
