"""Lists and items, worded for speech."""

from collections.abc import Sequence
from itertools import accumulate

from robot.language import Locale
from robot.language.wording import say_list, say_sentences
from robot.skills.lists.store import Item

MOST_NAMED_CHARS = 800  # a minute of speech, and a small part of a model's context


def title(locale: Locale, name: str) -> str:
    """As "shopping list" or 買い物リスト."""
    titles = locale.of("lists")["titles"]
    return locale.say("lists.title", name=titles.get(name, name))


def first_few(texts: Sequence[str]) -> list[str]:
    lengths = accumulate(len(text) + 2 for text in texts)
    return [text for text, total in zip(texts, lengths, strict=True) if total <= MOST_NAMED_CHARS]


def say_texts(locale: Locale, texts: Sequence[str]) -> str:
    named = first_few(texts)
    if rest := len(texts) - len(named):
        named.append(locale.say("lists.more", count=rest))
    return say_list(locale, named)


def say_titles(locale: Locale, names: Sequence[str]) -> str:
    return say_texts(locale, [locale.say("lists.the", list=title(locale, name)) for name in names])


def say_items(locale: Locale, key: str, items: Sequence[Item]) -> str:
    """The reply `key`, once for each list that has any of `items`. Nothing, if there are none."""
    by_list: dict[str, list[str]] = {}
    for item in items:
        by_list.setdefault(item.list, []).append(item.text)
    sentences = [
        locale.say(f"lists.{key}", list=title(locale, name), items=say_texts(locale, texts))
        for name, texts in by_list.items()
    ]
    return say_sentences(locale, sentences)


def say_absent(locale: Locale, name: str, texts: Sequence[str], alike: Sequence[Item]) -> str:
    if not texts:
        return ""
    key = "lists.absent" if name else "lists.absent_everywhere"
    absent = locale.say(key, list=title(locale, name), items=say_texts(locale, texts))
    return say_sentences(locale, [absent, say_items(locale, "has", alike)])
