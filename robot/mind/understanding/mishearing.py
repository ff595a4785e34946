"""The commands that a transcript may be a mishearing of. The recogniser chooses among them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from robot.core.offers import Offer, Offers
from robot.core.tool import Tool
from robot.kit.command import Command, Confirmation
from robot.language import Locale
from robot.language.grammar.nearest import Sayable, with_names
from robot.language.sounds import sound_of

MOST_OFFERED = 4
_MOST_TRIED = 16
_ONE_WORD_SOUNDS = 4
_WORDINGS_OF_ONE_COMMAND = 2


def nearest_commands(
    heard: str,
    sayable: Sayable,
    names: Sequence[str],
    meaning: Callable[[str], Command | None],
    tools: Mapping[str, Tool],
) -> Offers:
    """Only `heard` itself, if it is a command and has no misheard name."""
    named, own = with_names(heard, names, sayable.language), meaning(heard)
    if own and not own.guess:
        renamed = named != heard and meaning(named)
        if renamed and (offer := _offer(renamed, tools)):
            return {named: offer}
        is_plain = _offer(own, tools) is Offer.PLAIN and not _is_open(own, heard)
        return {heard: Offer.PLAIN if is_plain else Offer.WORTH_CHECKING}
    offers: dict[str, Offer] = {}
    commands: list[Command] = []
    near = sayable.nearest(named, names)[:_MOST_TRIED]
    if len(sound_of(named, sayable.language)) <= _ONE_WORD_SOUNDS:  # noise mangles it past likeness
        near.insert(1, Locale(sayable.language).data("hearing")["urgent"])
    for sentence in dict.fromkeys([named, *_with_a_comma(named), *near]):
        command = meaning(sentence)
        if not command or commands.count(command) == _WORDINGS_OF_ONE_COMMAND:
            continue
        if offer := _offer(command, tools, same_verb=sentence == named):
            offers[sentence] = offer
            commands.append(command)
        if len(offers) == MOST_OFFERED:
            break
    return offers


def _offer(command: Command, tools: Mapping[str, Tool], *, same_verb: bool = False) -> Offer | None:
    """Nothing is lost for good, or agreed to, in words that the recogniser did not write."""
    if command.guess or isinstance(command.missing, Confirmation):
        return None
    offer = Offer.PLAIN
    for call in command.calls:
        if not (tool := tools.get(call.name)):
            return None
        if tool.may_harm(call.arguments) and not (same_verb and tool.takes_names):
            if not tool.undoable:
                return None
            offer = Offer.CANCELS
    return offer


def _is_open(command: Command, heard: str) -> bool:
    texts = (text for call in command.calls for text in _texts_in(call.arguments.values()))
    return bool(command.missing) or any(text in heard for text in texts)


def _texts_in(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, list | tuple):
            yield from _texts_in(value)
        elif value and isinstance(value, str):
            yield value


def _with_a_comma(heard: str) -> list[str]:
    """Vosk writes no punctuation, without which two requests are not told apart."""
    if re.search(r"[^\w\s']", heard):
        return []
    return [f"{heard[: gap.start()]},{heard[gap.start() :]}" for gap in re.finditer(" ", heard)][
        :_MOST_TRIED
    ]
