"""The main window. Dialogs are imported when they are opened, to keep start-up short."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QEvent, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QLineEdit,
    QMainWindow,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from wordhive.storage.settings import TAB, WINDOW
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.footer import Footer
from wordhive.ui.menus import Menus
from wordhive.ui.page import Page
from wordhive.ui.tabs import SOLVER, TABS, TODAY, Tab
from wordhive.ui.tasks import ahead_of_workers
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button
from wordhive.ui.widgets.dialog import dropped_file, file_to_open, fitted
from wordhive.ui.widgets.keyboard import order_tabbing
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row
from wordhive.ui.widgets.messages import Notice, PassingNotice
from wordhive.ui.widgets.scrolling import squeezing
from wordhive.words.bundled import data_path

if TYPE_CHECKING:
    from wordhive.games.controller import Controller

_SMALLEST = QSize(680, 520)
"""Half of a 1366-pixel screen's width."""


class MainWindow(QMainWindow):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setWindowTitle("Wordhive")
        self.setAcceptDrops(True)
        self.context = context
        self.pages: dict[str, Page] = {}
        self.notice = Notice()
        # Apart from other notices, so that none of them can cover it.
        self.store_notice = Notice()
        context.noticed.connect(self.notice.offer)
        context.store_troubled.connect(self._warn)
        context.tree_wanted.connect(self._open_in_tree)
        context.daily_wanted.connect(self._open_daily)
        context.code_wanted.connect(self._open_code)
        context.study_wanted.connect(self.open_study)
        context.statistics_wanted.connect(self.open_statistics)
        theme.changed.connect(self._limit_size)
        self._limit_size()
        QApplication.styleHints().colorSchemeChanged.connect(context.apply_appearance)
        self.setWindowIcon(QIcon(str(data_path("resources/icons/wordhive.svg"))))

        self.tab_bar = QTabBar(drawBase=False, expanding=False)
        self.tab_bar.setAccessibleName("Tabs")
        self.tab_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for tab in TABS.values():
            self.tab_bar.addTab(tab.title)
        self._stack = QStackedWidget()
        self.footer = Footer(context, self.open_settings)
        notices = column(self.store_notice, self.notice, spacing=4)
        padded(notices, left=20, top=4, right=20)
        body = column(self._header(), notices, growing(self._stack), self.footer, spacing=0)
        self.setCentralWidget(panel(body))
        self.confirmation = PassingNotice(self)
        context.confirmed.connect(self.confirmation.offer)
        self._menus = Menus(self, context, self.go_to)

        if not self.restoreGeometry(QByteArray.fromBase64(context.settings.get(WINDOW).encode())):
            self.resize(fitted(self, QSize(1080, 720)))
        self.go_to(last if (last := context.settings.get(TAB)) in TABS else SOLVER)
        self.tab_bar.currentChanged.connect(
            lambda _: self.go_to(self.tab.id, self.tab_bar.hasFocus())
        )
        QTimer.singleShot(300, self, self._check_up)

    @property
    def tab(self) -> Tab:
        return list(TABS.values())[self.tab_bar.currentIndex()]

    @property
    def page(self) -> Page:
        return self.pages[self.tab.id]

    def go_to(self, tab_id: str, by_arrow_keys: bool = False) -> Page:
        if tab_id not in self.pages:
            self.pages[tab_id] = TABS[tab_id].build(self.context)
            self.pages[tab_id].footer_changed.connect(self._describe_page)
            self._stack.addWidget(squeezing(self.pages[tab_id]))
        with QSignalBlocker(self.tab_bar):
            self.tab_bar.setCurrentIndex(list(TABS).index(tab_id))
        self.notice.hide()
        self._stack.setCurrentIndex(list(self.pages).index(tab_id))
        self._menus.answer_with(self._commands() | self.page.commands())
        self._describe_page()
        self.page.returned_to()
        if not by_arrow_keys:
            self.page.entry.setFocus()
        return self.page

    def turn_tab(self, by: int) -> None:
        self.go_to(list(TABS)[(self.tab_bar.currentIndex() + by) % len(TABS)])

    def go_to_template(self) -> None:
        entry = self.go_to(SOLVER).entry
        assert isinstance(entry, QLineEdit)
        entry.selectAll()

    def open_settings(self) -> None:
        from wordhive.ui.settings.dialog import SettingsDialog

        SettingsDialog(self.context, self)

    def open_statistics(self) -> None:
        from wordhive.ui.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self.context, self)

    def open_study(self) -> None:
        from wordhive.ui.study.dialog import StudyDialog

        StudyDialog(self.context, self)

    def open_help(self) -> None:
        from wordhive.ui.dialogs.help import HelpDialog

        HelpDialog(self.tab.help_page, self)

    def open_about(self) -> None:
        from wordhive.ui.dialogs.about import AboutDialog

        AboutDialog(self)

    def add_dictionary(self, path: Path | None = None) -> None:
        from wordhive.ui.settings.preview import PreviewDialog

        if path := path or file_to_open(self, "Add a dictionary"):
            PreviewDialog(self.context, path, self)

    def open_crossword(self, path: Path | None = None) -> None:
        from wordhive.ui.crossword.page import CrosswordPage

        page = self.go_to("crossword")
        assert isinstance(page, CrosswordPage)
        page.open_file(path)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with ahead_of_workers():  # Every widget of the window is painted from here.
            return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_file(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        from wordhive.words.crosswords.files import PUZZLE_SUFFIXES

        if path := dropped_file(event):
            is_puzzle = path.suffix.lower() in PUZZLE_SUFFIXES
            (self.open_crossword if is_puzzle else self.add_dictionary)(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The tabs come first. Settings is in a menu too."""
        spare = self.width() - self.tab_bar.sizeHint().width() - theme.gap(48)
        for extra in self._beside_tabs:
            spare -= (
                max(extra.minimumWidth(), extra.sizeHint().width() * (extra.minimumWidth() == 0))
                + 8
            )
            extra.setVisible(spare >= 0)
        self.confirmation.place()

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabbing(self)
        return super().focusNextPrevChild(forward)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.context.check_day()
            if not self.context.tasks.is_running("restore"):
                self.context.check_restore()
            self.context.check_dictionaries()
            self.page.returned_to()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        for page in self.pages.values():
            page.leaving()
        self.context.settings.set(TAB, self.tab.id)
        self.context.settings.set(WINDOW, self.saveGeometry().toBase64().toStdString())
        self.context.close()

    def _commands(self) -> dict[Command, Action]:
        return {
            Command.ADD_DICTIONARY: self.add_dictionary,
            Command.OPEN_CROSSWORD: self.open_crossword,
            Command.SETTINGS: self.open_settings,
            Command.QUIT: self.close,
            Command.TEMPLATE: self.go_to_template,
            Command.STATISTICS: self.open_statistics,
            Command.STUDY: self.open_study,
            Command.NEXT_TAB: partial(self.turn_tab, 1),
            Command.PREVIOUS_TAB: partial(self.turn_tab, -1),
            Command.HELP: self.open_help,
            Command.ABOUT: self.open_about,
        }

    def _header(self) -> QWidget:
        logo = QLabel(scaledContents=True)
        logo.setAccessibleName("Wordhive")
        logo.setPixmap(self.windowIcon().pixmap(96))
        logo.setFixedSize(theme.gap(28), theme.gap(28))
        settings = button("Settings", self.open_settings, "link")
        layout = row(logo, self.tab_bar, None, settings)
        self._beside_tabs = settings, logo
        padded(layout, left=18, right=14)
        return panel(layout, "header")

    def _warn(self, text: str) -> None:
        """Below the last warning, if that is still on show: it may have told of a loss."""
        shown = [] if self.store_notice.isHidden() else self.store_notice.message.text().split("\n")
        self.store_notice.offer("\n".join([*(line for line in shown[-2:] if line != text), text]))

    def _describe_page(self) -> None:
        self.footer.describe(self.tab, self.page)

    def _limit_size(self) -> None:
        self.setMinimumSize(fitted(self, _SMALLEST * theme.scale))

    def _controller_of(self, game_id: str) -> "Controller[Any, Any, Any, Any]":
        from wordhive.ui.game_page import GamePage

        page = self.go_to(game_id)
        assert isinstance(page, GamePage)
        controller: Controller[Any, Any, Any, Any] = page.controller
        return controller

    def _open_daily(self, game_id: str) -> None:
        self._controller_of(game_id).play_daily() if game_id else self.go_to(TODAY)

    def _open_code(self, game_id: str, text: str) -> None:
        self._controller_of(game_id).play_code(text, self.context.notice)

    def _open_in_tree(self, word: str) -> None:
        from wordhive.ui.word_tree.page import WordTreePage

        page = self.go_to("word tree")
        assert isinstance(page, WordTreePage)
        page.controller.explore(word)

    def _check_up(self) -> None:
        """Looks for damage, and for added lists whose files have changed since."""
        from wordhive.ui.settings.refreshing import check_lists

        self.context.check_store()
        check_lists(self.context)
