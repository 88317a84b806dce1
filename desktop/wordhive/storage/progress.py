"""Saved games. Moves are only ever appended, so two windows cannot overwrite each other."""

from collections import defaultdict
from datetime import date
from functools import reduce
from typing import Generic, TypeVar

from wordhive.games.rules import Game, Move, Puzzle, Rules, Saved
from wordhive.storage.settings import Setting, Settings
from wordhive.storage.store import Store
from wordhive.storage.typed_json import from_json, to_json

P = TypeVar("P", bound=Puzzle)
G = TypeVar("G", bound=Game)


class Progress(Generic[P, G]):
    """The saved games of one kind."""

    def __init__(self, store: Store, rules: Rules[P, G]) -> None:
        self._store = store
        self._settings = Settings(store)
        self._rules = rules
        self._current = Setting(f"current {rules.kind}", "")

    def begin(self, puzzle: P, today: date) -> G:
        """Makes a puzzle the current one. If it was begun before, the saved one stands."""
        kind = self._rules.kind
        if self.load(puzzle.id) is None:
            unreadable = self._puzzle_text(puzzle.id)
            aside = "UPDATE OR IGNORE games SET kind = 'damaged ' || kind WHERE kind = ? AND id = ?"
            row = (kind, puzzle.id, today.isoformat(), to_json(puzzle))
            self._store.write(
                *([(aside, (kind, puzzle.id))] if unreadable else []),
                ("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)", row),
            )
        self._settings.set(self._current, puzzle.id)
        return self.load(puzzle.id) or self._rules.start(puzzle)

    def current(self) -> G | None:
        return self.load(self._settings.get(self._current))

    def load(self, game_id: str) -> G | None:
        sql = "SELECT action, value FROM moves WHERE kind = ? AND game = ? ORDER BY rowid"
        moves = [Move(*row) for row in self._store.read(sql, self._rules.kind, game_id)]
        return self._replay(self._puzzle_text(game_id), moves)

    def play(self, game: G, move: Move) -> G:
        """Commits a move. The result includes moves made in other windows."""
        row = (self._rules.kind, game.puzzle.id, *move)
        self._store.write(("INSERT INTO moves VALUES (?, ?, ?, ?)", row))
        return self.load(game.puzzle.id) or game.after(move)

    def history(self) -> list[Saved[G]]:
        """Every game, oldest first."""
        kind = self._rules.kind
        moves = defaultdict(list)
        sql = "SELECT game, action, value FROM moves WHERE kind = ? ORDER BY rowid"
        for game_id, *move in self._store.read(sql, kind):
            moves[game_id].append(Move(*move))
        sql = "SELECT id, begun, puzzle FROM games WHERE kind = ? ORDER BY rowid"
        return [
            Saved(game, begun)
            for game_id, begun, text in self._store.read(sql, kind)
            if (game := self._replay(text, moves[game_id]))
        ]

    def _puzzle_text(self, game_id: str) -> str:
        sql = "SELECT puzzle FROM games WHERE kind = ? AND id = ?"
        return "".join(text for (text,) in self._store.read(sql, self._rules.kind, game_id))

    def _replay(self, text: str, moves: list[Move]) -> G | None:
        puzzle = from_json(self._rules.puzzle_type, text)
        if puzzle is None or not puzzle.is_sound:
            return None
        return reduce(lambda game, move: game.after(move), moves, self._rules.start(puzzle))
