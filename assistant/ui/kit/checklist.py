"""Steps to tick off, each a click from its rule."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.ui.kit.button import Button
from assistant.ui.kit.choice import Check
from assistant.ui.kit.host import host
from assistant.ui.kit.layout import column, row, show
from assistant.ui.kit.tap import Tappable
from assistant.ui.kit.text import Text


class Why(Button):
    """A link to the glossary entry `rule`."""

    def __init__(self, rule: str = "", text: str = "Why?", *, height: int = 40) -> None:
        super().__init__(text, lambda: host(self).why(self.rule), "link", role="body", height=height)
        self.rule = rule
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class ChecklistRow(Tappable, QWidget):
    """A click anywhere on it ticks it, and calls `on_toggle(key, done)`. `extra` sits before its “Why?”."""

    def __init__(self, on_toggle: Callable[[str, bool], object], extra: QWidget | None = None) -> None:
        super().__init__()
        self.key = ""
        self.box = Check(on_toggle=lambda done: on_toggle(self.key, done))
        self.box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.title = Text(role="strong", wrap=True)
        self.detail = Text(tone="quiet", wrap=True)
        self.why = Why()
        words = column("stretch", self.title, self.detail, "stretch", gap=0)
        self.setLayout(row(self.box, (words, 1), extra, self.why, gap=6))

    def set(self, key: str, title: str, detail: str, rule: str, done: bool) -> None:
        self.key, self.why.rule = key, rule
        self.box.set(name=title, lit=done)
        self.title.set(title, "quiet" if done else "text")
        self.detail.set(detail)
        show(self.detail, detail)
        show(self.why, rule)

    def tapped(self) -> None:
        self.box.click()
