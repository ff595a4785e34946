"""An owner with the real daemon and a browser, and nothing else."""

import asyncio
import os
import socket
from contextlib import suppress
from types import SimpleNamespace

from playwright.async_api import expect

from robot.language import Locale
from tests.support.browser import in_browser, type_to, visit
from tests.support.daemon import START_WITHIN_S, Daemon
from tests.support.llm import ScriptedLLM

KEY = "sk-0123456789-local"
RESTART_MS = START_WITHIN_S * 1000


def steady_port():
    """Below those that the system hands out, so that none takes it during a restart."""
    for port in range(20_000 + os.getpid() % 9000, 30_000):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no free port")


@in_browser
async def test_a_model_japanese_and_an_alarm_hold_after_a_restart(
    browser, no_sound_card, tone_voice
):
    robot = SimpleNamespace(url=f"http://127.0.0.1:{(port := steady_port())}/")
    settings = {"ROBOT_WEB__PORT": str(port), "ROBOT_STT__MODEL": "whisper-base"}  # one download
    japanese = Locale("ja")
    said = japanese.data("settings")["page"] | japanese.data("health")
    with (
        ScriptedLLM(lambda request: "光が散らばるからです。") as llm,
        Daemon(os.environ, **settings) as daemon,
    ):
        await asyncio.to_thread(daemon.logs, "The page is at", timeout_s=START_WITHIN_S)
        async with visit(browser, robot) as page:
            await page.locator("#mute").click()
            await expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
            await page.get_by_role("link", name="Settings", exact=True).click()
            await page.get_by_role("textbox", name="Server address").fill(llm.base_url)
            await page.get_by_label("Key", exact=True).fill(KEY)
            await page.get_by_label("Language", exact=True).select_option(label="日本語")
            await page.get_by_role("button", name="Save and restart").click()
            await expect(page.get_by_text(said["saved"])).to_be_visible(timeout=RESTART_MS)

            await page.locator("#views a[href='#robot']").click()
            await expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
            await type_to(page, "毎日7時にアラームをセットして")
            await type_to(page, "1秒後にアラームをセットして")
            ring = page.get_by_role("region", name=japanese.of("timers")["page"]["ringing"])
            await ring.get_by_role("button", name=japanese.of("timers")["page"]["stop"]).click()
            await expect(ring).to_be_hidden()

            await page.locator("#views a[href='#health']").click()
            await page.get_by_role("button", name=said["restart"]).click()
            await expect(page.get_by_text(said["restarted"])).to_be_visible(timeout=RESTART_MS)

            await page.locator("#views a[href='#robot']").click()
            await expect(page.locator("#side")).to_contain_text("毎日")
            await expect(ring).to_be_hidden()
            await type_to(page, "空はなぜ青いの？")
            await expect(page.locator("#lines")).to_contain_text("光が散らばるからです。")
        assert daemon.process.poll() is None
    assert llm.headers[-1]["Authorization"] == f"Bearer {KEY}"
    assert sum(line.startswith("stopped; head: pan 0") for line in daemon.lines) == 3
    assert KEY not in str(daemon.lines)
