"""Small files in the shapes that people's lists really have."""

import gzip
import json
import zipfile
from pathlib import Path

import pytest

from wordhive.words.reading import ENCODINGS, FORMATS, ReadOptions, read_word_list, source_files

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))

pytestmark = pytest.mark.parametrize("name", EXPECTED)


def check(path, name):
    words, _ = read_word_list(path)
    if "ranked" in EXPECTED[name]:
        assert list(words.spellings) == EXPECTED[name]["ranked"]
    else:
        assert sorted(words.spellings) == sorted(EXPECTED[name]["words"])
    assert words.scored == ("ranked" in EXPECTED[name])


def test_as_it_is(name):
    check(SAMPLES / name, name)


def test_gzipped(name, tmp_path):
    for file in source_files(SAMPLES / name):
        (tmp_path / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes()))
    check(tmp_path / f"{name}.gz", name)


def test_zipped_with_clutter(name, tmp_path):
    with zipfile.ZipFile(tmp_path / "download", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("lists/README.txt", "All about this list. " * 100)
        archive.writestr(f"__MACOSX/lists/._{name}", bytes(500))
        for file in source_files(SAMPLES / name):
            archive.write(file, f"lists/{file.name}")
    check(tmp_path / "download", name)


def test_choosing_what_was_detected_changes_nothing(name):
    words, report = read_word_list(SAMPLES / name)
    assert report.format in FORMATS
    assert report.encoding in ENCODINGS
    options = ReadOptions(report.format, report.encoding, report.word_column)
    assert read_word_list(SAMPLES / name, options) == (words, report)
