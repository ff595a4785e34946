"""Choosing among recalled passages, when not all of them fit."""

import re
from collections import Counter

from robot.mind.model import tokens


def telling_lines(passages: str, heard: str, room_tokens: int) -> str:
    """The heading, and the best lines that fit, in their order."""
    heading, *lines = dict.fromkeys(passages.split("\n"))
    room_tokens -= tokens.in_text(f"{heading}\n\n")
    if not lines:
        return heading if room_tokens >= 0 else ""
    kept = set()
    for line in _best_first(lines, heard):
        if (cost := tokens.in_text(f"{line}\n")) <= room_tokens:
            kept.add(line)
            room_tokens -= cost
    return "\n".join([heading, *(line for line in lines if line in kept)]) if kept else ""


def _best_first(lines: list[str], heard: str) -> list[str]:
    """A line counts for what it shares with the request, and for how unlike the others it is."""
    wanted = _letter_pairs(heard)
    pairs = {line: _letter_pairs(line) for line in reversed(lines)}  # of equals, the later
    holders = Counter(pair for each in pairs.values() for pair in each)

    def worth(line: str) -> float:
        rarity = {pair: 1 / holders[pair] for pair in pairs[line]}
        shared = sum(rarity[pair] for pair in wanted & pairs[line])
        return (shared + 1) * sum(rarity.values()) / (len(rarity) or 1)

    return sorted(pairs, key=worth, reverse=True)


def _letter_pairs(text: str) -> set[str]:
    return set(re.findall(r"(?=([^\W\d]{2}))", text.casefold()))
