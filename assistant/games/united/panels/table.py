"""The live table, which gives way to the result when the game ends."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.model import Instruction
from assistant.games.united.panels import hero_menu, keys, questions, result
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.board import Board
from assistant.games.united.panels.dashboard import Dashboard
from assistant.games.united.panels.heroes import HeroRow
from assistant.games.united.panels.missions import Missions
from assistant.games.united.panels.offers import play_offers
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.ui.kit import STRETCH, Option, Poster, Rows, Step, boxed, column, row, show
from assistant.ui.page import Offer


class TablePanel(BattlePanel):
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

    def to_do_step(self, instruction: Instruction) -> Step:
        view, step = self.view, super().to_do_step(instruction)
        kind, _, seat = instruction.key.rpartition("/")
        if instruction.key == "question/banishment":
            banished = next(hero.name for hero in view.seats if hero.banished)
            return step._replace(answers=[Option("New hero…", partial(hero_menu.replace, self, banished))])
        if kind.endswith("/hero"):
            return step._replace(person=self.person(view.heroes[int(seat)]))
        if instruction.key == "turn" and self.turn_hero:
            return step._replace(person=self.person(view.turn))
        answers = [
            option._replace(person=self.person(option.text))
            if option.text == answer.move.get("hero", answer.move.get("next")) and option.text in view.heroes
            else option
            for option, answer in zip(step.answers, instruction.answers, strict=True)
        ]
        amount = next(filter(None, (each.amount(self, instruction.key) for each in pack_screens())), None)
        return step._replace(answers=answers, amount=amount)

    def offers(self) -> Sequence[Offer]:
        ring = [Offer.by_key(keys.RING, self.board.toggle_ring)] if self.view.status == "playing" else []
        return [*ring, *play_offers(self)]
