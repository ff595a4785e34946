"""The question before, asked of something else: "and the passports?", "what about Tom's?"."""

from robot.kit.command import Command, call
from robot.kit.match import Match
from robot.skills.memory import profiles
from robot.skills.memory.facts.claims import Aspect, claims_in
from robot.skills.memory.facts.questions import OF_A_THING, Asking
from robot.skills.memory.intents.looking_up import answer
from robot.skills.memory.intents.stored import with_store
from robot.skills.memory.intents.untold import AFTER_A_MISS, is_of_the_house, untold
from robot.skills.memory.store import Store
from robot.skills.memory.text import names
from robot.skills.memory.text.languages import pattern
from robot.skills.memory.text.words import says


@with_store
def ask_likewise(match: Match, store: Store) -> Command | None:
    if match.just_called("get_profile"):
        name = pattern(match.locale, "whose").sub("", match["other"])
        if profile := profiles.find(store, name):
            return call("get_profile", name=profile.speaker)
    if not (before := _question_before(match)):
        return None
    topic, asking = before
    topics = _topics(match, store, topic, asking)
    found = next(filter(None, (answer(match, store, one, asking) for one in topics)), None)
    ours = [one for one in topics[:1] if is_of_the_house(match, one, asking)]
    return found or (untold(match, store, ours[0], asking) if ours else None)


@with_store
def ask_instead(match: Match, store: Store) -> Command | None:
    """ "No, the house keys" corrects the question, where "no, the red box" corrects the fact."""
    return None if says("spot", match["other"]) else ask_likewise(match)


@with_store
def ask_more(match: Match, store: Store) -> Command | None:
    """ "And where is it?", of the thing just asked about."""
    before = _question_before(match)
    if not before or before[1] not in OF_A_THING:
        return None
    topic, asking = before[0], match["aspect"]
    return answer(match, store, topic, asking) or untold(match, store, topic, asking)


@with_store
def after_a_miss(match: Match, store: Store) -> Command | None:
    """ "They're in the bowl", when the robot did not know where the keys were."""
    form = "memory.they_are" if "plural" in match else "memory.it_is"
    text = match.locale.say(form, thing=match["asked_of"], value=match["value"])
    wanted = {"where": Aspect.PLACE, "when": Aspect.WHEN}.get(match["asked"], Aspect(0))
    return call("remember", fact=text) if claims_in(text)[0].aspects & wanted else None


def _question_before(match: Match) -> tuple[str, Asking] | None:
    if match.waiting and match.waiting.answer == AFTER_A_MISS:
        slots = dict(match.waiting.slots)
        return slots["asked_of"], slots["asked"]
    if profile := match.just_called("get_profile"):
        return match.locale.say("memory.birthday_of", name=profile.arguments.get("name")), "when"
    called = match.just_called("list_facts")
    if called and called.arguments.get("asking") and called.arguments.get("topic"):
        return called.arguments["topic"], called.arguments["asking"]
    return None


def _topics(match: Match, store: Store, before: str, asking: Asking) -> list[str]:
    """What the new words may make of the topic before, likeliest first."""
    other, locale = match["other"], match.locale
    bare, owned = pattern(locale, "owner").subn("", before)
    if pattern(locale, "my_own").fullmatch(other):
        return [locale.say("memory.my_thing", thing=bare)]
    name, is_whose = pattern(locale, "whose").subn("", other)
    theirs = locale.say("memory.their_thing", name=name, thing=bare)
    if is_whose:
        return [theirs]
    if asking not in OF_A_THING:
        return [pattern(locale, "first_name").sub(lambda _: other, before), other]
    is_a_person = names.known_as(other, store.speakers()) or pattern(locale, "a_name").fullmatch(
        other
    )
    return [theirs, other] if owned and is_a_person else [other]
