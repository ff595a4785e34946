"""Draws sentences at random from templates."""

from collections.abc import Iterable, Mapping
from functools import cache
from random import Random
from typing import Any

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence

from robot.core.answers import Json

OPTIONAL_KEPT = 0.4  # at a half, sentences come out longer than people's


class Sentences:
    def __init__(self, files: Iterable[Json], random: Random) -> None:
        """`files` give the lists and rules. A later one overrides."""
        self._random = random
        self._rules: dict[str, Any] = {}
        self._lists: dict[str, Any] = {}
        for file in files:
            self._rules |= file.get("rules", {})
            self._lists |= file.get("lists", {})

    def draw(self, templates: str | list[str] | Mapping[str, str]) -> str:
        return " ".join(self._one_of(templates).split())

    def _one_of(self, templates: str | list[str] | Mapping[str, str]) -> str:
        if isinstance(templates, str):
            return self._expand(_parsed(templates))
        options = list(templates.values()) if isinstance(templates, Mapping) else templates
        return self._one_of(self._random.choice(options))

    def _expand(self, node: syntax.Expression) -> str:
        if isinstance(node, syntax.TextChunk):
            return node.text
        if isinstance(node, syntax.RuleReference):
            return self._one_of(self._rules[node.rule_name])
        if isinstance(node, syntax.ListReference):
            return "5" if node.get_inline_range() else self._value(node.list_name)
        assert isinstance(node, syntax.Group)
        if isinstance(node, syntax.Alternative):
            if not node.is_optional:
                return self._expand(self._random.choice(node.items))
            is_kept = self._random.random() < OPTIONAL_KEPT
            return self._expand(self._random.choice(node.items[:-1])) if is_kept else ""
        return "".join(map(self._expand, node.items))

    def _value(self, kind: str) -> str:
        values = self._lists[kind]
        return self._value(values) if isinstance(values, str) else self._one_of(values)


@cache
def _parsed(template: str) -> syntax.Expression:
    return parse_sentence(template).expression
