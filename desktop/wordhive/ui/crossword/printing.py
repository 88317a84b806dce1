"""A puzzle as a PDF: on one page if the clues can be small enough, and otherwise on several."""

import os
import sys
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRect, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from wordhive.ui.crossword.painting import ON_PAPER, GridPainter, font_of
from wordhive.words.bundled import data_path
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Direction

_POINT = 10
"""In the page's units."""
_CLUE_POINTS = (12, 11, 10, 9.5, 9, 8.5, 8)
_COLUMNS = 4
_GAP = 12 * _POINT
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
_BOLD = QFont.Weight.Bold
_Country = QLocale.Country


class _Text(NamedTuple):
    page: int
    box: QRect
    text: str
    font: QFont
    flags: int = _WRAPPED


def pdf_without_a_window(crossword: Crossword, with_answers: bool) -> bytes:
    if not QApplication.instance():
        if sys.platform == "linux":
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication(sys.argv[:1])
        for path in data_path("resources/fonts").glob("*.otf"):
            QFontDatabase.addApplicationFont(str(path))
    return pdf_of(crossword, with_answers)


def pdf_of(crossword: Crossword, with_answers: bool) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    is_letter = QLocale.system().territory() in (_Country.UnitedStates, _Country.Canada)
    writer.setPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(14, 14, 14, 14))
    writer.setResolution(72 * _POINT)
    writer.setTitle(crossword.title)
    writer.setCreator("Wordhive")
    shown = crossword.as_draft() if with_answers else crossword.unplayed()
    labelled = zip(shown.squares, crossword.squares, strict=True)
    shown = shown._replace(squares=tuple(s._replace(label=its.label) for s, its in labelled))
    with QPainter(writer) as painter:
        page = QRect(0, 0, writer.width(), writer.height())
        heading = list(_heading(crossword, page))
        body = page.adjusted(0, heading[-1].box.bottom() + _GAP, 0, 0)
        grid = _grid(shown, body)
        grid.paint(painter, ON_PAPER, {})
        layouts = (list(_clues(crossword, page, body, grid.frame, size)) for size in _CLUE_POINTS)
        clues = next((texts for texts in layouts if not texts[-1].page), None)
        painter.setPen(Qt.GlobalColor.black)
        number = 0
        for text in heading + (clues or list(_clues(crossword, page, body, grid.frame, 10))):
            if text.page > number:
                number = text.page
                writer.newPage()
            painter.setFont(text.font)
            painter.drawText(text.box, text.flags, text.text)
    return bytes(buffer.data().data())


def _heading(crossword: Crossword, page: QRect) -> Iterator[_Text]:
    top = 0
    byline = "  ·  ".join(filter(None, (crossword.author, crossword.copyright)))
    for text, font in (
        (crossword.title or "Crossword", font_of(18 * _POINT, _BOLD)),
        (byline, font_of(9.5 * _POINT)),
        (" ".join(crossword.notes.split())[:1200], font_of(9.5 * _POINT)),
    ):
        if text:
            box = QRect(0, top, page.width(), _height(text, font, page.width()))
            top = box.bottom() + 3 * _POINT
            yield _Text(0, box, text, font)


def _grid(crossword: Crossword, body: QRect) -> GridPainter:
    """At the top right, over whole columns."""
    columns = 2 if crossword.width <= 7 else 3 if crossword.width <= 19 else _COLUMNS
    room = QRect(body)
    room.setLeft(_column(body, _COLUMNS - columns).left())
    return GridPainter(crossword, room, 48 * _POINT, _POINT // 2)


def _column(area: QRect, place: int) -> QRect:
    pitch = (area.width() + _GAP) // _COLUMNS
    return QRect(place * pitch, area.top(), pitch - _GAP, area.height())


def _columns(page: QRect, body: QRect, grid: QRect) -> Iterator[tuple[int, QRect]]:
    for place in range(_COLUMNS):
        column = _column(body, place)
        if column.intersects(grid):
            column.setTop(grid.bottom() + _GAP)
        yield 0, column
    for place in range(sys.maxsize):
        yield 1 + place // _COLUMNS, _column(page, place % _COLUMNS)


def _clues(
    crossword: Crossword, page: QRect, body: QRect, grid: QRect, points: float
) -> Iterator[_Text]:
    size, columns = round(points * _POINT), _columns(page, body, grid)
    plain, bold = font_of(size), font_of(size, _BOLD)
    number, column = next(columns)
    indent = (
        QFontMetrics(bold).horizontalAdvance(
            max(crossword.layout.labels.values(), key=len, default="")
        )
        + size // 2
    )
    for direction in Direction:
        slots = [slot for slot in crossword.layout.slots if slot.direction is direction]
        for slot in (None, *slots):
            clue = crossword.clue(slot) if slot else direction.upper()
            height = _height(clue or " ", plain, column.width() - indent)
            # A heading keeps a few lines under it.
            while column.height() < min(height if slot else 5 * height, page.height()):
                number, column = next(columns)
            if slot:
                label = QRect(column.left(), column.top(), indent - size // 2, height)
                yield _Text(
                    number,
                    label,
                    slot.label,
                    bold,
                    Qt.AlignmentFlag.AlignRight | Qt.TextFlag.TextDontClip,
                )
                yield _Text(number, column.adjusted(indent, 0, 0, 0), clue, plain)
            else:
                yield _Text(number, QRect(column), clue, bold)
            column.setTop(column.top() + height + size * 3 // 10)
        column.setTop(column.top() + size)


def _height(text: str, font: QFont, width: int) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 1 << 20), _WRAPPED, text).height()
