"""The timer. It runs from the first letter, while the puzzle is in view."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QPushButton

from wordhive.games.crossword.controller import CrosswordController
from wordhive.games.crossword.statistics import clock
from wordhive.games.setting import Setting
from wordhive.ui.widgets.controls import tooltip

SHOW_TIME = Setting("crossword shows time", True)
_SECONDS_BETWEEN_SAVES = 20
_Type = QEvent.Type


class Clock(QPushButton):
    def __init__(self, controller: CrosswordController) -> None:
        super().__init__(autoDefault=True)
        self.setProperty("role", "link")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._controller = controller
        self.ticker = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self.ticker.timeout.connect(self._tick)
        self.clicked.connect(self._toggle)

    def follow(self) -> None:
        game, is_shown = self._controller.game, self._controller.player.settings.get(SHOW_TIME)
        is_over = game and game.is_full and not game.can_check
        is_solving = game and game.is_begun and not (game.is_editable or is_over)
        if not (is_solving and self.isVisible() and self.isActiveWindow()):
            self.pause()
        elif not self.ticker.isActive():
            self.ticker.start()
        time = clock(self._controller.seconds)
        self.setText(time if is_shown else "Timer")
        self.setToolTip(tooltip(purpose := "Hide the timer" if is_shown else "Show the timer"))
        self.setAccessibleName(f"{time}. {purpose}" if is_shown else purpose)

    def pause(self) -> None:
        if self.ticker.isActive():
            self.ticker.stop()
            self._controller.save_time()

    def event(self, event: QEvent) -> bool:
        if event.type() in (_Type.Show, _Type.WindowActivate):
            self.follow()
        elif event.type() in (_Type.Hide, _Type.WindowDeactivate):
            self.pause()
        return super().event(event)

    def _tick(self) -> None:
        self._controller.seconds += 1
        if self._controller.seconds % _SECONDS_BETWEEN_SAVES == 0:
            self._controller.save_time()
        self.follow()

    def _toggle(self) -> None:
        settings = self._controller.player.settings
        settings.set(SHOW_TIME, not settings.get(SHOW_TIME))
        self.follow()
