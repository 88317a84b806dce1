"""First paint and idle cost, seen from outside. measure.sh gives it: SCRATCH APP EMPTY_WINDOW"""

import mmap
import os
import re
import struct
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

ROUNDS = 21
BUDGET = 2
SETTLING_SECONDS = 35  # Qt ends its spare threads after 30.
IDLE_SECONDS = 20
STILL = 0.015  # One tick of the CPU's clock may be rounding.
TIMER_RUNNING = IDLE_SECONDS / 100  # A letter starts the crossword's timer, which repaints.
TABS = (
    ("Today", "ctrl+shift+t", STILL),
    ("Solver", "ctrl+1", STILL),
    ("Word Match", "ctrl+2", STILL),
    ("Spelling Bee", "ctrl+3", STILL),
    ("Word Tree", "ctrl+4", STILL),
    ("Crossword", "ctrl+5", TIMER_RUNNING),
)


class Screen:
    """Xvfb's frame buffer, an XWD file. It is black until a window paints."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">25I", self._memory)
        size, width, height, row_bytes, colours = (header[i] for i in (0, 4, 5, 12, 19))
        self._centre: int = size + 12 * colours + height // 2 * row_bytes + width // 2 * 4

    def wait(self, painted: bool) -> None:
        deadline = time.monotonic() + 30
        while any(self._memory[self._centre : self._centre + 3]) != painted:
            if time.monotonic() > deadline:
                raise SystemExit("The screen did not change.")
            time.sleep(0.001)


@contextmanager
def running(program: str, home: Path) -> Iterator[int]:
    with subprocess.Popen([program], env=os.environ | {"WORDHIVE_HOME": str(home)}) as process:
        try:
            yield process.pid
        finally:
            process.terminate()


def first_paint(screen: Screen, program: str, home: Path) -> float:
    screen.wait(painted=False)
    start = time.perf_counter()
    with running(program, home):
        screen.wait(painted=True)
        return time.perf_counter() - start


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def wake_ups(pid: int) -> Counter[str]:
    """How often each thread has run."""
    counts: Counter[str] = Counter()
    for thread in Path(f"/proc/{pid}/task").iterdir():
        switches = re.findall(r"ctxt_switches:\s+(\d+)", (thread / "status").read_text())
        counts[thread.name] = sum(map(int, switches))
    return counts


def is_still_when_idle(screen: Screen, app: str, home: Path) -> bool:
    within_budget = []
    with running(app, home) as pid:
        screen.wait(painted=True)
        focus = ["search", "--sync", "--onlyvisible", "--name", "^Wordhive$", "windowfocus"]
        for tab, keys, budget in TABS:
            subprocess.run(["xdotool", *focus, "--sync"], check=True)
            subprocess.run(["xdotool", "key", keys, "sleep", "2", "key", "a"], check=True)
            time.sleep(SETTLING_SECONDS)
            cpu_before, wakes_before = cpu_seconds(pid), wake_ups(pid)
            time.sleep(IDLE_SECONDS)
            cost = cpu_seconds(pid) - cpu_before
            wakes = (wake_ups(pid) - wakes_before).total()
            print(f"{tab}, idle {IDLE_SECONDS} s: {cost:.2f} s of CPU, {wakes} wake-ups")
            within_budget.append(cost < budget)
    return all(within_budget)


def main(scratch: Path, app: str, empty: str) -> int:
    screen, used = Screen(scratch / "Xvfb_screen0"), scratch / "used"
    is_still = is_still_when_idle(screen, app, used)
    rounds = [
        (
            first_paint(screen, empty, scratch),
            first_paint(screen, app, scratch / f"new {number}"),
            first_paint(screen, app, used),
        )
        for number in range(ROUNDS)
    ]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, seconds in zip(("Empty window", "New user", "Returning user"), medians, strict=True):
        print(f"{name}: first paint at {seconds * 1000:.0f} ms, {seconds / medians[0]:.2f}×")
    return 0 if is_still and max(medians) <= BUDGET * medians[0] else 1


if __name__ == "__main__":
    raise SystemExit(main(Path(sys.argv[1]), *sys.argv[2:]))
