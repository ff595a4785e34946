"""The page's search: only what holds every word that was typed, though it be half a word."""

from itertools import islice
from sqlite3 import Connection

from robot.skills.memory.storage import erasing
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.storage.tables import each, select
from robot.skills.memory.text.periods import Period
from robot.skills.memory.text.words import MAX_TERMS, phrase, plain

# The word index knows endings, widths and accents, but no part of a word.
_HOLDS = """(number IN (SELECT rowid FROM words(?)) OR instr(lower(speaker || ' ' || text), ?)
    OR instr(text, ?))"""
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_OTHER_KANA = _KATAKANA | {katakana: hiragana for hiragana, katakana in _KATAKANA.items()}
_NEWEST_FIRST = "ORDER BY epoch_s DESC, number DESC"


def holding(db: Connection, words: str, period: Period | None, most_messages: int) -> list[Item]:
    """Facts and profiles and then, if anything is asked for, messages. Each kind newest first."""
    condition, values = _condition(words, period)
    facts = select(db, f"kind IN ('fact', 'profile') AND {condition} {_NEWEST_FIRST}", *values)
    if not values:
        return _each_once(facts)
    said = each(db, f"kind = 'message' AND recallable AND {condition} {_NEWEST_FIRST}", *values)
    quoting = erasing.echoes(db, facts)
    texts = [plain(item.text) for item in facts.values() if item.kind is ItemKind.FACT]
    others = (
        item
        for number, item in said
        if number not in quoting and not any(text in plain(item.text) for text in texts)
    )
    return [*_each_once(facts), *islice(others, most_messages)]


def _each_once(facts: erasing.Found) -> list[Item]:
    """A fact that is told again outdates its own twin."""
    once: dict[tuple[str, str], Item] = {}
    for item in sorted(facts.values(), key=lambda item: item.outdated):
        once.setdefault((item.speaker, item.text), item)
    return list(once.values())


def _condition(words: str, period: Period | None) -> tuple[str, list[object]]:
    conditions = ["TRUE"]
    values: list[object] = []
    for word in map(plain, words.split()[:MAX_TERMS]):
        conditions.append(_HOLDS)
        values += [phrase(word), word, word.translate(_OTHER_KANA)]
    if period:
        conditions.append("epoch_s >= ? AND epoch_s < ?")
        values += [period.start.timestamp(), period.end.timestamp()]
    return " AND ".join(conditions), values
