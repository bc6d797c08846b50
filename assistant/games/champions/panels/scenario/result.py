"""The victory form: only what this scenario asks, with its pay summed before it is recorded."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.scenario.answer import toggled
from assistant.games.champions.panels.scenario.answers import Values, VictoryForm, values_of, values_of_old_draft
from assistant.games.champions.panels.scenario.hit_points import HitPointsSheet
from assistant.games.champions.panels.scenario.losing import record_loss
from assistant.games.champions.panels.scenario.payout import Payout
from assistant.games.champions.panels.scenario.questions import Points, Questions
from assistant.games.champions.panels.scenario.steps import StepPanel
from assistant.games.champions.rules.victory import WinGame
from assistant.ui.kit import STRETCH, Card, Text, row, show, side_by_side
from assistant.ui.page import Offer


class _VictoryCards(QWidget):
    """The form's cards, side by side."""

    def __init__(self, form: VictoryForm) -> None:
        super().__init__()
        self.form = form
        self.display, self.questions, self.payout = Points(form), Questions(form), Payout(form)
        self.setLayout(side_by_side(self.display, (self.questions, 1), self.payout, gap=12))

    def refresh(self) -> None:
        form = self.form
        show(self.display, form.questions("points"))
        if form.questions("points"):
            self.display.refresh()
        self.questions.set(form.view)
        self.payout.set(form.view, form.move())

    def unnamed(self) -> list[tuple[int, str]]:
        """An eliminated player's cards are counted but not logged, so they need no titles."""
        form = self.form
        cards = enumerate(card for each in form.questions("cards")[:1] for card in form.values.get(each.key) or ())
        owned = ((place, card["owner"]) for place, card in cards if card.get("owner") and not card["card"])
        return [(place, owner) for place, owner in owned if form.hit_points.get(owner) != 0]


class Result(QWidget):
    def __init__(self, panel: StepPanel) -> None:
        super().__init__()
        self.panel = panel
        self.form = VictoryForm(panel.shell, panel.table.game, panel.view, self._keep)
        self.form.to_be_logged = self._to_be_logged
        self.cards = _VictoryCards(self.form)
        self.name = Text(role="figure", wrap=True, align="centre")
        self.stakes = Text(tone="quiet", wrap=True, align="centre")
        self.plain = Card(STRETCH, self.name, self.stakes, STRETCH, title="In play")
        self.setLayout(row((self.cards, 1), (self.plain, 1)))

    def _to_be_logged(self, move: WinGame) -> list[str] | None:
        try:
            return self.panel.rules.to_be_logged(self.panel.table.state, move)
        except Refusal as refusal:
            return [refusal.message]

    def _keep(self, values: Values) -> None:
        self.panel.note(answers=values)
        self.panel.changed()

    def answer(self, **changes: Any) -> None:
        self.form.answer(**changes)

    def tick(self, name: str, on: bool) -> None:
        """Ticks a yes-or-no question by its key, or one of a question's options by its value."""
        for question in self.form.view.campaign.questions:
            if question.kind == "tick" and question.key == name:
                self.answer(**{name: on})
            elif question.kind == "points" and any(each.value == name for each in question.options):
                self.cards.display.tick(name, on)
            elif any(each.value == name for each in question.options):
                self.answer(**{question.key: toggled(self.form.values.get(question.key, ()), name, on)})

    def _read(self) -> Values:
        """The board answers once it is won or has been asked to, and again whenever it has changed since."""
        panel, board = self.panel, self.panel.view.board
        assert board
        old: Values = panel.noted("form", {})
        if old:
            panel.note(answers=values_of_old_draft(panel.view.campaign.questions, old), form=None)
        if board.outcome == "won" or (board.used and panel.noted("from_board", False)):
            known = values_of(panel.view.campaign.questions, board.answers)
            if known != panel.noted("board_said", {}) or not panel.noted("answers", {}):
                panel.note(answers=known, board_said=known)
        return panel.noted("answers", {})

    def refresh(self) -> None:
        view = self.panel.view
        self.form.view, self.form.values = view, self._read()
        show(self.cards, view.asks)
        show(self.plain, not view.asks)
        if view.asks:
            self.cards.refresh()
            return
        last = view.scenario == len(view.campaign.scenarios) and not view.standalone
        loss = "Lose it, and the campaign is lost." if view.expert_campaign else "If you lose, you may try again."
        win = "Win this, and the campaign is won." if last else "When the game ends, record how it went."
        self.name.set(view.scenario_name)
        self.stakes.set(f"{win} {loss}")

    def without_hit_points(self) -> list[str]:
        return self.form.without_hit_points()

    def ask_hit_points(self, first: str, then: Callable[[], object] | None = None) -> None:
        HitPointsSheet(self.form, first, then)

    def _missing(self) -> str:
        """Open titles and hit points are not in the way: recording the win asks for them."""
        for question in self.form.view.campaign.questions:
            answer = self.form.values.get(question.key)
            if not (question.required and self.form.applies(question)):
                continue
            if answer and question.count is not None and len(answer) != question.count:
                return f"Tick {question.count}, not {len(answer)}, for “{question.title}”."
            if answer is None or (question.count and not answer):
                return f"Answer “{question.title}”."
        move = self.form.move()
        stand_ins = dict.fromkeys(self.without_hit_points(), 1)
        return self.panel.table.why_not(move.but(hit_points=move.hit_points | stand_ins))

    def _record(self) -> None:
        if unnamed := self.cards.unnamed():
            self.cards.questions.ask(*unnamed[0], then=self._record, to_go=len(unnamed))
        elif waiting := self.without_hit_points():
            self.ask_hit_points(waiting[0], self._record)
        else:
            self.panel.play(self.form.move())

    def _asked_of_a_loss(self) -> list[str]:
        """What the form still needs to know of a game that the board says is lost."""
        view = self.panel.view
        lost = view.board is not None and view.board.outcome == "lost"
        return [each.title for each in view.campaign.questions if lost and each.also_if_lost]

    def offers(self) -> list[Offer]:
        panel, board = self.panel, self.panel.view.board
        lost = board is not None and board.outcome == "lost"
        return [
            Offer("Back to set-up", partial(panel.go_to, "checklist")),
            Offer("We lost", lambda: record_loss(panel, self.form.loss()), primary=lost),
            Offer("Record the win", self._record, keys.RESULT, primary=not lost, why_not=self._missing()),
        ]

    def status(self) -> str:
        board, name = self.panel.view.board, self.panel.view.scenario_name
        if asked := self._asked_of_a_loss():
            return f"{' '.join(asked)} Answer that, then tap We lost"
        if board and board.outcome == "lost":
            return "The board says that this game is lost: tap We lost, or undo"
        if missing := self._missing():
            return f"To record a win: {missing[0].lower()}{missing[1:]}"
        if unnamed := self.cards.unnamed():
            return f"Record the win: it asks for {counted(len(unnamed), 'title')}, one by one"
        if board and board.outcome == "won":
            return "Filled in from the board: check it, and record the win"
        return f"{name}: when the game ends, record it here"
