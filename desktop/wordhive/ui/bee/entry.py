"""The word being typed. A real line edit, so that layouts, dead keys and screen readers work."""

from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFontMetricsF,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QLineEdit

from wordhive.games.bee.board import Board
from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import Tween, fill, smooth_painter, write
from wordhive.ui.widgets.keyboard import is_chord
from wordhive.words.letters import MAX_LETTERS, fold, is_letter, upper

_Key = QKeySequence.StandardKey
# On macOS these carry their letter as text, like any other chord.
_EDITING_KEYS = _Key.Paste, _Key.SelectAll, _Key.Copy, _Key.Cut, _Key.Undo, _Key.Redo


class WordEntry(QLineEdit):
    shuffle_wanted = Signal()
    letter_typed = Signal(str)

    def __init__(self) -> None:
        super().__init__(maxLength=MAX_LETTERS)
        self.setAccessibleName("Your word")
        self.setAcceptDrops(False)
        self.board: Board | None = None
        self.composing = ""
        """What an input method has not yet made up its mind about."""
        self._refused = ""
        self._typed_so_far = 0
        self._caret = QRectF()
        self._shake = Tween(self, 300)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.textEdited.connect(self._keep_letters)
        self.cursorPositionChanged.connect(self._keep_caret_at_end)

    def shake(self, word: str) -> None:
        self._refused = word
        self._shake.play()

    def sizeHint(self) -> QSize:
        return QSize(200, theme.px(44))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.shuffle_wanted.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif not is_chord(event) or any(map(event.matches, _EDITING_KEYS)):
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composing = event.preeditString()
        super().inputMethodEvent(event)
        self.update()

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: Any) -> Any:
        """Its list of candidates opens at the caret that is drawn."""
        if query == Qt.InputMethodQuery.ImCursorRectangle:
            return self._caret.toRect()
        return super().inputMethodQuery(query, *argument)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Selects nothing: the letters are not where a line edit thinks they are."""

    def paintEvent(self, event: QPaintEvent) -> None:
        is_shaking = not (self.text() or self.composing) and self._shake.progress < 1
        word = self._refused if is_shaking else self.text() + self.composing
        colours, size = theme.colours, float(theme.px(32))
        natural = QFontMetricsF(theme.font(size, bold=True)).horizontalAdvance(upper(word))
        size = int(size * min(1, (self.width() - 24) / (natural + 1)))
        metrics = QFontMetricsF(theme.font(size, bold=True))
        widths = [metrics.horizontalAdvance(upper(letter)) for letter in word]
        left = (self.width() - sum(widths)) / 2 + self._shake.shake() * is_shaking
        with smooth_painter(self) as painter:
            if self.hasSelectedText():
                fill(painter, colours.soft)
                painter.drawRect(QRectF(left, 4, sum(widths), self.height() - 8))
            for letter, width in zip(word, widths, strict=True):
                box = QRectF(left - 8, 0, width + 16, self.height())
                write(painter, box, upper(letter), self.colour_of(letter), size, bold=True)
                left += width
            if self.composing:
                width = sum(widths[-len(self.composing) :])
                fill(painter, colours.muted)
                painter.drawRect(QRectF(left - width, self.height() - 4, width, 2))
            if not word:
                invitation = self.placeholderText()
                write(painter, QRectF(self.rect()), invitation, colours.muted, theme.px(20))
                left -= QFontMetricsF(painter.font()).horizontalAdvance(invitation) / 2 + 8
            self._caret = QRectF(left + 2, 5, 2.5, self.height() - 10)
            if self.hasFocus():
                fill(painter, colours.honey)
                painter.drawRect(self._caret)

    def colour_of(self, letter: str) -> str:
        letters = self.board.letters if self.board else letter
        colours = theme.colours
        return (
            colours.accent
            if letter == letters[0]
            else colours.ink
            if letter in letters
            else colours.edge
        )

    def _keep_letters(self, text: str) -> None:
        letters = "".join(filter(is_letter, fold(text, self.board.distinct if self.board else "")))
        if letters != text:
            self.setText(letters)
        if len(letters) > self._typed_so_far:
            self.letter_typed.emit(letters[-1])
        self._typed_so_far = len(letters)

    def _keep_caret_at_end(self) -> None:
        if not self.hasSelectedText():
            self.end(False)
