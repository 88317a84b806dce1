"""Runs Word Match."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from random import Random

from wordhive.games import daily
from wordhive.games.controller import Controller
from wordhive.games.rules import Move, Result, Rules
from wordhive.games.setting import Setting
from wordhive.games.study import card
from wordhive.games.study.cards import Cards, note_for
from wordhive.games.word_match import choosing
from wordhive.games.word_match.game import AGAIN, GIVE_UP, Action, Game
from wordhive.games.word_match.making import LEVELS
from wordhive.games.word_match.puzzle import Puzzle, read_code
from wordhive.games.word_match.referee import Referee
from wordhive.games.word_match.statistics import Record, Standing, glances, record_of, summary
from wordhive.words.bundled import NAMES, Bundled
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job
from wordhive.words.letters import fold
from wordhive.words.meanings.exam import exam_senses
from wordhive.words.meanings.senses import load_meanings

_TICKED_LEVELS = Setting("word match levels", "1")
_ENDLESS = Setting("word match endless", False)


class MatchController(Controller[Puzzle, Game, Record, Referee]):
    rules = Rules(Puzzle, Action, Game, Record, record_of, summary, glances)

    @property
    def levels(self) -> list[int]:
        return [n for n in LEVELS if str(n) in self.player.settings.get(_TICKED_LEVELS)] or [1]

    @property
    def is_endless(self) -> bool:
        return self.player.settings.get(_ENDLESS)

    def tick_level(self, level: int, is_ticked: bool) -> bool:
        """False if that would leave none. A puzzle of an unticked level goes, unless begun."""
        levels = sorted({*self.levels, level} if is_ticked else {*self.levels} - {level})
        if levels:
            self.player.settings.set(_TICKED_LEVELS, "".join(map(str, levels)))
            game = self.game
            if game and game.puzzle.level not in levels and not (game.is_begun or game.day):
                self.play_new()
        return bool(levels)

    def set_endless(self, is_endless: bool) -> None:
        self.player.settings.set(_ENDLESS, is_endless)
        self.play_new()

    def play_on_chosen_dictionary(self) -> None:
        self.set_endless(True)

    def daily_puzzle(self, day: date, job: Job) -> Puzzle:
        return choosing.daily_puzzle(day, self._small(job))

    def daily_opening(self, day: date) -> Move:
        return Move(Action.DAILY if day >= daily.today() else Action.ARCHIVE, day.isoformat())

    def play_first(self) -> None:
        self.play_new()

    def play_new(self) -> None:
        levels, is_endless = self.levels, self.is_endless
        current = self.game.puzzle.id if self.game else ""

        def make(job: Job) -> Puzzle:
            records, random = self.saves.records(job), Random()
            if is_endless:
                chosen = self.chosen_dictionary(job)
                return choosing.endless_puzzle(random.choice(levels), chosen, records, random, job)
            recipe = choosing.next_recipe(levels, records, current, random)
            return choosing.crafted(recipe, self._small(job))

        self.start(make, lambda _: AGAIN)

    def play_code(self, text: str, on_error: Callable[[str], object]) -> None:
        """A puzzle is the daily only around its day: at other times it is an ordinary one."""
        with suppress(WordhiveError):
            recipe = list(read_code(text))
            if day := daily.day_of(self.kind.folder, lambda row: row[1:] == recipe, days_back=1):
                self.play_day(day)
                return
        self.start(
            lambda job: choosing.shared_puzzle(text, self._small(job), self.chosen_dictionary(job)),
            lambda _: AGAIN,
            on_error=on_error,
        )

    def make_referee(self, game: Game, job: Job) -> Referee:
        load_meanings()
        opener, puzzle = self.player.opener, game.puzzle
        # Small, as the player has it, brings "My words".
        real = opener.as_shipped(Bundled.EXTENDED, job), opener.open_ids([Bundled.SMALL], job)
        title = self.player.title_of(puzzle.list_id) or puzzle.dictionary
        own = None
        if puzzle.list_id and puzzle.list_id not in NAMES:
            with suppress(WordhiveError):
                own = opener.open_ids([puzzle.list_id], job)
        return Referee(Standing(game, self.saves.records(job)), real, title, own)

    def right_answers(self) -> list[str]:
        return self.game.unfound if self.game and not self.game.is_over else []

    def words_in(self, text: str) -> list[str]:
        return list(filter(fold, re.split(r"[\s,;]+", text)))

    def is_left_by_enter(self, game: Game) -> bool:
        return game.is_over

    def result(self, game: Game) -> Result | None:
        return self.referee.result(game) if self.referee and game.is_over else None

    def play(self, move: Move) -> None:
        """Words that were given up, or needed a letter, are kept for study."""
        if (game := self.game) and not game.is_over:
            is_helped = move.action is Action.WORD and move.value in game.shown
            for word in game.unfound if move == GIVE_UP else [move.value] * is_helped:
                Cards(self.player).play(note_of(game.puzzle, word), card.Action.MISS)
        super().play(move)

    def show_letter(self, answer: str) -> None:
        self.play(Move(Action.SHOW, answer))

    def hint(self) -> None:
        if self.game and (waiting := list(filter(self.game.can_show, self.game.unfound))):
            self.show_letter(waiting[0])

    def _small(self, job: Job) -> Dictionary:
        return self.player.opener.as_shipped(Bundled.SMALL, job)


def note_of(puzzle: Puzzle, answer: str) -> card.Note:
    if puzzle.crafted and answer in exam_senses():
        return note_for(answer)
    return card.Note(answer, puzzle.hints[puzzle.answers.index(answer)], "", puzzle.distinct)


CONTROLLER = MatchController
