"""The open format of ipuz.org."""

import json
import re
import warnings
from html import escape, unescape
from typing import Any

from wordhive.words.crosswords.crossword import BLOCK, Crossword, Mark, Square
from wordhive.words.crosswords.layout import Direction, Slot
from wordhive.words.crosswords.refusing import Unreadable, check_sides, unsupported
from wordhive.words.letters import upper

with warnings.catch_warnings(action="ignore"):  # Python warns of its regexes as it compiles them.
    import ipuz

_FORMATTING = re.compile(
    r"</?(?:a|b|big|em|font|i|s|small|span|strike|strong|sub|sup|u)(?:\s[^<>]*)?>", re.IGNORECASE
)
_BREAK = re.compile(r"<br\s*/?>|</?(?:p|div)(?:\s[^<>]*)?>", re.IGNORECASE)
_SHAPES = (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError)


def read_ipuz(text: str) -> Crossword:
    """A file that breaks the standard in a field that does not matter still opens."""
    complaint = "its grid or clues are not as the format has them"
    try:
        try:
            file = ipuz.read(text.strip().removesuffix(";"))
        except (ipuz.IPUZException, *_SHAPES) as error:
            complaint = str(error)[:200] if isinstance(error, ipuz.IPUZException) else complaint
            file = json.loads(text[text.index("{") : text.rindex("}") + 1])
        return _Reading(file).crossword()
    except _SHAPES as error:
        raise Unreadable(f"it is not a sound .ipuz file ({complaint})") from error


def write_ipuz(crossword: Crossword) -> bytes:
    layout, squares, width = crossword.layout, crossword.squares, crossword.width

    def rows(cells: list[Any]) -> list[list[Any]]:
        cells = [
            (None if square.marks & Mark.VOID else "#") if square.is_block else cell
            for square, cell in zip(squares, cells, strict=True)
        ]
        return [cells[at : at + width] for at in range(0, len(cells), width)]

    names = ("title", "author", "copyright", "notes")
    file: dict[str, Any] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{name: _as_html(text) for name in names if (text := getattr(crossword, name))},
        "dimensions": {"width": width, "height": crossword.height},
        "puzzle": rows([_cell(s, layout.labels.get(at, "")) for at, s in enumerate(squares)]),
        "clues": {
            direction.title(): [
                [printed_number(slot.label), _as_html(crossword.clue(slot))]
                for slot in layout.slots
                if slot.direction is direction and slot.label
            ]
            for direction in Direction
        },
    }
    if any(square.answer for square in squares):
        file["solution"] = rows([square.answer or 0 for square in squares])
    if any(square.letters for square in squares):
        file["saved"] = rows([square.letters or 0 for square in squares])
    return str(ipuz.write(file)).encode()


def printed_number(label: str) -> int | str:
    return int(label) if label.isascii() and label.isdigit() else label


class _Reading:
    def __init__(self, file: dict[str, Any]) -> None:
        self._file = file
        self._block = str(file.get("block", "#"))
        self._empty = str(file.get("empty", 0))

    def crossword(self) -> Crossword:
        file = self._file
        kinds = str(file["kind"]).lower()
        if "diagramless" in kinds:
            raise unsupported("a diagramless puzzle")
        if "/crossword" not in kinds:
            raise unsupported("a puzzle other than a crossword")
        width, height = (int(file["dimensions"][side]) for side in ("width", "height"))
        check_sides(width, height)
        if len(file["puzzle"]) != height or any(len(row) != width for row in file["puzzle"]):
            raise Unreadable(f"it says that it is {width}×{height}, but its grid is not")
        squares = tuple(self._square(y, x) for y in range(height) for x in range(width))
        title, author, rights, *notes = (
            _as_text(file.get(name)) for name in ("title", "author", "copyright", "intro", "notes")
        )
        crossword = Crossword(width, squares, title, author, rights, "\n".join(notes).strip())
        plain = crossword._replace(squares=tuple(s._replace(label="") for s in squares))
        is_usual = all(squares[at].label == label for at, label in plain.layout.labels.items())
        crossword = plain if is_usual else crossword
        return crossword.clued(self._clues(crossword))

    def _square(self, y: int, x: int) -> Square:
        cell = self._file["puzzle"][y][x]
        details = cell if isinstance(cell, dict) else {"cell": cell}
        label, style = details.get("cell", self._empty), details.get("style") or {}
        if isinstance(style, str):
            style = self._file.get("styles", {}).get(style, {})
        if style.get("barred"):
            raise unsupported("a barred puzzle")
        answer, saved = (self._value(name, y, x) for name in ("solution", "saved"))
        if label is None and not (details.get("style") or answer.strip(self._block)):
            return BLOCK.marked(Mark.VOID)
        if self._block in (str(label), answer):
            return BLOCK
        is_shaded = style.get("highlight") or str(style.get("color", "")).upper().strip("#F0")
        given = upper(str(details.get("value") or ""))
        marks = Mark.CIRCLED * bool(style.get("shapebg")) | Mark.SHADED * bool(is_shaded)
        label = "" if label is None or str(label) in (self._empty, "0") else str(label)
        return Square(given or saved, answer, marks | Mark.GIVEN * bool(given), label=label)

    def _value(self, grid: str, y: int, x: int) -> str:
        rows = self._file.get(grid) or []
        value = rows[y][x] if y < len(rows) and x < len(rows[y]) else None
        while isinstance(value, dict | list):  # Of several right answers, the first.
            if isinstance(value, dict):
                value = value.get("value") or value.get("Across")
            else:
                value = value[0] if value else None
        return "" if not value or str(value) == self._empty else upper(str(value).strip())

    def _clues(self, crossword: Crossword) -> dict[Slot, str]:
        slots = {(slot.direction, slot.label): slot for slot in crossword.layout.slots}
        clues: dict[Slot, str] = {}
        for heading, listed in (self._file.get("clues") or {}).items():
            way = heading.partition(":")[0].lower()
            if listed and way not in tuple(Direction):
                raise unsupported(f"a puzzle with clues of the kind “{heading[:40]}”")
            in_order = [slot.label for slot in slots.values() if slot.direction == way]
            for place, clue in enumerate(listed):
                if isinstance(clue, str):
                    clue = [in_order[place], clue]
                if isinstance(clue, list):
                    clue = {"number": clue[0], "clue": clue[1]}
                number = clue.get("number") or clue.get("numbers") or clue.get("label")
                if not (found := re.findall(r"\w+", str(number or ""))):
                    continue  # A heading among the clues.
                if not (slot := slots.get((way, found[0]))):
                    raise Unreadable(f"its grid has no slot for the clue {found[0]} {way.title()}")
                clues[slot] = _clue_text(clue)
                linked = [(way, label) for label in found[1:]] + [
                    (part["direction"].lower(), str(part["number"]))
                    for part in clue.get("continued", [])
                ]
                for part in linked:
                    if part in slots:
                        clues.setdefault(slots[part], f"See {slot.name}")
        return clues


def _clue_text(clue: dict[str, Any]) -> str:
    text, lengths = _as_text(clue.get("clue")), str(clue.get("enumeration") or "")
    return f"{text} ({lengths})" if lengths and not text.endswith(f"({lengths})") else text


def _cell(square: Square, label: str) -> Any:
    style = {"shapebg": "circle"} if square.marks & Mark.CIRCLED else {}
    style |= {"highlight": True} if square.marks & Mark.SHADED else {}  # type: ignore[dict-item]
    details = {"style": style, "value": square.letters * bool(square.marks & Mark.GIVEN)}
    details = {name: value for name, value in details.items() if value}
    number = printed_number(label) or 0
    return {"cell": number, **details} if details else number


def _as_text(html: object) -> str:
    """Formatting is dropped. Anything else in angle brackets stays, as text."""
    return unescape(_BREAK.sub("\n", _FORMATTING.sub("", "" if html is None else str(html))))


def _as_html(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")
