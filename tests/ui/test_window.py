import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QApplication, QWidget, QWidgetItem
from shiboken6 import getAllValidWrappers

from wordhive.games.kinds import GAMES
from wordhive.storage.settings import MOTION, TEXT_PERCENT
from wordhive.storage.store import FILE_NAME
from wordhive.ui import tasks
from wordhive.ui.dialogs.failure import FailureDialog, show_failure
from wordhive.ui.tabs import TABS
from wordhive.ui.theme import DARK, LIGHT
from wordhive.ui.word_match.page import EXPLAINED


def test_it_reopens_where_it_was_left(user):
    user.open()
    user.press("Ctrl+3")
    user.window.resize(760, 640)
    user.restart()
    assert (user.window.tab.id, user.window.size().toTuple()) == ("bee", (760, 640))


def test_a_damaged_store_is_reported_and_play_goes_on(user, home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"junk" * 999)
    page = user.open("bee")
    assert "set aside" in user.window.store_notice.message.text()
    user.type(f"{page.game.puzzle.words[0]}\n")
    assert page.rank_bar.score > 0


@pytest.mark.parametrize("tab", TABS)
def test_each_tab_has_help_and_named_controls(user, tab):
    user.open(tab)
    user.press("F1")
    text = user.dialog().pane.toPlainText()
    assert text.startswith(TABS[tab].title)
    assert ("\ufffc" in text[:400]) == bool(TABS[tab].game)  # A picture of tiles.
    user.window.open_settings()
    controls = [
        w for w in user.window.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    unnamed = [
        (type(w).__name__, type(w.parent()).__name__)
        for w in controls
        if w.isVisible() and not QAccessible.queryAccessibleInterface(w).text(QAccessible.Text.Name)
    ]
    assert len(controls) > 20
    assert unnamed == []


@pytest.mark.parametrize("tab", TABS)
def test_tab_reaches_every_control_and_comes_round(user, tab):
    page = user.open(tab)
    user.type("_a_")
    reached = []
    for _ in range(130):
        focused = QApplication.focusWidget()
        # In a grid, Tab goes to the next clue.
        key = Qt.Key.Key_Escape if focused is getattr(page, "grid", None) else Qt.Key.Key_Tab
        user.qtbot.keyClick(focused, key)
        reached.append(QApplication.focusWidget())
    controls = [w for w in page.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert [
        w
        for w in controls
        if w.isVisible() and w.isEnabled() and w not in reached and not w.focusProxy()
    ] == []
    assert reached.count(page.entry) > 1


def test_about_shows_the_notices_that_licences_ask_for(user):
    user.open()
    user.window.open_about()
    about = user.dialog()
    for words in ("J Ross Beresford", "not affiliated", "Leipzig", "model-written"):
        assert words in about.pane.toPlainText()
    user.pick(about.which, "SCOWL and its sources")
    assert "Kevin Atkinson" in about.pane.toPlainText()


def test_a_fault_shows_one_calm_dialog(user, home):
    user.open()
    for _ in range(2):
        show_failure(user.window, ValueError("<b>oops</b>"))
    (dialog,) = user.window.findChildren(FailureDialog)
    assert "ValueError: <b>oops</b>" in dialog.pane.toPlainText()
    assert "oops" in (home / "last-error.log").read_text()


def test_a_fault_in_a_worker_reaches_the_gui_thread(user):
    user.open()
    with user.qtbot.captureExceptions() as caught:
        user.context.tasks.run("lane", lambda _: 1 / 0, pytest.fail)
        user.wait()
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def test_closing_stops_long_work(user):
    user.open()
    ended = []

    def endless(task):
        try:
            while True:
                task.step("Working")
                time.sleep(0.001)
        finally:
            ended.append(True)

    user.context.tasks.run("lane", endless, pytest.fail, pytest.fail)
    user.window.close()
    assert ended == [True]


def test_workers_wait_while_any_of_the_window_is_painted(user):
    user.open()
    may_go = []

    class Painted(QWidget):
        def paintEvent(self, event):
            with tasks.ahead_of_workers():
                pass
            may_go.append(tasks._workers_may_go.is_set())

    widget = Painted(user.window)
    widget.show()
    user.qtbot.waitUntil(lambda: bool(may_go))
    assert (may_go[0], tasks._workers_may_go.is_set()) == (False, True)


def test_motion_can_be_switched_off(user, data):
    data.settings.set(MOTION, False)
    page = user.open("bee")
    user.type(f"{page.game.puzzle.pangrams[0]}\n ", wait=False)
    assert (page.burst.isVisible(), page.area.honeycomb.fade.progress) == (False, 1)
    assert page.area.toast.text().startswith("Pangram!")


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_text_has_enough_contrast(colours):
    inks = colours.ink, colours.muted, colours.accent, colours.good, colours.bad
    grounds = colours.page, colours.card, colours.tile, colours.soft
    for pair in [(colours.on_honey, colours.honey), *((i, g) for i in inks for g in grounds)]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


@pytest.mark.parametrize("tab", [game.id for game in GAMES])
def test_an_untouched_daily_gives_way_to_todays(user, set_today, tab):
    user.open(tab)
    user.press("Ctrl+T")
    set_today("2026-03-09")
    assert user.restart().game.day == "2026-03-09"


def test_a_second_window_follows_a_change_of_dictionary(user):
    first = user.open()
    user.open()
    user.window.open_settings()
    user.pick(user.dialog().dictionaries.boxes["solver"], "Small")
    user.dialog().close()
    user.activate(first.window())
    user.wait()
    assert first.dictionary_title == "Small"


@pytest.mark.parametrize("tab", TABS)
@pytest.mark.parametrize(("size", "percent"), [((1366, 700), 150), ((910, 470), 100)])
def test_every_tab_fits_a_small_laptop(user, data, tab, size, percent):
    data.settings.set(TEXT_PERCENT, percent)
    data.settings.set(EXPLAINED, True)
    page = user.open(tab)
    user.window.setMinimumSize(0, 0)  # As a screen of that size would have it.
    user.window.resize(*size)
    user.qtbot.waitUntil(lambda: page.visibleRegion().boundingRect() == page.rect())
    assert user.window.size().toTuple() == size


def test_no_wrapper_of_a_layouts_item_is_kept(user):
    """One that outlived its item would crash the next list to be cleared."""
    user.open()
    for tab in TABS:
        user.window.go_to(tab)
        user.wait()
        user.press("Tab")
    for open_dialog in (user.window.open_settings, user.window.open_study):
        open_dialog()
        user.dialog().focusNextPrevChild(True)
        user.dialog().close()
    assert [w for w in getAllValidWrappers() if isinstance(w, QWidgetItem)] == []
