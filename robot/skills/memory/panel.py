"""What the page can ask of the memory."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from robot.core.answers import Answer, Json, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker, Services
from robot.core.tool import built_in
from robot.kit.skill import Panel
from robot.language import Locale
from robot.skills.memory.facts import keeping
from robot.skills.memory.facts.telling import say_quoted
from robot.skills.memory.forgetting.plan import question, report
from robot.skills.memory.search.literal import holding
from robot.skills.memory.storage.file import Unavailable
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.storage.tables import select
from robot.skills.memory.store import MAX_QUERY_CHARS, Store
from robot.skills.memory.tools.facts import remember

Query = Annotated[str, Field(max_length=MAX_QUERY_CHARS)]


def _view(services: Services) -> list[float]:
    """It changes whenever the facts do, and the page then searches again."""
    try:
        with services[Store].file.read() as db:
            stamp = "SELECT total(number), total(number * outdated) FROM items"
            return list(db.execute(f"{stamp} WHERE kind IN ('fact', 'profile')").fetchone())
    except Unavailable:
        return []  # the page shows the fault itself


@built_in()
def search(
    store: Store,
    asker: Asker,
    query: Query = "",
    most: Annotated[int, Field(ge=1, le=100_000)] = 20,
    outdated: bool = False,
) -> Json:
    """With no query, every fact. Words that nothing holds may name a day, such as "yesterday"."""
    store.flush()
    with store.file.read() as db:
        found = holding(db, query, None, most + 1)
        if not found and (dated := store.dates_in(query, asker.now)).periods:
            found = holding(db, dated.rest, dated.periods[0], most + 1)
    shown = [item for item in found if outdated or not item.outdated]
    return {
        "items": [_row(item) for item in shown[:most]],
        "more": len(shown) > most,
        "any_outdated": any(item.outdated for item in found),
    }


@built_in(stores=True)
def correct_fact(store: Store, asker: Asker, locale: Locale, id: str, text: str) -> Answer:
    """The new words stay those of whoever told the old."""
    old = _fact(store, locale, id)
    new = keeping.checked(store, Item(ItemKind.FACT, asker.now, text, old.speaker))
    if new.text == old.text:
        return Answer({"id": old.id})
    store.add([new], outdating=[old])
    quoted = say_quoted([old], old.speaker, locale)

    def undo() -> str:
        store.add([], outdating=[new], restoring=[old])
        return locale.say("memory.back_to", old=quoted, fact=new.text)

    return Answer({"id": new.id}, locale.say("memory.replaced", old=quoted), undo=undo)


@built_in(stores=True)
def restore_fact(store: Store, locale: Locale, id: str) -> Answer:
    """Bring back a corrected fact. Those that it contradicts are set aside in their turn."""
    fact = _fact(store, locale, id)
    rivals = [old for old in keeping.outdated_by(store, fact, correcting=True) if old.id != id]
    store.add([], outdating=rivals, restoring=[fact])
    quoted = say_quoted(rivals, fact.speaker, locale)

    def undo() -> str:
        store.add([], outdating=[fact], restoring=rivals)
        key = "memory.back_to" if rivals else "memory.withdrawn"
        return locale.say(key, old=quoted, fact=fact.text)

    say = locale.say("memory.replaced", old=quoted) if rivals else locale.say("memory.remembered")
    return Answer({"id": id}, say, undo=undo)


@built_in(stores=True)
def forget_item(store: Store, asker: Asker, locale: Locale, id: str) -> Answer:
    """Erase it for good, with the earlier tellings that its row stands for."""
    store.flush()
    if not (plan := store.eraser.plan_item(id)):
        raise ToolError(locale.say("memory.nothing_to_forget"))
    if not asker.confirmed:
        raise NeedsYes(question(plan, locale))
    (item,) = plan.items
    twins = [old for old in store.all(ItemKind.FACT) if old.outdated and _is_twin(old, item)]
    done = store.eraser.erase(replace(plan, items=(item, *twins)))
    say = report(replace(done, items=(item,)), locale, quoting=False)
    return Answer({"forgotten": bool(done)}, say)


def _row(item: Item) -> Json:
    return item.as_hit() | {"kind": item.kind, "role": item.role, "outdated": item.outdated}


def _fact(store: Store, locale: Locale, id: str) -> Item:
    with store.file.read() as db:
        found = list(select(db, "id = ? AND kind = 'fact'", id).values())
    if not found:
        raise ToolError(locale.say("memory.no_facts"))
    return found[0]


def _is_twin(one: Item, other: Item) -> bool:
    return (one.kind, one.speaker, one.text) == (other.kind, other.speaker, other.text)


PANEL = Panel(5, _view, [search, remember, correct_fact, restore_fact, forget_item])
