"""Draws the worked example of a help page as tiles.

It is a table headed "Example". In its first column, bold letters are honey, _ is an empty tile
and a space is a gap.
"""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from wordhive.ui.theme import theme
from wordhive.ui.widgets.drawing import paint_tile

_TABLE = re.compile(r"^(\| Example \|.*\n\|[-|]+\n)((?:\|.*\n)+)", re.MULTILINE)


def with_tiles(markdown: str, ratio: float) -> tuple[str, dict[str, QImage]]:
    """The text, and the pictures that it now names."""
    pictures: dict[str, QImage] = {}

    def pictured(cell: re.Match[str]) -> str:
        pictures[name := f"tiles-{len(pictures)}"] = _picture(cell[1].replace("\\", ""), ratio)
        return f"| ![{re.sub('[^A-Z ]', '', cell[1])}]({name}) |"

    def table(found: re.Match[str]) -> str:
        return found[1] + re.sub(r"^\| (.*?) \|", pictured, found[2], flags=re.MULTILINE)

    return _TABLE.sub(table, markdown), pictures


def _picture(text: str, ratio: float) -> QImage:
    tiles = [(sign, n % 2) for n, run in enumerate(text.split("**")) for sign in run]
    side, pitch = theme.px(30), theme.px(33)
    image = QImage(
        round(pitch * len(tiles) * ratio), round(side * ratio), QImage.Format.Format_ARGB32
    )
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, (sign, is_bold) in enumerate(tiles):
            if sign != " ":
                style = "honey" if is_bold else "empty" if sign == "_" else "plain"
                paint_tile(painter, QRectF(place * pitch, 0, side, side), sign.strip("_"), style)
    return image
