"""The live board. Minus and plus move a number by 1, and a tap on the number offers larger amounts."""

from typing import Literal

from PySide6.QtWidgets import QLayout

from assistant.core.model import Instruction
from assistant.core.words import listed
from assistant.games.champions.panels.board import commands
from assistant.games.champions.panels.board.base import BoardBase
from assistant.games.champions.panels.board.cards import CardsInPlay
from assistant.games.champions.panels.board.enemy import SchemeCard, VillainCard, villain_keywords
from assistant.games.champions.panels.board.heroes import HeroCard
from assistant.games.champions.panels.board.machinery import Machinery
from assistant.games.champions.rules.board.answering import SkipActivations
from assistant.games.champions.rules.redraw import Redraw
from assistant.ui import theme
from assistant.ui.kit import (
    Button,
    DoNow,
    Outcome,
    Person,
    Poster,
    Rows,
    Step,
    Text,
    Turn,
    boxed,
    column,
    even,
    grid,
    row,
    show,
    side_by_side,
)
from assistant.ui.page import Offer
from assistant.ui.theme import px

_STACKED_DO_NOW = 340


class BoardPanel(BoardBase):
    do_now: DoNow
    stacks = True

    def build(self) -> QLayout:
        self.villain, self.scheme, self.machinery = VillainCard(self), SchemeCard(self), Machinery(self)
        self.heroes = Rows(
            lambda: even(HeroCard(self)), HeroCard.set, grid((), 2, gap=6) if theme.narrow else row(gap=6), columns=2
        )
        self.cards = CardsInPlay(self)
        self.skip = Button("Skip", lambda: self.play(SkipActivations()), "link", name="Skip the activations", height=24)
        self.warnings = Text(tone="villain", role="strong", wrap=True)
        self.own_draw = Button("We drew another card", self._redraw, icon="edit")
        self.do_now = DoNow(self.warnings, self.own_draw, width=304, beside=self.skip)
        top = side_by_side((even(self.villain), 14), (even(self.scheme), 11), gap=6)
        table = column(top, self.machinery, (self.cards, 1), self.heroes, gap=4)
        self.live, self.poster = boxed(side_by_side((table, 1), self.do_now, gap=8)), Poster()
        if theme.narrow:
            self.do_now.setMinimumHeight(px(_STACKED_DO_NOW))
        return column(self.live, self.poster)

    @property
    def _decided(self) -> bool:
        """A decided game gives way to its result, unless the players want to look at the numbers."""
        return bool(self.board.outcome) and self.noted("looking", "") != self.board.reason

    def refresh(self) -> None:
        board = self.board
        if not board.outcome and self.noted("looking", ""):
            self.note(looking="")
        for part in (self.villain, self.scheme, self.machinery):
            part.set(board)
        self.heroes.set(list(board.heroes))
        self.cards.set(board.cards)
        steps = self.to_do_steps()
        topic = f"Round {board.round}" if board.phase == "players" else "Villain phase"
        barred = [each.text for each in board.warnings if each.rule != "board"]
        with self.do_now.reshaping():
            self.do_now.set(steps, topic=topic, empty=self._idle())
            self.warnings.set("\n".join(barred))
            show(self.warnings, barred and board.phase == "players" and len(steps) <= 2)
            show(self.own_draw, board.last_draw)
            show(self.skip, board.activations and not board.outcome)
        if self._decided:
            people = [Person(hero, self.view.campaign.seats[name], name) for name, hero in self.view.heroes.items()]
            mood: Literal["won", "lost"] = "won" if board.outcome == "won" else "lost"
            kicker = f"{self.view.scenario_name} · round {board.round}"
            self.poster.set(Outcome(board.reason, mood, kicker, people, "Record it, or undo if a number was wrong."))
        show(self.live, not self._decided)
        show(self.poster, self._decided)

    def _redraw(self) -> None:
        if draw := self.board.last_draw:
            options = [self.option(name, Redraw(card=name)) for name in draw.options if name != draw.drawn]
            self.shell.choose(draw.title, options, text=f"The board has {draw.drawn}. Which did you draw instead?")

    def _idle(self) -> str:
        board = self.board
        if board.outcome:
            return f"{board.reason}: you have {board.outcome}. Record it, or correct the number."
        if board.phase == "villain":
            return "Finish the encounter cards, and end the round."
        attached = listed(card.id for card in board.attachments if card.host == board.villain.name)
        keywords = villain_keywords(board)
        lines = (
            "Take your turns. Tap your form when you flip.",
            f"{board.villain.name} has {attached}." if attached else "",
            f"{board.villain.name}: {listed(keywords)}." if keywords[1:] else "",
            board.villain.reminder,
            board.scheme.reminder,
        )
        warned = {each.text for each in board.warnings}
        return "\n\n".join(line for line in lines if line and line not in warned)

    def to_do_step(self, instruction: Instruction) -> Step:
        """Where the answers are amounts, any other amount can be given too."""
        step = super().to_do_step(instruction)
        move = instruction.answers[0].move if instruction.answers else {}
        if instruction.key == "waiting":
            step = step._replace(rule="")  # The open activation above it has the same “Why?”.
        one_player = all(each.move.get("player") == move.get("player") for each in instruction.answers)
        if one_player and move.get("player") in self.view.heroes:
            step = step._replace(person=self.person(move["player"]))
        if step.counts:
            step = step._replace(amount=lambda amount: self.play(self.move_called(**{**move, "amount": amount})))
        return step

    def whose_turn(self) -> Turn | None:
        board = self.board
        if board.outcome:
            return None
        if board.phase == "villain":
            return Turn(Person(board.villain.name), words="Villain phase")
        names = list(board.heroes)
        first = names.index(board.first_player)
        others = [self.person(name) for name in names[first + 1 :] + names[:first] if board.heroes[name].hit_points]
        return Turn(self.person(board.first_player), others, f"{board.first_player} first")

    def status(self) -> str:
        board = self.board
        if board.outcome:
            return f"{board.reason}: you have {board.outcome}"
        if board.phase == "players":
            return f"Threat to come: {board.phase_sum} = {board.phase_threat}"
        return f"Round {board.round}"

    def _look(self) -> None:
        self.note(looking=self.board.reason)
        self.changed()

    def offers(self) -> list[Offer]:
        if self._decided:
            return [Offer("Look at the board", self._look), *commands.decided_offers(self)]
        return commands.offers(self)
