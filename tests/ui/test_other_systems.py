"""What macOS, an input method or a bare Linux does differently."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from wordhive import system_libraries
from wordhive.ui.file_opener import FileOpener


def test_the_bee_pastes_and_selects_when_a_chord_carries_text(user):
    entry = user.open("bee").entry
    QApplication.clipboard().setText("rain")
    for key, text in (Qt.Key.Key_V, "v"), (Qt.Key.Key_A, "a"), (Qt.Key.Key_B, "b"):
        chord = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.ControlModifier, text)
        entry.keyPressEvent(chord)
    assert entry.selectedText() == "rain"


def test_the_bee_draws_what_an_input_method_is_composing(user):
    entry = user.open("bee").entry
    user.type("ra")
    before = entry.grab().toImage()
    QApplication.sendEvent(entry, QInputMethodEvent("in", []))
    assert (entry.text(), entry.grab().toImage() != before) == ("ra", True)
    (done := QInputMethodEvent()).setCommitString("in")
    QApplication.sendEvent(entry, done)
    assert (entry.text(), entry.composing) == ("rain", "")


def test_the_previous_tab_has_the_macs_own_key(user, monkeypatch):
    monkeypatch.setattr("wordhive.ui.menus.sys", SimpleNamespace(platform="darwin"))
    user.open("bee")
    user.press(QKeySequence(QKeySequence.StandardKey.PreviousChild))
    assert user.window.tab.id == "word match"


def test_a_file_that_the_finder_hands_over_is_opened(user, tmp_path):
    (path := tmp_path / "broken.puz").write_bytes(b"no puzzle")
    user.open()
    assert FileOpener(user.window).eventFilter(user.window, QFileOpenEvent(str(path)))
    user.wait()
    page = user.window.page
    assert ("broken.puz" in page.notice.message.text(), page.game.day) == (True, "2026-03-08")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have all that Qt needs")
@pytest.mark.parametrize(
    ("missing", "said"), [("libgone.so.0", "sudo apt install libgone0"), ("libc.so.6", "nowhere")]
)
def test_a_window_that_cannot_open_says_why(missing, said):
    script = (
        "from wordhive import cli, system_libraries\n"
        f"system_libraries.PACKAGES = {{{missing!r}: 'libgone0'}}\n"
        "cli.main([])"
    )
    no_screen = os.environ | {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "nowhere"}
    done = subprocess.run([sys.executable, "-c", script], env=no_screen, capture_output=True)
    assert (done.returncode, said.encode() in done.stderr) == (2, True)


def test_set_up_installs_the_packages_that_the_message_names(request):
    script = (request.config.rootpath / "packaging" / "setup.sh").read_text(encoding="utf-8")
    assert set(system_libraries.PACKAGES.values()) <= set(script.split())


def test_a_program_with_no_display_ends_cleanly_after_copying_results():
    script = (
        "from wordhive.ui.application import make_application\n"
        "from wordhive.ui.widgets.controls import copy_encoded\n"
        "application = make_application()\n"
        "copy_encoded(b'photo')"
    )
    no_screen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    assert subprocess.run([sys.executable, "-c", script], env=no_screen).returncode == 0
