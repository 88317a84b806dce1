"""The check boxes that say where the next puzzle comes from."""

from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from wordhive.games.word_match.making import LEVELS
from wordhive.storage.settings import MATCH_ENDLESS, MATCH_LEVELS, Settings
from wordhive.ui.widgets.controls import check_box


class LevelChoice(QObject):
    levels_changed = Signal()
    mode_changed = Signal()
    last_kept = Signal()
    """The user tried to untick every level."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.boxes = {n: check_box(str(n), False, partial(self._tick, n)) for n in LEVELS}
        for level, box in self.boxes.items():
            box.setAccessibleName(f"Level {level}")
        self.endless = check_box("Endless", False, self._switch_mode)
        self.endless.setToolTip("New puzzles, made from the dictionary chosen in Settings")

    @property
    def chosen(self) -> list[int]:
        return [level for level, box in self.boxes.items() if box.isChecked()]

    def load(self) -> None:
        saved = [n for n in LEVELS if str(n) in self._settings.get(MATCH_LEVELS)] or [1]
        ticks = {box: level in saved for level, box in self.boxes.items()}
        for box, ticked in {**ticks, self.endless: self._settings.get(MATCH_ENDLESS)}.items():
            with QSignalBlocker(box):
                box.setChecked(ticked)

    def _tick(self, level: int, _: bool) -> None:
        if self.chosen:
            self._settings.set(MATCH_LEVELS, "".join(map(str, self.chosen)))
            self.levels_changed.emit()
        else:
            self.boxes[level].setChecked(True)
            self.last_kept.emit()

    def _switch_mode(self, is_endless: bool) -> None:
        self._settings.set(MATCH_ENDLESS, is_endless)
        self.mode_changed.emit()
