import shutil

import pytest

from robot.core.errors import RobotError
from robot.hearing.engines.whisper.model import WhisperModel
from robot.models import fetch
from robot.models.prepared import prepared
from tests.support.speech import spoken

MAKER = """
import pathlib, sys
model, folder = map(pathlib.Path, sys.argv[1:])
(folder / "made").write_text(model.read_text().upper())
"""


@pytest.fixture
def make(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (code := tmp_path / "code").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(code))
    (code / "maker.py").write_text(MAKER)
    (tmp_path / "model").write_text("weights")
    return lambda: prepared(tmp_path / "model", "maker", code / "maker.py") / "made"


def test_it_is_made_once(make):
    made_ns = make().stat().st_mtime_ns
    assert (make().read_text(), make().stat().st_mtime_ns) == ("WEIGHTS", made_ns)


def test_it_is_made_again_if_cut_short_or_out_of_date(make, tmp_path):
    make().write_text("WEI")
    assert make().read_text() == "WEIGHTS"
    (tmp_path / "model").write_text("new weights")
    assert make().read_text() == "NEW WEIGHTS"
    (tmp_path / "code/maker.py").write_text(MAKER.replace("upper", "capitalize"))
    assert make().read_text() == "New weights"


def test_no_code_is_run_from_the_current_folder(make, tmp_path):
    (tmp_path / "maker.py").write_text("raise SystemExit('the wrong one')")
    assert make().read_text() == "WEIGHTS"


def test_a_cache_that_cannot_be_written_is_named_with_the_cure(make, tmp_path):
    (tmp_path / "cache").write_text("in the way")
    with pytest.raises(RobotError, match=r"cache.*Make sure that the folder is yours"):
        make()


def test_whisper_hears_on_after_the_cache_is_cleared(tmp_path, monkeypatch):
    speech = spoken("What time is it?")
    folder = shutil.copytree(fetch("whisper-base"), tmp_path / "whisper")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    model = WhisperModel(folder, "en", ())
    shutil.rmtree(tmp_path / "cache")
    assert model.draft(speech, "").text == "What time is it?"
