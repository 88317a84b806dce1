"""Feedback that appears in place."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QSizePolicy, QWidget

from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, announce, button, field, label, literal, restyle
from wordhive.ui.widgets.layouts import column, growing, padded, row


class Feedback(QLabel):
    """A line that screen readers also speak."""

    def __init__(self, centred: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        # A long unbroken word must not widen the window.
        self.setMinimumWidth(40)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def say(self, text: str, role: str = "", spoken: bool = True) -> None:
        restyle(self, "role", role)
        self.setText(text)
        if spoken:
            announce(self, text)

    def complain(self, text: str) -> None:
        self.say(text, "bad")


class Notice(QFrame):
    """A strip with a message, perhaps a button that acts on it, and a way to dismiss it."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.message = Feedback()
        self.action_button = button("", self._act, "primary")
        self.dismiss_button = button("×", self.hide, "link", "Dismiss")
        self._action: Action | None = None
        layout = row(growing(self.message), self.action_button, self.dismiss_button)
        padded(layout, left=12, top=6, right=6, bottom=6)
        self.setLayout(layout)
        self.hide()

    def offer(self, text: str, title: str = "", action: Action | None = None) -> None:
        self._action = action
        self.action_button.setText(literal(title))
        self.action_button.setVisible(action is not None)
        self.show()
        self.message.say(text)

    def _act(self) -> None:
        self.hide()
        if self._action:
            self._action()


class PassingNotice(Notice):
    """Floats at the foot of its parent, so that nothing moves, and goes when it has been read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.setProperty("floating", True)
        self.action_button.setProperty("role", "offer")
        self.layout().setContentsMargins(theme.gap(12), 2, 2, 2)  # type: ignore[union-attr]
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._go)
        self.hide()

    def offer(self, text: str, title: str = "", action: Action | None = None) -> None:
        super().offer(text, title, action)
        self.place()
        self.raise_()
        self.timer.start(2500 + 40 * len(text) + 4000 * bool(action))

    def place(self) -> None:
        room = self.parentWidget().size()  # type: ignore[union-attr]
        text = self.message.fontMetrics().horizontalAdvance(self.message.text())
        buttons = self.action_button.sizeHint().width() * bool(self._action) + theme.px(76)
        width = min(text + buttons, room.width() - 40)
        height = self.heightForWidth(width)
        self.setGeometry((room.width() - width) // 2, room.height() - height - 3, width, height)

    def _go(self) -> None:
        if self.underMouse() or self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.timer.start(1000)
        else:
            self.hide()


class Prompt(QFrame):
    """A strip that asks for a line of text."""

    def __init__(
        self, question: str, example: str, on_answer: Callable[[str], object], done: Action
    ) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.field = field(question, example)
        self.problem = Feedback()
        self._done = done
        self.field.returnPressed.connect(lambda: on_answer(self.field.text()))
        self.field.textEdited.connect(self.problem.hide)
        play = button("Play", self.field.returnPressed.emit, "primary")
        entry = row(self.field, play, button("×", self.dismiss, "link", "Cancel"))
        self.setLayout(column(label(question, wrap=True), entry, self.problem, spacing=5, margin=9))
        self.hide()

    def ask(self) -> None:
        self.field.clear()
        self.problem.hide()
        self.show()
        self.field.setFocus()

    def complain(self, text: str) -> None:
        self.problem.show()
        self.problem.complain(text)

    def withdraw(self) -> None:
        """As `dismiss`, if it is on show."""
        if not self.isHidden():
            self.dismiss()

    def dismiss(self) -> None:
        self.hide()
        self._done()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
