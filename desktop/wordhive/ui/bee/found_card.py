"""The words found so far."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from wordhive.games.bee.game import Game
from wordhive.games.setting import Setting
from wordhive.ui.bee.word_list import BeeWords
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.layouts import column, growing, row
from wordhive.ui.widgets.segments import Segments
from wordhive.words.letters import alphabetical

A_TO_Z, LATEST = "A–Z", "Latest"
_BY_TIME = Setting("bee by time", False)


class FoundCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._settings = settings = context.settings
        self._game: Game | None = None
        self.tally = label(role="heading", wrap=True)
        self.order = Segments(
            [A_TO_Z, LATEST], self._reorder, LATEST if settings.get(_BY_TIME) else A_TO_Z
        )
        self.words = BeeWords(
            context,
            "Words found",
            "Make words of four or more letters, always with the centre one.",
        )
        heading = row(growing(self.tally), self.order)
        self.setLayout(column(heading, growing(self.words), spacing=4, margin=12))

    def show_game(self, game: Game) -> None:
        self._game = game
        self.tally.setText(game.tally)
        by_time = self.order.chosen == LATEST
        words = game.played[::-1] if by_time else sorted(game.played, key=alphabetical)
        found = set(game.found)
        self.words.show_words(game, sorted(words, key=lambda word: word not in found))

    def fold_up(self, is_folded: bool) -> None:
        for part in (self.words, self.order):
            part.setHidden(is_folded)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Preferred, policy.Maximum if is_folded else policy.Preferred)

    def _reorder(self) -> None:
        self._settings.set(_BY_TIME, self.order.chosen == LATEST)
        if self._game:
            self.show_game(self._game)
