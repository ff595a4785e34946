import io
import json
import os
import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler
from socketserver import StreamRequestHandler, ThreadingTCPServer

import pytest
import soundfile
from pydantic import ValidationError
from wyoming.asr import Transcript as WyomingTranscript
from wyoming.error import Error
from wyoming.event import read_event, write_event

from robot.core.errors import RobotError
from robot.core.events import Part
from robot.core.settings import Settings
from robot.hearing import scribe
from robot.hearing.engines import remote
from robot.hearing.engines.openai import OpenAIRecogniser
from robot.hearing.engines.wyoming import WyomingRecogniser
from robot.models import fetch
from tests.support.listener import Listener
from tests.support.speech import RATE, silence, spoken

ENGINES = {"openai": OpenAIRecogniser, "wyoming": WyomingRecogniser}
SAID = "What time is it?"


class WyomingHandler(StreamRequestHandler):
    def handle(self):
        events = [read_event(self.rfile)]
        while events[-1].type != "audio-stop":
            events.append(read_event(self.rfile))
        self.server.requests.append(events)
        match self.server.mood:
            case "well":
                write_event(
                    WyomingTranscript(" From the server. [BLANK_AUDIO]").event(), self.wfile
                )
            case "refusing":
                write_event(Error("no", "ModelNotFound").event(), self.wfile)
            case "hung":
                self.server.released.wait()


class OpenAiHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        form = message_from_bytes(head + self.rfile.read(int(self.headers["Content-Length"])))
        fields = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in form.get_payload()
        }
        self.server.requests.append((self.path, self.headers, fields))
        match self.server.mood:
            case "well":
                self.answer(200, "application/json", json.dumps({"text": " From the server."}))
            case "refusing":
                self.answer(401, "application/json", json.dumps({"error": {"message": "no"}}))
            case "a web page":
                self.answer(200, "text/html", "<p>Welcome</p>")
            case "hung":
                self.server.released.wait()

    def answer(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(engine):
    handler = WyomingHandler if engine == "wyoming" else OpenAiHandler
    with ThreadingTCPServer(("127.0.0.1", 0), handler) as server:
        server.mood, server.requests, server.released = "well", [], threading.Event()
        url = "tcp://{}:{}" if engine == "wyoming" else "http://{}:{}/v1"
        server.stt = {"engine": engine, "url": url.format(*server.server_address)}
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()


def test_wyoming_gets_the_language_the_model_and_all_of_the_sound():
    with serving("wyoming") as server:
        settings = Settings(language="ja", stt=server.stt | {"model": "large"})
        assert WyomingRecogniser(settings).final(silence(2.5)).startswith(" From the server.")
    ((request, start, *chunks, _),) = server.requests
    assert (request.type, request.data) == ("transcribe", {"name": "large", "language": "ja"})
    assert [start.data[key] for key in ("rate", "width", "channels")] == [RATE, 2, 1]
    assert sum(len(chunk.payload) for chunk in chunks) == 2.5 * RATE * 2


@pytest.mark.parametrize(
    ("model", "sent", "language_field"),
    [("", b"whisper-1", "language"), ("gpt-transcribe", b"gpt-transcribe", "languages[]")],
)
def test_an_openai_server_gets_a_wav_file_and_the_language(model, sent, language_field):
    with serving("openai") as server:
        settings = Settings(stt=server.stt | {"model": model})
        assert OpenAIRecogniser(settings).final(silence(2)) == " From the server."
    ((path, _, fields),) = server.requests
    assert path == "/v1/audio/transcriptions"
    assert soundfile.info(io.BytesIO(fields.pop("file"))).duration == 2
    assert fields == {"model": sent, "response_format": b"json", language_field: b"en"}


def test_the_language_models_key_goes_to_no_other_server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the-models-key")
    with serving("openai") as server:
        OpenAIRecogniser(Settings(stt=server.stt)).final(silence(1))
        OpenAIRecogniser(Settings(stt=server.stt, llm={"base_url": server.stt["url"]})).final(
            silence(1)
        )
        monkeypatch.setenv("STT_API_KEY", "its-own-key")
        OpenAIRecogniser(Settings(stt=server.stt)).final(silence(1))
    keys = [headers["Authorization"].split()[1] for _, headers, _ in server.requests]
    assert keys == ["none", "the-models-key", "its-own-key"]


@pytest.mark.parametrize(
    ("engine", "mood", "message"),
    [
        ("wyoming", "refusing", "ModelNotFound.*stt.model"),
        ("wyoming", "hanging up", "No answer from 127.0.0.1.*stt.url"),
        ("wyoming", "hung", "No answer from 127.0.0.1"),
        ("openai", "refusing", "answered 401. Check STT_API_KEY"),
        ("openai", "hanging up", "No answer from 127.0.0.1.*stt.url"),
        ("openai", "hung", "No answer from 127.0.0.1"),
        ("openai", "a web page", "sent no transcript"),
    ],
)
def test_a_failing_server_is_named_with_the_cure(monkeypatch, engine, mood, message):
    if mood == "hung":
        monkeypatch.setattr(remote, "ANSWER_S", 0)
    with serving(engine) as server:
        server.mood = mood
        with pytest.raises(RobotError, match=message):
            ENGINES[engine](Settings(stt=server.stt)).final(silence(1))


@pytest.mark.parametrize("engine", ["wyoming", "openai"])
def test_the_local_engine_takes_the_same_speech_when_the_server_goes(engine):
    with serving(engine) as server, Listener(stt=server.stt) as listener:
        assert listener.words(spoken("Thank you.")) == "From the server."
        server.mood = "hanging up"
        assert listener.words(spoken(SAID)) == SAID
    assert not listener.events.faults


def test_only_speech_that_is_meant_for_the_robot_leaves_the_machine():
    with serving("wyoming") as server, Listener(stt=server.stt) as listener:
        server.requests.clear()
        assert listener.request(spoken(SAID), silence(1), spoken("Hey Jarvis.")) == ""
    assert server.requests == []


def test_a_hung_engine_is_timed_out_and_hearing_comes_back(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "pantilt-robot/models/whisper-base").mkdir(parents=True)  # nothing can stand in
    (tmp_path / "pantilt-robot/models/whisper-base/model.bin").touch()
    with serving("wyoming") as server, Listener(stt=server.stt) as listener:
        server.mood = "hung"
        with monkeypatch.context() as patch:
            patch.setattr(scribe, "RECOGNISE_WITHIN_S", 0.2)
            assert listener.words(spoken(SAID)) == ""
        assert "gave nothing within 0.2 s" in listener.events.faults[Part.RECOGNISER]
        server.mood = "well"
        server.released.set()
        for _ in range(100):  # until the abandoned job has ended
            if heard := listener.words(spoken(SAID)):
                break
    assert heard == "From the server."
    assert not listener.events.faults


@pytest.mark.parametrize(("engine", "url"), [("wyoming", "my-pc:10300"), ("openai", "")])
def test_a_server_needs_its_address(engine, url):
    with pytest.raises(ValidationError, match="needs a url such as"):
        Settings(stt={"engine": engine, "url": url})


@pytest.mark.skipif(
    not os.environ.get("WYOMING_FASTER_WHISPER"),
    reason="set WYOMING_FASTER_WHISPER to the path of that program",
)
def test_the_real_wyoming_faster_whisper(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = spare.getsockname()
    url = "tcp://{}:{}".format(*address)
    options = ["--uri", url, "--model", fetch("whisper-base"), "--data-dir", tmp_path]
    with subprocess.Popen([os.environ["WYOMING_FASTER_WHISPER"], *options]) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(address) == 0:
                        break
                time.sleep(0.2)
            recogniser = WyomingRecogniser(Settings(stt={"engine": "wyoming", "url": url}))
            assert recogniser.final(spoken(SAID)).strip() == SAID
        finally:
            server.terminate()
