import gc
import os
import shutil
import signal
import sys
import tempfile

import pytest
import pytest_asyncio
from hypothesis import settings as hypothesis_settings
from hypothesis.configuration import set_hypothesis_home_dir

hypothesis_settings.register_profile("quick", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("quick")
set_hypothesis_home_dir(f"{tempfile.gettempdir()}/robot-hypothesis-{os.getuid()}")

# A shell's background job ignores Ctrl+C, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the robot: idle threads would spin
gc.set_threshold(20_000)  # likewise


def _refuse_the_real_forecast(event, arguments):
    """The weather is on by default, so a test that names a place must bring the stand-in."""
    if event == "socket.getaddrinfo" and "open-meteo.com" in str(arguments[0]):
        raise RuntimeError("Give this test the settings of tests.support.open_meteo.")


def _refuse_the_real_directory(event, arguments):
    if event == "socket.getaddrinfo" and "radio-browser.info" in str(arguments[0]):
        raise RuntimeError("Set radio.directory_url to a tests.support.station.Server.")


sys.addaudithook(_refuse_the_real_forecast)
sys.addaudithook(_refuse_the_real_directory)


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_setup(item):
    programs = [name for marker in item.iter_markers("needs") for name in marker.args]
    programs += ["pulseaudio"] if item.get_closest_marker("room") else []
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"needs {missing[0]}, which scripts/setup installs where it has sudo")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test sees the developer's settings, keys or memory. Models stay in the real cache."""
    for name in list(os.environ):
        if name.startswith(("ROBOT_", "OPENAI_", "SLACK_", "SALESFORCE_", "STT_", "TTS_")):
            monkeypatch.delenv(name)
    for name in ("CREDENTIALS_DIRECTORY", "NOTIFY_SOCKET", "JOURNAL_STREAM", "WEB_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME_TOKEN", "COLUMNS"):  # a width would wrap what a test looks for
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def tone_voice(own_home, monkeypatch):
    """A second of tones for each sentence: a real voice is slow to load. Put it before `room`."""
    from tests.support.synthesis import WyomingSpeech

    with WyomingSpeech() as server:
        for name, value in server.tts.items():
            monkeypatch.setenv(f"ROBOT_TTS__{name.upper()}", value)
        yield


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    """One Chromium for the whole process. See tests/support/browser.py."""
    from playwright.async_api import async_playwright

    from tests.support.browser import chromium_options

    if not (options := chromium_options()):
        pytest.skip("needs chromium on PATH")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(**options)
