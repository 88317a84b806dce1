"""Heads and their texts, as flat arrays that can be searched by term and kept on disk."""

from array import array
from collections.abc import Iterable
from enum import IntEnum
from hashlib import blake2b
from itertools import chain, islice, starmap
from typing import NamedTuple
from zlib import crc32

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.solver.clues.preparation import Steps
from wordhive.solver.clues.text import SAYS_ABBREVIATED, term_of, words_of
from wordhive.words.meanings.glossary import Kind

NO_VECTOR = 0
_HEADS_A_STEP = 64
# The logarithm of roughly each letter's share of the squares of a grid, beside E's.
_LETTER_EASE = np.full(256, -1.0)
_LETTER_EASE[list(b"\neasotrinldmpchugbywkfv")] = [0, *np.log(np.geomspace(1, 0.1, 22))]
_LETTER_EASE[list(b"xzjq")] = np.log(np.geomspace(0.05, 0.02, 4))


class Role(IntEnum):
    SPELLING = 0
    MEANING = 1
    """From the glossary."""
    CLUE = 2
    """From the glossary, or from a list."""
    SENSE = 3
    """From WordNet."""


_DEFINING = frozenset((Role.MEANING, Role.SENSE))


class Head(NamedTuple):
    key: str
    spelling: str
    texts: list[tuple[Role, str]]
    rank: int
    kind: Kind
    form: int = 0
    often: int = 0
    is_english: bool = True


class Corpus(NamedTuple):
    """A head's texts are consecutive *rows*, and the first is its spelling."""

    keys: Array
    """UTF-8, with a line break around each."""
    key_starts: Array
    first_row: Array
    rank: Array
    kind: Array
    form: Array
    often: Array
    shortened: Array
    """Whether a head is an abbreviation, or any of its clues says that it can be."""
    ease: Array
    """How well each head's letters suit a grid."""
    texts: Array
    text_starts: Array
    head: Array
    role: Array
    wording: Array
    """The same for rows with the same terms."""
    vector_id: Array
    """A digest of what the model reads for the row."""
    mass: Array
    """The sum of the rarities of the row's terms."""
    terms: Array
    term_starts: Array
    mentions: Array
    """The rows that hold each term, term by term."""

    @property
    def size(self) -> int:
        return len(self.rank)

    def key(self, head: int) -> str:
        return self.keys[self.key_starts[head] : self.key_starts[head + 1] - 1].tobytes().decode()

    def text(self, row: int) -> str:
        return self.texts[self.text_starts[row] : self.text_starts[row + 1]].tobytes().decode()

    def spelling(self, head: int) -> str:
        return self.text(self.first_row[head])

    def rows(self, head: int) -> range:
        return range(self.first_row[head], self.first_row[head + 1])

    def passage(self, row: int) -> str:
        return _passage(self.spelling(self.head[row]), self.role[row], self.text(row))

    def holding(self, term: str) -> Array:
        """The rows that hold a term."""
        code = np.uint32(crc32(term.encode()))
        place = self.terms.searchsorted(code)
        if place == len(self.terms) or self.terms[place] != code:
            return self.mentions[:0]
        return self.mentions[self.term_starts[place] : self.term_starts[place + 1]]


def rarity(mentions: Array | int, rows: int) -> Array:
    """How much a term says. A small list is judged as though it were part of a larger one."""
    return np.asarray(np.log((rows + 2000) / (mentions + 2)), np.float32)


def build_corpus(heads: Iterable[Head], about_as_many: int) -> Steps[Corpus]:
    builder, remaining, done = _Builder(), iter(heads), 0
    while some := list(islice(remaining, _HEADS_A_STEP)):
        yield min(1, done / about_as_many)
        builder.add(some)
        done += len(some)
    return builder.finished()


class _Codes(dict[str, int]):
    def __missing__(self, word: str) -> int:
        self[word] = code = crc32(term_of(word).encode())
        return code


class _Builder:
    """A column at a time, which is twice as fast as a head at a time."""

    def __init__(self) -> None:
        self._keys, self._texts, self._vector_ids = bytearray(b"\n"), bytearray(), bytearray()
        self._rank, self._row_counts, self._text_sizes = (array("i") for _ in range(3))
        self._kind, self._form, self._often, self._role = (array("B") for _ in range(4))
        self._shortened = array("B")
        self._terms, self._term_counts = array("I"), array("i")
        self._codes = _Codes()

    def add(self, heads: list[Head]) -> None:
        keys, _, texts, ranks, kinds, forms, oftens, _ = zip(*heads, strict=True)
        self._keys += "\n".join([*keys, ""]).encode()
        self._row_counts.extend([1 + len(some) for some in texts])
        self._rank.extend(ranks)
        self._kind.extend(map(ord, kinds))
        self._form.extend(forms)
        self._often.extend(oftens)
        self._shortened.extend(map(_can_be_short, heads))
        rows = [(h, *row) for h in heads for row in ((Role.SPELLING, h.spelling), *h.texts)]
        self._role.extend([role for _, role, _ in rows])
        encoded = [text.encode() for _, _, text in rows]
        self._texts += b"".join(encoded)
        self._text_sizes.extend(map(len, encoded))
        self._vector_ids += b"".join(starmap(_vector_id, rows))
        words = [words_of(text) for _, _, text in rows]
        self._terms.extend(map(self._codes.__getitem__, chain.from_iterable(words)))
        self._term_counts.extend(map(len, words))

    def finished(self) -> Corpus:
        rows, keys = len(self._role), np.frombuffer(self._keys, np.uint8)
        key_starts = np.flatnonzero(keys == ord("\n")).astype(np.int32) + 1
        codes, owners = np.frombuffer(self._terms, np.uint32), _owners(self._term_counts)
        wording = np.zeros(rows, np.uint32)
        np.add.at(wording, owners, codes)
        pairs = codes.astype(np.uint64) << 32 | owners.view(np.uint32)
        pairs.sort()
        pairs = pairs[_is_new(pairs)]
        terms, mentions = (pairs >> 32).astype(np.uint32), pairs.astype(np.int32)
        del pairs, owners
        starts = np.append(np.flatnonzero(_is_new(terms)), len(terms))
        counts = np.diff(starts)
        ease = np.diff(np.cumsum(_LETTER_EASE[keys])[key_starts - 1])
        return Corpus(
            keys=keys,
            key_starts=key_starts,
            first_row=_starts(self._row_counts),
            rank=np.array(self._rank),
            kind=np.array(self._kind),
            form=np.array(self._form),
            often=np.array(self._often),
            shortened=np.array(self._shortened, bool),
            ease=(ease / (np.diff(key_starts) - 1).clip(min=1)).astype(np.float32),
            texts=np.frombuffer(self._texts, np.uint8),
            text_starts=_starts(self._text_sizes),
            head=_owners(self._row_counts),
            role=np.array(self._role),
            wording=wording,
            vector_id=np.frombuffer(self._vector_ids, "<u8"),
            mass=np.bincount(mentions, np.repeat(rarity(counts, rows), counts), rows).astype("f"),
            terms=terms[starts[:-1]],
            term_starts=starts,
            mentions=mentions,
        )


def _starts(sizes: "array[int]") -> Array:
    return np.cumsum(np.insert(np.array(sizes), 0, 0), dtype=np.int32)


def _owners(sizes: "array[int]") -> Array:
    return np.repeat(np.arange(len(sizes), dtype=np.int32), np.array(sizes))


def _is_new(ordered: Array) -> Array:
    return np.insert(ordered[1:] != ordered[:-1], 0, True)[: len(ordered)]


def _can_be_short(head: Head) -> bool:
    clues = (text for role, text in head.texts if role is Role.CLUE)
    return head.kind is Kind.ABBREVIATION or any(map(SAYS_ABBREVIATED.search, clues))


def _vector_id(head: Head, role: Role, text: str) -> bytes:
    if not (role or head.is_english):  # The model would read French *pain* as English.
        return NO_VECTOR.to_bytes(8)
    return blake2b(_passage(head.spelling, role, text).lower().encode(), digest_size=8).digest()


def _passage(spelling: str, role: int, text: str) -> str:
    return f"{spelling}: {text}" if role in _DEFINING else text
