"""The check boxes that say where the next puzzle comes from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker

from wordhive.games.word_match.controller import MatchController
from wordhive.games.word_match.making import LEVELS
from wordhive.ui.widgets.controls import check_box


class LevelChoice:
    def __init__(self, controller: MatchController, say: Callable[[str], object]) -> None:
        self._controller = controller
        self._say = say
        self.boxes = {n: check_box(str(n), False, partial(self._tick, n)) for n in LEVELS}
        for level, box in self.boxes.items():
            box.setAccessibleName(f"Level {level}")
        self.endless = check_box("Endless", False, controller.set_endless)
        self.endless.setToolTip("New puzzles, made from the dictionary chosen for this tab")
        self.draw()

    def draw(self) -> None:
        levels = self._controller.levels
        ticks = {box: level in levels for level, box in self.boxes.items()}
        for box, ticked in {**ticks, self.endless: self._controller.is_endless}.items():
            with QSignalBlocker(box):
                box.setChecked(ticked)

    def _tick(self, level: int, is_ticked: bool) -> None:
        if not self._controller.tick_level(level, is_ticked):
            self._say("Keep at least one level ticked.")
        self.draw()
