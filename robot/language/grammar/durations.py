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


def seconds_like(amount: float, other_s: float) -> float:
    """The length that a bare number means beside another, as in "15 minutes, no, fifty"."""
    if other_s < 120 and other_s % 60 and amount >= 10:
        return amount
    in_hours = other_s % 3600 == 0 and amount <= other_s / 1800 + 2
    return round(amount * (3600 if in_hours else 60))
