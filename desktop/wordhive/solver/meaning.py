"""Finds words by what they mean."""

from collections.abc import Callable, Iterator

from wordhive.solver.meaning_clue import Clue, read_clue
from wordhive.solver.meaning_evidence import english_scores, own_scores
from wordhive.solver.meaning_index import English, Links, length_bit
from wordhive.solver.meaning_preparation import prepared
from wordhive.solver.meaning_tally import Scores, Wanted
from wordhive.words.bits import chosen, from_positions, union, without
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Found
from wordhive.words.job import Job, sorted_in_steps
from wordhive.words.letters import fold, fold_all

_OWN_MEANING = 2
_ECHO = 0.2
# Fit falls gently with rank, and hardly at all among the first few thousand words.
_RARITY = 0.2
_EQUALLY_COMMON = 3000
# "My words" come last in the index, but the user knows them well.
_RANK_OF_MY_WORDS = 20_000


def best_fitting(
    dictionary: Dictionary, text: str, found: Found, job: Job
) -> tuple[list[int], Found]:
    """The entries among `found` that fit the text, best first, and the same entries as sets.

    An entry's fit does not depend on the rest of `found`, so more letters only ever remove rows.
    """
    english, links, own, own_links = prepared(dictionary.base, job)
    clue = read_clue(text, english, own)
    fits = _Fits(dictionary, found, clue, job)
    bits = union(length_bit(length) for length in found if found[length])
    mine = _my_links(dictionary, english, links, found, job)
    scores = english_scores(english, clue, Wanted((mine or links).lengths, bits), job)
    for some_links in filter(None, (links, mine)):
        fits.add(scores, some_links, 1, lambda head, _: english.keys[head])
    scores = own_scores(own, clue, Wanted(own_links.lengths, bits), job)
    spelling = dictionary.index.spellings.one
    fits.add(scores, own_links, _OWN_MEANING, lambda _, entry: fold(spelling(entry)))
    return fits.best_first(), fits.as_sets()


class _Fits:
    """Carries scores from heads to the entries that were found."""

    def __init__(self, dictionary: Dictionary, found: Found, clue: Clue, job: Job) -> None:
        self._groups = dictionary.index.groups
        self._first_of_mine = dictionary.base.size
        self._clue = clue
        self._job = job
        # As bytes, since testing one bit of a long integer copies it.
        self._found = {
            length: bits.to_bytes(len(self._groups[length].ids) // 8 + 1, "little")
            for length, bits in found.items()
        }
        self._positions: dict[int, list[int]] = {length: [] for length in found}
        self._fits: Scores = {}

    def add(
        self, scores: Scores, links: Links, worth: float, key_of: Callable[[int, int], str]
    ) -> None:
        fits, agreement, echo = self._fits, self._clue.agreement, self._clue.echo.search
        for head, link in self._found_links(scores, links):
            length, position = links.length[link], links.position[link]
            entry = self._groups[length].ids[position]
            rank = entry if entry < self._first_of_mine else min(entry, _RANK_OF_MY_WORDS)
            fit = worth * scores[head] * agreement[links.form[link]]
            fit *= (rank + _EQUALLY_COMMON) ** -_RARITY
            if echo(key_of(head, entry)):
                fit *= _ECHO
            if entry not in fits:
                fits[entry] = fit
                self._positions[length].append(position)
            elif fit > fits[entry]:
                fits[entry] = fit

    def best_first(self) -> list[int]:
        fits = self._fits
        return sorted_in_steps(list(fits), lambda entry: -fits[entry], self._job)

    def as_sets(self) -> Found:
        return {
            length: from_positions(members, len(self._groups[length].ids))
            for length, members in self._positions.items()
            if members
        }

    def _found_links(self, scores: Scores, links: Links) -> Iterator[tuple[int, int]]:
        found = self._found
        for heads in self._job.chunks(list(scores)):
            for head in heads:
                link = links.first[head]
                while link:
                    if members := found.get(links.length[link]):
                        position = links.position[link]
                        if members[position >> 3] >> (position & 7) & 1:
                            yield head, link
                    link = links.next[link]


def _my_links(
    dictionary: Dictionary, english: English, links: Links, found: Found, job: Job
) -> Links | None:
    """Links to "My words", whose `lengths` cover the base's too. Few, so made for each search."""
    index, base = dictionary.index, dictionary.base
    if index.size == base.size:
        return None
    mine = Links(len(english.keys))
    mine.lengths = links.lengths[:]
    for length, bits in found.items():
        group = index.groups[length]
        for chunk in job.chunks(
            chosen(range(len(group.ids)), without(bits, group.before(base.size)))
        ):
            keys = fold_all(index.spellings.of(group.ids[position] for position in chunk))
            mine.add_english(english, keys, length, chunk)
    return mine
