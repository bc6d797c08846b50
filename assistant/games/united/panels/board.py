"""The middle of the table: the open question, inside the ring if the board is mirrored."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels.base import MIRROR, BattlePanel
from assistant.games.united.panels.questions import Question
from assistant.games.united.rules.ring import Mirror
from assistant.ui.kit import Check, column
from assistant.ui.theme import px

if TYPE_CHECKING:
    from assistant.games.united.panels.mirrored import Mirrored
    from assistant.games.united.panels.unmirrored import Unmirrored


class Board(QWidget):
    """Each of its two faces is built when it is first shown. The switch keeps its corner in both."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self._face: QWidget | None = None
        self._faces = column(gap=0)
        self.setLayout(self._faces)
        self.mirror = Check("Mirror the board", self._mirror)
        self.mirror.setParent(self)

    @cached_property
    def mirrored(self) -> "Mirrored":
        from assistant.games.united.panels.mirrored import Mirrored

        return Mirrored(self._panel)

    @cached_property
    def unmirrored(self) -> "Unmirrored":
        from assistant.games.united.panels.unmirrored import Unmirrored

        return Unmirrored(self._panel)

    def _mirror(self, on: bool) -> None:
        self.mirror.set(lit=not on)
        self._panel.play(Mirror(on=on), partial(self._panel.shell.settings.put, MIRROR, on))

    def refresh(self, question: Question) -> None:
        on = self._panel.view.mirror
        face = self.mirrored if on else self.unmirrored
        self.mirror.set(lit=on)
        face.refresh(question)
        if face is not self._face:
            if self._face:
                self._face.hide()
                self._faces.removeWidget(self._face)
            self._face = face
            self._faces.addWidget(face)
            face.show()
            self.mirror.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.mirror.sizeHint().width()
        self.mirror.setGeometry(self.width() - width, 0, width, px(40))
