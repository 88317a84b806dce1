"""JSON with broken lines, and arrays in scripts."""

import pytest


@pytest.mark.parametrize("broken", ['{"word": "em', '{"word":', 'mu", "n": 3}', '{"n": 1} x'])
@pytest.mark.parametrize("place", range(3))
def test_a_broken_line_is_skipped_and_counted(read, broken, place):
    lines = ['{"word": "cat", "n": 5}', '{"word": "hen", "n": 9}']
    lines.insert(place, broken)
    words, report = read("\n".join(lines))
    assert list(words.spellings) == ["hen", "cat"]
    assert report.skipped == {"broken JSON lines": 1}


def test_one_broken_document_is_refused(refusal):
    assert "broken at line 4" in refusal('[\n{"word": "cat"},\n{"word": "dog"}\n{"word": "emu"}\n]')
    assert "broken at line 3" in refusal("// pets\nconst words = [\n'cat' 'dog']")


@pytest.mark.parametrize(
    "content",
    [
        'const words = ["cat","dog","emu"];',
        "WORDS = ['cat', 'dog', 'emu']",
        "['cat', 'dog', 'emu']",
        "# Pets\nwords: list[str] = [\n  'cat',  # it's soft\n  'dog',\n  'emu',\n]\nprint(words)",
        '"""Pets."""\nimport os\nwords = ("cat", "dog", "emu")',
        "words = {'cat', 'dog', '\\x65mu'}",
        "/* Pets */\nexport const words: string[] = [`cat`, 'dog', \"emu\"] as const;",
        'export default ["cat", "dog", "emu"]',
        'module.exports = new Set(["cat", "dog", "emu"]);',
        'var answers = ["cat"];\nvar guesses = ["dog", "emu"];\nexport default answers;',
        "let words = [{word: 'cat'}, {word: 'dog'}, {word: 'emu'},];",
    ],
)
def test_an_assigned_array_is_read(read, content):
    words, report = read(content)
    assert (sorted(words.spellings), report.format) == (["cat", "dog", "emu"], "json")


def test_quotes_and_brackets_inside_a_script_s_strings(spellings):
    content = r"""words = ['don\'t', "o'er", 'a "b" c', 'x]#y']"""
    assert sorted(spellings(content)) == ['a "b" c', "don't", "o'er", "x]#y"]


def test_a_definition_in_brackets_is_no_script(spellings):
    assert spellings("cat = [noun] a pet\nhen = [noun] a bird") == ["cat", "hen"]
