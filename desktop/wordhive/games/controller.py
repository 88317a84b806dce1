"""Runs a game: resuming, starting, the daily rollover, and what the player types."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from datetime import date
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from wordhive.games import daily
from wordhive.games.kinds import GameKind
from wordhive.games.player import Player
from wordhive.games.rules import G, Move, P, R, Result, Rules, Summary, Verdict
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job

T = TypeVar("T")
_Shown = TypeVar("_Shown", contravariant=True)


class Referee(Protocol):
    """Whatever judging needs that is slow to get, so that judging itself is immediate."""

    def judge(self, game: Any, typed: str) -> Verdict: ...


F = TypeVar("F", bound=Referee)


class Judged(NamedTuple):
    typed: str
    verdict: Verdict


class Runner(Protocol):
    def run(
        self,
        lane: Hashable,
        work: Callable[[Job], T],
        on_result: Callable[[T], object],
        on_error: Callable[[str], object],
    ) -> None:
        """Runs slow work elsewhere. More work in the same lane cancels it."""


class View(Protocol[_Shown]):
    def leave_puzzle(self) -> None:
        """Another has been asked for, and what is typed from now on is meant for that one."""

    def show_game(self, game: _Shown, is_new: bool) -> None: ...
    def show_verdicts(self, before: _Shown, after: _Shown, judged: list[Judged]) -> None: ...
    def offer(self, text: str, label: str = "", action: Callable[[], object] | None = None) -> None:
        """A message, perhaps with a button."""


class Controller(ABC, Generic[P, G, R, F]):
    """What is entered while a puzzle or its referee is on its way waits, and is judged in order."""

    rules: Rules[P, G, R]

    def __init__(self, kind: GameKind, player: Player, runner: Runner, view: View[G]) -> None:
        self.kind = kind
        self.player = player
        self.saves = player.saves(kind.id, self.rules)
        self.game: G | None = None
        self.referee: F | None = None
        self._runner = runner
        self._view = view
        self._is_starting = False
        self._waiting: list[str] = []
        self._untold: list[Callable[[], object]] = []

    # What a game supplies.

    @abstractmethod
    def daily_puzzle(self, day: date, job: Job) -> P: ...

    @abstractmethod
    def play_new(self) -> None: ...

    @abstractmethod
    def make_referee(self, game: G, job: Job) -> F: ...

    @abstractmethod
    def right_answers(self) -> list[str]:
        """What would be accepted now, the most useful first."""

    def play_first(self) -> None:
        """When there is nothing to resume."""
        self.play_daily()

    def play_on_chosen_dictionary(self) -> None:
        self.play_new()

    def daily_opening(self, day: date) -> Move | None:
        """For a game whose daily puzzles can also be played as ordinary ones."""
        return None

    def play_code(self, text: str, on_error: Callable[[str], object]) -> None:
        """Opens the share code that is somewhere in the text."""
        on_error(f"{self.kind.title} has no share codes.")

    def result(self, game: G) -> Result | None:
        """Once the game has got far enough to have one."""
        return None

    def words_in(self, text: str) -> list[str]:
        return [text] if text else []

    def is_left_by_enter(self, game: G) -> bool:
        """Whether it is over, so that Enter asks for a new puzzle."""
        return False

    # What it gets.

    def resume(self) -> None:
        game = self.saves.current()
        is_old = game and game.day not in ("", daily.today().isoformat())
        if game is None:
            self.play_first()
        elif is_old and not game.is_begun:
            self.play_daily()
        else:
            self._leave_puzzle()
            self.take_up(game)
            if is_old:
                self.offer_daily()

    def play_daily(self) -> None:
        self.play_day(daily.today())

    def play_day(self, day: date) -> None:
        self.start(partial(self.daily_puzzle, day), lambda _: self.daily_opening(day))

    def play_saved(self, game_id: str) -> None:
        if game := self.saves.load(game_id):
            self.start(lambda _: cast(P, game.puzzle))

    def offer_daily(self) -> None:
        if self.game and self.game.day:
            self._view.offer("Today’s puzzle is ready.", "Play it", self.play_daily)

    def start(
        self,
        make: Callable[[Job], P],
        opening: Callable[[G], Move | None] = lambda _: None,
        then: Callable[[G], object] = lambda _: None,
        on_error: Callable[[str], object] | None = None,
    ) -> None:
        """Makes a puzzle in a worker. If that fails, the game in play stays."""

        def begin(puzzle: P) -> None:
            self._is_starting = False
            game = self.saves.begin(puzzle, daily.today())
            if (move := opening(game)) and game.after(move) != game:
                game = self.saves.play(game, move)
            self.take_up(game)
            then(game)

        def fail(message: str) -> None:
            self._is_starting = False
            tell = partial(on_error or self._view.offer, message)
            if replaces_the_first:  # Or the tab would be left with no puzzle at all.
                self._untold.append(tell)
                self.resume()
            else:
                tell()
                self._judge_waiting()

        replaces_the_first = self._is_starting and not self.game
        self._leave_puzzle()
        self._is_starting = True
        self._runner.run((self, "start"), make, begin, fail)

    def take_up(self, game: G) -> None:
        self.game, self.referee = game, None
        self._view.show_game(game, True)
        while self._untold:
            self._untold.pop()()
        self.call_referee()

    def call_referee(self) -> None:
        """Again whenever the dictionaries change."""

        def arrive(referee: F) -> None:
            self.referee = referee
            self.show_again()
            self._judge_waiting()

        def fail(message: str) -> None:
            self._view.offer(message, "Try again", self.call_referee)

        if self.game:
            self.referee = None
            self._runner.run((self, "referee"), partial(self.make_referee, self.game), arrive, fail)

    def submit(self, text: str) -> None:
        if self._is_starting or not (self.game and self.referee):
            self._waiting += [text] if self.words_in(text) else []
            return
        self.catch_up()
        if self.is_left_by_enter(self.game):
            self.play_new()
        else:
            self._judge(text)

    def play(self, move: Move) -> None:
        """The move is saved before it is shown. One that would change nothing is neither."""
        if self.game and self.game.after(move) != self.game:
            self.game = self.saves.play(self.game, move)
            self.show_again()

    def catch_up(self) -> None:
        """Another window may have played on."""
        if self.game and (saved := self.saves.load(self.game.puzzle.id)) and saved != self.game:
            self.game = saved
            self.show_again()

    def show_again(self) -> None:
        if self.game:
            self._view.show_game(self.game, False)

    def chosen_dictionary(self, job: Job) -> Dictionary:
        return self.player.dictionary(self.kind.dictionaries, job)

    def _leave_puzzle(self) -> None:
        self._waiting.clear()
        self._view.leave_puzzle()

    def _judge_waiting(self) -> None:
        while self._waiting and self.referee and not self._is_starting:
            self._judge(self._waiting.pop(0))

    def _judge(self, text: str) -> None:
        assert self.game
        assert self.referee
        before, judged = self.game, []
        for word in self.words_in(text):
            judged.append(Judged(word, verdict := self.referee.judge(self.game, word)))
            if verdict.move:
                self.play(verdict.move)
        self._view.show_verdicts(before, self.game, judged)


def summary_of(kind: GameKind, player: Player, job: Job) -> Summary:
    rules: Rules[Any, Any, Any] = kind.module("controller").CONTROLLER.rules
    return rules.summary(player.saves(kind.id, rules).records(job), daily.today())
