"""How long the GUI thread ever stalls, and how much memory the window takes.

`./run bench window busy` keeps every core busy with other processes meanwhile.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import cycle, pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer

from benchmarks.clue_sets import written_clues
from benchmarks.measure import megabytes, megabytes_of_children, prepared_home
from wordhive.solver.query import Query, Sort
from wordhive.storage.clue_cache import VECTOR_FILES
from wordhive.storage.clues import Clues
from wordhive.storage.export import export_results
from wordhive.storage.settings import SOLVER_DICTIONARIES
from wordhive.ui.application import make_application, open_window
from wordhive.ui.context import Context
from wordhive.ui.solver.page import SolverPage
from wordhive.words.bundled import Bundled


def longest_stall(page: SolverPage, begin: Callable[[], object], seconds: float = 0.5) -> float:
    """The longest gap between ticks of a timer that keeps jumping the scroll bar."""
    loop, bar = QEventLoop(), page.results.table.verticalScrollBar()
    places = cycle(range(0, 101, 7))
    ticks = [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        bar.setValue(bar.maximum() * next(places) // 100)
        page.results.table.viewport().repaint()
        if page.context.tasks.is_idle and ticks[-1] - ticks[0] > seconds:
            loop.quit()

    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    begin()
    loop.exec()
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks))


@contextmanager
def busy_cores() -> Iterator[None]:
    command = [sys.executable, "-c", "while True: pass"]
    spinners = [subprocess.Popen(command) for _ in range(os.cpu_count() or 1)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()


def main() -> None:
    with prepared_home() as data:
        vectors = list(data.clues.folder.glob(VECTOR_FILES))
        make_application()
        bare = megabytes()
        context = Context()
        window = open_window(context)
        page = window.page
        assert isinstance(page, SolverPage)
        longest_stall(page, lambda: page.show_query(Query("*")))

        def open_unabridged() -> None:
            context.choose_dictionary(SOLVER_DICTIONARIES, Bundled.UNABRIDGED)

        def copy_everything() -> None:
            page.results.table.selectAll()
            page.results.table.copy_wanted.emit()

        def export() -> None:
            outcome = page.results.table.results.outcome
            assert outcome
            path, found = context.data.folder / "words.csv", outcome.search
            context.tasks.run(path, lambda job: export_results(path, found, job), str)

        def type_clues() -> None:
            for number, case in enumerate(written_clues("descriptions", held_back=False)[:30]):
                query = Query("_____" * (number % 2), meaning=case.clue)
                QTimer.singleShot(150 * number, partial(page.show_query, query))

        def learn() -> None:
            for path in vectors:
                path.unlink()
            context.data.clues.close()
            context.data.clues = Clues(data.clues.folder, in_window=True)
            page.show_query(Query(meaning="viper"))

        idle = longest_stall(page, lambda: None)
        print(f"{'scrolling alone':34}{idle:4.0f} ms")
        activities: dict[str, Callable[[], object]] = {
            "while `unabridged` is indexed": open_unabridged,
            "selecting and copying every row": copy_everything,
            "sorting every row A–Z": lambda: page.show_query(Query("*", sort=Sort.ALPHABETICAL)),
            "exporting every row to CSV": export,
            "the first clue ever": lambda: page.show_query(Query(meaning="snake")),
            "thirty more clues": type_clues,
            "three-word anagrams": lambda: page.show_query(Query(anagram="conversation", words=3)),
            "making vectors": learn,
        }
        for name, begin in activities.items():
            seconds = 30 if begin is learn else 5 if begin is type_clues else 0.5
            stall, used = longest_stall(page, begin, seconds), megabytes() + megabytes_of_children()
            print(
                f"{name:34}{stall:4.0f} ms {stall / idle:4.1f}×{used:5.0f} MB {used / bare:4.1f}×"
            )
        window.close()


if __name__ == "__main__":
    with busy_cores() if sys.argv[1:] == ["busy"] else nullcontext():
        main()
