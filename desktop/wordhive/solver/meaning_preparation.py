"""Indexes the definitions when they are first searched: English once, and each list once."""

from array import array
from collections.abc import Callable, Generator
from functools import partial
from threading import Lock
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from wordhive.solver.meaning_index import Definitions, English, Links
from wordhive.solver.meaning_text import EVERY_FORM, words_of
from wordhive.words.columns import Texts
from wordhive.words.group import Group
from wordhive.words.index import Index
from wordhive.words.job import Job
from wordhive.words.letters import fold_all

T = TypeVar("T")
Steps = Generator[float, None, T]
"""Work that yields the fraction done every few milliseconds."""

_WORDS_A_STEP = 256
_ABOUT_AS_MANY_HEADS = 80_000


class Prepared(NamedTuple):
    english: English
    links: Links
    own: Definitions
    """The list's own meanings."""
    own_links: Links


class Preparation(Generic[T]):
    """Work that is shared by the searches that need it, and outlives their cancellation."""

    def __init__(self, start: Callable[[], Steps[T]]) -> None:
        self._start = start
        self._steps: Steps[T] | None = None
        self._result: T | None = None
        self._fraction = 0.0
        self._lock = Lock()

    def finish(self, job: Job) -> T:
        while self._result is None:
            job.step("Reading the definitions", self._fraction)
            with self._lock:
                if self._result is None:
                    self._advance()
        return self._result

    def _advance(self) -> None:
        # Put back only after a whole step, so that after an error the work starts afresh.
        steps, self._steps = self._steps or self._start(), None
        try:
            self._fraction = next(steps)
            self._steps = steps
        except StopIteration as end:
            self._result = end.value


def prepared(base: Index, job: Job) -> Prepared:
    english = _english.finish(job)
    # An index cannot be weakly referred to, but its groups can, so the work must hold none of them.
    ids = {length: group.ids for length, group in base.groups.items()}
    work = Preparation(partial(_read_list, english, base.spellings, base.meanings, ids))
    if group := next(iter(base.groups.values()), None):
        work = _lists.setdefault(group, {}).setdefault(base.size, work)
    return work.finish(job)


def _read_english() -> Steps[English]:
    english = English()
    for head in english.read():
        if head % _WORDS_A_STEP == 0:
            yield min(1, head / _ABOUT_AS_MANY_HEADS) / 2
    return english


def _read_list(
    english: English, spellings: Texts, meanings: Texts, ids: "dict[int, array[int]]"
) -> Steps[Prepared]:
    links, own, own_links = Links(len(english.keys)), Definitions(), Links(0)
    done = 0
    for length, entries in ids.items():
        for start in range(0, len(entries), _WORDS_A_STEP):
            yield 0.5 + done / len(spellings.starts) / 2
            chunk = entries[start : start + _WORDS_A_STEP]
            positions = range(start, start + len(chunk))
            links.add_english(english, fold_all(spellings.of(chunk)), length, positions)
            for position, text in enumerate(meanings.of(chunk) if meanings.text else (), start):
                if text:  # In any language, so no word is a stop word and no form is known.
                    own.add_head([words_of(text)])
                    own_links.add(len(own_links.first), length, position, EVERY_FORM)
            done += len(chunk)
    return Prepared(english, links, own, own_links)


_english = Preparation(_read_english)
# By size too, since an index shares groups with those extended from it.
_lists: WeakKeyDictionary[Group, dict[int, Preparation[Prepared]]] = WeakKeyDictionary()
