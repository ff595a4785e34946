import subprocess
import sys
from urllib.parse import unquote_plus

import pytest

from robot.core.settings import Settings
from robot.voice.music import AHEAD_S
from tests.support.robot import typed_robot
from tests.support.room import wait_until
from tests.support.station import live, tone

SEARCH = "/json/stations/search"


def listed(server, **paths):
    return [
        {"name": name, "url_resolved": server.url + path, "stationuuid": name.lower()}
        for name, path in paths.items()
    ]


async def test_an_own_station_plays_and_no_directory_is_asked(kitchen, server):
    radio = await kitchen()
    assert await radio.say("play radio four") == "Playing BBC Radio 4."
    assert await radio.pitch() == 440
    assert await radio.say("what's playing") == "This is The Archers, on BBC Radio 4."
    assert await radio.say("next") == "Playing Jazz FM."
    assert await radio.pitch() == 880
    assert await radio.say("pause") == "Paused."
    assert await radio.pitch() is None
    assert await radio.say("resume") == "Playing Jazz FM."
    assert await radio.say("ラジオを止めて") == "再生を止めました。"
    assert await radio.pitch() is None
    assert await radio.say("ラジオつけて") == "Jazz FMを再生します。"
    assert server.paths == ["/four", "/jazz", "/jazz", "/jazz"]


async def test_a_fast_server_fills_only_a_few_seconds(kitchen):
    radio = await kitchen()
    await radio.say("play radio 4")
    (track,) = radio.robot.music.audio.tracks
    wait_until(lambda: track.length_s > AHEAD_S)
    await radio.say("what's playing", "what time is it")
    assert track.length_s < AHEAD_S + 1


async def test_it_stops_at_the_time_even_on_another_station(kitchen):
    radio = await kitchen()
    said = await radio.say("play radio 4", "stop in twenty minutes")
    assert said == "I'll stop playing in 20 minutes."
    radio.robot.clock.advance(19 * 60)
    await radio.say("next station")
    assert await radio.pitch() == 880
    radio.robot.clock.advance(60)
    await radio.to_the_end()
    assert await radio.say("what's playing") == "Nothing is playing."
    assert not radio.robot.announcements.waiting
    await radio.say("turn on the radio")
    assert await radio.pitch() == 880


async def test_a_dead_station_is_retried_and_never_called_playing(kitchen, server):
    del server.pages["/four"]
    radio = await kitchen()
    assert (await radio.say("play radio 4")).startswith("I couldn't play BBC Radio 4.")
    assert server.paths == ["/four"] * 4
    assert not radio.robot.announcements.waiting


async def test_a_dropped_stream_is_taken_up_again_and_at_last_reported(kitchen, server):
    server.pages["/four"] = live(tone(), drops=True)
    radio = await kitchen()
    await radio.say("play radio 4")
    server.pages["/four"] = live(tone(hertz=660), drops=True)
    assert await radio.to_the_end() == [440, 660]
    told = list(radio.robot.announcements.waiting)
    assert told == ["I couldn't keep BBC Radio 4 playing, so I've stopped."]


async def test_a_recording_plays_once(kitchen, server):
    server.pages["/four"] = tone()
    radio = await kitchen()
    await radio.say("play radio 4")
    assert await radio.to_the_end() == [440]
    assert (server.paths, list(radio.robot.announcements.waiting)) == (["/four"], [])


async def test_a_genre_plays_the_first_find_that_works(kitchen, server):
    server.pages[SEARCH] = [7, {"name": None}, *listed(server, Dead="/dead", Blue="/jazz")]
    radio = await kitchen(loopback_is_public=True)
    assert await radio.say("ブルースをかけて") == "Blueを再生します。"
    assert await radio.pitch() == 880
    assert "tag=blues" in server.requests[0]
    wait_until(lambda: "/json/url/blue" in server.paths)


async def test_a_name_that_may_be_no_station_is_sent_only_after_a_yes(kitchen, server):
    server.pages[SEARCH] = listed(server, Other="/four", KEXP="/jazz")
    radio = await kitchen(loopback_is_public=True)
    assert await radio.say("play KEXP") == "Shall I look for a radio station called KEXP?"
    assert server.requests == []
    assert await radio.say("yes") == "Playing KEXP."


async def test_with_no_station_of_its_own_it_asks_which(kitchen, server):
    server.pages[SEARCH] = listed(server, **{"Radio 14": "/four", "Radio 4": "/jazz"})
    radio = await kitchen(loopback_is_public=True, stations={})
    assert await radio.say("turn the radio on") == "Which station, or what kind of music?"
    assert await radio.say("radio four") == "Playing Radio 4."
    assert "name=radio 4&" in unquote_plus(server.requests[0])


async def test_the_directory_cannot_send_the_robot_to_its_own_machine(kitchen, server):
    server.pages[SEARCH] = listed(server, Inside="/four")
    radio = await kitchen()
    assert (await radio.say("play some blues")).startswith("I couldn't play Inside.")
    assert server.paths == [SEARCH]


@pytest.mark.parametrize(
    ("page", "reply"),
    [(None, "I can't reach the directory"), ("{}", "I can't reach"), ([], "I couldn't find")],
)
async def test_a_failed_search_leaves_the_station_on(kitchen, server, page, reply):
    server.pages[SEARCH] = page
    radio = await kitchen()
    assert (await radio.say("play jazz fm", "play radio 3")).startswith(reply)
    assert await radio.pitch() == 880


@pytest.fixture
def folder(tmp_path):
    files = {
        "The Beatles/Abbey Road/2 Something Else.mp3": tone(hertz=500, seconds=1),
        "The Beatles/Abbey Road/3 Damaged.mp3": b"no sound",
        "The Beatles/Abbey Road/10 Because.mp3": tone(hertz=600, seconds=1),
        "track01.ogg": tone("ogg", 700, 1, title="パプリカ", artist="米津玄師"),
        "Medley.mp3": tone(hertz=300, seconds=1) + tone(hertz=900, seconds=3),
    }
    for name, content in files.items():
        (path := tmp_path / "music" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return str(tmp_path / "music")


async def test_own_music_is_found_by_artist_album_or_title(kitchen, server, folder):
    radio = await kitchen(folder=folder)
    replies = {
        "play the beatles": "Playing Something Else by The Beatles.",
        "play some music by the Beatles": "Playing Something Else by The Beatles.",
        "play Because by the Beatles": "Playing Because by The Beatles.",
        "play the song because": "Playing Because by The Beatles.",
        "play because by Queen": "I couldn't find because by Queen in your music.",
        "米津玄師の曲を流して": "米津玄師のパプリカを再生します。",
        "ぱぷりかをかけて": "米津玄師のパプリカを再生します。",
    }
    assert {said: await radio.say(said) for said in replies} == replies
    assert server.requests == []


async def test_an_album_plays_in_order_past_a_damaged_file(kitchen, folder):
    radio = await kitchen(folder=folder)
    await radio.say("play the album Abbey Road")
    assert await radio.to_the_end() == [500, 600]


async def test_a_paused_song_goes_on_from_its_place(kitchen, folder):
    radio = await kitchen(folder=folder)
    await radio.say("play medley")
    assert [await radio.pitch() for _ in range(4)][::3] == [300, 900]
    await radio.say("pause the music", "carry on")
    assert await radio.pitch() == 900


async def test_with_no_speaker_it_says_so_and_sends_nothing(settings, server):
    async with typed_robot(radio=settings) as robot:
        for said in ("play radio 4", "play some blues", "turn on the radio"):
            reply = (await robot.hear(said)).reply
            assert reply == "I can't play anything here, because I have no speaker."
    assert server.requests == []


def test_at_rest_it_loads_no_decoder():
    code = "import sys, robot.skills.radio.skill; sys.exit('av' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "table", [{"stations": {"A": "file:///a.mp3"}}, {"stations": {"A": " "}}, {"folder": "Music"}]
)
def test_a_setting_that_cannot_work_is_refused(table):
    with pytest.raises(ValueError, match="should be"):
        Settings.model_validate({"radio": table})


async def test_the_radio_is_turned_down_only_while_it_is_ours(kitchen):
    radio = await kitchen()
    await radio.say(
        "turn the radio down", "play radio 4", "turn the music down", "ラジオの音を下げて"
    )
    assert radio.robot.volume.percent == 60
