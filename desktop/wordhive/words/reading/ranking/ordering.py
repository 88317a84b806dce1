"""Best first: by score, then by English frequency, then A–Z."""

from array import array
from itertools import compress, count, repeat
from operator import is_, is_not

from wordhive.words.bundled import commonness, english_ranks
from wordhive.words.job import Job
from wordhive.words.reading.ranking.entries import Chunk, picked
from wordhive.words.word_list import WordList


def ranked(alphabetical: Chunk, job: Job) -> WordList:
    job.step("Ranking")
    keys, spellings, numbers, meanings = alphabetical
    ranks = list(map(english_ranks().get, keys))
    familiar = sorted(compress(count(), map(is_not, ranks, repeat(None))), key=ranks.__getitem__)  # type: ignore[arg-type]
    order = [*familiar, *compress(count(), map(is_, ranks, repeat(None)))]
    if numbers:
        order.sort(key=numbers.__getitem__, reverse=True)
        scores = picked(numbers, order)
    else:
        scores = array("d", map(commonness, picked(ranks, familiar)))
        scores += array("d", [0]) * (len(order) - len(familiar))
    job.step()
    by_spelling = dict(compress(zip(spellings, meanings, strict=False), meanings))
    return WordList(picked(spellings, order), scores, bool(numbers), by_spelling)
