"""Runs Word Tree."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from wordhive.games import daily
from wordhive.games.controller import Controller
from wordhive.games.rules import Move, Result, Rules
from wordhive.games.setting import Setting
from wordhive.games.word_tree.game import HINT, PEEK, RESTART, UNDO, Action, Game, Start
from wordhive.games.word_tree.graph import read_start
from wordhive.games.word_tree.making import Difficulty, random_start
from wordhive.games.word_tree.referee import Referee
from wordhive.games.word_tree.statistics import Record, glances, record_of, summary
from wordhive.words.bundled import Bundled
from wordhive.words.job import Job
from wordhive.words.letters import fold, upper
from wordhive.words.meanings.senses import load_meanings

_HARD = Setting("word tree hard", False)


class TreeController(Controller[Start, Game, Record, Referee]):
    rules = Rules(Start, Action, Game, Record, record_of, summary, glances)
    _last_random = 7, Difficulty.MEDIUM
    _is_peeking = False

    @property
    def is_hard(self) -> bool:
        return self.player.settings.get(_HARD)

    @property
    def can_hint(self) -> bool:
        return bool(self.game and self.referee and not self.referee.outlook(self.game))

    @property
    def is_tree_covered(self) -> bool:
        """While there is a puzzle for it to spoil: a finished one may be tried again."""
        game, referee = self.game, self.referee
        if not (game and len(game.puzzle.key) > 1) or self._is_peeking:
            return False
        return not referee or referee.graph.chains(game.puzzle.key) > 0

    def set_hard(self, is_hard: bool) -> None:
        self.player.settings.set(_HARD, is_hard)
        self.show_again()

    def daily_puzzle(self, day: date, job: Job) -> Start:
        return Start(daily.scheduled(self.kind.folder, day)[0], day.isoformat())

    def play_new(self) -> None:
        self.play_random(*self._last_random)

    def play_random(self, length: int, difficulty: Difficulty) -> None:
        def make(job: Job) -> Start:
            dictionary = self.chosen_dictionary(job)
            word = random_start(length, difficulty, dictionary, Random(), job)
            return Start(dictionary.fold(word))

        self._last_random = length, difficulty
        self.start(make, _afresh)

    def play_word(self, word: str) -> None:
        self.start(partial(self._own_start, word), _afresh)

    def play_code(self, text: str, on_error: Callable[[str], object]) -> None:
        code = re.search(r"\bTREE-(\w+)", text, re.IGNORECASE)
        word = code[1] if code else ""
        if day := daily.day_of(self.kind.folder, lambda row: row == [word.lower()]):
            self.play_day(day)
        else:
            self.start(partial(self._own_start, word), _afresh, on_error=on_error)

    def explore(self, word: str) -> None:
        """Opens a word with its tree uncovered."""
        left = self.game

        def opened(game: Game) -> None:
            self.peek()
            if left and left.is_begun and left.steps_left and left.puzzle != game.puzzle:
                back = partial(self.play_saved, left.puzzle.id)
                self._view.offer(
                    f"Your game of {upper(left.puzzle.key)} is saved.", "Go back", back
                )

        self.start(partial(self._own_start, word), then=opened)

    def take_up(self, game: Game) -> None:
        self._is_peeking = False
        super().take_up(game)

    def make_referee(self, game: Game, job: Job) -> Referee:
        load_meanings()
        # A daily's par is the same for everyone.
        opener = self.player.opener
        dictionary = (
            opener.open_ids([Bundled.LARGE], job) if game.day else self.chosen_dictionary(job)
        )
        return Referee(game.puzzle.key, dictionary, lambda: self.is_hard, job)

    def result(self, game: Game) -> Result | None:
        return self.referee.result(game) if self.referee else None

    def show_again(self) -> None:
        """A whole chain's score is saved as soon as there is a referee to work it out."""
        game, scorer = self.game, self.referee and self.referee.scorer
        if game and game.is_complete and scorer and scorer.goals:
            score = scorer.score(game)
            self.play(Move(Action.FINISH, f"{score} {scorer.goals.stars(score)}"))
        super().show_again()

    def try_again(self) -> None:
        self.play(RESTART)
        self.cover()

    def right_answers(self) -> list[str]:
        if not (self.game and self.referee):
            return []
        advised = self.referee.advised_step(self.game)
        steps = self.referee.graph.steps(self.game.chain[-1])
        return [step.key for step in sorted(steps, key=lambda step: step != advised)]

    def words_in(self, text: str) -> list[str]:
        return [text] if self.key_of(text) else []

    def key_of(self, text: str) -> str:
        """Until the dictionary is open, any accented letter may be one of its own."""
        return (
            self.referee.graph.dictionary.fold(text) if self.referee else fold(text, text.lower())
        )

    def is_left_by_enter(self, game: Game) -> bool:
        return not game.steps_left

    def undo(self) -> None:
        if self.game and self.game.can_undo:
            self.play(UNDO)

    def hint(self) -> None:
        if self.can_hint:
            self.play(HINT)

    def peek(self) -> None:
        self._is_peeking = True
        self.play(PEEK)
        self.show_again()

    def cover(self) -> None:
        self._is_peeking = False
        self.show_again()

    def _own_start(self, word: str, job: Job) -> Start:
        return Start(read_start(word, self.chosen_dictionary(job)))


def _afresh(game: Game) -> Move | None:
    return RESTART if game.is_complete else None


CONTROLLER = TreeController
