"""Runs Spelling Bee."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from random import Random

from wordhive.games import daily
from wordhive.games.bee.board import Board
from wordhive.games.bee.game import Action, Game
from wordhive.games.bee.making import Size, daily_board, own_board, random_board
from wordhive.games.bee.referee import Referee
from wordhive.games.bee.statistics import Record, bee_streak, glances, record_of, summary
from wordhive.games.controller import Controller
from wordhive.games.rules import Move, Result, Rules
from wordhive.games.setting import Setting
from wordhive.words.bundled import NAMES, Bundled
from wordhive.words.dictionary import Dictionary, Personal
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job
from wordhive.words.meanings.senses import load_meanings

LETTER_ORDER = Setting("bee letter order", "")


class BeeController(Controller[Board, Game, Record, Referee]):
    rules = Rules(Board, Action, Game, Record, record_of, summary, glances)
    own_list: Dictionary | None = None
    """The user's list that the board came from, if it is still there, for its meanings."""
    _streaks = 0, 0
    """While this game has no word, and once it has."""

    @property
    def streak(self) -> int:
        return self._streaks[bool(self.game and self.game.is_begun)]

    def daily_puzzle(self, day: date, job: Job) -> Board:
        return daily_board(day, self.player.opener.as_shipped(Bundled.BEE, job), self._real(job))

    def play_new(self, size: Size = Size.MEDIUM) -> None:
        self.start(
            lambda job: random_board(
                size, self.chosen_dictionary(job), self._real(job), Random(), job
            )
        )

    def play_code(self, text: str, on_error: Callable[[str], object]) -> None:
        self.play_letters(text, on_error)

    def play_letters(self, text: str, on_error: Callable[[str], object]) -> None:
        """The code of a daily opens that daily, whatever list is chosen."""

        def make(job: Job) -> Board:
            if day := _day_with_code(text):
                return self.daily_puzzle(day, job)
            return own_board(text, self.chosen_dictionary(job), self._real(job))

        def begun(game: Game) -> None:
            if not game.puzzle.pangrams:
                self._view.offer("These letters have no pangram, but you can play them.")

        self.start(make, then=begun, on_error=on_error)

    def result(self, game: Game) -> Result | None:
        return game.result() if game.is_done else None

    def note_hint(self, name: str) -> None:
        self.play(Move(Action.HINT, name))

    def show_letter(self, word: str) -> None:
        self.play(Move(Action.LETTER, word))

    def letters_in_order(self, board: Board) -> str:
        """As the player last shuffled them; otherwise in an order that spells nothing."""
        kept = self.player.settings.get(LETTER_ORDER)
        is_its = kept[:1] == board.center and sorted(kept) == sorted(board.letters)
        return kept if is_its else board.center + "".join(sorted(board.letters[1:]))

    def make_referee(self, game: Game, job: Job) -> Referee:
        words = self.player.personal.words
        return Referee(*(set(map(game.puzzle.key, words(personal))) for personal in Personal))

    def right_answers(self) -> list[str]:
        return self.game.unfound if self.game and not self.game.revealed else []

    def yesterday(self, job: Job) -> Game:
        day = daily.today() - timedelta(1)
        return self.saves.load(day.isoformat()) or Game(self.daily_puzzle(day, job))

    def take_up(self, game: Game) -> None:
        def arrive(found: tuple[tuple[int, int], Dictionary | None]) -> None:
            self._streaks, self.own_list = found
            self.show_again()

        self.own_list = None
        super().take_up(game)
        # Apart from the referee, since typing need not wait for these.
        self._runner.run((self, "setting"), partial(self._look_up, game.puzzle), arrive, str)

    def _look_up(self, board: Board, job: Job) -> tuple[tuple[int, int], Dictionary | None]:
        records, today = self.saves.records(job), daily.today()
        begun = [r._replace(is_begun=True) if r.id == board.id else r for r in records]
        streaks = bee_streak(records, today).current, bee_streak(begun, today).current
        load_meanings()
        if board.list_id and board.list_id not in NAMES:
            with suppress(WordhiveError):
                return streaks, self.player.opener.open_ids([board.list_id], job)
        return streaks, None

    def _real(self, job: Job) -> Dictionary:
        return self.player.opener.as_shipped(Bundled.EXTENDED, job)


def _day_with_code(text: str) -> date | None:
    code = re.search(r"\bBEE-([a-z]{7})\b", text, re.IGNORECASE)
    if not code or len(set(letters := code[1].lower())) < len(letters):
        return None
    return daily.day_of("bee", lambda row: row[0][0] == letters[0] and set(row[0]) == set(letters))


CONTROLLER = BeeController
