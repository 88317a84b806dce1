"""Whole processes: a search from the command line, and the window's first paint."""

import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.measure import in_turn, milliseconds, output_of, scratch_home
from wordhive.words.bundled import data_path

REGEX_SCRIPT = """
import re, sys
pattern = re.compile(sys.argv[1].replace("_", "."), re.IGNORECASE)
with open(sys.argv[2], encoding="utf-8") as words:
    for line in words:
        word = line.strip()
        if pattern.fullmatch(word):
            print(word)
"""
REPORT_FIRST_PAINT = """
import os, time
from PySide6.QtWidgets import QApplication, QMainWindow
def painted(window, event):
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, lambda: (print(time.time(), flush=True), os._exit(0)))
"""
EMPTY_WINDOW = """
class Window(QMainWindow):
    paintEvent = painted
application = QApplication([])
window = Window()
window.resize(1080, 720)
window.show()
application.exec()
"""
WORDHIVE_WINDOW = """
from wordhive.cli import main
from wordhive.ui.window import MainWindow
MainWindow.paintEvent = painted
main([])
"""


def until_painted(script: str) -> float:
    start = time.time()
    return 1000 * (float(output_of(sys.executable, "-c", REPORT_FIRST_PAINT + script)) - start)


def main() -> None:
    with scratch_home():
        commands: list[list[str | Path]] = [
            [Path(sys.executable).with_name("wordhive"), "match", "_hot_", "", "unabridged"],
            [sys.executable, "-c", REGEX_SCRIPT, "_hot_", data_path("dictionaries/unabridged.txt")],
        ]
        first = milliseconds(partial(output_of, *commands[0]), 1)
        ours, plain = in_turn(
            [partial(milliseconds, partial(output_of, *c), 1) for c in commands], 21
        )
        print(f"match: {ours:.0f} ms, {ours / plain:.2f}× a regex script; first run {first:.0f} ms")
        windows = [partial(until_painted, script) for script in (WORDHIVE_WINDOW, EMPTY_WINDOW)]
        ours, empty = in_turn(windows, 11)
        print(f"first paint: {ours:.0f} ms, {ours / empty:.2f}× an empty PySide6 window")


if __name__ == "__main__":
    main()
