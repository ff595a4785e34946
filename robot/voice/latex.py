"""A model's LaTeX, written again in the plain signs that each language has readings for."""

import re
import unicodedata

_PRICE = r"\d[^$\\^=]{0,120}?[A-Za-z]{2}(?=[^$\\^=]{0,120}\$)"  # as in "$5 and 6$"
_TIGHT = r"[!-#%-~](?:[ -#%-~]{0,120}[!-#%-,.-~])?"  # in "$5, $6" a space comes before the second $
_PADDED = r" [^$\n]{0,60}[\\^=][^$\n]{0,60} "
FORMULA = (
    r"\$\$[^$]{1,200}\$\$|\\\((?s:.{1,200}?)\\\)|\\\[(?s:.{1,200}?)\\\]"
    rf"|(?<![A-Za-z\d$])\$(?!{_PRICE})(?:{_TIGHT}|{_PADDED})\$(?![A-Za-z\d])"
)
UNFINISHED_FORMULA = r"(?:\$\$|\\[(\[])[^$]{0,200}\Z|(?<![A-Za-z\d$])\$[A-Za-z\\(][^$\n]{0,60}\Z"

_SIGNS = {
    "times": "×", "cdot": "×", "div": "÷", "pm": "±", "approx": "≈", "sim": "≈", "infty": "∞",
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "<", "gt": ">",
    "to": "→", "rightarrow": "→", "Rightarrow": "→", "implies": "→", "sum": "∑", "int": "∫",
}  # fmt: skip
_LOOKS = r"left|right|[bB]igg?|q?quad|displaystyle|boxed|[lc]?dots|operatorname|(?:text|math)[a-z]*"
_GROUP = r"\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
_STRUCTURE = [
    (rf"\\(?:begin|end){_GROUP}|\\(?:{_LOOKS})(?![A-Za-z])|\\[,;:! \\()\[\]]|[$&]", " "),
    (r"\^\{?\\circ\}?\s*\{?", "°"),
    (r"\{,\}", ","),
    (r"\\[dt]?frac\s*\{?(\d+)\}?\{?(\d+)\}?(?![^{}]*\})", r" \1⁄\2 "),
    (rf"\\[dt]?frac{_GROUP}{_GROUP}", r" \1 ⁄ \2 "),
    (r"\\sqrt\[3\]", "∛"),
    (rf"\\sqrt\[(\w+)\]{_GROUP}", r"\2^(1⁄\1)"),
    (r"\\sqrt", "√"),
    (r"\^\{(-?\w+)\}", r"^\1 "),
    (r"\\?([%#])", r"\1"),
    (r"-", "−"),
    (r"/", "⁄"),
    (r"\*", "×"),
]


def without_latex(text: str) -> str:
    return re.sub(FORMULA, lambda formula: _in_signs(formula[0]), text)


def _in_signs(formula: str) -> str:
    for pattern, replacement in _STRUCTURE * 2:  # twice, for a fraction within a fraction
        formula = re.sub(pattern, replacement, formula)
    formula = re.sub(r"\\([A-Za-z]+)", lambda command: f" {_sign(command[1])} ", formula)
    return " ".join(re.sub(r"[{}_]", " ", formula).split())


def _sign(command: str) -> str:
    try:
        return unicodedata.lookup(f"GREEK SMALL LETTER {command}")
    except KeyError:
        return _SIGNS.get(command, command)
