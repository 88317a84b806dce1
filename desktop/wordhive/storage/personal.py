"""The user's own additions, removals and scores, which apply on top of any list."""

import json
import math
import re
from typing import NamedTuple

from wordhive.storage.database.connection import Statement
from wordhive.storage.store import Store
from wordhive.words.dictionary import Personal
from wordhive.words.errors import WordhiveError
from wordhive.words.letters import MAX_LETTERS, alphabetical, fold

# A score is a setting of its own, so that two windows never overwrite each other's.
_SCORE = "score of "


class _Edits(NamedTuple):
    """All that the user has said about one word."""

    filings: list[tuple[str, str]]
    scores: dict[str, float]


def read_score(text: str) -> float | None:
    if not text.strip():
        return None
    if re.fullmatch(r"\s*-?[0-9]{1,12}([.,][0-9]{1,6})?\s*", text):
        return float(text.replace(",", "."))
    raise WordhiveError(f"A score is a number such as 50, not “{text.strip()[:20]}”.")


def word_and_score(text: str) -> tuple[str, float | None]:
    """From `WORD;SCORE`, as in a setter's list, where capitals mean nothing."""
    word, mark, rest = text.partition(";")
    return word.lower() if mark and word.isupper() else word, read_score(rest.partition(";")[0])


class PersonalWords:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._undo: list[tuple[str, _Edits]] = []

    def words(self, personal: Personal) -> list[str]:
        rows = self._store.read("SELECT word FROM personal_words WHERE list = ?", personal)
        return sorted((word for (word,) in rows), key=alphabetical)

    def scores(self) -> dict[str, float]:
        sql = "SELECT name, value FROM settings WHERE name > ? AND name < ? ORDER BY name"
        scores = {}
        for name, value in self._store.read(sql, _SCORE, f"{_SCORE.rstrip()}!"):
            try:
                score = float(value)
            except ValueError:
                continue
            if math.isfinite(score):
                scores[name.removeprefix(_SCORE)] = score
        return scores

    def add(self, personal: Personal, word: str, score: float | None = None) -> None:
        """A word is in one of the two lists at most."""
        word = _checked(word)
        before = self._edits_of(word)
        self._change(
            word, _Edits([(personal, word)], before.scores if score is None else {word: score})
        )

    def rescore(self, word: str, score: float | None) -> None:
        """None gives it back its list's own."""
        word = _checked(word)
        scores = {} if score is None else {word: score}
        self._change(word, self._edits_of(word)._replace(scores=scores))

    def remove(self, word: str) -> None:
        self._change(word, self._edits_of(word)._replace(filings=[]))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> None:
        if self._undo:
            self._place(*self._undo.pop())

    def _change(self, word: str, edits: _Edits) -> None:
        self._undo.append((word, self._edits_of(word)))
        self._place(word, edits)

    def _edits_of(self, word: str) -> _Edits:
        """*Train* and *train* are one word here, as they are in a list."""
        rows = self._store.read("SELECT list, word FROM personal_words")
        scores = {other: n for other, n in self.scores().items() if _bare(other) == _bare(word)}
        return _Edits([row for row in rows if row[1].lower() == word.lower()], scores)

    def _place(self, word: str, edits: _Edits) -> None:
        old, statements = self._edits_of(word), list[Statement]()
        for row in old.filings:
            statements.append(("DELETE FROM personal_words WHERE list = ? AND word = ?", row))
        for other in old.scores:
            statements.append(("DELETE FROM settings WHERE name = ?", (_SCORE + other,)))
        for row in edits.filings:
            statements.append(("INSERT OR IGNORE INTO personal_words VALUES (?, ?)", row))
        for other, score in edits.scores.items():
            statements.append(
                ("INSERT INTO settings VALUES (?, ?)", (_SCORE + other, json.dumps(score)))
            )
        self._store.write(*statements)


def _checked(word: str) -> str:
    word = " ".join(word.split())
    key = fold(word)
    if not (word.isprintable() and any(map(str.isalpha, key)) and len(key) <= MAX_LETTERS):
        raise WordhiveError(f"A word needs 1 to {MAX_LETTERS} letters.")
    return word


def _bare(word: str) -> str:
    """A score is for the letters, however they are spaced. Accents may matter to some list."""
    return fold(word, word.lower().translate(str.maketrans("", "", " -'’.,")))
