"""The round, who holds what, and the scenario's own counter."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.dial import Dial, Gauge
from assistant.games.champions.rules.board.counters import Give
from assistant.games.champions.rules.board.shapes import SceneView
from assistant.ui.kit import Button, Card, Text, Why, column, even, row, show

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel

Item = Literal["first_player", "power_stone", "milano"]
_ITEMS: dict[Item, str] = {"first_player": "First player", "milano": "Milano", "power_stone": "Power Stone"}


class Machinery(Card):
    def __init__(self, panel: "BoardPanel") -> None:
        self.panel = panel
        self.round, self.collection = (
            Gauge(partial(panel.correct, "round"), before="Round"),
            Gauge(panel.open_collection),
        )
        self.own, self.acceleration = Dial(), Dial("title")
        self.holders = {
            item: even(Button("", partial(self.give, item), name=title, elide=True)) for item, title in _ITEMS.items()
        }
        self.display = even(Button("", self._show_display, name="Victory display", elide=True))
        super().__init__(
            (row((self.round, 1), (self.own, 2), (self.collection, 2), gap=4), 1),
            row(*((button, 1) for button in self.holders.values()), gap=4),
            row((self.acceleration, 12), (self.display, 8), gap=4),
            gap=4,
            margin=8,
        )

    def _nobody(self, item: Item) -> str:
        return self.panel.board.villain.name.split()[0] if item == "power_stone" else "Set aside"

    def give(self, item: Item) -> None:
        names: list[str | None] = [*self.panel.view.heroes, *[None] * (item != "first_player")]
        give = (self.panel.option(name or self._nobody(item), Give(item=item, player=name)) for name in names)
        self.panel.shell.choose(
            "Who is first player?" if item == "first_player" else f"Who has the {_ITEMS[item]}?", list(give)
        )

    def _show_display(self) -> None:
        lines = "\n".join(f"{card.name}: Victory {card.victory}" for card in self.panel.board.victory_display)
        words = Text(lines or "Defeated Victory cards will be listed here.", wrap=True)
        self.panel.shell.sheet("Victory display", column(row((words, 1), Why("victory-display"))))

    def set(self, board: SceneView) -> None:
        self.round.show_number("Round", board.round)
        for item, button in self.holders.items():
            button.set(f"{_ITEMS[item]}: {getattr(board, item) or self._nobody(item)}")
            # There is room for two, and a star marks the first player's own card.
            show(button, "power_stone" not in board.has if item == "first_player" else item in board.has)
        if own := counters.own(board):
            self.panel.bind(self.own, own, own.key, board.tracked[0].limit, "danger")
        if board.collection_limit:
            size = len(board.collection)
            self.collection.show_number("The Collection", size, "in The Collection", board.collection_limit, "danger")
        show(self.own, own)
        show(self.collection, board.collection_limit)
        icons = f"+ {board.acceleration_icons} " * bool(board.acceleration_icons)
        self.panel.bind(self.acceleration, counters.shared(board, "acceleration"), f"{icons}acceleration")
        self.display.set(f"Victory points: {sum(card.victory or 0 for card in board.victory_display)}")
