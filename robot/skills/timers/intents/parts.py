"""Takes apart a sentence that corrects itself, or that asks for two things."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from robot.kit import moments
from robot.kit.command import Command, Detail
from robot.kit.match import Match
from robot.language.grammar.durations import seconds_like
from robot.language.grammar.patterns import Slot

MINUTE_S = 60
HOUR_S = 3600

TIME = {"hour", "late_hour", "clock", "named_time", "minute", "minutes_to"}
HALF = {"half", "this_half"}
DAYS = {"days_ahead", "weekday", "day", "month", "named_day", "next", "days_on"}
DAYS |= {"repeat", "but", "cycle", "cycle_count", "nth", "months_on"}
LENGTH = {"duration", "minutes", "amount", "new_unit"}
_PURPOSE = {"wake", "remind", "reminder", "recurring", "who"}


def split(match: Match, marker: str) -> list[Match]:
    """What was said before, between and after the words that fill the slot `marker`."""
    parts: list[list[Slot]] = [[]]
    for slot in match.slots:
        parts.append([]) if slot[0] == marker else parts[-1].append(slot)
    return [replace(match, slots=tuple(slots)) for slots in parts]


def given(match: Match, *slots: Slot) -> Match:
    return replace(match, slots=(*match.slots, *slots))


def without(match: Match, names: Collection[str]) -> Match:
    return replace(match, slots=tuple(slot for slot in match.slots if slot[0] not in names))


def slots_of(match: Match, names: Collection[str]) -> list[Slot]:
    return [slot for slot in match.slots if slot[0] in names]


def whole_label(match: Match) -> str | None:
    """With its last letter, where that was taken for a particle."""
    label: str | None = match.get("label")
    if not label or (start := match.heard.find(label)) < 0:
        return label
    ending = re.compile(match.locale.of(match.skill)["ends_the_label"])
    lost = ending.match(match.heard, start + len(label))
    return label + lost[0] if lost else label


def measured(match: Match, like_s: float | None) -> Match:
    """A bare number becomes a length, of the same sort as one that was said near it."""
    if like_s is None:
        return match
    if "amount" in match:
        return given(without(match, LENGTH), ("duration", seconds_like(match["amount"], like_s)))
    if "new_unit" in match and (seconds := _in_unit(like_s, int(match["new_unit"]))):
        return given(without(match, LENGTH), ("duration", seconds))
    return match


def corrected(match: Match) -> Match:
    """Of "ten, no, twelve minutes", the twelve."""
    meant, *corrections = split(match, "oops")
    for correction in corrections:
        correction = measured(correction, meant.get("duration"))
        if slots_of(correction, LENGTH):
            meant = without(meant, TIME | HALF | DAYS)
        for group in (TIME | LENGTH, HALF, DAYS):
            meant = without(meant, group) if slots_of(correction, group) else meant
        meant = given(meant, *correction.slots)
    return meant


def each_timer(match: Match) -> list[Match]:
    parts = [corrected(part) for part in split(match, "also")]
    return [measured(part, parts[0].get("duration")) for part in parts]


def each_alarm(match: Match) -> list[Match]:
    """Each of "at six and at seven tomorrow", with what was said once for both."""
    parts = [corrected(part) for part in split(match, "also")]
    for at in range(1, len(parts)):
        parts[at] = _sharing(parts[at], parts[at - 1], _in_order(parts[at - 1], parts[at]))
    last = parts[-1]
    names = [name for name, _ in last.slots if name in TIME | DAYS]
    if names and names[-1] in TIME:  # in "at nine and tomorrow at six", only six is tomorrow
        last = without(last, DAYS)
    return [_sharing(part, last, _in_order(part, last)) for part in parts]


def together(match: Match, commands: Sequence[Command | None]) -> Command | None:
    """All of them or none. A question is asked once, of the whole request."""
    parts = [command for command in commands if command]
    if len(parts) < len(commands):
        return None
    if not (stopped := next((part for part in parts if not part.calls), None)):
        return replace(parts[-1], calls=tuple(call for part in parts for call in part.calls))
    if len(parts) > 1 and isinstance(stopped.missing, Detail):
        return match.ask_in_words(stopped.missing.answer, stopped.reply)
    return stopped


def _in_unit(said_s: float, unit_s: int) -> float | None:
    """The same number of another unit, for "I meant seconds". None if the number is unclear."""
    if unit_s != MINUTE_S:
        whole_minutes = said_s % MINUTE_S == 0 and (unit_s < MINUTE_S or said_s < HOUR_S)
        return said_s / MINUTE_S * unit_s if whole_minutes and unit_s <= HOUR_S else None
    if said_s % HOUR_S == 0:
        return said_s / HOUR_S * unit_s
    return said_s * unit_s if said_s < 2 * MINUTE_S and said_s != MINUTE_S else None


def _sharing(part: Match, other: Match, same_half: bool) -> Match:
    groups = [TIME | LENGTH, _PURPOSE, {"label"}]
    if "duration" not in part:
        groups += [DAYS, HALF] if same_half else [DAYS]
    lacking = {name for group in groups if not slots_of(part, group) for name in group}
    return given(part, *slots_of(other, lacking))


def _in_order(first: Match, second: Match) -> bool:
    """Whether one "in the morning" holds for both, as for six and seven but not nine and one."""
    if not (moments.names_a_time(first) and moments.names_a_time(second)):
        return True
    times = [
        time % moments.NOON for part in (first, second) for time in moments.times_said(part)[:1]
    ]
    return times == sorted(set(times))
