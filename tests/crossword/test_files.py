import json
from contextlib import suppress
from pathlib import Path
from random import Random

import ipuz
import puz
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.crossword.samples import grid, letters, sample, slot_of
from tests.helpers import matches
from wordhive.games.crossword.puzzle import Purpose, Puzzle
from wordhive.words.crosswords.crossword import BLOCK, Crossword, Mark
from wordhive.words.crosswords.files import from_bytes, read_crossword, to_bytes
from wordhive.words.crosswords.refusing import Unreadable
from wordhive.words.errors import WordhiveError
from wordhive.words.meanings.senses import first_sense

FORMATS = [Path("a.puz"), Path("a.ipuz")]


@pytest.fixture
def read(tmp_path):
    def read(content):
        content = content.tobytes() if isinstance(content, puz.Puzzle) else content
        content = json.dumps(content).encode() if isinstance(content, dict) else content
        (tmp_path / "it").write_bytes(content)
        return read_crossword(tmp_path / "it")

    return read


def their_puz():
    file = puz.Puzzle()
    file.width, file.height, file.solution, file.fill = 3, 2, "CAT.GO", "C--.--"
    file.clues = ["Pet", "Silver", "Toward", "Leave"]
    return file


def their_ipuz(**fields):
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 2},
        "puzzle": [[1, 2, 3], ["#", 4, 0]],
        "solution": [["C", "A", "T"], ["#", "G", "O"]],
        "clues": {"Across": [[1, "Pet"], [4, "Leave"]], "Down": [[2, "Silver"], [3, "Toward"]]},
    } | fields


def clues(crossword):
    return [(s.name, crossword.clue(s), crossword.answer(s)) for s in crossword.layout.slots]


EXPECTED = [
    ("1 Across", "Pet", "CAT"),
    ("4 Across", "Leave", "GO"),
    ("2 Down", "Silver", "AG"),
    ("3 Down", "Toward", "TO"),
]


def test_files_that_other_programs_wrote(read):
    assert clues(read(their_puz()).crossword) == clues(read(their_ipuz()).crossword) == EXPECTED
    assert letters(read(their_puz()).crossword) == "C../#.."


@pytest.mark.parametrize("path", FORMATS)
@pytest.mark.parametrize("clue", ["Café <b> & x < y", "Ёж — “hedgehog” 🦔"])
def test_all_of_a_puzzle_goes_out_and_comes_back(path, clue):
    crossword = sample("[HEART]AT#/AGEÑ/WED#", _1_Across=clue)
    crossword = crossword.with_letters({0: "HE", 1: "X", 4: "AB"})
    crossword = crossword.changed({2: crossword.squares[2].marked(Mark.CIRCLED)})
    crossword = crossword._replace(author="Zoë", copyright="© Z", notes="One\nTwo")
    assert from_bytes(to_bytes(crossword, path)) == (crossword, "")


def test_what_is_written_suits_the_libraries(puzzle):
    assert puz.load(to_bytes(puzzle, FORMATS[0])).clues[:2] == ["Feline pet", "Crow's cry"]
    odd = puzzle.changed({0: puzzle.squares[0].written("C", Mark.GIVEN | Mark.SHADED)})
    odd = odd.changed({8: BLOCK.marked(Mark.VOID)})
    assert ipuz.read(to_bytes(odd, FORMATS[1]).decode())["solution"][2] == ["W", "E", None]
    assert from_bytes(to_bytes(odd, FORMATS[1])).crossword == odd


def test_a_puz_keeps_the_clock_and_the_marks_of_play(puzzle):
    marks = Mark.PENCILLED, Mark.WRONG, Mark.REVEALED
    played = puzzle.changed({at: puzzle.squares[at].written("A", m) for at, m in enumerate(marks)})
    played = played._replace(seconds=75)
    assert from_bytes(to_bytes(played, FORMATS[0])).crossword == played


@pytest.mark.parametrize("path", FORMATS)
@pytest.mark.parametrize("side", [30, 50])
def test_large_grids_and_half_made_ones(path, side):
    draft = Crossword.blank(side, side).with_letters({0: "A"})
    opened = Puzzle.from_file(from_bytes(to_bytes(draft.as_published(), path)).crossword)
    assert (opened.purpose, opened.crossword) == (Purpose.MAKE, draft)


def test_a_locked_or_absent_solution(read):
    locked, contest, absent = their_puz(), their_puz(), their_ipuz()
    locked.lock_solution(1234)
    contest.solution = "XXX.XX"
    del absent["solution"]
    for file in (locked, contest, absent):
        crossword = read(file).crossword
        assert clues(crossword) == [(name, clue, "") for name, clue, _ in EXPECTED]
        assert Puzzle.from_file(crossword).purpose is Purpose.SOLVE
        assert crossword.is_locked == (file is locked)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_puz_in_the_wrong_encoding(read, encoding):
    file = their_puz()
    file.title = "It’s a café".encode(encoding).decode("latin-1")
    assert read(file).crossword.title == "It’s a café"


def test_a_wrong_checksum_is_only_a_warning(read):
    crossword, warning = read(b"\n\0\0" + their_puz().tobytes()[2:])
    assert (clues(crossword), "checksum is wrong" in warning) == (EXPECTED, True)


def test_ipuz_as_it_is_really_written(read):
    file = their_ipuz(
        date="25 December",
        block="X",
        empty=":",
        styles={"ring": {"shapebg": "circle"}},
        puzzle=[["1", {"cell": "2", "style": "ring"}, 3], ["X", 4, ":"]],
        solution=[[{"value": "c"}, ["A", "E"], "T"], ["X", "G", "O"]],
        clues={
            "Across:Horizontal": [{"number": 1, "clue": "<i>Pet</i>"}, ["4", "Leave"]],
            "Down": ["Silver", "Toward"],
        },
    )
    for content in (
        f"ipuz({json.dumps(file)});\r\n".encode("utf-8-sig"),
        json.dumps(file).encode("utf-16"),
    ):
        crossword = read(content).crossword
        assert (clues(crossword), crossword.squares[1].marks) == (EXPECTED, Mark.CIRCLED)


def test_a_cryptic_keeps_its_lengths_links_and_numbers(read):
    linked = {"number": 7, "clue": "Go &amp; <script>", "enumeration": "3,2"}
    linked["continued"] = [{"direction": "Down", "number": 9}]
    file = their_ipuz(puzzle=[[7, 8, 9], ["#", 0, 0]], clues={"Across": [linked]})
    crossword = read(file).crossword
    assert crossword.clue(slot_of(crossword, "7 Across")) == "Go & <script> (3,2)"
    assert crossword.clue(slot_of(crossword, "9 Down")) == "See 7 Across"


def diagramless():
    file = their_puz()
    file.puzzletype = puz.PuzzleType.Diagramless
    return file


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (diagramless(), "diagramless"),
        (their_ipuz(kind=["http://ipuz.org/crossword/diagramless#1"]), "diagramless"),
        (their_ipuz(puzzle=[[{"cell": 1, "style": {"barred": "R"}}, 2, 3], ["#", 4, 0]]), "barred"),
        (their_ipuz(kind=["http://ipuz.org/sudoku#1"]), "other than a crossword"),
        (their_ipuz(dimensions={"width": 9999, "height": 2}), "limit of 50×50"),
        (their_ipuz(clues={"Across": [[9, "?"]]}), "no slot for the clue 9 Across"),
        ({"words": []}, "version is missing"),
        (their_puz().tobytes()[:-9], "cut short"),
        (b"", "empty"),
        (b"...\n..\n", "line 2 has 2 squares"),
        (b"###", "all blocks"),
        (b"Dear Sir,\n", "line 1 has ','"),
        (b"...\n...\n...\n\n" * 2, "several grids"),
    ],
)
def test_what_cannot_be_opened_is_named(read, content, cause):
    with pytest.raises(WordhiveError, match=f"^Cannot open it: .*{cause}"):
        read(content)


@pytest.mark.parametrize(
    "content", [b"\xef\xbb\xbfc..\r\n#_?\r\n\r\n", b" C . .\n # . .", "C..\n#..".encode("utf-16")]
)
def test_a_grid_as_people_type_it(read, content):
    assert read(content).crossword == grid("C../#..")


@pytest.mark.parametrize("path", FORMATS)
def test_as_a_dictionary_it_is_its_answers_and_clues(data, tmp_path, puzzle, path):
    (source := tmp_path / "list.json").write_bytes(to_bytes(puzzle, path))
    dictionary = data.opener.open([source])
    assert sorted(matches(dictionary, "*")) == ["age", "cat", "caw", "ted", "wed"]
    assert first_sense("caw", dictionary) == "Crow's cry"
    source.write_bytes(to_bytes(grid("../.."), path))
    with pytest.raises(WordhiveError, match="solution is not in the file"):
        data.opener.open([source])


@settings(max_examples=600)
@given(st.sampled_from(FORMATS), st.integers())
def test_a_mutated_file_gives_a_sound_puzzle_or_a_cause(path, seed):
    random, data = Random(seed), to_bytes(sample("[AB]AT/AG#/WED").with_letters({0: "AB"}), path)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(data))
        new = random.choice([b"", random.randbytes(1), b"null", b"{}", b"[]", b"9", b'"'])
        data = data[:at] + new + data[at + random.choice((0, 1, 1, 3)) :]
    with suppress(Unreadable):
        crossword = from_bytes(data).crossword
        assert crossword.is_sound
        assert all(to_bytes(crossword, other) for other in FORMATS)
