import json
import os

import pytest

from tests.crossword.samples import grid, sample
from tests.helpers import wordhive
from wordhive.cli import main
from wordhive.words.crosswords.files import read_crossword, to_bytes


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "a.puz").write_bytes(to_bytes(sample("[CAT]AT/AG#/WED"), path))
    return lambda line: (main(["crossword", *line.split()]), *capsys.readouterr())


def test_show(run):
    shown = json.loads(run("show a.puz --json")[1])
    assert (shown["width"], shown["height"], shown["grid"]) == (3, 3, ["CAT", "AG#", "WED"])
    assert shown["clues"][0] == {
        "number": 1,
        "direction": "across",
        "clue": "Feline pet",
        "answer": "CATAT",
    }
    assert "\nDown\n   1  Crow's cry  CATAW\n" in run("show a.puz")[1]


def test_convert(run, tmp_path):
    assert run("convert a.puz b.ipuz") == run("convert b.ipuz c.PUZ") == (0, "", "")
    assert (tmp_path / "c.PUZ").read_bytes() == (tmp_path / "a.puz").read_bytes()
    run("convert a.puz d.txt")
    run("convert d.txt e.ipuz")
    assert read_crossword(tmp_path / "e.ipuz").crossword.as_draft() == grid("[CAT]AT/AG#/WED")
    for target, cause in ("a.doc", "must end in .puz"), ("no/a.puz", f"no{os.sep}a.puz"):
        status, _, message = run(f"convert a.puz {target}")
        assert (status, cause in message) == (2, True)


def test_a_pdf_needs_no_display(run, tmp_path):
    for name, options in ("plain.pdf", []), ("answers.pdf", ["--answers"]):
        done = wordhive(
            "crossword",
            "convert",
            "a.puz",
            name,
            *options,
            env={"DISPLAY": "", "QT_QPA_PLATFORM": ""},
        )
        assert (done.returncode, done.stderr) == (0, "")
    plain, answers = ((tmp_path / name).read_bytes() for name in ("plain.pdf", "answers.pdf"))
    assert plain.startswith(b"%PDF")
    assert len(answers) > len(plain)


def test_fill(run, tmp_path):
    (tmp_path / "g.txt").write_text("c..\n##.\n##.\n")
    (tmp_path / "w.txt").write_text("cat;50\nten;10\ncab;20\nbed;20\n")
    assert run("fill g.txt -d w.txt --min-score 15") == (
        0,
        "CAB\n##E\n##D\n",
        "2 words, mean score 20.0, lowest 20.\n",
    )
    status, out, message = run("fill g.txt -d w.txt --min-score 30")
    assert (status, out, "no fill with a score of 30 or more" in message) == (1, "", True)
    assert run("fill g.txt --improve --seconds 0.2")[1].startswith("C")
    (tmp_path / "hard.txt").write_text(".........\n" * 9)
    assert "No fill was found in time" in run("fill hard.txt --seconds 0.1")[2]


def test_a_file_in_place_of_a_command_opens_the_window(run, monkeypatch):
    monkeypatch.setattr("wordhive.ui.application.run_window", lambda name: len(name))
    assert (main(["a.puz"]), main(["gone.IPUZ"])) == (5, 9)
