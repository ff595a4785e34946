"""`robot doctor`'s checks, one at a time."""

import getpass
import grp
import os
import shutil
import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from hardware.sim.boards import SimulatedPca9685
from robot.admin.doctor import attempt as attempts
from robot.admin.doctor import body, computer, files, model_server, software
from robot.admin.doctor.anonymous import anonymous
from robot.core.clocks import SystemClock
from robot.core.events import Events
from robot.core.kept import kept_copies
from robot.core.settings import Settings
from robot.kit.skill import installed
from robot.skills.memory.store import Store
from robot.skills.memory.user import UserMemory
from robot.skills.timers.schedule import Schedule
from tests.support.i2c import plug_in
from tests.support.llm import Refusal, ScriptedLLM


async def found(check, *arguments):
    finding = await attempts.attempt(partial(check, *arguments))
    return f"{finding.status}: {finding.message}"


def says(line, status, words):
    return line.startswith(f"{status}:") and words in line


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        ("throttled=0x0", "ok", "No under-voltage"),
        ("throttled=0x50005", "fail", "Under-voltage now"),
        ("throttled=0x50000", "fail", "Under-voltage since this boot"),
        ("throttled=0x80000", "warn", "heat sink"),
        ("VCHI initialization failed", "warn", "video"),
    ],
)
async def test_power(pi, answer, status, words):
    pi.program("vcgencmd", f"echo {answer}")
    assert says(await found(computer.power), status, words)


async def test_a_clock_is_doubted_until_it_has_synchronised(pi):
    (pi.root / "run/systemd/timesync").mkdir(parents=True)
    assert says(await found(computer.clock), "warn", "not synchronised")
    pi.write("run/systemd/timesync/synchronized", "")
    assert says(await found(computer.clock), "ok", "UTC")


async def test_a_clock_that_is_behind_the_installation_fails(pi, monkeypatch):
    installed = pi.write("installed.py", "")
    os.utime(installed, (0, installed.stat().st_mtime + 30 * 86_400))
    monkeypatch.setattr(computer, "__file__", str(installed))
    assert says(await found(computer.clock), "fail", "sudo date")


@pytest.mark.parametrize(
    ("member", "session", "status", "words"),
    [
        (True, [1, 2], "ok", "audio, i2c"),
        (False, [1], "fail", "usermod -aG i2c $USER"),
        (True, [1], "fail", "joined i2c since you logged in"),
    ],
)
async def test_only_the_groups_that_the_settings_need(
    pi, monkeypatch, member, session, status, words
):
    pi.write("proc/device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0")
    members = [getpass.getuser()] * member
    names = enumerate(["audio", "i2c", "gpio", "video"], 1)
    groups = [grp.struct_group((name, "x", gid, members)) for gid, name in names]
    monkeypatch.setattr(grp, "getgrall", lambda: groups)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(os, "getgroups", lambda: session)
    assert says(await found(computer.groups, Settings()), status, words)


@pytest.mark.parametrize(("free_mb", "status"), [(5, "fail"), (100, "warn"), (9000, "ok")])
async def test_free_space(monkeypatch, free_mb, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free_mb * 10**6))
    assert says(await found(files.disk, Settings()), status, "free")


async def test_a_data_folder_that_cannot_be_made_fails():
    Path("file").touch()
    assert says(
        await found(files.disk, Settings(data_dir="file/data")), "fail", "cannot be written"
    )


def store_of(skill):
    return lambda settings: files.store(settings, installed()[skill].store, skill)


async def test_the_store_is_read_whole_and_damage_is_kept_and_reported():
    settings = Settings()
    with closing(Store(settings, SystemClock(), Events())) as store:
        UserMemory(store, SystemClock()).remember("The key is under the mat")
    path = store.file.path
    assert says(await found(store_of("memory"), settings), "ok", "no damage")
    path.chmod(0o644)
    assert says(await found(store_of("memory"), settings), "warn", "chmod 600")
    path.write_bytes(damaged := path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff"))
    assert says(await found(store_of("memory"), settings), "fail", "Rows saved: 1.")
    assert [copy.read_bytes() for copy in kept_copies(path)] == [damaged]
    assert says(await found(store_of("memory"), Settings()), "warn", "was damaged")


async def test_damage_to_the_timers_is_reported():
    settings = Settings()
    with closing(Schedule(settings, SystemClock(), Events())) as schedule:
        schedule.add_timer(60, "Mika's pills")
    assert says(await found(store_of("timers"), settings), "ok", "no damage")
    (settings.data_folder / "timers.db").write_text("not a database" * 100)
    assert says(await found(store_of("timers"), settings), "fail", "damaged")


async def test_the_chip_is_probed_and_never_moved(monkeypatch):
    chip = plug_in(monkeypatch, SimulatedPca9685(0x40, lambda: 0))
    limits = {"min_deg": -60, "max_deg": 60}
    calibrated = Settings(servos={"pan": limits, "tilt": limits})
    assert says(await found(body.servos, Settings()), "warn", "robot calibrate")
    assert says(await found(body.servos, calibrated), "ok", "PCA9685 at 0x40")
    chip.unplugged = True
    assert says(await found(body.servos, calibrated), "fail", "wiring")
    assert not chip.history


async def test_pins_that_cannot_be_opened_fail():
    settings = Settings(light={"pins": [17], "gpio_chip": 99})
    assert (line := await found(body.pins, settings)).startswith("fail")
    assert "broke" not in line


async def test_a_misspelt_tool_is_a_wrong_setting():
    settings = Settings(tools={"confirm": ["set_timr"]})
    assert says(await found(software.settings_in_force, settings, []), "fail", "set_timer")


async def test_a_service_that_has_stopped_fails(pi):
    assert says(await found(software.service, Settings()), "skip", "robot service install")
    pi.write("etc/systemd/system/pantilt-robot.service", "")
    pi.unit_is(ActiveState="inactive")
    assert says(await found(software.service, Settings()), "fail", "systemctl restart")


@pytest.mark.parametrize(
    ("reply", "status", "words"),
    [
        ([("get_date_time", {})], "ok", "called a tool"),
        ("It is noon.", "fail", "did not call the tool"),
        ([("made_up", {})], "fail", "did not call the tool"),
        (401, "fail", "OPENAI_API_KEY"),
        (404, "fail", "llm.model"),
        (Refusal(429, code="insufficient_quota"), "fail", "no credit"),
        (Refusal(400, "this model does not support tools"), "fail", "--jinja"),
        (500, "fail", "server's log"),
    ],
)
async def test_the_model_server(reply, status, words):
    with ScriptedLLM(lambda _: reply) as llm:
        settings = Settings(llm={"base_url": llm.base_url})
        assert says(await found(model_server.calls_a_tool, settings), status, words)
    assert len(llm.requests) == 1


async def test_a_model_server_that_is_slow_or_gone():
    with ScriptedLLM(lambda _: "Hello", first_token_s=30) as llm:
        settings = Settings(llm={"base_url": llm.base_url, "deadline_s": 0.2})
        assert says(await found(model_server.calls_a_tool, settings), "fail", "too slow")
    settings = Settings(llm={"base_url": llm.base_url})
    assert says(await found(model_server.calls_a_tool, settings), "fail", "cannot be reached")


async def test_a_check_that_breaks_or_hangs_is_one_failure(monkeypatch):
    assert says(await found(int, "Mika"), "fail", "broke with ValueError. Please report it.")
    monkeypatch.setattr(attempts, "CHECK_WITHIN_S", 0.05)
    assert says(await found(threading.Event().wait, 5), "fail", "no answer")


@pytest.mark.parametrize(
    ("message", "public"),
    [
        ('Set audio.input to one of "Mika\'s AirPods".', "Set audio.input to one of [name]."),
        ("Cannot use /mnt/mika/x.db: busy.", "Cannot use [path]: busy."),
        ("No answer from mika-pc:10300.", "No answer from [stt.url]:10300."),
        ("The server mikas_home is down.", "The server [mcp.servers] is down."),
        ("Run `sudo loginctl enable-linger mika`.", "Run `sudo loginctl enable-linger $USER`."),
        ('Open /dev/i2c-1, or set backend = "none".', 'Open /dev/i2c-1, or set backend = "none".'),
    ],
)
def test_a_public_message(message, public):
    settings = Settings(
        stt={"engine": "wyoming", "url": "tcp://mika-pc:10300"},
        mcp={"servers": {"mikas_home": {"command": "uvx"}}},
    )
    assert anonymous(message, settings, []) == public
