"""A draft's warnings. Choosing one shows where it is."""

from collections.abc import Callable, Sequence
from functools import partial

from wordhive.games.crossword.faults import Fault, faults
from wordhive.games.crossword.game import Game
from wordhive.ui.widgets.controls import button, restyle
from wordhive.ui.widgets.flow import Flow
from wordhive.words.crosswords.layout import Slot

_MOST_SHOWN = 6


class FaultRow(Flow):
    def __init__(self, point_at: Callable[[list[int]], object]) -> None:
        super().__init__(spacing=2)
        self._point_at = point_at
        self._faults: list[Fault] = []

    def show_draft(self, game: Game | None, stuck: Sequence[Slot] = ()) -> None:
        found = faults(game.crossword) if game else []
        for slot in game.with_stale_clues if game else ():
            found.append(Fault(f"{slot.name}’s clue was for another word", list(slot.squares)))
        if dead_ends := [slot for slot in stuck if len(slot.squares) > 2]:
            others = f" and {len(dead_ends) - 1} more" * (len(dead_ends) > 1)
            squares = [square for slot in dead_ends for square in slot.squares]
            found.insert(0, Fault(f"No word for {dead_ends[0].name}{others}", squares))
        if found != self._faults:
            self._faults = found
            buttons = [
                button(f"⚠ {text}", partial(self._point_at, squares), "link")
                for text, squares in found[:_MOST_SHOWN]
            ]
            for each in buttons:
                restyle(each, "warning", True)
            self.fill(*buttons)
        self.setVisible(bool(found))
