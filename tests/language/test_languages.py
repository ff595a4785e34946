from collections import Counter
from datetime import UTC, datetime
from importlib.resources import files
from string import Formatter
from zoneinfo import ZoneInfo

import pytest
import yaml

from robot.core.services import Asker
from robot.core.skill_folders import SKILLS
from robot.kit.skill import installed
from robot.language import Locale
from robot.language.places import zones_of
from tests.support.robot import matcher

ENGLISH, JAPANESE = Locale("en"), Locale("ja")


SHARED = sorted(file.name[:-5] for file in (files("robot.language") / "en/replies").iterdir())


@pytest.mark.parametrize("family", [*SHARED, *installed()])
def test_every_english_reply_is_in_japanese_and_needs_no_other_values(family):
    def values(sentence):
        return {name for _, name, _, _ in Formatter().parse(sentence) if name}

    def sentences(locale):
        data = locale.of(family).get("replies") or locale.data(f"replies/{family}")
        return {key: value for key, value in data.items() if isinstance(value, str)}

    english, japanese = sentences(ENGLISH), sentences(JAPANESE)
    assert english.keys() <= japanese.keys()  # which has greetings and eras of its own
    units = {"ms"}  # Japan gives the wind in metres a second
    assert [key for key in english if values(japanese[key]) - values(english[key]) - units] == []


@pytest.mark.parametrize("locale", [ENGLISH, JAPANESE])
def test_every_listed_zone_exists(locale):
    for zone in locale.data("places")["zones"]:
        assert ZoneInfo(zone).key == zone


@pytest.mark.parametrize(
    ("locale", "question"), [(ENGLISH, "what time is it in {}"), (JAPANESE, "{}は今何時")]
)
def test_the_time_can_be_asked_in_every_listed_place(locale, question):
    commands, services = matcher(locale.language), {Asker: Asker(datetime.now(UTC))}
    places = ",".join(locale.data("places")["zones"].values()).split(",")
    assert [p for p in places if not commands.match(question.format(p.strip()), services)] == []


@pytest.mark.parametrize(
    ("locale", "place", "zones"),
    [
        (ENGLISH, "sao paulo", ["America/Sao_Paulo"]),
        (ENGLISH, "Dallas, Texas", ["America/Chicago"]),
        (ENGLISH, "Paris, Texas", []),
        (ENGLISH, "Georgia", ["America/New_York", "Asia/Tbilisi"]),
        (JAPANESE, "ニューヨーク市", ["America/New_York"]),
        (JAPANESE, "スペインのマドリード", ["Europe/Madrid"]),
    ],
)
def test_a_place_has_its_zones(locale, place, zones):
    assert zones_of(locale, place) == zones


def test_no_key_is_written_twice_in_any_file_of_words():
    def repeated(node):
        if isinstance(node, yaml.MappingNode):
            keys = Counter(key.value for key, _ in node.value)
            yield from (key for key, count in keys.items() if count > 1)
            for _, value in node.value:
                yield from repeated(value)

    paths = SKILLS.parent.rglob("*.yaml")
    trees = {path: yaml.compose(path.read_text(), yaml.CBaseLoader) for path in paths}
    assert [(path.name, key) for path, tree in trees.items() for key in repeated(tree)] == []
