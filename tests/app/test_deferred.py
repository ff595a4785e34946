import subprocess
import sys

import pytest


@pytest.mark.parametrize("use", ["av.AudioFrame", "from av.audio.frame import AudioFrame"])
def test_a_deferred_library_is_loaded_by_its_first_use(use):
    program = f"""
import sys
from robot.app.deferred import defer_import
defer_import("av")
import av
assert "av.audio" not in sys.modules
{use}
assert av.AudioFrame(samples=160).samples == 160
"""
    subprocess.run([sys.executable, "-c", program], check=True)
