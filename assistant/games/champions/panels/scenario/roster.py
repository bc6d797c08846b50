"""The players beside the scenario: what they have earned, their hit points, and what they can do now."""

from functools import partial
from typing import Any

from assistant.core.words import counted
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.declared import Action
from assistant.ui import theme
from assistant.ui.kit import STRETCH, Button, Card, Disc, Divider, Rows, Text, boxed, column, row, show
from assistant.ui.theme import px


class _Player(Card):
    """With one or two players there is room for their campaign cards and a wide button."""

    def __init__(self, roomy: bool) -> None:
        self.roomy, self.disc = roomy, Disc(size=28 if roomy else 22)
        self.name, self.hero = Text(role="title" if roomy else "strong", elide=True), Text(tone="quiet", elide=True)
        self.units, self.unit_word = Text(role="number", tone="accent"), Text(tone="quiet")
        self.hit_points, self.printed = Text(role="number"), Text(role="strong", tone="quiet")
        self.purse = boxed(column(self.units, self.unit_word, gap=0), width=76 if roomy else 64)
        self.action, self.market = Button(tries=True), Text(tone="quiet", lines=2)
        self.caption = Text(tone="quiet")
        health = column(row(self.hit_points, self.printed, STRETCH, gap=4), self.caption, gap=0)
        head = row(self.disc, self.name, (self.hero, 1), gap=6)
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
        super().__init__(
            lambda: _Player(roomy=len(panel.view.heroes) <= 2), self._show, columns=2 if theme.narrow else 0
        )
        self.panel, self.setting_up = panel, False
        self.setFixedWidth(px(256))

    def _visit(self, page: str, key: str, name: str) -> None:
        self.panel.draft_of(page).put(key, name)
        self.panel.shell.go(page)

    def _show(self, card: _Player, name: str) -> None:
        view = self.panel.view
        log, now, printed = view.campaign.players[name], view.hit_points[name], view.printed_hit_points[name]
        now, printed = log.starts or (now, printed)
        purse = log.amounts[0] if log.amounts and self.panel.rules.pays[0] else None
        card.disc.set(self.panel.person(name))
        card.set_look("tinted", self.panel.person(name).ink)
        card.name.set(name)
        card.hero.set(view.heroes[name])
        if purse:
            card.units.set(str(purse.value))
            card.unit_word.set(purse.one if purse.value == 1 else purse.many)
        card.hit_points.set(str(now))
        card.printed.set(f"/ {printed}" if now < printed else "")
        choices: dict[str, Any] = self.panel.noted("choices", {})
        away = view.status == "between" and name in choices.get("absent", ())
        card.caption.set("hit points · away" if away else "hit points, on rejoining" if log.rejoins else "hit points")
        source = view.campaign.source
        gained = f"{source.capitalize()}: {', '.join(view.gained[name]) or 'no cards yet'}" if source else ""
        card.market.set((log.healing or gained) if self.setting_up or log.rejoins else (gained or log.healing))
        action = log.setup if self.setting_up else None
        self._offer(card, name, action)
        show(card.action, action or (card.roomy and view.status in ("between", "playing")))
        show(card.purse, purse)

    def _offer(self, card: _Player, name: str, action: Action | None) -> None:
        """The most useful thing that this player can do now."""
        view, button, rules = self.panel.view, card.action, self.panel.rules
        if action:
            move = self.panel.move_called(**action.move)
            text = f"{action.text} {action.detail}" if card.roomy else action.text
            button.set(text, name=f"{action.text} {name} {action.detail}", why_not=self.panel.table.why_not(move))
            button.set(detail="" if card.roomy else action.cost)
            button.on_click = partial(self.panel.play, move)
        elif view.campaign.players[name].can_shop and not rules.pays[0]:
            button.set(rules.shop[1], name=f"{rules.shop[1]} for {name}", why_not="")
            button.on_click = partial(self.panel.shell.go, rules.shop[0])
        elif view.campaign.players[name].can_shop:
            button.set(f"Spend {rules.pays[1]}", name=f"Spend {name}’s {rules.pays[1]}", why_not="")
            button.on_click = partial(self._visit, rules.shop[0], "buyer", name)
        else:
            size = view.deck_sizes[name]
            button.set(
                f"Deck: {counted(size, 'card')}" if size else "Add a deck (optional)", name=f"{name}’s deck", why_not=""
            )
            button.on_click = partial(self._visit, "decks", "player", name)
