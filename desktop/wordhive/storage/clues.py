"""A user's clue finder. Nothing of it is imported or read before the first clue."""

import os
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from wordhive.solver.clues.fits import Fits
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found
from wordhive.words.job import Job

if TYPE_CHECKING:
    from wordhive.solver.clues.finder import ClueFinder

# How many missing vectors a search waits for: seconds' worth in a command, frames' in the window.
_PATIENCE, _PATIENCE_IN_WINDOW = 6000, 100
_MOST_THREADS = 4


class Clues:
    def __init__(self, folder: Path, in_window: bool = False) -> None:
        self.folder = folder
        self._in_window = in_window
        self._finder: ClueFinder | None = None
        self._lock = Lock()

    def rank(
        self, dictionary: Dictionary, clue: str, found: Found, job: Job, most: int | None = None
    ) -> Fits:
        return self.finder().rank(dictionary, clue, found, job, most)

    def learn(self, dictionary: Dictionary, job: Job) -> None:
        self.finder().learn(dictionary, job)

    def finder(self) -> "ClueFinder":
        with self._lock:
            if not self._finder:
                if self._in_window:  # NumPy's threads would only take memory.
                    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
                from wordhive.solver.clues.finder import ClueFinder
                from wordhive.storage.clue_cache import ClueCache
                from wordhive.storage.clue_model import shipped_folder

                cache = ClueCache(self.folder, shipped_folder())
                pace = (_PATIENCE_IN_WINDOW, 1) if self._in_window else (_PATIENCE, all_threads())
                self._finder = ClueFinder(cache, *pace)
            return self._finder

    def close(self) -> None:
        if self._finder:
            self._finder.close()


def all_threads() -> int:
    return min(os.cpu_count() or 1, _MOST_THREADS)
