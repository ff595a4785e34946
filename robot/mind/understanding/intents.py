"""Gathers the templates of every skill, and of the owner's own tools."""

import logging
import re
from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from robot.core.answers import Json
from robot.core.tool import Tool
from robot.kit.command import Command, call
from robot.kit.match import Handler, Match
from robot.kit.skill import installed
from robot.language import Locale
from robot.language.grammar.patterns import Pattern
from robot.language.grammar.templates import Grammar, TemplateError

log = logging.getLogger(__name__)

_SECTIONS = ("answers", "intents")


@dataclass(frozen=True)
class Intent:
    """One template, and the function that acts on it."""

    pattern: Pattern
    handle: Handler
    skill: str | None
    answers: str = ""  # if set, it is heard only while this detail is waited for


@cache
def shared_grammar(language: str, robot_name: str) -> Grammar:
    return Grammar(Locale(language), robot_name)


@cache
def skill_grammars(skill: str, language: str, robot_name: str) -> list[tuple[Json, Grammar]]:
    """Each of a skill's files that has templates, and the grammar that they are written in."""
    shared, files = shared_grammar(language, robot_name), Locale(language).files_of(skill)
    return [(file, shared.extended(file)) for file in files if file.keys() & _SECTIONS]


@cache
def skill_intents(skill: str, language: str, robot_name: str) -> list[Intent]:
    functions = ChainMap(*map(vars, installed()[skill].intents))
    intents = []
    for file, grammar in skill_grammars(skill, language, robot_name):
        for section in _SECTIONS:
            for name, templates in file.get(section, {}).items():
                handle, answers = functions[name], name if section == "answers" else ""
                intents += [Intent(grammar.compile(t), handle, skill, answers) for t in templates]
    return intents


def own_intents(tools: Sequence[Tool], shared: Grammar, locale: Locale) -> Iterator[Intent]:
    """The sentences that tools bring. One that cannot work is logged and skipped."""
    for tool in tools:
        templates = tool.sentences.get(locale.language, ())
        for template in [templates] if isinstance(templates, str) else templates:
            try:
                pattern = _compile(str(template), tool, shared, locale)
            except TemplateError as error:
                log.warning("A sentence of the tool %s is skipped: %s.", tool.name, error)
            else:
                yield Intent(pattern, _caller(tool), tool.skill)


def _compile(template: str, tool: Tool, shared: Grammar, locale: Locale) -> Pattern:
    parameters = tool.schema.get("properties", {})
    used = set(re.findall(r"\{(.*?)\}", template))
    if unknown := used - parameters.keys():
        raise TemplateError(f"{template!r} has {{{min(unknown)}}}, which is not a parameter")
    if absent := set(tool.schema.get("required", ())) - used:
        raise TemplateError(f"{template!r} needs {{{min(absent)}}}, or give that a default")
    # Prefixed, so that a parameter may itself be called `text` or `number`.
    lists = {f"own_{name}": _slot_kind(parameters[name], tool.schema, locale) for name in used}
    pattern = shared.extended({"lists": lists}).compile(
        re.sub(r"\{(.*?)\}", r"{own_\1:\1}", template)
    )
    if not pattern.clues:
        raise TemplateError(f"{template!r} needs a word of its own, or it would match anything")
    return pattern


def _slot_kind(parameter: Json, schema: Json, locale: Locale) -> str | dict[Any, str]:
    parameter = parameter.get("anyOf", [parameter])[0]  # `int | None` is an int
    if reference := parameter.get("$ref"):
        parameter = schema["$defs"][reference.rpartition("/")[2]]
    if choices := parameter.get("enum") or ("const" in parameter and [parameter["const"]]):
        if all(type(choice) in (int, float) for choice in choices):
            return "number"
        return {choice: re.sub(r"[\W_]+", " ", str(choice)) for choice in choices}
    if parameter.get("type") == "boolean":
        words = locale.data("grammar")["switch"]
        return {True: words["on"], False: words["off"]}
    return "number" if parameter.get("type") in ("integer", "number") else "text"


def _caller(tool: Tool) -> Handler:
    def handle(match: Match) -> Command | None:
        arguments = dict(match.slots)
        if not arguments.keys() >= set(tool.schema.get("required", ())):
            return None
        return call(tool.name, **arguments)

    return handle
