"""Draws an SVG as `SIZE.png`, `app.ico`, `app.icns` and `banner.bmp`. Runs in the build's environment, with Qt."""

import struct
import sys
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_TYPES = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09", 1024: b"ic10"}


def _png(svg: Path, size: int, folder: Path) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    file = folder / f"{size}.png"
    image.save(str(file))
    return file.read_bytes()


def _banner(svg: Path, file: Path) -> None:
    """The side of the Windows installer's pages, in the icon's own background colour."""
    image = QImage(164, 314, QImage.Format.Format_RGB888)
    image.fill("#1C2029")
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter, QRectF(7, 60, 150, 150))
    image.save(str(file))


def _ico(pngs: Mapping[int, bytes]) -> bytes:
    head, offset = struct.pack("<3H", 0, 1, len(ICO_SIZES)), 6 + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(pngs[size]), offset)
        offset += len(pngs[size])
    return head + b"".join(pngs[size] for size in ICO_SIZES)


def _icns(pngs: Mapping[int, bytes]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, pngs[size]) for size, kind in ICNS_TYPES.items()))


def draw(svg: Path, folder: Path) -> None:
    pngs = {size: _png(svg, size, folder) for size in {*ICO_SIZES, *ICNS_TYPES}}
    (folder / "app.ico").write_bytes(_ico(pngs))
    (folder / "app.icns").write_bytes(_icns(pngs))
    _banner(svg, folder / "banner.bmp")


if __name__ == "__main__":
    draw(Path(sys.argv[1]), Path(sys.argv[2]))
