"""Several lists as one."""

from array import array
from collections.abc import Iterator, Sequence
from heapq import merge

from wordhive.words.bundled import key_set
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Index
from wordhive.words.job import Job
from wordhive.words.letters import fold
from wordhive.words.word_list import WordList

MOST_LISTS = 8


def stacked_index(
    lists: Sequence[WordList], filtered: Sequence[bool], distinct: str, job: Job
) -> Index:
    """Merged by score; a word in several lists has its best. `filtered` lists lose their slurs."""
    if len(lists) > MOST_LISTS:
        raise WordhiveError(f"At most {MOST_LISTS} dictionaries can be stacked.")

    def rows(number: int) -> Iterator[tuple[float, int, int, str]]:
        unwanted = key_set("curation/offensive") if filtered[number] else ()
        for rank, (word, score) in enumerate(zip(*lists[number][:2], strict=True)):
            if not unwanted or fold(word) not in unwanted:
                yield -score, rank, number, word

    entries: dict[str, int] = {}
    spellings: list[str] = []
    scores, origins = array("d"), bytearray()
    meanings: dict[str, str] = {}
    total = sum(len(words.spellings) for words in lists)
    for done, (score, _, number, word) in enumerate(merge(*map(rows, range(len(lists))))):
        if not done % 4096:
            job.step("Merging", done / total)
        entry = entries.setdefault(word.lower(), len(spellings))
        if entry == len(spellings):
            spellings.append(word)
            scores.append(-score)
            origins.append(0)
        elif word.islower() and word != spellings[entry]:
            meanings[word] = meanings.pop(spellings[entry], "")
            spellings[entry] = word
        origins[entry] |= 1 << number
        if (meaning := lists[number].meanings.get(word)) and not meanings.get(spellings[entry]):
            meanings[spellings[entry]] = meaning
    merged = WordList(spellings, scores, any(words.scored for words in lists), meanings)
    return Index.build(merged, distinct, job)._replace(origins=bytes(origins))
