"""A row of buttons, of which one is chosen."""

from collections.abc import Sequence
from functools import partial

from wordhive.ui.widgets.controls import Action, button
from wordhive.ui.widgets.flow import Flow


class Segments(Flow):
    """If nothing is chosen at first, choosing the same one again unchooses it."""

    def __init__(
        self, titles: Sequence[str], on_change: Action, chosen: str = "", role: str = "link"
    ) -> None:
        self.buttons = {
            title: button(title, partial(self._clicked, title), role) for title in titles
        }
        super().__init__(*self.buttons.values(), spacing=0)
        self._on_change = on_change
        self._is_optional = not chosen
        for each in self.buttons.values():
            each.setCheckable(True)
        self.mark(chosen)

    def choose(self, title: str) -> None:
        self.mark(title)
        self._on_change()

    def _clicked(self, title: str) -> None:
        self.choose("" if self._is_optional and title == self.chosen else title)

    def mark(self, chosen: str) -> None:
        self.chosen = chosen
        for title, each in self.buttons.items():
            each.setChecked(title == chosen)
