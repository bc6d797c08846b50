"""A hero on the board."""

from functools import partial
from typing import TYPE_CHECKING

from assistant.games.champions.panels.board.controls import STATUSES, Dial, Statuses
from assistant.ui.kit import STRETCH, Card, Icon, Text, row, show

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel


class HeroCard(Card):
    def __init__(self, panel: "BoardPanel") -> None:
        self.panel, self.dial, self.counter = panel, Dial(), Dial("title")
        self.first, self.name = Icon("star", "accent", 16), Text(role="strong", elide=True)
        for button in (self.counter.less, self.counter.more):
            button.set(kind="plain")
        self.label, self.statuses = Text(role="heading"), Statuses(STATUSES[:3])
        head = row(self.first, (self.name, 1), self.label, gap=4)
        super().__init__(head, row(self.dial, STRETCH, self.counter, gap=2), self.statuses, gap=1, margin=(10, 5))

    def set(self, name: str) -> None:
        panel = self.panel
        hero, first = panel.board.heroes[name], name == panel.board.first_player
        self.set_look("empty" if not hero.hit_points else "lit" if first else "card")
        show(self.first, first)
        self.name.set(f"{name} · {panel.view.heroes[name]}" if hero.hit_points else f"Eliminated: {name}")
        health, correct = partial(panel.health, player=name), partial(panel.correct, f"hero:{name}")
        self.dial.aim(f"{name}’s hit points", hero.hit_points, health, correct)
        counter, count = ("counter", hero.counter) if hero.growth is None else ("growth", hero.growth)
        step, correct = partial(panel.count, counter=counter, player=name), partial(panel.correct, f"{counter}:{name}")
        self.label.set(counter.capitalize())
        self.counter.aim(f"{name}’s {counter}", count, step, correct)
        self.statuses.aim(name, hero.statuses, partial(panel.set_status, player=name))
