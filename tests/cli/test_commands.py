import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "words/reading/samples"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["_hot_", "", "small"], ["photo"]),
        (["_hot_", "", "small.txt"], ["photo"]),
        (["_e_", "-d", "Small", "^gnt", "--sort", "alpha"], ["get", "net", "ten"]),
        (["_hot_", "--limit", "2"], ["photo", "shots"]),
        (["*apt", "-d", "small", "--sort", "length"], ["apt", "rapt", "adapt"]),
        (["*apt", "-d", "small", "--count"], ["3"]),
        (["+apt", "-d", "small", "--json"], ['["adapt", "rapt"]']),
        (["?apt", "-d", "small", "--crossword"], ["rapt"]),
        (["--anagram", "dormitory", "--words", "2", "--limit", "1"], ["dirty room"]),
        (["p_r_s", "-d", "unabridged", "--no-names", "--containing", "i", "--count"], ["4"]),
        (["?apt", "-d", "small", "--crossword", "--crossing", "1"], ["r\t1"]),
    ],
)
def test_match(run, arguments, expected):
    assert run("match", *arguments) == (0, expected, "")


def test_details_show_score_origin_and_leftovers(run, tmp_path):
    (tmp_path / "a.txt").write_text("cat;50\ncot;20\n")
    found = run(
        "match", "--rack", "tac_s", "--min-score", "40", "--details", "-d", tmp_path / "a.txt"
    )
    assert found == (0, ["cat\t50\ta.txt\ts_"], "")


def test_no_match_and_prompting(run):
    assert run("match", "zzz_z")[:2] == (1, [])
    assert run("match", "zzz_z", "--count")[:2] == (1, ["0"])
    status, words, prompts = run("match", "-d", "small", typed="_hot_\n\n")
    assert (status, words) == (0, ["photo"])
    assert "Template:" in prompts


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["match", "a[bc"], "not closed: add a ].\n  a[bc\n   ^"),
        (["match"], "No template"),
        (["match", "_", "", "huge"], "no dictionary or file “huge”"),
        (["match", "_", "", "gone.txt"], "gone.txt"),
        (["match", "_", "", "."], "folder"),
        (["match", "_", "--limit", "-1"], "whole number"),
        (["match", "c*", "--crossing", "1"], "fixed length"),
        (["bee"], "Give either"),
        (["bee", "abc"], "3 letters"),
        (["bee", "--date", "2026-02-30"], "not a date"),
        (["tree", "r2d2"], "not a letter"),
        (["dictionaries", "remove", "large"], "bundled"),
        (["dictionaries", "add"], "add FILE"),
        (["dictionaries", "add", "~words.txt"], "~words.txt"),
        (["solve"], "invalid choice"),
    ],
)
def test_errors(run, arguments, cause):
    status, words, message = run(*arguments)
    assert (status, words) == (2, [])
    assert cause in message


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((SAMPLES / "expected.json").read_bytes()).items()
)
def test_files_as_people_have_them(run, name, expected):
    status, words, _ = run("match", "*", "", SAMPLES / name)
    assert status == 0
    assert (
        words == expected["ranked"]
        if "ranked" in expected
        else set(words) == set(expected["words"])
    )


def test_hangman(run, tmp_path):
    (tmp_path / "a.txt").write_text("cat\nbat\ncab\ntat\n")
    assert run("hangman", "_at", "b", "-d", tmp_path / "a.txt")[:2] == (0, ["c\t100%"])
    assert run("hangman", "zzz_z")[0] == 1


def test_bee(run):
    _, (text,), _ = run("bee", "RTINAVM", "--json")
    board = json.loads(text)
    assert list(board) == [
        "center",
        "letters",
        "words",
        "pangrams",
        "bonus",
        "total",
        "ranks",
        "clues",
    ]
    assert (list(board["clues"]), "gin" in board["clues"]["martini"]) == (board["words"], True)
    assert (board["center"], board["letters"], board["pangrams"]) == ("r", "rtinavm", ["varmint"])
    assert "airn" in board["bonus"]
    assert board["ranks"]["Queen Bee"] == board["total"]
    assert run("bee", "rtinavm") == (0, board["words"], "")
    daily = json.loads(run("bee", "--date", "2026-03-08", "--json")[1][0])
    assert run("bee", daily["letters"])[1] == daily["words"]
    assert run("bee", "qzxjkvw")[0] == 1


def test_tree(run, tmp_path):
    tiny = tmp_path / "tiny.txt"
    tiny.write_text("a\nat\nact\ncat\ntar\nart\ncart\ncar\n")
    assert run("tree", "CART", "-d", tiny, "--count") == (0, ["4"], "")
    assert run("tree", "cart", "-d", tiny, "--chain")[1][2:] == ["at", "a"]
    assert run("tree", "car", "-d", tiny, "--chain")[:2] == (1, [])
    assert len(run("tree", "cart", "-d", tiny)[1]) == 11
    assert len(run("tree", "cart", "-d", tiny, "--full")[1]) == 14
    assert len(run("tree", "cart", "-d", tiny, "--depth", "1")[1]) == 6
    assert run("tree", "-d", tiny, "--count", typed="cart\n\nr2\ncar\n")[:2] == (0, ["4", "0"])
    tiny.write_text("cat\nat\n")
    assert "no one-letter word" in run("tree", "cat", "-d", tiny)[2]


def test_dictionaries(run, tmp_path):
    source = tmp_path / "club.txt"
    source.write_text(f"zhotz\nphoto\n{'x' * 65}\n")
    status, _, report = run("dictionaries", "add", source)
    assert status == 0
    assert "2 entries" in report
    assert "over 64 letters" in report
    assert run("dictionaries", "add", source, "--name", "Club")[0] == 2
    source.unlink()
    assert run("dictionaries", "list")[1][-1] == f"club\t2 entries\t{source}"
    assert run("match", "_hot_", "", "club")[1] == ["photo", "zhotz"]
    assert run("dictionaries", "remove", "club")[0] == 0
    assert run("match", "_hot_", "", "club")[0] == 2


def test_a_language_can_be_set_when_adding(run, tmp_path):
    (tmp_path / "es.txt").write_text("año\nano\n", encoding="utf-8")
    run("dictionaries", "add", tmp_path / "es.txt", "--own-letters", "Ñ")
    assert run("match", "ano", "-d", "es")[1] == ["ano"]


def test_likely_slips_get_a_word_of_advice(run):
    assert "put -d before it" in run("match", "_hot_", "small")[2]
    assert "Unabridged has" in run("match", "--length", "3,5")[2]
