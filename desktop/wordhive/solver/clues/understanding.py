"""The model at work: a clue's vector, and the vectors that texts still lack."""

from functools import lru_cache
from pathlib import Path
from weakref import WeakSet

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.solver.clues.encoder import encode
from wordhive.solver.clues.keeping import Keeper
from wordhive.solver.clues.vectors import Vectors, packed
from wordhive.words.child import Child
from wordhive.words.job import Job

LEARNING = "Learning clues"
# With one thread the work is in the background, and a clue may be waiting for the batch in hand.
_TEXTS_A_BATCH, _TEXTS_A_BULK_BATCH = 48, 1024
_TEXTS_A_SAVE = 4096


class Understanding:
    def __init__(self, keeper: Keeper, folder: Path, threads: int) -> None:
        self._keeper, self._folder, self._threads = keeper, folder, threads
        self._child = Child()
        self._read: WeakSet[Vectors] = WeakSet()
        self.vector_of = lru_cache(64)(self._vector_of)

    def close(self) -> None:
        self._child.end()

    def lacking(self, vectors: Vectors, rows: Array) -> Array:
        if vectors not in self._read and len(rows):
            vectors.take(self._keeper.vectors())
            self._read.add(vectors)
        return vectors.lacking(rows)

    def learn(self, vectors: Vectors, rows: Array, job: Job) -> None:
        """Encodes the rows in order. What is done is kept, even if the work is stopped."""
        corpus = vectors.corpus
        batch = _TEXTS_A_BATCH if self._threads == 1 else _TEXTS_A_BULK_BATCH
        unsaved: list[Array] = []
        try:
            for start in range(0, len(rows), batch):
                job.step(LEARNING, start / len(rows))
                if len(some := vectors.lacking(rows[start : start + batch])):
                    vectors.put(some, packed(self._encode(list(map(corpus.passage, some)))))
                    unsaved.append(some)
                if sum(map(len, unsaved)) >= _TEXTS_A_SAVE:
                    self._save(vectors, unsaved)
        finally:
            self._save(vectors, unsaved)

    def _save(self, vectors: Vectors, unsaved: list[Array]) -> None:
        if unsaved:
            rows = np.concatenate(unsaved)
            unsaved.clear()
            self._keeper.keep_vectors(vectors.corpus.vector_id[rows], vectors.bits[rows])

    def _vector_of(self, text: str) -> Array:
        vector: Array = self._encode([text.encode(errors="replace").decode()])[0]
        return vector

    def _encode(self, texts: list[str]) -> Array:
        if not self._child.is_alive:  # Ctrl+C ends it.
            self._child = Child()
        return self._child.call(encode, self._folder, self._threads, texts)
