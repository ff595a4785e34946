"""What one forgetting would erase, and the words that say so."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from robot.core.traces import Trace
from robot.language import Locale
from robot.language.wording import say_date, say_list, say_sentences
from robot.skills.memory.storage.erasing import opening, turn_number
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.text.periods import Period
from robot.skills.memory.text.words import plain

MOST_QUOTED = 5
_LONGEST_DAY = timedelta(hours=25)


@dataclass(frozen=True)
class Plan:
    items: tuple[Item, ...] = ()  # from the memory, and from its kept copies
    labels: tuple[Trace, ...] = ()  # of finished reminders
    staying: int = 0  # reminders that hold the same words, and have yet to ring
    period: Period | None = None
    copies: tuple[Path, ...] = ()  # to be deleted whole
    unrecorded: bool = False  # a running conversation, which only its dialogue holds
    corrected: tuple[Item, ...] = ()  # facts that hold again once their correction has gone
    exact: bool = False  # the request named just this, so there is no need to ask
    missed: tuple[Path, ...] = ()  # known once it has been carried out

    def __bool__(self) -> bool:
        return bool(self.items or self.labels or self.copies or self.unrecorded)

    @property
    def facts(self) -> list[Item]:
        """With the profiles. Those that still hold come first."""
        found = (item for item in self.items if item.kind is not ItemKind.MESSAGE)
        return sorted(found, key=lambda item: (item.outdated, item.time, item.number))

    @property
    def conversations(self) -> list[str]:
        """How each turn began. One that repeats a fact is a part of that fact, as people count."""
        turns: dict[object, list[str]] = {}
        for item in sorted(self.items, key=lambda item: item.number):
            if item.kind is ItemKind.MESSAGE:
                turns.setdefault((item.time.date(), turn_number(item)), []).append(item.text)
        facts = [plain(item.text) for item in self.items if item.kind is ItemKind.FACT]
        wholes = ((turn[0], plain(" ".join(turn))) for turn in turns.values())
        return [first for first, whole in wholes if not any(fact in whole for fact in facts)]

    @property
    def reminders(self) -> int:
        return len({label.text for label in self.labels if not label.likeness})

    @property
    def likenesses(self) -> list[str]:
        """Whose voice and face would go."""
        return list(dict.fromkeys(label.text for label in self.labels if label.likeness))

    @property
    def count(self) -> int:
        return len(self.facts) + len(self.conversations) + self.reminders + len(self.likenesses)


def question(plan: Plan, locale: Locale, speaker: str = "") -> str:
    return locale.say("memory.confirm", what=named(plan, locale, speaker))


def report(plan: Plan, locale: Locale, speaker: str = "", *, quoting: bool = True) -> str:
    """What went, what stays, and what could not be reached."""
    what = named(plan, locale, speaker, quoting=quoting)
    done = "partly_forgotten" if plan.missed else "forgotten"
    first = locale.say(f"memory.{done if plan else 'nothing_to_forget'}", what=what)
    return say_sentences(locale, [first, caveats(plan, locale)])


def caveats(plan: Plan, locale: Locale) -> str:
    staying = _counted(locale, "staying", plan.staying)
    return say_sentences(locale, [staying, _counted(locale, "missed", len(plan.missed))])


def named(plan: Plan, locale: Locale, speaker: str = "", *, quoting: bool = True) -> str:
    facts, talks = plan.facts, plan.conversations
    quoted = [_fact(fact, locale, speaker) for fact in facts[: MOST_QUOTED if quoting else 0]]
    only_talk = quoting and len(talks) == 1
    parts = [
        *quoted,
        _counted(locale, "more_facts" if quoted else "facts", len(facts) - len(quoted)),
        locale.say("memory.conversation", text=_quote(talks[0]))
        if only_talk
        else _counted(locale, "conversations", len(talks)),
        *(locale.say("memory.likeness", name=name) for name in plan.likenesses if quoting),
        _counted(locale, "likenesses", 0 if quoting else len(plan.likenesses)),
        _counted(locale, "labels", plan.reminders),
        _counted(locale, "copies", len(plan.copies)),
        locale.say("memory.unrecorded") if plan.unrecorded else "",
    ]
    what = say_list(locale, list(filter(None, parts)))
    return _dated(what, plan.period, locale) if plan.period else what


def _fact(item: Item, locale: Locale, speaker: str) -> str:
    if item.kind is ItemKind.PROFILE:
        return locale.say("memory.profile", name=item.speaker)
    key = "their_fact" if item.speaker not in ("", speaker) else "fact"
    return locale.say(f"memory.{key}", text=_quote(item.text), name=item.speaker)


def _quote(text: str) -> str:
    start = opening(text)
    return start.rstrip(".。") if start == text else f"{start}…"


def _dated(what: str, period: Period, locale: Locale) -> str:
    first, last = say_date(locale, period.start.date()), say_date(locale, period.last_day)
    key = "of_day" if period.end - period.start <= _LONGEST_DAY else "of_days"
    return locale.say(f"memory.{key}", what=what, first=first, last=last)


def _counted(locale: Locale, key: str, count: int) -> str:
    one, many = locale.of("memory")["replies"][key]
    return str((one if count == 1 else many).format(count=count)) if count else ""
