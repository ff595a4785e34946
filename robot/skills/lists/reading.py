"""Which list and which items a request means, from its slots and from what was just done."""

from dataclasses import replace

from robot.core.answers import Json
from robot.core.errors import RobotError
from robot.kit.match import Match
from robot.skills.lists.store import Item, Lists
from robot.skills.lists.words import TO_DO, Words

_ABOUT_ONE_LIST = ("change_list", "move_to_list", "read_list", "count_list")


def is_foreign(match: Match) -> bool:
    """It is about a playlist, say, or has a word such as "except" that would go unread."""
    if match.fits("instead", "chatter") or match.fits("instead", "not_a_thing"):
        return True
    return match.fits("list", "not_a_list") or any(
        match.fits(slot, "not_an_item") for slot in ("items", "old")
    )


def without_slips(match: Match) -> Match:
    """With the items that were meant, where the speaker has corrected them in mid-sentence."""
    if "items" not in match:
        return match
    words = Words(match.locale)
    name = named_list(match) or (TO_DO if match.fits("items", "task") else "")
    meant = words.corrected(match["items"], name, match.heard)
    if "instead" in match:
        meant = words.with_last(meant, match["instead"], name)
    return replace(match, slots=(*match.slots, ("items", meant)))


def named_list(match: Match) -> str:
    """The list that was named, else the one just spoken of. Empty if there is neither."""
    named = Words(match.locale).list_name(match.get("list", ""))
    return named or str(last_result(match).get("list", ""))


def named_items(match: Match, name: str = "", slot: str = "items") -> list[str]:
    """Empty if there are none, or only a word such as "something" that stands for one."""
    if slot not in match or match.fits(slot, "stands_for_an_item"):
        return []
    words = Words(match.locale)
    said = words.completed(match[slot], match.heard)
    if any(item.text.casefold() == said.casefold() for item in items_on(match, name)):
        return [said]  # whatever "and" it has in it
    return words.split(said, name)


def last_result(match: Match) -> Json:
    """That of the robot's last action, if it was just now and about a list."""
    last = match.previous[-1] if match.previous else None
    return last.result if last and last.name in _ABOUT_ONE_LIST else {}


def just_done(match: Match) -> Json:
    """The same, if nothing else has been said since."""
    return last_result(match) if any(map(match.just_called, _ABOUT_ONE_LIST)) else {}


def is_listed(match: Match, name: str, texts: list[str]) -> bool:
    """Whether a list has one of these. For common goods, something like it will do."""
    words, items = Words(match.locale), items_on(match, name)
    if are_goods(match, texts):
        return any(words.alike(text, item.text) for text in texts for item in items)
    return any(words.same(text, items) for text in texts)


def items_on(match: Match, name: str = "") -> list[Item]:
    """For choosing between readings. The tool tells of a store that is absent or broken."""
    lists: Lists | None = match.services.get(Lists)
    if lists is None:
        return []
    try:
        with lists.read() as sheet:
            return sheet.items(name and sheet.spelling(name))
    except RobotError:
        return []


def are_goods(match: Match, items: list[str]) -> bool:
    """Whether any is a thing that households commonly buy."""
    return any(Words(match.locale).holds("goods", item) for item in items)
