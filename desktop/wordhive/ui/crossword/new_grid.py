"""Chooses a size and a pattern of blocks for a new grid."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from wordhive.games.crossword.patterns import patterns
from wordhive.ui.crossword.painting import GridPainter, Inks
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import choice, label
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.drawing import fill, smooth_painter, write
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, row
from wordhive.ui.widgets.segments import Segments
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import LARGEST_SIDE
from wordhive.words.prose import counted

_USUAL_SIDE = 15


class SizeBoxes(QWidget):
    changed = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        sides = {side: str(side) for side in range(1, LARGEST_SIDE + 1)}
        self.boxes = [
            choice(name, sides, _USUAL_SIDE, lambda: self.changed.emit(*self.sides))
            for name in ("Squares across", "Squares down")
        ]
        for box in self.boxes:
            box.setMinimumContentsLength(1)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(self.boxes[0], label("×", "muted"), self.boxes[1], spacing=4))

    @property
    def sides(self) -> list[int]:
        return [box.currentData() for box in self.boxes]

    def show_sides(self, *sides: int) -> None:
        for box, side in zip(self.boxes, sides, strict=True):
            box.setCurrentIndex(side - 1)


class Thumbnail(QAbstractButton):
    def __init__(self, pattern: Crossword) -> None:
        super().__init__()
        self.pattern = pattern
        is_blank = len(pattern.lights) == len(pattern.squares)
        lengths = [len(slot.squares) for slot in pattern.layout.slots]
        self.setText(
            "Blank" if is_blank else f"{counted(len(lengths), 'word')}, longest {max(lengths)}"
        )
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(126), theme.px(146))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, ratio = theme.colours, self.devicePixelRatioF()
        with smooth_painter(self) as painter:
            if self.hasFocus() or self.underMouse():
                fill(painter, colours.soft, colours.ink * self.hasFocus())
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            caption = QRectF(0, self.width() - 6, self.width(), self.height() - self.width())
            write(painter, caption, self.text(), colours.muted, theme.px(12))
            painter.setRenderHint(painter.RenderHint.Antialiasing, False)
            painter.scale(1 / ratio, 1 / ratio)
            room = QRectF(8 * ratio, 8 * ratio, *[(self.width() - 16) * ratio] * 2).toRect()
            grid = GridPainter(self.pattern, room, room.width(), 1)
            grid.paint(painter, Inks.of(colours), {}, is_numbered=False)


class NewGridDialog(Dialog):
    def __init__(self, parent: QWidget, make: Callable[[Crossword], object]) -> None:
        super().__init__(parent, "Make a crossword", 720, 560)
        self._make = make
        self.sizes = SizeBoxes()
        self.usual = Segments([f"{side}×{side}" for side in patterns()], self._choose_usual, "-")
        self.thumbnails = Flow(spacing=8)
        self.sizes.changed.connect(self._show_patterns)
        self._show_patterns(_USUAL_SIDE, _USUAL_SIDE)
        self.present(column(row(self.usual, None, self.sizes), self.thumbnails, None, spacing=12))
        self.usual.buttons[f"{_USUAL_SIDE}×{_USUAL_SIDE}"].setFocus()

    def _choose_usual(self) -> None:
        self._show_patterns(*map(int, self.usual.chosen.split("×")))

    def _show_patterns(self, width: int, height: int) -> None:
        self.sizes.show_sides(width, height)
        for title, its_button in self.usual.buttons.items():
            its_button.setChecked(title == f"{width}×{height}")
        standard = patterns().get(width, []) if width == height else []
        thumbnails = list(map(Thumbnail, [Crossword.blank(width, height), *standard]))
        for thumbnail in thumbnails:
            thumbnail.clicked.connect(partial(self._choose, thumbnail.pattern))
        self.thumbnails.fill(*thumbnails)

    def _choose(self, pattern: Crossword, *_: object) -> None:
        self.accept()
        self._make(pattern)
