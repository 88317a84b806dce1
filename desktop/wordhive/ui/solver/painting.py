"""Paints a row of results."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QFontMetricsF, QPainter

from wordhive.ui.solver.model import SCORE, WORD, ResultsModel, Runs
from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import fill, write

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_PADDING = 10
_POINTS_PER_DOT = 15
_TINTS = ("#55F6C431", "#554C9BE8", "#5545B97C", "#55E86A9B", "#559B7BE8", "#55E8853C")


def paint_cell(painter: QPainter, box: QRectF, model: ResultsModel, row: int, column: int) -> None:
    assert model.outcome
    box = box.adjusted(_PADDING, 0, -4, 0)
    if column == WORD:
        colour = theme.colours.muted if model.is_unlikely(row) else theme.colours.ink
        paint = _paint_words if model.outcome.search.solution else _paint_runs
        paint(painter, box, model.runs(row), colour, 16)
    elif column == SCORE and not (model.outcome.dictionary.index.scored or model.is_rescored(row)):
        _paint_dots(painter, box, float(model.text(row, SCORE) or 0))
    else:
        _paint_runs(
            painter,
            box,
            [(model.text(row, column), column == SCORE and model.is_rescored(row))],
            theme.colours.muted,
            13,
        )


def paint_heading(painter: QPainter, text: str, top: float, width: float) -> None:
    """A rule between two rows, with the text hanging from its end."""
    font, honey = theme.font(theme.px(11), False), theme.colours.honey
    span = QFontMetrics(font).horizontalAdvance(text) + 2 * _PADDING
    tag = QRectF(width - span - _PADDING, top, span, theme.px(17))
    painter.fillRect(QRectF(_PADDING, top, width - 2 * _PADDING, 2), QColor(honey))
    fill(painter, honey)
    painter.drawRoundedRect(tag, 4, 4)
    write(painter, tag, text, theme.colours.on_honey, theme.px(11))


def _paint_runs(painter: QPainter, box: QRectF, runs: Runs, colour: str, size: int) -> None:
    painter.setPen(QColor(colour))
    for text, bold in runs:
        font = theme.font(theme.px(size), bool(bold))
        metrics = QFontMetrics(font)
        shown = metrics.elidedText(text[:300], Qt.TextElideMode.ElideRight, int(box.width()))
        painter.setFont(font)
        painter.drawText(box, LEFT, shown)
        if shown != text:
            break
        box.setLeft(box.left() + metrics.horizontalAdvance(text))


def _paint_words(painter: QPainter, box: QRectF, runs: Runs, colour: str, size: int) -> None:
    """In columns. Each variable is on a chip of its own colour, and other letters are bold."""
    step = box.width() / (1 + sum(text == "\t" for text, _ in runs))
    next_column = box.left() + step
    for text, mark in runs:
        if text == "\t":
            box.setLeft(max(next_column, box.left() + theme.px(14)))
            next_column += step
            continue
        font = theme.font(theme.px(size), not mark)
        width = QFontMetricsF(font).horizontalAdvance(text) + 1.5
        chip = QRectF(box.left(), box.top() + theme.px(6), width, box.height() - theme.px(12))
        if chip.right() > box.right():
            write(painter, box, "…", colour, theme.px(size), align=LEFT)
            return
        if mark:
            fill(painter, _TINTS[(mark - 1) % len(_TINTS)])
            painter.drawRoundedRect(chip, 4, 4)
        write(painter, chip, text, colour, theme.px(size), not mark)
        box.setLeft(chip.right())


def _paint_dots(painter: QPainter, box: QRectF, score: float) -> None:
    """Unlit dots are smaller too, so that colour alone tells nothing."""
    lit = math.ceil(score / _POINTS_PER_DOT)
    for dot in range(5 if score else 0):
        fill(painter, theme.colours.honey if dot < lit else theme.colours.line)
        radius = theme.px(4 if dot < lit else 2)
        painter.drawEllipse(
            QPointF(box.left() + theme.px(4 + 12 * dot), box.center().y()), radius, radius
        )
