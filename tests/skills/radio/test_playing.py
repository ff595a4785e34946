import subprocess
import sys
import threading
from urllib.parse import unquote_plus

import pytest

from robot.core.settings import Settings
from robot.skills.radio import player, session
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


@pytest.mark.parametrize("said", ["cancel the sleep timer", "undo", "スリープタイマーを解除して"])
async def test_the_time_to_stop_is_told_and_can_be_taken_back(kitchen, said):
    radio = await kitchen()
    await radio.say("play jazz fm", "stop in twenty minutes")
    radio.robot.clock.advance(60)
    assert (await radio.say("how long is left on the sleep timer")).endswith("in 19 minutes.")
    await radio.say(said)
    radio.robot.clock.advance(3600)
    assert await radio.say("what's playing") == "This is Jazz FM."
    assert [await radio.pitch() for _ in range(20)][-1] == 880  # past all that was buffered


async def test_an_own_station_is_known_however_its_name_is_written(kitchen, server):
    radio = await kitchen(stations=dict.fromkeys(["Radio 4", "NHK第一"], f"{server.url}/four"))
    assert await radio.say("play BBC Radio Four") == "Playing Radio 4."
    assert await radio.say("NHK第1をつけて") == "NHK第一を再生します。"


async def test_a_station_that_never_answers_is_waited_for_once(kitchen, server, monkeypatch):
    monkeypatch.setattr(player, "START_WITHIN_S", 0)
    monkeypatch.setattr(session, "TIMEOUT_S", 0.3)
    radio, released = await kitchen(), threading.Event()
    server.pages["/four"] = lambda send: released.wait()
    reply = await radio.say("play radio 4")
    await radio.to_the_end()
    released.set()
    assert "I couldn't play BBC Radio 4." in " ".join([reply, *radio.robot.announcements.waiting])
    assert len(server.paths) <= 1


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
