"""The campaign’s scenarios, and how each went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QWidget

from assistant.core.words import counted
from assistant.games.champions.rules.pack import pack_of
from assistant.games.champions.rules.view import ScenarioView, TableView
from assistant.ui import theme
from assistant.ui.icons import draw_icon
from assistant.ui.kit import Button, Card, column, even, row
from assistant.ui.kit.text import set_type
from assistant.ui.theme import px


def how_it_went(view: TableView, number: int, setting_up: bool = False) -> str:
    games = [game for game in view.games if game.scenario == number]
    if games and games[-1].won:
        parts = (
            "Won" if len(games) == 1 else f"Won on try {len(games)}",
            counted(games[-1].units, *pack_of(view.campaign.box).campaign.pays) if games[-1].units else "",
            "expert" if games[-1].expert_mode else "",
        )
        return " · ".join(filter(None, parts))
    if number != view.scenario:
        return "Won on paper" if number < view.scenario else ""
    now = {"playing": "Setting up" if setting_up else "In play", "lost": "Lost"}.get(view.status, "Next")
    return f"{now} · try {len(games) + 1}" if games and view.status != "lost" else now


class _Badge(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number, self.won = number, False
        self.setFixedSize(px(34), px(34))
        self.setAccessibleName(f"Scenario {number}")

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent" if self.won else "edge"), 2))
            painter.setBrush(theme.colour("accent") if self.won else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(ring)
            if self.won:
                draw_icon(painter, "check", ring.adjusted(px(6), px(6), -px(6), -px(6)), "on-accent")
            else:
                set_type(painter, "strong")
                painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, str(self.number))


class _Stop(Card):
    def __init__(self, scenario: ScenarioView, on_open: Callable[[int], object]) -> None:
        self.badge = _Badge(scenario.number)
        self.name = even(Button(scenario.name, partial(on_open, scenario.number), "plain", align="left", elide=True))
        super().__init__(row(self.badge, (self.name, 1), gap=0), margin=(6, 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.look == "lit":
            super().paintEvent(event)


class Trail(Card):
    ROOM_FOR_STEPS = 7
    """Beside a longer checklist it gives up its place."""

    def __init__(self, on_open: Callable[[int], object] = lambda _number: None) -> None:
        self.on_open = on_open
        self.stops: dict[int, _Stop] = {}
        self.line = column(gap=2)
        super().__init__((self.line, 1), title="Campaign", width=272, gap=2, margin=12)

    def set(self, view: TableView, setting_up: bool) -> None:
        for scenario in view.campaign.scenarios[len(self.stops) :]:
            self.stops[scenario.number] = _Stop(scenario, self.on_open)
            self.line.addWidget(self.stops[scenario.number], 1)
        self.title.set("Expert campaign" if view.expert_campaign else "Campaign")
        for number, stop in self.stops.items():
            won = number < view.scenario or any(game.won for game in view.games if game.scenario == number)
            if won != stop.badge.won:
                stop.badge.won = won
                stop.badge.update()
            stop.set_look("lit" if number == view.scenario and not won else "card")
            stop.name.set(detail=how_it_went(view, number, setting_up))
