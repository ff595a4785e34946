"""Erasing for good."""

from dataclasses import replace
from typing import Annotated

from pydantic.json_schema import SkipJsonSchema

from robot.core.answers import Answer, Call, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.skills.memory.forgetting.plan import Plan, question, report
from robot.skills.memory.refusal import refusing_in_the_askers_language
from robot.skills.memory.store import Store
from robot.skills.memory.text.periods import Period
from robot.skills.memory.tools.facts import period_of


@built_in(private=True, stores=True)
@refusing_in_the_askers_language
def forget(
    store: Store,
    asker: Asker,
    locale: Locale,
    topic: str = "",
    the_date: str = "",
    until: str = "",
    last_turn: bool = False,
    everything: bool = False,
    ticket: Annotated[str, SkipJsonSchema()] = "",  # of the plan that the person was asked about
) -> Answer:
    """Erase memories for good. `topic` is a key word or two. Dates are YYYY-MM-DD."""
    if asker.confirmed and (agreed := store.eraser.accepted(ticket)):
        return _erase(store, agreed, asker, locale)
    period, topic = period_of(store, asker, locale, the_date, until), topic.strip()
    if not (topic or period or last_turn or everything):
        raise ToolError(locale.say("memory.forget_what"))
    if last_turn and not asker.last_exchange:
        return Answer({"forgotten": 0}, locale.say("memory.nothing_just_now"), must_say=True)
    eraser = store.eraser
    plan = eraser.plan_last_exchange(asker) if last_turn else _plan(store, topic, period, asker)
    if plan and (asker.by_model or asker.overheard or not plan.exact):
        after_a_yes = Call("forget", {"ticket": eraser.offer(plan)})
        raise NeedsYes(question(plan, locale, asker.speaker), after_a_yes)
    return _erase(store, plan, asker, locale)


def _plan(store: Store, topic: str, period: Period | None, asker: Asker) -> Plan:
    plan = store.eraser.plan(topic, period, asker.speaker)
    everything = not (topic or period)
    if plan or (store.settings.record and not everything):
        return plan
    # The words may still be in a conversation that is not recorded, which any erasing resets.
    return replace(plan, unrecorded=True, exact=not everything, period=None)


def _erase(store: Store, plan: Plan, asker: Asker, locale: Locale) -> Answer:
    done = store.eraser.erase(plan)
    data = {"forgotten": done.count, "unquoted": report(done, locale, quoting=False)}
    return Answer(data, report(done, locale, asker.speaker), must_say=True)
