"""A corpus's vectors, with one bit for each dimension. A clue's own vector stays in floats."""

from collections.abc import Iterable

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.solver.clues.corpus import NO_VECTOR, Corpus
from wordhive.solver.clues.encoder import DIMENSIONS
from wordhive.words.job import UNWATCHED, Job

BYTES = DIMENSIONS // 8
_ROWS_A_STEP = 16_384
_SIGNS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.float32) * 2 - 1
# What signs alone leave of the cosine between two vectors of length 1.
_SCALE = (2 * DIMENSIONS / np.pi) ** -0.5


def packed(vectors: Array) -> Array:
    return np.packbits(vectors > 0, axis=1)


class Vectors:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.bits = np.zeros((len(corpus.vector_id), BYTES), np.uint8)
        self.known = np.zeros(len(corpus.vector_id), bool)

    def take(self, kept: Iterable[tuple[Array, Array]]) -> None:
        """Fills in rows from sorted ids and their bits."""
        order = np.argsort(self.corpus.vector_id)
        for ids, bits in kept:
            order = order[~self.known[order]]
            for start in range(0, len(order), _ROWS_A_STEP):
                rows = order[start : start + _ROWS_A_STEP]
                places = ids.searchsorted(self.corpus.vector_id[rows]).clip(max=len(ids) - 1)
                same = ids[places] == self.corpus.vector_id[rows]
                self.put(rows[same], bits[places[same]])

    def put(self, rows: Array, bits: Array) -> None:
        self.bits[rows] = bits
        self.known[rows] = True

    def lacking(self, rows: Array) -> Array:
        rows = rows[~self.known[rows]]
        lacking: Array = rows[self.corpus.vector_id[rows] != NO_VECTOR]
        return lacking

    def direction(self, rows: Array) -> Array:
        """The mean of these rows, of length 1 if any is known."""
        total: Array = _SIGNS[self.bits[rows[self.known[rows]]]].sum(axis=0).ravel()
        return total / max(1, float(np.linalg.norm(total)))

    def nearest(self, vector: Array, count: int, job: Job = UNWATCHED) -> Array:
        """About that many rows, by signs alone: rougher than `similarity`, and much faster."""
        signs = packed(vector[None]).view(np.uint64)[0]
        distance = np.zeros(len(self.bits), np.uint16)
        for start in job.watch(range(0, len(self.bits), _ROWS_A_STEP)):
            block = self.bits[start : start + _ROWS_A_STEP].view(np.uint64)
            for column, sign in zip(block.T, signs, strict=True):
                distance[start : start + _ROWS_A_STEP] += np.bitwise_count(column ^ sign)
        farthest = np.bincount(distance[self.known]).cumsum().searchsorted(count)
        return np.flatnonzero(self.known & (distance <= farthest))

    def similarity(self, vector: Array, rows: Array, job: Job = UNWATCHED) -> Array:
        """Near the cosine. Each 16 bits are looked up in a table of what they add."""
        by_byte = (_SCALE * vector.reshape(BYTES, 8) @ _SIGNS.T).astype(np.float32)
        tables = (by_byte[1::2, :, None] + by_byte[::2, None, :]).reshape(BYTES // 2, -1)
        result = np.zeros(len(rows), np.float32)
        for start in job.watch(range(0, len(rows), _ROWS_A_STEP)):
            block = self.bits.take(rows[start : start + _ROWS_A_STEP], axis=0).view("<u2")
            part = result[start : start + _ROWS_A_STEP]
            for table, column in zip(tables, block.T, strict=True):
                part += table.take(column)
        return result
