"""What a keyword tool is."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from assistant.ui.kit import STRETCH, Card, Text, row
from assistant.ui.page import Offer

if TYPE_CHECKING:
    from assistant.games.legendary.panels.keywords import KeywordsPage


class Tool(Card):
    def refresh(self) -> None:
        """Sets the widgets from the page's turn and draft."""

    def offers(self) -> list[Offer]:
        return []


class StepsTool(Tool):
    def __init__(self, _page: "KeywordsPage", title: str, steps: Sequence[str]) -> None:
        lines = (
            row(Text(str(number), "number", "accent"), (Text(step, "title", wrap=True), 1), gap=16)
            for number, step in enumerate(steps, 1)
        )
        super().__init__(*lines, STRETCH, title=title, gap=24)
