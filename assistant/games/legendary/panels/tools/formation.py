"""Which Tactical Formations are met, and what the others lack."""

from functools import partial

from assistant.games.legendary.panels.costs import CostButtons, FormationTiles, cost_keys
from assistant.games.legendary.panels.tools.tool import Tool, ToolPage
from assistant.games.legendary.rules import formation, moves
from assistant.ui.kit import STRETCH, Button, Scroll, Text, column, row
from assistant.ui.page import Offer

_COSTS = range(10)


class FormationTool(Tool):
    def __init__(self, page: ToolPage) -> None:
        self.page = page
        self.costs = CostButtons(page.play, _COSTS, height=56)
        self.fewer = {
            cost: Button(
                on_click=partial(page.play, moves.Drop(cost=cost)),
                kind="plain",
                icon="minus",
                name=f"One Hero of cost {cost} fewer",
                repeat=True,
            )
            for cost in _COSTS
        }
        self.formations = FormationTiles(page.shell, 3)
        self.none = Text(tone="quiet", elide=True)
        other = Button("Check another formation", partial(page.shell.ask_text, "The formation's digits", "", self._add))
        clear = Button("Clear", partial(page.play, moves.Drop()), name="Clear the costs")
        fewer = row(*((row(STRETCH, button, STRETCH, gap=0), 1) for button in self.fewer.values()), gap=4)
        title = "Tap the cost of each Hero in your hand or played"
        super().__init__(
            self.costs,
            fewer,
            (Scroll(column((self.formations, 99), STRETCH, gap=0)), 1),
            row((self.none, 1), other, clear),
            title=title,
            gap=6,
        )

    def _add(self, digits: str) -> None:
        formation.check(self.page.turn, digits or "?")
        self.page.keep("formation", digits[:12])

    def refresh(self) -> None:
        tools, typed = self.page.tools, self.page.draft.get("formation", "")
        self.costs.set(tools)
        for cost, button in self.fewer.items():
            button.set(why_not="" if cost in tools.costs else f"You have no Hero of cost {cost}.")
        shown = list(tools.formations)
        if typed and all(each.digits != typed for each in shown):
            shown.append(formation.check(self.page.turn, typed))
        self.formations.set(shown)
        self.none.set(
            "Leave out played Sidekicks: they are gone." if shown else "No Hero of this game has a formation."
        )

    def offers(self) -> list[Offer]:
        return cost_keys(self.page.play, _COSTS)
