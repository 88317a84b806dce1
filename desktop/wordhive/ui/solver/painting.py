"""Paints a row of results."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from wordhive.ui.solver.model import LESS_LIKELY, SCORE, WORD, ResultsModel
from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import fill, write

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_PADDING = 10
_POINTS_PER_DOT = 15


def paint_cell(painter: QPainter, box: QRectF, model: ResultsModel, row: int, column: int) -> None:
    assert model.outcome
    box = box.adjusted(_PADDING, 0, -4, 0)
    if column == WORD:
        colour = theme.colours.muted if model.is_unlikely(row) else theme.colours.ink
        _paint_runs(painter, box, model.runs(row), colour, 16)
    elif column == SCORE and not model.outcome.dictionary.index.scored:
        _paint_dots(painter, box, float(model.text(row, SCORE) or 0))
    else:
        _paint_runs(painter, box, [(model.text(row, column), False)], theme.colours.muted, 13)


def paint_end_of_likely(painter: QPainter, top: float, width: float) -> None:
    """A rule between two rows, with its name hanging from its end."""
    font, honey = theme.font(theme.px(11), False), theme.colours.honey
    span = QFontMetrics(font).horizontalAdvance(LESS_LIKELY) + 2 * _PADDING
    tag = QRectF(width - span - _PADDING, top, span, theme.px(17))
    painter.fillRect(QRectF(_PADDING, top, width - 2 * _PADDING, 2), QColor(honey))
    fill(painter, honey)
    painter.drawRoundedRect(tag, 4, 4)
    write(painter, tag, LESS_LIKELY, theme.colours.on_honey, theme.px(11))


def _paint_runs(
    painter: QPainter, box: QRectF, runs: list[tuple[str, bool]], colour: str, size: int
) -> None:
    painter.setPen(QColor(colour))
    for text, bold in runs:
        font = theme.font(theme.px(size), bold)
        metrics = QFontMetrics(font)
        shown = metrics.elidedText(text[:300], Qt.TextElideMode.ElideRight, int(box.width()))
        painter.setFont(font)
        painter.drawText(box, LEFT, shown)
        if shown != text:
            break
        box.setLeft(box.left() + metrics.horizontalAdvance(text))


def _paint_dots(painter: QPainter, box: QRectF, score: float) -> None:
    """Unlit dots are smaller too, so that colour alone tells nothing."""
    lit = math.ceil(score / _POINTS_PER_DOT)
    for dot in range(5 if score else 0):
        fill(painter, theme.colours.honey if dot < lit else theme.colours.line)
        radius = theme.px(4 if dot < lit else 2)
        painter.drawEllipse(
            QPointF(box.left() + theme.px(4 + 12 * dot), box.center().y()), radius, radius
        )
