"""What shows only in a real process: imports, pipes, signals and encodings."""

import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from tests.helpers import wordhive

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture(autouse=True)
def _warm_home(shared_home, monkeypatch):
    monkeypatch.setenv("WORDHIVE_HOME", str(shared_home))


def started(*arguments, **options):
    command = [sys.executable, "-m", "wordhive", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize(
    "command", [["match", "_hot_"], ["bee", "rtinavm"], ["tree", "cat"], ["hangman", "_a_"]]
)
def test_commands_import_neither_qt_nor_the_network(command):
    done = wordhive(*command, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rsplit("|")[-1].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, "wordhive.cli" in imported) == (0, True)
    assert not imported & {"PySide6", "pydantic", "socket", "openpyxl", "numpy", "onnxruntime"}


def test_a_closed_pipe_is_quiet():
    with started("match", "*") as process:
        assert process.stdout.readline().strip() == b"the"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
def test_interrupting_a_stream_leaves_no_traceback():
    # A shell's background job ignores the signal, and so would its children.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with started("tree", "reactions", "--full", preexec_fn=heed) as process:
        assert process.stdout.readline() == b"reactions\n"
        assert process.stdout.readline().decode().startswith("├── ")
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    assert (process.returncode, err.strip()) == (130, b"")


def test_a_console_without_box_characters_gets_ascii():
    done = wordhive("tree", "at", env={"PYTHONIOENCODING": "ascii"})
    assert done.stdout.splitlines() == ["at", "`-- a"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_no_display_is_a_message():
    done = wordhive(env={"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""})
    assert done.returncode == 2
    assert "no display" in done.stderr


def test_the_self_test_passes_silently():
    done = wordhive("self-test", env={"QT_QPA_PLATFORM": "offscreen"})
    lines = [line for line in done.stderr.splitlines() if "propagateSizeHints" not in line]
    assert done.returncode == 0, done.stderr
    assert [line.rsplit(": ")[-1] for line in lines] == ["ok"] * 8
