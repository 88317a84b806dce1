"""Runs a crossword."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random

from wordhive.games import daily
from wordhive.games.controller import Controller
from wordhive.games.crossword.game import Action, Game, move
from wordhive.games.crossword.making import MINI, daily_puzzle, new_puzzle
from wordhive.games.crossword.pen import Pen, Scope
from wordhive.games.crossword.puzzle import Purpose, Puzzle
from wordhive.games.crossword.referee import Referee
from wordhive.games.crossword.statistics import Record, glances, record_of, result_of, summary
from wordhive.games.rules import Move, Result, Rules
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.files import read_crossword
from wordhive.words.dictionary import Personal
from wordhive.words.job import Job
from wordhive.words.prose import counted

_SKETCH_SIDE = 5


class CrosswordController(Controller[Puzzle, Game, Record, Referee]):
    rules = Rules(Puzzle, Action, Game.start, Record, record_of, summary, glances)
    _pen: Pen | None = None
    seconds = 0
    """On the clock. The game has what was last saved."""

    @property
    def pen(self) -> Pen | None:
        """None while another puzzle is on its way, so that no key lands in the one being left."""
        return None if self._is_starting else self._pen

    def daily_puzzle(self, day: date, job: Job) -> Puzzle:
        return daily_puzzle(day)

    def play_new(self, side: int = MINI) -> None:
        hidden = self.player.personal.words(Personal.HIDDEN)
        self.start(lambda job: new_puzzle(side, hidden, Random(), job))

    def play_code(self, text: str, on_error: Callable[[str], object]) -> None:
        code = re.search(r"\bMINI-([0-9-]{10})", text, re.IGNORECASE)
        if not (code and daily.is_day(code[1])):
            on_error("That is not a mini’s code. One looks like MINI-2026-03-08.")
        elif (
            not daily.FIRST_DAY
            <= (day := date.fromisoformat(code[1]))
            <= daily.today() + timedelta(1)
        ):
            on_error(f"There is no mini for {daily.long_date(day)} yet.")
        else:
            self.play_day(day)

    def result(self, game: Game) -> Result | None:
        return result_of(game)

    def open_file(self, path: Path) -> None:
        warnings = []

        def read(_: Job) -> Puzzle:
            crossword, warning = read_crossword(path)
            warnings.append(warning)
            return Puzzle.from_file(crossword._replace(title=crossword.title or _title_of(path)))

        def warn(game: Game) -> None:
            if not (game.is_editable or game.crossword.has_solution):
                lack = "is locked" if game.crossword.is_locked else "is not in the file"
                warnings.append(f"The solution {lack}, so there is no checking or revealing.")
            if any(warnings):
                self._view.offer(" ".join(warnings).strip())

        self.start(read, then=warn)

    def sketch(self) -> None:
        blank = Crossword.blank(_SKETCH_SIDE, _SKETCH_SIDE)
        self.start(lambda _: Puzzle.to_edit(blank, Purpose.SKETCH))

    def make(self, draft: Crossword) -> None:
        self.start(lambda _: Puzzle.to_edit(draft, Purpose.MAKE))

    def try_out(self) -> None:
        """Solves a copy of the grid that is being made."""
        if game := self.game:
            self.start(lambda _: Puzzle.to_solve(game.crossword.as_published()))

    def make_referee(self, game: Game, job: Job) -> Referee:
        return Referee(self.chosen_dictionary(job), lambda: self._pen)

    def right_answers(self) -> list[str]:
        if not (self.game and self.game.can_check and self._pen and self._pen.slot):
            return []
        answer = self.game.crossword.answer(self._pen.slot)
        return [answer] * (answer != self.game.crossword.word(self._pen.slot))

    def take_up(self, game: Game) -> None:
        self.game, self.seconds = game, game.seconds
        self._pen = Pen(lambda: self.game or game, self.play, self.show_again, self.player.settings)
        super().take_up(game)

    def show_again(self) -> None:
        if self._pen and self.referee:
            self._pen.distinct = self.referee.dictionary.distinct
        super().show_again()

    def play(self, move: Move) -> None:
        if self.game and self.game.after(move).is_solved:
            self.save_time()
        super().play(move)

    def save_time(self) -> None:
        super().play(move(Action.TIME, self.seconds))

    def clear(self) -> None:
        self.seconds = 0
        self.play(move(Action.CLEAR))
        if self.game:
            self.take_up(self.game)

    def check(self, scope: Scope) -> str:
        """Returns what was found."""
        if not (self.pen and self.game and self.game.can_check):
            return ""
        self.play(move(Action.CHECK, among := self.pen.squares_in(scope)))
        written = [square for at in among if (square := self.game.crossword.squares[at]).letters]
        if wrong := sum(not square.is_right for square in written):
            return f"{counted(wrong, 'wrong letter')}."
        return "Right so far." if written else "There is nothing to check yet."

    def reveal(self, scope: Scope, is_sure: bool = False) -> None:
        if scope is Scope.PUZZLE and not is_sure:
            confirm = partial(self.reveal, scope, is_sure=True)
            self._view.offer("This ends the puzzle, and cannot be undone.", "Reveal it", confirm)
        elif self.pen:
            self.play(move(Action.REVEAL, self.pen.squares_in(scope)))

    def put_back(self, game_id: str, earlier: Crossword) -> None:
        """The letters of an earlier grid, unless that was another puzzle's or of another size."""
        game = self.game
        if game and (game.puzzle.id, len(game.crossword.squares)) == (
            game_id,
            len(earlier.squares),
        ):
            self.play(
                move(Action.WRITE, {at: earlier.squares[at].letters for at in earlier.lights})
            )

    def put_away(self, game_id: str) -> None:
        """Takes it off the list of puzzles. Its place in the statistics stays."""
        if self.game and self.game.puzzle.id == game_id:
            self.play(move(Action.PUT_AWAY))
        elif game := self.saves.load(game_id):
            self.saves.play(game, move(Action.PUT_AWAY))
            if self.game:
                self.saves.begin(self.game.puzzle, date.today())

    def _leave_puzzle(self) -> None:
        if self.game and self.saves.load(self.game.puzzle.id) == self.game:
            self.save_time()
        super()._leave_puzzle()

    def _judge(self, text: str) -> None:
        before = self.game
        super()._judge(text)
        if self._pen and self.game and self.game != before and not self.game.is_editable:
            self._pen.next_clue()


def _title_of(path: Path) -> str:
    return path.stem.encode(errors="replace").decode()


CONTROLLER = CrosswordController
