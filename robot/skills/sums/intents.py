"""Sums and conversions. They are read from the request as written, since its signs matter."""

import re
from dataclasses import replace

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.sums.arithmetic import LONGEST_SUM
from robot.skills.sums.question import Question, following, fresh
from robot.skills.sums.reading import GAP, Reading, is_number, read
from robot.skills.sums.wording import say_sum

OPENING = 60  # characters: enough to tell whether a request that is too long is a sum


def work_out(match: Match) -> Command | None:
    """A request that is a sum and nothing else, or a follow-up to one."""
    reading = _reading(match)
    if not reading or not reading.whole:
        return None
    return _command(match, fresh(reading) or _follow_up(match, reading))


def find_sum(match: Match) -> Command | None:
    """A sum anywhere in the request. None if that would leave a number unread."""
    if not (reading := _reading(match)):
        return None
    refers_back = "ANS" in reading.terms or not reading.terms
    return _command(match, fresh(reading) or (_follow_up(match, reading) if refers_back else None))


def offer(match: Match) -> Command | None:
    return replace(match.reply("sums.offer"), guess=True)


def missing_number(match: Match) -> Command | None:
    reading = _reading(match)
    if not reading or not reading.whole or reading.operates or reading.to:
        return None
    if not any(map(is_number, reading.terms)) or "ANS" in reading.terms:
        return None
    question: Question = match["question"]
    return _command(match, question.filled(reading.terms))


def _reading(match: Match) -> Reading | None:
    name = re.escape(match.robot_name)
    heard = re.sub(rf"(?i)(?<![a-z]){name}(?![a-z])", " ", match.heard)
    if len(match.heard) > LONGEST_SUM:
        heard = heard[:OPENING].rpartition(" ")[0] or heard[:OPENING]
    return read(match.locale.language, heard)


def _follow_up(match: Match, reading: Reading) -> Question | None:
    if not (last := match.just_called("calculate")) or "expression" not in last.arguments:
        return None
    asked = (str(last.arguments.get(name, "")) for name in ("expression", "to", "ingredient"))
    return following(reading, Question(*asked), last.result.get("value", ""))


def _command(match: Match, question: Question | None) -> Command | None:
    if not question or question.changes_money:
        return None
    if len(match.heard) > LONGEST_SUM:
        return match.reply("sums.too_long")
    if question.has_gap:
        return _ask_for_number(match, question)
    return call(
        "calculate",
        expression=question.expression,
        to=question.to or None,
        ingredient=question.ingredient or None,
    )


def _ask_for_number(match: Match, question: Question) -> Command:
    asking = replace(match, slots=(("question", question),))
    so_far = say_sum(match.locale, question.expression.removesuffix(GAP))
    if question.expression.endswith(GAP) and so_far:
        return asking.ask("missing_number", "sums.and_what", so_far=so_far)
    if question.expression.startswith(f"{GAP} %"):
        return asking.ask("missing_number", "sums.what_percent")
    return asking.ask("missing_number", "sums.how_many_degrees" if question.to else "sums.how_much")
