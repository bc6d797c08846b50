"""What a keyword tool is."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from assistant.ui.kit import Card, Rows, Text, row
from assistant.ui.page import Offer
from assistant.ui.theme import px

if TYPE_CHECKING:
    from assistant.games.legendary.panels.keywords import KeywordsPage


class Tool(Card):
    def refresh(self) -> None:
        """Sets the widgets from the page's turn and draft."""

    def offers(self) -> list[Offer]:
        return []


class _Step(Card):
    def __init__(self) -> None:
        self.number, self.words = Text(role="figure", tone="accent"), Text(role="title", wrap=True)
        self.number.setFixedWidth(px(24))
        super().__init__(row(self.number, (self.words, 1), gap=12), look="raised", margin=(16, 4))

    def set(self, numbered: tuple[int, str]) -> None:
        self.number.set(str(numbered[0]))
        self.words.set(numbered[1])


class Steps(Rows[_Step, tuple[int, str]]):
    """Numbered, and sharing the height that they are given."""

    def __init__(self) -> None:
        super().__init__(_Step, _Step.set, gap=6)

    def tell(self, steps: Sequence[str]) -> None:
        self.set(list(enumerate(steps, 1)))


class StepsTool(Tool):
    def __init__(self, _page: "KeywordsPage", title: str, steps: Sequence[str]) -> None:
        listed = Steps()
        super().__init__((listed, 1), title=title)
        listed.tell(steps)
