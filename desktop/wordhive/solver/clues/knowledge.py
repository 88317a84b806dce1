"""Loads or builds the corpora and links that a dictionary's clues are answered from."""

from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from wordhive import __version__
from wordhive.solver.clues.arrays import Array
from wordhive.solver.clues.corpus import Corpus
from wordhive.solver.clues.english import English, build_english, source_files
from wordhive.solver.clues.keeping import Keeper
from wordhive.solver.clues.links import Entries, Links, link_entries, link_list
from wordhive.solver.clues.preparation import Preparation, Steps, stretch
from wordhive.solver.clues.vectors import Vectors
from wordhive.words.bundled import data_path
from wordhive.words.dictionary import Dictionary
from wordhive.words.group import Group
from wordhive.words.job import Job
from wordhive.words.meanings import wordnet

# Raise this whenever a corpus or its links would be built differently.
_FORMAT = 1
_SMALLEST_KEPT_LIST = 5000
_CHARACTERS_A_STEP = 1 << 18


class Part(NamedTuple):
    """A dictionary's links to one corpus."""

    links: Links
    vectors: Vectors


class Knowledge:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        files = [*map(data_path, source_files()), wordnet.data_file(wordnet.DEFINITIONS)]
        self._stamp = f"{_FORMAT} {__version__} {Corpus._fields}".encode() + keeper.stamp(files)
        self._english = Preparation(self._read_english)
        # By size too, since an index shares groups with those extended from it.
        self._lists: WeakKeyDictionary[Group, dict[object, Preparation[tuple[Part, Part]]]] = (
            WeakKeyDictionary()
        )

    def english(self, job: Job) -> tuple[English, Vectors]:
        return self._english.finish(job)

    def parts(self, dictionary: Dictionary, job: Job) -> tuple[Part, Part]:
        """Its links to English, and to what it says itself."""
        english, vectors = self.english(job)
        base, index = dictionary.base, dictionary.index
        entries = Entries(
            base.spellings, base.meanings, base.origins, dictionary.bundled, dictionary.is_foreign
        )
        work = Preparation(partial(self._read_list, entries, english, vectors))
        # An index cannot be weakly referred to, but its groups can.
        if group := next(iter(base.groups.values()), None):
            work = self._lists.setdefault(group, {}).setdefault(base.size, work)
        linked, own = work.finish(job)
        if index.size > base.size and len(linked.links.entry):  # "My words", in an English list.
            steps = partial(link_entries, index.spellings, range(base.size, index.size), english)
            columns = zip(linked.links, Preparation(steps).finish(job), strict=True)
            linked = Part(Links(*map(np.concatenate, columns)), vectors)
        return linked, own

    def _read_english(self) -> Steps[tuple[English, Vectors]]:
        def build() -> Steps[list[Array]]:
            return list((yield from build_english()))

        arrays = yield from stretch(self._kept("english", blake2b(self._stamp), build), 0, 0.9)
        english = yield from stretch(English(Corpus(*arrays)).read_keys(), 0.9, 1)
        return english, Vectors(english.corpus)

    def _read_list(
        self, entries: Entries, english: English, vectors: Vectors
    ) -> Steps[tuple[Part, Part]]:
        def build() -> Steps[list[Array]]:
            links, own_links, own = yield from link_list(entries, english)
            return [*links, *own_links, *own]

        if entries.size < _SMALLEST_KEPT_LIST:
            arrays = yield from build()
        else:
            digest = blake2b(self._stamp + bytes([entries.is_bundled]) + entries.origins)
            for text, starts in entries.spellings.whole, entries.meanings.whole:
                digest.update(starts)
                for start in range(0, len(text), _CHARACTERS_A_STEP):
                    yield 0
                    digest.update(text[start : start + _CHARACTERS_A_STEP].encode())
            arrays = yield from self._kept("list", digest, build)
        own = Vectors(Corpus(*arrays[6:]))
        return Part(Links(*arrays[:3]), vectors), Part(Links(*arrays[3:6]), own)

    def _kept(
        self, kind: str, digest: blake2b, build: Callable[[], Steps[list[Array]]]
    ) -> Steps[list[Array]]:
        name = f"{kind}-{digest.hexdigest()[:16]}"
        if (arrays := self._keeper.arrays(name)) is None:
            arrays = yield from build()
            self._keeper.keep_arrays(name, arrays)
        return arrays
