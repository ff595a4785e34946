"""Facts as the robot says them: who told it, and when, if that matters."""

from robot.core.services import Asker
from robot.language import Locale
from robot.language.wording import say_date, say_sentences, say_time
from robot.skills.memory.facts import questions
from robot.skills.memory.storage.items import Item
from robot.skills.memory.text import names

SPOKEN_FACTS = 5


def say_facts(found: list[Item], doubtful: set[Item], asker: Asker, locale: Locale) -> str:
    spoken = found[:SPOKEN_FACTS]
    days = [fact.time.astimezone(asker.now.tzinfo).date() for fact in spoken]
    sentences = []
    for fact, day in zip(spoken, days, strict=True):
        sentence = _who_told(fact, asker, locale)
        has_aged = day != asker.now.date() and questions.is_tied_to_its_day(fact)
        if fact in doubtful or fact.outdated or has_aged:
            when = say_date(locale, day, year=day.year != asker.now.year)
            if fact in doubtful and days.count(day) > 1:
                time = say_time(locale, fact.time.astimezone(asker.now.tzinfo))
                when = locale.say("memory.day_and_time", day=when, time=time)
            sentence = locale.say("memory.told_on", when=when, told=sentence)
        sentences.append(sentence)
    if any(fact.outdated for fact in spoken):
        sentences.append(locale.say("memory.changed_since"))
    if len(found) > SPOKEN_FACTS:
        sentences.append(locale.say("memory.and_more", count=len(found) - SPOKEN_FACTS))
    return say_sentences(locale, sentences) or locale.say("memory.no_facts")


def say_quoted(facts: list[Item], speaker: str, locale: Locale) -> str:
    """Their words, with the name of whoever else told them."""
    quotes = (
        locale.say("memory.their_quote", name=fact.speaker, text=fact.text)
        if fact.speaker and not names.same(fact.speaker, speaker)
        else locale.say("memory.quote", text=fact.text)
        for fact in facts
    )
    return locale.say("memory.between_quotes").join(dict.fromkeys(quotes))


def _who_told(fact: Item, asker: Asker, locale: Locale) -> str:
    if names.same(fact.speaker, asker.speaker):
        return locale.say("memory.you_told", fact=fact.text)
    if fact.speaker:
        return locale.say("memory.they_told", name=fact.speaker, fact=fact.text)
    return locale.say("memory.someone_told", fact=fact.text)
