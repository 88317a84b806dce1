"""Anagrams of two and three words."""

from collections.abc import Iterator
from itertools import islice, permutations

from wordhive.solver.conditions import Conditions, Length, Tiles
from wordhive.solver.counting import all_laid_from, holding
from wordhive.solver.narrowing import narrow
from wordhive.solver.results import Entries
from wordhive.words.bits import without
from wordhive.words.dictionary import Dictionary, Traits
from wordhive.words.index import Found, Index
from wordhive.words.job import Job, sorted_in_steps
from wordhive.words.word_list import WordList


def anagram_rows(
    dictionary: Dictionary, among: Found, conditions: Conditions, tiles: Tiles, job: Job
) -> Iterator[Entries]:
    """Familiar ones first: a row is as familiar as its rarest word."""
    index = dictionary.index
    single_words = {n: without(bits, index.groups[n].flags.phrases) for n, bits in among.items()}
    if dictionary.bundled and 1 in single_words:
        single_words[1] &= dictionary.playable[1]
    rows = _splits(dictionary, single_words, tiles, conditions.query.words, job, outermost=True)
    rows = (tuple(sorted(row, key=lambda e: -len(index.spellings.one(e)))) for row in rows)
    query = conditions.query
    if conditions.length == Length() and not (
        query.template or query.excluded or query.rack or query.containing
    ):
        return rows
    return _passing(dictionary, rows, conditions, job)


def _splits(
    dictionary: Dictionary,
    among: Found,
    tiles: Tiles,
    words: int,
    job: Job,
    outermost: bool = False,
) -> Iterator[Entries]:
    """Each later word is at least as common as the one before, so no row comes twice."""
    index = dictionary.index
    if words == 1:
        if bits := among.get(tiles.size):
            group = index.groups[tiles.size]
            yield from ((entry,) for entry in group.entries(holding(group, bits, tiles.letters)))
        return
    short_enough = {n: bits for n, bits in among.items() if n <= tiles.size - words + 1}
    usable = all_laid_from(dictionary, short_enough, tiles)
    entries = [entry for n, bits in usable.items() for entry in index.groups[n].entries(bits)]
    for done, entry in enumerate(sorted_in_steps(entries, int, job)):
        job.step("Finding anagrams" if outermost else "", done / len(entries))
        rest = tiles.after(dictionary.fold(index.spellings.one(entry)))
        lengths = usable.keys() & ({rest.size} if words == 2 else range(rest.size))
        commoner = {n: usable[n] & index.groups[n].before(entry + 1) for n in lengths}
        for others in _splits(dictionary, commoner, rest, words - 1, job):
            yield (entry, *others)


def _passing(
    dictionary: Dictionary, rows: Iterator[Entries], conditions: Conditions, job: Job
) -> Iterator[Entries]:
    """Rows that meet the other conditions in some order, tested as a small list of phrases."""
    size = 16
    while batch := list(islice(rows, size)):
        orders = [order for row in batch for order in permutations(row)]
        phrases = [" ".join(dictionary.index.spellings.of(order)) for order in orders]
        index = Index.build(WordList(phrases, ()), dictionary.distinct)
        trial = Dictionary(index, traits=Traits(vowels=dictionary.vowels))
        first_orders: dict[int, Entries] = {}
        for passed in index.entries(narrow(trial, trial.listed, conditions, job)):
            first_orders.setdefault(passed * len(batch) // len(orders), orders[passed])
        yield from first_orders.values()
        size = min(2 * size, 1024)
