"""The round, who holds what, and the scenario's own counter."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from assistant.games.champions.panels.board.controls import Dial
from assistant.games.champions.rules.board.counters import Give
from assistant.games.champions.rules.board.scenarios import BARRAGE
from assistant.games.champions.rules.board.view import BoardView
from assistant.ui.kit import STRETCH, Button, Card, Text, boxed, column, row, show
from assistant.ui.shell import Option

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel

Item = Literal["first_player", "power_stone", "milano"]
_ITEMS: dict[Item, str] = {"first_player": "First player", "milano": "Milano", "power_stone": "Power Stone"}


class Machinery(Card):
    def __init__(self, panel: "BoardPanel") -> None:
        self.panel = panel
        self.round = Button(
            on_click=partial(panel.correct, "round"), kind="plain", role="number", height=48, name="Round"
        )
        self.dial, self.label = Dial(), Text(role="heading", align="centre")
        self.collection = Button(on_click=panel.open_collection, role="figure", height=48, name="The Collection")
        self.own = boxed(column(self.label, self.dial, self.collection, gap=2))
        self.amplify = Button("0", partial(panel.shell.why, "amplify"), "plain", role="number", height=48)
        self.holders = {
            item: Button("", partial(self._give, item), detail=title, name=title, elide=True)
            for item, title in _ITEMS.items()
        }
        figures = row(
            column(Text("Round", "heading", align="centre"), self.round, gap=2),
            STRETCH,
            self.own,
            STRETCH,
            column(Text("Amplify", "heading", align="centre"), self.amplify, gap=2),
        )
        holders = row(*((button, 1) for button in self.holders.values()), gap=4)
        super().__init__(STRETCH, figures, STRETCH, holders, gap=2, margin=(10, 8))

    def _nobody(self, item: Item) -> str:
        return self.panel.board.villain.name if item == "power_stone" else "Set aside"

    def _give(self, item: Item) -> None:
        names: list[str | None] = [*self.panel.view.heroes, *[None] * (item != "first_player")]
        give = (
            Option(name or self._nobody(item), partial(self.panel.play, Give(item=item, player=name))) for name in names
        )
        self.panel.shell.choose(_ITEMS[item], list(give))

    def set(self, board: BoardView) -> None:
        panel = self.panel
        self.round.set(str(board.round))
        self.amplify.set(str(board.amplify), name=f"Amplify icons: {board.amplify}", lit=board.amplify > 0)
        for item, button in self.holders.items():
            button.set(getattr(board, item) or self._nobody(item))
            show(button, item == "first_player" or item in board.has)
        counter = next((each for each in ("barrage", "evasion") if each in board.has), None)
        if counter:
            self.label.set(f"Barrage, of {BARRAGE}" if counter == "barrage" else "Evasion")
            step, correct = partial(panel.count, counter=counter), partial(panel.correct, counter)
            self.dial.aim(f"{counter.capitalize()} counters", getattr(board, counter), step, correct)
        elif board.collection_limit:
            unnamed = sum(not each.card for each in board.collection)
            self.label.set(f"Collection · {unnamed} unnamed" if unnamed else "The Collection")
            self.collection.set(f"{len(board.collection)} of {board.collection_limit}")
        show(self.dial, counter)
        show(self.collection, board.collection_limit)
        show(self.own, counter or board.collection_limit)
