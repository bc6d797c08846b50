"""The Market: every card by price, bought in one tap."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLayout, QSizePolicy

from assistant.core.words import counted
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.panel import ChampionsPanel, even
from assistant.games.champions.rules.facts import MarketCard, market
from assistant.games.champions.rules.market import Assign, Buy
from assistant.ui import theme
from assistant.ui.kit import Button, Rows, Why, button_face, column, grid, row
from assistant.ui.kit.text import elided, fitted, tip
from assistant.ui.page import Offer
from assistant.ui.shell import Option
from assistant.ui.theme import px

_PRICES = 7


def correct_owner(panel: ChampionsPanel, title: str, owner: str) -> None:
    def option(text: str, detail: str, player: str | None = None, refund: bool = False) -> Option:
        return Option(text, partial(panel.play, Assign(card=title, player=player, refund=refund)), detail)

    options = [
        option("Put it back, with a refund", f"{owner} gets the units back", refund=True),
        option("Put it back", "No units change"),
        *(option(f"It is {name}’s", "No units change", name) for name in panel.view.heroes if name != owner),
    ]
    panel.shell.choose(f"{owner} has {title}", options, text="A bought card stays for good. These correct a mistake.")


class _Ware(Button):
    def __init__(self, card: MarketCard) -> None:
        super().__init__(card.name, kind="tile", elide=True, tries=True)
        self.card, self.line = card, ("", "quiet")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(px(160), px(96))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def set_line(self, text: str, tone: str) -> None:
        if (text, tone) != self.line:
            self.line = (text, tone)
            self.setAccessibleDescription(f"{text}. {self.card.reminder}")
            self.update()

    def enterEvent(self, event: object) -> None:
        card = self.card
        what = f"{card.name}: {card.kind}, {counted(card.resources, 'resource')} to play."
        tip(self, "\n".join(filter(None, (what, card.reminder, self.why_not))))

    def paintEvent(self, event: QPaintEvent) -> None:
        button_face.paint(self, self.face._replace(text=""))
        inner, top = self.rect().adjusted(px(7), px(4), -px(3), -px(4)), Qt.AlignmentFlag.AlignTop
        strong, body = theme.metrics("strong"), theme.metrics()
        with QPainter(self) as painter:
            painter.setFont(theme.font("strong"))
            painter.setPen(theme.colour("text"))
            painter.drawText(inner, top, elided(strong, self.card.name, inner.width()))
            painter.setPen(theme.colour(self.line[1]))
            painter.drawText(inner, Qt.AlignmentFlag.AlignBottom, elided(strong, self.line[0], inner.width()))
            painter.setFont(theme.font())
            painter.setPen(theme.colour("quiet"))
            for index, words in enumerate(fitted(body, self.card.reminder, inner.width(), 3).splitlines()):
                painter.drawText(inner.adjusted(0, px(18) * (index + 1), 0, 0), top, words)


class MarketPanel(ChampionsPanel):
    def build(self) -> QLayout:
        cards = list(market().values())
        per_price = len(cards) // _PRICES
        self.wares = [_Ware(card) for first in range(per_price) for card in cards[first::per_price]]
        self.buyers: Rows[Button, str] = Rows(
            lambda: even(Button(kind="tile", elide=True, role="title")), self._buyer, row()
        )
        return column(row((self.buyers, 1), Why("market")), (grid(self.wares, _PRICES, gap=3), 1), gap=5)

    @property
    def buyer(self) -> str:
        name = self.draft.get("buyer", "")
        return name if name in self.view.units else next(iter(self.view.units))

    def pick(self, name: str) -> None:
        self.draft.put("buyer", name)
        self.changed()

    def _buyer(self, button: Button, name: str) -> None:
        chosen, units = name == self.buyer, counted(self.view.units[name], "unit")
        button.set(f"{units} · {name}", name=f"Buy for {name}", lit=chosen, icon="check" if chosen else "person")
        button.on_click = partial(self.pick, name)

    def refresh(self) -> None:
        view, buyer = self.view, self.buyer
        owners = {title: name for name, titles in view.market.items() for title in titles}
        self.buyers.set(list(view.units))
        for ware in self.wares:
            title, price = ware.card.name, counted(ware.card.units, "unit")
            if owner := owners.get(title):
                ware.set(name=f"{title}: {owner} has it", why_not="", lit=True, tone="good")
                ware.set_line(f"Owned: {owner}", "good")
                ware.on_click = partial(correct_owner, self, title, owner)
                continue
            buy, affordable = Buy(player=buyer, card=title), title in view.affordable[buyer]
            short = view.market_closed or f"{title} costs {ware.card.units}; {buyer} has {view.units[buyer]}."
            ware.set(name=f"Buy {title}", why_not="" if affordable else short, lit=False)
            ware.set_line(*((f"Buy for {price}", "accent") if affordable else (price, "quiet")))
            ware.on_click = partial(self.play, buy)

    def status(self) -> str:
        cards = len(self.view.affordable[self.buyer])
        can = f"can afford {counted(cards, 'card')}: tap one to buy it" if cards else "cannot afford any card"
        return self.view.market_closed or f"{self.buyer} {can}"

    def offers(self) -> list[Offer]:
        text = f"On to scenario {self.view.scenario}" if self.view.status == "between" else "Back to the scenario"
        back = Offer(text, partial(self.shell.go, "scenario"), keys.NEXT, primary=True)
        return [*self.player_keys(self.pick), back]
