import pytest

from robot.admin.doctor.attempt import attempt
from robot.core.settings import Settings
from robot.kit.skill import installed
from robot.skills.radio.catalogue import Catalogue
from tests.support.station import tone
from tests.support.waiting import until


@pytest.fixture
def folder(tmp_path):
    files = {
        "The Beatles/Abbey Road/2 Something Else.mp3": tone(hertz=500, seconds=1),
        "The Beatles/Abbey Road/3 Damaged.mp3": b"no sound",
        "The Beatles/Abbey Road/10 Because.mp3": tone(hertz=600, seconds=1),
        "track01.ogg": tone("ogg", 700, 1, title="パプリカ", artist="米津玄師"),
        "Hits/a.mp3": tone(hertz=400, seconds=1, title="Rock Lobster", album="Hits", track="10/10"),
        "Hits/b.mp3": tone(hertz=800, seconds=1, title="Radio Ga Ga", album="Hits", track="9/10"),
        "Jazz/Back in Black.mp3": tone(seconds=1),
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


async def test_track_numbers_in_tags_come_before_the_files_names(kitchen, folder):
    radio = await kitchen(folder=folder)
    await radio.say("play the album Hits")
    assert await radio.to_the_end() == [800, 400]


async def test_a_title_is_a_song_whatever_its_words_suggest(kitchen, server, folder):
    radio = await kitchen(folder=folder)
    await until(lambda: radio.robot.services[Catalogue].has_song("パプリカ"))  # the last file
    replies = {
        "play radio ga ga": "Playing Radio Ga Ga by Hits.",
        "play back in black": "Playing Back in Black by Jazz.",
        "米津玄師かけて": "米津玄師のパプリカを再生します。",
    }
    assert {said: await radio.say(said) for said in replies} == replies
    assert server.requests == []


async def test_a_kind_of_music_is_a_folder_or_a_station_but_no_title(kitchen, server, folder):
    radio = await kitchen(folder=folder, stations={})
    assert "Back in Black" in await radio.say("play some jazz")
    await radio.say("play some rock")
    assert "tag=rock" in server.requests[0]


async def test_the_doctor_tells_of_a_folder_with_no_music(folder):
    async def found(path):
        return await attempt(installed()["radio"].checks(Settings(radio={"folder": path}))["music"])

    assert (await found(folder)).message.endswith(": 8.")
    assert "Check radio.folder" in (await found(f"{folder}/unmounted")).message
