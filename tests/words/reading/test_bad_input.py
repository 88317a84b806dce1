import gzip
import json
import os
import threading
import unicodedata
import zipfile
from io import BytesIO
from math import isfinite
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhive.words.errors import WordhiveError
from wordhive.words.job import Cancelled, Job
from wordhive.words.letters import fold
from wordhive.words.reading import ENCODINGS, FORMATS, limits, read_word_list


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
