"""Reads a guess's slots from anywhere in a sentence, and tells what was left unread."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from robot.language.grammar.patterns import Parse, Pattern, Slot, Span
from robot.language.grammar.text import Text


@dataclass(frozen=True)
class Spotted:
    slots: tuple[Slot, ...]  # in the order said
    pieces: Mapping[str, str]  # each that was found, in the person's words
    unread: tuple[Span, ...]
    rest: str  # the unread words, in lower case


def spot(pieces: Mapping[str, Pattern], said: Text, within: Span) -> Spotted:
    """Each piece in turn takes its longest match among the words that are still unread."""
    unread = [within]
    found: list[tuple[Span, Parse]] = []
    words = {}
    for name, pattern in pieces.items():
        if not pattern.may_be_in(said):
            continue
        matches = [(stretch, *match) for stretch in unread for match in _in(pattern, said, stretch)]
        if matches:
            stretch, span, parse = max(matches, key=lambda match: _merit(*match[1:]))
            unread.remove(stretch)
            unread += [Span(stretch.start, span.start), Span(span.end, stretch.end)]
            found.append((span, parse))
            words[name] = said.as_said(*span)
    slots = (slot for _, parse in sorted(found) for slot in parse.as_said(said))
    left = tuple(sorted(stretch for stretch in unread if stretch.start < stretch.end))
    rest = " … ".join(said.as_said(*stretch) for stretch in left).lower().replace("’", "'")
    return Spotted(tuple(slots), words, left, rest)


def consists_of(words: Collection[str], said: Text, stretch: Span) -> bool:
    """Whether `stretch` holds nothing but the keys in `words`."""
    reached = [stretch.start]
    for end in said.edges_in_order:
        if end <= stretch.end and any(said.key[start:end] in words for start in reached):
            reached.append(end)
    return stretch.end in reached


def _in(pattern: Pattern, said: Text, stretch: Span) -> Iterator[tuple[Span, Parse]]:
    for start in said.edges_in_order:
        if stretch.start <= start < stretch.end:
            for end, parse in pattern.advance(said, {start: Parse()}).items():
                is_cut = parse.free and start > stretch.start and said.splits_a_word(start)
                if start < end <= stretch.end and end in said.edges and not is_cut:
                    yield Span(start, end), parse


def _merit(span: Span, parse: Parse) -> tuple[int, int]:
    """The most fixed words, and only then the most free text."""
    return span.end - span.start - parse.free, parse.free
