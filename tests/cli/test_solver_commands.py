import json

import pytest

from tests.helpers import wordhive
from wordhive import WordhiveError, open_dictionary


def test_wordle():
    left = wordhive("wordle", "speed:--y-y").stdout.split()
    assert ("abide" in left, "erode" in left) == (True, False)
    assert wordhive("wordle", "speed:--y-y", "--next", "--limit", 1).stdout.startswith("drain\t")
    done = wordhive("wordle", "speed:---y-")
    assert (done.returncode, "earlier E" in done.stderr) == (1, True)
    assert wordhive("wordle", "speed:--y").returncode == 2


def test_wordplay():
    done = wordhive("wordplay", "A;~A;|A|=8", "--limit", 2, "--min-score", 40)
    assert sorted(done.stdout.splitlines()) == ["desserts\tstressed", "stressed\tdesserts"]
    done = wordhive("wordplay", "AB;A%B")
    assert (done.returncode, done.stderr.endswith("  AB;A%B\n      ^\n")) == (2, True)
    assert wordhive("wordplay", "AqqA").returncode == 1


def test_wordplay_from_python():
    large = open_dictionary("large")
    rows = large.wordplay("AB;ArB")
    assert ("fiend", "friend") in rows
    assert (rows[:2], rows[-1]) == (list(rows)[:2], list(rows)[len(rows) - 1])
    assert large.wordplay("A;B")
    with pytest.raises(WordhiveError, match="position 2"):
        large.wordplay("A%")


def test_hangman_solves_a_phrase_word_by_word():
    done = wordhive("hangman", "_a_ __e ____e _e ____ ___")
    assert (done.returncode, done.stdout[0]) == (0, "o")
    assert [line.split()[0] for line in done.stderr.splitlines()][:3] == ["_a_", "__e", "____e"]


def test_json_keeps_the_details():
    done = wordhive("match", "low", "--rack", "worl_", "--json", "--details", "--why")
    (row,) = json.loads(done.stdout)
    assert (row["word"], row["dictionary"], row["leftovers"]) == ("low", "Large", "r_")
    assert (row["score"] > 50, bool(row["meaning"])) == (True, True)
