"""Keeps the glossary in order: A to Z, in files small enough to review."""

from itertools import groupby
from math import ceil

from wordhive.words.bundled import data_lines, data_path
from wordhive.words.letters import alphabetical
from wordhive.words.meanings.glossary import FOLDER, file_names

HEADER = "entry\tkind\tscore\toften\tmeaning\tclues"
MOST_LINES = 1000


def tidy_glossary() -> None:
    """A new line may be put in any file; this moves it to its place."""
    old_names = set(file_names())
    lines = sorted({line for name in old_names for line in data_lines(name)[1:]}, key=_order)
    for initial, group in groupby(lines, lambda line: _order(line)[0][0]):
        of_letter = list(group)
        size = ceil(len(of_letter) / ceil(len(of_letter) / MOST_LINES))
        for number, start in enumerate(range(0, len(of_letter), size), 1):
            old_names.discard(name := f"{FOLDER}/{initial}-{number}.tsv")
            text = "".join(f"{line}\n" for line in [HEADER, *of_letter[start : start + size]])
            data_path(name).write_text(text, encoding="utf-8", newline="\n")
    for name in old_names:
        data_path(name).unlink()


def _order(line: str) -> tuple[str, str]:
    return alphabetical(line.partition("\t")[0]), line
