"""Saved games. Moves are only ever appended, so two windows cannot overwrite each other."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Generic

from wordhive.games import daily
from wordhive.games.rules import G, Move, P, Puzzle, R, Rules
from wordhive.games.setting import Setting
from wordhive.storage.database.connection import Statement
from wordhive.storage.record_cache import RecordCache
from wordhive.storage.settings import Settings
from wordhive.storage.store import Store
from wordhive.storage.typed_json import from_json, to_json
from wordhive.words.job import UNWATCHED, Job

# In pages, so that a move in the window never waits long for the store.
_PAGE_OF_GAMES = """
    SELECT rowid, id, begun, begun || puzzle || coalesce((
        SELECT group_concat(action || char(31) || value, char(30)) FROM moves
        WHERE moves.kind = games.kind AND game = id), '')
    FROM games NOT INDEXED WHERE kind = ? AND rowid > ? ORDER BY rowid LIMIT 200"""


class Progress(Generic[P, G, R]):
    """The saved games of one kind."""

    def __init__(self, store: Store, kind: str, rules: Rules[P, G, R], cache: Path) -> None:
        self._store = store
        self._settings = Settings(store)
        self._kind = kind
        self._rules = rules
        self._current = Setting(f"current {kind}", "")
        self._last_seen: dict[str, list[tuple[str, str]]] = {}
        self._latest: tuple[str, list[tuple[str, str]], G] | None = None
        self._records = RecordCache(cache / f"{kind}.records", rules.record_type)

    def begin(self, puzzle: P, today: date) -> G:
        kind, text = self._kind, to_json(puzzle)
        if self._read_puzzle(text) != puzzle:  # It would play, and then never resume.
            raise AssertionError(f"This {kind} puzzle would not be read back: {puzzle}")
        if self.load(puzzle.id) is None:
            unreadable = self._puzzle_text(puzzle.id)
            aside = "UPDATE OR IGNORE games SET kind = 'damaged ' || kind WHERE kind = ? AND id = ?"
            self._store.write(
                *([(aside, (kind, puzzle.id))] if unreadable else []),
                self._insertion(puzzle, today),
            )
        self._settings.set(self._current, puzzle.id)
        return self.load(puzzle.id) or self._rules.start(puzzle)

    def current(self) -> G | None:
        return self.load(self._settings.get(self._current))

    def load(self, game_id: str) -> G | None:
        moves = self._moves(game_id)
        if (game := self._replayed(game_id, moves)) is not None:
            self._last_seen[game_id] = moves
        return game

    def play(self, game: G, move: Move) -> G:
        game_id, moves = game.puzzle.id, [(str(move.action), move.value)]
        # Another window may have restored a backup that lacks the game.
        if is_gone := not self._puzzle_text(game_id):
            moves = self._last_seen.get(game_id, []) + moves
        self._store.write(
            *([self._insertion(game.puzzle, daily.today())] if is_gone else []),
            *(("INSERT INTO moves VALUES (?, ?, ?, ?)", (self._kind, game_id, *m)) for m in moves),
        )
        self._settings.set(self._current, game_id)
        return self.load(game_id) or game.after(move)

    def records(self, job: Job = UNWATCHED) -> list[R]:
        """Only a game that has changed since it was last asked about is replayed."""
        records, last = [], 0
        with self._records.renewed() as record_for:
            while page := self._store.read(_PAGE_OF_GAMES, self._kind, last, numbers=1):
                job.step("Reading your games")
                last = page[-1][0]
                for _, game_id, begun, contents in page:
                    records.append(record_for(contents, partial(self._record, game_id, begun)))
        return [record for record in records if record is not None]

    def _record(self, game_id: str, begun: str) -> R | None:
        game = self._replayed(game_id, self._moves(game_id))
        return None if game is None else self._rules.record(game, begun)

    def _insertion(self, puzzle: Puzzle, today: date) -> Statement:
        row = (self._kind, puzzle.id, today.isoformat(), to_json(puzzle))
        return "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)", row

    def _moves(self, game_id: str) -> list[tuple[str, str]]:
        sql = "SELECT action, value FROM moves WHERE kind = ? AND game = ? ORDER BY rowid"
        return self._store.read(sql, self._kind, game_id)

    def _replayed(self, game_id: str, moves: list[tuple[str, str]]) -> G | None:
        """Goes on from the last replay if it can, since a crossword has thousands of moves."""
        text, latest = self._puzzle_text(game_id), self._latest
        if latest and latest[0] == text and latest[1] == moves[: len(latest[1])]:
            _, done, game = latest
        elif (puzzle := self._read_puzzle(text)) is not None:
            done, game = [], self._rules.start(puzzle)
        else:
            return None
        actions = {str(action): action for action in self._rules.actions}
        for action, value in moves[len(done) :]:
            if action in actions:
                game = game.after(Move(actions[action], value))
        self._latest = text, moves, game
        return game

    def _puzzle_text(self, game_id: str) -> str:
        sql = "SELECT puzzle FROM games WHERE kind = ? AND id = ?"
        return "".join(text for (text,) in self._store.read(sql, self._kind, game_id))

    def _read_puzzle(self, text: str) -> P | None:
        puzzle = from_json(self._rules.puzzle_type, text)
        return puzzle if puzzle is not None and puzzle.is_sound else None
