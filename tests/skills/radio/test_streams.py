"""Every server here is on loopback. 127.0.0.1 stands for the internet, and 127.0.0.2 for a home."""

import threading
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot.skills.radio.directory import mirrors
from robot.skills.radio.item import Unplayable
from robot.skills.radio.stream import playlists
from robot.skills.radio.stream.broadcast import MAX_ADDRESSES, Broadcast
from robot.skills.radio.stream.client import Client
from robot.skills.radio.stream.decoder import RATE, decode_file, decode_stream
from robot.skills.radio.stream.guard import is_public
from tests.support.station import Server, live, redirect, tone

HLS = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n"


@pytest.fixture
def home():
    with Server("127.0.0.2") as made:
        made.pages["/"] = tone()
        yield made


def broadcast(trusted=False):
    return Broadcast(Client(lambda address: address == "127.0.0.1", trusted=trusted))


def heard(url, station=None, most_clips=50):
    """The pitch in hertz, and the length in seconds."""
    clips = decode_stream((station or broadcast()).chunks(url))
    sound = np.concatenate([clip.samples for clip in islice(clips, most_clips)])
    pitch = np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound)
    return round(pitch, -1), round(len(sound) / RATE)


@pytest.mark.parametrize("container", ["mp3", "adts", "ogg", "mpegts", "mp4"])
def test_each_format_is_heard_whole(server, container):
    server.pages["/s"] = tone(container, stereo=True)
    assert heard(f"{server.url}/s") == (440, 2)


@pytest.mark.parametrize("opening", ["HTTP/1.0 200 OK", "ICY 200 OK"])
def test_titles_are_taken_out_of_the_sound_and_made_one_line(server, opening):
    server.pages["/s"] = live(tone(), "Björk -\x1b\nIt's {so} quiet", opening, drops=True)
    station = broadcast()
    assert heard(f"{server.url}/s", station) == (440, 2)
    assert (station.title, station.is_finite) == ("Björk - It's {so} quiet", False)


def test_a_station_may_change_its_rate_between_songs(server):
    server.pages["/s"] = tone("adts") + tone("adts", rate=44100, stereo=True)
    assert heard(f"{server.url}/s") == (440, 4)


@pytest.mark.parametrize(
    "page",
    [
        "#EXTM3U\r\n#EXTINF:-1,Dead\r\n/dead\r\nsound\r\n",
        "\ufeff[playlist]\nNumberOfEntries=2\nFile1=http://[\nFile2=/sound\n",
        "#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\nhls/media\n",
        '#EXTM3U\n#EXT-X-MEDIA:TYPE=AUDIO,URI="hls/media"\n#EXT-X-STREAM-INF:BANDWIDTH=1\njazz\n',
        HLS + '#EXT-X-MAP:URI="head"\n#EXTINF:2,\nrest\n#EXT-X-ENDLIST\n',
        redirect("/hls/media"),
    ],
)
def test_playlists_and_redirects_lead_to_the_sound(server, page):
    pieces, fragments = tone("mpegts"), tone("mp4")
    server.pages |= {"/s": page, "/sound": tone(), "/hls/media": HLS + "a\nb\n#EXT-X-ENDLIST"}
    server.pages |= {"/hls/a": pieces[:1880], "/hls/b": pieces[1880:]}
    server.pages |= {"/head": fragments[:700], "/rest": fragments[700:]}
    assert heard(f"{server.url}/s") == (440, 2)


def test_a_live_playlist_is_joined_near_its_end_and_no_piece_comes_twice(server):
    server.pages = {f"/{n}": str(n) for n in range(9)} | {"/s": HLS + "0\n1\n2\n3\n4\n"}
    chunks = broadcast().chunks(f"{server.url}/s")
    first = list(islice(chunks, 3))
    server.pages["/s"] = HLS + "#EXT-X-MEDIA-SEQUENCE:3\n3\n4\n5\n6\n#EXT-X-ENDLIST"
    assert b"".join([*first, *chunks]) == b"23456"


def test_a_missing_piece_is_a_gap_but_several_are_the_end(server):
    server.pages = {"/a": "a", "/b": "b", "/s": HLS + "a\nx\nb\nx\nx\nx\na\n#EXT-X-ENDLIST"}
    chunks = broadcast().chunks(f"{server.url}/s")
    assert list(islice(chunks, 2)) == [b"a", b"b"]
    with pytest.raises(Unplayable, match="404"):
        next(chunks)


def endless(opening, filler):
    def serve(send):
        send(b"HTTP/1.0 200 OK\r\n\r\n" + opening)
        while True:
            send(filler * 65536)

    return serve


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (None, "404"),
        (b"", "not sound"),
        ("<html>Not here</html>", "not sound"),
        (redirect("/s"), "without end"),
        ("#EXTM3U\n" + "/s\n" * 50, "no sound"),
        (HLS + '#EXT-X-KEY:METHOD=AES-128,URI="key"\na', "encrypted"),
        (endless(b"#EXTM3U", b"#"), "over 1000000 bytes"),
        (endless(b"", b"\0"), "sound"),
    ],
)
def test_what_is_no_station_is_given_up_on(server, page, cause):
    server.pages["/s"] = page
    with pytest.raises(Unplayable, match=cause):
        heard(f"{server.url}/s")
    assert len(server.requests) <= MAX_ADDRESSES


def test_a_stop_ends_the_wait_for_a_silent_server(server):
    client, released = Client(is_public, trusted=True, timeout_s=3600), threading.Event()
    server.pages["/s"] = lambda send: (client.close(), released.wait())
    with pytest.raises(Unplayable):
        client.text(f"{server.url}/s")
    released.set()


def test_only_public_addresses_pass():
    public = ["8.8.8.8", "151.101.1.1", "2606:4700::1111"]
    others = """127.0.0.1 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.169.254 100.100.100.200
    192.0.0.192 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00:ec2::254 fec0::1 ff0e::1
    ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::1"""
    assert list(filter(is_public, public + others.split())) == public


WAYS_IN = {
    "redirect": redirect,
    "m3u": "#EXTM3U\n{}".format,
    "pls": "[playlist]\nFile1={}".format,
    "segment": (HLS + "{}\n#EXT-X-ENDLIST").format,
    "header": (HLS + '#EXT-X-MAP:URI="{}"\n#EXT-X-ENDLIST').format,
    "ffmpeg's own": "ffconcat version 1.0\nfile {}\n".format,
}


@pytest.mark.parametrize("trusted", [False, True])
@pytest.mark.parametrize("way", WAYS_IN)
def test_the_internet_leads_to_no_home_address_and_no_file(server, home, tmp_path, way, trusted):
    (tmp_path / "own.mp3").write_bytes(tone())
    for target in (home.url, (tmp_path / "own.mp3").as_uri(), "own.mp3"):
        server.pages["/s"] = WAYS_IN[way](target)
        with pytest.raises(Unplayable):
            heard(f"{server.url}/s", broadcast(trusted))
    assert home.requests == []


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "a@127.1"])
def test_no_spelling_hides_a_loopback_address(server, host):
    with pytest.raises(Unplayable, match="not a public address"):
        Client(is_public, trusted=False).text(server.url.replace("127.0.0.1", host))
    assert server.requests == []


def test_the_owners_station_may_be_at_home(home):
    home.pages["/list"] = f"{home.url}/"
    assert heard(f"{home.url}/list", broadcast(trusted=True)) == (440, 2)


def test_a_playlist_disguised_as_a_song_opens_nothing(server, tmp_path):
    (tmp_path / "song.mp3").write_text(f"{HLS}#EXTINF:1,\n{server.url}/a.ts\n#EXT-X-ENDLIST\n")
    with pytest.raises(Unplayable):
        list(decode_file(tmp_path / "song.mp3"))
    assert server.requests == []


def test_only_the_directorys_own_domain_is_a_mirror():
    names = ["de1.api.example", "de1.api.example", "x.elsewhere.example", "a/b.api.example", "None"]
    assert mirrors("https://all.api.example", names) == ["https://de1.api.example"]


LINES = ["#EXT-X-MEDIA-SEQUENCE:", "#EXT-X-TARGETDURATION:", "#EXT-X-MAP:", 'URI="', "\n", "9" * 30]


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=5)).map("".join))
def test_any_playlist_is_reloaded_at_a_sane_pace(text):
    assert 1 <= playlists.segments(text).length_s <= 30
    assert all(playlists.alternatives(text))
