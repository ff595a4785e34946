"""Naming the enrolled, and erasing one of them."""

from typing import Literal

from robot.core.answers import Answer, NeedsYes
from robot.core.errors import ToolError
from robot.core.services import Asker
from robot.core.tool import built_in
from robot.language import Locale
from robot.language.wording import say_list, say_sentences
from robot.skills.people.roster import Person, remove, roster
from robot.skills.people.store import People, same_name
from robot.skills.people.vectors import TRAITS


@built_in(trivial=True, for_model=False)
def list_people(people: People, locale: Locale) -> Answer:
    """Say whom the robot knows, and by what."""
    everyone = roster(people)
    sentences = [sentence for person in everyone for sentence in _about(person, locale)]
    say = say_sentences(locale, sentences) or locale.say("people.nobody")
    return Answer({"people": [person.name for person in everyone]}, say)


@built_in(stores=True, trivial=True, for_model=False)
def forget_person(
    people: People,
    asker: Asker,
    locale: Locale,
    name: str,
    only: Literal["voice", "face"] | None = None,
) -> Answer:
    """Erase a person's voice and face. It always asks, since the speaker may be mistaken."""
    person = next((person for person in roster(people) if same_name(person.name, name)), None)
    stored = person.known_by + person.outdated if person else []
    traits = [trait for trait in TRAITS if trait.name in stored and only in (None, trait.name)]
    if not (person and traits):
        what = say_traits(locale, [only] if only else [trait.name for trait in TRAITS], "or")
        raise ToolError(locale.say("people.not_known", name=name, what=what))
    what = say_traits(locale, [trait.name for trait in traits])
    if not asker.confirmed:
        raise NeedsYes(locale.say("people.confirm", name=person.name, what=what))
    remove(people, locale, person.name, traits)
    say = locale.say("people.forgotten", name=person.name, what=what)
    return Answer({"forgotten": person.name}, say, must_say=True)


@built_in(stores=True, trivial=True, for_model=False)
def forget_people(
    people: People, asker: Asker, locale: Locale, only: Literal["voice", "face"] | None = None
) -> Answer:
    """Erase everybody's voice and face. It always asks."""
    traits = [trait for trait in TRAITS if only in (None, trait.name)]
    samples = [sample for sample in people.samples() if only in (None, sample.trait)]
    if not (names := list(dict.fromkeys(sample.name for sample in samples))):
        what = say_traits(locale, [trait.name for trait in traits], "or")
        raise ToolError(locale.say("people.none_known", what=what))
    who = say_list(locale, [locale.say("people.someone", name=name) for name in names])
    what = say_traits(locale, list(dict.fromkeys(sample.trait for sample in samples)))
    if not asker.confirmed:
        raise NeedsYes(locale.say("people.confirm_all", who=who, what=what))
    for name in names:
        remove(people, locale, name, traits)
    say = locale.say("people.all_forgotten", who=who, what=what)
    return Answer({"forgotten": names}, say, must_say=True)


def say_traits(locale: Locale, traits: list[str], joint: str = "and") -> str:
    return say_list(locale, [locale.say(f"people.{trait}") for trait in traits], joint)


def _about(person: Person, locale: Locale) -> list[str]:
    return [
        locale.say(f"people.{key}", name=person.name, what=say_traits(locale, traits))
        for key, traits in (("known", person.known_by), ("outdated", person.outdated))
        if traits
    ]
