"""Draws the icon as PNG, ICO and ICNS files, and for the installer: icons.py FOLDER"""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SOURCE = Path(__file__).parent.parent / "resources" / "icons" / "wordhive.svg"
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def draw(size: int, path: Path) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    renderer = QSvgRenderer(str(SOURCE))
    with QPainter(image) as painter:
        renderer.render(painter)
    if not (renderer.isValid() and image.save(str(path))):
        raise SystemExit(f"{SOURCE} could not be drawn as {path}.")
    return path.read_bytes()


def draw_banner(path: Path) -> None:
    """The side of the Windows installer's pages, at twice its size, for dense screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill(QColor("#1F1E1A"))
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter, QRectF(64, 120, 200, 200))
    image.save(str(path))


def ico(pictures: dict[int, bytes]) -> bytes:
    header = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    offset = len(header) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        side, length = size % 256, len(pictures[size])  # The format writes 256 as 0.
        header += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, length, offset)
        offset += length
    return header + b"".join(pictures[size] for size in ICO_SIZES)


def icns(pictures: dict[int, bytes]) -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(k, pictures[size]) for k, size in ICNS_SIZES.items()))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sizes = {*ICO_SIZES, *ICNS_SIZES.values()}
    pictures = {size: draw(size, folder / f"{size}.png") for size in sizes}
    (folder / "wordhive.ico").write_bytes(ico(pictures))
    (folder / "wordhive.icns").write_bytes(icns(pictures))
    draw_banner(folder / "banner.bmp")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
