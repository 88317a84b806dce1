"""From a file's numbers, or the lack of them, to a list with the best entry first."""

from array import array
from bisect import bisect
from collections.abc import Sequence
from itertools import compress, repeat
from math import inf, isfinite, isnan, nextafter
from operator import is_, is_not

from wordhive.words.bundled import commonness, english_ranks
from wordhive.words.job import CHUNK, Job, sorted_in_steps
from wordhive.words.reading.entries import Entries
from wordhive.words.reading.numbers import counts_up
from wordhive.words.word_list import WordList


def settle_scores(numbers: "array[float]", are_ranks: bool | None, job: Job) -> None:
    """Make higher better throughout, and put entries that lack a number last."""
    low, high, missing = inf, -inf, 0
    for chunk in job.chunks(numbers, "Ranking"):
        known = list(filter(isfinite, chunk))
        low, high = min([low, *known]), max([high, *known])
        missing += len(chunk) - len(known)
    if missing == len(numbers):
        del numbers[:]
        return
    if are_ranks is None:
        are_ranks = _look_like_ranks(numbers, low, high, job)
    if are_ranks or missing:
        last = 0 if are_ranks or low > 0 else low - 1
        for places in job.chunks(range(len(numbers)), "Ranking"):
            for place in places:
                if isnan(number := numbers[place]):
                    numbers[place] = last
                elif are_ranks:
                    numbers[place] = high + 1 - number


def _look_like_ranks(numbers: Sequence[float], low: float, high: float, job: Job) -> bool:
    if high > 2 * len(numbers):
        return False
    if counts_up(list(filter(isfinite, numbers[:CHUNK]))) and 2 * high >= len(numbers) - 1:
        return True
    # A ranked list that was sorted again, A–Z perhaps, still has each rank once.
    count = len(numbers)
    if count < 10 or (low, high) != (1, count) or counts_up(numbers[: -CHUNK - 1 : -1]):
        return False
    return sum(map(sum, job.chunks(numbers))) == count * (count + 1) / 2


def ranked(entries: Entries, alphabetical: list[int], job: Job) -> WordList:
    order, familiar_ranks = _familiar_first(entries.keys, alphabetical, job)
    scores = array("d")
    if entries.numbers:
        order = _highest_first(order, entries.numbers, job)
    else:
        for ranks in job.chunks(familiar_ranks, "Ranking"):
            scores.extend(map(commonness, ranks))
        scores.frombytes(bytes(scores.itemsize * (len(order) - len(scores))))
    spellings: list[str] = []
    meanings: dict[str, str] = {}
    for places in job.chunks(order, "Ranking"):
        chunk = list(map(entries.spellings.__getitem__, places))
        spellings += chunk
        if entries.numbers:
            scores.extend(map(entries.numbers.__getitem__, places))
        if entries.meanings:
            texts = list(map(entries.meanings.__getitem__, places))
            meanings.update(compress(zip(chunk, texts, strict=True), texts))
    return WordList(spellings, scores, bool(entries.numbers), meanings)


def _familiar_first(keys: list[str], places: list[int], job: Job) -> tuple[list[int], list[int]]:
    """The places of English words, commonest first, then the rest; and those words' ranks."""
    english = english_ranks()
    rank_at: dict[int, int | None] = {}
    unknown: list[int] = []
    for chunk in job.chunks(places, "Ranking"):
        ranks = list(map(english.get, map(keys.__getitem__, chunk)))
        unknown += compress(chunk, map(is_, ranks, repeat(None)))
        rank_at.update(compress(zip(chunk, ranks, strict=True), map(is_not, ranks, repeat(None))))
    known = sorted_in_steps(list(rank_at), rank_at.__getitem__, job)
    unknown[:0] = known
    return unknown, [rank_at[place] or 0 for place in known]


def _highest_first(places: list[int], scores: Sequence[float], job: Job) -> list[int]:
    """Like `sorted_in_steps`, but a score that half the list shares gets a bucket of its own."""
    usual = sorted(map(scores.__getitem__, places[:: CHUNK // 16]))[::8]
    fences = [fence for score in sorted(set(usual)) for fence in (score, nextafter(score, inf))]
    buckets: list[list[int]] = [[] for _ in range(len(fences) + 1)]
    for chunk in job.chunks(places, "Ranking"):
        for place in chunk:
            buckets[bisect(fences, scores[place])].append(place)
    ordered: list[int] = []
    while buckets:
        job.step("Ranking", len(ordered) / len(places))
        bucket = buckets.pop()
        if len(buckets) % 2 == 0:  # The odd ones hold a single score.
            bucket.sort(key=scores.__getitem__, reverse=True)
        ordered += bucket
    return ordered
