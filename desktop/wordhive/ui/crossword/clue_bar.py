"""The current clue, above the grid. In a sketch or a draft it can be written."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from wordhive.games.crossword.pen import Pen
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import add_action, field, label, literal, menu_button
from wordhive.ui.widgets.layouts import growing, padded, row
from wordhive.words.crosswords.files import one_line
from wordhive.words.crosswords.layout import Slot

_PAUSE_MILLISECONDS = 700


class ClueBar(QFrame):
    def __init__(self, grid: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._grid = grid
        self._pen: Pen | None = None
        self._slot: Slot | None = None
        self.name = label(role="heading")
        self.clue = label(role="clue", wrap=True)
        self.clue.setMinimumWidth(60)
        self.field = field("Clue", "Its clue (F2)")
        self.ideas = menu_button("Ideas", {}, "link")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.save)
        self.field.textEdited.connect(lambda _: self._pause.start())
        self.field.editingFinished.connect(self.save)
        self.field.installEventFilter(self)
        layout = row(self.name, growing(self.clue), growing(self.field), self.ideas, spacing=12)
        self.setLayout(padded(layout, left=14, top=4, right=8, bottom=4))
        self.field.hide()
        self.ideas.hide()

    def show_pen(self, pen: Pen, is_editable: bool, is_compact: bool) -> None:
        if pen is self._pen and pen.slot != self._slot:
            self.save()
        is_typing = self._pause.isActive() and pen is self._pen
        is_same = pen is self._pen and pen.slot == self._slot
        self._pen, self._slot = pen, pen.slot
        clue = pen.crossword.clue(pen.slot) if pen.slot else ""
        # Room for two lines, so that the grid does not jump from clue to clue.
        self.setMinimumHeight(theme.px(44 if is_compact else 50))
        self.name.setText(pen.slot.name if pen.slot else "")
        self.clue.setText(clue)
        self.clue.setVisible(not is_editable)
        self.field.setVisible(is_editable)
        self.field.setEnabled(pen.slot is not None)
        self.field.setAccessibleName(f"Clue for {self.name.text()}")
        if not (is_typing or (is_same and one_line(self.field.text()) == clue)):
            self._pause.stop()
            self.field.setText(clue)
            self.field.setCursorPosition(0 if not self.field.hasFocus() else len(clue))

    def offer(self, clues: Sequence[str]) -> None:
        self.ideas.menu().clear()
        for clue in clues:
            add_action(self.ideas.menu(), literal(clue), partial(self._take, clue))
        self.ideas.setVisible(bool(clues))

    def edit(self) -> None:
        if self.field.isVisible():
            self.field.setFocus()
            self.field.selectAll()

    def save(self) -> None:
        if self._pause.isActive() or self.field.isModified():
            self._pause.stop()
            self.field.setModified(False)
            self._take(self.field.text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab goes on to the next clue, and Enter back to the grid."""
        if not (
            isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._pen
        ):
            return False
        pen, key = self._pen, Qt.Key
        actions: dict[int, Callable[[], object]] = {
            key.Key_Tab: pen.next_clue,
            key.Key_Backtab: partial(pen.next_clue, -1),
            **dict.fromkeys((key.Key_Return, key.Key_Enter, key.Key_Escape), self._grid.setFocus),
        }
        if event.key() in (key.Key_Return, key.Key_Enter):
            self.field.setModified(True)  # Even an unchanged clue is then meant for this word.
        if action := actions.get(event.key()):
            self.save()
            action()
        return action is not None

    def _take(self, clue: str) -> None:
        if self._pen and self._slot:
            self._pen.set_clue(self._slot, clue)
