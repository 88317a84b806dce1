"""Importing and reopening a shuffled list, beside reading and sorting its lines.

Each step is a process of its own, so that its peak memory can be read.
"""

import sys
from pathlib import Path
from random import Random

from benchmarks.measure import megabytes, milliseconds, output_of, scratch_home
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import data_lines
from wordhive.words.job import UNWATCHED
from wordhive.words.reading import ReadOptions, read_word_list


def write_list(path: Path, size: int, scored: bool) -> None:
    """Real words, then the same with a letter added, until there are enough."""
    words = [word for word in data_lines("dictionaries/unabridged.txt") if word.isalpha()]
    lines = [word + extra for extra in ("", *"qjxzvkwfbh") for word in words][:size]
    random = Random(1)
    random.shuffle(lines)
    if scored:
        lines = [f"{word.upper()};{random.randint(1, 100)}" for word in lines]
    path.write_text("\n".join(lines), encoding="utf-8")


def do_step(step: str, path: Path) -> None:
    with UserData(print) as data:
        if step == "sort":
            sorted(path.read_text(encoding="utf-8").splitlines())
            return
        if step == "import":
            data.add_list(read_word_list(path)[0], path.stem, path, ReadOptions(), UNWATCHED)
        data.opener.open([path.stem])


def measure(step: str, path: Path) -> list[float]:
    return list(map(float, output_of(sys.executable, "-m", __spec__.name, step, path).split()))


def main() -> None:
    for size, scored in ((500_000, False), (500_000, True), (5_000_000, False)):
        with scratch_home() as data:
            path = data.folder / "sample.txt"
            write_list(path, size, scored)
            (plain, _), (ours, peak), (again, _) = (
                measure(s, path) for s in ("sort", "import", "reopen")
            )
            print(
                f"{size:,} {'scored' if scored else 'plain'}: import {ours / 1000:.1f} s, "
                f"{ours / plain:.1f}× reading and sorting, {1000 * ours / size:.1f} µs and "
                f"{2**20 * peak / size:.0f} bytes an entry; reopening takes {again / ours:.1%}"
            )


if __name__ == "__main__":
    if sys.argv[1:]:
        print(milliseconds(lambda: do_step(sys.argv[1], Path(sys.argv[2])), 1), megabytes("VmHWM"))
    else:
        main()
