"""Who is enrolled, and taking them off."""

from collections.abc import Sequence
from dataclasses import dataclass

from robot.core.errors import ToolError
from robot.language import Locale
from robot.skills.people.store import People, Sample, same_name
from robot.skills.people.traces import PeopleTraces
from robot.skills.people.vectors import TRAITS, Trait


@dataclass(frozen=True)
class Person:
    name: str
    known_by: list[str]  # the names of traits
    outdated: list[str]  # those that are damaged, or were made by another model


def roster(people: People) -> list[Person]:
    samples = people.samples()
    names = dict.fromkeys(sample.name for sample in samples)
    return [_person(name, [s for s in samples if s.name == name]) for name in names]


def remove(people: People, locale: Locale, name: str, traits: Sequence[Trait] = TRAITS) -> None:
    spared = {trait.name for trait in TRAITS if trait not in traits}

    def goes(sample: Sample) -> bool:
        return same_name(sample.name, name) and sample.trait not in spared

    if missed := PeopleTraces(people.file.path.parent).erase_where(goes):
        raise ToolError(locale.say("people.not_erased", name=name, file=missed[0].name))


def _person(name: str, samples: list[Sample]) -> Person:
    known_by = [trait.name for trait in TRAITS if any(s.serves(trait) for s in samples)]
    stored = [trait.name for trait in TRAITS if any(s.trait == trait.name for s in samples)]
    return Person(name, known_by, [trait for trait in stored if trait not in known_by])
