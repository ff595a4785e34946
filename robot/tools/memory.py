"""Facts and past conversations."""

from itertools import islice

from robot.core.answers import Answer
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in, tool
from robot.locales import Locale
from robot.locales.periods import Dated, Period
from robot.locales.wording import say_sentences
from robot.memory import Item, Kind, Store, facts, names
from robot.memory.erasing import opening
from robot.memory.recall import varied, within_budget

RESULT_CHARS = 3500
TOPIC_RESULTS = 15
SPOKEN_QUOTES = 3
SPOKEN_FACTS = 5


@built_in(trivial=True)
def recall_past_chats(
    store: Store, asker: Asker, locale: Locale, the_date: str = "", until: str = "", topic: str = ""
) -> Answer:
    """Look up past conversations by day, period or topic.

    Args:
        the_date: YYYY-MM-DD.
        until: The last day of a period, YYYY-MM-DD.
    """
    period = period_of(store, asker, locale, the_date, until)
    if not period and not topic:
        period = Period.of_days(asker.now.date(), asker.now.tzinfo)
    hits = store.rank(Dated((period,) if period else (), topic))
    hits = [hit for hit in hits if hit.in_period] if period else hits[:TOPIC_RESULTS]
    lines = within_budget(varied((hit.item for hit in hits), locale), asker, RESULT_CHARS)
    own = [hit for hit in hits if hit.item.kind is Kind.MESSAGE and hit.item.role == "user"]
    closest = [hit for hit in own if hit.holds_every_word] or own
    told = list(islice(varied((hit.item for hit in closest), locale), SPOKEN_QUOTES))
    told.sort(key=lambda item: (item.time, item.number))
    quotes = dict.fromkeys(
        locale.say("memory.quote", text=opening(item.text).rstrip(".。")) for item in told
    )
    summary = locale.say("memory.you_said", quotes=locale.say("memory.between_quotes").join(quotes))
    return Answer({"quoted": lines}, summary if told else locale.say("memory.no_chats"))


@tool
def remember(store: Store, asker: Asker, locale: Locale, fact: str, replaces: str = "") -> Answer:
    """Store a fact, when asked to remember it.

    Args:
        fact: In the speaker's own words.
        replaces: For a correction, a few words of the old fact.
    """
    replaced = facts.remember(store, Item(Kind.FACT, asker.now, fact, asker.speaker), replaces)
    old = [item.text for item in replaced]
    say = locale.say("memory.replaced", old=old[-1]) if old else locale.say("memory.remembered")
    return Answer({"remembered": fact, "replaced": old}, say)


@built_in(trivial=True)
def list_facts(store: Store, asker: Asker, locale: Locale, topic: str = "") -> Answer:
    """List the stored facts, newest first: all, or those that hold the words of `topic`."""
    found = facts.answering(store, topic, asker.speaker) or facts.about(store, topic, asker.speaker)
    sentences = [
        locale.say("memory.you_told", fact=fact.text)
        if not fact.speaker or names.same(fact.speaker, asker.speaker)
        else locale.say("memory.they_told", name=fact.speaker, fact=fact.text)
        for fact in found[:SPOKEN_FACTS]
    ]
    if len(found) > SPOKEN_FACTS:
        sentences.append(locale.say("memory.more_facts", count=len(found) - SPOKEN_FACTS))
    data = [{"fact": fact.text, "told_by": fact.speaker} for fact in found]
    return Answer(data, say_sentences(locale, sentences) or locale.say("memory.no_facts"))


def period_of(
    store: Store, asker: Asker, locale: Locale, the_date: str, until: str
) -> Period | None:
    ends = []
    for text in filter(None, (the_date.strip(), until.strip())):
        if not (period := store.period(text, asker.now)):
            raise ToolError(locale.say("memory.bad_date", text=text))
        ends.append(period)
    if ends and ends[-1].end <= ends[0].start:
        raise ToolError(locale.say("memory.backwards"))
    return Period(ends[0].start, ends[-1].end) if ends else None


TOOLS = (recall_past_chats, remember, list_facts)
