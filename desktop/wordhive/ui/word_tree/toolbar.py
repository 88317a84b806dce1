"""The ways to start a Word Tree, and the buttons used while playing it."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.games.word_tree.controller import TreeController
from wordhive.games.word_tree.game import Game
from wordhive.games.word_tree.making import LENGTHS, Difficulty
from wordhive.ui.widgets.controls import Action, add_action, button, check_box, field, menu_button
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import growing, row
from wordhive.words.letters import written


class Toolbar(QWidget):
    def __init__(
        self, controller: TreeController, dailies: Sequence[QWidget], shares: Mapping[str, Action]
    ) -> None:
        super().__init__()
        self._controller = controller
        self.start_field = field("Start word", "Start from any word", large=True)
        self.start_field.returnPressed.connect(
            lambda: controller.play_word(self.start_field.text())
        )
        random = menu_button("Random", {})
        for difficulty in Difficulty:
            lengths = random.menu().addMenu(difficulty.title())
            for length in LENGTHS:
                add_action(
                    lengths,
                    f"{length} letters",
                    partial(controller.play_random, length, difficulty),
                )
        self.undo_button = button("Undo", controller.undo)
        self.hint_button = button("Hint", controller.hint)
        self.hard = check_box("Hard mode", controller.is_hard, controller.set_hard)
        self.hard.setToolTip("Rearrange the letters at every step where that is possible")
        tools = Flow(
            *dailies,
            random,
            menu_button("Share", shares),
            self.undo_button,
            self.hint_button,
            self.hard,
        )
        self.setLayout(row(growing(self.start_field), growing(tools, share=3), spacing=12))

    def show_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self.start_field.setText(written(game.puzzle.key))
            self.hard.setChecked(self._controller.is_hard)
        self.undo_button.setEnabled(game.can_undo)
        self.hint_button.setEnabled(self._controller.can_hint)
