"""How often a suggestion is the answer: `./run bench suggestions PUZZLE...`, on real puzzles.

The peer is the same ranking by the slot's own clue alone, as the solver's tab has it.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.measure import prepared_home
from wordhive.solver.clues.suggesting import REACH, Suggester
from wordhive.words.bundled import Bundled
from wordhive.words.crosswords.files import read_crossword
from wordhive.words.job import UNWATCHED

SHARES = {"an empty grid": 0, "a third of the letters": 1 / 3}


def main(paths: list[Path]) -> None:
    with prepared_home() as data:
        dictionary = data.opener.as_shipped(Bundled.CROSSWORD)
        suggester, tally = Suggester(dictionary, data.clues), Counter[tuple[object, ...]]()
        for path in paths:
            puzzle, random = read_crossword(path).crossword.unplayed(), Random(1)
            for title, share in SHARES.items():
                given = [at for at in puzzle.lights if random.random() < share]
                grid = puzzle.with_letters({at: puzzle.squares[at].answer for at in given})
                for slot in (slot for slot in grid.layout.slots if not grid.word(slot)):
                    answer = dictionary.fold(puzzle.answer(slot))
                    tally[title,] += 1
                    for reach in (REACH, 0):
                        best = suggester.suggest(grid, slot, UNWATCHED, reach).entries[:10]
                        keys = list(map(dictionary.fold, dictionary.index.spellings.of(best)))
                        tally.update((title, reach, top) for top in (1, 10) if answer in keys[:top])
        data.clues.close()
    for title in SHARES:
        a, b, c, d = (tally[title, r, top] / tally[title,] for r in (REACH, 0) for top in (1, 10))
        print(
            f"{tally[title,]} slots, {title}: first {a:.0%}, top ten {b:.0%}; peer {c:.0%}, {d:.0%}"
        )


if __name__ == "__main__":
    main(list(map(Path, sys.argv[1:])) or sys.exit(__doc__))
