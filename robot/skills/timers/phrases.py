"""Entries, put into words from replies/timers.yaml."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from math import ceil

from robot.language import Locale
from robot.language.wording import (
    say_day,
    say_duration,
    say_list,
    say_sentences,
    say_time,
)
from robot.skills.timers.entries import Entry, EntryKind
from robot.skills.timers.repeat_phrases import say_repeat

MOST_SPOKEN = 5


def say_entry(locale: Locale, form: str, entry: Entry, today: date) -> str:
    """`form` is set, name, status, ring or missed. Each has a sentence for every kind."""
    kind = "named_timer" if entry.kind is EntryKind.TIMER and entry.label else entry.kind
    if entry.kind is EntryKind.REMINDER and entry.length_s and form in ("set", "status"):
        kind = "countdown_reminder"
    label = entry.label
    if entry.kind is EntryKind.REMINDER and entry.owner and form in ("ring", "missed"):
        kind = "owned_reminder"
        label = re.sub(rf"(?i)^{re.escape(entry.owner)}\w{{0,3}}[,、] ?", "", label)  # "Bob, …"
    words = locale.say(
        f"timers.{form}_{kind}",
        label=label,
        owner=entry.owner,
        length=say_duration(locale, entry.length_s),
        long=say_duration(locale, entry.set_for_s, before_noun=True),
        left=say_left(locale, entry),
        time=say_time(locale, entry.due),
        when=say_when(locale, entry, today, repeat=form != "missed"),
    )
    if not entry.anothers or form not in ("name", "status"):
        return words
    words = re.sub(locale.of("timers")["article"], "", words)
    return locale.say(f"timers.their_{form}", owner=entry.owner, words=words)


def say_names(locale: Locale, entries: Sequence[Entry], today: date) -> str:
    """Every one of them. Those with the same name are counted."""
    counts = Counter(say_entry(locale, "name", entry, today) for entry in entries)
    names = [
        locale.say("timers.several", name=name, count=count) if count > 1 else name
        for name, count in counts.items()
    ]
    return say_list(locale, names)


def say_status(locale: Locale, entry: Entry, today: date) -> str:
    if entry.left_s <= 0:
        return locale.say("timers.overdue", name=say_entry(locale, "name", entry, today))
    sentences = [say_entry(locale, "status", entry, today), say_next(locale, entry, today)]
    if entry.paused:
        sentences.append(locale.say("timers.is_paused"))
    return say_sentences(locale, [*sentences, say_skipped(locale, entry, today)])


def say_skipped(locale: Locale, entry: Entry, today: date) -> str:
    days = [say_day(locale, day, today) for day in sorted(entry.skipped) if day >= today]
    return locale.say("timers.not_on", days=say_list(locale, days)) if days else ""


def say_left(locale: Locale, entry: Entry) -> str:
    seconds = max(ceil(entry.left_s), 0)
    return say_duration(locale, seconds if seconds < 3600 else round(seconds / 60) * 60)


def say_which(locale: Locale, entries: Sequence[Entry], today: date) -> str:
    if len(entries) > MOST_SPOKEN:
        return locale.say("timers.which_of_many", count=len(entries))
    names = [say_entry(locale, "name", entry, today) for entry in entries]
    alike = Counter(names)
    for place, entry in enumerate(entries):
        if entry.length_s and alike[names[place]] > 1:
            nth, left = locale.of("timers")["places"][place], say_left(locale, entry)
            names[place] = locale.say("timers.one_alike", nth=nth, left=left)
    return locale.say("timers.which", names=say_list(locale, names, "or"))


def say_next(locale: Locale, entry: Entry, today: date) -> str:
    """When a cycle next comes round, which its name does not tell."""
    if not entry.cycle:
        return ""
    return locale.say("timers.next_is", when=say_when(locale, entry, today, repeat=False))


def say_when(locale: Locale, entry: Entry, today: date, repeat: bool = True) -> str:
    if repeat and entry.when and entry.repeat:
        return say_repeat(locale, entry.when)
    day = say_day(locale, entry.due.date(), today)
    return locale.say("timers.when", day=day, time=say_time(locale, entry.due))
