import operator
import os
import subprocess
import sys
import time
from threading import Timer

import pytest

from wordhive.words.bundled import bundled_list, data_lines
from wordhive.words.child import Child
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Cancelled, Job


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


def test_progress_comes_back_and_cancelling_ends_it():
    child, heard = Child(), []
    words = child.run(Job(lambda *report: heard.append(report)), bundled_list, "small")
    assert (words.spellings[0], heard[0]) == ("the", ("Reading", 0))
    Timer(0.1, setattr, (job := Job(), "cancelled", True)).start()
    with pytest.raises(Cancelled):
        child.run(job, operator.contains, iter(int, 1))  # One endless C call.


def test_a_fault_keeps_its_traceback():
    with pytest.raises(ZeroDivisionError) as caught:
        Child().call(divmod, 1, 0)
    assert "Traceback" in caught.value.__notes__[0]
