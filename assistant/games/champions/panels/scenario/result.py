"""The victory form: only what this scenario asks, with the units summed before they are recorded."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from assistant.core.words import counted
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.scenario.answers import Answers, victory_cards
from assistant.games.champions.panels.scenario.payout import Payout
from assistant.games.champions.panels.scenario.questions import Questions
from assistant.games.champions.panels.scenario.tick import Tick
from assistant.games.champions.rules.facts import artifacts
from assistant.games.champions.rules.scenario import Lose
from assistant.games.champions.rules.victory import Win
from assistant.ui.kit import STRETCH, Card, Divider, Rows, Stepper, Text, Why, row, show
from assistant.ui.page import Offer

if TYPE_CHECKING:
    from assistant.games.champions.panels.scenario.page import ScenarioPanel


class Result(QWidget):
    def __init__(self, panel: "ScenarioPanel") -> None:
        super().__init__()
        self.panel, self.answers = panel, Answers()
        self.cards: Rows[Tick, tuple[str, int]] = Rows(Tick, self._fill)
        self.other = Stepper("Other victory points", lambda points: self.answer(other_points=points), highest=99)
        other = row((Text("Victory points from other boxes", tone="quiet", wrap=True), 1), self.other)
        hint = Text("Tick the cards that are there.", tone="quiet")
        self.display = Card(
            hint, self.cards, STRETCH, Divider(), other, title="Victory display", beside=Why("victory"), width=300
        )
        self.questions, self.payout = Questions(self), Payout(self)
        self.name, self.stakes = (
            Text(role="figure", wrap=True, align="centre"),
            Text(tone="quiet", wrap=True, align="centre"),
        )
        self.plain = Card(STRETCH, self.name, self.stakes, STRETCH, title="In play")
        self.setLayout(row(self.display, (self.questions, 1), self.payout, (self.plain, 1), gap=12))

    def _fill(self, tick: Tick, card: tuple[str, int]) -> None:
        tick.check.set(card[0], detail=f"Victory {card[1]}")
        tick.set(card[0] in self.answers.ticked)
        tick.check.on_toggle = partial(self.tick, card[0])

    def answer(self, **changes: Any) -> None:
        self.panel.note(form=self.answers.but(**changes).model_dump(mode="json"))
        self.panel.changed()

    def tick(self, name: str, on: bool) -> None:
        others = tuple(each for each in self.answers.ticked if each != name)
        self.answer(ticked=(*others, name) if on else others)

    def _read(self) -> Answers:
        """The board answers once it is won or has been asked to, and again whenever it has changed since."""
        panel, board = self.panel, self.panel.view.board
        assert board
        if board.outcome == "won" or (board.used and panel.noted("from_board", False)):
            known = Answers.from_board(panel.view, board).model_dump(mode="json")
            if known != panel.noted("board_said", {}) or not panel.noted("form", {}):
                panel.note(form=known, board_said=known)
        return Answers.model_validate(panel.noted("form", {}))

    def _move(self) -> Win:
        return self.answers.move(self.panel.view, [card.name for card in artifacts()])

    def refresh(self) -> None:
        view = self.panel.view
        self.answers = self._read()
        for card in (self.display, self.questions, self.payout):
            show(card, view.asks)
        show(self.plain, not view.asks)
        if view.asks:
            self.cards.set(list(victory_cards(view).items()))
            self.other.set(self.answers.other_points)
            self.questions.set(view, self.answers)
            self.payout.set(view, self._move())
        else:
            loss = "Lose it, and the campaign is lost." if view.expert_campaign else "If you lose, you may try again."
            self.name.set(view.scenario_name)
            win = "When the game ends, record how it went." if view.standalone else "Win this, and the campaign is won."
            self.stakes.set(f"{win} {loss}")

    def without_hit_points(self) -> list[str]:
        view = self.panel.view
        return [name for name in view.heroes if "hit_points" in view.asks and name not in self.answers.hit_points]

    def ask_hit_points(self, first: str, then: Callable[[], object] | None = None) -> None:
        from assistant.games.champions.panels.scenario.hit_points import HitPointsSheet

        HitPointsSheet(self, first, then)

    def _unnamed(self) -> list[tuple[int, str]]:
        """An eliminated player's collected cards are counted but not logged, so they need no titles."""
        cards, hit_points = enumerate(self.answers.collection or ()), self.answers.hit_points
        return [
            (at, each.owner) for at, each in cards if each.owner and not each.card and hit_points.get(each.owner) != 0
        ]

    def _missing(self) -> str:
        """Open titles and hit points are not in the way: recording the win asks for them."""
        move = self._move()
        stand_ins = dict.fromkeys(self.without_hit_points(), 1)
        return self.panel.table.why_not(move.but(hit_points=move.hit_points | stand_ins))

    def _record(self) -> None:
        if unnamed := self._unnamed():
            self.questions.ask(*unnamed[0], then=self._record, to_go=len(unnamed))
        elif waiting := self.without_hit_points():
            self.ask_hit_points(waiting[0], self._record)
        else:
            self.panel.play(self._move())

    def offers(self) -> list[Offer]:
        panel = self.panel
        return [
            Offer("Back to set-up", partial(panel.go_to, "checklist")),
            Offer("We lost", partial(panel.play, Lose())),
            Offer("Record the win", self._record, keys.RESULT, primary=True, why_not=self._missing()),
        ]

    def status(self) -> str:
        board, name = self.panel.view.board, self.panel.view.scenario_name
        if missing := self._missing():
            return f"To record a win: {missing[0].lower()}{missing[1:]}"
        if unnamed := self._unnamed():
            return f"Record the win: it asks for {counted(len(unnamed), 'title')} in The Collection, one by one"
        if board and board.outcome == "won":
            return "Filled in from the board: check it, and record the win"
        return f"{name}: when the game ends, record it here"
