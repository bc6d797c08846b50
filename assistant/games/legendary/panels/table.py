"""The live table."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.play import Note
from assistant.games.legendary.panels import deck_menus, enemy_menus, keys, outcomes, sidekicks
from assistant.games.legendary.panels.base import LegendaryPanel, next_step
from assistant.games.legendary.panels.boards import AidsBoard, Board, CityBoard
from assistant.games.legendary.panels.costs import FormationCard, keypad
from assistant.games.legendary.panels.enemies import MastermindCard
from assistant.games.legendary.panels.hunters import PlayersStrip
from assistant.games.legendary.panels.scheme import SchemeCard
from assistant.games.legendary.panels.steps import NowCard
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.veiled import UNVEILED
from assistant.ui.keys import RESULT
from assistant.ui.kit import Outcome, Poster, boxed, column, even, row, show
from assistant.ui.page import Offer

_SPARE_LINES = {(False, False): 7, (False, True): 4, (True, False): 2, (True, True): 0}
"""The lines of text that the city can give up, by whether the tray and the further Masterminds are shown."""


class TablePanel(LegendaryPanel):
    def build(self) -> QLayout:
        self.mastermind, self.scheme, self.players = MastermindCard(self), SchemeCard(self), PlayersStrip(self)
        self.do_now = self.now = NowCard(self)
        self.boards: dict[bool, Board] = {}
        self.sidekicks: sidekicks.SidekickCard | None = None
        self.formation: FormationCard | None = None
        self._tray_row = row(gap=6)
        self._tray = boxed(self._tray_row)
        self.left = column(
            row((even(self.mastermind), 1), (even(self.scheme), 1), gap=6), self._tray, self.players, gap=6
        )
        self.board, self.poster = boxed(self.left), Poster()
        return row((self.board, 1), (self.poster, 1), self.now)

    def _big_moment(self) -> Outcome | None:
        """The poster that covers the table now. One that play goes on after is put away by a tap, or by a move."""
        view, head = self.view, self.table.head
        if view.closed:
            return outcomes.result(self)
        # The draft holds the number of the move that brought each poster up, negated once a tap has put it away.
        if view.result and self.draft.get("won", None) is None:
            self.draft.put("won", head.group)
        elif not view.result and self.draft.get("won", None) is not None:
            self.draft.put("won", None)
        unveils = any(each.key == UNVEILED and Note(each.whole, each.rule) in head.notes for each in self.table.to_do)
        if unveils and self.draft.get("unveiled", 0) != -head.group:
            self.draft.put("unveiled", head.group)
        if self.draft.get("won", None) == head.group:
            return outcomes.result(self)
        return outcomes.unveiling(view) if self.draft.get("unveiled", 0) == head.group else None

    def _put_away(self) -> None:
        self.keep("won" if self.view.result else "unveiled", -self.table.head.group)

    def refresh(self) -> None:
        moment = self._big_moment()
        # Hidden first, so that the two are never in the page together.
        show(self.board if moment else self.poster, False)
        show(self.poster if moment else self.board)
        show(self.now, not self.view.closed)
        self.now.refresh()
        if moment:
            self.poster.set(moment)
            return
        mirror = self.mirror
        if (not mirror) in self.boards:
            self.boards[not mirror].hide()
        if mirror not in self.boards:
            self.boards[mirror] = CityBoard(self) if mirror else AidsBoard(self)
            self.left.insertWidget(1, self.boards[mirror], 1)
        for part in (self.mastermind, self.scheme, self.boards[mirror]):
            part.refresh()
        show(self.boards[mirror])
        self._refresh_tray()
        self.players.refresh(spare=_SPARE_LINES[not self._tray.isHidden(), not self.boards[mirror].others.isHidden()])

    def _refresh_tray(self) -> None:
        """Tactical Formation and the Sidekicks are made when they are first unfolded."""
        formation, stack = self.shows_formation, self.view.has_sidekicks and self.draft.get("sidekicks", False)
        if formation and not self.formation:
            self.formation = FormationCard(self, tall=False)
            self._tray_row.insertWidget(0, self.formation, 2)
        if stack and not self.sidekicks:
            self.sidekicks = sidekicks.SidekickCard(self, roomy=False)
            self._tray_row.addWidget(self.sidekicks, 1)
        for card, shown in ((self.formation, formation), (self.sidekicks, stack)):
            if card:
                card.refresh()
                show(card, shown)
        show(self._tray, (formation or stack) and not self.squeezed)

    def offers(self) -> list[Offer]:
        view = self.view
        other = Offer("Other", partial(deck_menus.other, self), keys.OTHER, in_bar=self.now.crowded)
        if view.closed:
            return [other, *outcomes.offers(self)]
        costs = keypad(self.play) if view.tools.formations and not (self.now.asking or view.question) else []
        word = view.setup.word
        only_prey = not self.mirror and any(card.preys for card in view.villains)
        every = [
            Offer("Prey" if only_prey else word("Villain"), partial(deck_menus.villain, self), keys.VILLAIN),
            Offer("Bystander" if self.mirror else "Rescue", partial(deck_menus.bystander, self), keys.BYSTANDER),
            Offer("Twist", partial(deck_menus.twist, self), keys.TWIST),
            Offer("Strike", partial(self.play, moves.Strike(city=self.mirror)), keys.STRIKE),
            Offer(word("Henchman"), partial(deck_menus.henchman, self), keys.HENCHMAN, in_bar=False),
            *(sidekicks.offers(self) if view.has_sidekicks else ()),
            Offer("Fight", partial(enemy_menus.choose_fight, self), keys.FIGHT, in_bar=False),
            Offer("Shatter", partial(enemy_menus.choose_shatter, self), keys.SHATTER, in_bar=False),
            Offer("End the game", partial(deck_menus.result, self), RESULT, in_bar=False),
            other,
            *costs,
        ]
        end_turn = next_step(self.shell, self.table)
        if self.poster.isHidden():
            return [*every, end_turn]
        keys_only = [offer._replace(in_bar=False) for offer in every]
        if view.result:
            return [*keys_only, Offer("Finish the turn for more VP", self._put_away), end_turn]
        # Ending the turn from here would drop the unveiling's instructions, so its key only puts the poster away.
        return [*keys_only, Offer("To the table", self._put_away, end_turn.key, primary=True)]
