"""The user's own additions and removals, which apply on top of any list."""

from wordhive.storage.store import Store
from wordhive.words.dictionary import Personal
from wordhive.words.errors import WordhiveError
from wordhive.words.letters import MAX_LETTERS, alphabetical, fold

_Filing = tuple[str, str]


class PersonalWords:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._undo: list[tuple[str, list[_Filing]]] = []

    def words(self, personal: Personal) -> list[str]:
        rows = self._store.read("SELECT word FROM personal_words WHERE list = ?", personal)
        return sorted((word for (word,) in rows), key=alphabetical)

    def add(self, personal: Personal, word: str) -> None:
        """A word is in one of the two lists at most."""
        word = " ".join(word.split())
        key = fold(word)
        if not (word.isprintable() and any(map(str.isalpha, key)) and len(key) <= MAX_LETTERS):
            raise WordhiveError(f"A word needs 1 to {MAX_LETTERS} letters.")
        self._change(word, [(personal, word)])

    def remove(self, word: str) -> None:
        self._change(word, [])

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def undo(self) -> None:
        if self._undo:
            self._place(*self._undo.pop())

    def _change(self, word: str, rows: list[_Filing]) -> None:
        self._undo.append((word, self._rows_of(word)))
        self._place(word, rows)

    def _rows_of(self, word: str) -> list[_Filing]:
        """*Train* and *train* are one word here, as they are in a list."""
        rows = self._store.read("SELECT list, word FROM personal_words")
        return [row for row in rows if row[1].lower() == word.lower()]

    def _place(self, word: str, rows: list[_Filing]) -> None:
        self._store.write(
            *(
                ("DELETE FROM personal_words WHERE list = ? AND word = ?", row)
                for row in self._rows_of(word)
            ),
            *(("INSERT OR IGNORE INTO personal_words VALUES (?, ?)", row) for row in rows),
        )
