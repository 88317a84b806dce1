"""Draws the standard patterns at random, and keeps those that fill easily.

Run `uv run python -m resources.crossword.propose`, which rewrites patterns.txt.
"""

from collections.abc import Iterator
from itertools import groupby, islice
from random import Random
from typing import NamedTuple

from wordhive.games.crossword.faults import faults
from wordhive.games.crossword.making import MINI, SIZES, stock_for
from wordhive.games.crossword.patterns import FILE, ROW_BREAK, from_line
from wordhive.solver.filling.filler import Filler, for_so_many
from wordhive.solver.filling.stock import Stock
from wordhive.words.bundled import Bundled, bundled_list, data_path
from wordhive.words.crosswords.crossword import BLOCK, Crossword
from wordhive.words.crosswords.text_grids import grid_lines
from wordhive.words.dictionary import Dictionary
from wordhive.words.index import Index


class Style(NamedTuple):
    wanted: int
    most_blocks: int
    most_words: int
    most_threes: int
    longest: int
    theme: tuple[tuple[int, int], ...] = ()
    """Rows of the top half that begin with a long slot, and its length."""


THEMES = (
    ((2, 15), (7, 15)),
    ((3, 15),),
    ((3, 13), (7, 15)),
    ((3, 12),),
    ((2, 11), (7, 13)),
    ((3, 14),),
)
STYLES = {
    7: Style(2, 10, 22, 16, 7),
    9: Style(12, 15, 32, 18, 9),
    11: Style(6, 23, 46, 20, 9),
    13: Style(6, 32, 62, 22, 9),
    15: Style(18, 40, 78, 22, 10),
    21: Style(4, 82, 144, 38, 11),
}
MINIS = (
    "#..../...../...../...../....#",
    "....#/...../...../...../#....",
    "##.../#..../...../....#/...##",
    "...##/....#/...../#..../##...",
    "#...#/...../...../...../#...#",
    "##.../...../...../...../...##",
    "...##/...../...../...../##...",
    "#..../#..../...../....#/....#",
    "....#/....#/...../#..../#....",
    "##.../#..../...../...../....#",
    "#..../...../...../....#/...##",
)


def draw(side: int, style: Style, random: Random) -> Crossword | None:
    """Splits long runs until there are enough words, closing any run that is left too short."""
    size = side * side
    themed = {row * side + at for row, length in style.theme for at in _span(row, length, side)}
    themed |= {size - 1 - at for at in themed}
    lines = [range(at * side, (at + 1) * side) for at in range(side)]
    lines += [range(at, size, side) for at in range(side)]

    def runs_of(blocks: set[int]) -> list[list[int]]:
        parts = (groupby(line, blocks.__contains__) for line in lines)
        return [list(run) for part in parts for is_block, run in part if not is_block]

    def closed(blocks: set[int], new: list[int]) -> tuple[set[int], list[list[int]]]:
        blocks = blocks.union(new, [size - 1 - at for at in new])
        runs = runs_of(blocks)
        short = [at for run in runs if len(run) < 3 for at in run]
        return closed(blocks, short) if short else (blocks, runs)

    ends = [(row, _span(row, length, side).stop) for row, length in style.theme]
    blocks, runs = closed(set(), [row * side + end for row, end in ends if end < side])
    for _ in range(size):
        plain = [run for run in runs if not themed.issuperset(run)]
        if len(runs) >= style.most_words - 3 and max(map(len, plain)) <= style.longest:
            break
        edges = [run for run in plain if len(run) > 7 and (run[-1] < side or run[-1] % side == 0)]
        (run,) = random.choices(edges or plain, [len(run) ** 5 for run in edges or plain])
        new, its_runs = closed(blocks, [random.choice(run[3:-3] or run)])
        is_clumped = any({at + 1, at + side, at + side + 1} <= new for at in new)
        is_thrifty = len(new) - len(blocks) <= 2 * (len(its_runs) - len(runs)) + 2
        if is_thrifty and not is_clumped and new.isdisjoint(themed):
            blocks, runs = new, its_runs
        if len(blocks) > style.most_blocks or len(runs) > style.most_words:
            return None
    lengths = [len(run) for run in runs if not themed.issuperset(run)]
    if lengths.count(3) > style.most_threes or max(lengths) > style.longest:
        return None
    return Crossword.blank(side, side).changed(dict.fromkeys(blocks, BLOCK))


def _span(row: int, length: int, side: int) -> range:
    start = (side - length) // 2 if row == side // 2 else 0
    return range(start, start + length)


def fills_easily(pattern: Crossword, stock: Stock, random: Random) -> bool:
    def fills() -> bool:
        filler = Filler(stock, pattern, random, whim=1)
        return filler.first(for_so_many(3 * len(pattern.squares))) is not None

    return all(fills() for _ in range(3))


def good_patterns(side: int, style: Style, random: Random) -> Iterator[Crossword]:
    """Those of the sizes that are made on the spot must fill from the glossary alone."""
    seen = set()
    listed = Dictionary(Index.build(bundled_list(Bundled.CROSSWORD)))
    stock = stock_for(side) if side in SIZES and not style.theme else Stock(listed, 50)
    while True:
        pattern = draw(side, style, random)
        if pattern and pattern not in seen:
            seen.add(pattern)
            if not faults(pattern) and fills_easily(pattern, stock, random):
                yield pattern


def main() -> None:
    chosen = {MINI: list(map(from_line, MINIS))}
    for side, style in STYLES.items():
        chosen[side] = list(islice(good_patterns(side, style, Random(side)), style.wanted))
        print(f"{side}×{side}: {style.wanted} patterns", flush=True)
    for theme in THEMES:
        chosen[15].insert(0, next(good_patterns(15, Style(1, 42, 78, 24, 9, theme), Random(15))))
    lines = [f"{side}\t{ROW_BREAK.join(grid_lines(p))}\n" for side in chosen for p in chosen[side]]
    data_path(FILE).write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
