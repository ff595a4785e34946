"""Plainer wordings of a request that the grammar cannot read, from a language's rewording.yaml."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from robot.core.answers import Call
from robot.core.tool import Tool
from robot.kit.command import Command, Suggestion
from robot.language import Locale

LONGEST_REWORDED = 160  # characters


def reworded(
    text: str, locale: Locale, read: Callable[[str], Command | None], tools: Mapping[str, Tool]
) -> Command | None:
    if len(text) > LONGEST_REWORDED:
        return None
    standard = _in_standard_words(text, locale)
    if standard != text and (command := read(standard)):
        return command
    bare = _without_asides(standard, locale)
    command = read(bare) if bare != standard else None
    if not (command and command.calls):  # "it's cold, hello" is talk
        return None
    if not all(_is_safe(tools.get(call.name), call) for call in command.calls):
        quoted = locale.say("mind.quoted", words=bare.strip(" ,.!?、。"))
        question, sure = locale.say("mind.did_you_mean", guess=quoted), command
        command = Command(reply=question, missing=Suggestion(lambda _: sure), skill=sure.skill)
    return replace(command, guess=True, open_ended=True)  # a model would read the aside too


def _is_safe(tool: Tool | None, call: Call) -> bool:
    return bool(tool and (tool.takes_names or not tool.may_harm(call.arguments)))


def _in_standard_words(text: str, locale: Locale) -> str:
    """Without its dialect, slang and courtesies."""
    for said, standard in locale.data("rewording")["standard"].items():
        text = re.sub(said, standard, text, flags=re.IGNORECASE)
    return text


def _without_asides(text: str, locale: Locale) -> str:
    """Without a reason before or after it, unless that may bear on what is asked."""
    words = locale.data("rewording")

    def unless_it_bears(aside: re.Match[str]) -> str:
        return aside[0] if re.search(words["bears_on_it"], aside[0], re.IGNORECASE) else ""

    for aside in words["asides"]:
        text = re.sub(aside, unless_it_bears, text, flags=re.IGNORECASE)
    return text
