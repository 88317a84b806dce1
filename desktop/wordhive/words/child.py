"""A process of Wordhive's own, for work that would hold the interpreter and freeze the window.

Not `multiprocessing`, whose children run the main script again: that script may be a user's.
"""

import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any, BinaryIO, NamedTuple, NoReturn, TypeVar, cast
from weakref import finalize

from wordhive.words.errors import WordhiveError, cause_of
from wordhive.words.job import UNWATCHED, Job

T = TypeVar("T")

# A frozen program can only start itself, so this is the argument that makes it a child.
AS_CHILD = "--as-child"
_SECONDS_BETWEEN_REPORTS = 0.03


class _Progress(NamedTuple):
    doing: str
    fraction: float | None


class Child:
    """Calls module-level functions, one at a time. It ends with this object, or this process."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._is_killed = False  # Dying takes a moment.
        frozen = getattr(sys, "frozen", False)
        start = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import serve; serve()"
        try:
            self._process = subprocess.Popen(
                [sys.executable, AS_CHILD] if frozen else [sys.executable, "-P", "-c", start],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise WordhiveError(f"A second process cannot start: {cause_of(error)}.") from error
        self.end = finalize(self, _end, self._process)

    @property
    def is_alive(self) -> bool:
        return not self._is_killed and self._process.poll() is None

    def kill(self) -> None:
        """Unlike `end`, this may be called while another thread waits for an answer."""
        self._is_killed = True
        self._process.kill()

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """For short work, which is not stopped."""
        return cast(T, self._exchange((function, arguments, False), UNWATCHED))

    def run(self, job: Job, function: Callable[..., T], *arguments: object) -> T:
        """The function gets a job after its arguments. Cancelling this one ends the child."""
        is_done = Event()

        def end_if_cancelled() -> None:
            while not is_done.wait(_SECONDS_BETWEEN_REPORTS):
                if job.cancelled:
                    self.kill()

        Thread(target=end_if_cancelled, daemon=True).start()
        try:
            return cast(T, self._exchange((function, arguments, True), job))
        finally:
            is_done.set()

    def _exchange(self, request: object, job: Job) -> object:
        assert self._process.stdin
        assert self._process.stdout
        with self._lock:
            try:
                pickle.dump(request, self._process.stdin)
                self._process.stdin.flush()
                while isinstance(answer := pickle.load(self._process.stdout), _Progress):
                    job.step(*answer)
            except (OSError, EOFError, ValueError, pickle.UnpicklingError) as broken:
                job.step()
                raise WordhiveError("Wordhive's second process ended unexpectedly.") from broken
            except BaseException:
                self.end()  # Its answer would be taken for the next call's.
                raise
        result, error = answer
        if error:
            raise error
        return result


def serve() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    if hasattr(os, "nice"):
        os.nice(5)  # The window comes first.
    # Libraries may print, or look at the standard input, so the pipes are moved out of their way.
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    calls: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(asked, calls), daemon=True).start()
    due = 0.0

    def send(message: object) -> None:
        pickle.dump(message, answers)
        answers.flush()

    def report(doing: str, fraction: float | None) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            send(_Progress(doing, fraction))

    while True:
        function, arguments, takes_job = calls.get()
        try:
            send((function(*arguments, *[Job(report)] * takes_job), None))
        except Exception as error:
            if not isinstance(error, WordhiveError):  # A traceback does not survive the pipe.
                error.add_note(traceback.format_exc())
            send((None, error))


def _listen(asked: BinaryIO, calls: SimpleQueue[Any]) -> None:
    """In a thread, so that the parent's end is noticed in the middle of a call."""
    try:
        while True:
            calls.put(pickle.load(asked))
    finally:
        os._exit(0)


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    with suppress(OSError), process:  # Closes the pipes and waits.
        pass
