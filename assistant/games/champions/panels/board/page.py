"""The live board. Minus and plus move a number by 1, and a tap on the number offers larger amounts."""

from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from PySide6.QtWidgets import QLayout

from assistant.core.words import counted
from assistant.games.champions.panels.board import commands, counters
from assistant.games.champions.panels.board.cards import CardsInPlay
from assistant.games.champions.panels.board.counters import Change, Counter
from assistant.games.champions.panels.board.enemy import SchemeCard, VillainCard
from assistant.games.champions.panels.board.heroes import HeroCard
from assistant.games.champions.panels.board.machinery import Machinery
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.board.counters import SetStatus
from assistant.games.champions.rules.board.shapes import SceneView
from assistant.games.champions.rules.state import Condition
from assistant.ui.kit import Rows, column, even, row
from assistant.ui.page import Offer, Option


class BoardPanel(ChampionsPanel):
    def build(self) -> QLayout:
        self.villain, self.scheme, self.machinery = VillainCard(self), SchemeCard(self), Machinery(self)
        self.heroes = Rows(lambda: even(HeroCard(self)), HeroCard.set, row(gap=6))
        self.cards = CardsInPlay(self)
        top = row(*((even(card), 1) for card in (self.villain, self.scheme, self.machinery)), gap=6)
        return column((top, 16), (self.cards, 13), (self.heroes, 15), gap=6)

    @property
    def board(self) -> SceneView:
        assert self.view.board
        return self.view.board

    def refresh(self) -> None:
        board = self.board
        for part in (self.villain, self.scheme, self.machinery):
            part.set(board)
        self.heroes.set(list(board.heroes))
        self.cards.set(board.cards)

    def bind(
        self, dial: Dial, counter: Counter, caption: str = "", limit: int | None = None, tone: str = "accent"
    ) -> None:
        dial.set(counter.name, counter.value, caption, limit, tone)
        dial.aim(lambda by: self.play(counter.step(by)), partial(self.pad, counter))

    def pad(self, counter: Counter, *changes: Change) -> None:
        from assistant.games.champions.panels.board.pad import open_pad

        open_pad(self, counter, changes)

    def incite(self) -> None:
        self.pad(counters.main_scheme(self.board), counters.INCITE)

    def status_options(self, now: Sequence[str], **target: Any) -> list[Option]:
        return [
            self.option(
                f"No longer {each}" if each in now else each.capitalize(),
                SetStatus(status=each, on=each not in now, **target),
            )
            for each in get_args(Condition)
        ]

    def ask_status(self, player: str | None = None) -> None:
        """With no player, the villain's."""
        now = (self.board.heroes[player] if player else self.board.villain).statuses
        self.shell.choose(player or self.board.villain.name, self.status_options(now, player=player), columns=2)

    def add_minion(self, player: str) -> None:
        from assistant.games.champions.panels.board.adding import ask_minion

        ask_minion(self, player)

    def add_side_scheme(self) -> None:
        from assistant.games.champions.panels.board.adding import ask_side_scheme

        ask_side_scheme(self)

    def open_collection(self) -> None:
        from assistant.games.champions.panels.board.collection import CollectionSheet

        CollectionSheet(self)

    def status(self) -> str:
        board = self.board
        if board.outcome:
            return f"{board.reason}: you have {board.outcome}"
        if not board.used:
            return "Minus and plus count by 1. Tap a number for a larger hit"
        if board.phase == "players":
            return f"Player phase · the villain phase will add {board.phase_sum} = {board.phase_threat} threat"
        hazard = f" · hazard: deal {counted(board.hazard, 'extra encounter card')}" * bool(board.hazard)
        return f"Villain phase{hazard}"

    def offers(self) -> list[Offer]:
        return commands.offers(self)
