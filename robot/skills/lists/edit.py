"""One change to the lists: what it did, in words and as data, and how to take it back."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field

from robot.core.answers import Answer
from robot.core.errors import RobotError, ToolError
from robot.language import Locale
from robot.language.wording import say_sentences
from robot.skills.lists.phrases import first_few, say_absent, say_items, title
from robot.skills.lists.store import Item, Lists, Sheet
from robot.skills.lists.words import Words, tidy

MOST_LISTS = 30
MOST_ITEMS = 200  # on one list
LONGEST_ITEM = 120
LONGEST_NAME = 40


@dataclass
class Edit:
    sheet: Sheet
    locale: Locale
    name: str  # empty while removing from whichever list has the item
    added: list[Item] = field(default_factory=list)
    removed: list[Item] = field(default_factory=list)
    restored: list[Item] = field(default_factory=list)
    already: list[Item] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    alike: list[Item] = field(default_factory=list)  # near what was absent, and left alone

    def add(self, texts: Sequence[str]) -> None:
        for text in filter(None, map(tidy, texts)):
            repeated = Words(self.locale).repeated(text, self.sheet.items(self.name))
            if not repeated:
                self._check_limits(self.name, text)
                self.added.append(self.sheet.add(self.name, text))
            elif repeated not in self.added + self.already:
                self.already.append(repeated)

    def put_back(self, ids: Sequence[int]) -> None:
        for item in self.sheet.removed(ids):
            # Only its exact double keeps it out: "lemons" may have stood beside "two lemons".
            if all(other.text != item.text for other in self.sheet.items(item.list)):
                self._check_limits(item.list, item.text)
                self.sheet.put_back(item)
                self.restored.append(item)

    def remove(self, items: Sequence[Item]) -> None:
        self.sheet.remove(items)
        self.removed += items

    def remove_named(self, texts: Sequence[str]) -> None:
        words, items = Words(self.locale), self.sheet.items(self.name)
        for text in filter(None, map(tidy, texts)):
            if same := words.same(text, items):
                self.remove([item for item in same if item not in self.removed])
            else:
                self.absent.append(text)
                self.alike += [item for item in items if words.alike(text, item.text)]

    def answer(self, lists: Lists, *, removal: str = "removed") -> Answer:
        """`removal` is the reply that names what went."""
        locale = self.locale
        groups = {
            removal: self.removed,
            "added": self.added,
            "restored": self.restored,
            "already": self.already,
        }
        said = [say_items(locale, key, items) for key, items in groups.items()]
        said.append(say_absent(locale, self.name, self.absent, self.alike))
        texts = {key: [item.text for item in items] for key, items in groups.items()}
        texts["not_found"] = self.absent
        name = self.name or next((item.list for item in self.removed), "")
        changed = self.added or self.removed or self.restored
        return Answer(
            {"list": name} | {key: first_few(some) for key, some in texts.items() if some},
            say_sentences(locale, said),
            must_say=bool(self.removed),
            undo=(lambda: self._undo(lists)) if changed else None,
        )

    def _undo(self, lists: Lists) -> str:
        with spoken_faults(lists.write(), self.locale) as sheet:
            live = {item.id for item in sheet.items()}
            undoing = Edit(sheet, self.locale, self.name)
            undoing.remove([item for item in self.added + self.restored if item.id in live])
            sheet.delete(item for item in self.added if item.id in live)
            undoing.put_back([item.id for item in self.removed])
        return undoing.answer(lists).say or self.locale.say("lists.already_undone")

    def _check_limits(self, name: str, text: str) -> None:
        for refusal, size, most in (
            ("item_too_long", len(text), LONGEST_ITEM),
            ("name_too_long", len(name), LONGEST_NAME),
            ("list_full", len(self.sheet.items(name)) + 1, MOST_ITEMS),
            ("too_many_lists", len({name, *self.sheet.names()}), MOST_LISTS),
        ):
            if size > most:
                values = {"most": most, "list": title(self.locale, name)}
                raise ToolError(self.locale.say(f"lists.{refusal}", **values))


@contextmanager
def spoken_faults(opening: AbstractContextManager[Sheet], locale: Locale) -> Iterator[Sheet]:
    """A fault of the file is told in the asker's language. The log has its details."""
    try:
        with opening as sheet:
            yield sheet
    except ToolError:
        raise
    except RobotError as fault:
        raise ToolError(locale.say("lists.broken")) from fault
