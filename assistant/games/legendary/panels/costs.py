"""Tapping the costs that you have, for Tactical Formation."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.model import Move
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.state import Held
from assistant.games.legendary.rules.tools import Tools
from assistant.ui.kit import Button, row
from assistant.ui.theme import px


def have_cost(cost: int) -> Move:
    return moves.Have(cards=(Held(cost=cost),))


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


def verdicts(tools: Tools) -> str:
    """The formations met, then those nearest to it."""
    if not tools.costs:
        return f"In this game: {', '.join(each.digits for each in tools.formations)}"
    met = [each.digits for each in tools.formations if each.met]
    lacking = sorted((each for each in tools.formations if not each.met), key=lambda each: each.short)
    parts = [f"✓ {', '.join(met)}"] * bool(met) + [f"{each.digits} needs {each.lacks}" for each in lacking]
    return " · ".join(parts[:2] + [f"{len(parts) - 2} more"] * (len(parts) > 2))
