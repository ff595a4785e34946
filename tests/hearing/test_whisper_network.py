"""Our way of running Whisper, against CTranslate2 on the same folder."""

import shutil
from itertools import islice

import faster_whisper
import numpy as np
import pytest
from ctranslate2.specs import WhisperSpec
from hypothesis import given, settings
from hypothesis import strategies as st

from robot.core.errors import RobotError
from robot.hearing.engines.whisper.model import WhisperModel
from robot.hearing.engines.whisper.network import Network, log_chances
from robot.hearing.engines.whisper.spectrogram import spectrogram
from robot.hearing.engines.whisper.tokens import Tokens
from robot.hearing.engines.whisper.weights import Weights
from robot.hearing.engines.whisper.writing import write
from robot.models import fetch
from tests.support.speech import RATE, silence, spoken

SAID = "The train leaves the station early in the morning."


@pytest.fixture(scope="module")
def parts():
    folder = fetch("whisper-base")
    network, samples = Network(folder), np.concatenate([silence(0.3), spoken(SAID), silence(2)])
    return network, Tokens(folder), network.encode(samples), samples


@pytest.mark.parametrize("bands", [80, 128])
def test_the_spectrogram_is_the_one_that_whisper_was_trained_on(bands):
    samples = spoken(SAID)
    wanted = faster_whisper.feature_extractor.FeatureExtractor(bands)(samples, padding=0)
    assert spectrogram(samples, bands) == pytest.approx(wanted, abs=1e-3)


def test_each_word_is_as_likely_as_ctranslate2_finds_it(parts):
    network, tokens, sound, samples = parts
    stock = faster_whisper.WhisperModel(str(fetch("whisper-base")), "cpu", compute_type="int8")
    encoded = stock.encode(stock.feature_extractor(samples, padding=0))
    prompt = [*tokens.prompt("en"), tokens.untimed]
    texts = [tokens.encode(f" {one}") for one in (SAID, "The rain leaves the nation.", "Stop.")]
    read = network.read_each(sound, [[*prompt, *text] for text in texts])
    for text, logits in zip(texts, read, strict=True):
        (wanted,) = stock.model.align(encoded, prompt[:-1], [text], 100)
        chances = log_chances(logits[len(prompt) - 1 :, : tokens.end])[range(len(text)), text]
        assert chances == pytest.approx(np.log(wanted.text_token_probs), rel=0.1, abs=0.3)


@settings(max_examples=15, deadline=None)
@given(st.lists(st.integers(0, 12), max_size=14))
def test_whatever_is_guessed_the_same_is_written(parts, picks):
    network, tokens, sound, _ = parts
    right = [tokens.time_zero, *tokens.encode(f" {SAID}")]
    stock = [*right, *tokens.encode(" rain nation")]
    writing = write(
        network, tokens, sound, tokens.prompt("en"), right[:1], [stock[i] for i in picks]
    )
    assert [token for token, _ in islice(writing, len(right) - 1)] == right[1:]


def test_a_right_guess_is_checked_in_one_run(parts):
    _, tokens, sound, _ = parts

    class Counted(Network):
        runs = 0

        def read(self, *arguments, **options):
            self.runs += 1
            return super().read(*arguments, **options)

    network, right = Counted(fetch("whisper-base")), [tokens.time_zero, *tokens.encode(f" {SAID}")]
    list(islice(write(network, tokens, sound, tokens.prompt("en"), right[:1], right), len(right)))
    assert network.runs == 1


def test_a_soft_last_word_is_not_taken_for_silence():
    model, start = WhisperModel(fetch("whisper-base"), "en", ()), spoken("Turn your head to the")
    assert "left" not in model.draft(start, "").text
    assert "left" in model.draft(np.concatenate([start, 0.1 * spoken("left.")]), "").text.lower()


def test_speech_that_no_window_holds_is_heard_in_halves():
    gap = silence(15.5 - len(spoken(SAID)) / RATE)
    speech = np.concatenate([spoken(SAID), gap, gap, spoken(SAID), spoken("Now look left.")])
    heard = WhisperModel(fetch("whisper-base"), "en", ()).in_full_windows(speech).lower()
    assert heard.count("train leaves") == 2
    assert "look left" in heard


@pytest.mark.parametrize("precision", ["float32", "float16", "int16", "int8", "int8_float16"])
def test_weights_are_read_in_any_precision(tmp_path, precision):
    spec, random = WhisperSpec(1, 1, 1, 1), np.random.default_rng(0)

    def fill(layer, name, value):
        if value is None:
            setattr(layer, name.rpartition("/")[2], random.normal(size=(6, 4)).astype(np.float32))

    spec._visit(fill)
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    table = spec.decoder.embeddings.weight.copy()
    spec.register_vocabulary(list("abcdef"))
    spec.validate()
    spec.optimize(quantization=precision)
    spec.save(str(tmp_path))
    weights = Weights(tmp_path / "model.bin")
    matrix, steps = weights.in_8_bits("decoder/projection/weight")
    assert matrix * steps[:, np.newaxis] == pytest.approx(table, abs=0.02)
    assert weights.layers("decoder") == ["decoder/layer_0"]


@pytest.mark.parametrize(
    ("missing", "message"),
    [
        ("tokenizer.json", "has no tokenizer.json. Copy it"),
        ("", "Cannot prepare .* fetch it again"),
    ],
)
def test_a_folder_that_is_not_whole_is_named_with_the_cure(tmp_path, missing, message):
    for name in {"tokenizer.json", "config.json"} - {missing}:
        shutil.copy(fetch("whisper-base") / name, tmp_path)
    with (fetch("whisper-base") / "model.bin").open("rb") as whole:
        (tmp_path / "model.bin").write_bytes(whole.read(10_000))
    with pytest.raises(RobotError, match=message):
        WhisperModel(tmp_path, "en", ())
