"""Best first: by score; then by English frequency, or in another language by the file's order."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import compress, count, pairwise, repeat
from operator import is_, is_not

from wordhive.words.bundled import commonness, scores_by_rank
from wordhive.words.job import Job
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.ranking.entries import Chunk, picked
from wordhive.words.word_list import WordList


def note_order(chunks: list[Chunk], job: Job) -> bool:
    """Gives each entry a number for its place in the file, unless the file is in A–Z order."""
    pairs = [pair for c in chunks[:: 1 + len(chunks) // 20] for pair in pairwise(c.keys[:200])]
    # Each language's own order differs a little from Unicode's.
    if len(pairs) < 2 or share(lambda pair: pair[0] <= pair[1], pairs) > 0.8:
        return False
    done = 0
    for place, chunk in enumerate(job.watch(chunks)):
        chunks[place] = chunk._replace(
            numbers=array("d", range(-done, -done - len(chunk.keys), -1))
        )
        done += len(chunk.keys)
    return True


def ranked(alphabetical: Chunk, english: Mapping[str, int], are_places: bool, job: Job) -> WordList:
    """`english` is empty for another language. `are_places` is what `note_order` said."""
    job.step("Ranking")
    keys, spellings, numbers, meanings = alphabetical
    ranks = list(map(english.get, keys))
    familiar = sorted(compress(count(), map(is_not, ranks, repeat(None))), key=ranks.__getitem__)  # type: ignore[arg-type]
    order = [*familiar, *compress(count(), map(is_, ranks, repeat(None)))]
    scores: Sequence[float]
    if numbers:
        order.sort(key=numbers.__getitem__, reverse=True)
        scores = scores_by_rank(len(order), job) if are_places else picked(numbers, order)
    else:
        scores = array("d", map(commonness, picked(ranks, familiar)))
        scores += array("d", [0]) * (len(order) - len(familiar))
    job.step()
    by_spelling = dict(compress(zip(spellings, meanings, strict=False), meanings))
    return WordList(picked(spellings, order), scores, bool(numbers) and not are_places, by_spelling)
