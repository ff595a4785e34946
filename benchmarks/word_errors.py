"""The ear's error rate and time, beside stock faster-whisper with the same model.

English is scored by words after Whisper's own normaliser, and Japanese by characters.
Usage: python -m benchmarks.word_errors DATA [LANGUAGE]...
"""

import re
import sys
import time
import unicodedata
from statistics import median

from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein
from whisper_normalizer.english import EnglishTextNormalizer

from benchmarks.recordings import by_part, recordings
from hardware.audio import RATE
from robot.core.settings import Settings
from robot.hearing.engines.whisper.recogniser import WhisperRecogniser
from robot.models import fetch
from robot.models.choice import local_recogniser
from tests.support.listener import Listener

STT = {"engine": "faster-whisper"}
SHORT_S = {"en": 3, "ja": 6}  # there is little Japanese as short as a command
ENGLISH = EnglishTextNormalizer()


def units(text, language):
    if language == "en":
        return ENGLISH(text).split()
    return re.findall(r"\w", unicodedata.normalize("NFKC", text))


def show_errors(title, recognise, clips, language):
    results = {}
    for clip in clips:
        said, heard = units(clip.text, language), units(recognise(clip.samples), language)
        results[clip] = Levenshtein.distance(said, heard), len(said)
    rates = (
        f"{part} {sum(e for e, _ in counts) / sum(n for _, n in counts):.1%}"
        for part, counts in by_part(results)
    )
    print(f"  {title} errors:", ", ".join(rates), flush=True)


def show_time(title, recognise, sounds):
    times = []
    for samples in sounds:
        began, began_cpu = time.perf_counter(), time.process_time()
        recognise(samples)
        times.append((time.perf_counter() - began, time.process_time() - began_cpu))
    wall, cpu = zip(*times, strict=True)
    print(
        f"  {title} time on {len(sounds)} short clips: median {median(wall):.2f} s "
        f"({median(cpu):.2f} s of CPU), slowest {max(wall):.2f} s",
        flush=True,
    )


def measure(data, language):
    clips = [clip for clip in recordings(data, "speech", language) if clip.text]
    short = [clip.samples for clip in clips if len(clip.samples) <= SHORT_S[language] * RATE]
    folder = fetch(local_recogniser(Settings(language=language, stt=STT)).model)
    print(f"{language}: {len(clips)} clips, {folder.name}")
    with Listener(language=language, stt=STT) as listener:
        show_errors("robot", listener.words, clips, language)
    show_time("robot", WhisperRecogniser(folder, language, ()).final, short)

    model = WhisperModel(str(folder), device="cpu", compute_type="int8")

    def stock(samples):
        return "".join(segment.text for segment in model.transcribe(samples, language)[0])

    show_errors("stock", stock, clips, language)
    show_time("stock", stock, short[:10])


if __name__ == "__main__":
    for language in sys.argv[2:] or SHORT_S:
        measure(sys.argv[1], language)
