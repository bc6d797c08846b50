"""How a button is measured and painted."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QCursor, QPainter, QPen, Qt
from PySide6.QtWidgets import QPushButton

from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit.person import Person, draw_disc
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.text import elided, set_type
from assistant.ui.theme import Role, px

Kind = Literal["normal", "primary", "plain", "link", "pill", "tab", "check", "tile", "toggle"]
"""`plain` has no fill until hovered. Lit, a `normal` button fills with its tone and a `tile` is outlined in it.
A `toggle` is a bare outline until it is lit, and then filled."""

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_ICON, _BOX, _DISC = 20, 26, 28


class Face(NamedTuple):
    text: str
    kind: Kind
    icon: str
    detail: str
    """A quiet second line."""
    hint: str
    """A quiet word after the text: its key."""
    role: Role
    tone: str
    height: int
    left: bool
    lit: bool = False
    dim: bool = False
    person: Person | None = None
    outlined: bool = False


def _padding(face: Face) -> int:
    bare_number = face.text.isdecimal() and not (face.detail and face.left)
    if face.kind in ("link", "check") or face.role in ("figure", "number") or bare_number:
        return px(4)
    if face.kind == "toggle":
        return px(8)
    return px(16 if face.kind in ("pill", "tab") else 14 if face.height > 48 else 12)


def _lead(face: Face) -> int:
    """The room for the tick box or the icon."""
    mark = _BOX if face.kind == "check" else _DISC if face.person else _ICON if face.icon else 0
    return px(mark + 8) if mark and face.text else px(mark)


def _tail(face: Face) -> int:
    return theme.text_width(face.hint) + px(12 if face.hint.isdecimal() else 8) if face.hint else 0


def _words(face: Face) -> int:
    return max(theme.text_width(face.text, face.role), theme.text_width(face.detail))


def size(face: Face) -> QSize:
    width = _lead(face) + _words(face) + _tail(face) + 2 * _padding(face) if face.text else 0
    lines = theme.metrics(face.role).height() + theme.metrics().height() + px(10) if face.detail else 0
    return QSize(max(width, px(min(face.height, 40))), max(px(face.height), lines))


def _colours(face: Face, hovered: bool) -> tuple[QColor | None, str | None, str]:
    """The fill, the outline's tone and the text's tone."""
    if (face.kind == "primary" or (face.lit and face.kind in ("normal", "toggle"))) and not face.dim:
        return theme.blend("text", face.tone, 0.14 if hovered else 0), None, "on-accent"
    if face.kind == "tile" and face.lit:
        return theme.blend(face.tone, "card", 0.2 if hovered else 0.12), face.tone, "text"
    if face.kind == "link":
        return None, None, "quiet" if face.dim else face.tone
    if face.kind in ("plain", "pill", "tab", "check"):
        filled = hovered or (face.lit and face.kind == "pill")
        quiet = face.dim or (face.kind in ("pill", "tab") and not face.lit)
        ink = face.tone if face.kind == "plain" and face.lit else "quiet" if quiet else "text"
        fill = theme.blend("text", "raised", 0.1 if face.lit and face.kind == "pill" else 0)
        return fill if filled else None, None, ink
    if face.dim:
        return None, "line", "quiet"
    if face.kind == "toggle":
        return theme.colour("raised") if hovered else None, "edge", "quiet"
    return theme.blend("text", "raised", 0.08 if hovered else 0), face.tone if face.outlined else "line", "text"


def _pointed_at(button: QPushButton) -> bool:
    """Qt goes on saying `underMouse` of a button that a layout has moved from under a still pointer."""
    if not button.underMouse():
        return False
    # With a pixel to spare: on a dense screen, a pointer that has just come in may be rounded to outside.
    return button.rect().adjusted(-1, -1, 1, 1).contains(button.mapFromGlobal(QCursor.pos()))


def paint(button: QPushButton, face: Face) -> None:
    hovered, focused = _pointed_at(button) or button.isDown(), button.hasFocus()
    paint_cached(
        button, (face, hovered, focused), lambda painter: _draw(painter, button.rect(), face, hovered, focused)
    )


def _draw(painter: QPainter, whole: QRect, face: Face, hovered: bool, focused: bool) -> None:
    fill, outline, ink = _colours(face, hovered)
    frame = QRectF(whole).adjusted(1, 1, -1, -1)
    radius = frame.height() / 2 if face.kind == "pill" else px(8)
    if focused:
        painter.setPen(QPen(theme.colour("text"), 2))
    elif outline:
        painter.setPen(QPen(theme.colour(outline), 2 if face.lit else 1))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(frame.adjusted(0, px(4), 0, -px(4)) if face.kind == "tab" else frame, radius, radius)
    if focused:  # A second ring, light inside dark, which shows on any fill and is no chosen tile's outline.
        ring = frame.adjusted(0, px(4), 0, -px(4)) if face.kind == "tab" else frame
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for inset, tone in ((3, "card"), (1, "text")):
            painter.setPen(QPen(theme.colour(tone), 2))
            painter.drawRoundedRect(ring.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset)
    if face.kind == "tab" and face.lit:
        painter.fillRect(0, whole.height() - px(3), whole.width(), px(3), theme.colour(face.tone))
    _content(painter, whole, face, ink)


def _content(painter: QPainter, whole: QRect, face: Face, ink: str) -> None:
    if face.hint and not face.left and size(face).width() > whole.width():
        face = face._replace(hint="")  # The words matter more than their key.
    lead, tail = _lead(face), _tail(face)
    # A short word, such as “…” or a toggle's, takes the padding's room before it is cut.
    short = len(face.text) <= 3 and not (face.left and face.detail)
    padding = px(2) if short or face.kind == "toggle" else _padding(face)
    room = max(0, min(_words(face), whole.width() - 2 * padding - lead - tail))
    left = face.left or (face.kind == "check" and bool(face.text))
    x = _padding(face) if left else (whole.width() - lead - room - tail) // 2
    if face.kind == "check":
        _tick_box(painter, QRectF(x, (whole.height() - px(_BOX)) / 2, px(_BOX), px(_BOX)), face)
    elif face.person:
        draw_disc(painter, QRectF(x, (whole.height() - px(_DISC)) / 2, px(_DISC), px(_DISC)), face.person)
    elif face.icon:
        draw_icon(painter, face.icon, QRectF(x, (whole.height() - px(_ICON)) / 2, px(_ICON), px(_ICON)), ink)
    main, small = theme.metrics(face.role), theme.metrics()
    top = (whole.height() - main.height() - (small.height() if face.detail else 0)) // 2
    across = _MIDDLE | (Qt.AlignmentFlag.AlignLeft if left else Qt.AlignmentFlag.AlignHCenter)
    line = QRect(x + lead, top, room + 1, main.height())
    set_type(painter, face.role, ink)
    painter.drawText(line, across, elided(main, face.text, room))
    if face.kind == "link":
        painter.fillRect(x + lead, top + main.ascent() + px(2), room, 1, theme.colour(ink))
    set_type(painter, "body", ink if ink == "on-accent" else "quiet")
    if face.detail:
        below = QRect(line.left(), line.bottom() + 1, line.width(), small.height())
        painter.drawText(below, across, elided(small, face.detail, room))
    if face.hint:
        end = whole.width() - _padding(face) if left else x + lead + room + tail
        if face.hint.isdecimal():  # Drawn as a key, or “Card 15” with key 1 would read as one number.
            cap = QRectF(end - px(14), (whole.height() - px(20)) / 2, px(18), px(20))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, face.hint)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(theme.colour(ink if ink == "on-accent" else "edge"), 1))
            painter.drawRoundedRect(cap, px(4), px(4))
            return
        painter.drawText(QRect(0, 0, end, whole.height()), _MIDDLE | Qt.AlignmentFlag.AlignRight, face.hint)


def _tick_box(painter: QPainter, box: QRectF, face: Face) -> None:
    painter.setPen(QPen(theme.colour(face.tone if face.lit else "edge"), 2))
    painter.setBrush(theme.colour(face.tone) if face.lit else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), px(6), px(6))
    if face.lit:
        draw_icon(painter, "check", box.adjusted(px(3), px(3), -px(3), -px(3)), "on-accent")
