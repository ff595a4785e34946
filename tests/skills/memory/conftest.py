from contextlib import closing

import pytest

from robot import models
from robot.skills.memory.storage.embedder import MODEL
from tests.skills.memory.helpers import open_store
from tests.support.json_server import JsonServer
from tests.support.llm import ScriptedLLM


@pytest.fixture
def store():
    with closing(open_store()) as opened:
        yield opened


@pytest.fixture
def llm():
    """A model that never calls a tool."""
    with ScriptedLLM(lambda request: "I see.") as server:
        yield server


@pytest.fixture(scope="session")
def embedding_model():
    return models.fetch(MODEL, progress=False)


@pytest.fixture
def no_embedding_model(tmp_path, monkeypatch):
    """An empty cache, and a hub that has nothing."""
    with JsonServer() as hub:
        hub.override = 404, {}
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        yield
