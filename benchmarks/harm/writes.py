"""Makes a chosen step of some work go wrong, in a process of its own. Linux only."""

import errno
import os
import resource
import sqlite3
import sys
import traceback
from collections.abc import Callable
from enum import Enum, IntEnum
from itertools import count
from types import FrameType
from typing import Any

from wordhive.words.errors import WordhiveError

_OF_FILES = {"open", "write", "flush", "fsync", "mkdir", "link", "rename", "replace", "unlink"}
_OF_SQLITE = {"connect", "backup", "execute"}


class Fault(Enum):
    FAILS = "one call fails"
    FILLS = "the disk is full from then on"
    DIES = "the process dies"


class Outcome(IntEnum):
    DONE = 0
    TRACEBACK = 1
    REFUSED = 2
    DIED = 3
    UNHARMED = 4
    """It has fewer steps."""


def run_with(fault: Fault, step: int, work: Callable[[], object]) -> Outcome:
    if child := os.fork():
        return Outcome(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    steps = count()

    def watch(_: FrameType, event: str, call: Any) -> None:
        if event != "c_call" or call.__name__ not in _OF_FILES | _OF_SQLITE:
            return
        if isinstance(call.__self__, str | bytes) or next(steps) != step:
            return
        if fault is Fault.DIES:
            os._exit(Outcome.DIED)
        if fault is Fault.FILLS:
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        elif call.__name__ in _OF_SQLITE:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_WRITE
            raise error
        else:
            raise OSError(errno.EIO, os.strerror(errno.EIO))

    outcome = Outcome.DONE
    try:
        sys.setprofile(watch)
        work()
    except WordhiveError:
        outcome = Outcome.REFUSED
    except BaseException:
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        traceback.print_exc()
        outcome = Outcome.TRACEBACK
    os._exit(outcome if next(steps) > step else Outcome.UNHARMED)
