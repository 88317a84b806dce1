import io

import pytest

from wordhive.cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Gives the exit status, the lines of stdout, and stderr."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run
