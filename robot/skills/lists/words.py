"""Reads the names of lists and items, by the regular expressions of a language's words.yaml."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from robot.language import Locale
from robot.language.grammar.text import key_of
from robot.skills.lists.store import Item

# Stored under these names whatever the language, which has its own words for them.
SHOPPING = "shopping"
TO_DO = "to-do"


@dataclass(frozen=True)
class Words:
    locale: Locale

    def list_name(self, said: str) -> str:
        """As "shopping" for "my grocery list" or 買い物. Empty for a bare "the list"."""
        name = tidy(said)
        for words in (self, Words(Locale("en"))):  # a model may use English in any language
            name = words._pattern("around_a_list_name").sub("", name)
            for known, names in words.locale.of("lists")["known_lists"].items():
                if re.fullmatch(names, name, re.IGNORECASE):
                    return str(known)
        return name

    def split(self, said: str, name: str = "") -> list[str]:
        """The items in "milk, eggs and bread", when it is said of the list `name`."""
        said = tidy(said)
        kinds = ["one_item", "task"] if name == TO_DO else ["one_item"]
        whole = [found.span() for kind in kinds for found in self._pattern(kind).finditer(said)]
        pieces, start = [], 0
        for joint in self._pattern("joint").finditer(said):
            if not any(first <= joint.start() < last for first, last in whole):
                pieces.append(said[start : joint.start()])
                start = joint.end()
        around = self._pattern("around_an_item")
        bare = (around.sub("", piece.strip()) for piece in [*pieces, said[start:]])
        return [piece for piece in bare if piece]

    def corrected(self, said: str, name: str, heard: str) -> str:
        """As "milk, pears" for "milk and apples, no, pears"."""
        for form in self.locale.of("lists")["corrections"]:
            slip = re.fullmatch(form, said, re.IGNORECASE)
            if not slip or self.holds("not_an_item", slip["old"]):
                continue
            old, new = self.corrected(slip["old"], name, heard), slip["new"]
            if self.holds("in_addition", new) or self._is_marked_as_more(new, heard):
                return f"{old}, {new}"
            return self.corrected(self.with_last(old, new, name), name, heard)
        return said

    def with_last(self, said: str, new: str, name: str) -> str:
        """With `new` for its last item, or for just the number or the object of that."""
        *kept, old = self.split(said, name) or [""]
        number = self._pattern("only_a_count").fullmatch(new)
        if number and self.holds("count", old):
            new = self._pattern("count").sub(number[1], old, count=1)
        elif " " in old and self.holds("task", old) and not self.holds("task", new):
            new = f"{old.split()[0]} {new}"
        return ", ".join([*kept, new])

    def completed(self, said: str, heard: str) -> str:
        """With the rest of its last word, if a template took that for a particle: すも|も."""
        end = heard.find(said) + len(said)
        for word in self._pattern("one_item").finditer(heard):
            if said in heard and word.start() < end == word.end() - 1 and word[0][-1].isalpha():
                return said + word[0][-1]
        return said

    def holds(self, kind: str, text: str) -> bool:
        return bool(self._pattern(kind).search(tidy(text)))

    def recounted(self, text: str, count: int) -> str:
        return self._pattern("count").sub(str(count), text, count=1)

    def same(self, said: str, items: Sequence[Item]) -> list[Item]:
        """Those that are this very thing: "bread" is "a loaf of bread", and "egg" is "eggs"."""
        thing = self._thing(said)
        exact = [item for item in items if _key(item.text) == _key(said)]
        return exact or [item for item in items if self._thing(item.text) == thing]

    def repeated(self, said: str, items: Sequence[Item]) -> Item | None:
        """The item that adding `said` would repeat. Another amount of it is no repeat."""
        for item in self.same(said, items):
            if _key(item.text) == _key(said) or not self.holds("amount", said):
                return item
        return None

    def alike(self, said: str, text: str) -> bool:
        """Whether one is part of the other, as "milk" is of "oat milk"."""
        shorter, longer = sorted((self._stem(said), self._stem(text)), key=len)
        space = self.locale.data("wording")["space"]
        return f"{space}{shorter}{space}" in f"{space}{longer}{space}"

    def _is_marked_as_more(self, said: str, heard: str) -> bool:
        """By a particle that the template took: 牛乳|も."""
        return self.holds("in_addition", said + heard.rpartition(said)[2][:1])

    def _thing(self, text: str) -> str:
        bare = self._without(text, "amount", "article")
        return _key(bare) if self.holds("plural_of_its_own", bare) else self._stem(text)

    def _stem(self, text: str) -> str:
        return " ".join(map(_key, self._without(text, "amount", "article", "ending").split()))

    def _without(self, text: str, *kinds: str) -> str:
        for kind in kinds:
            text = self._pattern(kind).sub("", tidy(text)) or text
        return text

    def _pattern(self, kind: str) -> re.Pattern[str]:
        return re.compile(self.locale.of("lists")[kind], re.IGNORECASE)


def tidy(text: str) -> str:
    """One line, with nothing in it that cannot be shown."""
    shown = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join("".join(shown).split())


def _key(text: str) -> str:
    return key_of(text) or text  # an emoji has no letters
