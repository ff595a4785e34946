"""What the words of a request to forget cover. The word index alone is too loose for erasing."""

import re

from robot.skills.memory.text import household, names
from robot.skills.memory.text.languages import locale_of, pattern
from robot.skills.memory.text.words import UNSPACED, has_whole, plain, stem, terms

_SPACED_WORD = re.compile(rf"[^\W_{UNSPACED}]+")
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")


class Topic:
    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self._locale = locale = locale_of(text)
        telling = pattern(locale, "empty_words").sub(" ", household.joined(self.text))
        names_too = pattern(locale, "name_or_verb").findall(self._without_verbs(self.text))
        self._spaced = _SPACED_WORD.findall(telling) + names_too
        self._unspaced = _unspaced_words(telling)

    @property
    def words(self) -> list[str]:
        return self._spaced + self._unspaced

    @property
    def expression(self) -> str:
        """For the word index. It finds all that the topic covers, and more."""
        return " AND ".join(map(household.in_any_spelling, self.words or [self.text]))

    def is_in(self, text: str) -> bool:
        """Every word is there, in some form: "keys" for "key", but not "organ" for "organic"."""
        text = plain(text)
        if not self.words:
            return self.text in text
        stems = set(map(self._stem, _SPACED_WORD.findall(self._without_verbs(text))))
        meanings = household.meanings_in(text)
        missing = [word for word in self._spaced if self._stem(word) not in stems]
        missing += [word for word in self._unspaced if not has_whole(text, word)]
        return meanings.issuperset(map(household.meaning_of, missing))

    def restates(self, fact: str) -> bool:
        return self._bare(fact) == self._bare(self.text)

    def is_subject_of(self, fact: str) -> bool:
        """ "The car" is the subject of "the car is blue", and not of "the car keys are here"."""
        subject, fact = self._bare(self.text), self._bare(fact)
        predicate = pattern(self._locale, "after_a_subject")
        return fact.startswith(subject) and bool(predicate.match(fact, len(subject)))

    def _bare(self, text: str) -> str:
        return (
            pattern(self._locale, "determiner")
            .sub("", plain(text))
            .rstrip(".。!?")
            .replace("-", "")
        )

    def _without_verbs(self, text: str) -> str:
        return pattern(self._locale, "as_a_verb").sub(" ", text)

    def _stem(self, word: str) -> str:
        return stem(names.folded(word))


def _unspaced_words(text: str) -> list[str]:
    """Each keeps the kana inside it, which tell 燃えないゴミ from 燃えるゴミ."""
    if not (unspaced := _UNSPACED_RUN.search(text)):
        return []
    locale = locale_of(unspaced[0])
    runs = _UNSPACED_RUN.findall(pattern(locale, "between_words").sub(" ", text))
    return [pattern(locale, "verb_ending").sub("", run) for run in runs if terms(run)]
