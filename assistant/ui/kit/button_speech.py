"""A button as a screen reader meets it. Qt's own would call a dimmed one enabled, since it still takes a click."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget

from assistant.ui.kit.button import Button


class _Spoken(QAccessibleWidget):
    @property
    def _button(self) -> Button:
        button = self.object()
        assert isinstance(button, Button)
        return button

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.CheckBox if self._button.isCheckable() else QAccessible.Role.Button

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Name:
            return self._button.accessibleName() or self._button.text()
        return super().text(kind)

    def state(self) -> QAccessible.State:
        state, button = super().state(), self._button
        state.checkable, state.checked = button.isCheckable(), button.isChecked()
        state.disabled = button.unavailable or not button.isEnabled()
        return state

    def actionNames(self) -> list[str]:
        actions = QAccessibleActionInterface
        return [actions.toggleAction() if self._button.isCheckable() else actions.pressAction(), *super().actionNames()]

    def doAction(self, name: str) -> None:
        if name in (QAccessibleActionInterface.pressAction(), QAccessibleActionInterface.toggleAction()):
            self._button.animateClick()  # It clicks later, so the reader's call has ended before the button can go.
        else:
            super().doAction(name)


def _spoken(_class_name: str, thing: QObject) -> QAccessibleInterface | None:
    return _Spoken(thing) if isinstance(thing, Button) else None


@cache
def expose_buttons() -> None:
    """Qt asks for these only while a screen reader is listening."""
    QAccessible.installFactory(_spoken)
