"""All that a game knows of its player. `storage` provides it."""

from collections.abc import Sequence
from datetime import date
from typing import Protocol, TypeVar

from wordhive.games.rules import G, Move, P, R, Rules
from wordhive.games.setting import Setting
from wordhive.words.bundled import Bundled
from wordhive.words.dictionary import Dictionary, Personal
from wordhive.words.job import Job

T = TypeVar("T")
_Puzzle = TypeVar("_Puzzle", contravariant=True)
_Record = TypeVar("_Record", covariant=True)


class Preferences(Protocol):
    def get(self, setting: Setting[T]) -> T: ...
    def set(self, setting: Setting[T], value: T) -> None: ...


class Lists(Protocol):
    def as_shipped(self, name: Bundled, job: Job = ...) -> Dictionary: ...
    def open_ids(self, ids: Sequence[str], job: Job = ...) -> Dictionary: ...


class OwnWords(Protocol):
    def words(self, personal: Personal) -> list[str]: ...


class Saves(Protocol[_Puzzle, G, _Record]):
    def begin(self, puzzle: _Puzzle, today: date) -> G:
        """Makes a puzzle the current one. If it was begun before, the saved one stands."""

    def current(self) -> G | None: ...
    def load(self, game_id: str) -> G | None: ...
    def play(self, game: G, move: Move) -> G:
        """Commits a move. The result includes moves made in other windows."""

    def records(self, job: Job = ...) -> Sequence[_Record]:
        """Of every game, oldest first. For workers."""


class Player(Protocol):
    @property
    def settings(self) -> Preferences: ...
    @property
    def opener(self) -> Lists: ...
    @property
    def personal(self) -> OwnWords: ...
    def saves(self, game_id: str, rules: Rules[P, G, R]) -> Saves[P, G, R]: ...
    def dictionary(self, choice: Setting[list[str]], job: Job) -> Dictionary: ...
    def title_of(self, list_id: str) -> str:
        """Empty for a list that has gone."""
