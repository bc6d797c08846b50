"""The live board. A tap moves a counter by the chosen amount, which then goes back to 1."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from assistant.core.model import Move
from assistant.games.champions.panels.board import commands
from assistant.games.champions.panels.board.cards import CardsInPlay
from assistant.games.champions.panels.board.enemy import SchemeCard, VillainCard
from assistant.games.champions.panels.board.heroes import HeroCard
from assistant.games.champions.panels.board.machinery import Machinery
from assistant.games.champions.panels.panel import ChampionsPanel, even
from assistant.games.champions.rules.board.counters import AddCounters, Damage, Incite, Recover, SetStatus, Threat
from assistant.games.champions.rules.board.view import BoardView
from assistant.games.champions.rules.state import Condition
from assistant.ui.kit import Button, Check, Choice, Rows, Text, column, row
from assistant.ui.page import Offer
from assistant.ui.shell import Option

_QUICK_AMOUNTS = range(1, 10)


class BoardPanel(ChampionsPanel):
    def build(self) -> QLayout:
        self.amount = 1
        self.villain, self.scheme, self.machinery = VillainCard(self), SchemeCard(self), Machinery(self)
        self.heroes = Rows(lambda: even(HeroCard(self)), HeroCard.set, row(gap=6))
        self.cards = CardsInPlay(self)
        self.amounts = Choice({amount: str(amount) for amount in _QUICK_AMOUNTS}, self.choose_amount, 1)
        for amount, button in self.amounts.buttons.items():
            button.set(name=f"Amount {amount}")
        self.larger = Button("10+", self._ask_amount, "tile", name="A larger amount")
        self.piercing = Check("Piercing")
        self.display = Button(
            on_click=self._show_display, kind="plain", icon="star", elide=True, name="Victory display"
        )
        strip = row(
            Text("Amount", "heading"),
            self.amounts,
            self.larger,
            self.piercing,
            Button("Incite", self.incite),
            Button("Add a card", self.add_card, icon="plus"),
            (even(self.display), 1),
            Button("Stages", self._ask_stage, "plain", icon="edit"),
            gap=6,
        )
        top = row(self.villain, self.scheme, (self.machinery, 1), gap=6)
        return column((top, 14), (self.heroes, 11), (self.cards, 13), strip, gap=6)

    @property
    def board(self) -> BoardView:
        assert self.view.board
        return self.view.board

    def refresh(self) -> None:
        board = self.board
        for part in (self.villain, self.scheme, self.machinery):
            part.set(board)
        self.heroes.set(list(board.heroes))
        self.cards.set(board.cards)
        self.display.set(f"Victory display: {len(board.victory_display)}")

    def choose_amount(self, amount: int) -> None:
        self.amount = amount
        self.amounts.set(amount)
        self.larger.set("10+" if amount in _QUICK_AMOUNTS else str(amount), lit=amount not in _QUICK_AMOUNTS)

    def _ask_amount(self) -> None:
        self.shell.ask_number("Amount", 10, self.choose_amount, 1, 999)

    def _spend(self, move: Move) -> None:
        self.choose_amount(1)
        self.piercing.set(lit=False)
        self.play(move)

    def health(self, sign: int, **target: Any) -> None:
        hit = Damage(amount=self.amount, piercing=self.piercing.checked, **target)
        self._spend(hit if sign < 0 else Recover(amount=self.amount, **target))

    def threat(self, sign: int, **target: Any) -> None:
        self._spend(Threat(amount=sign * self.amount, **target))

    def count(self, sign: int, **target: Any) -> None:
        self._spend(AddCounters(amount=sign * self.amount, **target))

    def incite(self) -> None:
        self._spend(Incite(amount=self.amount))

    def set_status(self, status: Condition, on: bool, **target: Any) -> None:
        self.play(SetStatus(status=status, on=on, **target))

    def status_options(self, now: Sequence[str], statuses: Sequence[Condition], **target: Any) -> list[Option]:
        return [
            Option(
                f"No longer {each}" if each in now else each.capitalize(),
                partial(self.set_status, each, each not in now, **target),
            )
            for each in statuses
        ]

    def add_card(self) -> None:
        from assistant.games.champions.panels.board.adding import AddSheet

        AddSheet(self, self.board.first_player)

    def open_collection(self) -> None:
        from assistant.games.champions.panels.board.collection import CollectionSheet

        CollectionSheet(self)

    def _show_display(self) -> None:
        lines = "\n".join(f"{card.name}: Victory {card.victory}" for card in self.board.victory_display)
        self.shell.sheet(
            "Victory display", column(Text(lines or "Defeated Victory cards will be listed here.", wrap=True))
        )

    def _ask_stage(self) -> None:
        text = "Stages advance by themselves. One that you pick here starts afresh, without its effects."
        scenario = self.table.state.scenario
        stages = enumerate(scenario.stages_in(self.table.state.in_play().expert_mode), 1)
        options = [
            *(
                Option(f"{scenario.villain} ({each.stage})", partial(self.put, "villain_stage", at))
                for at, each in stages
            ),
            *(Option(each.name, partial(self.put, "scheme_stage", at)) for at, each in enumerate(scenario.schemes, 1)),
        ]
        self.shell.choose("Correct a stage", options, text=text)

    def status(self) -> str:
        board = self.board
        if board.outcome:
            return f"{board.reason}: you have {board.outcome}"
        if board.phase == "players":
            return f"Round {board.round}, player phase · next threat: {board.phase_sum} = {board.phase_threat}"
        hazard = f" · deal {board.hazard} more for hazard" * bool(board.hazard)
        return f"Round {board.round}, villain phase{hazard}"

    def offers(self) -> list[Offer]:
        return commands.offers(self)
