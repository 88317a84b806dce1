"""Guesses, as tiles that a click colours."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from wordhive.solver import wordle
from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.wordle import GREEN, GREY, YELLOW, Turn
from wordhive.ui.solver.filters import Filters
from wordhive.ui.solver.modes.base import ModeForm
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, field
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, panel, row, titled
from wordhive.ui.widgets.tiles import TileButton
from wordhive.words.letters import upper, written

_NEXT = {GREY: YELLOW, YELLOW: GREEN, GREEN: GREY}
_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}


class WordleForm(ModeForm):
    prompt = "Type a guess and press Enter."
    examples = {  # noqa: RUF012
        "SPEED": (
            Query(mode=Mode.WORDLE, guesses="speed:--y-y"),
            "Click a tile once for yellow, and twice for green. Digits do the same",
        ),
        "PLANET": (
            Query(mode=Mode.WORDLE, guesses="planet:g-y--g"),
            "The first guess sets the length",
        ),
    }

    def __init__(self) -> None:
        guess = field("Your guess", "then Enter", large=True)
        filters = Filters(("template", "excluded", "containing", "length", "min_score"))
        super().__init__({"guesses": guess}, filters)
        self.turns: tuple[Turn, ...] = ()
        self.rows: list[list[TileButton]] = []
        self._board = Flow(spacing=10)
        guess.setProperty("template", True)
        guess.setMaximumWidth(theme.px(170))
        guess.returnPressed.connect(lambda: self.take(guess.text()))
        guess.installEventFilter(self)
        board = growing(column(None, self._board))
        self.setLayout(row(column(titled(guess), None), board, spacing=16))

    def own_query(self) -> Query:
        return Query(mode=Mode.WORDLE, guesses=" ".join(map(str, self.turns)))

    def show_own(self, query: Query) -> Query:
        with suppress(QueryError):
            self._show(wordle.read_turns(query.guesses, self.distinct))
        return query

    def instruction(self) -> str:
        return "Click the tiles to colour them." if self.turns else self.prompt

    def take(self, advice: str) -> None:
        if not (text := advice.strip()):
            return
        try:
            if ":" not in text:
                length = len(self.turns[0].word) if self.turns else None
                word = wordle.read_guess(text, self.distinct, length)
                text = str(Turn(word, wordle.known_colours(word, self.turns)))
            turns = wordle.read_turns(f"{self.own_query().guesses} {text}", self.distinct)
        except QueryError as error:
            self.refused.emit(QueryError(str(error), "guesses"))
        else:
            self.entry.clear()
            self._show(turns)

    def undo(self) -> None:
        """The last guess goes back into the field."""
        if self.turns:
            self.entry.setText(written(self.turns[-1].word))
            self._show(self.turns[:-1])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_key = event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent)
        if not (is_key and self.turns) or self.entry.text():
            return False
        assert isinstance(event, QKeyEvent)
        place = event.key() - Qt.Key.Key_1
        if 0 <= place < min(9, len(self.turns[-1].word)):
            self._colour(len(self.turns) - 1, place)
        elif event.key() == Qt.Key.Key_Backspace and not event.isAutoRepeat():
            self.undo()
        else:
            return False
        return True

    def _colour(self, number: int, place: int) -> None:
        word, colours = self.turns[number]
        turn = Turn(word, colours[:place] + _NEXT[colours[place]] + colours[place + 1 :])
        self._show((*self.turns[:number], turn, *self.turns[number + 1 :]))

    def _remove(self, number: int) -> None:
        self._show(self.turns[:number] + self.turns[number + 1 :])
        self.entry.setFocus()

    def _show(self, turns: tuple[Turn, ...]) -> None:
        is_new = [turn.word for turn in turns] != [turn.word for turn in self.turns]
        self.turns = turns
        if is_new:
            self._lay_tiles()
        for tiles, turn in zip(self.rows, turns, strict=True):
            for tile, letter, colour in zip(tiles, *turn, strict=True):
                tile.show_letter(letter, _NAMES[colour], f"{upper(letter)}, {_NAMES[colour]}")
        self.changed.emit()

    def _lay_tiles(self) -> None:
        self.rows, guesses = [], []
        for number, (word, _) in enumerate(self.turns):
            tiles = [TileButton(40, partial(self._colour, number, at)) for at in range(len(word))]
            remove = button("×", partial(self._remove, number), "link", f"Remove {upper(word)}")
            self.rows.append(tiles)
            guesses.append(panel(row(*tiles, remove, spacing=3)))
        self._board.fill(*guesses)


FORM = WordleForm
