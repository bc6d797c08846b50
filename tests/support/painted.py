"""Reading the words that widgets really paint, to compare them with what a screen reader is given."""

import re
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QAccessible, QFontMetricsF, QPaintDevice, QPaintEngine, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QAbstractScrollArea, QHeaderView, QWidget

from assistant.ui.kit import picture
from assistant.ui.kit.number import BigNumber, NumberButton

_WORD = re.compile(r"\d+|[^\W\d_]+")


class Run(NamedTuple):
    text: str
    box: QRectF
    """From the baseline up to the height of a digit, in the widget's own coordinates."""


class _Engine(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.runs = []

    def begin(self, _device):
        return True

    def end(self):
        return True

    def type(self):
        return QPaintEngine.Type.User

    def drawTextItem(self, point, item):
        tall = QFontMetricsF(item.font()).capHeight()
        box = QRectF(point.x(), point.y() - tall, item.width(), tall)
        self.runs.append(Run(item.text(), self.painter().combinedTransform().mapRect(box)))

    def _nothing(self, *_arguments):
        pass

    updateState = drawPixmap = drawImage = drawPath = drawPolygon = drawRects = drawLines = drawEllipse = _nothing


class _Paper(QPaintDevice):
    """Keeps the text that is painted on it, and nothing else."""

    def __init__(self, widget):
        super().__init__()
        self.engine, self._like = _Engine(), QPixmap(widget.size())

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        return self._like.metric(metric)


def painted(widget):
    """The runs of text that a widget paints itself, its children apart."""
    paper, cached = _Paper(widget), _Paper(widget)

    def paint_afresh(_widget, _shown, draw):
        with QPainter(cached) as painter:
            draw(painter)
        return QPixmap()

    with patch.object(picture._pictures, "of", paint_afresh):
        widget.render(paper, QPoint(), QRegion(), QWidget.RenderFlag(0))
    return [*paper.engine.runs, *cached.engine.runs]


def exposed(widget):
    """All that a screen reader can read of a widget, the rows of a list included."""
    if isinstance(widget, QHeaderView):  # Qt gives a header's names as cells of its table.
        table = QAccessible.queryAccessibleInterface(widget.parentWidget())
        step = 1 if widget.orientation() == Qt.Orientation.Horizontal else widget.model().columnCount() + 1
        return " ".join(table.child(step * (at + 1)).text(QAccessible.Text.Name) for at in range(widget.count()))
    face = QAccessible.queryAccessibleInterface(widget)
    faces = [face]
    if isinstance(widget, QAbstractScrollArea):
        faces += [face.child(index) for index in range(min(face.childCount(), 200))]
    kinds = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
    return " ".join(each.text(kind) for each in faces if each for kind in kinds)


def _unspoken(runs, spoken):
    """A word that is cut short, or an initial, need only begin a spoken one."""
    known = {word.casefold() for word in _WORD.findall(spoken)}
    for run in runs:
        for word in _WORD.findall(run.text.casefold()):
            if word not in known and (word.isdecimal() or not any(word in each for each in known)):
                yield word


def _cut_numbers(widget, runs):
    room = QRectF(widget.rect()).adjusted(-1.5, -1.5, 1.5, 1.5)
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        is_number = re.fullmatch(r"[−+]?\d+\W*", run.text.strip())
        elided = run.text.endswith("…") or (following and following.text == "…")
        if is_number and (elided or not room.contains(run.box)):
            yield run.text


def painting_faults(window):
    found = []
    for widget in (window.sheets.top or window).findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window or widget.size().isEmpty():
            continue
        if not (runs := painted(widget)):
            continue
        listed = isinstance(widget.parentWidget(), QAbstractScrollArea)
        owner = widget.parentWidget() if listed else widget
        if isinstance(widget, BigNumber | NumberButton) and widget.change.by:
            runs = runs[: -1 if runs[-1].text[0] in "+−" else None]
        spoken = exposed(owner) + " " + getattr(owner, "placeholderText", str)()
        label = f"{type(owner).__name__} “{spoken.strip()[:50]}”"
        if missing := list(dict.fromkeys(_unspoken(runs, spoken))):
            found.append(f"{label} paints what a screen reader does not get: {' '.join(missing[:8])}")
        if not listed:
            found += [f"{label} cuts the number {number}" for number in _cut_numbers(widget, runs)]
    return found
