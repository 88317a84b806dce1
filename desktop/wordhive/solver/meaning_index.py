"""Definitions, arranged to be searched by the words in them.

head    A word that has definitions, by its number.
sense   One definition of one head, by its number. A head's senses are consecutive.
link    A tie from a head to an entry that spells it or one of its inflections.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from threading import Lock
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from wordhive.solver.meaning_text import PLAIN, STOP_WORDS, bases_among, form_of, words_of
from wordhive.words import lexicon
from wordhive.words.columns import Texts
from wordhive.words.group import Group
from wordhive.words.index import Index
from wordhive.words.job import Job
from wordhive.words.letters import fold, fold_all
from wordhive.words.meanings import glossary

T = TypeVar("T")
Steps = Generator[float, None, T]
"""Work that yields the fraction done every few milliseconds."""

PLACES = 32
"""A mention is `sense * PLACES + place`, where `place` counts the words before it."""
_ABOUT_AS_MANY_HEADS = 80_000
_STEP = 256


class Definitions:
    def __init__(self) -> None:
        self.mentions: defaultdict[str, array[int]] = defaultdict(partial(array, "I"))
        self.head = array("I")
        self.size = array("B")

    def add(self, head: int, words: Sequence[str]) -> None:
        first, mentions = len(self.head) * PLACES, self.mentions
        for place, word in enumerate(words):
            mentions[word].append(first + (place if place < PLACES else PLACES - 1))
        self.head.append(head)
        self.size.append(min(len(words), 255))


class English(Definitions):
    """The glossary and WordNet. Heads that share a definition are synonyms."""

    def __init__(self) -> None:
        super().__init__()
        self.keys: list[str] = []
        self.heads: dict[str, int] = {}
        self.first_sense = array("I", [0])
        self.next_synonym = array("I")
        """Senses with one definition form a ring."""

    def read(self) -> Steps["English"]:
        first_with: dict[int, int] = {}  # By hash, so that the texts need not be kept.
        for head, (key, texts) in enumerate(_english_senses()):
            self.keys.append(key)
            self.heads.setdefault(key, head)
            for text in texts:
                sense = len(self.head)
                self.add(head, [word for word in words_of(text) if word not in STOP_WORDS])
                ring, first = self.next_synonym, first_with.setdefault(hash(text), sense)
                ring.append(sense)
                ring[sense], ring[first] = ring[first], sense
            self.first_sense.append(len(self.head))
            if head % _STEP == 0:
                yield min(1, head / _ABOUT_AS_MANY_HEADS)
        return self

    def senses(self, head: int) -> range:
        return range(self.first_sense[head], self.first_sense[head + 1])

    def synonyms(self, sense: int) -> Iterator[int]:
        other = sense
        while (other := self.next_synonym[other]) != sense:
            yield other


def _english_senses() -> Iterator[tuple[str, list[str]]]:
    unused = dict(glossary())
    for headword, texts in lexicon.all_senses():
        key = fold(headword)
        yield key, [unused.pop(key), *texts] if key in unused else texts
    yield from ((key, [text]) for key, text in unused.items())


class Links:
    """Where each head's forms stand in an index. Link 0 ends a chain."""

    def __init__(self, english: English) -> None:
        self._heads = english.heads
        self.first = array("I", bytes(4 * len(english.keys)))
        self.lengths = array("I", self.first)
        """For each head, bit `length % 32` of every form that it has."""
        self.next, self.position = array("I", [0]), array("I", [0])
        self.length, self.form = array("H", [0]), array("B", [0])

    def add(self, keys: Iterable[str], positions: Iterable[int], length: int) -> None:
        heads = self._heads
        for key, position in zip(keys, positions, strict=True):
            bases = bases_among(key, heads)
            form = form_of(key) if bases else 0
            if key in heads:
                self._link(heads[key], length, position, PLAIN | form)
            for base in bases:
                self._link(heads[base], length, position, form)

    def _link(self, head: int, length: int, position: int, form: int) -> None:
        self.next.append(self.first[head])
        self.first[head] = len(self.position)
        self.lengths[head] |= 1 << length % 32
        self.position.append(position)
        self.length.append(length)
        self.form.append(form)


class OwnMeanings(Definitions):
    """A list's own definitions. Here a head is an entry."""

    def __init__(self) -> None:
        super().__init__()
        self.length, self.position = array("H"), array("I")


def _read_list(
    english: English, spellings: Texts, meanings: Texts, ids: dict[int, "array[int]"]
) -> Steps[tuple[Links, OwnMeanings]]:
    links, own, done = Links(english), OwnMeanings(), 0
    for length, entries in ids.items():
        for start in range(0, len(entries), _STEP):
            chunk = entries[start : start + _STEP]
            positions = range(start, start + len(chunk))
            links.add(fold_all(spellings.of(chunk)), positions, length)
            for position, text in zip(
                positions, meanings.of(chunk) if meanings.text else (), strict=False
            ):
                if text:
                    own.add(entries[position], words_of(text))
                    own.length.append(length)
                    own.position.append(position)
            done += len(chunk)
            yield done / len(spellings.starts)
    return links, own


class _Preparation(Generic[T]):
    """Work that is done once, by whichever searches need it, and outlives their cancellation."""

    def __init__(self, start: Callable[[], Steps[T]]) -> None:
        self._start = start
        self._steps: Steps[T] | None = None
        self._result: T | None = None
        self._fraction = 0.0
        self._lock = Lock()

    def finish(self, job: Job, half: int) -> T:
        while self._result is None:
            job.step("Reading the definitions", (half + self._fraction) / 2)
            with self._lock:
                if self._result is None:
                    self._advance()
        return self._result

    def _advance(self) -> None:
        # Put back only after a whole step, so that an error starts the work afresh.
        steps, self._steps = self._steps or self._start(), None
        try:
            self._fraction = next(steps)
            self._steps = steps
        except StopIteration as end:
            self._result = end.value


_english = _Preparation(lambda: English().read())
_lists: WeakKeyDictionary[Group, dict[int, _Preparation[tuple[Links, OwnMeanings]]]] = (
    WeakKeyDictionary()
)


def prepared(base: Index, job: Job) -> tuple[English, Links, OwnMeanings]:
    english = _english.finish(job, half=0)
    # An index cannot be weakly referred to, but its groups can; so the work must hold none of them.
    ids = {length: group.ids for length, group in base.groups.items()}
    work = _Preparation(partial(_read_list, english, base.spellings, base.meanings, ids))
    if group := next(iter(base.groups.values()), None):
        work = _lists.setdefault(group, {}).setdefault(base.size, work)
    return english, *work.finish(job, half=1)
