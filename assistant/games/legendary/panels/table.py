"""The live table."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.games.legendary.panels import deck_menus, enemy_menus, keys, sidekicks
from assistant.games.legendary.panels.base import LegendaryPanel, next_step
from assistant.games.legendary.panels.boards import AidsBoard, Board, CityBoard
from assistant.games.legendary.panels.costs import keypad
from assistant.games.legendary.panels.enemies import MastermindCard
from assistant.games.legendary.panels.question import answers
from assistant.games.legendary.panels.scheme import SchemeCard
from assistant.games.legendary.panels.steps import NowCard
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.checklist import sidekick_total
from assistant.ui.keys import RESULT
from assistant.ui.kit import STRETCH, Button, Check, boxed, column, row, show
from assistant.ui.page import Offer


class TablePanel(LegendaryPanel):
    def build(self) -> QLayout:
        self.mastermind, self.scheme, self.now = MastermindCard(self), SchemeCard(self), NowCard(self)
        self.boards: dict[bool, Board] = {}
        self.sidekicks: sidekicks.SidekickCard | None = None
        self.left = column(row(self.mastermind, (self.scheme, 1)))
        self.switch = Check("Mirror the city", self.set_mirror)
        other = Button("Other", partial(deck_menus.other, self), hint=keys.OTHER.keys)
        self.side = column((self.now, 1), row(self.switch, STRETCH, other), gap=4)
        return row((self.left, 1), boxed(self.side, 300))

    def refresh(self) -> None:
        mirror = self.mirror
        # Hidden first, so that the two boards are never in the page together.
        if (not mirror) in self.boards:
            self.boards[not mirror].hide()
        if mirror not in self.boards:
            self.boards[mirror] = CityBoard(self) if mirror else AidsBoard(self)
            self.left.addWidget(self.boards[mirror], 1)
        for part in (self.mastermind, self.scheme, self.now, self.boards[mirror]):
            part.refresh()
        show(self.boards[mirror])
        self.switch.set(lit=mirror)
        self._refresh_sidekicks(shown=mirror and bool(sidekick_total(self.view.setup)))

    def _refresh_sidekicks(self, *, shown: bool) -> None:
        if shown and not self.sidekicks:
            self.sidekicks = sidekicks.SidekickCard(self, roomy=False)
            self.side.insertWidget(1, self.sidekicks)
        if self.sidekicks:
            self.sidekicks.refresh()
            show(self.sidekicks, shown)

    def lists_notes(self) -> bool:
        return self.now.listing

    def offers(self) -> list[Offer]:
        other = Offer("Other moves", partial(deck_menus.other, self), keys.OTHER, in_bar=False)
        if self.view.closed:
            return [other, next_step(self.shell, self.table)]
        costs = keypad(self.play) if self.view.tools.formations else []
        enters = self.mirror or any(card.preys or card.typed for card in self.view.villains)
        return [
            Offer("Villain" if self.mirror else "Prey", partial(deck_menus.villain, self), keys.VILLAIN, in_bar=enters),
            Offer("Bystander" if self.mirror else "Rescue", partial(deck_menus.bystander, self), keys.BYSTANDER),
            Offer("Twist", partial(deck_menus.twist, self), keys.TWIST),
            Offer("Strike", partial(self.play, moves.Strike(city=self.mirror)), keys.STRIKE),
            *(sidekicks.offers(self) if sidekick_total(self.view.setup) else ()),
            Offer("Fight", partial(enemy_menus.choose_fight, self), keys.FIGHT, in_bar=False),
            Offer("Shatter", partial(enemy_menus.choose_shatter, self), keys.SHATTER, in_bar=False),
            Offer("End the game", partial(deck_menus.result, self), RESULT, in_bar=False),
            other,
            *(offer for offer in answers(self) or costs if offer.key),
            next_step(self.shell, self.table),
        ]
