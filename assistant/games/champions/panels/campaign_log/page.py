"""The paper log on one screen, drawn from what the campaign declares, every value correctable in place."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout

from assistant.games.champions.panels import keys
from assistant.games.champions.panels.campaign_log.group import GroupLog
from assistant.games.champions.panels.campaign_log.players import AwayEntry, PlayerEntry
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.ui.kit import Scroll, boxed, column, even, row
from assistant.ui.page import Offer
from assistant.ui.theme import px

_PLAYERS_WIDTH, _GROUP_WIDTH = 658, 584
_SIDE_BY_SIDE = 1180
"""In a narrower page, as when zoomed, the group's part goes under the players'."""


class CampaignLogPanel(ChampionsPanel):
    reflows = True

    @property
    def made_for(self) -> object:
        campaign = self.view.campaign
        return [name in campaign.away for name in campaign.seats]

    def build(self) -> QLayout:
        campaign = self.view.campaign
        self._players = [AwayEntry(self) if name in campaign.away else PlayerEntry(self) for name in campaign.seats]
        self._group = GroupLog(self)
        players = even(boxed(column(*self._players, gap=6)))
        self._parts = row((players, _PLAYERS_WIDTH), (even(self._group), _GROUP_WIDTH), gap=6)
        return column(Scroll(self._parts))

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.LeftToRight if self.width() >= px(_SIDE_BY_SIDE) else ways.TopToBottom)

    def refresh(self) -> None:
        for entry, name in zip(self._players, self.view.campaign.seats, strict=True):
            entry.set(name)
        self._group.refresh()

    def _paper(self, pdf: bool) -> None:
        from assistant.games.champions.panels.campaign_log import paper

        (paper.ask_pdf if pdf else paper.ask_print)(self)

    @property
    def _copying(self) -> bool:
        view = self.view
        return view.scenario > 1 and not (view.games or view.standalone or view.board)

    def status(self) -> str:
        if self._copying:
            return "Copy your paper log here: tap each thing to fill it in"
        return "Wins and choices are logged for you. Tap anything here to correct it"

    def offers(self) -> list[Offer]:
        offers = [
            Offer("Print", partial(self._paper, pdf=False), keys.PRINT),
            Offer("Save as PDF", partial(self._paper, pdf=True), primary=not self._copying),
        ]
        if self._copying:
            offers.append(
                Offer(f"On to scenario {self.view.scenario}", partial(self.shell.go, "scenario"), primary=True)
            )
        return offers
