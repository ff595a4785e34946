"""Works out a sum that is written in signs, in exact fractions."""

import math
import re
from collections import deque
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction

LONGEST_SUM = 200  # characters
DEEPEST = 20  # brackets, signs and powers within one another
MOST_BITS = 20_000  # of any number on the way; it bounds the time that a sum can take
LARGEST_FACTORIAL = 100

_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+|[a-z]+|\S")
_ROOTS = {"sqrt": Fraction(1, 2), "cbrt": Fraction(1, 3)}
_PRECISE = Context(prec=50)


class Refusal(Exception):
    """There is no answer. `reply` names the sentence that says why."""

    def __init__(self, reply: str, **values: str) -> None:
        super().__init__(reply)
        self.reply, self.values = reply, values


@dataclass(frozen=True)
class Number:
    value: Fraction
    exact: bool = True


def evaluate(expression: str) -> Number:
    """As in school, but `80 + 15%` adds 15% of 80, and `of` binds closer than `*`."""
    if len(expression) > LONGEST_SUM:
        raise Refusal("too_long")
    try:
        return _Parser(expression).whole()
    except ZeroDivisionError:
        raise Refusal("by_zero") from None


class _Parser:
    """One method for each level of precedence, loosest first."""

    def __init__(self, expression: str) -> None:
        self._tokens = deque(_TOKEN.findall(expression.replace("**", "^")))
        self._depth = 0
        self._exact = True

    def whole(self) -> Number:
        value = self._sum()
        if self._tokens:
            raise Refusal("unreadable")
        return Number(value, self._exact)

    def _sum(self) -> Fraction:
        of_percentages = self._is_at_percentage()
        value = self._product()
        while sign := self._take("+", "-"):
            base = value if self._is_at_percentage() and not of_percentages else 1
            term = base * self._product()
            value = _bounded(value + term if sign == "+" else value - term)
        return value

    def _product(self) -> Fraction:
        value = self._share()
        while sign := self._take("*", "/", "mod"):
            other = self._share()
            if sign == "mod":
                value %= other
            else:
                value = _bounded(value * other if sign == "*" else value / other)
        return value

    def _share(self) -> Fraction:
        value = self._signed()
        while self._take("of"):
            value = _bounded(value * self._signed())
        return value

    def _signed(self) -> Fraction:
        self._depth += 1
        if self._depth > DEEPEST:
            raise Refusal("too_long")
        if self._take("-"):
            value = -self._signed()
        elif root := self._take(*_ROOTS):
            value = self._raised(self._signed(), _ROOTS[root])
        else:
            value = self._suffixed()
            if self._take("^"):
                value = self._raised(value, self._signed())
        self._depth -= 1
        return value

    def _suffixed(self) -> Fraction:
        value = self._atom()
        if suffix := self._take("%", "!"):
            return value / 100 if suffix == "%" else _factorial(value)
        return value

    def _atom(self) -> Fraction:
        if self._take("pi"):
            self._exact = False
            return Fraction(math.pi)
        if self._take("("):
            value = self._sum()
            if self._take(")"):
                return value
        elif self._tokens and self._tokens[0][-1] in "0123456789":
            return Fraction(self._tokens.popleft())
        raise Refusal("unreadable")

    def _raised(self, base: Fraction, exponent: Fraction) -> Fraction:
        if abs(base) not in (0, 1) and _bits(base) * abs(exponent) > MOST_BITS:
            raise Refusal("too_big")
        if exponent.denominator == 1:
            return base**exponent.numerator
        if base < 0 and exponent.denominator % 2 == 0:
            raise Refusal("no_root")
        sign = -1 if base < 0 and exponent.numerator % 2 else 1
        if (root := _exact_root(abs(base), exponent.denominator)) is not None:
            return sign * root**exponent.numerator
        self._exact = False
        return sign * _approximate_power(abs(base), exponent)

    def _is_at_percentage(self) -> bool:
        """Whether the next term is a percentage and no more."""
        return [*self._tokens, ")"][1:3] in (["%", "+"], ["%", "-"], ["%", ")"])

    def _take(self, *wanted: str) -> str:
        return self._tokens.popleft() if self._tokens and self._tokens[0] in wanted else ""


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > MOST_BITS:
        raise Refusal("too_big")
    return value


def _factorial(value: Fraction) -> Fraction:
    if value.denominator != 1 or value < 0:
        raise Refusal("no_factorial")
    if value > LARGEST_FACTORIAL:
        raise Refusal("too_big")
    return Fraction(math.factorial(value.numerator))


def _approximate_power(base: Fraction, exponent: Fraction) -> Fraction:
    decimals = (_PRECISE.divide(*part.as_integer_ratio()) for part in (base, exponent))
    return Fraction(_PRECISE.power(*decimals))


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    if degree > _bits(value):
        return value if value in (0, 1) else None
    parts = value.as_integer_ratio()
    root = Fraction(*(round(_approximate_power(Fraction(n), Fraction(1, degree))) for n in parts))
    return root if root**degree == value else None
