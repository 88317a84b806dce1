"""An index together with the user's choices about it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from wordhive.words.bits import union, without
from wordhive.words.index import Found, Index
from wordhive.words.languages import ENGLISH, LANGUAGES
from wordhive.words.letters import default_vowels, fold, fold_all, is_letter, is_name, written
from wordhive.words.scores import Scores


class Personal(StrEnum):
    """The user's own additions and removals."""

    MINE = "mine"
    HIDDEN = "hidden"

    @property
    def heading(self) -> str:
        return "My words" if self is Personal.MINE else "Hidden words"


class Traits(NamedTuple):
    """What a user can say about a list's language."""

    distinct: str = ""
    vowels: str = ""
    """Empty for the usual vowels of the list's script."""
    keep_capitalised: bool = False
    language: str = ""
    """Empty for a list that 0.1.0 added, which is then matched as it always was."""


class Dictionary:
    """`listed` is what the solver shows; `playable` is what games use. Both are masks."""

    def __init__(
        self,
        index: Index,
        titles: Sequence[str] = ("Word list",),
        *,
        ids: Sequence[str] = (),
        bundled: bool = False,
        traits: Traits = Traits(),  # noqa: B008 - immutable
        show_offensive: bool = False,
        my_words: Sequence[str] = (),
        hidden: Sequence[str] = (),
        my_scores: Mapping[str, float] = {},
    ) -> None:
        self.title = " + ".join(titles)
        self.titles = titles
        self.ids = ids
        self.id = "+".join(ids)
        """Unlike its title, this outlasts renaming."""
        self.bundled = bundled
        self.distinct = index.distinct
        self.base = index
        """The index without "My words"."""
        self.index = index.extended([word for word in my_words if not _spells(index, word)])
        self.letters = "".join(filter(is_letter, self.index.alphabet))
        languages = [LANGUAGES[code] for code in index.languages if code in LANGUAGES]
        vowels = traits.vowels or "".join(language.vowels for language in languages[:1])
        self.vowels = self.fold(vowels) or default_vowels(self.letters)
        self.my_keys = frozenset(map(self.fold, my_words))
        self.hidden_keys = frozenset(map(self.fold, hidden))
        self.scores = Scores(
            self.index, index.size, {self.fold(w): n for w, n in my_scores.items()}
        )
        spread = range(0, index.size, 1 + index.size // 200)
        sample = [] if bundled else index.spellings.of(spread)
        is_known_foreign = bool(languages) and not {"", ENGLISH} & set(index.languages)
        self.is_foreign = is_known_foreign or (
            not languages and len(titles) == 1 and _is_accented(sample)
        )
        # Without a language, a foreign list was put in the order of its English look-alikes.
        self.is_ranked = (
            index.scored
            or not self.is_foreign
            or (is_known_foreign and index.scores.one(index.size) > 0)
        )
        # A list typed with a capital on every line has no names to tell apart.
        keeps_capitals = (
            traits.keep_capitalised
            or any(language.has_capital_nouns for language in languages)
            or sum(map(is_name, sample)) > 0.9 * len(sample) > 2
        )
        self.listed: Found = {}
        self.playable: Found = {}
        self.offensive: Found = {}
        """By the English list of them, so none in another language."""
        for length, group in self.index.groups.items():
            names, phrases, offensive, symbols = group.flags
            self.offensive[length] = offensive = 0 if is_known_foreign else offensive
            shown = without(group.everything, group.spelling_any(self.hidden_keys))
            self.listed[length] = (
                without(shown, offensive) if bundled and not show_offensive else shown
            )
            unfair = phrases | offensive | symbols | (0 if keeps_capitals else names)
            self.playable[length] = without(shown, unfair)
        if bundled and 1 in self.playable:
            self.playable[1] &= union(map(self.index.with_key, "aio"))

    def fold(self, text: str) -> str:
        return fold(text, self.distinct)

    def has(self, spelling: str) -> bool:
        return _spells(self.index, spelling)

    def playable_entry(self, key: str) -> int | None:
        bits = self.index.with_key(key) & self.playable.get(len(key), 0)
        return self.index.groups[len(key)].entries(bits)[0] if bits else None

    def is_foreign_word(self, spelling: str) -> bool:
        """In a stack, whether only lists in other languages than English have it."""
        codes, origins = self.index.languages, self.index.origins
        foreign = union(1 << n for n, code in enumerate(codes) if code not in ("", ENGLISH))
        if self.is_foreign or not (foreign and origins):
            return self.is_foreign
        entry = self.entry_of(spelling)
        return entry is not None and entry < len(origins) and not origins[entry] & ~foreign

    def own_meanings(self, spelling: str) -> list[str]:
        entries = (
            self.index.entries_with_key(self.fold(spelling)) if self.index.meanings.size else []
        )
        texts = filter(None, map(self.index.meanings.one, entries))
        # A clue database joins hundreds of clues, which are no one meaning.
        return [
            t
            for text in texts
            for t in (text.split("; ", 20)[:20] if text.count("; ") > 5 else [text])
        ]

    def words(self, found: Found) -> dict[str, str]:
        """Key to spelling, best first. To a game, entries with one key are one word."""
        spellings = self.index.spellings.of(self.index.entries(found))
        words: dict[str, str] = {}
        for key, spelling in zip(fold_all(spellings, self.distinct), spellings, strict=True):
            words.setdefault(key, spelling)
        return words

    def entry_of(self, word: str) -> int | None:
        """The best with its letters, and with its very spelling if there is one."""
        entries = self.index.entries_with_key(self.fold(word))
        return min(entries, key=lambda e: self.index.spellings.one(e) != word, default=None)

    def spelling_of(self, word: str) -> str:
        """Of letters from a grid, say."""
        entry = self.entry_of(word)
        return written(self.fold(word)) if entry is None else self.index.spellings.one(entry)

    def score_text(self, entry: int) -> str:
        has_score = entry in self.scores.own or (self.is_ranked and entry < self.base.size)
        return f"{self.scores.of(entry):.15g}" if has_score else ""

    def origins(self, entries: Sequence[int]) -> list[str]:
        """The titles of the lists that these entries come from."""
        listed = [entry for entry in entries if entry < self.base.size]
        lists = union(self.index.origins[entry] if self.index.origins else 1 for entry in listed)
        titles = [title for bit, title in enumerate(self.titles) if lists >> bit & 1]
        return titles + [Personal.MINE.heading] * (len(listed) < len(entries))


def _is_accented(sample: Sequence[str]) -> bool:
    """Whether too many of the words have accents, or another script, to be English."""
    accented = sum(not word.replace("’", "").isascii() for word in sample)
    return len(sample) > 50 and accented > len(sample) / 16


def _spells(index: Index, spelling: str) -> bool:
    return spelling in index.spellings.of(index.entries_with_key(fold(spelling, index.distinct)))
