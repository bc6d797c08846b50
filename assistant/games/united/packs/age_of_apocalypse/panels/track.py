"""The Restore Mutant DNA track, drawn as on its card."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.games.united.packs.age_of_apocalypse.dna_layout import Layout
from assistant.games.united.packs.age_of_apocalypse.state import DnaTeamView, DnaView, Slot
from assistant.games.united.panels.base import TOKEN_ICONS, BattlePanel
from assistant.games.united.rules.views import TeamView
from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit import Button
from assistant.ui.kit.text import set_type
from assistant.ui.theme import metrics, px


def view_of(panel: BattlePanel) -> DnaView:
    assert isinstance(panel.view, DnaView)
    return panel.view


def takes(team: TeamView, kind: str) -> bool:
    """Whether the track has an open slot for this team's token."""
    return isinstance(team, DnaTeamView) and kind in team.dna_takes


class SlotButton(Button):
    """Filled with its token, ringed while open, and dashed until its turn comes."""

    def __init__(self, track: QWidget) -> None:
        self.kind, self.stage, self.tone = "rescued", "later", "scheme"
        super().__init__(elide=True, repeat=True)
        self.setParent(track)

    def show_slot(self, kind: str, stage: str) -> None:
        if (kind, stage) != (self.kind, self.stage):
            self.kind, self.stage = kind, stage
            self.update()
        self.setAccessibleDescription(self.spoken())

    def spoken(self) -> str:
        return f"{self.kind}, {self.stage}"

    def paintEvent(self, event: QPaintEvent) -> None:
        filled, is_open = self.stage == "filled", self.stage == "open"
        pen = QPen(theme.colour(self.tone), px(3) if self.width() > px(36) else 2)
        if not (filled or is_open):
            pen = QPen(theme.colour("edge"), 1.5, Qt.PenStyle.DashLine)
        ink = "on-accent" if filled else "text" if is_open else "quiet"
        frame, size = QRectF(self.rect()).adjusted(2, 2, -2, -2), self.width()
        worded = size >= metrics().horizontalAdvance("defeated") + px(18)
        icon = QRectF(0, 0, size * (0.4 if worded else 0.56), size * (0.4 if worded else 0.56))
        icon.moveCenter(frame.center() - QPointF(0, px(10) if worded else 0))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("text"), 2) if self.hasFocus() else pen)
            painter.setBrush(theme.blend(self.tone, "card", 1 if filled else 0.16 if is_open else 0))
            radius = size * (0.18 if self.kind == "cleared" else 0.5)
            painter.drawRoundedRect(frame, radius, radius)
            draw_icon(painter, TOKEN_ICONS[self.kind], icon, ink)
            if worded:
                set_type(painter, "body", ink)
                painter.drawText(QRectF(0, icon.bottom(), size, px(22)), Qt.AlignmentFlag.AlignCenter, self.kind)


class Track(QWidget):
    def __init__(self, on_slot: Callable[[Slot], object], height: int) -> None:
        super().__init__()
        self.on_slot = on_slot
        self._layout: Layout = ()
        self._marker: int | None = None
        self.slots: dict[Slot, SlotButton] = {}
        self.setMinimumHeight(px(height))

    def set(self, layout: Layout, filled: Sequence[Sequence[bool]], lit: Collection[Slot], marker: int | None) -> None:
        wanted = {(column, row): kind for column, kinds in enumerate(layout) for row, kind in enumerate(kinds)}
        for slot in wanted.keys() - self.slots.keys():
            self.slots[slot] = SlotButton(self)
            self.slots[slot].on_click = partial(self.on_slot, slot)
        for (column, row), button in self.slots.items():
            if kind := wanted.get((column, row)):
                full = bool(filled) and filled[column][row]
                button.show_slot(kind, "filled" if full else "open" if (column, row) in lit else "later")
                button.set(
                    name=f"Column {column + 1}, {'Threat' if kind == 'cleared' else ('top', 'bottom')[row]} slot"
                )
            button.setVisible(kind is not None)
        if (layout, marker) != (self._layout, self._marker):
            self._layout, self._marker = layout, marker
            self._arrange()
            self.update()

    def _cell(self, column: int, row: int) -> QRect:
        pitch = min(self.width() / max(1, len(self._layout)), self.height() * 0.72)
        size = int(min(pitch * 0.9, self.height() * 0.48))
        x = (self.width() - pitch * len(self._layout)) / 2 + pitch * column + (pitch - size) / 2
        shift = 0 if len(self._layout[column]) == 1 else (row - 0.5) * size * 1.08
        return QRect(int(x), int((self.height() - size) / 2 + shift), size, size)

    def _arrange(self) -> None:
        for column, kinds in enumerate(self._layout):
            for row in range(len(kinds)):
                self.slots[column, row].setGeometry(self._cell(column, row))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("line"), px(3)))
            for column in range(1, len(self._layout)):
                for row in (0, 1):
                    painter.drawLine(self._cell(column - 1, row).center(), self._cell(column, row).center())
            if self._marker and self._marker <= len(self._layout):
                cell = self._cell(self._marker - 1, 0)
                x = min(self.width() - 2, cell.right() + cell.width() // 12 + 1)
                painter.setPen(QPen(theme.colour("danger"), 2, Qt.PenStyle.DashLine))
                painter.drawLine(x, 0, x, self.height())


class LiveTrack(Track):
    """The track in play: a tap on a slot offers its kind of token, in Team vs Team for the team of its row."""

    def __init__(self, panel: BattlePanel, height: int) -> None:
        super().__init__(self.offer, height)
        self._panel = panel

    def offer(self, slot: Slot) -> None:
        panel = self._panel
        track, teams = view_of(panel).dna_track, panel.view.teams
        assert track
        kind = track.layout[slot[0]][slot[1]]
        if slot not in track.open:
            panel.shell.say("That slot is not open: the track fills from the left.", "dna")
        elif len(teams) == 1:
            panel.place_token(kind)
        elif kind != "cleared":
            panel.place_token(kind, teams[slot[1]].name)
        else:
            waiting = [team for team in (panel.team, *teams) if takes(team, kind)]
            panel.place_token(kind, waiting[0].name)

    def refresh(self) -> None:
        if track := view_of(self._panel).dna_track:
            self.set(track.layout, view_of(self._panel).dna, track.open, track.pressure_column)
            teams = self._panel.view.teams
            for (_, row), button in self.slots.items():
                own = len(teams) > 1 and button.kind != "cleared"
                button.tone = self._panel.team_tone(teams[row].name) if own else "scheme"
