"""A list in a form, which the players lengthen and shorten."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from assistant.ui.kit import Button, Card, Divider, Text, boxed, column, row


class Editor(NamedTuple):
    widget: QWidget
    value: Callable[[], Any]
    """What it holds now, as plain JSON."""
    labelled: bool = False
    """It shows its own title."""
    tall: bool = False


class EditorList(Card):
    def __init__(self, title: str, make: Callable[[str, Any], Editor], values: Sequence[Any], most: int | None) -> None:
        self._name, self._make, self._most = title, make, most
        self._items: list[Editor] = []
        self._numbers = count(1)
        self._rows = column(gap=6)
        self._more = Button("Add", self._add_blank, "plain", icon="plus", name=f"{title}: add")
        head = row((Text(title.rpartition(": ")[2], "strong", elide=True), 1), self._more)
        super().__init__(head, self._rows, gap=4, margin=(12, 6))
        for value in values:
            self._add(value)

    def values(self) -> list[Any]:
        return [item.value() for item in self._items]

    def _add_blank(self) -> None:
        widget = self._add(None).widget
        if field := widget if isinstance(widget, QLineEdit) else widget.findChild(QLineEdit):
            field.setFocus()

    def _add(self, value: Any) -> Editor:
        def remove() -> None:
            self._items.remove(item)
            self._more.setFocus()
            holder.hide()
            holder.deleteLater()
            self._count()

        title = f"{self._name} {next(self._numbers)}"
        item = self._make(title, value)
        button = Button(on_click=remove, kind="plain", icon="close", name=f"{title}: remove")
        holder = boxed(column(Divider() if item.tall else None, row((item.widget, 1), button, gap=4), gap=6))
        self._items.append(item)
        self._rows.addWidget(holder)
        holder.show()
        self._count()
        return item

    def _count(self) -> None:
        full = self._most is not None and len(self._items) >= self._most
        self._more.set(why_not=f"“{self._name}” takes at most {self._most}." if full else "")
