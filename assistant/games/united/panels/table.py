"""The live table, which gives way to the result when the game ends."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from assistant.games.united.panels import keys, questions, result
from assistant.games.united.panels.board import Board
from assistant.games.united.panels.dashboard import Dashboard
from assistant.games.united.panels.heroes import HeroRow
from assistant.games.united.panels.instructed import InstructedPanel
from assistant.games.united.panels.missions import Missions
from assistant.games.united.panels.offers import play_offers
from assistant.ui.kit import STRETCH, Poster, Rows, boxed, column, row, show
from assistant.ui.page import Offer


class TablePanel(InstructedPanel):
    def build(self) -> QLayout:
        self.dashboard, self.board, self.missions = Dashboard(self), Board(self), Missions(self)
        self.do_now, self.poster = self.board.do_now, Poster()
        self.heroes = Rows(lambda: HeroRow(self), HeroRow.set, gap=6 if len(self.view.heroes) <= 4 else 3)
        self._side = boxed(column(self.missions, self.heroes, STRETCH), width=360 if len(self.view.teams) > 1 else 300)
        return row(self.dashboard, (self.poster, 5), (self.board, 2), self._side)

    def refresh(self) -> None:
        view, playing = self.view, self.view.status == "playing"
        self.question = questions.current(self)
        show(self.dashboard, playing)
        show(self._side, playing)
        show(self.poster, not playing)
        show(self.board, playing or self.table.to_do)
        self.board.refresh(self.question)
        if not playing:
            self.poster.set(result.outcome(self))
            return
        self.dashboard.refresh()
        self.missions.refresh()
        self.heroes.set(view.seats)

    def offers(self) -> Sequence[Offer]:
        ring = [Offer.by_key(keys.RING, self.board.toggle_ring)] if self.view.status == "playing" else []
        return [*ring, *play_offers(self)]
