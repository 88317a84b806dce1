"""The ranks as dots on a line, with the score on a marker."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLabel

from wordhive.games.bee.board import RANKS
from wordhive.games.bee.game import Game
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action
from wordhive.ui.widgets.drawing import Tween, fill, smooth_painter, write
from wordhive.words.prose import counted


class RankBar(QLabel):
    def __init__(self, show_ranks: Action) -> None:
        super().__init__()
        self._show_ranks = show_ranks
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.score = self.step = self._from_step = 0
        self._slide = Tween(self, 300)

    def show_game(self, game: Game, is_new: bool) -> None:
        step = list(RANKS).index(game.rank)
        self._from_step, self.step, self.score = step if is_new else self.step, step, game.score
        self.setAccessibleName(f"{counted(self.score, 'point')}, {game.rank}")
        self._slide.play()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._show_ranks()

    def sizeHint(self) -> QSize:
        return QSize(200, theme.px(36))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, middle = theme.colours, self.height() / 2
        radius = middle - 1
        pitch = (self.width() - 2 * radius - 2) / (len(RANKS) - 1)
        marker = radius + 1 + pitch * self._slide.between(self._from_step, self.step)
        with smooth_painter(self) as painter:
            for colour, end in ((colours.line, self.width() - radius - 1), (colours.honey, marker)):
                fill(painter, colour)
                painter.drawRect(QRectF(radius + 1, middle - 1, end - radius - 1, 2))
                for step in range(len(RANKS)):
                    if (x := radius + 1 + step * pitch) <= end + 0.5:
                        painter.drawEllipse(QPointF(x, middle), 5, 5)
            painter.drawEllipse(QPointF(marker, middle), radius, radius)
            box = QRectF(marker - radius, 0, 2 * radius, self.height())
            size = theme.px(13 if self.score < 1000 else 10)
            write(painter, box, str(self.score), colours.on_honey, size, bold=True)
