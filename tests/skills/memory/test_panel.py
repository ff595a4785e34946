from datetime import timedelta

from playwright.async_api import expect

from robot.kit.journal import Exchange
from robot.skills.memory.facts import keeping
from robot.skills.memory.storage.items import Item, ItemKind, messages_of
from tests.support.browser import both_ways, in_browser, visit
from tests.support.panels import MARKUP, Card, press, undo
from tests.support.site import site

BIKE = {"en": "the bike is in the shed", "ja": "バイクは物置にある"}
TYPED = {"en": "bik", "ja": "バイ"}
KEY = "the key is under the zinnia"


def store(robot, *texts):
    facts = [Item(ItemKind.FACT, robot.clock.now(), text) for text in texts]
    robot.store.add(facts)
    return facts


def current(robot):
    return [fact.text for fact in keeping.current(robot.store)]


async def found(robot, query, **more):
    hits = await press(robot, "memory/search", query=query, **more)
    return [item["text"] for item in hits["data"]["items"]]


async def test_search_gives_what_holds_every_word_and_nothing_else():
    en, ja = BIKE.values()
    async with site() as robot:
        store(
            robot, en, ja, "Café Zoë shuts at 5", "50% is Ann's", *(f"box {n}" for n in range(30))
        )
        expected = {
            **{query: [en] for query in ("bik", "BIKES", "shed bi", "ｂｉｋ")},
            **{query: [ja] for query in ("バイ", "ばいく", "物置　バイク", "ﾊﾞｲｸ", "置")},
            **{query: [] for query in ("zebra", "bike zebra", "車", "_", '"', "*", "NOT")},
            "cafe zoe": ["Café Zoë shuts at 5"],
            "%": ["50% is Ann's"],
        }
        assert {query: await found(robot, query) for query in expected} == expected


async def test_a_fact_shows_once_though_told_twice_and_asked_for_and_is_forgotten_whole():
    async with site() as robot:
        for text in (f"remember that {KEY}", f"remember that {KEY}", "where is the key"):
            await robot.ask(text)
        assert await found(robot, "zinn", outdated=True) == [KEY]
        await press(robot, "memory/forget_item?yes", id=keeping.current(robot.store)[0].id)
        assert await found(robot, "zinn", outdated=True) == []


async def test_a_conversation_is_found_by_its_words_or_its_day():
    async with site() as robot:
        then = robot.clock.now() - timedelta(days=1)
        robot.store.add(messages_of(Exchange(then, "", "Tell me of Peru", "It has llamas.", True)))
        assert await found(robot, "llam") == ["It has llamas."]
        assert await found(robot, "yesterday") == ["It has llamas.", "Tell me of Peru"]
        assert await found(robot, "") == []


async def test_a_correction_and_bringing_back_each_have_their_undo():
    drawer = "the key is in the drawer"
    async with site() as robot:
        (old,) = store(robot, KEY)
        assert "error" in await press(robot, "memory/correct_fact", id=old.id, text=" ")
        corrected = await press(robot, "memory/correct_fact", id=old.id, text=drawer)
        assert (await found(robot, "key"), current(robot)) == ([drawer], [drawer])
        restored = await press(robot, "memory/restore_fact", id=old.id)
        assert current(robot) == [KEY]
        await undo(robot, restored)
        assert current(robot) == [drawer]
        await undo(robot, corrected)
        assert current(robot) == [KEY]


async def test_forgetting_asks_first_and_admits_a_copy_that_it_missed():
    async with site() as robot:
        (fact,) = store(robot, KEY)
        copy = robot.settings.data_folder / "kept" / "damaged" / "memory.sqlite3"
        copy.parent.mkdir(parents=True)
        copy.write_text(KEY * 99)
        assert KEY in (await press(robot, "memory/forget_item", id=fact.id))["question"]
        assert current(robot) == [KEY]
        done = await press(robot, "memory/forget_item?yes", id=fact.id)
        assert "couldn't erase from one damaged" in done["said"]
        assert (done["ticket"], robot.store.all(ItemKind.FACT)) == (None, [])


@in_browser
@both_ways
async def test_thirty_facts_are_reached_searched_corrected_and_forgotten(browser, language, width):
    bike = BIKE[language]
    async with site(language=language) as robot:
        store(robot, bike, *(f"box {n} holds socks" for n in range(28)))
        async with visit(browser, robot, width=width) as page:
            card = Card(page, "memory", language)
            texts = card.rows.locator("p")
            await card.field("new_fact").fill(MARKUP)
            await page.keyboard.press("Enter")
            await expect(texts.first).to_have_text(MARKUP)
            await card.button("more").click()
            await expect(texts).to_have_count(30)
            await expect(card.button("more")).to_be_hidden()

            await card.field("search").fill(TYPED[language])
            await expect(texts).to_have_text([bike])
            await card.button("correct", bike).click()
            await card.whole.get_by_role("textbox", name=card.words["correct"]).fill(f"{bike} 2")
            assert await card.fits()
            await page.keyboard.press("Enter")
            await expect(texts).to_have_text([f"{bike} 2"])

            await card.button("forget", f"{bike} 2").dblclick()
            await expect(card.question).to_contain_text(f"{bike} 2")
            await page.keyboard.press("Escape")
            await card.button("forget", f"{bike} 2").click()
            await expect(card.question.locator(":focus")).to_have_text(card.shell["no"])
            await card.question.get_by_role("button", name=card.words["forget"]).click()
            await expect(card.whole.get_by_text(card.words["no_hits"])).to_be_visible()

            await card.field("with_outdated").check()
            await card.button("restore", bike).click()
            await expect(card.button("correct", bike)).to_be_visible()
            assert len(current(robot)) == 30
