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
        self.action, self.market = Button(tries=True), Text(tone="quiet", lines=2)
        health = column(row(self.hit_points, self.printed, STRETCH, gap=4), Text("hit points", tone="quiet"), gap=0)
        head = row(self.name, (self.hero, 1), gap=6)
        if roomy:
            figures = row(self.purse, (health, 1), gap=4)
            parts = (head, figures, 4, Divider(), 4, self.market, STRETCH, self.action)
            super().__init__(*parts, gap=2, margin=(14, 10))
        else:
            super().__init__(
                STRETCH, head, row(self.purse, (health, 1), self.action, gap=0), STRETCH, gap=2, margin=(12, 4)
            )


class Roster(Rows[_Player, str]):
    def __init__(self, panel: ChampionsPanel) -> None:
        super().__init__(lambda: _Player(roomy=len(panel.view.heroes) <= 2), self._show)
        self.panel, self.setting_up = panel, False
        self.setFixedWidth(px(256))

    def _visit(self, page: str, key: str, name: str) -> None:
        self.panel.draft_of(page).put(key, name)
        self.panel.shell.go(page)

    def _show(self, card: _Player, name: str) -> None:
        view = self.panel.view
        units, now, printed = view.units[name], view.hit_points[name], view.printed_hit_points[name]
        card.name.set(name)
        card.hero.set(view.heroes[name])
        card.units.set(str(units))
        card.unit_word.set("unit" if units == 1 else "units")
        card.hit_points.set(str(now))
        card.printed.set(f"/ {printed}" * (now < printed))
        card.market.set(f"Market: {', '.join(view.market[name]) or 'no cards yet'}" * (not view.standalone))
        healing = now < printed and self.setting_up
        self._offer(card, name, healing)
        show(card.action, healing or (card.roomy and view.status in ("between", "playing")))
        show(card.purse, not view.standalone)

    def _offer(self, card: _Player, name: str, healing: bool) -> None:
        """The most useful thing that this player can do now."""
        view, button = self.panel.view, card.action
        if healing:
            heal, offer = Heal(player=name), f"to {view.printed_hit_points[name]} for 1 unit"
            text, detail = (f"Heal {offer}", "") if card.roomy else ("Heal", "1 unit")
            button.set(text, detail=detail, name=f"Heal {name} {offer}", why_not=self.panel.table.why_not(heal))
            button.on_click = partial(self.panel.play, heal)
        elif view.affordable[name]:
            button.set("Spend units", name=f"Spend {name}’s units", why_not="")
            button.on_click = partial(self._visit, "market", "buyer", name)
        else:
            size = view.deck_sizes[name]
            button.set(
                f"Deck: {counted(size, 'card')}" if size else "Add a deck (optional)", name=f"{name}’s deck", why_not=""
            )
            button.on_click = partial(self._visit, "decks", "player", name)
