"""Filling grids beside Qxw, whole process against whole process: `./run bench filling [GRIDS]`.

GRIDS is a text file of grids with blank lines between. Without it, the standard 15×15s are used.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean, mean, median
from typing import NamedTuple

from benchmarks.measure import scratch_home
from wordhive.games.crossword.patterns import patterns
from wordhive.solver.filling.stock import Stock
from wordhive.words.bundled import Bundled
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.text_grids import grid_lines, read_grid
from wordhive.words.dictionary import Dictionary

SECONDS = 15
ROUNDS = 3


class Run(NamedTuple):
    seconds: float
    words: list[str]
    """None if it found no fill in time."""


def timed(*command: str | Path) -> tuple[float, str]:
    start = time.perf_counter()
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=SECONDS + 1)
    except subprocess.TimeoutExpired:
        return SECONDS, ""
    return min(time.perf_counter() - start, SECONDS), done.stdout * (done.returncode == 0)


def by_wordhive(grid: Crossword, folder: Path, *options: str) -> Run:
    (path := folder / "grid.txt").write_text("\n".join(grid_lines(grid)))
    command = sys.executable, "-m", "wordhive", "crossword", "fill"
    seconds, text = timed(*command, path, "-d", folder / "scored.txt", *options)
    fill = read_grid(text) if text else None
    return Run(seconds, [fill.word(slot).lower() for slot in fill.layout.slots] if fill else [])


def by_qxw(grid: Crossword, folder: Path) -> Run:
    deck = [f".DICTIONARY 1 {folder / 'plain.txt'}", ".USEDICTIONARY 1", ".UNIQUE 1"]
    deck += [" ".join(f"s{square}" for square in slot.squares) for slot in grid.layout.slots]
    (path := folder / "deck.qxd").write_text("\n".join(deck) + "\n")
    seconds, text = timed(shutil.which("qxw", path=f"{os.defpath}:/usr/games") or "qxw", "-b", path)
    return Run(seconds, [line.split()[1].lower() for line in text.splitlines() if line[0] == "W"])


def scores_of(dictionary: Dictionary) -> dict[str, float]:
    """Of the words that a fill may use, the best first."""
    stock = Stock(dictionary)
    usable = {n: shelf.usable for n in dictionary.listed if (shelf := stock.shelf(n))}
    scores: dict[str, float] = {}
    for entry in dictionary.index.entries(usable):
        scores.setdefault(
            dictionary.fold(dictionary.index.spellings.one(entry)), dictionary.scores.of(entry)
        )
    return scores


def main(grids: list[Crossword]) -> None:
    with scratch_home() as data:
        scores, folder = scores_of(data.opener.as_shipped(Bundled.CROSSWORD)), data.folder
        (folder / "plain.txt").write_text("".join(f"{word}\n" for word in scores))
        (folder / "scored.txt").write_text("".join(f"{w};{n:g}\n" for w, n in scores.items()))
        by_wordhive(Crossword.blank(3, 3), folder)  # Compiles its bytecode.
        shutil.rmtree(data.cache)
        first = by_wordhive(grids[0], folder).seconds
        print(f"{len(scores):,} words. Wordhive's first run, which indexes them: {first:.2f} s")
        rows = []
        for grid in grids:
            rounds = [(by_wordhive(grid, folder), by_qxw(grid, folder)) for _ in range(ROUNDS)]
            ours, theirs = (
                Run(median(r.seconds for r in runs), runs[0].words)
                for runs in zip(*rounds, strict=True)
            )
            rows.append((ours, theirs, by_wordhive(grid, folder, "--improve", "--seconds", "10")))
            times = (f"{run.seconds:6.2f} s" if run.words else " no fill" for run in (ours, theirs))
            print(f"{len(grid.layout.slots)} words:", *times, flush=True)
    both = [row for row in rows if all(run.words for run in row)]
    ratios = [theirs.seconds / ours.seconds for ours, theirs, _ in both]
    print(
        f"On the {len(both)} that both filled: {geometric_mean(ratios):.1f}× faster, "
        f"and {min(ratios):.1f}× at the closest"
    )
    for place, name in enumerate(("Wordhive", "Qxw", "Wordhive, improved for 10 s")):
        used = [[scores[word] for word in row[place].words] for row in both]
        print(
            f"{name}: filled {sum(bool(row[place].words) for row in rows)} of {len(rows)}; "
            f"mean score {mean(map(mean, used)):.1f}; a grid's lowest {mean(map(min, used)):.0f}"
        )


if __name__ == "__main__":
    given = Path(sys.argv[1]).read_text().strip().split("\n\n") if sys.argv[1:] else []
    main(list(map(read_grid, given)) or patterns()[15][::2])
