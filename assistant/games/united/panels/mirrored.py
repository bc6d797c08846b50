"""The ring in play, folded into two rows so that it fits under Do now."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Question
from assistant.games.united.panels.ring import Ring
from assistant.ui.theme import px


class Mirrored(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.ring = Ring(panel, None)
        self.ring.setParent(self)
        self.setMinimumSize(px(480), px(180))

    def refresh(self, question: Question) -> None:
        """While the question is urgent, the Locations that the BAM! reaches are lit."""
        view = self._panel.view
        self.ring.refresh(
            lit={hero.location for hero in view.seats if question.urgent and hero.name in view.bam_reached}
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ring.setGeometry(self.rect())
