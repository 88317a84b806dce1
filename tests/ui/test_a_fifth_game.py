"""A new game is two folders and one row."""

import subprocess
import sys
from pathlib import Path

SCRIPT = """
import sys
from wordhive import games, ui
from wordhive.games import kinds

games.__path__.append(sys.argv[1] + "/games")
ui.__path__.append(sys.argv[1] + "/ui")
kinds.GAMES += (kinds.GameKind("echo", "Echo", "echo", "solver", kinds.Bundled.SMALL),)

from wordhive.ui import self_test, tabs

for other in list(tabs.TABS.values())[:-1]:  # They have their own test, and take a while.
    other.module("tour").play = lambda tour, page: None
sys.exit(self_test.run_self_test(None, print))
"""


def test_it_gets_a_tab_a_shortcut_statistics_a_dictionary_and_a_self_test():
    command = [sys.executable, "-c", SCRIPT, Path(__file__).with_name("fifth_game")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "echo: ok" in done.stdout
