import gzip
import json
import os
import threading
import unicodedata
import zipfile
from contextlib import suppress
from io import BytesIO
from itertools import islice, product
from math import isfinite
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from wordhive.words.errors import WordhiveError
from wordhive.words.job import Cancelled, Job
from wordhive.words.letters import fold
from wordhive.words.reading import ENCODINGS, FORMATS, limits, read_word_list, reader
from wordhive.words.reading.formats.affixes import Affixes


def zipped(files):
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


CAUSES = {
    "it is empty": b"",
    "no words": b" \n\n",
    "no words (skipped: comments)": b"# nothing yet\n",
    "a picture": b"\x89PNG\r\n\x1a\n",
    "a PDF": b"%PDF-1.7\n",
    "a web page": b"<!DOCTYPE html><p>cat",
    "not a text file": bytes(range(256)),
    "JSON is broken at line 2": b'["cat",\n"dog" "hen"]',
    "nested too deeply": b"[" * 5000,
    "none of its columns holds words": b"1,2\n3,4\n5,6",
    "numbers but no words": b"15\n2.5\n7",
    "words to avoid": b"OOoUserDict1\nlang: <none>\ntype: negative\n---\nteh==the",
    "damaged or incomplete": gzip.compress(b"cat\n" * 99)[:-9],
    "the archive is damaged": zipped({"a.txt": "cat"})[:-9],
    "holds no word list": zipped({"README": "cat"}),
    "several lists (a.txt, b.txt)": zipped({"a.txt": "cat", "b.txt": "dog"}),
    "an office document": zipped({"word/document.xml": "<p/>"}),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_the_message_names_the_cause(refusal, cause):
    assert cause in refusal(CAUSES[cause])


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(WordhiveError, match=r"gone\.txt: there is no such file"):
        read_word_list(tmp_path / "gone.txt")
    with pytest.raises(WordhiveError, match="it is a folder"):
        read_word_list(tmp_path)


def test_unreadable_file(monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", deny)
        with pytest.raises(WordhiveError, match=r"private\.txt: permission denied"):
            read_word_list(Path("private.txt"))


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped({"a.txt": data})])
def test_size_limit(refusal, monkeypatch, pack):
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    assert "limit of 1 MB" in refusal(pack(b"cat\n" * 2**19))


@pytest.mark.parametrize("content", ["a\nb\nc\nd", "a b c d", '["a", "b", "c", "d"]', "a\n" * 999])
def test_entry_limit(refusal, spellings, monkeypatch, content):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 3)
    assert "limit of 3 entries" in refusal(content)
    assert len(spellings("a\n\nb\n\nc\n")) == 3


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[zipped({"a": "cat"})], daemon=True).start()
    assert list(read_word_list(pipe)[0].spellings) == ["cat"]


@pytest.mark.parametrize("stage", ["Opening", "Decoding", "Reading", "Merging", "Ranking"])
def test_every_stage_reports_and_can_be_cancelled(tmp_path, stage):
    def cancel_at_stage(doing, fraction):
        assert fraction is None or 0 <= fraction <= 1
        job.cancelled = doing == stage

    job = Job(cancel_at_stage)
    (tmp_path / "list").write_text("cat;50\ncot;20")
    with pytest.raises(Cancelled):
        read_word_list(tmp_path / "list", job=job)


FRAGMENTS = [
    *"\n\n\n\r\t ,;|:/\"'#-=[]{}()<\0\x85\u0301ʼİßﬁ",
    *("cat", "CAT", "cat's", "é", "кот", "word", "rank", "a pet", "Total", "---", " - ", "n"),
    *("1", "2", "50", "1e999", "1e308", "-1e308", "1,5", "nan", '["', '{"a":', '"\\ud800"', "null"),
    *("OOoUserDict1\n", "personal_ws-1.1 en 1 ", "SFX S Y 1\n", "SFX S 0 s .\n", "FLAG ", "SET "),
]
TEXTS = st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join)
JSON = st.recursive(
    st.none() | st.integers() | TEXTS,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(FRAGMENTS), inner),
    max_leaves=8,
)
FILES = st.one_of(
    st.binary(),
    TEXTS,
    st.builds(str.encode, TEXTS, st.sampled_from(list(ENCODINGS)), st.just("ignore")),
    st.builds(
        bytes.__add__, st.sampled_from([b"\x1f\x8b\x08", b"PK\3\4", b"\xff\xfe"]), st.binary()
    ),
    JSON.map(json.dumps),
)
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "format": st.sampled_from(list(FORMATS)),
        "encoding": st.sampled_from(list(ENCODINGS)),
        "word_column": st.integers(-1, 3),
    },
)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(FILES, st.none() | TEXTS, st.just({}) | OPTIONS)
def test_any_bytes_give_a_sound_list_or_a_message(read, content, affixes, options):
    try:
        words, _ = read(content, affixes, **options)
    except WordhiveError:
        return
    assert len(words.scores) == len({word.lower() for word in words.spellings}) > 0
    assert list(words.scores) == sorted(filter(isfinite, words.scores), reverse=True)
    assert set(words.meanings) <= set(words.spellings)
    for spelling in words.spellings:
        assert len(fold(spelling)) <= 64
        assert any(map(str.isalnum, fold(spelling)))
    for text in [*words.spellings, *words.meanings.values()]:
        assert unicodedata.is_normalized("NFC", text)
        assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, text))


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"about": "x", "words": ["a"] * 999}),
        json.dumps({"words": [{"word": "a", "n": 1}] * 999}),
        json.dumps([1] * 999),
        '{"word": "a"}\n' * 999,
        f"const words = {['a'] * 999}",
    ],
)
def test_json_over_the_limit_is_never_decoded(refusal, monkeypatch, content):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 500)
    monkeypatch.setattr(reader, "json_table", pytest.fail)
    assert "limit of 500 entries" in refusal(content)


def test_punctuation_in_strings_does_not_count_towards_the_limit(spellings, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 5000)
    meaning = 'a, "b", [c], {d}, \\' * 3
    words = ["".join(letters) for letters in product("abcdefghijklmnopq", repeat=3)]
    assert len(spellings(json.dumps([{"word": w, "meaning": meaning} for w in words]))) == 4913


def test_line_limit(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LINE", 100_000)
    assert "one of its lines is over the limit of 100,000" in refusal("cat " * 40_000)


def rules(kind, flag, count, then=""):
    letters = map("".join, product(ascii_lowercase, repeat=3))
    lines = (f"{kind} {flag} 0 {affix}{then} .\n" for affix in islice(letters, count))
    return f"{kind} {flag} Y {count}\n{''.join(lines)}"


@pytest.mark.parametrize(
    ("stems", "affixes"),
    [
        (1, rules("SFX", "A", 4000, "/B") + rules("SFX", "B", 4000)),
        (100, rules("SFX", "A", 400) + rules("PFX", "C", 400)),
    ],
    ids=["two suffixes", "prefix and suffix"],
)
def test_hunspell_over_the_limit_is_never_expanded_in_full(read, monkeypatch, stems, affixes):
    forms = Affixes.forms

    def shallow_only(self, stem, flags, depth):
        assert depth.name != "ALL"
        return forms(self, stem, flags, depth)

    monkeypatch.setattr(Affixes, "forms", shallow_only)
    assert "too many forms" in read(f"{stems}\n" + "cat/AC\n" * stems, affixes)[1].note


def workbook(cells):
    book = Workbook()
    for place, value in cells.items():
        book.active[place] = value
    book.save(saved := BytesIO())
    return saved.getvalue()


def test_the_empty_rows_above_a_far_off_cell_are_not_lines(spellings, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 500)
    cells = {"A1": "cat", "A2": "dog", "A1048576": "hen", "XFD9999": "far"}
    assert sorted(spellings(workbook(cells))) == ["cat", "dog", "hen"]


def sample_files():
    """The bytes of one of each format, with a Hunspell file's affixes."""
    folder = Path(__file__).with_name("samples")
    files = [(path.read_bytes(), None) for path in sorted(folder.glob("[a-z]*"))]
    pair = (folder / "hunspell.dic").read_bytes(), (folder / "hunspell.aff").read_bytes()
    with zipfile.ZipFile(BytesIO(workbook({"A1": "word", "A2": "cat", "B2": 5}))) as book:
        # Its other parts hold the time.
        parts = {name: book.read(name) for name in book.namelist() if "docProps" not in name}
    script = b"export const words = ['cat', /* a pet */ \"dog\",];"
    packed = [gzip.compress(b"cat\ndog", mtime=0), zipped({"a.dic": pair[0], "a.aff": pair[1]})]
    return [
        *files,
        *[pair] * 4,
        *[(parts, None)] * 4,
        *((data, None) for data in [script, *packed]),
    ]


def mutated(data, random):
    if isinstance(data, dict):  # Inside the zip, where no checksum gives it away.
        name = random.choice(sorted(data))
        return zipped(data | {name: mutated(data[name], random)})
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(data) + 1)
        end = start + random.choice((0, 1, 1, 5, len(data)))
        new = (b"", random.randbytes(1), data[start:end] * 3, random.choice(FRAGMENTS).encode())
        data = data[:start] + random.choice(new) + data[end:]
    return data


@settings(max_examples=1200)
@given(st.sampled_from(sample_files()), st.integers(), st.just({}) | OPTIONS)
def test_a_mutated_sample_gives_a_list_or_a_message(read, sample, seed, options):
    content, affixes = sample
    random = Random(seed)
    if affixes and seed % 2:
        affixes = mutated(affixes, random)
    else:
        content = mutated(content, random)
    with suppress(WordhiveError):
        words, _ = read(content, affixes, **options)
        assert len(words.spellings) == len(words.scores) > 0
