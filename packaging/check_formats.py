"""Checks that a build opens the formats whose code is loaded late: check_formats.py COMMAND..."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

RUSSIAN = "молоко хлеб вода город книга собака кошка дерево солнце работа человек время"
# A file, a template and its only match.
SEARCHES = [
    ("verbs.dic", "walk__", "walked"),
    ("sheet.xlsx", "ho_ey", "honey"),
    ("words.zip", "ho_ey", "honey"),
    ("puzzle.ipuz", "t_n", "ten"),
    ("russian.txt", "м_л_к_", "молоко"),
]


def write_samples(folder: Path) -> None:
    (folder / "verbs.aff").write_bytes(b"SET UTF-8\nSFX D Y 1\nSFX D 0 ed .\n")
    (folder / "verbs.dic").write_bytes(b"2\nwalk/D\njump/D\n")
    puzzle = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 1},
        "puzzle": [[1, 0, 0]],
        "solution": [["T", "E", "N"]],
    }
    (folder / "puzzle.ipuz").write_text(json.dumps(puzzle), encoding="utf-8")
    book = Workbook()
    for word in ("honey", "comb", "nectar"):
        book.worksheets[0].append([word])
    book.save(folder / "sheet.xlsx")
    with ZipFile(folder / "words.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("words.txt", "honey\ncomb\nnectar\n")
    (folder / "russian.txt").write_bytes(RUSSIAN.replace(" ", "\r\n").encode("cp1251"))


def main(command: list[str]) -> int:
    failures = 0
    with TemporaryDirectory() as folder:
        write_samples(Path(folder))
        for name, template, expected in SEARCHES:
            done = subprocess.run(
                [*command, "match", template, "", name],
                cwd=folder,
                env=os.environ | {"WORDHIVE_HOME": "home"},
                input="",
                capture_output=True,
                encoding="utf-8",
            )
            worked = done.stdout.split() == [expected]
            print(f"{name}: {'ok' if worked else f'FAILED {done.stdout} {done.stderr}'}")
            failures += not worked
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
