"""Finds an equation's rows. The work on words is done a column at a time, by built-in functions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice, repeat
from operator import add, itemgetter, ne
from typing import NamedTuple

from wordhive.solver.results import Burst, Entries
from wordhive.solver.template import Slot, SlotKind
from wordhive.solver.wordplay.equation import Equation, Jumble, Use, uses_in
from wordhive.solver.wordplay.layouts import Layout, Layouts, Part
from wordhive.solver.wordplay.planning import is_known, plan
from wordhive.solver.wordplay.pool import pool_of
from wordhive.solver.wordplay.rules import matcher
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Found
from wordhive.words.job import CHUNK, Job, sorted_in_steps

MOST_ROWS = 2_000_000
_GROWTH_OF_ROUNDS = 8
_SMALLEST_ROUND = 8
# Rows are held back to be put in order, but not so many or for so long that the stream seems dead.
_MOST_ROWS_HELD = 200_000
_MOST_WORK_HELD = 6_000_000
_WORK_OF_A_LAYOUT = 150
_MOST_KEYS_IN_TABLES = 1_000_000


class _Batch(NamedTuple):
    layout: Layout
    columns: dict[int, Sequence[str]]
    entries: dict[int, dict[str, int]]
    """For each term, from its keys to their entries."""
    size: int

    def spelling(self, pieces: Iterable[Use | str]) -> Iterable[str]:
        """What variables and letters spell in each row."""
        whole: Iterable[str] | None = None
        for piece in pieces:
            if isinstance(piece, str):
                more: Iterable[str] = repeat(piece, self.size)
            else:
                source = self.layout.sources[piece.name]
                more = map(itemgetter(source.cut_for(piece)), self.columns[source.term])
            whole = more if whole is None else map(add, whole, more)
        return repeat("", self.size) if whole is None else whole

    def keeping(self, verdicts: Iterable[object]) -> "_Batch":
        return self.picking(list(compress(range(self.size), verdicts)))

    def picking(self, rows: Sequence[int]) -> "_Batch":
        columns = {n: list(map(keys.__getitem__, rows)) for n, keys in self.columns.items()}
        return _Batch(self.layout, columns, self.entries, len(rows))  # type: ignore[arg-type]

    def adding(
        self, layout: Layout, term: int, keys: Sequence[str], entries: dict[str, int]
    ) -> "_Batch":
        columns = {**self.columns, term: keys}
        return _Batch(layout, columns, {**self.entries, term: entries}, len(keys))


class Solution:
    """`first_words`, if given, are all that the first term may be."""

    def __init__(
        self,
        equation: Equation,
        dictionary: Dictionary,
        among: Found,
        job: Job,
        first_words: Found | None = None,
    ) -> None:
        self._equation, self._index, self._job = equation, dictionary.index, job
        self._pool = pool_of(dictionary, among, job)
        self._first_words = first_words
        self._layouts = Layouts(equation, dictionary, job)
        self._order = plan(equation)
        self._patterns = [
            (s.uses, matcher(s.pattern, dictionary)) for s in equation.shapes if s.pattern
        ]
        self._layout_of: dict[Entries, Layout] = {}
        self._tables: dict[object, dict[str, list[str]]] = {}
        self._tabled = self._work = self._limit = 0

    def parts(self, row: Entries) -> list[Part]:
        """Where the variables stand in a row that has been found."""
        return [part for part in self._layout_of[row].parts if isinstance(part.piece, Use)]

    def bursts(self) -> Iterator[Burst]:
        """A row is as familiar as its rarest word. Each round lets in more of the list."""
        limits = [self._index.size]
        while limits[-1] > _GROWTH_OF_ROUNDS * _SMALLEST_ROUND:
            limits.append(limits[-1] // _GROWTH_OF_ROUNDS)
        seen: set[Entries] = set()
        for self._limit in reversed(limits):
            held: list[Entries] = []
            self._work = 0
            for batch in self._batches(0, _Batch(Layout(), {}, {}, 1)):
                if batch.size:
                    held += self._new_rows(batch, seen)
                if len(held) > _MOST_ROWS_HELD or (held and self._work > _MOST_WORK_HELD):
                    yield sorted_in_steps(held, max, self._job)
                    held, self._work = [], 0
                if len(seen) > MOST_ROWS:
                    raise WordhiveError(f"There are over {MOST_ROWS:,} rows. Add a condition.")
            yield sorted_in_steps(held, max, self._job)

    def _new_rows(self, batch: _Batch, seen: set[Entries]) -> list[Entries]:
        columns = (
            map(batch.entries[n].__getitem__, batch.columns[n]) for n in range(len(self._order))
        )
        rows = dict.fromkeys(zip(*columns, strict=True))
        new = [row for row in rows if row not in seen and max(row) < self._limit]
        seen.update(new)
        self._layout_of.update(zip(new, repeat(batch.layout)))
        return new

    def _batches(self, step: int, batch: _Batch) -> Iterator[_Batch]:
        """Whole rows. Empty batches come too, so that the caller sees the work go by."""
        if step == len(self._order) or not batch.size:
            yield batch
            return
        number = self._order[step]
        is_free = number or self._first_words is None
        if step and is_free and is_known(self._equation.terms[number], set(batch.layout.sources)):
            yield from self._batches(step + 1, self._looked_up(number, batch))
        else:
            for longer in self._joined(number, batch):
                self._job.step("Looking for wordplay")
                yield from self._batches(step + 1, self._ruled(number, longer))

    def _looked_up(self, number: int, batch: _Batch) -> _Batch:
        layout, length = batch.layout, 0
        pieces: list[Use | str] = []
        for piece in self._equation.terms[number]:
            if isinstance(piece, Use):
                size = layout.sources[piece.name].size
                layout = layout.with_part(Part(piece, number, length, size))
                pieces.append(piece)
            else:
                assert isinstance(piece, Slot)
                size = 1
                pieces.append(piece.value)
            length += size
        entries = self._pool.entries.get(length, {})
        batch = batch.keeping(map(entries.__contains__, batch.spelling(pieces)))
        return batch.adding(layout, number, list(batch.spelling(pieces)), entries)

    def _joined(self, number: int, batch: _Batch) -> Iterator[_Batch]:
        """Each row with each word that suits the term and spells its known variables alike."""
        term, pool = self._equation.terms[number], self._pool
        # A key's best spelling may not be the one with a word break.
        has_break = any(isinstance(p, Slot) and p.kind is SlotKind.BREAK for p in term)
        among = pool.among if has_break else pool.firsts
        if number == 0 and self._first_words is not None:
            among = {length: bits & among[length] for length, bits in self._first_words.items()}
        known = [use for use in uses_in(term) if use.name in batch.layout.sources]
        probes = list(batch.spelling(known))
        for length, listed in among.items():
            group = self._index.groups[length]
            if not (listed := listed & group.before(self._limit)):
                continue
            for layout, bits in self._layouts.of(number, group, listed, batch.layout):
                self._work += _WORK_OF_A_LAYOUT + batch.size + bits.bit_count()
                entries = pool.entries[length]
                if has_break:
                    spelled = pool.keys(length, bits)[::-1], group.entries(bits)[::-1]
                    entries = dict(zip(*spelled, strict=True))
                if not batch.columns:
                    for keys in self._job.chunks(pool.keys(length, bits)):
                        yield batch.adding(layout, number, keys, entries)
                    continue
                parts = [p for p in layout.parts if p.term == number and p.piece in known]
                found = list(map(self._table(length, bits, parts).get, probes))
                pairs = (
                    (row, key)
                    for row in compress(range(batch.size), found)
                    for key in found[row] or ()
                )
                while some := list(islice(pairs, CHUNK)):
                    rows, keys = zip(*some, strict=True)
                    yield batch.picking(rows).adding(layout, number, keys, entries)
        yield _Batch(batch.layout, {}, {}, 0)

    def _table(self, length: int, bits: int, parts: list[Part]) -> dict[str, list[str]]:
        """The words, by what they spell in some parts."""
        name = length, bits, tuple((part.start, part.size) for part in parts)
        if name not in self._tables:
            if self._tabled > _MOST_KEYS_IN_TABLES:
                while self._tables:  # Freeing them all at once would stall the window.
                    self._tables.popitem()
                self._tabled = 0
            keys = self._pool.keys(length, bits)
            table: dict[str, list[str]] = {}
            spelled: Iterable[str] = repeat("")
            for part in parts:
                spelled = map(add, spelled, map(itemgetter(part.cut()), keys))
            for text, key in zip(spelled, keys, strict=False):
                table.setdefault(text, []).append(key)
            self._tables[name] = table
            self._tabled += len(keys)
        return self._tables[name]

    def _ruled(self, number: int, batch: _Batch) -> _Batch:
        """Applies each rule whose last variable this term has bound."""
        sources = batch.layout.sources

        def is_due(uses: Sequence[Use]) -> bool:
            parts = [sources.get(use.name) for use in uses]
            return all(parts) and any(part and part.term == number for part in parts)

        for part in batch.layout.parts if batch.size else ():
            if part.term == number and isinstance(part.piece, Jumble):
                texts = map(itemgetter(part.cut()), batch.columns[number])
                batch = batch.keeping(map(sorted(part.piece.letters).__eq__, map(sorted, texts)))
        for uses, fits in self._patterns:
            if batch.size and is_due(uses):
                batch = batch.keeping(map(fits, batch.spelling(uses)))
        for pair in self._equation.unequal:
            if batch.size and is_due(pair):
                batch = batch.keeping(map(ne, batch.spelling(pair[:1]), batch.spelling(pair[1:])))
        return batch
