"""What a fact or a question is about: "Tom's car keys" are keys, of the car, and Tom's."""

import re
from dataclasses import dataclass, replace
from typing import Self

from robot.language import Locale
from robot.skills.memory.text import household, names
from robot.skills.memory.text.languages import pattern
from robot.skills.memory.text.words import plain


@dataclass(frozen=True)
class Thing:
    words: tuple[str, ...]  # the last says what it is, and the others say which
    owners: tuple[str, ...]
    mine: bool  # the speaker's own
    contrary: bool  # "the old code" is not a kind of "the code"

    @classmethod
    def named(cls, phrase: str, locale: Locale) -> Self:
        phrase = plain(phrase)
        mine = bool(pattern(locale, "mine").match(phrase))
        if turned := pattern(locale, "thing_of").fullmatch(phrase):
            phrase = f"{turned['whole']} {turned['part']}"
        phrase = pattern(locale, "articles").sub("", phrase)
        contrary = bool(pattern(locale, "contrary").search(phrase))
        for said, meant in locale.of("memory")["implied"].items():
            phrase = re.sub(said, meant, phrase)
        phrase = household.respelt(phrase).replace("-", "")
        *owners, rest = map(str.strip, pattern(locale, "owns").split(phrase))
        while owners and household.is_one_of("things", owners[-1]):  # 車の鍵 are the car keys
            rest = f"{owners.pop()} {rest}"
        return cls(tuple(pattern(locale, "word").findall(rest)), tuple(owners), mine, contrary)

    def is_a(self, kind: str) -> bool:
        """Whether it is among a household's "things" or "details"."""
        return bool(self.words) and household.is_one_of(kind, self.words[-1])

    def of(self, speaker: str) -> Self:
        """As others call it: Sarah's "my glasses" are "Sarah's glasses"."""
        name = household.respelt(plain(speaker)).strip()
        return replace(self, owners=(name, *self.owners)) if self.mine and speaker else self

    def is_same(self, other: Self) -> bool:
        return bool(self.words) and self.words == other.words and self._has_owners_of(other)

    def covers(self, other: Self) -> bool:
        """ "The keys" may be "the car keys", but "the car" is not, nor is "my name" my dog's."""
        if self.mine and self.is_a("details") and not other.mine:  # my number is not the house's
            return self.is_same(other)
        anyones = not (self.owners or self.mine)
        return (
            bool(self.words)
            and self.words[-1:] == other.words[-1:]
            and set(self.words) <= set(other.words)
            and self.contrary == other.contrary
            and (anyones or self._has_owners_of(other))
        )

    def _has_owners_of(self, other: Self) -> bool:
        mine, theirs = self.owners, other.owners
        return len(mine) == len(theirs) and all(map(names.same, mine, theirs))
