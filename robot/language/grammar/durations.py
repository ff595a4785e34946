"""Adds up the parts of a spoken length of time."""

from collections.abc import Iterable

from robot.language.grammar.patterns import Slot


def seconds_in(parts: Iterable[Slot]) -> float | None:
    """None if the units do not get smaller, as in "5 minutes 10 minutes"."""
    total = amount = 0.0
    unit_s = float("inf")
    for name, value in parts:
        if name == "amount":
            amount += float(value)
        elif name == "unit":
            if int(value) >= unit_s:
                return None
            unit_s = int(value)
            total, amount = total + amount * unit_s, 0
        elif name == "share":  # "an hour and a half"
            total += float(value) * unit_s
        elif name == "sixtieths":  # "an hour fifteen"
            if unit_s not in (60, 3600) or not 0 < value < 60:
                return None
            total += value * unit_s / 60
    total = round(total, 3)
    return int(total) if total == int(total) else total
