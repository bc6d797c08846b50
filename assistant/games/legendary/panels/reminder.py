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
        metrics = theme.metrics()
        return fitted(metrics, self.text(), self.width(), max(1, self.height() // metrics.lineSpacing()))
