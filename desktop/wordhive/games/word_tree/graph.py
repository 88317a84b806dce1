"""Every way down from a word.

letters  A word's letters, sorted. Anagrams share them, and so share all that lies below.
step     A word with one letter fewer.
chain    Steps all the way down to one letter.

The tree is never built: it can have billions of nodes, where this graph has a few thousand.
"""

from typing import NamedTuple

from wordhive.solver.conditions import Tiles
from wordhive.solver.counting import laid_from
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Found
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.letters import MAX_LETTERS, is_letter
from wordhive.words.meanings.taste import is_sensitive


class Step(NamedTuple):
    entry: int
    word: str
    key: str
    dropped: str = ""


class Graph:
    def __init__(
        self, start: str, dictionary: Dictionary, among: Found | None = None, job: Job = UNWATCHED
    ) -> None:
        """`among` narrows the steps to some of the dictionary's playable words."""
        self.dictionary = dictionary
        self.job = job
        key = read_start(start, dictionary)
        entry = dictionary.playable_entry(key)
        word = key if entry is None else dictionary.index.spellings.one(entry)
        self.root = Step(-1 if entry is None else entry, word, key)
        self._among = dictionary.playable if among is None else among
        self._levels: dict[int, dict[str, dict[str, Step]]] = {}
        self._chains: dict[str, int] = {}
        self._easiest: dict[str, tuple[int, list[Step]] | None] = {}

    def steps(self, key: str) -> list[Step]:
        """The commonest first."""
        return sorted(
            Step(*step[:3], dropped)
            for dropped, letters in _drops(_sorted(key))
            for step in self._anagrams(letters).values()
        )

    def chains(self, key: str) -> int:
        return self._count(_sorted(key))

    def easiest_chain(self, key: str) -> list[Step] | None:
        """The steps of the chain whose words are commonest; None if there is no chain."""
        letters = _sorted(key)
        if len(key) == 1:
            return [] if self._count(letters) else None
        if letters not in self._easiest:
            ways = [
                (sum(map(self._cost, (step, *rest))), [step, *rest])
                for step in self.steps(key)
                if (rest := self.easiest_chain(step.key)) is not None
            ]
            self._easiest[letters] = min(ways, default=None)
        best = self._easiest[letters]
        return best[1] if best else None

    def _cost(self, step: Step) -> int:
        """A sensitive word costs more than any chain without one."""
        return step.entry + is_sensitive(step.key) * MAX_LETTERS * self.dictionary.index.size

    def _count(self, letters: str) -> int:
        if len(letters) == 1:
            return len(self._anagrams(letters))
        if (count := self._chains.get(letters)) is None:
            count = self._chains[letters] = sum(
                len(words) * self._count(fewer)
                for _, fewer in _drops(letters)
                if (words := self._anagrams(fewer))
            )
        return count

    def _anagrams(self, letters: str) -> dict[str, Step]:
        self.job.step("Following every chain")
        if len(letters) not in self._levels:
            self._levels[len(letters)] = self._read_level(len(letters))
        return self._levels[len(letters)].get(letters, {})

    def _read_level(self, length: int) -> dict[str, dict[str, Step]]:
        """The words of one length that the start's letters can make."""
        index = self.dictionary.index
        level: dict[str, dict[str, Step]] = {}
        if bits := self._among.get(length):
            group = index.groups[length]
            entries = group.entries(laid_from(group, bits, Tiles(self.root.key), index.alphabet))
            for entry, word in zip(entries, index.spellings.of(entries), strict=True):
                key = self.dictionary.fold(word)
                level.setdefault(_sorted(key), {}).setdefault(key, Step(entry, word, key))
        return level


def read_start(text: str, dictionary: Dictionary) -> str:
    key = dictionary.fold(text)
    if odd := next((symbol for symbol in key if not is_letter(symbol)), None):
        raise WordhiveError(f"“{odd}” is not a letter. Start from a word, such as PLANET.")
    if not 0 < len(key) <= MAX_LETTERS:
        raise WordhiveError(f"Start from a word of 1 to {MAX_LETTERS} letters.")
    return key


def without_an_end(dictionary: Dictionary) -> str:
    """What to tell the user of a list in which no chain can end; empty for any other list."""
    if dictionary.playable.get(1):
        return ""
    return (
        f"{dictionary.title} has no one-letter word, so no chain can be completed. "
        "Add some, such as A and I, to My words."
    )


def is_rearranged(word: str, shorter: str) -> bool:
    return all(word[:at] + word[at + 1 :] != shorter for at in range(len(word)))


def _sorted(key: str) -> str:
    return "".join(sorted(key))


def _drops(letters: str) -> list[tuple[str, str]]:
    return [(letter, letters.replace(letter, "", 1)) for letter in dict.fromkeys(letters)]
