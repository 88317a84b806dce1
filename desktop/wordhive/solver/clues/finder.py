"""Answers clues as well as it can with what it has: the model and its vectors, or words alone."""

from threading import Lock

import numpy as np

from wordhive.solver.clues.arrays import Array, marked, marks_at, rows_of
from wordhive.solver.clues.clue import read_clue
from wordhive.solver.clues.evidence import Evidence
from wordhive.solver.clues.fits import STILL_LEARNING, Fits
from wordhive.solver.clues.keeping import Keeper
from wordhive.solver.clues.knowledge import Knowledge, Part
from wordhive.solver.clues.ranking import ranked
from wordhive.solver.clues.understanding import Understanding
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Found
from wordhive.words.job import Job

_NO_DEFINITIONS = "Clues need definitions, and this list is not English and has none of its own."


class ClueFinder:
    def __init__(self, keeper: Keeper, patience: int, threads: int) -> None:
        """A search that lacks at most `patience` vectors waits for them to be made."""
        self._keeper, self._patience, self._threads = keeper, patience, threads
        self._knowledge = Knowledge(keeper)
        self._understanding: Understanding | None = None
        self._failure = ""
        self._lock = Lock()

    def rank(
        self, dictionary: Dictionary, clue: str, found: Found, job: Job, most: int | None = None
    ) -> Fits:
        marks = marked(dictionary.index, found)
        whole = self._knowledge.parts(dictionary, job)
        evidence, advice = self._gather(whole, clue, marks, job, only_the_best=bool(most))
        is_english = len(whole[0].links.entry) > 0
        fits = ranked(evidence, dictionary.index, found, marks, most, job)
        return fits._replace(advice=advice, is_english=is_english)

    def evidence(
        self, dictionary: Dictionary, text: str, marks: Array, job: Job
    ) -> tuple[list[Evidence], str]:
        """About the marked entries, with advice on how to get better evidence."""
        return self._gather(self._knowledge.parts(dictionary, job), text, marks, job)

    def _gather(
        self,
        whole: tuple[Part, Part],
        text: str,
        marks: Array,
        job: Job,
        only_the_best: bool = False,
    ) -> tuple[list[Evidence], str]:
        english, _ = self._knowledge.english(job)
        if not any(len(part.links.entry) for part in whole):
            return [], _NO_DEFINITIONS
        parts = [Part(links.where(marks[links.entry]), vectors) for links, vectors in whole]
        clue, vector, advice = read_clue(text, english), None, ""
        try:
            understanding = self._model()
            vector = understanding.vector_of(clue.text)
            job.step()
            lacking = [understanding.lacking(part.vectors, _rows(part)) for part in parts]
            if sum(map(len, lacking)) > self._patience:
                advice = STILL_LEARNING
            else:
                for part, rows in zip(parts, lacking, strict=True):
                    understanding.learn(part.vectors, rows, job)
        except WordhiveError as error:
            advice = f"Clues are matched by their words alone. {error}"
            self._failure = str(error) if self._understanding else ""
        return [
            Evidence(clue, vector, part.vectors, part.links, its_english, only_the_best, job)
            for part, its_english in zip(job.watch(parts), (english, None), strict=True)
            if len(part.links.entry)
        ], advice

    def learn(self, dictionary: Dictionary, job: Job) -> None:
        """Makes the vectors that a dictionary lacks: its own texts', then the commonest words'."""
        understanding = self._model()
        for part in reversed(self._knowledge.parts(dictionary, job)):
            understanding.learn(part.vectors, understanding.lacking(part.vectors, _rows(part)), job)

    def close(self) -> None:
        if self._understanding:
            self._understanding.close()

    def _model(self) -> Understanding:
        """A model that is missing is looked for each time; one that has failed is not tried."""
        with self._lock:
            if self._failure:
                raise WordhiveError(self._failure)
            if not self._understanding:
                folder = self._keeper.model()
                self._understanding = Understanding(self._keeper, folder, self._threads)
            return self._understanding


def _rows(part: Part) -> Array:
    corpus = part.vectors.corpus
    heads = np.flatnonzero(marks_at(part.links.head, corpus.size))
    return rows_of(corpus.first_row, heads)[0]
