"""A fact with one part said again: "no, the red box", "no, Saturday", "no, 5678"."""

import re

from robot.skills.memory.facts.claims import FIGURE, Aspect, Claim, claims_in
from robot.skills.memory.text.languages import pattern
from robot.skills.memory.text.words import plain

Change = tuple[str, str]  # a part of a claim's value, and what takes its place


def amended(fact: str, part: str) -> str:
    """Empty unless `part` is plainly of a kind that the fact has just one of."""
    claim, *others = claims_in(fact)
    if others or claims_in(part)[0].subject or claim.says("never", claim.clause):
        return ""
    change = _other_time(claim, part) or _other_figure(claim, part) or _other_place(claim, part)
    if not change:
        return ""
    old, new = change
    found = re.fullmatch(f"(.*){re.escape(old)}(.*)", fact, re.IGNORECASE)
    return f"{found[1]}{new}{found[2]}" if found else ""


def _other_time(claim: Claim, part: str) -> Change | None:
    preposition = pattern(claim.locale, "preposition")
    for kind in (pattern(claim.locale, "day"), pattern(claim.locale, "time")):
        if len(olds := kind.findall(claim.value)) == 1:
            new = "".join(preposition.findall(olds[0])) + preposition.sub("", part)
            if kind.fullmatch(plain(new)):
                return olds[0], new
    return None


def _other_figure(claim: Claim, part: str) -> Change | None:
    olds = FIGURE.findall(claim.value)
    fits = len(olds) == 1 and FIGURE.fullmatch(plain(part)) and not claim.aspects & Aspect.WHEN
    return (olds[0], part) if fits else None


def _other_place(claim: Claim, part: str) -> Change | None:
    if claim.aspects is not Aspect.PLACE or not claim.says("spot", plain(part)):
        return None
    if claim.says("preposition", plain(part)):
        return claim.value, part
    old = pattern(claim.locale, "place_itself").search(claim.value)
    return (old[0], part) if old else None
