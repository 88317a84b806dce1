"""Lists with columns: crosswords, counts, CSV, JSON and spreadsheets."""

import json
from io import BytesIO

import pytest
from openpyxl import Workbook

# Neither in the order of English frequency nor A–Z.
RANKED = ["hen", "cat", "the"]


@pytest.mark.parametrize(
    "content",
    [
        "cat;50\nthe;20\nhen;60",
        "cat ; 50\nthe\nhen; 60 ;A bird; it lays",
        'cat;50;"Meow\nthe;20;An article"\nhen;60',
        "My Best Fill\n\ncat;50\nthe;20\nhen;60",
        "word;score\ncat;50\nthe;20\nhen;60",
        "cat 5000000000\nthe 7\nhen 5000000001",
        "cat 1,200\nthe 900\nhen 1,000,000",
        "cat: 50\nthe: 20\nhen: 60",
        "cat (50)\nthe (20)\nhen (60)",
        "    50 cat\n     2 the\n   600 hen",
        "word count\ncat 50\nthe 20\nhen 60",
        "1 the 20\n2 cat 50\n3 hen 60",
        "50 cat n\n20 the det\n60 hen n",
        "cat -3.5\nthe -12\nhen -1e-3",
        'cat,"1,200"\nthe,900\nhen,"12,000"',
        "cat;1.200\nthe;900\nhen;12.000",
        "cat;0,5\nthe;0,25\nhen;1,5",
        "0,5;cat\n0,25;the\n1,5;hen",
        "cat\t1 200\nthe\t900\nhen\t12 000",
        "cat,5%\nthe,n/a\nhen,12.5%",
        "n,50,cat\ndet,20,the\nn,60,hen",
        "a pet that purrs|cat|50\nthe usual article|the|20\na farm bird|hen|60",
        "id,length,word,frequency\n1,3,cat,50\n2,3,the,20\n3,3,hen,60",
        ",word,n\n0,cat,50\n1,the,20\n2,hen,60",
        "Tier,Zahl\ncat,50\nthe,20\nhen,60",
        "word,rank\ncat,20\nthe,300\nhen,7",
        "word,count\nthe,1\ncat,2\nhen,3",
        "About,,Figures\nword,tag,count\ncat,n,50\nthe,det,20\nhen,n,60",
        "cat\t５０．５\nthe\t２０\nhen\t６０",
        '"\t99\ncat\t50\nthe\t20\n?"\t9\nhen\t60',
        '```json\n{"cat": 50, "the": 20, "hen": 60}\n```',
        "hen,1\ncat,2\nthe,3",
        "the,1\nhen,3\ncat,2",
        "sep=;\nword;count\ncat;50\nthe;20\nhen;60",
        "Farm survey,,\n,,\nword,count,\ncat,50,\n,,\nthe,20,\nword,count,\nhen,60,\nTotal,130,",
        '{"cat": 50, "the": 20, "hen": 60}',
        '{"1": "hen", "2": "cat", "3": "the"}',
        '[["cat", 50], ["the", 20], ["hen", 60]]',
        '{"cat": {"freq": 50}, "the": {"freq": 20}, "hen": {"freq": 60}}',
        '{"word": ["cat", "the", "hen"], "count": [50, 20, 60]}',
        '{"w": "cat", "n": 50}\n{"w": "the", "n": 20}\n{"w": "hen", "n": 60}\n',
        '{"name": "Farm", "words": [{"word": "cat", "n": "5"}, "the", {"n": 6, "word": "hen"}]}',
    ],
)
def test_same_ranking(read, content):
    words, _ = read(content)
    assert list(words.spellings) == RANKED
    assert words.scored
    assert list(words.scores) == sorted(words.scores, reverse=True)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("cat;50", ["cat"]),
        ("word;50\ncount;60", ["count", "word"]),
        ("word,5\ncount,6", ["count", "word"]),
        ("word,noun\ncat,noun", ["word", "cat"]),
        ("word\ta unit of speech\ncat\ta small pet", ["word", "cat"]),
        ("word,definition\ncat,a small pet", ["cat"]),
        ("catch 22 50\nice cream 60\n1984 40", ["ice cream", "catch 22", "1984"]),
        ("R2D2;50\n007;40\nCAT;30", ["r2d2", "007", "cat"]),
        ('{"c": ["cat"], "h": ["hen"]}', ["cat", "hen"]),
        ('{"cat": 1, "hen": 1}', ["cat", "hen"]),
        ('["word", null, "cat"]', ["word", "cat"]),
    ],
)
def test_which_cells_are_words(spellings, content, expected):
    assert spellings(content) == expected


@pytest.mark.parametrize(
    "value",
    [
        {"cat": "a pet", "hen": "a bird"},
        {"cat": ["a pet"], "hen": ["a bird"]},
        {"data": [{"clue": "a pet", "answer": "CAT"}, {"clue": "a\nbird", "answer": "HEN"}]},
    ],
)
def test_json_meanings(read, value):
    assert read(json.dumps(value))[0].meanings == {"cat": "a pet", "hen": "a bird"}


def test_quoted_cells_span_lines_and_blocks(read):
    rows = [f'w{number},"says ""{number}"",\nand\nmore"' for number in range(6000)]
    words, _ = read("\n".join(["word,definition", *rows]))
    assert words.meanings == {f"w{number}": f'says "{number}", and more' for number in range(6000)}
    assert len(words.spellings) == 6000


def test_the_word_column_can_be_chosen(read, refusal):
    content = "English,French,Count\ncat,chat,5\nhen,poule,9\ndog,,1"
    words, report = read(content, word_column=1)
    assert list(words.spellings) == ["poule", "chat"]
    assert (report.columns, report.word_column) == (("English", "French", "Count"), 1)
    assert report.skipped == {"no word in the word column": 1}
    assert "no column 4" in refusal(content, word_column=3)


def test_columns_without_headings_are_labelled_by_their_first_values(read):
    _, report = read("9\tcat\n5\then")
    assert (report.format, report.columns, report.word_column) == ("tsv", ("9", "cat"), 1)


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def test_spreadsheet(read):
    rows = [
        ["Farm survey"],
        ["# by Al"],
        [None, "Count", "Word", "Meaning"],
        [None, 50, "cat", "a\npet"],
    ]
    rows += [[None, 9_100_000_000, "hen"], [], [None, 0.5, True]]
    words, report = read(workbook([["About this file"]], rows))
    assert list(words.spellings) == ["hen", "cat", "true"]
    assert list(words.scores) == [9_100_000_000, 50, 0.5]
    assert words.meanings == {"cat": "a pet"}
    assert report[:4] == ("xlsx", "", ("", "Count", "Word", "Meaning"), 2)
    assert report.skipped == {"on other sheets": 1, "comments": 1, "titles": 1}


@pytest.mark.parametrize("heading", [[], [["word"]], [["Words"]]])
def test_spreadsheet_of_one_column(spellings, heading):
    assert spellings(workbook([*heading, ["cat"], ["hen"]])) == ["cat", "hen"]


def test_spreadsheet_refusals(refusal, monkeypatch):
    assert "no words" in refusal(workbook([]))
    assert "damaged" in refusal(workbook([["cat"]]).replace(b"xl/_rels", b"xl/_gone"))
    assert "chosen format" in refusal(workbook([["cat"]]), format="json")
    monkeypatch.setattr("wordhive.words.reading.limits.MAX_ENTRIES", 2)
    assert "limit of 2 entries" in refusal(workbook([["cat"], ["dog"], ["hen"]]))


@pytest.mark.parametrize("name", ["Week", "Level", "Word"])
@pytest.mark.parametrize("save", [workbook, lambda rows: "\n".join(map(",".join, rows))])
def test_words_in_other_columns_are_counted(read, save, name):
    headings = [f"{name} {number}" for number in (1, 2, 3)]
    content = save([headings, ["cat", "apple", "red"], ["dog", "pear", "blue"]])
    words, report = read(content)
    assert (sorted(words.spellings), words.meanings) == (["cat", "dog"], {})
    assert report.skipped == {"words in other columns": 4}
    words, report = read(content, word_column=1)
    assert (sorted(words.spellings), report.skipped) == (["apple", "pear"], {})


def test_a_grid_of_words_without_headings_has_no_meanings(read):
    words, report = read(workbook([["cat", "apple", "red"], ["dog", "pear"]]))
    assert (words.meanings, report.skipped) == ({}, {"words in other columns": 3})
