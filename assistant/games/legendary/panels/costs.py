"""Tactical Formation: tapping the costs that you have, and seeing what they meet."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from math import ceil

from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.model import Move
from assistant.core.words import listed
from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.formation import Formation
from assistant.games.legendary.rules.state import Held
from assistant.games.legendary.rules.tools import Tools
from assistant.ui.kit import Button, Card, Rows, Text, column, row
from assistant.ui.page import Offer
from assistant.ui.shell import Shell
from assistant.ui.theme import px

PRINTED = range(2, 7)
"""The costs that the printed formations use."""


@cache
def have_cost(cost: int) -> Move:
    return moves.Have(cards=(Held(cost=cost),))


def cost_keys(play: Callable[[Move], object], costs: Iterable[int]) -> list[Offer]:
    return [
        Offer(f"I have a Hero of cost {cost}", partial(play, have_cost(cost)), keys.DIGITS[cost], in_bar=False)
        for cost in costs
    ]


def keypad(play: Callable[[Move], object]) -> list[Offer]:
    """All nine digits, so that the table display does not take them for the answers to a question."""
    return [
        offer if cost in PRINTED else offer._replace(why_not=f"No formation here needs a Hero of cost {cost}.")
        for cost, offer in enumerate(cost_keys(play, range(1, 10)), 1)
    ]


class CostButtons(QWidget):
    def __init__(self, play: Callable[[Move], object], costs: Iterable[int], height: int = 40) -> None:
        super().__init__()
        self.buttons = {
            cost: Button(
                str(cost),
                partial(play, have_cost(cost)),
                name=f"I have a Hero of cost {cost}",
                height=height,
                role="title" if height > 40 else "strong",
                repeat=True,
            )
            for cost in costs
        }
        for button in self.buttons.values():
            button.setMinimumWidth(px(56))
        self.setLayout(row(*((button, 1) for button in self.buttons.values()), gap=4))

    def set(self, tools: Tools) -> None:
        for cost, button in self.buttons.items():
            count = tools.costs.get(cost, 0)
            button.set(f"{cost}×{count}" if count > 1 else str(cost), lit=count > 0)


class FormationTiles(Rows[Button, Formation]):
    """A tile for each formation. They grow into the room that there is, up to a point."""

    def __init__(self, shell: Shell, columns: int) -> None:
        super().__init__(self._tile, self._tell, columns=columns, gap=6)
        self._shell = shell

    @staticmethod
    def _tile() -> Button:
        tile = Button(kind="tile", role="title", align="left", elide=True)
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        return tile

    def _tell(self, button: Button, each: Formation) -> None:
        verdict = "Met" if each.met else f"Needs {each.lacks}"
        button.set(each.digits, detail=verdict, icon="check" if each.met else "", lit=each.met)
        words = f"{each.digits} is on {listed(each.cards)}." if each.cards else f"You typed in {each.digits}."
        button.on_click = partial(self._shell.say, words, "tactical-formation")

    def set(self, items: Sequence[Formation]) -> None:
        super().set(items)
        self.setMaximumHeight(px(104) * ceil(len(items) / self._columns))


class FormationCard(Card):
    """One line with the formations that are met and the nearest of the rest. A `tall` one lists them all too."""

    def __init__(self, panel: LegendaryPanel, *, tall: bool) -> None:
        self._panel = panel
        self.costs = CostButtons(panel.play, PRINTED)
        clear = Button(on_click=partial(panel.play, moves.Drop()), kind="plain", icon="close", name="Clear the costs")
        self.met, self.nearest = Text(role="strong", tone="accent", elide=True), Text(tone="quiet", elide=True)
        self.tiles = FormationTiles(panel.shell, 2) if tall else None
        every = Button("All", partial(panel.open_tool, "tactical-formation"), name="All formations")
        line = row(self.costs, 4, (column(self.met, self.nearest, gap=0), 1), clear, every, gap=4)
        super().__init__(line, self.tiles, margin=(6, 3))

    def refresh(self) -> None:
        tools = self._panel.view.tools
        self.costs.set(tools)
        met = [each.digits for each in tools.formations if each.met]
        nearest = min((each for each in tools.formations if not each.met), key=lambda each: each.short, default=None)
        if self.tiles:
            self.tiles.set(tools.formations)
        if not tools.costs:
            self.met.set("Tactical Formation")
            self.nearest.set("Tap each Hero's cost.")
            return
        self.met.set(f"✓ {listed(met)} {'is' if len(met) == 1 else 'are'} met." if met else "None is met.")
        self.nearest.set(f"{nearest.digits} still needs {nearest.lacks}." if nearest else "")
