"""The menu that says where the next puzzle comes from."""

from collections.abc import Callable
from functools import partial

from wordhive.games.word_match.controller import MatchController
from wordhive.games.word_match.making import LEVELS
from wordhive.ui.widgets.controls import add_action, menu_button


class LevelChoice:
    def __init__(self, controller: MatchController, say: Callable[[str], object]) -> None:
        self._controller = controller
        self._say = say
        self.button = menu_button("", {})
        menu = self.button.menu()
        self.ticks = {n: add_action(menu, f"Level {n}", partial(self._toggle, n)) for n in LEVELS}
        menu.addSeparator()
        self.endless = add_action(
            menu, "Endless: made from this tab’s dictionary", self._toggle_endless
        )
        for action in (*self.ticks.values(), self.endless):
            action.setCheckable(True)
        self.draw()

    def draw(self) -> None:
        levels, is_endless = self._controller.levels, self._controller.is_endless
        for level, action in self.ticks.items():
            action.setChecked(level in levels)
        self.endless.setChecked(is_endless)
        named = f"Level{'s' * (len(levels) > 1)} {', '.join(map(str, levels))}"
        named += ", endless" * is_endless
        game = self._controller.game
        self.button.setText(f"Next: {named.lower()}" if game and game.day else named)

    def _toggle(self, level: int) -> None:
        if not self._controller.tick_level(level, level not in self._controller.levels):
            self._say("Keep at least one level ticked.")
        self.draw()

    def _toggle_endless(self) -> None:
        self._controller.set_endless(not self._controller.is_endless)
        self.draw()
