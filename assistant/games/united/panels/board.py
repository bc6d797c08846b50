"""The middle of the table: Do now, above the ring if the board is mirrored, and the everyday buttons."""

from collections.abc import Sequence
from functools import cached_property, partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import keys, menus
from assistant.games.united.panels.base import MIRROR, BattlePanel
from assistant.games.united.panels.instructed import fill_do_now
from assistant.games.united.panels.mirrored import Mirrored
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.games.united.panels.prompt import Question
from assistant.games.united.panels.unmirrored import Counter, Unmirrored
from assistant.games.united.rules.ring import Mirror
from assistant.ui.kit import STRETCH, Button, Check, DoNow, Step, boxed, column, row, show
from assistant.ui.kit.steps import steps_fit
from assistant.ui.theme import px

_ROOM_BESIDE_THE_RING = 6
"""The lines of instructions that can still be read from a metre away while the ring is shown."""
_ABOVE_THE_RING = 500, 150
"""The width and height that are left for them in the smallest window."""


def _lines(steps: Sequence[Step]) -> int:
    return sum(1 + bool(step.detail) + 2 * step.asks for step in steps)


def _fit_above_the_ring(steps: Sequence[Step]) -> bool:
    """True if smaller type would do. That is worth it in a hero's turn, which is played on the ring."""
    width, height = map(px, _ABOVE_THE_RING)
    return steps_fit(steps, width, height)


class Board(QWidget):
    """Each of its two faces is built when it is first shown. A face folds away when the instructions need its room."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self._face: QWidget | None = None
        self._faces = column(gap=0)
        self._unfolded = False
        self.mirror = Check("Mirror the board", self._mirror)
        self.fold = Button(on_click=self.toggle_ring, kind="plain", hint=keys.RING.shown)
        self.plan = Counter("Turn order and Master Plan", "Master Plan", partial(menus.turn_order, panel))
        self.locations = Button("Locations…", partial(menus.locations, panel), name="Threats and Locations", height=48)
        self.parts = [part for each in pack_screens() if (part := each.at_foot(panel))]
        self._holder = boxed(self._faces)
        self._foot = boxed(row(self.plan, self.locations, *((part, 9) for part in self.parts), STRETCH, gap=6))
        self.do_now = DoNow(
            self._holder, self._foot, empty="Play on.", largest=38, beside=row(self.fold, self.mirror, gap=4)
        )
        self.setLayout(column(self.do_now))

    @cached_property
    def mirrored(self) -> Mirrored:
        return Mirrored(self._panel)

    @cached_property
    def unmirrored(self) -> Unmirrored:
        return Unmirrored(self._panel)

    def _mirror(self, on: bool) -> None:
        self.mirror.set(lit=not on)
        self._panel.play(Mirror(on=on), partial(self._panel.shell.settings.put, MIRROR, on))

    def _occasion(self) -> str:
        """A ring that was shown or hidden by hand stays so until the turn ends or another instruction comes."""
        told = [
            each
            for each in self._panel.table.to_do
            if not each.key.startswith(("threat-here", "location-effect", "arrival/"))
        ]
        return f"{self._panel.moment}/{len(told)}"

    def toggle_ring(self) -> None:
        if self._panel.view.mirror:
            self._panel.keep("ring", [self._occasion(), not self._unfolded])
        else:
            self._mirror(True)

    def _show_face(self, question: Question, steps: Sequence[Step]) -> None:
        view = self._panel.view
        face = self.mirrored if view.mirror else self.unmirrored
        occasion, by_hand = self._panel.draft.get("ring", ["", False])
        self._unfolded = _lines(steps) <= _ROOM_BESIDE_THE_RING
        if not self._unfolded and view.mirror and self._panel.turn_hero:
            self._unfolded = _fit_above_the_ring(steps)
        if view.mirror and occasion == self._occasion():
            self._unfolded = bool(by_hand)
        self.fold.set("Hide the ring" if self._unfolded else "Show the ring")
        if self._unfolded:
            face.refresh(question)
        if face is not self._face:
            if self._face:
                self._face.hide()
                self._faces.removeWidget(self._face)
            self._face = face
            self._faces.addWidget(face)
            face.show()
        show(self._holder, self._unfolded and (view.mirror or self.unmirrored.parts))

    def refresh(self, question: Question) -> None:
        with self.do_now.reshaping():
            self._fill(question)

    def _fill(self, question: Question) -> None:
        panel, view = self._panel, self._panel.view
        playing, steps = view.status == "playing", fill_do_now(panel, self.do_now, question)
        show(self.mirror, playing)
        show(self.fold, playing and view.mirror)
        show(self._foot, playing)
        if not playing:
            show(self._holder, False)
            return
        self.mirror.set(lit=view.mirror)
        self._show_face(question, steps)
        self.plan.count(view.master_plan, "card left", "cards left", low=view.master_plan <= 2)
        for part in self.parts:
            part.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._holder.setMaximumHeight(max(px(184), self.height() * 2 // 5))
