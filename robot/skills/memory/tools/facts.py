"""Facts and past conversations."""

from itertools import islice
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from robot.core.answers import Answer
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.skills.memory.facts import keeping, questions
from robot.skills.memory.facts.questions import Asking
from robot.skills.memory.facts.telling import say_facts, say_quoted
from robot.skills.memory.recall import varied, within_budget
from robot.skills.memory.refusal import refusing_in_the_askers_language
from robot.skills.memory.storage.erasing import opening
from robot.skills.memory.storage.items import Item, ItemKind
from robot.skills.memory.store import Store
from robot.skills.memory.text.periods import Dated, Period
from robot.skills.memory.text.words import only_resembles

RESULT_CHARS = 3500
TOPIC_RESULTS = 15
SPOKEN_QUOTES = 3


@built_in(trivial=True)
@refusing_in_the_askers_language
def recall_past_chats(
    store: Store, asker: Asker, locale: Locale, the_date: str = "", until: str = "", topic: str = ""
) -> Answer:
    """Look up past conversations. Dates are YYYY-MM-DD."""
    period = period_of(store, asker, locale, the_date, until)
    if not period and not topic:
        period = Period.of_days(asker.now.date(), asker.now.tzinfo)
    hits = store.rank(Dated((period,) if period else (), topic))
    hits = [hit for hit in hits if hit.in_period] if period else hits[:TOPIC_RESULTS]
    lines = within_budget(varied(hit.item for hit in hits), asker, RESULT_CHARS)
    own = [hit for hit in hits if hit.item.kind is ItemKind.MESSAGE and hit.item.role == "user"]
    own = [hit for hit in own if not only_resembles(hit.item.text, topic)]
    closest = [hit for hit in own if hit.holds_every_word] or own
    told = list(islice(varied(hit.item for hit in closest), SPOKEN_QUOTES))
    told.sort(key=lambda item: (item.time, item.number))
    quotes = dict.fromkeys(
        locale.say("memory.quote", text=opening(item.text).rstrip(".。")) for item in told
    )
    summary = locale.say("memory.you_said", quotes=locale.say("memory.between_quotes").join(quotes))
    return Answer({"quoted": lines}, summary if told else locale.say("memory.no_chats"))


@built_in(stores=True)
@refusing_in_the_askers_language
def remember(store: Store, asker: Asker, locale: Locale, fact: str, replaces: str = "") -> Answer:
    """Store a fact in the speaker's words, when asked. `replaces` quotes one that it corrects."""
    new = Item(ItemKind.FACT, asker.now, keeping.tidied(fact), asker.speaker)
    outdated = keeping.remember(store, new, replaces)
    changed = [old for old in outdated if old.text != new.text]
    quoted = say_quoted(changed, asker.speaker, locale)

    def undo() -> str:
        store.add([], outdating=[new], restoring=outdated)
        if changed:
            return locale.say("memory.back_to", old=quoted, fact=new.text)
        return locale.say("memory.known_before" if outdated else "memory.withdrawn", fact=new.text)

    return Answer(
        {"remembered": fact, "replaced": [old.text for old in changed]},
        locale.say("memory.replaced", old=quoted) if changed else locale.say("memory.remembered"),
        must_say=bool(changed),
        undo=undo,
    )


@built_in(trivial=True)
@refusing_in_the_askers_language
def list_facts(
    store: Store,
    asker: Asker,
    locale: Locale,
    topic: str = "",
    asking: Annotated[Asking | None, SkipJsonSchema()] = None,
) -> Answer:
    """List stored facts, newest first."""
    answers = questions.answering(store, topic, asking, asker.speaker) if asking else []
    found = answers or questions.about(store, topic, asker.speaker)
    data = [
        {"fact": fact.text, "told_by": fact.speaker}
        | {"told_on": str(fact.time.astimezone(asker.now.tzinfo).date())}
        | ({"outdated": "yes"} if fact.outdated else {})
        for fact in found
    ]
    doubtful = questions.in_doubt(answers) if asking in questions.OF_A_THING else set()
    return Answer(data, say_facts(found, doubtful, asker, locale))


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
