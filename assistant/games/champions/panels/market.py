"""The Market: every card by price, bought in one tap."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLayout, QSizePolicy

from assistant.core.words import counted
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.facts import MarketCard, market
from assistant.games.champions.rules.market import Assign, Buy
from assistant.ui import theme
from assistant.ui.kit import Button, Rows, Text, Why, boxed, button_face, column, even, row
from assistant.ui.kit.text import elided, set_type, tip
from assistant.ui.page import Offer, Option
from assistant.ui.theme import px


def correct_owner(panel: ChampionsPanel, title: str, owner: str) -> None:
    def option(text: str, detail: str, player: str | None = None, refund: bool = False) -> Option:
        return panel.option(text, Assign(card=title, player=player, refund=refund), detail)

    options = [
        option("Put it back, with a refund", f"{owner} gets the units back", refund=True),
        option("Put it back", "No units change"),
        *(option(f"It is {name}’s", "No units change", name) for name in panel.view.heroes if name != owner),
    ]
    panel.shell.choose(f"{owner} has {title}", options, text="A bought card stays for good. These correct a mistake.")


class _Ware(Button):
    def __init__(self, card: MarketCard) -> None:
        super().__init__(card.name, kind="tile", elide=True, tries=True, height=50)
        self.card, self.owner = card, ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_owner(self, owner: str) -> None:
        self.set(lit=bool(owner), tone="good")
        self.setAccessibleDescription(f"{counted(self.card.units, 'unit')}. {self.card.reminder}")
        if owner != self.owner:
            self.owner = owner
            self.update()

    def enterEvent(self, event: object) -> None:
        card = self.card
        what = f"{card.name}: {card.kind}, {counted(card.resources, 'resource')} to play."
        tip(self, "\n".join(filter(None, (what, card.reminder, self.why_not))))

    def paintEvent(self, event: QPaintEvent) -> None:
        button_face.paint(self, self.face._replace(text=""))
        strong, body, flags = theme.metrics("strong"), theme.metrics(), Qt.AlignmentFlag
        inner = QRect(px(10), (self.height() - px(40)) // 2, self.width() - px(20), px(40))
        spare = inner.width() - strong.horizontalAdvance(self.card.name) - px(8)
        with QPainter(self) as painter:
            set_type(painter, "strong", "quiet" if self.why_not else "text")
            painter.drawText(inner, flags.AlignTop, self.card.name)
            painter.setPen(theme.colour("good"))
            painter.drawText(
                inner,
                flags.AlignTop | flags.AlignRight,
                elided(strong, f"{self.owner} has it", spare) * bool(self.owner),
            )
            set_type(painter, "body", "quiet")
            painter.drawText(inner, flags.AlignBottom, elided(body, self.card.gist, inner.width()))
            if not self.owner:
                painter.setPen(theme.colour("quiet" if self.why_not else "accent"))
                painter.drawText(inner, flags.AlignTop | flags.AlignRight, self.card.tag)


class MarketPanel(ChampionsPanel):
    def build(self) -> QLayout:
        self.wares = [_Ware(card) for card in market().values()]
        self.prices = {ware.card.units: Text(str(ware.card.units), "figure") for ware in self.wares}
        self.buyers: Rows[Button, str] = Rows(
            lambda: even(Button(kind="tile", elide=True, role="title")), self._buyer, row(gap=4)
        )
        shelves = []
        for units, price in self.prices.items():
            label = boxed(row(price, (Text("unit" if units == 1 else "units", tone="quiet"), 1), gap=6), width=66)
            shelves.append((row(label, *((each, 1) for each in self.wares if each.card.units == units), gap=4), 1))
        buyers = row(boxed(row(Text("Buyer", "heading")), width=66), (self.buyers, 1), Why("market"), gap=4)
        return column(buyers, 4, *shelves, gap=4)

    @property
    def buyer(self) -> str:
        name = self.draft.get("buyer", "")
        return name if name in self.view.units else next(iter(self.view.units))

    def pick(self, name: str) -> None:
        self.keep("buyer", name)

    def _buyer(self, button: Button, name: str) -> None:
        chosen, units = name == self.buyer, counted(self.view.units[name], "unit")
        button.set(f"{units} · {name}", name=f"Buy for {name}", lit=chosen, icon="check" if chosen else "person")
        button.on_click = partial(self.pick, name)

    def refresh(self) -> None:
        view, buyer = self.view, self.buyer
        owners = {title: name for name, titles in view.market.items() for title in titles}
        self.buyers.set(list(view.units))
        for units, price in self.prices.items():
            price.set(str(units), "accent" if units <= view.units[buyer] and not view.market_closed else "quiet")
        for ware in self.wares:
            title, owner = ware.card.name, owners.get(ware.card.name, "")
            ware.set_owner(owner)
            if owner:
                ware.set(name=f"{title}: {owner} has it", why_not="")
                ware.on_click = partial(correct_owner, self, title, owner)
            else:
                short = view.market_closed or f"{title} costs {ware.card.units}; {buyer} has {view.units[buyer]}."
                ware.set(name=f"Buy {title}", why_not="" if title in view.affordable[buyer] else short)
                ware.on_click = partial(self.play, Buy(player=buyer, card=title))

    def status(self) -> str:
        cards = len(self.view.affordable[self.buyer])
        can = f"can afford {counted(cards, 'card')}: tap one to buy it" if cards else "cannot afford any card"
        return self.view.market_closed or f"{self.buyer} {can}"

    def offers(self) -> list[Offer]:
        text = f"On to scenario {self.view.scenario}" if self.view.status == "between" else "Back to the scenario"
        back = Offer(text, partial(self.shell.go, "scenario"), keys.NEXT, primary=True)
        return [*self.player_keys(self.pick), back]
