"""The extra that Japanese speech needs. As a program, it prints its name if it is missing."""

import re
import shlex
import subprocess
from contextlib import suppress
from importlib.util import find_spec

from robot.core.errors import RobotError, require_extra
from robot.core.extras import install_command
from robot.core.settings import Settings
from robot.core.settings.load import load, settings_files

_EXTRA, _MODULE = "ja", "pyopenjtalk"
_KANA_OR_KANJI = re.compile("[ぁ-ヿ一-鿿ｦ-ﾟ]")


def needs_japanese(settings: Settings) -> bool:
    calls = " ".join([settings.name, *settings.wake.phrases])
    speaks_it = "ja" in settings.spoken_languages or settings.tts.engine == "openjtalk"
    return speaks_it or bool(_KANA_OR_KANJI.search(calls))


def require_japanese(settings: Settings) -> None:
    """Raise, with the command that installs it, if the settings need it and it is missing."""
    if needs_japanese(settings):
        require_extra(_MODULE, _EXTRA)


def install_japanese(settings: Settings) -> None:
    """Only if the settings need it and it is missing."""
    if not lacks_japanese(settings):
        return
    print("Installing Japanese speech (about 340 MB), once.", flush=True)
    try:
        subprocess.run(install_command(_EXTRA), check=True)
    except (OSError, subprocess.CalledProcessError):
        require_japanese(settings)


def japanese_command() -> str:
    """What installs it. Empty if it is there."""
    return "" if find_spec(_MODULE) else shlex.join(install_command(_EXTRA))


def lacks_japanese(settings: Settings) -> bool:
    return needs_japanese(settings) and not find_spec(_MODULE)


if __name__ == "__main__":
    with suppress(RobotError):  # `robot run` explains a wrong setting
        if lacks_japanese(load(settings_files())):
            print(_EXTRA)
