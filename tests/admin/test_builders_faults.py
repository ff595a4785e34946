"""Faults that builders of such robots report, where no one part's tests can show the cure."""

import json
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

import numpy as np
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.daemon import Daemon
from tests.support.json_server import JsonServer
from tests.support.llm import ScriptedLLM, chunk
from tests.support.robot import typed_robot
from tests.support.room import STEADY_BUFFER_MS, Room
from tests.support.speech import silence, spoken


def certificate(valid_in_days):
    """A file with a loopback certificate and its key."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string(f"CN=day {valid_in_days}")
    start = datetime.now(UTC) + timedelta(days=valid_in_days)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, start, start + timedelta(9))
    signed = builder.add_extension(loopback, False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path = Path(f"day{valid_in_days}.pem")
    path.write_bytes(signed.public_bytes(pem) + private)
    return path


async def test_a_certificate_that_is_not_valid_yet_costs_one_turn(monkeypatch):
    """As it looks to a Pi that has booted with last week's time."""
    early, valid = certificate(7), certificate(-1)
    Path("trusted.pem").write_bytes(early.read_bytes() + valid.read_bytes())
    monkeypatch.setenv("SSL_CERT_FILE", "trusted.pem")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(early)
    with JsonServer(tls) as server:
        server.override = 200, f"data: {json.dumps(chunk('stop', content='Hello.'))}\n\n"
        async with typed_robot(llm_settings={"base_url": server.url, "model": "any"}) as robot:
            assert "can't reach" in (await robot.hear("why is the sky blue")).reply
            tls.load_cert_chain(valid)
            assert (await robot.hear("why is the sky blue")).reply == "Hello."


@pytest.mark.parametrize("heard", ["終了 し て ください", "終わ り", "お やすみ"])
async def test_an_exit_word_works_with_the_spaces_that_vosk_puts_in(heard):
    async with typed_robot(language="ja") as robot:
        turn = await robot.hear(heard)
    assert [call.arguments for call in turn.calls] == [{"action": "sleep"}]


@pytest.mark.room
def test_the_microphone_opens_only_after_the_slow_loading():
    with Room() as room, JsonServer() as voice:

        def listeners():
            return len(room.pactl("list", "short", "source-outputs").splitlines())

        def answer(request):
            while_the_voice_loads.append(listeners())
            return 500, {}

        before, while_the_voice_loads, voice.answer = listeners(), [], answer
        with Daemon(room.env, ROBOT_TTS__ENGINE="openai", ROBOT_TTS__URL=voice.url) as daemon:
            daemon.ready()
    assert while_the_voice_loads[0] == before


@pytest.mark.room
@pytest.mark.echo
def test_it_neither_wakes_on_its_own_name_nor_answers_its_own_question():
    reply = "People wake me by saying: Hey Jarvis, look to the left. What would you like to know?"
    call = [spoken("Hey Jarvis,"), silence(0.1), spoken("How do people start talking to robots?")]
    with (
        Room({"ROBOT_AUDIO__BUFFER_MS": str(STEADY_BUFFER_MS)}, echo_db=-10) as room,
        ScriptedLLM(lambda _: reply) as llm,
        Daemon(room.env, OPENAI_BASE_URL=llm.base_url) as daemon,
    ):
        daemon.ready()
        room.say(np.concatenate(call))
        replied = daemon.lines.index(daemon.logs("reply: ").string)
        daemon.logs("state: asleep", after=replied, timeout_s=60)
    assert len([line for line in daemon.lines if line.startswith("heard: ")]) == 1
    assert any(reply in line for line in daemon.lines)
    assert not any("pan 90" in line for line in daemon.lines)
