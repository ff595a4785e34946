"""What the words of a request to forget cover. The word index alone is too loose for erasing."""

import re

from robot.language import Locale
from robot.skills.memory.text import names
from robot.skills.memory.text.words import KATAKANA, UNSPACED, pattern, phrase, plain, terms

_JAPANESE = Locale("ja")
_SPACED_WORD = re.compile(rf"[^\W_{UNSPACED}]+")
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")


class Topic:
    def __init__(self, text: str, locale: Locale) -> None:
        self.text = plain(text)
        self._locale = locale
        telling = pattern(locale, "empty_words").sub(" ", self.text)
        names_too = rule(locale, "name_or_verb").findall(self._without_verbs(self.text))
        self._spaced = _SPACED_WORD.findall(telling) + names_too
        self._unspaced = _japanese_words(telling)

    @property
    def words(self) -> list[str]:
        return self._spaced + self._unspaced

    @property
    def expression(self) -> str:
        """For the word index. It finds all that the topic covers, and more."""
        return " AND ".join(map(phrase, self.words or [self.text]))

    def is_in(self, text: str) -> bool:
        """Every word is there, in some form: "keys" for "key", but not "organ" for "organic"."""
        text = plain(text)
        if not self.words:
            return self.text in text
        stems = set(map(self._stem, _SPACED_WORD.findall(self._without_verbs(text))))
        return stems.issuperset(map(self._stem, self._spaced)) and all(
            _whole(word).search(text) for word in self._unspaced
        )

    def restates(self, fact: str) -> bool:
        return self._bare(fact) == self._bare(self.text)

    def is_subject_of(self, fact: str) -> bool:
        """ "The car" is the subject of "the car is blue", and not of "the car keys are here"."""
        subject, fact = self._bare(self.text), self._bare(fact)
        predicate = rule(self._locale, "after_a_subject")
        return fact.startswith(subject) and bool(predicate.match(fact, len(subject)))

    def _bare(self, text: str) -> str:
        return rule(self._locale, "determiner").sub("", plain(text)).rstrip(".。!?")

    def _without_verbs(self, text: str) -> str:
        return rule(self._locale, "as_a_verb").sub(" ", text)

    def _stem(self, word: str) -> str:
        return rule(self._locale, "inflection").sub("", names.folded(word))


def rule(locale: Locale, name: str) -> re.Pattern[str]:
    """One of the regular expressions in a language's sentences/forgetting.yaml."""
    return re.compile(locale.of("memory")[name])


def _japanese_words(text: str) -> list[str]:
    """Each keeps the kana inside it, which tell 燃えないゴミ from 燃えるゴミ."""
    runs = _UNSPACED_RUN.findall(rule(_JAPANESE, "between_words").sub(" ", text))
    return [rule(_JAPANESE, "verb_ending").sub("", run) for run in runs if terms(run, _JAPANESE)]


def _whole(word: str) -> re.Pattern[str]:
    """Not as a part of a longer word in katakana: パン is not in パンダ."""
    edge = f"(?!(?<=[{KATAKANA}])[{KATAKANA}])"
    return re.compile(f"{edge}{word}{edge}")
