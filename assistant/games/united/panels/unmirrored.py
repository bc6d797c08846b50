"""The numbers that tick down, and what a box shows under Do now while the board is not mirrored."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.games.united.panels.prompt import Question
from assistant.ui.kit import BigNumber, Button, Text, column, row
from assistant.ui.theme import px


class Counter(Button):
    """A number to read from across the table, beside what it counts."""

    def __init__(self, name: str, title: str, on_click: Callable[[], object]) -> None:
        super().__init__(on_click=on_click, kind="tile", name=name, height=48)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.number = BigNumber(title, align="centre")
        self.title, self.detail = Text(title, "strong"), Text(tone="quiet")
        self.setLayout(
            row((self.number, 1), column(self.title, self.detail, gap=0, margin=(0, 4)), gap=4, margin=(8, 0))
        )
        for text in (self.number, self.title, self.detail):
            text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(px(178), px(48))

    def count(self, number: int, one: str, many: str, *, low: bool = False) -> None:
        self.number.set(number, tone="danger" if low else "text")
        self.detail.set(one if number == 1 else many)
        self.setAccessibleDescription(f"{number} {self.detail.text()}")


class Unmirrored(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self.parts = [part for each in pack_screens() if (part := each.on_board(panel))]
        self.setLayout(column(*self.parts))

    def refresh(self, question: Question) -> None:
        """Do now asks the question, so nothing here depends on it."""
        for part in self.parts:
            part.refresh()
