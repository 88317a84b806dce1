"""A grid as lines of text, with # for a block and . for an empty square."""

import re
import unicodedata

from wordhive.words.clusters import pack, unpack
from wordhive.words.crosswords.crossword import BLOCK, Crossword, Square
from wordhive.words.crosswords.refusing import Unreadable, check_sides
from wordhive.words.letters import squares_of, upper

_EMPTY = "._?-"
_SQUARE = re.compile(r"\[[^\]\s]+\]|\S")


def read_grid(text: str) -> Crossword:
    """Spaces between squares are passed over, and a rebus is in brackets."""
    text = unicodedata.normalize("NFC", text).replace("…", "...").strip("\x1a \t\r\n")
    lines = [
        (number, [*map(unpack, _SQUARE.findall(pack(line)))])
        for number, line in enumerate(text.splitlines(), 1)
    ]
    rows = [(number, row) for number, row in lines if row]
    if not rows:
        raise Unreadable("it is empty")
    width = len(rows[0][1])
    for number, row in rows:
        if odd := [c for c in row if not (c.strip("[]")[:1].isalnum() or c in f"#{_EMPTY}")]:
            raise Unreadable(
                f"it is not a .puz, an .ipuz or a grid of letters, # and . "
                f"(line {number} has {odd[0]!r})"
            )
        if len(row) != width:
            raise Unreadable(f"line {number} has {len(row)} squares, but the first has {width}")
    if len(lines) - len(rows) > 0 and len(rows) >= 2 * width > 4:
        raise Unreadable("it holds several grids; give each a file of its own")
    check_sides(width, len(rows))
    return Crossword(width, tuple(_square(cell) for _, row in rows for cell in row))


def grid_lines(draft: Crossword, whole_rebuses: bool = True) -> list[str]:
    def cell(square: Square) -> str:
        first, *more = squares_of(square.letters) or ["#" if square.is_block else "."]
        return f"[{square.letters}]" if more and whole_rebuses else first

    cells = list(map(cell, draft.squares))
    return ["".join(cells[at : at + draft.width]) for at in range(0, len(cells), draft.width)]


def _square(cell: str) -> Square:
    return BLOCK if cell == "#" else Square("" if cell in _EMPTY else upper(cell.strip("[]")))
