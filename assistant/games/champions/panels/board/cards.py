"""The side schemes and minions in play."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtWidgets import QWidget

from assistant.games.champions.panels.board.controls import STATUSES, Dial
from assistant.games.champions.panels.panel import even
from assistant.games.champions.rules.board.cards import ClearCard, Engage
from assistant.games.champions.rules.board.view import CardView
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Text, column, row, show
from assistant.ui.shell import Option

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel

_IN_A_ROW = 7
"""More than this are shown in short rows."""
_WIDEST_SHARE = 4
"""A card takes a quarter of the row at most."""
_ORDER = ("side_scheme", "other", "minion")


def described(card: CardView) -> str:
    """The most pressing words first, since the tile may cut the rest."""
    what = card.engaged or ("Scheme" if card.kind == "side_scheme" else "Counters")
    return " · ".join((*card.statuses, what, *dict.fromkeys(card.traits)))


class _Tile(Card):
    def __init__(self, large: bool) -> None:
        self.large = large
        self.name = Button(kind="plain", elide=True, align="centre" if large else "left")
        self.dial = Dial("number" if large else "figure")
        parts = (
            column(STRETCH, self.name, row(STRETCH, self.dial, STRETCH, gap=0), STRETCH, gap=0)
            if large
            else row((self.name, 1), self.dial, gap=0)
        )
        super().__init__(parts, margin=(4, 4) if large else 1)


class CardsInPlay(QWidget):
    def __init__(self, panel: "BoardPanel") -> None:
        super().__init__()
        self.panel = panel
        self.large = Rows(lambda: even(_Tile(large=True)), self._fill, row(gap=6))
        self.line = row(self.large, STRETCH, gap=0)
        self.small = Rows(lambda: _Tile(large=False), self._fill, columns=4, gap=2)
        self.scroller = Scroll(column(self.small, STRETCH, gap=0))
        words = Text("No side schemes or minions. Add a card when one is revealed.", tone="quiet", align="centre")
        self.empty = Card(words, look="empty")
        self.setLayout(column(self.line, self.scroller, self.empty, gap=0))

    def set(self, cards: list[CardView]) -> None:
        cards, many = sorted(cards, key=lambda card: _ORDER.index(card.kind)), len(cards) > _IN_A_ROW
        self.large.set([] if many else cards)
        self.small.set(cards if many else [])
        self.line.setStretch(0, len(cards))
        self.line.setStretch(1, max(_WIDEST_SHARE - len(cards), 0))
        show(self.large, cards and not many)
        show(self.scroller, many)
        show(self.empty, not cards)

    def _fill(self, tile: _Tile, card: CardView) -> None:
        panel = self.panel
        step, what = {
            "minion": (panel.health, "hit points"),
            "side_scheme": (panel.threat, "threat"),
            "other": (panel.count, "counters"),
        }[card.kind]

        text, detail = (card.id, described(card)) if tile.large else (f"{card.id} · {described(card)}", "")
        tile.name.set(text, detail=detail, name=f"{card.id}: options")
        tile.name.on_click = partial(self.options, card)
        correct = partial(panel.correct, f"card:{card.id}")
        tile.dial.aim(f"{card.id} {what}", card.left, partial(step, card=card.id), correct)

    def options(self, card: CardView) -> None:
        def clear(text: str, how: Literal["defeated", "discarded", "removed"], detail: str) -> Option:
            return Option(text, partial(panel.play, ClearCard(card=card.id, how=how)), detail)

        panel, options = self.panel, []
        away = "To The Collection" if panel.board.collection_limit else "To the discard pile"
        if card.kind != "other":
            options.append(clear("Defeat it", "defeated", away if card.victory is None else "To the victory display"))
        options += [clear("Discard it", "discarded", away), clear("Take it off the board", "removed", "With no effect")]
        if card.kind == "minion":
            options += panel.status_options(card.statuses, STATUSES, card=card.id)
            others = (name for name in panel.view.heroes if name != card.engaged)
            options += [
                Option(f"Engage {name}", partial(panel.play, Engage(card=card.id, player=name))) for name in others
            ]
        panel.shell.choose(card.id, options, text=described(card))
