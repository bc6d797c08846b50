"""A hero on the board."""

from functools import partial

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.base import BoardBase, Statuses
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.rules.board.counters import ChangeForm, Give
from assistant.ui.kit import Bar, Button, Card, Option, Toggle, even, row
from assistant.ui.theme import px


def flip(panel: BoardBase, name: str) -> None:
    panel.play(ChangeForm(player=name, form="alter_ego" if panel.board.heroes[name].form == "hero" else "hero"))


class HeroCard(Card):
    def __init__(self, panel: BoardBase) -> None:
        self.panel, self.player = panel, ""
        self.dial, self.bar, self.statuses = Dial(), Bar(height=8), Statuses(panel)
        self.name = even(Button("", self._options, "plain", align="left", elide=True))
        self.form = Toggle("", lambda _on: flip(panel, self.player))
        self.form.dress(role="tag")
        self.form.setFixedWidth(px(78))
        head = row((self.name, 1), self.form, gap=0)
        super().__init__(head, self.dial, self.bar, 4, self.statuses, look="tinted", gap=0, margin=(5, 5))

    def _options(self) -> None:
        panel, name = self.panel, self.player
        spare = counters.spare(panel.board, name)
        options = [
            Option("Add a minion, ally or attachment", partial(panel.add_minion, name)),
            Option(spare.name, partial(panel.pad, spare, spare.more, spare.less), f"Now {spare.value}"),
            Option("Change the maximum", partial(panel.correct, f"maximum:{name}")),
            panel.option("Make first player", Give(item="first_player", player=name)),
            panel.status_options(panel.board.heroes[name].statuses, player=name)[-1],
        ]
        panel.shell.pad(self.name, f"{name} · {panel.view.heroes[name]}", options)

    def set(self, name: str) -> None:
        panel, board, self.player = self.panel, self.panel.board, name
        hero, person, identity = board.heroes[name], panel.person(name), panel.view.heroes[name]
        self.set_look("tinted" if hero.hit_points else "empty", person.ink)
        first = ", first player" if name == board.first_player else ""
        self.name.set(name if len(board.heroes) > 3 else f"{name} · {identity}", name=f"Hero of {name}{first}")
        self.name.dress(person=person)
        suited = hero.form == "hero" and hero.hit_points > 0
        form = "Hero" if suited else "Alter-ego" if hero.hit_points else "Out"
        self.form.set(form, name=f"{name}: hero form", lit=suited, tone=person.ink)
        panel.bind(self.dial, counters.hero(board, name), limit=hero.maximum)
        self.bar.set(hero.hit_points, hero.maximum, tone=person.ink)
        self.statuses.set(name, hero.statuses, name)
