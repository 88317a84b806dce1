"""Lists without scores: telling words from titles, phrases and definitions."""

from string import ascii_lowercase

import pytest

PETS = ["cat", "dog", "hen"]


@pytest.mark.parametrize(
    "content",
    [
        "cat\r\ndog\rhen",
        "cat\ndog\nhen\n\x1a",
        "cat\ndog\nhen\n\0\0\0\0\0\0",
        "\xa0cat\t\n\u200bdog \n\then",
        "'cat',\n'dog',\n'hen'\n",
        '"cat",\n"dog",\n"hen"\n',
        "“cat”\n«dog»\n‘hen’",
        "- cat\n- dog\n- hen",
        "1. cat\n2. dog\n3. hen",
        "1)cat\n2)dog\n3)hen",
        "// pets\n; more\ncat  # purrs\ndog\n# birds\nhen",
        "#LID 1033\ncat\ndog\nhen",
        "My Pets\n\ncat\ndog\nhen",
        "Pets\n====\ncat\ndog\nhen",
        "Pets:\ncat\ndog\nhen",
        "Word\ncat\ndog\nhen",
        "Farm word list\ncat\ndog\nhen",
        "Pets by Al\nCopyright 2020\n\nUse as you like, but\nat your own risk.\n---\ncat\ndog\nhen",
        "```\ncat\0\ndog\nhen\n```",
        pytest.param(f"cat\n{' ' * 5000}dog\nhen", id="indented"),
        "cat dog hen",
        "cat;dog;hen;",
        "cat\tdog\then",
        '"cat", "dog", "hen"',
        "My Pets\n\ncat, dog, hen",
        "3\ncat\ndog\nhen",
        "OOoUserDict1\nlang: en-GB\ntype: positive\n---\nc=at\ndog=\nhen",
        "cat n\ndog n\nhen noun",
        "cat,noun\ndog,noun\nhen,noun",
        "cat/NN\ndog/NN\nhen/NN",
    ],
)
def test_same_words(read, content):
    words, _ = read(content)
    assert sorted(words.spellings) == PETS
    assert words.meanings == {}


@pytest.mark.parametrize(
    "lines",
    [
        ["a"],
        ["a", "at"],
        ["word", "cat", "dog"],
        ["count", "word", "rank"],
        ["ice cream"],
        ["New York", "cat", "dog"],
        ["ice cream", "", "cat", "dog"],
        ["New York", "", "cat", "", "dog"],
        ["word play", "cat", "dog"],
        ["Paris", "", "cat", "dog"],
        ["TV set", "cat", "DNA test", "dog"],
        ["ice cream", "hot dog", "photo finish"],
        ["break a leg", "bite the bullet", "spill the beans", "hit the sack"],
        ["a bird in the hand", "the early bird gets the worm", "look before you leap"],
        ["Gone With The Wind", "Some Like It Hot", "Raiders of the Lost Ark"],
        ["catch 22", "cat", "Apollo 13", "4x4"],
        ["1080", "and/or", *"abcdefghijkl"],
        ["<b>x</b>", "=1+1", "@home", "-ing"],
        ["[sic]", "cat"],
        ["nan", "inf", "null", "true"],
        ["well, well", "cat", "dog"],
        ["می\u200cخواهم", "हिन्दी", "м'яч"],
    ],
)
def test_every_line_is_an_entry(read, lines):
    words, report = read("\n".join(lines))
    assert sorted(words.spellings) == sorted(filter(None, lines))
    assert (report.format, report.skipped) == ("lines", {})


@pytest.mark.parametrize(
    "line",
    [
        "{} {}",
        "{}\t{}",
        "{}: {}",
        "{} - {}",
        "{} — {}",
        "{} = {}",
        "{}    {}",
        "{}|{}",
        '{},"{}"',
        "{} (n.) - {}",
        "{}\tnoun\t{}",
        "{};50;{}",
        "{} 50 {}",
        "7. {} - {}",
    ],
)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_definitions_become_meanings(read, line, case):
    meanings = {"cat": "a small, furry pet", "dog": "a pet that barks", "hen": "farm bird, female"}
    words, _ = read("\n".join(line.format(case(word), meanings[word]) for word in PETS))
    assert sorted(words.spellings) == PETS
    assert words.meanings == meanings


@pytest.mark.parametrize(
    "content",
    ["ICE CREAM a cold sweet\nCAT A pet\nCATS", "ice cream: a cold sweet\ncat: A pet\ncats"],
)
def test_a_phrase_can_be_defined_and_a_word_need_not_be(read, content):
    words, _ = read(content)
    assert sorted(words.spellings) == ["cat", "cats", "ice cream"]
    assert words.meanings == {"ice cream": "a cold sweet", "cat": "A pet"}


def test_a_title_with_a_comma_above_definitions(read):
    words, report = read(
        "Club Words (2019). 279,496 words.\n\nCAT\ta pet, furry\nHEN\ta bird, tame"
    )
    assert words.meanings == {"cat": "a pet, furry", "hen": "a bird, tame"}
    assert report.skipped == {"titles": 1}


def test_short_definitions_and_labels(spellings):
    assert spellings("ADAPT to change to suit") == ["adapt"]
    assert sorted(spellings("cat a pet\ndog a pet\nrun to move fast")) == ["cat", "dog", "run"]
    labelled = [f"{letter}x {'animal' if letter < 'h' else 'colour'}" for letter in ascii_lowercase]
    assert sorted(spellings("\n".join(labelled))) == [f"{letter}x" for letter in ascii_lowercase]


def test_several_lines_of_several_words(spellings):
    assert sorted(spellings("ant, bee, cat\ndog, elk, fox\ngnu")) == [
        *("ant", "bee", "cat", "dog", "elk", "fox", "gnu")
    ]


@pytest.mark.parametrize("separator", [" ", ", ", "\n", "\r\n"])
def test_no_word_is_cut_in_a_long_file(spellings, separator):
    words = [f"wörd{number}" for number in range(20_000)]
    assert sorted(spellings(separator.join(words))) == sorted(words)


def test_the_format_comes_from_the_whole_file(read):
    bare = [f"bare{number}" for number in range(400)]
    scored = [f"scored{number};50" for number in range(20_000)]
    words, report = read("\n".join(bare + scored))
    assert report.format == "crossword"
    assert (words.spellings[0], words.spellings[-1]) == ("scored0", "bare99")


def test_the_format_can_be_chosen(spellings):
    assert sorted(spellings("ice cream\nhot dog", format="definitions")) == ["hot", "ice"]
    assert sorted(spellings("cat dog", format="separated")) == ["cat", "dog"]
    assert spellings("cat and dog", format="lines") == ["cat and dog"]


@pytest.mark.parametrize(
    "content",
    [
        "cat apple red hen\ndog pear blue elk",
        "cat dog hen emu\nred blue pink grey\napple pear fig plum\nyak",
    ],
)
def test_a_few_short_lines_of_single_words(spellings, content):
    assert sorted(spellings(content)) == sorted(content.split())


def test_a_few_phrases_of_three_words_stay_phrases(spellings):
    found = spellings("HOT AIR BALLOON\nNEW YORK CITY\nICE CREAM CONE\n")
    assert sorted(found) == ["hot air balloon", "ice cream cone", "new york city"]
