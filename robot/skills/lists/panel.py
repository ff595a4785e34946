"""The page's view of the lists, and what its controls do."""

from typing import Annotated

from pydantic import Field

from robot.core.answers import Answer, Json
from robot.core.errors import RobotError
from robot.core.services import Services
from robot.core.tool import built_in
from robot.kit.skill import Panel
from robot.language import Locale
from robot.skills.lists.edit import Edit, spoken_faults
from robot.skills.lists.phrases import title
from robot.skills.lists.store import Item, Lists
from robot.skills.lists.words import SHOPPING, TO_DO, Words

TICKED_SHOWN_S = 15 * 60  # so that rows stay put under a thumb, and a slip can be unticked

RowId = Annotated[int, Field(ge=0, lt=2**63)]


def _view(services: Services) -> list[Json]:
    try:
        with services[Lists].read() as sheet:
            items = sheet.items(removed_within_s=TICKED_SHOWN_S)
    except RobotError:
        return []  # the page shows the fault itself
    return [
        {
            "name": name,
            "title": title(services[Locale], name),
            "items": _rows([item for item in items if item.list == name]),
        }
        for name in dict.fromkeys([SHOPPING, TO_DO, *(item.list for item in items)])
    ]


def _rows(items: list[Item]) -> list[Json]:
    """An item that was ticked and then added again is shown once."""
    shown = {item.text: item for item in sorted(items, key=lambda item: not item.removed_at)}
    return [
        {"id": item.id, "text": item.text, "ticked": bool(item.removed_at)}
        for item in items
        if shown[item.text] is item
    ]


@built_in(stores=True)
def add(lists: Lists, locale: Locale, name: str, text: str) -> Answer:
    """Add what was typed, which may be several items."""
    words = Words(locale)
    with spoken_faults(lists.write(), locale) as sheet:
        edit = Edit(sheet, locale, sheet.spelling(words.list_name(name) or SHOPPING))
        edit.add(words.split(text, edit.name))
    return edit.answer(lists)


@built_in(stores=True)
def tick(lists: Lists, locale: Locale, id: RowId, ticked: bool) -> Answer:
    """It sets a state rather than flip one, so that two phones can tick the same item."""
    with spoken_faults(lists.write(), locale) as sheet:
        edit = Edit(sheet, locale, "")
        if ticked:
            edit.remove([item for item in sheet.items() if item.id == id])
        else:
            edit.put_back([id])
    return edit.answer(lists)


@built_in(stores=True)
def remove(lists: Lists, locale: Locale, id: RowId) -> Answer:
    """Like a tick, but its row goes at once."""
    with spoken_faults(lists.write(), locale) as sheet:
        edit = Edit(sheet, locale, "")
        shown = sheet.items(removed_within_s=TICKED_SHOWN_S)
        _sweep(edit, [item for item in shown if item.id == id])
    return edit.answer(lists)


@built_in(stores=True)
def clear(lists: Lists, locale: Locale, name: Annotated[str, Field(min_length=1)]) -> Answer:
    """The ticked rows go too."""
    with spoken_faults(lists.write(), locale) as sheet:
        edit = Edit(sheet, locale, name)
        _sweep(edit, sheet.items(name, removed_within_s=TICKED_SHOWN_S))
    return edit.answer(lists, removal="cleared")


def _sweep(edit: Edit, shown: list[Item]) -> None:
    edit.remove([item for item in shown if not item.removed_at])
    edit.sheet.backdate(shown, TICKED_SHOWN_S + 1)


PANEL = Panel(0, _view, [add, tick, remove, clear])
