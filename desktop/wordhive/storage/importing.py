"""Reads, saves and indexes a list in a child process, so that the window never waits for it.

The words stay in the child, since even receiving millions of them would stall the window.
"""

from pathlib import Path
from typing import NamedTuple

from wordhive.storage.listing import Listing
from wordhive.storage.user_data import UserData
from wordhive.words.child import Child
from wordhive.words.dictionary import Traits
from wordhive.words.job import Job
from wordhive.words.reading import ReadOptions, Report, read_word_list
from wordhive.words.word_list import WordList

_SAMPLE_SIZE = 60


class Preview(NamedTuple):
    entries: int
    sample: WordList
    """Spread through the list, since its top alone may hide a wrong encoding."""
    has_meanings: bool
    report: Report


class Import:
    """One file, read one way. Its methods are for workers."""

    def __init__(self, data: UserData, path: Path, options: ReadOptions) -> None:
        self._folders = data.folder, data.cache
        self._reading = path, options
        self._child: Child | None = None

    def preview(self, job: Job) -> Preview:
        return self._living_child().run(job, _preview, *self._reading)

    def add(self, title: str, traits: Traits, job: Job) -> Listing:
        return self._living_child().run(job, _add, *self._folders, title, traits, *self._reading)

    def close(self) -> None:
        """Frees the words. The child may be busy, so this does not wait for it."""
        if self._child:
            self._child.kill()

    def _living_child(self) -> Child:
        """Stopping ends a child. The next one reads the file again."""
        if not (self._child and self._child.is_alive):
            self._child = Child()
        return self._child


def refresh_list(data: UserData, listing: Listing, job: Job) -> Listing:
    return Child().run(job, _refresh, data.folder, data.cache, listing)


# The rest runs in the child.

_read: list[tuple[WordList, Report]] = []


def _words(path: Path, options: ReadOptions, job: Job) -> tuple[WordList, Report]:
    if not _read:
        _read.append(read_word_list(path, options, job))
    return _read[0]


def _preview(path: Path, options: ReadOptions, job: Job) -> Preview:
    (spellings, scores, scored, meanings, language), report = _words(path, options, job)
    step = 1 + len(spellings) // _SAMPLE_SIZE
    shown = {word: meanings[word] for word in spellings[::step] if word in meanings}
    sample = WordList(spellings[::step], scores[::step], scored, shown, language)
    return Preview(len(spellings), sample, bool(meanings), report)


def _add(
    folder: Path,
    cache: Path,
    title: str,
    traits: Traits,
    path: Path,
    options: ReadOptions,
    job: Job,
) -> Listing:
    with UserData(print, folder, cache) as data:
        return data.add_list(_words(path, options, job)[0], title, path, options, job, traits)


def _refresh(folder: Path, cache: Path, listing: Listing, job: Job) -> Listing:
    with UserData(print, folder, cache) as data:
        return data.refresh_list(listing, job)
