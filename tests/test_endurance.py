"""Short runs of the scripts whose long runs are in docs/performance.md."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("command", "verdict"),
    [
        (["kills", "6"], "nothing corrupt"),
        (["damage", "28"], "no untold loss"),
        (["monkey", "600"], "\n0 errors"),
        (["quitting", "importing", "anagrams"], "anagrams: gone"),
    ],
)
def test_it_holds(command, verdict):
    script, *arguments = command
    done = subprocess.run(
        [sys.executable, "-m", f"benchmarks.{script}", *arguments],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert verdict in done.stdout
