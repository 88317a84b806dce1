"""Scores and definitions on only some of the lines."""

from itertools import islice, product

import pytest

WORDS = ["".join(letters) for letters in islice(product("bcdfgklm", repeat=6), 200_000)]


def mixed(line, every, count=5000):
    return "\n".join(
        word if place % every else line.format(word, 10 + place * 7 % 80)
        for place, word in enumerate(WORDS[:count])
    )


@pytest.mark.parametrize("line", ["{};{}", "{}\t{}", "{},{}", "{}|{}", "{} {}", "{}: {}"])
@pytest.mark.parametrize("every", [2, 5, 10])
def test_scores_on_some_lines(read, line, every):
    words, _ = read(mixed(line, every, 1000))
    expected = dict.fromkeys(WORDS[:1000], 0)
    expected |= {WORDS[place]: 10 + place * 7 % 80 for place in range(0, 1000, every)}
    assert dict(zip(words.spellings, words.scores, strict=True)) == expected


@pytest.mark.parametrize("plain", [4000, 199_000])
def test_scored_lines_at_the_end_come_first(read, plain):
    scored = WORDS[plain : plain + 1000]
    words, _ = read("\n".join([*WORDS[:plain], *(f"{word};50" for word in scored)]))
    assert list(words.spellings) == scored + WORDS[:plain]


@pytest.mark.parametrize("mark", ["\t", ": ", " - ", "|", ",", ";", ";50;"])
def test_definitions_on_some_lines(read, mark):
    words, _ = read("ice cream\n" + mixed(f"{{0}}{mark}a kind of {{0}}", 10))
    assert sorted(words.spellings) == [*WORDS[:5000], "ice cream"]
    assert words.meanings == {word: f"a kind of {word}" for word in WORDS[:5000:10]}


@pytest.mark.parametrize(
    ("line", "every"),
    [("{};{}", 500), ("{}\ta note", 500), ("{} {}", 50), ("{}, too", 10), ("{}: The Film", 10)],
)
def test_odd_lines_and_phrases_leave_a_plain_list_plain(read, line, every):
    words, report = read(mixed(line, every))
    assert (report.format, words.scored, len(words.spellings)) == ("lines", False, 5000)
