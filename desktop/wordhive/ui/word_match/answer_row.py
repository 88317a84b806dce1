"""One answer: its tiles, its hint, and the button that shows a letter."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from wordhive.games.word_match.game import Game
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, label, restyle
from wordhive.ui.widgets.layouts import growing, padded, row
from wordhive.ui.widgets.tiles import TileRow


class AnswerRow(QFrame):
    chosen = Signal(str)
    """Only once its word is on show."""

    def __init__(self, answer: str, hint: str, show_letter: Action) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.answer = answer
        self._is_open = False
        self.tiles = TileRow(28)
        self.hint = label(hint, wrap=True)
        # The hint may not claim room by its content, or the rows would not line up.
        policy = self.hint.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.hint.setSizePolicy(policy)
        self.show_button = button("Show letter", show_letter, "link")
        self.show_button.setAccessibleDescription(hint)
        self.mark = label(centred=True)
        self.mark.setFixedWidth(self.show_button.sizeHint().width())
        layout = row(self.tiles, growing(self.hint), self.show_button, self.mark, spacing=12)
        self.setLayout(padded(layout, left=10, top=5, right=8, bottom=5))

    def fit(self, side: int, longest: int, text_size: float) -> None:
        self.tiles.set_side(side)
        self.tiles.setFixedWidth(round(theme.px(side) * 1.1 * longest))
        self.hint.setFont(theme.font(theme.px(text_size)))
        self.mark.setFixedWidth(self.show_button.sizeHint().width())

    def show_game(self, game: Game) -> None:
        is_found = self.answer in game.found
        is_arriving = is_found and not self._is_open
        self._is_open = is_open = is_found or game.gave_up
        letters = game.puzzle.key(self.answer) if is_open else game.letters_on_show(self.answer)
        style = "honey" if is_found else "faint" if is_open else "plain"
        tiles = [("", "empty") if letter == "_" else (letter, style) for letter in letters]
        self.tiles.show_tiles(
            tiles, self.answer if is_open else " ".join(letters).replace("_", "blank")
        )
        if is_arriving and self.isVisible():
            self.tiles.arrival.play()
        can_show = not is_open and game.can_show(self.answer)
        self.show_button.setVisible(can_show)
        self.show_button.setToolTip(
            f"Now worth {game.worth(self.answer)} points; a letter costs some"
        )
        self.mark.setVisible(not can_show)
        self.mark.setText("✓ Found" if is_found else "Missed" * is_open)
        restyle(self.mark, "role", "good" if is_found else "muted")
        restyle(self.hint, "role", "muted" if is_open and not is_found else "")
        self.setAccessibleName(f"{self.tiles.accessibleName()}: {self.hint.text()}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_open else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_open else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_open:
            self.chosen.emit(self.answer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return):
            self.chosen.emit(self.answer)
        else:
            super().keyPressEvent(event)
