"""Everything that speaks for or against a link, as named columns that `weights` adds up."""

from collections.abc import Iterator

import numpy as np

from wordhive.solver.clues.arrays import Array, marks_at, rows_of
from wordhive.solver.clues.clue import Clue
from wordhive.solver.clues.corpus import Role
from wordhive.solver.clues.english import UNRANKED, English
from wordhive.solver.clues.links import Links
from wordhive.solver.clues.overlap import echoes, overlap
from wordhive.solver.clues.ties import ties_of
from wordhive.solver.clues.vectors import Vectors
from wordhive.words.job import Job
from wordhive.words.meanings.glossary import Kind

Columns = Iterator[tuple[str, Array]]

# How much of a clue's own definitions is mixed into its vector, where it is an entry.
_DEFINED_AS = 0.4
# The similarity to expect of a text that has no vector yet, from no word shared to all.
_UNRELATED, _SAME_WORDS = 0.15, 0.6
# What shared words add to a text's similarity, and what a late sense of WordNet's takes away.
_OVERLAP, _PER_EARLIER_SENSE = 0.15, 0.01
_SOFTNESS = 0.08
_SOME_OF_CLUE = 0.2
_SHORTLIST = 30_000


class Evidence:
    """For some links to one corpus. `english` is given if that corpus is English's."""

    def __init__(
        self,
        clue: Clue,
        vector: Array | None,
        vectors: Vectors,
        links: Links,
        english: English | None,
        only_the_best: bool,
        job: Job,
    ) -> None:
        self._clue, self._is_own = clue, english is None
        self.corpus = corpus = vectors.corpus
        self._shared = overlap(corpus, clue)
        job.step()
        self._ties = english and ties_of(clue, english, self._shared)
        job.step()
        if vector is not None and self._ties:
            vector = vector + _DEFINED_AS * vectors.direction(self._ties.own_rows)
            vector /= np.linalg.norm(vector)
        if only_the_best and len(links.head) > _SHORTLIST:
            links = links.where(self._shortlisted(vector, vectors, job)[links.head])
        self.links = links
        is_linked = marks_at(links.head, corpus.size)
        self._heads = np.flatnonzero(is_linked)
        self.head_places = (np.cumsum(is_linked, dtype=np.int32) - 1)[links.head]
        """Where each link's head is in the columns about heads."""
        self._rows, self._starts = rows, starts = rows_of(corpus.first_row, self._heads)
        job.step()
        self._of_clue = self._shared.of_clue[rows]
        self._of_clue[starts] = 0
        self._of_both = np.sqrt(self._of_clue * self._shared.of_text[rows])
        similarity = _UNRELATED + (_SAME_WORDS - _UNRELATED) * (self._of_clue + self._of_both) / 2
        self._known = vectors.known[rows] & (vector is not None)
        if vector is not None:
            similarity = np.where(self._known, vectors.similarity(vector, rows, job), similarity)
        self._similarity = similarity
        place = (rows - corpus.first_row[corpus.head[rows]]).astype(np.float32)
        late = (corpus.role[rows] == Role.SENSE) * place
        self._text_fit = similarity + _OVERLAP * self._of_both - _PER_EARLIER_SENSE * late
        self._text_fit[starts] = -1

    def about_heads(self) -> Columns:
        yield from self._of_texts()
        yield from self._of_kinds()
        repeats, built_on = echoes(self.corpus, self._clue)
        yield "repeats a word", repeats[self._heads]
        yield "built on a word", built_on[self._heads]
        for name, strengths in self._ties.by_name.items() if self._ties else ():
            yield name, strengths[self._heads]

    def about_links(self) -> Columns:
        sure, possible = self._clue.sure_forms, self._clue.possible_forms
        inflected, seeming = self.links.form, self.corpus.form[self.links.head]
        form = np.where(inflected, inflected, seeming)
        yield "inflected, unless asked", (inflected > 0) & (inflected & sure == 0)
        yield "inflected unasked", (inflected > 0) & (inflected & possible == 0)
        yield "seems inflected unasked", (inflected == 0) & (seeming > 0) & (form & possible == 0)
        yield "form not the one asked", (form & sure == 0) & (sure > 0)
        yield "form may be asked", (form & possible > 0) & (not sure and possible.bit_count() < 3)

    def is_tied(self) -> Array:
        """For each link, whether anything at all is known of how it suits the clue."""
        tied = self._best(self._known) | (self._best(self._of_clue) > _SOME_OF_CLUE)
        for strengths in self._ties.by_name.values() if self._ties else ():
            tied |= strengths[self._heads] > 0
        by_link: Array = tied[self.head_places]
        return by_link

    def best_rows(self) -> Array:
        """For each link, the text that matched best. That is its spelling if it has no other."""
        sizes = np.diff(self._starts, append=np.int32(len(self._rows)))
        is_best = self._text_fit == np.repeat(self._best(self._text_fit), sizes)
        rows: Array = self._best(np.where(is_best, self._rows, 0))[self.head_places]
        return rows

    def _shortlisted(self, vector: Array | None, vectors: Vectors, job: Job) -> Array:
        """For each head, whether it could be among the best."""
        chosen = self._shared.of_clue_by_head > _SOME_OF_CLUE
        for strengths in self._ties.by_name.values() if self._ties else ():
            chosen |= strengths > 0
        if vector is not None:
            chosen[self.corpus.head[vectors.nearest(vector, _SHORTLIST, job)]] = True
        return chosen

    def _best(self, by_row: Array) -> Array:
        return np.maximum.reduceat(by_row, self._starts)

    def _of_texts(self) -> Columns:
        counts = np.diff(self._starts, append=np.int32(len(self._rows))) - 1
        spelling, is_bare = self._similarity[self._starts], counts == 0
        best = np.where(is_bare, spelling, self._best(self._text_fit))
        soft = np.add.reduceat(np.exp(self._text_fit / _SOFTNESS), self._starts)
        total = np.add.reduceat(self._text_fit, self._starts) + 1
        yield "best text", best
        yield "texts together", np.where(is_bare, spelling, _SOFTNESS * np.log(soft))
        yield (
            "mean text",
            np.where(is_bare, spelling, total / counts.clip(min=1).astype(np.float32)),
        )
        yield "spelling", np.where(self._known[self._starts], spelling, 0.6 * best)
        yield "no text", is_bare
        yield "number of texts", np.log1p(counts, dtype=np.float32)
        yield "clue in one text", self._best(self._of_clue)
        yield "clue in all texts", self._shared.of_clue_by_head[self._heads]
        yield "clue is a text", self._best(self._of_both) ** 3

    def _of_kinds(self) -> Columns:
        clue, corpus, heads = self._clue, self.corpus, self._heads
        kind, often = corpus.kind[heads], corpus.often[heads]
        rarity = np.log((corpus.rank[heads].astype(np.float32) + 1000) / UNRANKED)
        is_short, is_name = kind == ord(Kind.ABBREVIATION), kind == ord(Kind.NAME)
        is_phrase, is_foreign = kind == ord(Kind.PHRASE), kind == ord(Kind.FOREIGN)
        yield "rarity", rarity
        yield "in grids", often
        yield "ever in grids", often > 0
        yield "easy letters", corpus.ease[heads]
        yield "abbreviation", is_short
        yield "name", is_name
        yield "phrase", is_phrase
        yield "foreign", is_foreign
        asked = {
            "the list's own": (self._is_own, kind > 0),
            "abbreviation asked": (clue.says_abbreviated, corpus.shortened[heads]),
            "abbreviation hinted": (clue.hints_abbreviated, corpus.shortened[heads]),
            "name asked": (clue.has_name, is_name),
            "phrase asked": (clue.wants_phrase, is_phrase),
            "foreign asked": (clue.wants_foreign, is_foreign),
            "rarity, described": (clue.is_description, rarity),
            "in grids, described": (clue.is_description, often),
        }
        yield from ((name, column * float(by)) for name, (by, column) in asked.items() if by)
