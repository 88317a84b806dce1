"""The one way to run slow work: off the GUI thread, cancellable, and never delivered stale."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event, Thread, current_thread, main_thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from wordhive.ui.memory import keep_heaps_small, release_freed_memory
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Cancelled, Job

T = TypeVar("T")

STOPPED = "Stopped."
_QUIET_SECONDS = 0.25
_SECONDS_BETWEEN_REPORTS = 0.08
_LONGEST_PAUSE, _SHORTEST_TURN = 0.05, 0.005

_workers_may_go = Event()
_workers_may_go.set()


@contextmanager
def ahead_of_workers() -> Iterator[None]:
    """Workers pause at their next step. Many of Qt's calls let go of the interpreter, and winning
    it back each time would make a paint ten times as long."""
    is_outermost = _workers_may_go.is_set()
    _workers_may_go.clear()
    try:
        yield
    finally:
        if is_outermost:
            _workers_may_go.set()


class Task(Job):
    def __init__(
        self,
        post: Callable[["Task", Callable[[], object]], None],
        on_result: Callable[[Any], object],
        on_error: Callable[[str], object],
        in_background: bool,
    ) -> None:
        super().__init__(self._note_progress)
        self.on_error = on_error
        self.in_background = in_background
        """Nobody is waiting for it."""
        self.doing = ""
        self.fraction: float | None = None
        self._post = post
        self._on_result = on_result
        self._next_report = time.monotonic() + _QUIET_SECONDS
        self._next_pause = 0.0

    def step(self, doing: str = "", fraction: float | None = None) -> None:
        # A result may keep its task, and be read on the GUI thread.
        if not _workers_may_go.is_set() and current_thread() is not main_thread():
            self._pause()
        super().step(doing, fraction)

    def deliver(self, result: object) -> None:
        """Hands over a result. Work may do so early, and again when it has more."""
        self._post(self, partial(self._on_result, result))

    def _pause(self) -> None:
        if time.monotonic() >= self._next_pause:
            _workers_may_go.wait(_LONGEST_PAUSE)
            self._next_pause = time.monotonic() + _SHORTEST_TURN

    def _note_progress(self, doing: str, fraction: float | None) -> None:
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            self.doing, self.fraction = doing, fraction
            self._post(self, lambda: None)


class Tasks(QObject):
    """Work runs in a *lane*. Starting more in the same lane cancels what was there."""

    changed = Signal()
    _posted = Signal(object)

    def __init__(self, show_error: Callable[[str], object], parent: QObject) -> None:
        super().__init__(parent)
        self._show_error = show_error
        self._lanes: dict[Hashable, Task] = {}
        self._threads: list[Thread] = []
        self._closed = False
        self._posted.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        lane: Hashable,
        work: Callable[[Task], T],
        on_result: Callable[[T], object],
        on_error: Callable[[str], object] | None = None,
        *,
        in_background: bool = False,
    ) -> None:
        self.cancel(lane)
        if not self._closed:
            keep_heaps_small()
            task = Task(self._post, on_result, on_error or self._show_error, in_background)
            self._lanes[lane] = task
            self._threads = [thread for thread in self._threads if thread.is_alive()]
            self._threads.append(Thread(target=self._work, args=(lane, task, work), daemon=True))
            self._threads[-1].start()

    def cancel(self, lane: Hashable) -> None:
        if task := self._lanes.pop(lane, None):
            task.cancelled = True
            self.changed.emit()

    @property
    def is_idle(self) -> bool:
        return all(task.in_background for task in self._lanes.values())

    def is_running(self, lane: Hashable) -> bool:
        return lane in self._lanes

    @property
    def longest_running(self) -> Task | None:
        """The task whose progress is worth showing."""
        reporting = (task for task in self._lanes.values() if task.doing)
        return min(reporting, key=lambda task: task.in_background, default=None)

    def stop_longest_running(self) -> None:
        """As the user asked, so whoever waits for it is told."""
        for lane, task in list(self._lanes.items()):
            if task is self.longest_running:
                self.cancel(lane)
                task.on_error(STOPPED)
                return

    def close(self) -> None:
        self._closed = True
        for lane in list(self._lanes):
            self.cancel(lane)
        for thread in self._threads:
            thread.join(5)

    def _work(self, lane: Hashable, task: Task, work: Callable[[Task], object]) -> None:
        try:
            task.deliver(work(task))
        except Cancelled:
            return
        except WordhiveError as error:
            self._post(task, partial(task.on_error, str(error)))
        except Exception as error:
            self._post(task, partial(_raise, error))
        finally:
            if task.doing:  # It was long, so it may have been large.
                release_freed_memory()
        self._post(task, partial(self.cancel, lane))

    def _post(self, task: Task, call: Callable[[], object]) -> None:
        if not task.cancelled:
            self._posted.emit((task, call))

    def _receive(self, posted: tuple[Task, Callable[[], object]]) -> None:
        task, call = posted
        if not task.cancelled:  # It may have been, while this waited in the queue.
            with ahead_of_workers():
                call()
                self.changed.emit()


def _raise(error: Exception) -> None:
    raise error
