import numpy as np
import pytest

from robot.core.errors import RobotError
from robot.hearing.engines.recogniser import Cues
from robot.hearing.engines.whisper.model import first_telling, once
from robot.hearing.engines.whisper.recogniser import WhisperRecogniser
from robot.hearing.tape import MAX_SPEECH_S
from robot.models import fetch
from tests.support.speech import RATE, silence, spoken


@pytest.mark.parametrize(
    ("segments", "kept"),
    [
        ([(0, "Look left."), (5, "Look left."), (9, "Look")], 1),
        ([(0, "Who was it? Point him out."), (3.6, "Point him out.")], 1),
        ([(0, "Look left."), (4.9, "Thanks for watching.")], 1),
        ([(0, "Look left."), (4, "Now.")], 2),
        ([(0, "What is the population of France?"), (3.1, "What is the population of Peru?")], 2),
        ([(0, "Go on."), (1, "Go on."), (2, "Tell me the rest of it.")], 3),
    ],
)
def test_segments_past_the_end_of_five_seconds_of_speech_are_dropped(segments, kept):
    assert first_telling(segments, 5) == [words for _, words in segments[:kept]]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Look left. Look left. look left", "Look left."),
        ("左を向いて、左を向いて", "左を向いて"),
        ("No, no, no.", "No, no, no."),
        ("2020", "2020"),
        ("もしもし", "もしもし"),
        ("", ""),
    ],
)
def test_a_sentence_that_only_repeats_itself_is_given_once(text, kept):
    assert once(text) == kept


@pytest.mark.parametrize("said", ["Stop.", "Yes.", "Look right.", "Stop moving."])
def test_a_short_command_is_heard_once(listener, said):
    assert listener.words(spoken(said)).lower().strip(".!") == said.lower().strip(".")


def test_of_speech_past_the_limit_only_the_end_is_recognised(listener):
    middle = spoken("The train leaves the station early in the morning.")
    gap = silence(MAX_SPEECH_S / 2 - len(middle) / RATE)
    speech = [spoken("Bananas are yellow."), gap, middle, gap, middle, spoken("Now look left.")]
    heard = listener.words(np.concatenate(speech)).lower()
    assert "bananas" not in heard
    assert "train leaves" in heard
    assert "look left" in heard


def test_a_japanese_question_after_the_english_wake_word_needs_one_hearing():
    question = np.concatenate([silence(0.2), spoken("月はどうして光るのですか。", "ja")])
    samples = np.concatenate([spoken("Hey Jarvis,"), question])
    recogniser = WhisperRecogniser(fetch("whisper-small"), "ja", ())
    heard = recogniser.final(samples, Cues("Hey Jarvis", after_opening=question))
    assert heard.startswith("Hey Jarvis 月はどうして光るのですか")


def test_a_damaged_model_is_named_with_the_cure(tmp_path):
    (tmp_path / "model.bin").write_bytes(b"")
    with pytest.raises(RobotError, match=f"{tmp_path} is damaged"):
        WhisperRecogniser(tmp_path, "en", ())
