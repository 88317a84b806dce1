"""The ways to start a Word Tree, and the buttons used while playing it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.games.word_tree.making import DIFFICULTIES, LENGTHS
from wordhive.ui.widgets.controls import add_action, button, check_box, field, menu_button
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import growing, row


class Toolbar(QWidget):
    def __init__(
        self, play_random: Callable[[int, str], object], set_hard: Callable[[bool], object]
    ) -> None:
        super().__init__()
        self.start_field = field("Start word", "Start from any word", large=True)
        self.daily_button = button("Daily")
        random = menu_button("Random", {})
        for difficulty in DIFFICULTIES:
            lengths = random.menu().addMenu(difficulty.title())
            for length in LENGTHS:
                add_action(lengths, f"{length} letters", partial(play_random, length, difficulty))
        self.undo_button = button("Undo")
        self.hint_button = button("Hint")
        self.hard = check_box("Hard mode", False, set_hard)
        self.hard.setToolTip("Rearrange the letters at every step where that is possible")
        tools = Flow(self.daily_button, random, self.undo_button, self.hint_button, self.hard)
        self.setLayout(row(growing(self.start_field), growing(tools, share=2), spacing=12))
