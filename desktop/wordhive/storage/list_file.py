"""Wordhive's copy of an added list: gzipped UTF-8 lines of spelling, score and meaning."""

import gzip
import zlib
from array import array
from itertools import chain, repeat
from pathlib import Path

from wordhive.storage.files import replacing
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job
from wordhive.words.word_list import WordList

_HEADER = "wordhive list 1"


def write_list(path: Path, words: WordList, job: Job) -> None:
    spellings, scores, scored, meanings, _ = words
    with replacing(path) as file, gzip.GzipFile("", "wb", 1, file) as packed:
        packed.write(f"{_HEADER}\t{'scored' if scored else 'unscored'}\n".encode())
        for rows in job.chunks(range(len(spellings)), "Saving"):
            chunk = spellings[rows[0] : rows[-1] + 1]
            values = scores[rows[0] : rows[-1] + 1]
            texts = {score: f"\t{score:.17g}\t" for score in set(values)}
            clues = map(meanings.get, chunk, repeat("")) if meanings else repeat("")
            lines = zip(chunk, map(texts.__getitem__, values), clues, repeat("\n"))
            packed.write("".join(chain.from_iterable(lines)).encode())


def is_whole(path: Path, job: Job) -> bool:
    """By its checksum."""
    try:
        with gzip.open(path) as file:
            while file.read(1 << 18):
                job.step()
            return file.tell() > 0
    except (OSError, EOFError, zlib.error):
        return False


def read_list(path: Path, title: str, job: Job) -> WordList:
    spellings: list[str] = []
    scores = array("d")
    meanings = {}
    try:
        with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
            header, _, kind = file.readline().partition("\t")
            if header != _HEADER:
                if is_whole(path, job):
                    raise WordhiveError(f"“{title}” was saved by a newer Wordhive.")
                raise EOFError
            while lines := file.readlines(1 << 17):
                job.step("Reading")
                fields = "".join(lines).replace("\n", "\t").split("\t")[:-1]
                spellings += fields[::3]
                scores.extend(map(float, fields[1::3]))
                meanings.update({w: m for w, m in zip(fields[::3], fields[2::3], strict=True) if m})
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise WordhiveError(
            f"Wordhive's copy of “{title}” is missing or damaged. Refresh it or add it again."
        ) from error
    return WordList(spellings, scores, kind == "scored\n", meanings)
