"""A hero on the board."""

from functools import partial
from typing import TYPE_CHECKING

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.controls import action, show_statuses
from assistant.games.champions.panels.dial import Dial
from assistant.ui.kit import STRETCH, Button, Card, even, row
from assistant.ui.theme import px

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel


class HeroCard(Card):
    def __init__(self, panel: "BoardPanel") -> None:
        self.panel, self.dial, self.spare = panel, Dial(), Dial("title")
        self.name = even(
            Button("", partial(panel.machinery.give, "first_player"), "plain", role="title", align="left", elide=True)
        )
        self.status, self.minion = action("Status"), action("Minion")
        self.minion.set(kind="normal")
        self.spare.setFixedWidth(px(180))
        head, foot = row((self.name, 1), self.status, gap=0), row(self.minion, STRETCH, self.spare, gap=0)
        super().__init__(head, (self.dial, 1), foot, gap=3, margin=(8, 6))

    def set(self, name: str) -> None:
        panel, board = self.panel, self.panel.board
        hero, first = board.heroes[name], name == board.first_player
        self.set_look("card" if hero.hit_points else "empty")
        role = ", first player" * first
        self.name.set(f"{name} · {panel.view.heroes[name]}", icon="star" * first, name=f"Hero of {name}{role}")
        show_statuses(self.status, name, hero.statuses)
        self.status.on_click = partial(panel.ask_status, name)
        caption, printed = "hit points" if hero.hit_points else "eliminated", panel.view.printed_hit_points[name]
        panel.bind(self.dial, counters.hero(board, name), caption, printed, "good")
        panel.bind(self.spare, counters.spare(board, name), "counters" if hero.growth is None else "growth")
        self.minion.set(name=f"Add a minion for {name}")
        self.minion.on_click = partial(panel.add_minion, name)
