"""What a screen reader says of the grid."""

from wordhive.games.crossword.cursor import Cursor
from wordhive.words.crosswords.crossword import Crossword, Mark, Square
from wordhive.words.crosswords.layout import Slot
from wordhive.words.prose import counted

_SPOKEN = (Mark.CIRCLED, Mark.SHADED, Mark.PENCILLED, Mark.WRONG, Mark.REVEALED)


def of_slot(crossword: Crossword, slot: Slot) -> str:
    letters = [crossword.squares[at].letters for at in slot.squares]
    so_far = ", ".join(text or "blank" for text in letters) if any(letters) else "empty"
    length = counted(len(slot.squares), "letter")
    return f"{slot.name}: {crossword.clue(slot) or 'no clue'}. {length}: {so_far}."


def of_cursor(crossword: Crossword, cursor: Cursor) -> str:
    row, column = divmod(cursor.square, crossword.width)
    place = f"Row {row + 1}, column {column + 1}"
    if slot := cursor.slot(crossword):
        place = f"Letter {slot.squares.index(cursor.square) + 1} of {len(slot.squares)}"
    return f"{place}: {_of_square(crossword.squares[cursor.square])}."


def _of_square(square: Square) -> str:
    marks = [mark.name.lower() for mark in _SPOKEN if square.marks & mark]
    return ", ".join(["block" if square.is_block else square.letters or "blank", *marks])
