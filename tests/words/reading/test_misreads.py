import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from tests.crossword.samples import sample
from wordhive.cli import main
from wordhive.words.crosswords.files import to_bytes
from wordhive.words.errors import WordhiveError
from wordhive.words.reading import read_word_list

HARD = Path(__file__).parent / "hard"
WORDS = ["amber", "brook", "cedar", "daisy", "ember", "fable"]


def lines(template):
    return "\n".join(
        template.format(word, WORD=word.upper(), n=n) for n, word in enumerate(WORDS, 1)
    )


@pytest.mark.parametrize(
    "case",
    json.loads((HARD / "expected.json").read_bytes()),
    ids=lambda case: case["arguments"][-1],
)
def test_hard_lists(case, monkeypatch, capsys):
    monkeypatch.chdir(HARD)
    assert main(case["arguments"]) == case.get("status", 0)
    printed, said = capsys.readouterr()
    in_order = list if "ranked" in case else sorted
    assert in_order(printed.splitlines()) == in_order(case.get("ranked") or case["words"])
    assert "misread" not in said


@pytest.mark.parametrize(
    "text",
    [
        'var La=["amber","brook"],Ta=["cedar","daisy","ember","fable"];',
        json.dumps({"words": WORDS[:2], "allowed": WORDS[2:], "tags": ["a", "b", "c"], "v": 2}),
        lines("{} /ˈwɜːd/"),
        lines("{} ˈwɜːd"),
        lines("{}>a thing"),
        lines("{}/NN"),
        lines("{}_NOUN"),
        lines("{}→слово"),
        lines("{WORD}  W ER1 D") + "\nAMBER(1)  W ER0 D",
        lines("{}") + "\namber(2)\nbrook²",
        "\n".join(f"{word}{n}" for word in WORDS for n in (1, 2)),
        "# Week 1\n\nLearn these by Friday, please.\n\n"
        + lines("- **{}**")
        + "\n\nWell done, all.",
        lines("- [ ] [{}](http://example.com)"),
        lines("{}") + "\n\n-- \nAnn Smith\nann@example.com",
        lines("{}") + "\nThis list was compiled by a friend.\nhttps://example.com/list",
        "Lexeme,Stress,Count\n" + lines("{},x,{n}0"),
        "Word,Count\n" + lines("{}_x000D_,{n}0") + "\n#N/A,5\n#REF!,4",
        "Word\tMeaning\n" + lines("<span style='a'>{}</span>\ta<br>thing"),
    ],
)
def test_more_of_the_same_kinds(read, text):
    words, report = read(text)
    assert (sorted(words.spellings), report.doubts) == (WORDS, ())


@pytest.mark.parametrize(
    "entries",
    [
        ["U.S.A.", "U.K.", "U.N.", "a.m."],
        ["MP3", "R2D2", "catch22", "B12", "U2"],
        ["ice cream", "tank top", "New York", "give up"],
        ["cat", "dog", "hen", "owl", "once in a blue moon"],
        ["he", "he's", "it", "it's", "let", "let's"],
    ],
)
def test_what_only_looks_like_them_is_left_alone(spellings, entries):
    assert sorted(spellings("\n".join(entries))) == sorted(entries)


def test_a_doubt_is_said_and_the_user_can_say_where_the_word_ends(tmp_path, capsys):
    (path := tmp_path / "odd.txt").write_text(lines("{}7{n}x$"))
    main(["match", "*", "", str(path), "--word-ends-at", "7"])
    printed, said = capsys.readouterr()
    assert (sorted(printed.split()), said) == (WORDS, "")
    path.write_text(lines("@{}@"))
    main(["match", "*", "", str(path)])
    said = capsys.readouterr().err
    assert ("does not look like words" in said, "--word-ends-at" in said) == (True, True)


def test_losing_much_of_a_file_is_a_doubt(read):
    (doubt,) = read("Word,Count\namber,1\n,2\n,3\nbrook,4")[1].doubts
    assert doubt == "50% of it was left out (no word in the word column)."


def test_strict_open_xml(spellings):
    book, usual, strict = Workbook(), BytesIO(), BytesIO()
    for word in WORDS:
        book.active.append([word])
    book.save(usual)
    with ZipFile(usual) as source, ZipFile(strict, "w") as target:
        for name in source.namelist():
            data = source.read(name)
            for part in (b"spreadsheetml", b"officeDocument"):
                usual_name = b"http://schemas.openxmlformats.org/%s/2006/" % part
                data = data.replace(usual_name, b"http://purl.oclc.org/ooxml/%s/" % part)
            target.writestr(name, data)
    assert sorted(spellings(strict.getvalue())) == WORDS


def test_a_folder_or_zip_of_puzzles(tmp_path):
    (folder := tmp_path / "puzzles" / "2024").mkdir(parents=True)
    with pytest.raises(WordhiveError, match=r"no \.puz"):
        read_word_list(folder)
    puzzle = sample()
    with ZipFile(tmp_path / "all.zip", "w") as archive:
        for name in ("a.puz", "b.ipuz", "bad.puz"):
            (folder / name).write_bytes(b"?" if "bad" in name else to_bytes(puzzle, Path(name)))
            archive.write(folder / name, name)
    slot = puzzle.layout.slots[0]
    for path in (folder.parent, tmp_path / "all.zip"):
        words, report = read_word_list(path)
        assert words.meanings[puzzle.answer(slot).lower()] == puzzle.clue(slot)
        assert report.skipped["puzzles that are locked or unreadable"] == 1
