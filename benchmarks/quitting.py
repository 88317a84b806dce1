"""Quits in the middle of each long job. The process must end promptly and say nothing."""

import subprocess
import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QTimer

from benchmarks.importing import write_list
from benchmarks.measure import scratch_home
from wordhive.solver.query import Query, Sort
from wordhive.storage.export import export_results
from wordhive.storage.settings import DICTIONARY_CHOICES, SOLVER_DICTIONARIES
from wordhive.ui.application import make_application, open_window
from wordhive.ui.context import Context
from wordhive.ui.solver.page import SolverPage
from wordhive.ui.window import MainWindow
from wordhive.ui.word_tree.page import WordTreePage
from wordhive.words.bundled import Bundled


def search(window: MainWindow, query: Query) -> None:
    assert isinstance(window.page, SolverPage)
    window.page.show_query(query)


def longest_words(window: MainWindow) -> None:
    page = window.go_to("word tree")
    assert isinstance(page, WordTreePage)
    page.explorer.longest_button.click()


def export(window: MainWindow) -> None:
    assert isinstance(window.page, SolverPage)
    outcome = window.page.results.table.results.outcome
    assert outcome
    path, found = window.context.data.folder / "words.csv", outcome.search
    window.context.tasks.run(path, lambda job: export_results(path, found, job), str)


def stack(window: MainWindow) -> None:
    window.context.settings.set(SOLVER_DICTIONARIES, [Bundled.UNABRIDGED, "large"])
    window.context.dictionaries_changed.emit()


JOBS: dict[str, Callable[[MainWindow], object]] = {
    "indexing": stack,
    "importing": lambda window: window.add_dictionary(window.context.data.folder / "big.txt"),
    "sorting": lambda window: search(window, Query("*", sort=Sort.ALPHABETICAL)),
    "meaning": lambda window: search(window, Query(meaning="snake")),
    "anagrams": lambda window: search(window, Query(anagram="conversationalist", words=3)),
    "digits": lambda window: search(window, Query("*1*2*3*4*5*6*7*8*9*1*2*3*4*")),
    "exporting": export,
    "longest words": longest_words,
}


def quit_during(job: str) -> int:
    application, context = make_application(), Context()
    for choice in DICTIONARY_CHOICES:
        context.data.choose(choice, Bundled.UNABRIDGED)
    window = open_window(context)
    search(window, Query("*"))
    while not (window.page.status and context.tasks.is_idle):
        application.processEvents()

    def quit_now() -> None:
        print(time.time() if not context.tasks.is_idle else "the job had already ended", flush=True)
        application.closeAllWindows()

    JOBS[job](window)
    QTimer.singleShot(100, quit_now)
    return application.exec()


def main(jobs: list[str]) -> None:
    with scratch_home() as data:
        write_list(data.folder / "big.txt", 500_000, scored=True)
        for job in jobs:
            command = [sys.executable, "-m", __spec__.name, "victim", job]
            done = subprocess.run(command, capture_output=True, text=True, timeout=120)
            said = [line for line in done.stderr.splitlines() if "does not support" not in line]
            assert (done.returncode, said) == (0, []), (job, done.returncode, said)
            print(f"{job}: gone in {time.time() - float(done.stdout):.2f} s, silently")
        assert not list(data.folder.rglob("*.partial"))


if __name__ == "__main__":
    if sys.argv[1:2] == ["victim"]:
        sys.exit(quit_during(sys.argv[2]))
    main(sys.argv[1:] or list(JOBS))
