from datetime import UTC, datetime

import numpy as np
from playwright.async_api import expect

from robot.core.events import State
from robot.core.voices import Voices
from robot.hearing.signals import SpeechStarted, SpeechStopped, Transcript
from robot.skills.people.store import People
from robot.skills.people.vectors import FACE
from tests.support.browser import both_ways, in_browser, visit
from tests.support.panels import MARKUP, Card, press, view_of
from tests.support.people import JOHN, LINDA, SENTENCES, clip, enrol
from tests.support.site import site
from tests.support.waiting import until


def add_a_face(robot, name):
    robot.services[People].add(name, FACE, [np.ones(FACE.size, np.float32)], datetime.now(UTC))


async def test_only_a_known_face_is_looked_for():
    async with site(camera={"enabled": True}) as robot:
        refused = await press(robot, "people/look_at_person", name="Mika", follow=True)
    assert refused == {"error": "I don't know Mika's face."}


async def test_a_lesson_begun_on_the_page_listens_and_learns_the_voice():
    async with site() as robot, robot.watch() as page:
        await press(robot, "people/learn_voice", name="Mika")
        assert robot.conversation.talk.shown is State.LISTENING
        for at, sentence in enumerate(SENTENCES):
            await page.sees(lambda view, text=sentence: text in view["people"]["prompt"])
            await robot.conversation.settled()
            voice = robot.services[Voices].listen(clip(LINDA, sentence))()
            robot.conversation.press()  # with no speaker, it does not listen after a reply
            heard = Transcript(at, at, sentence, addressed=False, voice=voice)
            for signal in (SpeechStarted(at), SpeechStopped(at), heard):
                robot.conversation.hear(signal)
        await until(robot.services[People].names)
        view = await view_of(robot, "people")
        assert view["enrolled"] == [{"name": "Mika", "known_by": ["voice"], "outdated": []}]
        assert view["prompt"] == ""


@in_browser
@both_ways
async def test_people_are_listed_removed_after_a_question_and_begun(browser, language, width):
    async with site(language=language) as robot:
        enrol(robot.services, "John", JOHN)
        enrol(robot.services, MARKUP, LINDA)
        add_a_face(robot, "John")
        async with visit(browser, robot, width=width) as page:
            card = Card(page, "people", language)
            await expect(card.button("forget_face", "John")).to_be_visible()
            await expect(card.button("look_at", "John")).to_be_hidden()  # it has no camera
            assert await card.fits()
            await card.button("forget_face", "John").click()
            await card.question.get_by_role("button", name=card.words["remove"]).click()
            await expect(card.rows.locator("small")).to_have_text(
                [card.words["known"]["voice"]] * 2
            )
            await expect(card.button("forget_voice", "John")).to_be_hidden()

            await card.button("remove", "John").dblclick()
            await expect(card.question).to_contain_text("John")
            assert robot.services[People].names() == ["John", MARKUP]
            await card.question.get_by_role("button", name=card.words["remove"]).click()
            await expect(card.rows.locator("b")).to_have_text([MARKUP])
            assert robot.services[People].names() == [MARKUP]

            await card.whole.get_by_text(card.words["add"]).click()
            await expect(card.button("learn_face")).to_be_hidden()
            await card.field("name").fill("Mika")
            await card.button("learn_voice").click()
            await expect(card.whole).to_contain_text("Mika")
            assert await card.fits()
            await card.button("give_up").click()
            await expect(card.whole).not_to_contain_text("Mika")
