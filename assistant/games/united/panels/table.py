"""The live table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from assistant.games.united.packs.secret_invasion.panels.training_strip import TrainingStrip
from assistant.games.united.panels import questions
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.board import Board
from assistant.games.united.panels.dashboard import Dashboard
from assistant.games.united.panels.heroes import HeroRow
from assistant.games.united.panels.missions import Missions
from assistant.games.united.panels.offers import play_offers
from assistant.ui.kit import STRETCH, Card, Rows, Text, boxed, column, row, show
from assistant.ui.page import Offer


class TablePanel(BattlePanel):
    def build(self) -> QLayout:
        self.dashboard, self.board, self.missions = Dashboard(self), Board(self), Missions(self)
        self.training = TrainingStrip(self)
        self.heroes = Rows(lambda: HeroRow(self), HeroRow.set, gap=4 if len(self.view.heroes) <= 4 else 2)
        self._heading = Text("Heroes", "heading")
        heroes = Card(self._heading, self.heroes, STRETCH, gap=0, margin=(8, 6))
        self._heading.setContentsMargins(4, 4, 0, 6)
        middle = Card((self.board, 1), self.training, gap=6, margin=8)
        return row(self.dashboard, (middle, 1), boxed(column(self.missions, (heroes, 1)), width=304))

    def refresh(self) -> None:
        view = self.view
        self.question = questions.current(self)
        self.dashboard.refresh()
        self.board.refresh(self.question)
        self.missions.refresh()
        self.heroes.set(view.seats)
        show(self._heading, len(view.heroes) <= 4)
        show(self.training, view.training.in_play)
        if view.training.in_play:
            self.training.refresh()

    def offers(self) -> Sequence[Offer]:
        return play_offers(self, self.question.answers)
