import sys

import pytest


@pytest.fixture
def tool_folder(tmp_path, monkeypatch):
    """An empty folder for `[tools] folders`."""
    monkeypatch.setattr(sys, "path", sys.path.copy())  # loading a folder adds to it
    (tmp_path / "tools").mkdir()
    return tmp_path / "tools"
