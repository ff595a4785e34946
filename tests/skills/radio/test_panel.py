from playwright.async_api import expect

from tests.support.browser import both_ways, in_browser, visit
from tests.support.clock import VirtualClock
from tests.support.desk import Loudspeaker
from tests.support.panels import MARKUP, Card
from tests.support.site import site
from tests.support.station import live, tone


@in_browser
@both_ways
async def test_stations_and_music_are_played_paused_and_stopped(
    browser, language, width, settings, server, tmp_path
):
    server.pages["/jazz"] = live(tone(), MARKUP)
    (tmp_path / "Medley.mp3").write_bytes(tone(seconds=5))
    tables = {"language": language, "radio": settings | {"folder": str(tmp_path)}}
    async with (
        site(clock=VirtualClock(), **tables) as robot,
        visit(browser, robot, width=width) as page,
    ):
        card = Card(page, "radio", language)
        on = card.whole.get_by_role("status")
        await card.button("own_music").click()
        await expect(page.locator("#problem")).to_have_text(robot.locale.say("radio.no_speaker"))

        robot.music.audio, robot.music.is_audible = Loudspeaker(), lambda: True
        await card.whole.get_by_role("button", name="BBC Radio 4").click()
        await card.button("next").click()
        await expect(on).to_have_text(f"Jazz FM{MARKUP}")
        await card.button("pause").click()
        await expect(on).to_contain_text(card.words["paused"])
        assert not robot.music.is_playing
        await card.button("resume").click()
        await expect(on).to_contain_text(MARKUP)

        await card.field("name").fill("medley")
        await card.button("play").click()
        await expect(on).to_have_text("Medley")
        await card.whole.get_by_role("button", name="30").click()
        await expect(card.whole).to_contain_text(card.words["stops_in"].format(minutes=30))
        assert await card.fits()
        await card.button("keep_on").click()
        await expect(card.button("keep_on")).to_be_hidden()
        await card.button("stop").click()
        await expect(on).to_be_hidden()
        assert not robot.music.is_playing
