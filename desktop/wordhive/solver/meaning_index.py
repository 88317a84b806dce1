"""Definitions, arranged to be searched by the words in them.

head     A word that has definitions, by its number.
sense    One definition of one head, by its number. A head's senses are consecutive.
mention  A word's place in a sense, as `sense << PLACE_BITS | place`.
link     A tie from a head to an entry that spells it or one of its inflections.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from wordhive.solver.meaning_text import PLAIN, STOP_WORDS, bases_among, form_of, words_of
from wordhive.words import lexicon
from wordhive.words.definitions import glossary

PLACE_BITS = 5
LAST_PLACE = (1 << PLACE_BITS) - 1
_PER_WORD = 0.03
_PER_EARLIER_SENSE = 0.1


class Definitions:
    def __init__(self) -> None:
        self.mentions: defaultdict[str, array[int]] = defaultdict(partial(array, "I"))
        self.first_sense = array("I", [0])
        self.head = array("I")
        self.weight = array("f")
        """Of each sense: short ones are to the point, and early ones are the usual ones."""

    def add_head(self, senses: Iterable[Sequence[str]]) -> None:
        mentions, head = self.mentions, len(self.first_sense) - 1
        for rank, words in enumerate(senses):
            mention = len(self.head) << PLACE_BITS
            last = mention + LAST_PLACE
            for word in words:
                mentions[word].append(mention)
                if mention < last:
                    mention += 1
            self.head.append(head)
            self.weight.append(usualness(rank) / (1 + _PER_WORD * len(words)))
        self.first_sense.append(len(self.head))

    def senses(self, head: int) -> range:
        return range(self.first_sense[head], self.first_sense[head + 1])

    def count(self, word: str) -> int:
        return len(self.mentions.get(word, ()))


class English(Definitions):
    """The glossary and WordNet. Heads that share a definition are synonyms."""

    def __init__(self) -> None:
        super().__init__()
        self.keys: list[str] = []
        self.heads: dict[str, int] = {}
        self._next_synonym = array("I")  # Senses with one definition form a ring.

    def read(self) -> Iterator[int]:
        """Yields each head as it is added."""
        ring = self._next_synonym
        first_with: dict[int, int] = {}  # By hash, so that the texts need not be kept.
        for head, (key, texts) in enumerate(_english_senses()):
            self.keys.append(key)
            self.heads[key] = head
            self.add_head(map(telling_words, texts))
            for text in texts:
                sense = len(ring)
                first = first_with.setdefault(hash(text), sense)
                ring.append(sense)
                ring[sense], ring[first] = ring[first], sense
            yield head

    def texts(self, head: int) -> list[str]:
        """One for each of its senses. Looked up again, since few are ever needed."""
        key = self.keys[head]
        return [glossary()[key], *lexicon.senses(key)] if key in glossary() else lexicon.senses(key)

    def synonyms(self, sense: int) -> Iterator[int]:
        """The same sense, of other heads."""
        other = sense
        while (other := self._next_synonym[other]) != sense:
            yield other


class Links:
    """Where each head's forms stand in an index, as chains that end at link 0."""

    def __init__(self, heads: int) -> None:
        self.first = array("I", [0]) * heads
        self.lengths = array("I", [0]) * heads
        """The `length_bit` of each of a head's forms: a quick way to pass over most heads."""
        self.next, self.position = array("I", [0]), array("I", [0])
        self.length, self.form = array("H", [0]), array("B", [0])

    def add(self, head: int, length: int, position: int, form: int) -> None:
        if head == len(self.first):
            self.first.append(0)
            self.lengths.append(0)
        self.next.append(self.first[head])
        self.first[head] = len(self.position)
        self.lengths[head] |= length_bit(length)
        self.position.append(position)
        self.length.append(length)
        self.form.append(form)

    def add_english(
        self, english: English, keys: Iterable[str], length: int, positions: Iterable[int]
    ) -> None:
        heads = english.heads
        for key, position in zip(keys, positions, strict=True):
            form = 0
            for base in bases_among(key, heads):
                form = form_of(key)
                self.add(heads[base], length, position, form)
            if key in heads:
                self.add(heads[key], length, position, PLAIN | form)


def length_bit(length: int) -> int:
    return 1 << length % 32


def usualness(rank: int) -> float:
    return float((1 + _PER_EARLIER_SENSE * rank) ** -0.5)


def telling_words(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in STOP_WORDS]


def _english_senses() -> Iterator[tuple[str, list[str]]]:
    unused = dict(glossary())
    for key, texts in lexicon.all_senses():
        yield key, [unused.pop(key), *texts] if key in unused else texts
    yield from ((key, [text]) for key, text in unused.items())
