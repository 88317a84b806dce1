import os
import subprocess
import sys
import time

import pytest

from wordhive.words.bundled import data_lines
from wordhive.words.child import Child
from wordhive.words.errors import WordhiveError


def test_results_and_errors_come_back():
    child = Child()
    assert child.call(os.getpid) != os.getpid()
    assert child.call(print, "not into the pipe") is None
    with pytest.raises(WordhiveError, match="nowhere cannot be read"):
        child.call(data_lines, "nowhere")
    assert child.call(divmod, 7, 2) == (3, 1)


def test_a_crash_is_a_message():
    with pytest.raises(WordhiveError, match="ended unexpectedly"):
        Child().call(os._exit, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_dies_with_its_parent_in_the_middle_of_a_call():
    script = """import os, time
from wordhive.words.child import Child
child = Child()
print(child.call(os.getpid), flush=True)
child.call(time.sleep, 600)"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        memory = f"/proc/{int(parent.stdout.readline())}/exe"
        assert os.path.exists(memory)
        parent.kill()
    deadline = time.monotonic() + 30
    while os.path.exists(memory) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not os.path.exists(memory)
