"""What the page can ask of the memory."""

from robot.core.answers import Json
from robot.core.tool import built_in
from robot.kit.skill import Panel
from robot.language import Locale
from robot.skills.memory.facts import keeping
from robot.skills.memory.forgetting.plan import caveats
from robot.skills.memory.store import Store

MAX_HITS = 20


@built_in()
def search(store: Store, query: str) -> list[Json]:
    """With no query, the newest facts."""
    store.flush()
    items = store.search(query.strip(), MAX_HITS) if query.strip() else keeping.current(store)
    return [item.as_hit() | {"kind": item.kind, "role": item.role} for item in items[:MAX_HITS]]


@built_in(stores=True)
def forget_item(store: Store, locale: Locale, id: str) -> Json:
    store.flush()
    done = store.eraser.erase(store.eraser.plan_item(id))
    return {"forgotten": bool(done)} | ({"caveat": caveats(done, locale)} if done.missed else {})


PANEL = Panel(5, actions=[search, forget_item])
