"""The players beside the scenario: units, hit points and the paid heal."""

from functools import partial

from assistant.core.words import counted
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.scenario import Heal
from assistant.ui.kit import STRETCH, Button, Card, Divider, Rows, Text, boxed, column, row, show
from assistant.ui.theme import px


class _Player(Card):
    """With one or two players there is room for their Market cards and a wide button."""

    def __init__(self, roomy: bool) -> None:
        self.roomy = roomy
        self.name, self.hero = Text(role="title" if roomy else "strong", elide=True), Text(tone="quiet", elide=True)
        self.units, self.unit_word = Text(role="number", tone="accent"), Text(tone="quiet")
        self.hit_points, self.printed = Text(role="number"), Text(role="strong", tone="quiet")
        self.purse = boxed(column(self.units, self.unit_word, gap=0), width=76 if roomy else 64)
        self.heal, self.market = Button(tries=True), Text(tone="quiet", lines=2)
        self.shop = Button("Spend units", icon="cards")
        health = column(row(self.hit_points, self.printed, STRETCH, gap=4), Text("hit points", tone="quiet"), gap=0)
        head = row(self.name, (self.hero, 1), gap=6)
        if roomy:
            figures = row(self.purse, (health, 1), gap=4)
            parts = (head, figures, 4, Divider(), 4, self.market, STRETCH, self.heal, self.shop)
            super().__init__(*parts, gap=2, margin=(14, 10))
        else:
            super().__init__(
                STRETCH, head, row(self.purse, (health, 1), self.heal, gap=0), STRETCH, gap=2, margin=(12, 4)
            )


class Roster(Rows[_Player, str]):
    def __init__(self, panel: ChampionsPanel) -> None:
        super().__init__(lambda: _Player(roomy=len(panel.view.heroes) <= 2), self._show)
        self.panel, self.setting_up = panel, False
        self.setFixedWidth(px(256))

    def _shop(self, name: str) -> None:
        self.panel.shell.shelf(f"draft/{self.panel.table.id}/market").put("buyer", name)
        self.panel.shell.go("market")

    def _show(self, card: _Player, name: str) -> None:
        view = self.panel.view
        units, now, printed = view.units[name], view.hit_points[name], view.printed_hit_points[name]
        card.name.set(name)
        card.hero.set(view.heroes[name])
        card.units.set(str(units))
        card.unit_word.set("unit" if units == 1 else "units")
        card.hit_points.set(str(now))
        card.printed.set(f"/ {printed}" * (now < printed))
        deck = f"Deck: {counted(view.deck_sizes[name], 'card')}" * bool(view.deck_sizes[name])
        card.market.set(deck if view.standalone else f"Market: {', '.join(view.market[name]) or 'no cards yet'}")
        offered = now < printed and self.setting_up
        if offered:
            heal, offer = Heal(player=name), f"to {printed} for 1 unit"
            text, detail = (f"Heal {offer}", "") if card.roomy else ("Heal", "1 unit")
            card.heal.set(text, detail=detail, name=f"Heal {name} {offer}", why_not=self.panel.table.why_not(heal))
            card.heal.on_click = partial(self.panel.play, heal)
        card.shop.set(name=f"Spend {name}’s units")
        card.shop.on_click = partial(self._shop, name)
        show(card.shop, view.affordable[name])
        show(card.heal, offered)
        show(card.purse, not view.standalone)
