"""A game of hangman, played by clicking."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from wordhive.solver.advice import MISSES_ALLOWED
from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.sheet import BLANK, Sheet
from wordhive.ui.solver.filters import Filters
from wordhive.ui.solver.modes.base import ModeForm
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, field, label, restyle
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.keyboard import is_letter_key
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row, titled
from wordhive.ui.widgets.tiles import TileButton
from wordhive.words.dictionary import Dictionary
from wordhive.words.letters import alphabetical, fold, upper
from wordhive.words.prose import ordinal

_MOST_KEYS = 64
_LONGEST_RUN = 16
"""A longer word may wrap."""


class HangmanForm(ModeForm):
    prompt = "Type the word’s length; for a phrase, each word’s."
    examples = {  # noqa: RUF012
        "7": (Sheet.of_lengths("7").query(), "One word of seven letters"),
        "3 3 5 2 4 3": (
            Query("_a_/__e/____e/_e/____/___", hangman=True, mode=Mode.HANGMAN),
            "A phrase, solved word by word if no list has it",
        ),
    }

    def __init__(self) -> None:
        lengths = field("Lengths", "7, or 3 3 5", large=True)
        super().__init__({"lengths": lengths}, Filters(("meaning", "min_score", "names")))
        self.sheet = Sheet()
        self.letter = ""
        """The one that a click on a tile writes."""
        self._earlier: list[tuple[Sheet, str]] = []
        self.tiles: list[TileButton] = []
        self._alphabet: list[str] = []
        self.keys: dict[str, TileButton] = {}
        self._board, self._keyboard = Flow(spacing=16), Flow(spacing=3)
        self.misses = label(role="heading")
        self.undo_button = button("Undo", self.undo, "link")
        self.again_button = button("Start again", self._start_again, "link")
        lengths.setProperty("template", True)
        lengths.setMaximumWidth(theme.px(170))
        lengths.textChanged.connect(self._lengths_typed)
        lengths.installEventFilter(self)
        board = row(column(titled(lengths), None), growing(column(None, self._board)), spacing=16)
        self._tools = panel(padded(row(self.misses, self.undo_button, self.again_button), left=16))
        self._keyboard.fill(self._tools)
        self.setLayout(column(board, self._keyboard))
        self._draw()

    def use(self, dictionary: Dictionary) -> None:
        super().use(dictionary)
        # Unabridged has a Greek letter or two.
        self._alphabet = [c for c in dictionary.letters if c.isascii() or not dictionary.bundled]
        self._lay_keys(self._alphabet[:_MOST_KEYS])

    def suggest(self, letters: Sequence[str]) -> None:
        """An alphabet too large for the keyboard gives its keys to the letters still possible."""
        if len(self._alphabet) > _MOST_KEYS:
            wanted = dict.fromkeys([*self.sheet.guessed, *letters, *self.keys])
            self._lay_keys(list(wanted)[:_MOST_KEYS])

    def _lay_keys(self, letters: Sequence[str]) -> None:
        self.keys = {
            letter: self.keys.get(letter) or TileButton(32, partial(self.take, letter))
            for letter in sorted(letters, key=alphabetical)
        }
        for key in self.keys.values():
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Its letter is typed instead.
        self._keyboard.fill(*self.keys.values(), self._tools)
        self._draw()

    def own_query(self) -> Query:
        Sheet.of_lengths(self.entry.text())
        return self.sheet.query()

    def show_own(self, query: Query) -> Query:
        with suppress(QueryError):
            self._move_to(Sheet.of_query(query, self.distinct), "")
            self._show_lengths()
        return query

    def instruction(self) -> str:
        if not (letter := upper(self.letter)):
            return "Click or type the letter that you guessed."
        if self.letter in self.sheet.tiles:
            return f"Click any other tile that has {letter}, or go on to the next letter."
        return f"{letter} is a miss. If it is in the word, click its tiles."

    def take(self, advice: str) -> None:
        if self.sheet.tiles:
            self._move_to(self.sheet.guessing(advice), advice)

    def undo(self) -> None:
        if self._earlier:
            self.sheet, self.letter = self._earlier.pop()
            self._show_lengths()
            self._draw()
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Letters typed among the lengths are guesses."""
        is_key = event.type() == QEvent.Type.KeyPress
        return is_key and isinstance(event, QKeyEvent) and self._acts_on(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._acts_on(event))

    def _acts_on(self, event: QKeyEvent) -> bool:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif is_letter_key(event) and self.sheet.tiles:
            self.take(fold(event.text(), self.distinct)[:1])
            for place, tile in enumerate(self.tiles):
                if tile.hasFocus():
                    self._click_tile(place)
        else:
            return False
        return True

    def _click_tile(self, place: int) -> None:
        if letter := self.letter or self.sheet.tiles[place].strip(BLANK):
            self._move_to(self.sheet.toggling(place, letter), letter)
        else:
            self.refused.emit(QueryError("First click the letter, and then its tiles.", ""))

    def _lengths_typed(self, text: str) -> None:
        with suppress(QueryError):
            if (fresh := Sheet.of_lengths(text)).lengths != self.sheet.lengths:
                self._move_to(fresh, "")
                return
        self.changed.emit()

    def _start_again(self) -> None:
        self._move_to(Sheet(self.sheet.lengths, BLANK * len(self.sheet.tiles)), "")
        self.entry.setFocus()
        self.entry.selectAll()

    def _move_to(self, sheet: Sheet, letter: str) -> None:
        if sheet != self.sheet and (self.sheet.guessed or sheet.guessed):
            self._earlier.append((self.sheet, self.letter))
        self.sheet, self.letter = sheet, letter
        self._draw()
        self.changed.emit()

    def _show_lengths(self) -> None:
        self.entry.setText(" ".join(map(str, self.sheet.lengths)))

    def _draw(self) -> None:
        sheet = self.sheet
        if self._board.property("lengths") != str(sheet.lengths):
            self._board.setProperty("lengths", str(sheet.lengths))
            self._lay_tiles()
        for place, (tile, sign) in enumerate(zip(self.tiles, sheet.tiles, strict=True)):
            letter = sign.strip(BLANK)
            style = "honey" if letter and letter == self.letter else "plain" if letter else "empty"
            tile.show_letter(letter, style, f"{ordinal(place)} letter, {upper(letter) or 'blank'}")
        for letter, key in self.keys.items():
            state = "miss" if letter in sheet.misses else "hit" if letter in sheet.tiles else ""
            style = {"miss": "struck", "hit": "honey", "": "plain"}[state]
            key.show_letter(letter, style, f"{upper(letter)} {state}", letter == self.letter)
        misses = len(sheet.misses)
        self.misses.setText(
            f"Misses: {misses}" + f" of {MISSES_ALLOWED}" * (misses <= MISSES_ALLOWED)
        )
        restyle(self.misses, "role", "bad" if misses >= MISSES_ALLOWED - 1 else "heading")
        self.undo_button.setEnabled(bool(self._earlier))
        self.again_button.setEnabled(bool(sheet.guessed))
        self._keyboard.setVisible(bool(sheet.tiles or self._earlier))

    def _lay_tiles(self) -> None:
        count = len(self.sheet.tiles)
        self.tiles = [TileButton(40, partial(self._click_tile, place)) for place in range(count)]
        tiles, words = iter(self.tiles), []
        for length in self.sheet.lengths:
            for start in range(0, length, _LONGEST_RUN):
                run = islice(tiles, min(_LONGEST_RUN, length - start))
                words.append(panel(row(*run, spacing=3)))
        self._board.fill(*words)


FORM = HangmanForm
