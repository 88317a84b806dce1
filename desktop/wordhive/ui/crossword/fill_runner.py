"""Runs Fill, and writes in what it finds. Any other change to the grid stops it."""

import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal

from wordhive.games.crossword.controller import CrosswordController
from wordhive.games.crossword.filling import Filling, Order
from wordhive.games.crossword.game import Action, move
from wordhive.solver.filling.filler import Fill
from wordhive.solver.filling.stock import Stock
from wordhive.ui.tasks import Task, Tasks, ahead_of_workers
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Slot
from wordhive.words.dictionary import Dictionary

_MILLISECONDS_BETWEEN_SHOWS = 700
_SECONDS_BEFORE_BLAMING = 3


class FillRunner(QObject):
    said = Signal(str, object)
    """A message, and the slot that it blames, if any."""
    changed = Signal()

    def __init__(
        self,
        controller: CrosswordController,
        tasks: Tasks,
        stock: Callable[[Dictionary], Stock],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._controller, self._tasks, self._stock = controller, tasks, stock
        self._filling: Filling | None = None
        self._waiting: Order | None = None
        self._fill: Fill | None = None
        self._found: SimpleQueue[Fill] = SimpleQueue()
        self._expected: Crossword | None = None
        self._started = 0.0
        self._pulse = QTimer(self, interval=_MILLISECONDS_BETWEEN_SHOWS)
        self._pulse.timeout.connect(self._show_progress)

    @property
    def is_running(self) -> bool:
        return self._pulse.isActive() or self._waiting is not None

    @property
    def can_do_another(self) -> bool:
        game = self._controller.game
        return bool(self._fill and game and _same_grid(game.crossword, self._expected))

    def fill(self) -> None:
        if not (pen := self._controller.pen):
            return
        draft, among = pen.crossword, pen.selection or pen.crossword.lights
        if any(not (draft.squares[at].letters or draft.squares[at].is_block) for at in among):
            self._run(Order(draft, tuple(pen.selection)))
        elif pen.selection:
            emptied = draft.with_letters(dict.fromkeys(pen.selection, ""))
            self._run(Order(emptied, tuple(pen.selection), is_another=True))
        elif self.can_do_another:
            self.another()
        else:
            self.said.emit("The grid is full. Select a part of it to fill that again.", None)

    def another(self) -> None:
        if self._filling and self.can_do_another:
            self._run(self._filling.order._replace(is_another=True, mending=None))

    def replace(self, slot: Slot) -> None:
        """A word that Fill chose is filled again; one that was typed is only erased."""
        fill = self._fill if self.can_do_another else None
        if self._filling and fill and any(square in fill.letters for square in slot.squares):
            self._run(self._filling.order._replace(mending=(slot, fill)))
        else:
            self._controller.play(move(Action.WRITE, dict.fromkeys(slot.squares, "")))

    def stop(self) -> None:
        if self._pulse.isActive():
            self._finish("Stopped.")
        self._waiting = None
        self.changed.emit()

    def follow(self) -> None:
        """Called whenever the game is shown."""
        game = self._controller.game
        if self._pulse.isActive() and game and game.crossword != self._expected:
            self.abandon()
        elif self._waiting and self._controller.referee:
            self._run(self._waiting)

    def abandon(self) -> None:
        if self._pulse.isActive():
            self.said.emit(f"{self._fill.describe()}." if self._fill else "", None)
        self._waiting = None
        self._pulse.stop()
        self._tasks.cancel(self)
        self.changed.emit()

    def _run(self, order: Order) -> None:
        self.abandon()
        referee, game = self._controller.referee, self._controller.game
        if not (referee and game):
            self._waiting = order  # For its dictionary.
            return
        self._filling, self._fill, self._expected = Filling(order), None, game.crossword
        self._found, self._started = SimpleQueue(), time.monotonic()
        work = partial(_work, self._filling, self._stock(referee.dictionary), self._found)
        self._pulse.start()
        self._tasks.run(self, work, self._hear, self._finish, in_background=True)
        self.said.emit("Filling…", None)
        self.changed.emit()

    def _hear(self, is_over: bool) -> None:
        self._finish("") if is_over else self._show_progress()

    @ahead_of_workers()
    def _show_progress(self) -> None:
        if self._write_latest():
            assert self._fill
            self.said.emit(f"{self._fill.describe()}. Improving it until you stop…", None)
        elif not self._fill and time.monotonic() > self._started + _SECONDS_BEFORE_BLAMING:
            self._blame("Still looking.")

    def _finish(self, why: str) -> None:
        self._write_latest()
        self.abandon()
        if not self._fill:
            self._blame(why)

    def _blame(self, verdict: str) -> None:
        blame = self._filling and self._filling.blame()
        if blame:
            self.said.emit(f"{verdict or blame.verdict} {blame.cause}".strip(), blame.slot)
        else:
            self.said.emit(verdict, None)

    def _write_latest(self) -> bool:
        latest, game = None, self._controller.game
        while not self._found.empty():
            latest = self._found.get()
        if not (latest and game):
            return False
        squares = game.crossword.squares
        letters = {at: text for at, text in latest.letters.items() if squares[at].letters != text}
        its_move = move(Action.BETTER if self._fill else Action.WRITE, letters)
        self._fill, self._expected = latest, game.after(its_move).crossword
        self._controller.play(its_move)
        self.changed.emit()
        return True


def _work(filling: Filling, stock: Stock, found: SimpleQueue[Fill], task: Task) -> bool:
    for number, fill in enumerate(filling.fills(stock, task)):
        found.put(fill)
        if number == 0:
            task.deliver(False)
    return True


def _same_grid(one: Crossword, other: Crossword | None) -> bool:
    """Whatever their clues."""
    return other is not None and all(
        [getattr(square, part) for square in one.squares]
        == [getattr(square, part) for square in other.squares]
        for part in ("letters", "is_block")
    )
