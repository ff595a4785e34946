"""The commands that a transcript may be a mishearing of. The recogniser chooses among them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from robot.core.offers import Offer, Offers
from robot.core.tool import Tool
from robot.kit.command import Command, Confirmation, Detail
from robot.language.grammar.nearest import Sayable, with_names

MOST_OFFERED = 6
_MOST_TRIED = 24
_WORDINGS_OF_ONE_COMMAND = 2


def nearest_commands(
    heard: str,
    sayable: Sayable,
    names: Sequence[str],
    meaning: Callable[[str], Command | None],
    tools: Mapping[str, Tool],
) -> Offers:
    """Only `heard` itself, if it is a whole command and has no misheard name."""
    named, own = with_names(heard, names, sayable.language), meaning(heard)
    if not own or own.guess:
        sentences = [named, *_with_a_comma(named), *sayable.nearest(named, names)[:_MOST_TRIED]]
        return _offers(sentences, meaning, tools)
    renamed = named != heard and meaning(named)
    if renamed and (offer := _offer(renamed, tools)):
        return {named: offer}
    is_plain = _offer(own, tools) is Offer.PLAIN and not _is_open(own, heard)
    offers = {heard: Offer.PLAIN if is_plain else Offer.WORTH_CHECKING}
    if isinstance(own.missing, Detail) and own.missing.slots:  # its label may be a misheard length
        near = _offers([heard, *sayable.nearest(heard, names)[:_MOST_TRIED]], meaning, tools)
        offers |= {one: Offer.WORTH_CHECKING for one in near if near[one] is Offer.PLAIN}
    return offers


def _offers(
    sentences: Sequence[str], meaning: Callable[[str], Command | None], tools: Mapping[str, Tool]
) -> Offers:
    """The first of the `sentences` has the words that were heard."""
    offers: dict[str, Offer] = {}
    commands: list[Command] = []
    for sentence in dict.fromkeys(sentences):
        command = meaning(sentence)
        if not command or commands.count(command) == _WORDINGS_OF_ONE_COMMAND:
            continue
        if offer := _offer(command, tools, same_verb=sentence == sentences[0]):
            is_loose = offer is Offer.PLAIN and _is_open(command, sentences[0])
            offers[sentence] = Offer.WORTH_CHECKING if is_loose else offer
            commands.append(command)
        if len(offers) == MOST_OFFERED:
            break
    return offers


def _offer(command: Command, tools: Mapping[str, Tool], *, same_verb: bool = False) -> Offer | None:
    """Nothing is lost for good, or agreed to, in words that the recogniser did not write."""
    if command.guess:
        return None
    if isinstance(command.missing, Confirmation):  # it only asks, and even a yes could be undone
        waiting = [tools.get(call.name) for call in command.missing.calls]
        is_safe = not command.calls and all(tool and tool.undoable for tool in waiting)
        return Offer.WORTH_CHECKING if is_safe else None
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
