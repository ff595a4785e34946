"""What the model and the offline sentences can do with the lists."""

from robot.core.answers import Answer, Call, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.lists.edit import Edit, spoken_faults
from robot.skills.lists.phrases import first_few, say_absent, say_items, say_titles, title
from robot.skills.lists.store import Item, Lists, Sheet
from robot.skills.lists.words import SHOPPING, Words


@built_in(announce=True, stores=True, harmless=True, harmful_arguments=("remove", "clear"))
def change_list(
    lists: Lists,
    asker: Asker,
    locale: Locale,
    name: str = "",
    add: tuple[str, ...] = (),
    remove: tuple[str, ...] = (),
    clear: bool = False,
) -> Answer:
    """Change the shopping, to-do or any named list."""
    if not (clear or "".join(add + remove).strip()):
        raise ToolError(locale.say("lists.no_items"))
    with spoken_faults(lists.write(), locale) as sheet:
        edit = Edit(sheet, locale, _named(sheet, locale, name))
        if clear:
            edit.name = edit.name or _usual(sheet)
            edit.remove(sheet.items(edit.name))
        else:
            edit.name = edit.name or _holder(sheet, locale, remove) or (SHOPPING if add else "")
            edit.remove_named(remove)
        _ask_if_in_doubt(edit, asker, add)
        edit.add(add)
    answer = edit.answer(lists, removal="cleared" if clear else "removed")
    return answer if answer.say else Answer(answer.data, _say_empty(locale, edit.name))


@built_in(announce=True, stores=True, for_model=False)
def move_to_list(
    lists: Lists, locale: Locale, name: str, items: tuple[str, ...], off: str = ""
) -> Answer:
    """Move items to the list `name`, off whichever has them."""
    with spoken_faults(lists.write(), locale) as sheet:
        edit = Edit(sheet, locale, _named(sheet, locale, off) or _holder(sheet, locale, items))
        edit.remove_named(items)
        if edit.removed:
            edit.name = _named(sheet, locale, name) or SHOPPING
            edit.add([item.text for item in edit.removed])
    return edit.answer(lists)


@built_in(trivial=True)
def read_list(lists: Lists, locale: Locale, name: str = "", find: tuple[str, ...] = ()) -> Answer:
    """Read or search a list, and name the others."""
    with spoken_faults(lists.read(), locale) as sheet:
        names = sheet.names()
        anywhere = find and len(names) > 1
        name = _named(sheet, locale, name) or ("" if anywhere else _usual(sheet))
        items = sheet.items(name)
    if find:
        return _find(locale, name, find, items)
    texts = [item.text for item in items]
    data = {"list": name, "count": len(items), "items": first_few(texts), "lists": names}
    return Answer(data, say_items(locale, "has", items) or _say_empty(locale, name))


@built_in(trivial=True, for_model=False)
def count_list(lists: Lists, locale: Locale, name: str = "") -> Answer:
    """Say how many items a list has."""
    with spoken_faults(lists.read(), locale) as sheet:
        name = _named(sheet, locale, name) or _usual(sheet)
        count = len(sheet.items(name))
    key = {0: "lists.empty", 1: "lists.count_one"}.get(count, "lists.count")
    said = locale.say(key, list=title(locale, name), count=count)
    return Answer({"list": name, "count": count}, said)


@built_in(trivial=True, for_model=False)
def name_lists(lists: Lists, locale: Locale) -> Answer:
    """Say which lists there are."""
    with spoken_faults(lists.read(), locale) as sheet:
        names = sheet.names()
    key = {0: "lists.no_lists", 1: "lists.one_list"}.get(len(names), "lists.lists")
    said = locale.say(key, count=len(names), lists=say_titles(locale, names))
    return Answer({"lists": names}, said)


def _named(sheet: Sheet, locale: Locale, said: str) -> str:
    name = Words(locale).list_name(said)
    return name and sheet.spelling(name)


def _usual(sheet: Sheet) -> str:
    """What "the list" is: the shopping list, unless that is empty and another is not."""
    names = sheet.names()
    return names[0] if names and SHOPPING not in names else SHOPPING


def _holder(sheet: Sheet, locale: Locale, texts: tuple[str, ...]) -> str:
    """The one list that has these items, if any has."""
    items = sheet.items()
    names = sorted({item.list for text in texts for item in Words(locale).same(text, items)})
    if len(names) > 1:
        raise ToolError(locale.say("lists.on_several", lists=say_titles(locale, names)))
    return "".join(names)


def _ask_if_in_doubt(edit: Edit, asker: Asker, add: tuple[str, ...]) -> None:
    """Raising takes the edit back. A yes then removes just what was named."""
    unasked = (asker.by_model or asker.overheard) and not asker.confirmed
    if unasked and edit.removed and (len(edit.removed) > 1 or asker.again):
        doubted = edit.removed
    elif not edit.removed and len(edit.absent) == len(edit.alike) == 1:
        doubted = edit.alike
    else:
        return
    arguments = {"name": doubted[0].list, "remove": [item.text for item in doubted]}
    call = Call("change_list", arguments | ({"add": list(add)} if add else {}))
    raise NeedsYes(say_items(edit.locale, "ask_remove", doubted), call)


def _find(locale: Locale, name: str, texts: tuple[str, ...], items: list[Item]) -> Answer:
    words = Words(locale)
    found = [item for text in texts for item in words.same(text, items)]
    absent = [text for text in texts if not words.same(text, items)]
    alike = [item for item in items if any(words.alike(text, item.text) for text in absent)]
    said = [
        say_items(locale, "has" if absent else "yes_has", found),
        say_absent(locale, name, absent, alike),
    ]
    data = {
        "list": name or next((item.list for item in found), ""),
        "found": first_few([item.text for item in found + alike]),
        "not_found": first_few(absent),
    }
    return Answer(data, say_sentences(locale, said))


def _say_empty(locale: Locale, name: str) -> str:
    return locale.say("lists.empty", list=title(locale, name))
