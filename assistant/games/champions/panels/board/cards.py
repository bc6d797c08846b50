"""The side schemes and minions in play."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.rules.board.cards import ClearCard, Engage
from assistant.games.champions.rules.board.shapes import CardView
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Text, column, even, row, show
from assistant.ui.page import Option
from assistant.ui.theme import px

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel

_IN_A_ROW = 7
"""More than this are shown in short rows."""
_PLACES = 6
"""Until the row is this full, a new card leaves the others their size."""
_ORDER = ("side_scheme", "other", "minion")


def _what(card: CardView) -> str:
    return f"Minion · {card.engaged}" if card.engaged else "Side scheme" if card.kind == "side_scheme" else "Counters"


def _traits(card: CardView) -> str:
    """The most pressing words first, since the tile may cut the rest."""
    traits = sorted(set(card.traits), key=lambda trait: (trait not in ("crisis", "guard", "patrol"), trait))
    traits = [f"{trait} ×{count}" if (count := card.traits.count(trait)) > 1 else trait for trait in traits]
    victory = [f"Victory {card.victory}"] * (card.victory is not None)
    return ", ".join(word.capitalize() for word in (*card.statuses, *traits, *victory))


def described(card: CardView) -> str:
    return " · ".join(filter(None, (_what(card), _traits(card))))


class _Tile(Card):
    def __init__(self, large: bool) -> None:
        self.large = large
        self.name = even(Button(kind="plain", elide=True, align="centre" if large else "left"))
        self.dial, self.traits = Dial("number" if large else "title"), Text(elide=True, align="centre")
        if large:
            super().__init__(self.name, (self.dial, 1), self.traits, gap=0, margin=5)
        else:
            self.dial.setFixedWidth(px(122))
            super().__init__(row((self.name, 1), self.dial, gap=0), margin=1)


class CardsInPlay(QWidget):
    def __init__(self, panel: "BoardPanel") -> None:
        super().__init__()
        self.panel = panel
        self.large = Rows(lambda: even(_Tile(large=True)), self._fill, row(gap=6))
        self.small = Rows(lambda: _Tile(large=False), self._fill, columns=3, gap=2)
        self.scroller = Scroll(column(self.small, STRETCH, gap=0))
        self.add = Button("Side scheme", panel.add_side_scheme, "plain", name="Add a side scheme", elide=True)
        self.add.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.add.setMinimumWidth(px(84))
        self.line = row(self.large, self.scroller, Card(self.add, look="empty", margin=1), gap=6)
        self.setLayout(self.line)

    def set(self, cards: list[CardView]) -> None:
        cards, many = sorted(cards, key=lambda card: _ORDER.index(card.kind)), len(cards) > _IN_A_ROW
        self.large.set([] if many else cards)
        self.small.set(cards if many else [])
        free = max(_PLACES - len(cards), 0)
        for place, share in enumerate((len(cards), 1, free)):
            self.line.setStretch(place, share)
        self.add.set("Side scheme" if free else "Add", detail="" if free else "scheme", icon="plus" if free else "")
        show(self.large, cards and not many)
        show(self.scroller, many)

    def _fill(self, tile: _Tile, card: CardView) -> None:
        brief = (card.id, card.engaged, _traits(card))
        text, detail = (card.id, _what(card)) if tile.large else (" · ".join(filter(None, brief)), "")
        tile.name.set(text, detail=detail, name=f"{card.id}: options")
        tile.name.on_click = partial(self.options, card)
        tile.traits.set(_traits(card), "accent" if card.statuses else "quiet")
        self.panel.bind(tile.dial, counters.on_card(card))

    def options(self, card: CardView) -> None:
        def clear(text: str, how: Literal["defeated", "discarded", "removed"], detail: str) -> Option:
            return panel.option(text, ClearCard(card=card.id, how=how), detail)

        panel, options = self.panel, []
        away = "To The Collection" if counters.area(panel.board) else "To the discard pile"
        if card.kind != "other":
            options.append(clear("Defeat it", "defeated", away if card.victory is None else "To the victory display"))
        options += [clear("Discard it", "discarded", away), clear("Take it off the board", "removed", "With no effect")]
        if card.kind == "minion":
            options += panel.status_options(card.statuses, card=card.id)
            others = (name for name, hero in panel.board.heroes.items() if hero.hit_points and name != card.engaged)
            options += [panel.option(f"Engage {name}", Engage(card=card.id, player=name)) for name in others]
        panel.shell.choose(card.id, options, text=described(card))
