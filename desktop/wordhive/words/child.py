"""A process of Wordhive's own, for work that would hold the interpreter and freeze the window.

Not `multiprocessing`, whose children run the main script again: that script may be a user's.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, BinaryIO, NoReturn, ParamSpec, TypeVar
from weakref import finalize

from wordhive.words.errors import WordhiveError, cause_of

P = ParamSpec("P")
T = TypeVar("T")

# A frozen program can only start itself, so this is the argument that makes it a child.
AS_CHILD = "--as-child"


class Child:
    """Calls module-level functions, one at a time. It ends with this object, or this process."""

    def __init__(self) -> None:
        self._lock = Lock()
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

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        assert self._process.stdin
        assert self._process.stdout
        with self._lock:
            try:
                pickle.dump((function, args, kwargs), self._process.stdin)
                self._process.stdin.flush()
                result: T
                result, error = pickle.load(self._process.stdout)
            except (OSError, EOFError, ValueError, pickle.UnpicklingError) as broken:
                raise WordhiveError("Wordhive's second process ended unexpectedly.") from broken
            except KeyboardInterrupt:
                self.end()  # Its answer would be taken for the next call's.
                raise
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
    while True:
        function, args, kwargs = calls.get()
        answer: tuple[object, Exception | None]
        try:
            answer = function(*args, **kwargs), None
        except Exception as error:
            answer = None, error
        pickle.dump(answer, answers)
        answers.flush()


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
