"""What a fact says of a thing, and whether one such claim takes the place of another."""

import re
from dataclasses import dataclass
from enum import Flag, auto
from functools import lru_cache

from robot.language import Locale
from robot.skills.memory.facts.things import Thing
from robot.skills.memory.text.languages import locale_of, locales_of, pattern, patterns
from robot.skills.memory.text.words import plain

MAX_FACT_CHARS = 1000

FIGURE = re.compile(r"\d(?:[ .,-]?\d)*")


class Aspect(Flag):
    DAY = auto()
    TIME = auto()
    PLACE = auto()
    OTHER = auto()
    WHEN = DAY | TIME


@dataclass(frozen=True)
class Claim:
    locale: Locale
    clause: str
    subject: str  # empty if the clause has no form that is known
    thing: Thing
    value: str
    aspects: Aspect
    put: bool = False  # it says that the thing was put there, so the value is surely a place

    def says(self, name: str, part: str) -> bool:
        """Whether a part of it holds its language's regular expression `name`."""
        return bool(pattern(self.locale, name).search(part))


@lru_cache(4096)
def claims_in(text: str) -> tuple[Claim, ...]:
    """One for each clause: "my keys are in the bowl and my wallet is in my coat" has two."""
    text = plain(text[:MAX_FACT_CHARS])
    for locale in locales_of(text):
        claims = tuple(_claim(part, locale) for part in pattern(locale, "next_clause").split(text))
        if claims[0].subject:
            return claims
    return (_claim(text, locale_of(text)),)


def is_change(claim: Claim) -> bool:
    return claim.says("change", claim.clause)


def restates(new: Claim, old: Claim, *, correcting: bool = False) -> bool:
    """Whether `new` plainly leaves no room for `old`. In doubt, it does not."""
    if new.clause == old.clause:
        return True
    if not new.thing.is_same(old.thing) or new.says("addition", new.clause):
        return False
    if new.value == old.value or new.says("denial", new.clause):
        return new.value == old.value
    correcting = correcting or is_change(new)
    if old.aspects in Aspect.WHEN:
        if correcting:
            return bool(old.aspects & new.aspects) and Aspect.OTHER not in new.aspects
        partial = any(one.says("not_the_only_time", one.clause) for one in (old, new))
        return old.aspects in new.aspects in Aspect.WHEN and not (partial or _adds_a_day(new, old))
    if old.aspects != new.aspects or old.aspects & Aspect.WHEN:
        return False
    if FIGURE.sub("0", old.value) == FIGURE.sub("0", new.value):
        return True
    if old.aspects is Aspect.PLACE:
        return correcting or all(one.put or one.says("spot", one.value) for one in (old, new))
    if any(one.says("remark", one.value) for one in (old, new)):
        return False
    if new.says("single_valued", new.subject):
        return correcting or _look_alike(old.value, new.value)
    return correcting and not new.says("many_sided", new.subject)


def _adds_a_day(new: Claim, old: Claim) -> bool:
    """Piano may be on both Tuesday and Friday, but a wedding is not."""
    if new.says("happens_once", new.subject):
        return False
    days, before = (set(pattern(one.locale, "weekly").findall(one.value)) for one in (new, old))
    return bool(days and before - days)


def _look_alike(one: str, other: str) -> bool:
    """A code may give way to a code or a word, but not to a few words about it."""
    if bool(FIGURE.search(one)) == bool(FIGURE.search(other)):
        return True
    return all(value.isascii() and " " not in value for value in (one, other))


def _claim(clause: str, locale: Locale) -> Claim:
    bare = pattern(locale, "asides").sub("", clause)
    found = next(filter(None, (form.fullmatch(bare) for form in patterns(locale, "forms"))), None)
    subject, value = (found["thing"], found["value"]) if found else ("", bare)
    put = bool(found and found.groupdict().get("put"))
    lent = bool(found and found.groupdict().get("holds"))
    aspects = Aspect.PLACE if lent else _aspects(value, put, locale)
    return Claim(locale, clause, subject, Thing.named(subject, locale), value, aspects, put)


def _aspects(value: str, put: bool, locale: Locale) -> Aspect:
    aspects = Aspect(0)
    for aspect, name in ((Aspect.DAY, "day"), (Aspect.TIME, "time")):
        value, count = pattern(locale, name).subn("", value)
        aspects |= aspect if count else Aspect(0)
    rest = pattern(locale, "around_a_time").sub("", value).strip() if aspects else value
    if not rest:
        return aspects or Aspect.OTHER
    is_place = put or pattern(locale, "place").search(rest)
    return aspects | (Aspect.PLACE if is_place else Aspect.OTHER)
