"""The one button, in all its kinds."""

from collections.abc import Callable
from typing import ClassVar, Literal

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, Qt
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy

from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.kit import button_face
from assistant.ui.kit.button_face import Face, Kind
from assistant.ui.kit.host import attempt, host
from assistant.ui.kit.person import Person
from assistant.ui.kit.speech import announce_dimming
from assistant.ui.kit.text import tip
from assistant.ui.theme import Role


class Button(QPushButton):
    """`name` is what a screen reader says where the text alone is not enough (“Ana: one more unit”).

    The second click of a double click is dropped, unless the button may `repeat` and took the first one too.
    With a `why_not` it is dimmed and a click says why; one that `tries` runs anyway, for a rule to refuse (or be
    forced). It never checks itself: set `lit` from the model.
    """

    _last_pressed: ClassVar[tuple[int, str] | None] = None

    def __init__(
        self,
        text: str = "",
        on_click: Callable[[], object] | None = None,
        kind: Kind = "normal",
        *,
        name: str = "",
        icon: str = "",
        detail: str = "",
        hint: str = "",
        role: Role = "strong",
        tone: str = "accent",
        height: int = 40,
        align: Literal["left", "centre"] = "centre",
        elide: bool = False,
        repeat: bool = False,
        tries: bool = False,
    ) -> None:
        super().__init__(text.replace("&", "&&"))
        self.on_click = on_click
        self.may_elide = elide
        self.repeat = repeat
        self.tries = tries
        self.why_not = ""
        self._asked: object = None
        self.face = Face(text, kind, icon, detail, hint, role, tone, height, align == "left")
        self._size = button_face.size(self.face)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred if text or elide or not icon else _FIXED, _FIXED)
        self.clicked.connect(self._run)
        self.setAccessibleName(name)
        self.setAccessibleDescription(self.spoken())
        self.setCheckable(kind in _TICKED)

    def set(
        self,
        text: str | None = None,
        *,
        name: str | None = None,
        why_not: str | None = None,
        lit: bool | None = None,
        detail: str | None = None,
        hint: str | None = None,
        icon: str | None = None,
        kind: Kind | None = None,
        tone: str | None = None,
    ) -> None:
        """Changes what is given, and leaves the rest."""
        asked = (text, name, why_not, lit, detail, hint, icon, kind, tone, self.face)
        if asked == self._asked:  # A refresh sets every button, and nearly all as they were.
            return
        self._asked = asked
        dim = None if why_not is None else bool(why_not)
        given = {"text": text, "lit": lit, "detail": detail, "hint": hint, "icon": icon, "kind": kind, "tone": tone}
        changes = {key: value for key, value in {**given, "dim": dim}.items() if value is not None}
        face = self.face._replace(**changes)  # type: ignore[arg-type]
        if name is not None:
            self.setAccessibleName(name)
        if why_not is not None:
            was, self.why_not = self.unavailable, why_not
            if was != self.unavailable:
                announce_dimming(self)
        self._wear(face)
        self.setAccessibleDescription(self.spoken())

    @property
    def unavailable(self) -> bool:
        """Whether a click only says why not. One that `tries` may still be forced."""
        return bool(self.why_not) and not self.tries

    def dress(self, *, person: Person | None = None, role: Role | None = None, outlined: bool = False) -> None:
        """Puts a player's disc before the text, or takes it away. An `outlined` button is waiting to be pressed."""
        self._wear(self.face._replace(person=person, role=role or self.face.role, outlined=outlined))
        self.setAccessibleDescription(self.spoken())

    def _wear(self, face: Face) -> None:
        if face != self.face:
            before, self.face = self.face, face
            if face.text != before.text:
                self.setText(face.text.replace("&", "&&"))
            if (size := button_face.size(face)) != self._size:
                self._size = size
                self.updateGeometry()
            self.setCheckable(face.kind in _TICKED)
            self.setChecked(face.lit)
            self.update()

    def spoken(self) -> str:
        """What a screen reader says after the name: all else that is painted, and why the button is dimmed."""
        face, name = self.face, self.accessibleName()
        parts = (
            face.text if name and face.text not in name else "",
            face.person.spoken if face.person and face.person.spoken not in face.text else "",
            "Selected." if face.lit and face.kind not in _TICKED else "",
            face.detail if face.detail != self.why_not else "",
            f"Unavailable: {self.why_not}" if self.why_not else "",
            f"({face.hint})" if face.hint else "",
        )
        return " ".join(filter(None, parts))

    def nextCheckState(self) -> None:
        """Qt would flip it at a key press. It follows `lit` alone."""

    def text(self) -> str:
        return self.face.text

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return QSize(min(theme.px(56), self._size.width()), self._size.height()) if self.may_elide else self._size

    def _run(self) -> None:
        if self.unavailable:
            host(self).refuse(Refusal(self.why_not))
        else:
            attempt(self, self.on_click)

    def enterEvent(self, event: object) -> None:
        cut = self.width() < self._size.width()
        words = "\n".join(filter(None, (self.face.text, self.face.detail))) if cut else ""
        tip(self, self.why_not or words or ("" if self.face.text else self.accessibleName()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Button._last_pressed = (id(self), self.accessibleName() or self.face.text)
        # A field commits what was typed when it loses the focus, and a click must not leave a hidden target for Enter.
        if (focused := QApplication.focusWidget()) and focused is not self:
            holder = self.parentWidget()
            while holder and holder.focusPolicy() != Qt.FocusPolicy.ClickFocus:
                holder = holder.parentWidget()
            # The sheet or the window takes it. With no focus at all, Qt would pick a button after any dialog.
            (holder or self.window()).setFocus()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt's own click would first paint the button again, as it already looks."""
        if event.button() != Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)
            return
        hit = self.isDown() and self.rect().contains(event.position().toPoint())
        self.setDown(False)
        super().mouseReleaseEvent(event)
        event.accept()
        if hit:
            self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeat and Button._last_pressed == (id(self), self.accessibleName() or self.face.text):
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.repeat or not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        button_face.paint(self, self.face)


_FIXED = QSizePolicy.Policy.Fixed
_TICKED = ("check", "toggle")
