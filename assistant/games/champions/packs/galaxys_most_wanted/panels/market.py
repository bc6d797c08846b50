"""The Market: every card by price, bought in one tap."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QLayout

from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.panels.ware import Ware
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import market
from assistant.games.champions.packs.galaxys_most_wanted.rules.market import Buy
from assistant.games.champions.packs.galaxys_most_wanted.rules.view import View
from assistant.games.champions.panels.campaign_log.players import correct_owner
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.ui import theme
from assistant.ui.kit import Button, Option, Rows, Text, Why, boxed, column, even, grid, row
from assistant.ui.page import Offer


class MarketPanel(ChampionsPanel):
    stacks = True

    @property
    def view(self) -> View:
        return cast("View", self.table.view)

    def build(self) -> QLayout:
        self.wares = [Ware(card) for card in market().values()]
        self.prices = {ware.card.units: Text(str(ware.card.units), "figure") for ware in self.wares}
        self.buyers: Rows[Button, str] = Rows(
            lambda: even(Button(kind="tile", elide=True, role="title")),
            self._buyer,
            grid((), 2, gap=4) if theme.narrow else row(gap=4),
            columns=2,
        )
        shelves = []
        for units, price in self.prices.items():
            label = boxed(row(price, (Text("unit" if units == 1 else "units", tone="quiet"), 1), gap=6), width=66)
            wares = [each for each in self.wares if each.card.units == units]
            shelves.append((row(label, (grid(wares, 2 if theme.narrow else len(wares), gap=4), 1), gap=4), 1))
        buyers = row(boxed(row(Text("Buyer", "heading")), width=66), (self.buyers, 1), Why("market"), gap=4)
        return column(buyers, 4, *shelves, gap=14 if theme.narrow else 4)

    @property
    def buyer(self) -> str:
        name = self.draft.get("buyer", "")
        return name if name in self.view.units else next(iter(self.view.units))

    def pick(self, name: str) -> None:
        self.keep("buyer", name)

    def _buyer(self, button: Button, name: str) -> None:
        chosen, units = name == self.buyer, counted(self.view.units[name], "unit")
        button.set(f"{units} · {name}", name=f"Buy for {name}", lit=chosen, icon="check" if chosen else "")
        button.dress(person=self.person(name))
        button.on_click = partial(self.pick, name)

    def refresh(self) -> None:
        view, buyer = self.view, self.buyer
        owners = {title: name for name, titles in view.market.items() for title in titles}
        self.buyers.set(list(view.units))
        for units, price in self.prices.items():
            price.set(str(units), "accent" if units <= view.units[buyer] and not view.market_closed else "quiet")
        for ware in self.wares:
            title, owner = ware.card.name, owners.get(ware.card.name, "")
            if owner:
                ware.set(name=f"{title}: {owner} has it", why_not="")
                ware.on_click = partial(correct_owner, self, title, owner)
            else:
                short = view.market_closed or f"{title} costs {ware.card.units}; {buyer} has {view.units[buyer]}."
                ware.set(name=f"Buy {title}", why_not="" if title in view.affordable[buyer] else short)
                ware.on_click = partial(self._buy, ware, buyer)
            ware.set_owner(owner)

    def _buy(self, ware: Ware, buyer: str) -> None:
        """A purchase that takes the unit that a heal would need is offered beside keeping it."""
        view, move = self.view, Buy(player=buyer, card=ware.card.name)
        if move.card not in view.spends_heal.get(buyer, ()):
            self.play(move)
            return
        hurt, full = view.hit_points[buyer], view.printed_hit_points[buyer]
        options = [
            self.option(f"Spend it on {move.card}", move, f"Start at {hurt} of {full} hit points"),
            Option("Keep a unit to heal", lambda: None),
        ]
        self.shell.pad(ware, f"That leaves {buyer} no unit to heal", options)

    def status(self) -> str:
        cards = len(self.view.affordable[self.buyer])
        can = f"can afford {counted(cards, 'card')}: tap one to buy it" if cards else "cannot afford any card"
        if self.view.spends_heal.get(self.buyer):
            can += ". Healing at set-up will cost 1"
        return self.view.market_closed or f"{self.buyer} {can}"

    def offers(self) -> list[Offer]:
        return [*self.player_keys(self.pick), self.to_the_scenario()]
