"""One answer: its tiles, its hint, and the button that shows a letter."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget

from wordhive.games.word_match.game import Game
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, label, restyle
from wordhive.ui.widgets.layouts import growing, padded, row
from wordhive.ui.widgets.tiles import TileRow


class AnswerRow(QFrame):
    def __init__(self, answer: str, hint: str, show_letter: Action, longest: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.answer = answer
        self.mark = label(role="good", centred=True)
        self.mark.setFixedWidth(theme.px(20))
        self.tiles = TileRow(28)
        self.hint = label(hint, wrap=True)
        self.show_button = button("Show letter", show_letter)
        self.show_button.setAccessibleDescription(hint)
        policy = self.show_button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.show_button.setSizePolicy(policy)
        self._word = QStackedWidget()
        self._word.addWidget(label("not found yet", "small"))
        self._word.addWidget(self.tiles)
        # Neither part may claim room by its content, or the rows' hints would not line up.
        self._word.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy = self.hint.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.hint.setSizePolicy(policy)
        layout = row(
            self.mark,
            growing(self._word, share=min(max(longest, 6), 11)),
            growing(self.hint, share=15),
            self.show_button,
            spacing=10,
        )
        padded(layout, left=12, top=5, right=8, bottom=5)
        self.setLayout(layout)

    def show_game(self, game: Game) -> None:
        is_found = self.answer in game.found
        is_missed = game.gave_up and not is_found
        key = game.puzzle.key(self.answer)
        letters = key if is_found or is_missed else game.letters_on_show(self.answer)
        style = "soft" if is_missed else "plain" if is_found else "empty"
        tiles = [("", "empty") if letter == "_" else (letter, style) for letter in letters]
        is_arriving = is_found and self.mark.text() != "✓"
        self.tiles.show_tiles(
            tiles, " ".join(letters).replace("_", "blank") if "_" in letters else self.answer
        )
        if is_arriving and self.isVisible():
            self.tiles.arrival.play()
        self._word.setCurrentIndex(bool(letters))
        self.mark.setText("✓" if is_found else "✗" * is_missed)
        self.mark.setAccessibleName("found" if is_found else "missed" * is_missed)
        restyle(self.mark, "role", "good" if is_found else "bad")
        restyle(self.hint, "role", "muted" if is_found else "")
        self.show_button.setVisible(not (is_found or is_missed) and game.can_show(self.answer))
        self.show_button.setToolTip(
            f"Now worth {game.worth(self.answer)} points; a letter costs some"
        )
