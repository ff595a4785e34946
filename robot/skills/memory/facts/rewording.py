"""Whether a claim answers a question that is put in other words: "what is Hana allergic to?".

It must hold every word of the question, and be about the same person or thing.
"""

import re

from robot.skills.memory.facts.claims import Claim
from robot.skills.memory.text.household import is_one_of, respelt
from robot.skills.memory.text.languages import locale_of, pattern
from robot.skills.memory.text.words import HIRAGANA, plain, says, stem, terms

_MYSELF = "i"  # no text has it as a word of its own, since it is too common


class Question:
    def __init__(self, topic: str) -> None:
        self._receivers = _receivers(plain(topic))
        self._is_negative = says("never", topic)
        every = _words(topic)
        weighty = _words(pattern(locale_of(topic), "light_words").sub(" ", plain(topic)))
        self._words = weighty if len(weighty) > 1 else every

    def is_about(self, claim: Claim, teller: str) -> bool:
        """It opens with the claim's subject, and asks something more of it."""
        asked = self._words
        if claim.says("myself", claim.clause) and asked[:1] == _words(teller)[:1]:
            asked = [_MYSELF, *asked[1:]]
        told = _told(claim)
        if len(asked) < 2 or not _holds(claim, asked):
            return False
        if asked[0] in _receivers(claim.clause):
            return False
        if not claim.subject:
            return asked[0] == told[0]
        subject = _words(" ".join([*claim.thing.owners, *claim.thing.words[-1:]]))
        is_whole = set(subject) <= set(asked) and not claim.thing.contrary
        return is_whole and asked[0] in (told[0], *_words(claim.subject))

    def asks_who_of(self, claim: Claim) -> bool:
        """It has what is said of the subject, and lacks the subject itself."""
        asked, told = self._words, _told(claim)
        if not (asked and _holds(claim, asked)) or told[0] in asked:
            return False
        return not self._turns_round(claim, told)

    def asks_whom_of(self, claim: Claim, teller: str) -> bool:
        """As "who did Bob lend it to?", which names the subject."""
        return claim.says("has_word_order", claim.clause) and self.is_about(claim, teller)

    def _turns_round(self, claim: Claim, told: list[str]) -> bool:
        """ "Who does Jim teach?" is not answered by "Bob teaches Jim"."""
        if not claim.says("has_word_order", claim.clause):
            return not self._receivers <= _receivers(claim.clause)
        first, *rest = self._words
        is_a_compound = not rest or is_one_of("details", rest[0])  # "a nut allergy"
        return not is_a_compound and told.index(first) > told.index(rest[0])

    def agrees_with(self, claim: Claim) -> bool:
        """What Hana does not like is no answer to what she likes."""
        return self._is_negative == claim.says("never", claim.clause)

    def only_qualifies(self, claim: Claim) -> bool:
        """Tom's birthday party is not Tom's birthday."""
        qualifiers = pattern(claim.locale, "qualifying").findall(respelt(claim.clause))
        return any(self._words[-1:] == _words(word)[-1:] for word in qualifiers)


def _holds(claim: Claim, asked: list[str]) -> bool:
    """Every word, and not Tom for Tom's mother."""
    words = set(asked)
    return words <= set(_told(claim)) and all(
        words.issuperset(_words(owned))
        for owner, owned in pattern(claim.locale, "owning").findall(respelt(claim.clause))
        if words.intersection(_words(owner))
    )


def _told(claim: Claim) -> list[str]:
    """A name in hiragana would run on into what is said of it: さくらはそば."""
    if re.fullmatch(f"[{HIRAGANA}]+", claim.subject):
        return _words(claim.clause.replace(claim.subject, f"{claim.subject},", 1))
    return _words(claim.clause)


def _receivers(text: str) -> set[str]:
    marked = pattern(locale_of(text), "receiver").findall(text)
    return {word for name in marked for word in _words(name)}


def _words(text: str) -> list[str]:
    telling = pattern(locale_of(text), "empty_words").sub(" ", plain(text))
    return [_MYSELF] * says("myself", text) + [stem(word) for word in terms(respelt(telling))]
