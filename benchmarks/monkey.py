"""Random keys, clicks, tab switches and dictionary changes: `./run bench monkey [COUNT [SEED]]`.

The actions are seeded; which of them meets a finished worker still depends on the machine.
"""

import gc
import random as shuffling
import sys
import time
import traceback
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

from benchmarks.measure import megabytes, scratch_home
from wordhive.solver.query import Query
from wordhive.storage.settings import DICTIONARY_CHOICES
from wordhive.ui.application import make_application, open_window
from wordhive.ui.context import Context
from wordhive.ui.game_page import GamePage
from wordhive.ui.solver.page import SolverPage
from wordhive.ui.tabs import TABS
from wordhive.ui.window import MainWindow

KEYS = [
    *"aeinrstlo" * 3,
    *"_?*+[]^1@#,- ",
    "Return",
    "Backspace",
    "Backspace",
    "Tab",
    "Esc",
    "Up",
    "Down",
    "Right",
    "Shift+Left",
    "Ins",
]
KEYS += ["End", "Ctrl+A", "Ctrl+C", "Ctrl+Z", "Ctrl+I", "Ctrl+N", "Ctrl+T", "Alt+Left", "Return"]
KEYS += ["Ctrl+J", "F4", "Left", "Del", "Ctrl+Shift+Z", "3", "5", "A", "B", ";", "."]
LONG_ENOUGH_TO_SETTLE = 20_000
"""Memory rises until every dictionary has been opened once."""


class Monkey:
    def __init__(self, window: MainWindow, random: Random) -> None:
        self._window, self._random = window, random

    def act(self) -> None:
        actions = {self._key: 45, self._click: 22, self._push: 15, self._play_well: 8}
        actions |= {
            self._switch_tab: 4,
            self._use_menu: 4,
            self._change_dictionary: 1,
            self._resize: 3,
        }
        self._random.choices(list(actions), list(actions.values()))[0]()
        if popup := QApplication.activePopupWidget():
            popup.close()
        if self._front is not self._window and self._random.random() < 0.08:
            self._front.close()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def _front(self) -> QWidget:
        return QApplication.activeModalWidget() or self._window

    def _usable(self) -> list[QWidget]:
        return [w for w in self._front.findChildren(QWidget) if w.isVisible() and w.isEnabled()]

    def _key(self) -> None:
        key, target = self._random.choice(KEYS), self._front.focusWidget() or self._front
        if isinstance(target, QPushButton) and target.menu():  # It would wait for a choice.
            target = self._front
        QTest.keyClicks(target, key) if len(key) == 1 else QTest.keySequence(
            target, QKeySequence(key)
        )

    def _click(self) -> None:
        front = self._front
        place = QPoint(
            self._random.randrange(front.width()), self._random.randrange(30, front.height())
        )
        if target := front.childAt(place):
            self._press(target, target.mapFrom(front, place))

    def _push(self) -> None:
        if controls := [w for w in self._usable() if isinstance(w, QAbstractButton | QComboBox)]:
            self._press(target := self._random.choice(controls), target.rect().center())

    def _press(self, target: QWidget, place: QPoint) -> None:
        if isinstance(target, QPushButton) and target.menu():
            self._choose_from(target.menu())
        elif isinstance(target, QComboBox):
            if target.count():  # Its choices may still be loading.
                target.setCurrentIndex(self._random.randrange(target.count()))
                target.activated.emit(target.currentIndex())
        else:
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=place)

    def _choose_from(self, menu: QMenu) -> None:
        menu.aboutToShow.emit()
        actions = [a for a in menu.findChildren(QAction) if a.isEnabled() and not a.menu()]
        # Files outside the scratch folder are none of its business.
        if actions := [a for a in actions if a.text() != "&Quit" and "/" not in a.text()]:
            self._random.choice(actions).trigger()

    def _use_menu(self) -> None:
        if self._front is self._window:
            self._choose_from(self._random.choice(self._window.menuBar().findChildren(QMenu)))

    def _play_well(self) -> None:
        """Random letters alone would never get far into a game."""
        page, words = self._window.page, ["_a__a_", "*ing", "s*"]
        if isinstance(page, GamePage):
            words = page.controller.right_answers()
        if not (words and self._front is self._window):
            return
        if isinstance(page.entry, QLineEdit):
            page.entry.setText(self._random.choice(words))
            QTest.keyClick(page.entry, Qt.Key.Key_Return)
        elif isinstance(page, GamePage):
            page.controller.submit(words[0])

    def _switch_tab(self) -> None:
        if self._front is self._window:
            self._window.go_to(self._random.choice(list(TABS)))

    def _change_dictionary(self) -> None:
        context = self._window.context
        name = self._random.choice(list(context.data.added_lists.titles()))
        context.settings.set(self._random.choice(DICTIONARY_CHOICES), [name])
        context.dictionaries_changed.emit()

    def _resize(self) -> None:
        self._front.resize(self._random.randint(380, 1400), self._random.randint(280, 900))


def settled_memory(window: MainWindow) -> tuple[float, int, int]:
    """Megabytes, Python objects and widgets, with no dialog open and no work running."""
    while dialog := QApplication.activeModalWidget():
        dialog.close()
    for solver in window.findChildren(SolverPage):
        solver.show_query(Query())
    while not window.context.tasks.is_idle:
        QApplication.processEvents()
        time.sleep(0.01)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return megabytes(), len(gc.get_objects()), len(QApplication.allWidgets())


def main(actions: int = 20_000, seed: int = 1) -> None:
    faults: list[str] = []

    def report(fault: str) -> None:
        """At once, since the fault may be what ends the run."""
        if fault not in faults:
            print(fault, flush=True)
        faults.append(fault)

    sys.excepthook = lambda _, error, __: report("".join(traceback.format_exception(error)))
    qInstallMessageHandler(lambda _, __, text: None if "does not support" in text else report(text))
    shuffling.seed(seed)
    samples: list[tuple[float, int, int]] = []
    with scratch_home() as data:
        sample = data.folder / "sample.txt"
        sample.write_text(
            "a;9\nat;8\ncat;7\nкот;6\nкит;5\n<b>x</b>;4\nice cream;3\n", encoding="utf-8"
        )
        make_application()
        window = open_window(Context())
        monkey = Monkey(window, Random(seed))
        with (
            patch.object(QFileDialog, "exec", lambda _: False),
            patch.object(QFileDialog, "getExistingDirectory", lambda *_: ""),
            patch.object(QFileDialog, "getOpenFileName", lambda *_: (str(sample), "")),
        ):
            for done in range(1, actions + 1):
                monkey.act()
                if done % (actions // 10) == 0:
                    samples.append(settled_memory(window))
                    used, objects, widgets = samples[-1]
                    print(
                        f"{done:6} actions: {used:.0f} MB, {objects:,} objects, {widgets} widgets"
                    )
        window.close()
    if actions >= LONG_ENOUGH_TO_SETTLE:
        for name, values in zip(
            ("memory", "objects", "widgets"), zip(*samples, strict=True), strict=True
        ):
            if max(values[5:]) > 1.25 * max(values[:5]):
                report(f"{name} grew in the second half of the run")
    print(f"{len(faults)} errors")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
