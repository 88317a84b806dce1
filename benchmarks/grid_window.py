"""The Crossword tab on a 15×15: from a key to its words on screen, and stalls while it fills."""

import time
from collections.abc import Callable
from itertools import pairwise
from random import Random
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks.measure import prepared_home
from wordhive.games.crossword.making import new_puzzle
from wordhive.ui.application import make_application, open_window
from wordhive.ui.context import Context
from wordhive.ui.crossword.page import CrosswordPage
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.job import UNWATCHED

FRAME = 1000 / 60
KEYS = 120


def gaps_until(is_done: Callable[[], bool]) -> list[float]:
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return [1000 * (later - earlier) for earlier, later in pairwise(ticks)]


def time_keys(title: str, page: CrosswordPage, solution: Crossword) -> None:
    """Each is saved, and timed until the list is painted with its final words."""
    times = []
    for _ in range(KEYS):
        gaps_until(lambda: page.context.tasks.is_idle)
        pen = page.controller.pen
        assert pen
        if pen.slot and pen.crossword.word(pen.slot):
            pen.next_clue()
            continue
        start = time.perf_counter()
        QTest.keyClicks(page.grid, solution.squares[pen.cursor.square].answer)
        gaps_until(lambda: page.advising.is_answered)
        page.words.repaint()
        times.append(1000 * (time.perf_counter() - start))
    within = sum(each <= 3 * FRAME for each in times) / len(times)
    print(
        f"{title}: median {median(times):.0f} ms, slowest {max(times):.0f} ms; "
        f"{within:.0%} within three frames"
    )


def main() -> None:
    with prepared_home():
        make_application()
        window = open_window(Context())
        page, puzzle = window.go_to("crossword"), new_puzzle(15, [], Random(1), UNWATCHED)
        assert isinstance(page, CrosswordPage)
        page.controller.start(lambda _: puzzle, then=lambda _: page.toggle_suggestions())
        time_keys("Suggestions", page, puzzle.crossword)
        blocks = tuple(square._replace(answer="") for square in puzzle.crossword.squares)
        page.controller.make(Crossword(15, blocks))
        time_keys("Words to set", page, puzzle.crossword)
        for title, draft in (
            ("Improving", Crossword(15, blocks)),
            ("Searching", Crossword.blank(9, 9)),
        ):
            page.controller.make(draft)
            gaps_until(lambda: page.context.tasks.is_idle)
            page.filling.fill()
            end = time.monotonic() + 10
            gaps = gaps_until(lambda: time.monotonic() > end)  # noqa: B023
            print(f"{title} for 10 s: longest gap {max(gaps):.0f} ms. {page.feedback.text()}")
        window.close()


if __name__ == "__main__":
    main()
