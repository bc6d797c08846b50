"""The players beside the scenario: units, hit points and the paid heal."""

from functools import partial

from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.scenario import Heal
from assistant.ui.kit import STRETCH, Button, Card, Rows, Text, boxed, column, row, show
from assistant.ui.theme import px


class _Player(Card):
    def __init__(self) -> None:
        self.name, self.hero = Text(role="strong", elide=True), Text(tone="quiet", elide=True)
        self.units, self.unit_word = Text(role="number", tone="accent"), Text(tone="quiet")
        self.hit_points, self.printed = Text(role="number"), Text(tone="quiet")
        self.purse = boxed(column(self.units, self.unit_word, gap=0), width=76)
        self.heal = Button("Heal", detail="1 unit", tries=True)
        self.market = Text(tone="quiet", lines=4)
        health = column(self.hit_points, self.printed, gap=0)
        figures = row(self.purse, health, STRETCH, self.heal, gap=4)
        super().__init__(
            STRETCH, row(self.name, (self.hero, 1), gap=6), figures, self.market, STRETCH, gap=2, margin=(14, 4)
        )


class Roster(Rows[_Player, str]):
    def __init__(self, panel: ChampionsPanel) -> None:
        super().__init__(_Player, self._show)
        self.panel, self.setting_up = panel, False
        self.setFixedWidth(px(256))

    def _show(self, card: _Player, name: str) -> None:
        view = self.panel.view
        units, now, printed = view.units[name], view.hit_points[name], view.printed_hit_points[name]
        card.name.set(name)
        card.hero.set(view.heroes[name])
        card.units.set(str(units))
        card.unit_word.set("unit" if units == 1 else "units")
        card.hit_points.set(str(now))
        card.printed.set(f"of {printed} HP" if now < printed else "hit points")
        card.market.set(f"Market: {', '.join(view.market[name])}" if view.market[name] else "No Market cards yet")
        offered = now < printed and self.setting_up
        if offered:
            heal = Heal(player=name)
            card.heal.set(name=f"Heal {name} to {printed} for 1 unit", why_not=self.panel.table.why_not(heal))
            card.heal.on_click = partial(self.panel.play, heal)
        show(card.heal, offered)
        show(card.purse, not view.standalone)
        show(card.market, len(view.units) <= 2 and not view.standalone)
