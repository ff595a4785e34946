from datetime import UTC, datetime

import pytest

from robot.core.services import Asker
from tests.support.robot import matcher

NOW = datetime(2026, 7, 8, 10, 13, tzinfo=UTC)  # a Wednesday


@pytest.fixture(scope="session")
def understood():
    """The name and the arguments of each call that a sentence leads to. None: it is the model's."""
    commands = {language: matcher(language) for language in ("en", "ja")}

    def calls(text, now=NOW):
        language = "ja" if any("ぁ" <= letter <= "龥" for letter in text) else "en"
        command = commands[language].match(text, {Asker: Asker(now)})
        return command and [(call.name, call.arguments) for call in command.calls]

    return calls
