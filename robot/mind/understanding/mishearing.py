"""The commands that a transcript may be a mishearing of. The recogniser chooses among them."""

import re
from collections.abc import Callable, Iterable, Mapping

from robot.core.tool import Tool
from robot.kit.command import Command, Confirmation
from robot.language.grammar.nearest import Sayable, with_names

MOST_OFFERED = 4
_MOST_TRIED = 16
_WORDINGS_OF_ONE_COMMAND = 2


def nearest_commands(
    heard: str,
    sayable: Sayable,
    names: Iterable[str],
    meaning: Callable[[str], Command | None],
    tools: Mapping[str, Tool],
) -> list[str]:
    """Nearest first. Only `heard` itself, if it is a command and has no misheard name."""
    named, own = with_names(heard, names, sayable.language), meaning(heard)
    if own and not own.guess:
        is_better = named != heard and _is_harmless(meaning(named), tools)
        return [named if is_better else heard]
    offered: dict[str, Command] = {}
    near = sayable.nearest(named)[:_MOST_TRIED]
    for sentence in dict.fromkeys([named, *_with_a_comma(named), *near]):
        command = meaning(sentence)
        if not (command and _is_harmless(command, tools, same_verb=sentence == named)):
            continue
        if list(offered.values()).count(command) < _WORDINGS_OF_ONE_COMMAND:
            offered[sentence] = command
        if len(offered) == MOST_OFFERED:
            break
    return list(offered)


def _is_harmless(
    command: Command | None, tools: Mapping[str, Tool], *, same_verb: bool = False
) -> bool:
    """Nothing is cancelled, erased or agreed to in words that the recogniser did not write."""
    if not command or command.guess or isinstance(command.missing, Confirmation):
        return False
    return all(
        (tool := tools.get(call.name))
        and ((same_verb and tool.takes_names) or not tool.may_harm(call.arguments))
        for call in command.calls
    )


def _with_a_comma(heard: str) -> list[str]:
    """Vosk writes no punctuation, without which two requests are not told apart."""
    if re.search(r"[^\w\s']", heard):
        return []
    return [f"{heard[: gap.start()]},{heard[gap.start() :]}" for gap in re.finditer(" ", heard)][
        :_MOST_TRIED
    ]
