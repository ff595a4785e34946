"""The embedding model at work: fetched and loaded when it is wanted, and never required."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from robot import models
from robot.core.errors import RobotError
from robot.skills.memory.storage import vectors
from robot.skills.memory.storage.embedder import LANGUAGE, MODEL, Embedder, Vector
from robot.skills.memory.storage.file import StoreFile
from robot.skills.memory.text.languages import locale_of

log = logging.getLogger(__name__)

_BATCH = 64


class Meanings:
    def __init__(self, file: StoreFile, language: str) -> None:
        self._file = file
        self._wanted = language == LANGUAGE
        self._loading = threading.Lock()
        self._embedder: Embedder | None = None

    def fetch(self, *, progress: bool) -> None:
        try:
            if self._wanted:
                models.fetch(MODEL, progress=progress)
        except RobotError as error:
            log.warning("Memory is searched by words alone for now. %s", error)

    def load(self) -> Embedder | None:
        """The model, if it is in the cache. While another thread loads it, do without."""
        if self._embedder is None and self._wanted and self._loading.acquire(blocking=False):
            folder = models.cached(MODEL)
            try:
                self._embedder = Embedder(folder) if folder else None
            except Exception:  # ONNX Runtime and tokenizers share no narrower class
                self._wanted = False
                log.warning("%s is damaged, so memory is searched by words. Delete it.", folder)
            finally:
                self._loading.release()
        return self._embedder

    def load_within(self, seconds: float) -> None:
        """If loading takes longer, it goes on in the background and searches do without."""
        if self._embedder is None and self._is_useful():
            loading = threading.Thread(target=self.load, name="embedder", daemon=True)
            loading.start()
            loading.join(seconds)

    def of_query(self, text: str) -> Vector | None:
        can_read = locale_of(text).language == LANGUAGE
        embedder = self.load() if can_read and self._is_useful() else None
        return embedder.embed(text) if embedder else None

    def count_waiting(self) -> int:
        with self._file.read() as db:
            return vectors.count_waiting(db)

    def index(self, threads: int = 1) -> Iterator[int]:
        """Index what is waiting. It yields 1 after each item, for the caller to count or pause."""
        while True:
            with self._file.read() as db:
                batch = vectors.waiting(db, _BATCH)
            if not batch or not (embedder := self.load()):
                return
            made = {}
            with ThreadPoolExecutor(threads) as pool:  # it starts no thread until it is used
                embedded = (pool.map if threads > 1 else map)(embedder.embed, batch.values())
                for number, vector in zip(batch, embedded, strict=True):
                    made[number] = vector
                    yield 1
            with self._file.write() as db:
                for number, vector in made.items():
                    vectors.put(db, number, vector)

    def _is_useful(self) -> bool:
        with self._file.read() as db:
            return self._wanted and vectors.any_stored(db)
