"""The Crossword tab."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent

from wordhive.games import daily
from wordhive.games.controller import Judged
from wordhive.games.crossword.controller import CrosswordController
from wordhive.games.crossword.game import Action as Move
from wordhive.games.crossword.game import Game, move
from wordhive.games.crossword.pen import Pen, Scope
from wordhive.games.crossword.puzzle import Purpose
from wordhive.games.crossword.statistics import clock, title_of
from wordhive.games.kinds import GameKind
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.crossword.advising import Advice, Advising
from wordhive.ui.crossword.clue_bar import ClueBar
from wordhive.ui.crossword.clue_lists import ClueLists
from wordhive.ui.crossword.fault_row import FaultRow
from wordhive.ui.crossword.fill_runner import FillRunner
from wordhive.ui.crossword.grid_view import GridView
from wordhive.ui.crossword.toolbar import Toolbar
from wordhive.ui.game_page import GamePage
from wordhive.ui.star import is_starred, toggle_star
from wordhive.ui.widgets.controls import Action, add_action, label
from wordhive.ui.widgets.dialog import file_to_open
from wordhive.ui.widgets.effects import Burst
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row, turn
from wordhive.ui.widgets.messages import Feedback
from wordhive.ui.widgets.scrolling import snug
from wordhive.ui.word_editor import WordEditor
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Slot
from wordhive.words.dictionary import Personal
from wordhive.words.letters import lower

_HOW = {
    Purpose.SOLVE: "",
    Purpose.SKETCH: "Type it row by row: a full stop is a block, and _ an empty square.",
    Purpose.MAKE: "A full stop is a block. Drag to select a part. Enter writes the chosen word.",
}
_ROOMY_WIDTH = 860

T = TypeVar("T")


class CrosswordPage(GamePage[CrosswordController, Game]):
    def __init__(self, context: Context, kind: GameKind) -> None:
        self.grid = grid = GridView(lambda: self.controller.pen)
        super().__init__(context, kind, grid)
        controller = self.controller
        self.is_suggesting = self._is_compact = False
        self._drawn: Crossword | None = None
        self.advising = Advising(context, self._show_advice, controller.show_again)
        self.filling = FillRunner(controller, context.tasks, self.advising.stock, self)
        self.tools = Toolbar(self)
        self.clue_bar, self.clues, self.words = ClueBar(grid), ClueLists(), self.advising.card
        self.feedback, self.faults = Feedback(centred=True), FaultRow(self._point_at)
        self.title, self.byline = label(role="title", wrap=True), label(role="muted", wrap=True)
        self.notes = label(wrap=True)
        self._burst = Burst(self, grid)
        self._connect()

        for text in (self.title, self.byline, self.notes):
            text.setMinimumWidth(40)
        self._about = snug(panel(column(self.title, self.byline, self.notes, spacing=2)))
        left = column(self.clue_bar, growing(grid), self.feedback, spacing=10)
        right = column(
            self.result_card, self._about, self.faults, growing(self.words), growing(self.clues)
        )
        self._body = body = row(growing(left, share=11), growing(right, share=9), spacing=20)
        layout = column(self.tools, self.notice, growing(body), spacing=10)
        self.setLayout(padded(layout, left=20, top=12, right=20, bottom=4))
        self.words.hide()
        controller.resume()

    def dictionary_chosen(self, title: str) -> None:
        """It is in use at once, with no new puzzle."""

    def commands(self) -> dict[Command, Action]:
        return super().commands() | {
            Command.HINT: self.toggle_suggestions,
            Command.UNDO: partial(self.controller.play, move(Move.UNDO)),
            Command.REDO: partial(self.controller.play, move(Move.REDO)),
            Command.EDIT_WORD: self.edit_word,
            Command.EXPORT: self.tools.offer_export,
        }

    def open_file(self, path: Path | None = None) -> None:
        kinds = "Crosswords (*.puz *.ipuz *.PUZ *.IPUZ);;All files (*)"
        if path := path or file_to_open(self, "Open a crossword", kinds):
            self.controller.open_file(path)

    def toggle_suggestions(self) -> None:
        self.is_suggesting = not self.is_suggesting
        self.controller.show_again()

    def check(self, scope: Scope) -> None:
        self.feedback.say(self.controller.check(scope))

    def star_word(self) -> None:
        pen, referee = self.controller.pen, self.controller.referee
        if pen and referee and pen.slot and (word := pen.crossword.word(pen.slot)):
            spelling = (dictionary := referee.dictionary).spelling_of(word)
            if is_starred(self.context, spelling, dictionary):
                self.context.confirm(f"“{spelling}” is in Study already.")
            else:
                toggle_star(self.context, spelling, dictionary, pen.crossword.clue(pen.slot))

    def edit_word(self) -> None:
        """The one that is chosen in the list; or else the slot's own."""
        pen, referee = self.controller.pen, self.controller.referee
        if pen and referee:
            in_slot = pen.crossword.word(pen.slot) if pen.slot else ""
            is_own = self.words.isHidden() or (
                in_slot and self.words.list.currentIndex().row() <= 0
            )
            word = in_slot if is_own else self.words.current
            WordEditor(self.context, self, word, referee.dictionary)

    def reject_word(self) -> None:
        game, pen = self.game, self.controller.pen
        if not (game and game.puzzle.purpose is Purpose.MAKE):
            return
        if pen and pen.slot and (word := pen.crossword.word(pen.slot)):
            self.filling.stop()
            put_back = partial(self.controller.put_back, game.puzzle.id, pen.crossword)
            self.context.add_personal_word(Personal.HIDDEN, lower(word, pen.distinct), put_back)
            self.filling.replace(pen.slot)

    def draw_game(self, game: Game, is_new: bool) -> None:
        if not (pen := self.controller.pen):
            return
        if is_new:
            self._begin(game)
        elif game.crossword != self._drawn:
            self._note_change(game)
        self._drawn = game.crossword
        self.filling.follow()
        self.grid.show_pen(pen)
        self.clue_bar.show_pen(pen, game.is_editable, self._is_compact)
        self.clues.show_pen(pen, game.is_editable)
        self.tools.show_game(game, pen)
        self._draw_about(game)
        self._ask_for_words(game, pen)

    def draw_verdicts(self, before: Game, after: Game, judged: list[Judged]) -> None:
        for _, verdict in judged:
            if verdict.message:
                self.feedback.complain(verdict.message)

    def leave_puzzle(self) -> None:
        self.clue_bar.save()
        self.filling.abandon()

    def leaving(self) -> None:
        self.leave_puzzle()
        self.tools.clock.pause()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising lets it go on.
            self.filling.stop()

    def make_compact(self, is_compact: bool) -> None:
        self._is_compact = is_compact or self.width() < _ROOMY_WIDTH
        self.tools.make_compact(self._is_compact)
        turn(self._body, across=self.width() > 1.05 * self.height())
        self._about.setMaximumHeight(self.height() // 4)
        self.controller.show_again()

    def _connect(self) -> None:
        grid = self.grid
        grid.entered.connect(self._enter)
        grid.paged.connect(self.words.step)
        grid.pasted.connect(self.controller.submit)
        grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        grid.customContextMenuRequested.connect(self._open_square_menu)
        self.words.chosen.connect(partial(self._in_grid, self.controller.submit))
        for its_list in self.clues.lists.values():
            its_list.picked.connect(partial(self._in_grid, self._go_to))
        self.filling.said.connect(self._report_fill)
        self.filling.changed.connect(self._draw_tools)
        add_action(self, "Write the clue", self.clue_bar.edit, "F2")
        add_action(self, "Reject the word", self.reject_word, "Ctrl+R")

    def _begin(self, game: Game) -> None:
        self.is_suggesting = False
        self.advising.stop()
        self._show_advice(None)
        self._note_change(game, is_new=True)
        if self.isVisible():
            self.grid.setFocus()

    def _note_change(self, game: Game, is_new: bool = False) -> None:
        self.grid.flag(())
        if game.is_solved and game.was_revealed:
            self.feedback.say(f"Finished in {clock(game.seconds)}, with letters revealed.")
        elif game.is_solved:
            self.feedback.say(f"Solved in {clock(game.seconds)}", "good")
            if not is_new:
                self._burst.celebrate(90)
        elif game.is_full and game.can_check:
            self.feedback.say("The grid is full, but something is not right yet.")
        elif game.is_full and not game.is_editable:
            self.feedback.say(
                f"Filled in {clock(game.seconds)}. There is no solution to check it by."
            )
        elif not self.filling.is_running:
            self.feedback.say(_HOW[game.puzzle.purpose], "muted", spoken=is_new)

    def _draw_about(self, game: Game) -> None:
        crossword, referee = game.crossword, self.controller.referee
        self.title.setText(title_of(game))
        for its_label, text in (self.byline, crossword.author), (self.notes, crossword.notes):
            its_label.setText(text)
            its_label.setVisible(bool(text))
        self._about.setVisible(not self._is_compact or bool(crossword.notes))
        size = f"{crossword.width}×{crossword.height}"
        status = daily.caption(game.day) or "  ·  ".join(filter(None, (size, crossword.copyright)))
        self.set_footer(status, referee.dictionary.title if referee else self.dictionary_title)

    def _draw_tools(self) -> None:
        if self.game and self.controller.pen:
            self.tools.show_game(self.game, self.controller.pen)

    def _ask_for_words(self, game: Game, pen: Pen) -> None:
        is_making = game.puzzle.purpose is Purpose.MAKE
        is_wanted = is_making or (self.is_suggesting and not game.is_solved)
        if not (is_wanted or self.words.isHidden()):
            self.advising.stop()
        self.words.setVisible(is_wanted)
        self.clues.setVisible(not (is_wanted and self._is_compact))
        if is_wanted and (referee := self.controller.referee):
            self.advising.ask(referee.dictionary, game.crossword, pen.slot, is_making)

    def _show_advice(self, advice: Advice | None) -> None:
        game = self.game
        draft = game if game and game.puzzle.purpose is Purpose.MAKE else None
        self.grid.tint(advice.tightness if advice else {})
        self.clue_bar.offer(advice.clues if advice else ())
        self.faults.show_draft(draft, advice.stuck if advice else ())

    def _enter(self) -> None:
        if not self.words.isHidden():
            self.advising.write_current()
        elif pen := self.controller.pen:
            pen.next_clue()

    def _in_grid(self, action: Callable[[T], object], value: T) -> None:
        if not self.clue_bar.field.hasFocus():
            self.grid.setFocus()
        action(value)

    def _go_to(self, slot: Slot) -> None:
        if pen := self.controller.pen:
            pen.enter(slot)

    def _point_at(self, squares: list[int]) -> None:
        if pen := self.controller.pen:
            self.grid.setFocus()
            pen.go(pen.cursor.on(pen.crossword, squares[0]))
            self.grid.flag(squares)

    def _report_fill(self, text: str, blamed: Slot | None) -> None:
        is_news = not self.filling.is_running or bool(blamed)
        self.feedback.say(
            text, "bad" if blamed else "", spoken=is_news and text != self.feedback.text()
        )
        self.grid.flag(blamed.squares if blamed else ())

    def _open_square_menu(self, point: QPoint) -> None:
        self.tools.square_menu().popup(self.grid.mapToGlobal(point))


PAGE = CrosswordPage
