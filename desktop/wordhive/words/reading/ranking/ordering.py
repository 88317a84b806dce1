"""Best first: by score, then by English frequency, then A–Z."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import compress, count, repeat
from math import inf, nextafter
from operator import is_, is_not, neg

from wordhive.words.bundled import commonness, english_ranks
from wordhive.words.job import Job
from wordhive.words.reading.ranking.buckets import (
    Columns,
    drained,
    partitioned,
    picked,
    sorted_columns,
    usual_values,
)
from wordhive.words.reading.ranking.entries import Chunk
from wordhive.words.word_list import WordList


def ranked(alphabetical: Iterable[Chunk], scored: bool, job: Job) -> WordList:
    english = english_ranks()
    familiar: list[Columns] = []
    others: list[Columns] = []
    meanings: dict[str, str] = {}
    for chunk in alphabetical:
        # Negated, so that a stable rising sort puts the best first.
        columns = array("d", list(map(neg, chunk.numbers))), chunk.spellings
        ranks = list(map(english.get, chunk.keys))
        familiar.append(_where((ranks, *columns), map(is_not, ranks, repeat(None))))
        others.append(_where(columns, map(is_, ranks, repeat(None))))
        meanings.update(
            compress(zip(chunk.spellings, chunk.meanings, strict=False), chunk.meanings)
        )
    buckets = partitioned(familiar, usual_values(familiar), job, "Ranking")
    commonest_first = map(sorted_columns, drained(buckets, job, "Ranking"))
    spellings: list[str] = []
    scores = array("d")
    if scored:
        others[:0] = [columns[1:] for columns in commonest_first]
        for negated, words in _by_score(others, job):
            spellings += words
            scores += array("d", list(map(neg, negated)))
    else:
        for known_ranks, _, words in commonest_first:
            spellings += words
            scores.extend(map(commonness, known_ranks))
        for _, words in drained(others, job, "Ranking"):
            spellings += words
            scores += array("d", [0]) * len(words)
    return WordList(spellings, scores, scored, meanings)


def _where(columns: Columns, wanted: Iterable[bool]) -> Columns:
    return picked(columns, list(compress(count(), wanted)))


def _by_score(chunks: list[Columns], job: Job) -> Iterator[Columns]:
    """Half a list may share one score, so each usual score gets a bucket that needs no sorting."""
    fences = [fence for score in usual_values(chunks) for fence in (score, nextafter(score, inf))]
    for place, bucket in enumerate(
        drained(partitioned(chunks, fences, job, "Ranking"), job, "Ranking")
    ):
        if place % 2:
            yield from zip(job.chunks(bucket[0]), job.chunks(bucket[1]), strict=True)
        else:
            yield sorted_columns(bucket)
