"""Several lists as one."""

from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordhive.words.bundled import key_set
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Index
from wordhive.words.job import Job, sorted_in_steps
from wordhive.words.letters import fold_all
from wordhive.words.word_list import WordList

MOST_LISTS = 8


class Layer(NamedTuple):
    words: WordList
    is_bundled: bool
    is_filtered: bool
    """Whether it loses its slurs."""

    @property
    def is_bare(self) -> bool:
        """Whether it writes every entry run together in one case, as setters' lists do."""
        spellings = self.words.spellings
        sample = spellings[:: 1 + len(spellings) // 2000]
        bare = sum(word.isalnum() and word == word.lower() for word in sample)
        return not self.is_bundled and bare >= 0.98 * len(sample)


def stacked_index(layers: Sequence[Layer], distinct: str, first_wins: bool, job: Job) -> Index:
    """A word has its best score, or with `first_wins` that of the first list that has it."""
    if len(layers) > MOST_LISTS:
        raise WordhiveError(f"At most {MOST_LISTS} dictionaries can be stacked.")
    stack = _Stack(distinct, job)
    # Lists that spell with care come first, so that a bare *tanktop* finds *tank top* there.
    for number, layer in sorted(enumerate(layers), key=lambda pair: pair[1].is_bare):
        stack.add(number, layer, first_wins)
    order = sorted_in_steps(range(len(stack.spellings)), stack.place_of, job)
    spellings: list[str] = []
    scores, origins = array("d"), bytearray()
    for rows in job.chunks(order, "Merging"):
        spellings += map(stack.spellings.__getitem__, rows)
        scores.extend(map(stack.scores.__getitem__, rows))
        origins.extend(map(stack.origins.__getitem__, rows))
    meanings = {stack.spellings[row]: text for row, text in job.watch(stack.meanings.items())}
    merged = WordList(spellings, scores, any(layer.words.scored for layer in layers), meanings)
    return Index.build(merged, distinct, job)._replace(origins=bytes(origins))


class _Stack:
    """Its rows, as columns."""

    def __init__(self, distinct: str, job: Job) -> None:
        self.spellings: list[str] = []
        self.scores, self.origins = array("d"), bytearray()
        self.meanings: dict[int, str] = {}
        self._ranks, self._deciders = array("I"), bytearray()
        self._by_spelling: dict[str, int] = {}
        self._by_key: dict[str, int] = {}
        self._distinct, self._job = distinct, job

    def place_of(self, row: int) -> tuple[float, int, int]:
        return -self.scores[row], self._ranks[row], self._deciders[row]

    def add(self, number: int, layer: Layer, first_wins: bool) -> None:
        is_bare, (_, scores, _, meanings, _) = layer.is_bare, layer.words
        for rank, word, key in self._entries(layer):
            row = self._by_spelling.get(word.lower())
            if row is None and is_bare and word == key:
                row = self._by_key.get(key)
            if row is None:
                row = self._new_row(word, key)
            elif word.islower() and not is_bare:  # Both *china* and *China*: games may use it.
                self.spellings[row] = word
            is_first, is_earlier = not self.origins[row], number < self._deciders[row]
            if is_first or (is_earlier if first_wins else scores[rank] > self.scores[row]):
                self.scores[row], self._ranks[row], self._deciders[row] = scores[rank], rank, number
            self.origins[row] |= 1 << number
            if meanings and (meaning := meanings.get(word)):
                self.meanings.setdefault(row, meaning)

    def _entries(self, layer: Layer) -> Iterator[tuple[int, str, str]]:
        spellings = layer.words.spellings
        unwanted = key_set("curation/offensive") if layer.is_filtered else ()
        for ranks in self._job.chunks(range(len(spellings)), "Merging"):
            words = spellings[ranks[0] : ranks[-1] + 1]
            entries = zip(ranks, words, fold_all(words, self._distinct), strict=True)
            yield from (entry for entry in entries if entry[2] not in unwanted)

    def _new_row(self, word: str, key: str) -> int:
        row = self._by_spelling[word.lower()] = len(self.spellings)
        if key != word:
            self._by_key.setdefault(key, row)
        self.spellings.append(word)
        for column in (self.scores, self.origins, self._ranks, self._deciders):
            column.append(0)
        return row
