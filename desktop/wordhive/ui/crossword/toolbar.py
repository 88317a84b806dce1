"""The buttons above the grid. Each purpose shows only its own."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from wordhive.games.crossword.game import Action as Move
from wordhive.games.crossword.game import Game, move
from wordhive.games.crossword.making import SIZES
from wordhive.games.crossword.pen import SKIP_FILLED, SYMMETRY, Pen, Scope, Symmetry
from wordhive.games.crossword.puzzle import Purpose
from wordhive.ui.crossword.clock import Clock
from wordhive.ui.crossword.dialogs import AboutDialog, PuzzlesDialog
from wordhive.ui.crossword.exporting import export_actions
from wordhive.ui.crossword.new_grid import NewGridDialog, SizeBoxes
from wordhive.ui.widgets.controls import (
    Action,
    add_action,
    button,
    literal,
    menu_button,
    restyle,
    tooltip,
)
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import row

if TYPE_CHECKING:
    from wordhive.ui.crossword.page import CrosswordPage

_SYMMETRIES = {
    Symmetry.ROTATIONAL: "Half turn",
    Symmetry.MIRROR: "Left and right",
    Symmetry.NONE: "None",
}


class Toolbar(QWidget):
    def __init__(self, page: "CrosswordPage") -> None:
        super().__init__()
        self._page = page
        controller = self._controller = page.controller
        self.new = menu_button("New", {})
        self._offer_new(self.new.menu())
        self.clock = Clock(controller)
        self.sizes = SizeBoxes()
        self.sizes.changed.connect(lambda *sides: controller.play(move(Move.RESIZE, sides)))
        self.pencil = button("Pencil", self._toggle_pencil)
        self.check = menu_button(
            "Check or reveal", {f"Check {s}": partial(page.check, s) for s in Scope}
        )
        self.check.menu().addSeparator()
        _add_all(self.check.menu(), {f"Reveal {s}": partial(controller.reveal, s) for s in Scope})
        self.suggest = button("Suggest", page.toggle_suggestions)
        self.block = button("Block", self._toggle_block)
        self.fill = button("Fill", self._fill_or_stop, "primary")
        self.another = button("Another", page.filling.another, name="Another fill")
        self.more = menu_button("More", {})
        self.more.menu().aboutToShow.connect(lambda: self._offer_more(self.more.menu()))
        for each, keys in (self.pencil, "Ctrl+P"), (self.fill, "Ctrl+Return"):
            add_action(page, each.text(), lambda b=each: b.isVisible() and b.click(), keys)  # type: ignore[misc]
        for each, keys in {
            self.pencil: "Ctrl+P",
            self.fill: "Ctrl+Return",
            self.suggest: "Ctrl+I",
            self.block: ".",
        }.items():
            native = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
            each.setToolTip(tooltip(f"Key: {native}"))
        self.pencil.setCheckable(True)
        self.suggest.setCheckable(True)
        self._shown_for: dict[Purpose, list[QWidget]] = {
            Purpose.SOLVE: [self.clock, self.pencil, self.check, self.suggest],
            Purpose.SKETCH: [self.sizes, self.block, self.suggest],
            Purpose.MAKE: [self.block, self.fill, self.another],
        }
        self._left = Flow(*page.daily_buttons(), self.new, button("My puzzles", self._list))
        self._tools = [self.clock, self.sizes, self.pencil, self.check, self.block, self.suggest]
        self._tools += [self.another, self.fill]  # So that Stop is where Fill was.
        self.setLayout(row(self._left, None, Flow(*self._tools, self.more)))
        for tool in self._tools:
            tool.hide()

    def show_game(self, game: Game, pen: Pen) -> None:
        filling = self._page.filling
        for tool in self._tools:
            is_useful = tool is not self.another or filling.can_do_another
            tool.setVisible(is_useful and tool in self._shown_for[game.puzzle.purpose])
        self.check.setEnabled(game.can_check)
        self.pencil.setChecked(pen.is_pencil)
        self.suggest.setChecked(self._page.is_suggesting)
        self.sizes.show_sides(game.crossword.width, game.crossword.height)
        self.fill.setText(
            "Stop" if filling.is_running else "Fill selection" if pen.selection else "Fill"
        )
        self.clock.follow()

    def make_compact(self, is_compact: bool) -> None:
        plain = self.pencil, self.check, self.block, self.suggest, self.another, self.more
        for tool in (*self._left.widgets, *plain):
            restyle(tool, "role", "link" if is_compact else "")

    def offer_export(self) -> None:
        if game := self._controller.game:
            menu = self._passing_menu()
            _add_all(menu, export_actions(self._page.context, self, game))
            menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))
            menu.setActiveAction(menu.actions()[0])

    def square_menu(self) -> QMenu:
        menu = self._passing_menu()
        self._offer_for_square(menu)
        if not self.check.isHidden() and self.check.isEnabled():
            menu.addSeparator()
            menu.addActions(self.check.menu().actions())
        return menu

    def _passing_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def _offer_new(self, menu: QMenu) -> None:
        controller = self._controller
        _add_all(
            menu, {f"{name}, {n}×{n}": partial(controller.play_new, n) for n, name in SIZES.items()}
        )
        menu.addSeparator()
        add_action(menu, "Open a file…", self._page.open_file)
        add_action(menu, "Sketch a printed puzzle", controller.sketch)
        add_action(menu, "Make my own…", lambda: NewGridDialog(self, controller.make))

    def _offer_for_square(self, menu: QMenu) -> None:
        game, pen = self._controller.game, self._controller.pen
        if not (game and pen):
            return
        add_action(menu, "Several letters in this square\t*", self._page.grid.ask_for_rebus)
        if game.is_editable:
            _add_all(menu, {"Block\t.": pen.toggle_block, "Circle": pen.toggle_circle})
        if pen.slot and (word := game.crossword.word(pen.slot)):
            add_action(menu, literal(f"☆ Study {word}"), self._page.star_word)
            add_action(menu, literal(f"Score {word}…\tF4"), self._page.edit_word)
        if game.puzzle.purpose is Purpose.MAKE and pen.slot and game.crossword.word(pen.slot):
            word = game.crossword.word(pen.slot)
            add_action(menu, literal(f"Reject {word}\tCtrl+R"), self._page.reject_word)

    def _offer_more(self, menu: QMenu) -> None:
        controller, settings = self._controller, self._page.context.settings
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        if not (game := controller.game):
            return
        self._offer_for_square(menu)
        menu.addSeparator()
        if game.puzzle.purpose is Purpose.MAKE:
            symmetries = menu.addMenu("Symmetry")
            for kind, title in _SYMMETRIES.items():
                choose = partial(settings.set, SYMMETRY, kind.value)
                _add_option(symmetries, title, settings.get(SYMMETRY) == kind, choose)
            add_action(menu, "Try solving it", controller.try_out).setEnabled(game.is_full)
        if game.is_editable:
            add_action(menu, "Title and notes…", partial(self._edit_about, game))
        else:
            skips = settings.get(SKIP_FILLED)
            _add_option(
                menu, "Skip filled squares", skips, partial(settings.set, SKIP_FILLED, not skips)
            )
            copy = partial(controller.make, game.crossword.as_draft())
            add_action(menu, "Edit a copy, with its answers", copy)
        add_action(
            menu, "Clear the letters" if game.is_editable else "Start again", controller.clear
        )
        menu.addSeparator()
        _add_all(menu.addMenu("Export"), export_actions(self._page.context, self, game))

    def _edit_about(self, game: Game) -> None:
        AboutDialog(
            self, game.crossword, lambda texts: self._controller.play(move(Move.ABOUT, texts))
        )

    def _list(self) -> None:
        show = partial(PuzzlesDialog, self, self._controller)
        self._page.context.tasks.run(self, self._controller.saves.records, show)

    def _toggle_pencil(self) -> None:
        if pen := self._controller.pen:
            pen.is_pencil = self.pencil.isChecked()

    def _toggle_block(self) -> None:
        if pen := self._controller.pen:
            pen.toggle_block()

    def _fill_or_stop(self) -> None:
        filling = self._page.filling
        filling.stop() if filling.is_running else filling.fill()


def _add_all(menu: QMenu, actions: Mapping[str, Action]) -> None:
    for title, action in actions.items():
        add_action(menu, title, action)


def _add_option(menu: QMenu, title: str, is_on: bool, action: Action) -> None:
    option = add_action(menu, title, action)
    option.setCheckable(True)
    option.setChecked(is_on)
