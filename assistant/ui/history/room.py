"""What History's page and sheets share in laying themselves out."""

from PySide6.QtWidgets import QLayout, QWidget

from assistant.ui.kit import STRETCH, Text, column
from assistant.ui.shell import Shell
from assistant.ui.theme import px


def is_narrow(shell: Shell, needed: int) -> bool:
    """Whether the window, at its zoom, lacks the width that is `needed` to put things side by side."""
    return shell.window.width() < px(needed)


def headed(label: str, *parts: QWidget | QLayout) -> QLayout:
    return column(Text(label, "heading"), *parts, STRETCH, gap=4)
