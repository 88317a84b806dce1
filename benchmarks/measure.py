"""What the benchmarks share."""

import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from wordhive.storage.clue_model import shipped_folder
from wordhive.storage.user_data import UserData


def milliseconds(work: Callable[[], object], repeats: int = 9) -> float:
    """The median of several runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def in_turn(measures: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    """Medians of measurements taken alternately, so that a busy machine slows them alike."""
    taken = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*taken, strict=True)]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


@contextmanager
def scratch_home() -> Iterator[UserData]:
    """A throwaway user folder, for this process and those it starts."""
    with TemporaryDirectory() as home:
        os.environ["WORDHIVE_HOME"] = home
        # An installed program's bytecode is already compiled, and so is each peer's.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(home, "bytecode")
        os.environ.setdefault("QT_QPA_PLATFORM", "" if "DISPLAY" in os.environ else "offscreen")
        with UserData(print) as data:
            yield data
        # A closed window is still writing its last copy into the folder.
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()


@contextmanager
def prepared_home() -> Iterator[UserData]:
    """The same, with the vectors of the installers, which are made first if need be."""
    made = Path(__file__).parent.parent / "build" / "clues"
    with scratch_home() as data:
        prepare = ("prepare", "--model", shipped_folder(), "--into", made)
        output_of(sys.executable, "-m", "wordhive", *prepare)
        shutil.copytree(
            made, data.clues.folder, ignore=shutil.ignore_patterns("english-*", "list-*")
        )
        yield data


def megabytes(which: str = "VmRSS", process: str = "self") -> float:
    """A process's resident memory, or with VmHWM its peak. Linux only."""
    lines = Path("/proc", process, "status").read_text().splitlines()
    return int(dict(line.split(":", 1) for line in lines)[which].split()[0]) / 1024


def megabytes_of_children() -> float:
    """The clue model runs in one."""
    lists = Path("/proc/self/task").glob("*/children")
    return sum(megabytes(process=child) for path in lists for child in path.read_text().split())
