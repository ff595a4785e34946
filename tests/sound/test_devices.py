"""The real PortAudio and ALSA, down to a private sound server."""

import logging
import threading
import time
from contextlib import closing, contextmanager

import numpy as np
import pytest
from pytest import approx

from hardware.audio import RATE, devices, monitor, portaudio
from hardware.audio.blocks import Clip
from hardware.errors import HardwareError
from robot.core.events import Fault, Part, Recovered
from tests.support.room import wait_until

pytestmark = pytest.mark.room

MICROPHONE, LOUDSPEAKER = Part.MICROPHONE, Part.LOUDSPEAKER


def tone(hz, seconds=0.5):
    return 0.4 * np.sin(2 * np.pi * hz * np.arange(seconds * RATE) / RATE).astype(np.float32)


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def drain(audio):
    return list(iter(lambda: audio.read(0), None))


def heard(room, audio, samples, sink="mic"):
    wait_until(lambda: audio.read(0.1))
    drain(audio)
    room.play(samples, sink)
    return np.concatenate([block.mic for block in [audio.read(5), *drain(audio)]])


def start_tone(audio, seconds=0.5):
    track = audio.new_track()
    track.add([Clip(tone(660, seconds), RATE)])
    track.ended = True
    audio.play(track)
    return track


def plays(room, audio):
    began, track = time.monotonic(), start_tone(audio)
    wait_until(lambda: track.spent)
    return not track.failed and pitch(room.played(began)) == approx(660, abs=10)


@contextmanager
def flowing(side, name=""):
    device = portaudio.find(side, name)
    with closing(portaudio.open_stream(side, device, [RATE], 1, 0.1, 1, lambda *_: None)) as stream:
        portaudio.start(side, stream)
        yield


def assert_works(room, audio, events):
    assert audio.wait_opened(15)
    wait_until(lambda: not events.faults)
    assert pitch(heard(room, audio, tone(440))) == approx(440, abs=10)
    assert plays(room, audio)


def test_the_default_devices_work(room, plug_in, events):
    assert_works(room, plug_in(), events)


def test_the_microphone_comes_with_what_was_played_meanwhile(plug_in):
    audio = plug_in()
    audio.read(15)
    track = start_tone(audio)
    wait_until(lambda: track.spent)
    assert pitch(np.concatenate([block.played for block in drain(audio)])) == approx(660, abs=10)


def test_the_speaker_stays_open_between_sounds(room, plug_in):
    def client():
        """Each opening is a new one. The stream's own number changes at a mere stutter too."""
        return wait_until(lambda: room.pactl("list", "short", "sink-inputs")).split()[2]

    audio = plug_in()
    assert plays(room, audio)
    first = client()
    assert plays(room, audio)
    assert client() == first


def test_a_bare_card_is_opened_at_its_own_rate(room, plug_in):
    room.name_devices({"USB Mic (hw:1,0)": "mic.monitor"})
    audio = plug_in(input="usb mic")
    assert pitch(heard(room, audio, tone(440))) == approx(440, abs=10)
    assert "44100Hz" in room.pactl("list", "short", "source-outputs")


def test_a_rate_that_is_refused_gives_way_to_the_next(room):
    with portaudio.scanned():
        device = portaudio.find("speaker", "")
        stream = portaudio.open_stream("speaker", device, [9_000_000, 48_000], 1, 0.02, 0.04, print)
        with closing(stream):
            assert stream.samplerate == 48_000


@pytest.mark.parametrize("side", ["microphone", "speaker"])
def test_a_device_that_goes_between_opening_and_starting_is_found_again(
    room, plug_in, events, side
):
    with portaudio.scanned():
        stream = portaudio.open_stream(side, portaudio.find(side, ""), [RATE], 1, 0.02, 0.04, print)
        room.stop_server()
        with closing(stream), pytest.raises(HardwareError, match=f"The {side} has stopped"):
            portaudio.start(side, stream)
    room.start_server()
    assert_works(room, plug_in(), events)


def test_one_channel_of_an_array_is_heard_alone(room, plug_in):
    room.add_sink("array", channels=2)
    room.name_devices({"ReSpeaker": "array.monitor"})
    audio = plug_in(input="ReSpeaker", channels=2, channel=1)
    samples = heard(room, audio, np.stack([2 * tone(440), tone(1000) / 2], axis=1), "array")
    assert pitch(samples) == approx(1000, abs=10)


async def test_devices_that_are_absent_at_boot_are_reported_once_and_awaited(room, plug_in, events):
    room.stop_server()
    with events.subscribe() as queue:
        audio = plug_in()
        wait_until(lambda: len(events.faults) == 2)
        assert "No microphone was found. Plug it in" in events.faults[MICROPHONE]
        assert not plays(room, audio)
        room.start_server()
        assert_works(room, audio, events)
        told = [await queue.get() for _ in range(4)]
        assert [type(event) for event in told] == [Fault, Fault, Recovered, Recovered]
        assert queue.empty()


def test_it_outlives_a_restart_of_the_sound_server_in_silence(room, plug_in, events, capfd):
    audio = plug_in()
    track = start_tone(audio, seconds=30)
    wait_until(lambda: track.heard_s)
    room.stop_server()
    wait_until(lambda: track.failed and len(events.faults) == 2)
    room.start_server()
    assert_works(room, audio, events)
    assert capfd.readouterr().err == ""


def test_streams_that_stop_without_an_error_are_reopened(room, plug_in, events):
    audio = plug_in()
    assert plays(room, audio)
    with room.frozen():
        wait_until(lambda: len(events.faults) == 2)
        assert "has stopped" in events.faults[MICROPHONE]
        track = start_tone(audio)
        wait_until(lambda: track.spent)
        assert track.failed
    assert_works(room, audio, events)


def test_a_sound_server_that_hangs_at_boot_is_reported(room, plug_in, events):
    with room.frozen():
        audio = plug_in()
        assert not audio.wait_opened(0.2)
        assert set(events.faults) == {MICROPHONE, LOUDSPEAKER}
    assert_works(room, audio, events)


def test_closing_does_not_wait_for_a_hung_sound_server(room, plug_in):
    audio = plug_in()
    track = start_tone(audio, seconds=30)
    wait_until(lambda: track.heard_s)
    with room.frozen():
        audio.close()
        assert any(thread.name == "audio" for thread in threading.enumerate())
    assert track.failed


def test_the_speakers_monitor_does_not_pass_for_an_unplugged_microphone(room, plug_in, events):
    audio = plug_in()
    audio.read(15)
    room.unplug_microphone()
    wait_until(lambda: MICROPHONE in events.faults)
    drain(audio)
    assert plays(room, audio)
    assert not drain(audio)
    room.plug_microphone()
    assert_works(room, audio, events)


def test_a_sound_server_that_was_slow_to_tell_of_the_monitor_is_asked_again(room, monkeypatch):
    room.name_devices({"Loop": "speaker.monitor"})
    with (
        portaudio.scanned(),
        flowing("speaker"),
        flowing("microphone", "Loop"),
        closing(monitor.MonitorWatch()) as watch,
    ):
        with room.frozen(), monkeypatch.context() as patch:
            patch.setattr(monitor, "_ANSWER_S", 0.1)
            assert not watch.hears_the_speaker()
        wait_until(watch.hears_the_speaker)


def test_the_monitor_is_found_out_though_the_speakers_stream_was_away_at_first(room):
    room.name_devices({"Loop": "speaker.monitor"})
    with (
        portaudio.scanned(),
        flowing("microphone", "Loop"),
        closing(monitor.MonitorWatch()) as watch,
    ):
        assert not watch.hears_the_speaker()
        with flowing("speaker"):
            wait_until(watch.hears_the_speaker)


def test_a_monitor_that_was_chosen_on_purpose_is_heard(room, plug_in, events, monkeypatch):
    monkeypatch.setenv("PULSE_SOURCE", "speaker.monitor")
    audio = plug_in()
    assert audio.wait_opened(15)
    assert pitch(heard(room, audio, tone(440), "speaker")) == approx(440, abs=10)
    assert not events.faults


def test_a_card_is_found_again_under_another_number(room, plug_in, events):
    room.name_devices({"USB Mic (hw:1,0)": "mic.monitor"})
    audio = plug_in(input="USB Mic (hw:1,0)")
    assert audio.read(15)
    room.stop_server()
    wait_until(lambda: events.faults)
    room.name_devices({"Webcam (hw:1,0)": "speaker.monitor", "USB Mic (hw:2,0)": "mic.monitor"})
    room.start_server()
    assert_works(room, audio, events)


def test_a_device_with_no_inputs_is_called_busy_and_tried_again(room, plug_in, events):
    room.name_devices({"Jabra": "speaker"})
    audio = plug_in(input="jabra")
    assert "Another program is probably using it" in wait_until(
        lambda: events.faults.get(MICROPHONE)
    )
    room.name_devices({"Jabra": "mic.monitor"})
    assert_works(room, audio, events)


def test_a_wrong_name_gets_the_list_of_right_ones(room, plug_in, events):
    room.name_devices({"USB Mic (hw:1,0)": "mic.monitor"})
    plug_in(input="Yeti")
    fault = wait_until(lambda: events.faults.get(MICROPHONE))
    assert all(part in fault for part in ('named "Yeti"', "audio.input", '"USB Mic"'))


def test_a_speaker_that_has_returned_plays_the_very_next_sound(room, plug_in, events):
    audio = plug_in(output="Jabra")
    assert audio.read(15)
    assert not plays(room, audio)
    assert set(events.faults) == {LOUDSPEAKER}
    room.name_devices({"Jabra": "speaker"})
    assert plays(room, audio)


def test_exact_zeros_are_logged_once_and_are_no_fault(plug_in, events, caplog, monkeypatch):
    monkeypatch.setattr(devices, "ZEROS_S", 0.2)
    caplog.set_level(logging.INFO)
    audio = plug_in()
    assert all(audio.read(15) for _ in range(20))
    assert caplog.text.count("exact zeros") == 1
    assert not events.faults


def test_a_slow_reader_loses_the_oldest_sound_and_nothing_else(plug_in, events, monkeypatch):
    monkeypatch.setattr(devices, "BACKLOG_BLOCKS", 5)
    audio = plug_in()
    audio.read(15)
    wait_until(lambda: audio.dropped > 20)
    assert len(drain(audio)) < 15
    assert audio.read(15) and not events.faults


def test_a_missing_portaudio_is_named_with_its_cure(monkeypatch):
    monkeypatch.setattr(portaudio, "find_library", lambda _: None)
    with pytest.raises(HardwareError, match=r"apt install libportaudio2.*brew install portaudio"):
        portaudio.require()
