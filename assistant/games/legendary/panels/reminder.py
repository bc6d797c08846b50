"""Text that takes the room which is left."""

from PySide6.QtWidgets import QSizePolicy

from assistant.ui import theme
from assistant.ui.kit import Text
from assistant.ui.kit.text import fitted

_ANY_HEIGHT = 16_777_215


class Reminder(Text):
    """Fills as many lines as it is given, and elides the last: it never makes a live screen scroll."""

    def __init__(self, tone: str = "text") -> None:
        super().__init__(tone=tone, lines=2)
        self.setMinimumHeight(theme.metrics().height())
        self.setMaximumHeight(_ANY_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def shown(self) -> str:
        """Each paragraph takes one line, but the last takes all that are left."""
        metrics = theme.metrics()
        room = max(1, self.height() // metrics.lineSpacing())
        *firsts, last = self.text().split("\n")[:room]
        lines = [fitted(metrics, each, self.width(), 1) for each in firsts]
        return "\n".join([*lines, fitted(metrics, last, self.width(), room - len(lines))])
