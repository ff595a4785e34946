"""The examples in docs/page.md, run as they are written."""

import asyncio
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.support.site import TOKEN, site

PAGE = (Path(__file__).parents[2] / "docs/page.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\$ (curl .*)\n((?:[{ ].*\n)+)", PAGE, re.MULTILINE)


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl on PATH")
async def test_each_example_prints_what_the_manual_shows(monkeypatch):
    assert len(EXAMPLES) == PAGE.count("$ curl") > 0
    for command, shown in EXAMPLES:
        if "/api/question" in command:
            continue  # its answer is spoken, and this robot has no microphone
        monkeypatch.setenv("WEB_TOKEN", TOKEN if "$WEB_TOKEN" in command else "")
        async with site() as robot:
            before, after = command.replace("$WEB_TOKEN", TOKEN).split("127.0.0.1:8765")
            words = shlex.split(f"{before}127.0.0.1:{robot.port}{after} --silent --noproxy '*'")
            curl = await asyncio.create_subprocess_exec(*words, stdout=asyncio.subprocess.PIPE)
            printed, expected = json.loads((await curl.communicate())[0]), json.loads(shown)
        assert list(printed.pop("stages", [])) == list(expected.pop("stages", []))
        assert printed == expected
