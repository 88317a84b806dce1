"""A word list, arranged so that a search is a few operations on whole sets of words.

entry     A spelling's number in the index. Entry 0 is ranked first.
group     The entries whose keys have one length.
Found     Some entries, as a set for each length.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wordhive.words.columns import NO_TEXTS, ScoreRuns, Texts
from wordhive.words.group import LARGEST_ALPHABET, Group
from wordhive.words.grouping import make_groups
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.word_list import WordList

Found = dict[int, int]


class Index(NamedTuple):
    spellings: Texts
    meanings: Texts
    scores: ScoreRuns
    scored: bool
    distinct: str
    alphabet: str
    """Every character of every key, roughly the commonest first. A letter's code is its place."""
    groups: dict[int, Group]
    origins: bytes = b""
    """In a stack, a byte for each entry with a bit for each list that has it."""
    languages: tuple[str, ...] = ()
    """Of each of its lists; empty for one that has none."""

    @staticmethod
    def build(words: WordList, distinct: str = "", job: Job = UNWATCHED) -> "Index":
        alphabet, groups = make_groups(words.spellings, distinct, "", 0, job)
        meanings = (
            [words.meanings.get(word, "") for word in words.spellings] if words.meanings else []
        )
        return Index(
            NO_TEXTS.extended(words.spellings, job),
            NO_TEXTS.extended(meanings, job),
            ScoreRuns.of(words.scores, job),
            words.scored,
            distinct,
            alphabet,
            groups,
        )

    @property
    def size(self) -> int:
        return self.spellings.size

    def extended(self, spellings: Sequence[str]) -> "Index":
        """This index with a few more entries, ranked last. Nothing is built again."""
        if not spellings:
            return self
        alphabet, added = make_groups(spellings, self.distinct, self.alphabet, self.size, UNWATCHED)
        groups = dict(self.groups)
        for length, group in added.items():
            groups[length] = groups[length].followed_by(group) if length in groups else group
        return self._replace(
            spellings=self.spellings.extended(spellings, UNWATCHED),
            alphabet=alphabet,
            groups=dict(sorted(groups.items())),
        )

    def with_key(self, key: str) -> int:
        """The words of the key's group that are spelled with it."""
        group = self.groups.get(len(key))
        return group.spelling_out(key) if group else 0

    def entries_with_key(self, key: str) -> list[int]:
        return self.groups[len(key)].entries(bits) if (bits := self.with_key(key)) else []

    def entries(self, found: Found) -> list[int]:
        """In rank order. For sets that are known to be small."""
        return sorted(
            [entry for n, bits in found.items() if bits for entry in self.groups[n].entries(bits)]
        )

    def unpack(self, job: Job = UNWATCHED) -> None:
        """Work out every letter's sets now, rather than in the first search that needs them."""
        if len(self.alphabet) <= LARGEST_ALPHABET:
            for group in self.groups.values():
                for letter in self.alphabet:
                    job.step()
                    group.lacking(0, letter)
