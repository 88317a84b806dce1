"""Whole processes: a search from the command line, and the window's first paint.

Both are for a user who has used the window before, in the system's own folders.
"""

import os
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
from wordhive.cli import start
QMainWindow.paintEvent = painted
start()
"""
FIRST_VISIT = """
from wordhive.solver.query import Query
from wordhive.ui.application import Context, make_application, open_window
make_application()
window = open_window(Context())
window.page.show_query(Query("_hot_"))
window.close()
"""


def until_painted(script: str, home: str = "") -> float:
    os.environ["WORDHIVE_HOME"] = home
    start = time.time()
    return 1000 * (float(output_of(sys.executable, "-c", REPORT_FIRST_PAINT + script)) - start)


def compare_commands() -> None:
    program, words = Path(sys.executable).with_name("wordhive"), "dictionaries/unabridged.txt"
    commands: dict[str, list[str | Path]] = {
        "match on unabridged": [program, "match", "_hot_", "", "unabridged"],
        "match on large": [program, "match", "_hot_"],
        "bare Python": [sys.executable, "-c", ""],
        "a regex script": [sys.executable, "-c", REGEX_SCRIPT, "_hot_", data_path(words)],
        "ripgrep": ["rg", "-ix", ".hot.", data_path(words)],
    }
    runs = [partial(milliseconds, partial(output_of, *c), 1) for c in commands.values()]
    print(f"first run, which builds the cache: {runs[0]():.0f} ms")
    runs[1]()
    times = dict(zip(commands, in_turn(runs, 61), strict=True))
    for name, taken in times.items():
        ratios = (f"{taken / times[peer]:5.2f}× {peer}" for peer in list(commands)[2:])
        print(f"{name:20}{taken:5.0f} ms  {', '.join(ratios) * name.startswith('match')}")


def compare_windows(new_home: str) -> None:
    windows = [
        partial(until_painted, EMPTY_WINDOW),
        partial(until_painted, WORDHIVE_WINDOW, new_home),
        partial(until_painted, WORDHIVE_WINDOW),
    ]
    empty, *ours = in_turn(windows, 31)
    for user, taken in zip(("new", "returning"), ours, strict=True):
        print(f"first paint, {user} user: {taken:.0f} ms, {taken / empty:.2f}× an empty window")


def main() -> None:
    if sys.platform != "linux":
        raise SystemExit("Only on Linux can the system's own folders be moved out of harm's way.")
    with scratch_home():
        scratch = os.environ.pop("WORDHIVE_HOME")
        os.environ |= {"XDG_DATA_HOME": f"{scratch}/data", "XDG_CACHE_HOME": f"{scratch}/cache"}
        output_of(sys.executable, "-c", FIRST_VISIT)
        compare_commands()
        compare_windows(f"{scratch}/new")


if __name__ == "__main__":
    main()
