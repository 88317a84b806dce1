"""Across Lite's .puz."""

from contextlib import suppress

import puz

from wordhive.words.crosswords.crossword import BLOCK, Crossword, Mark, Square
from wordhive.words.crosswords.layout import Direction, Slot
from wordhive.words.crosswords.refusing import Unreadable, check_sides, unsupported
from wordhive.words.letters import fold, upper

_HEADER_AFTER_MAGIC = 50
_BLOCK, _EMPTY = ".", "-"
_MARKS = {
    Mark.CIRCLED: puz.GridMarkup.Circled,
    Mark.WRONG: puz.GridMarkup.Incorrect,
    Mark.REVEALED: puz.GridMarkup.Revealed,
}
_PENCILLED = 0x08
_MOST_REBUSES = 254


def read_puz(data: bytes) -> tuple[Crossword, str]:
    """With a warning, if there is one. Many programs get the checksums wrong."""
    file, warning = puz.Puzzle(), ""
    try:
        try:
            file.load(data)
        except puz.PuzzleFormatError as error:
            if "checksum" not in error.message:
                raise
            warning = "Its checksum is wrong, so it may be damaged."
        if file.puzzletype == puz.PuzzleType.Diagramless:
            raise unsupported("a diagramless puzzle")
        check_sides(file.width, file.height)
        texts = data.index(puz.ACROSSDOWN) + _HEADER_AFTER_MAGIC + 2 * file.width * file.height
        if data.count(0, texts) < 3 + len(file.clues):
            raise Unreadable("it is cut short")
        return _crossword(file), warning
    except (puz.PuzzleFormatError, ValueError, LookupError) as error:
        raise Unreadable("it is damaged or cut short") from error


def write_puz(crossword: Crossword) -> bytes:
    squares, slots = crossword.squares, _in_file_order(crossword)
    texts = [crossword.title, crossword.author, crossword.copyright, crossword.notes]
    texts += map(crossword.clue, slots)
    cells = [text for square in squares for text in (square.letters, square.answer)]
    # Version 2 is UTF-8, but fewer programs read it.
    is_latin = all(ord(character) < 256 for text in texts + cells for character in text)
    file = puz.Puzzle("1.3" if is_latin else "2.0")
    file.width, file.height = crossword.width, crossword.height
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    file.solution = "".join(_cell(square, square.answer) for square in squares)
    file.fill = "".join(_cell(square, square.letters) for square in squares)
    if not any(square.answer for square in squares):
        file.solution_state = puz.SolutionState.NotProvided
    if len({square.answer for square in squares if _is_rebus(square.answer)}) > _MOST_REBUSES:
        raise Unreadable(f"a .puz holds at most {_MOST_REBUSES} different rebuses; use .ipuz")
    for at, square in enumerate(squares):
        if _is_rebus(square.answer):
            file.rebus().add_rebus_squares(at, square.answer)
        flags = sum(flag for mark, flag in _MARKS.items() if square.marks & mark)
        flags |= _PENCILLED * bool(square.marks & Mark.PENCILLED)
        file.markup().markup[at] = flags | puz.GridMarkup.Circled * bool(square.marks & Mark.SHADED)
    if any(written := [square.letters * _is_rebus(square.letters) for square in squares]):
        file.rebus().fill = written
        file.extensions[puz.Extensions.RebusFill] = b"".join(map(file.encode_zstring, written))
    if crossword.seconds:
        file.extensions[puz.Extensions.Timer] = f"{crossword.seconds},1".encode()
    return bytes(file.tobytes())


def _crossword(file: puz.Puzzle) -> Crossword:
    rebus, markup = file.rebus(), file.markup().markup
    # A contest puzzle has X for every answer.
    is_known = not file.solution_state and set(file.solution) - {_BLOCK, "X"}
    squares = []
    for at in range(file.width * file.height):
        if file.solution[at] in ".:":
            squares.append(BLOCK)
            continue
        answer = rebus.solutions.get(rebus.table[at] - 1) or file.solution[at].strip("-? \0")
        letters = rebus.fill[at] or file.fill[at].strip("-. \0")
        marks = sum(int(mark) for mark, flag in _MARKS.items() if markup[at] & flag)
        marks |= Mark.PENCILLED * bool(markup[at] & _PENCILLED)
        squares.append(Square(upper(letters), upper(answer) if is_known else "", marks))
    about = map(_repaired, (file.title, file.author, file.copyright, file.notes))
    crossword = Crossword(file.width, tuple(squares), *about, is_locked=file.is_solution_locked())  # type: ignore[arg-type,misc]
    with suppress(ValueError):
        crossword = crossword._replace(seconds=file.timer().elapsed_seconds)
    slots = _in_file_order(crossword)
    if file.clues and len(file.clues) != len(slots):
        raise Unreadable(
            f"it has {len(file.clues)} clues for {len(slots)} slots, so it is barred or damaged; "
            "Wordhive does not support barred grids"
        )
    return crossword.clued(dict(zip(slots, map(_repaired, file.clues), strict=False)))


def _in_file_order(crossword: Crossword) -> list[Slot]:
    slots = crossword.layout.slots
    return sorted(slots, key=lambda slot: (slot.squares[0], slot.direction is Direction.DOWN))


def _repaired(text: str) -> str:
    """The format says Latin-1, but programs write UTF-8 and Windows-1252."""
    for encoding in ("utf-8", "cp1252"):
        with suppress(UnicodeError):
            return text.encode("latin-1").decode(encoding)
    return text


def _is_rebus(text: str) -> bool:
    return len(text) > 1 or (not (text.isalnum() and text.isascii()) and bool(text))


def _cell(square: Square, text: str) -> str:
    plain = upper(fold(text))[:1]
    if square.is_block or not text:
        return _BLOCK if square.is_block else _EMPTY
    return plain if plain.isascii() and plain.isalnum() else "X"
