"""What a keyword tool is."""

from collections.abc import Sequence

from assistant.core.dice import Dice
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.games.legendary.rules.boxes import boxes
from assistant.games.legendary.rules.setup import choices
from assistant.games.legendary.rules.state import Turn
from assistant.games.legendary.rules.tools import TOOL_RULES, Tools, tools_view
from assistant.ui.kit import Card, Rows, Text, row
from assistant.ui.page import Offer, Page
from assistant.ui.theme import px


class ToolPage(Page):
    """A page that gives its tools a turn to work on: the table's, or one of its own."""

    @property
    def heroes(self) -> list[str]:
        table = self.context.table
        return list(table.view.heroes) if table else choices("heroes", [box.name for box in boxes() if not box.base])

    @property
    def turn(self) -> Turn:
        table = self.context.table
        return table.view.this_turn if table else Turn.model_validate(self.draft.get("turn", {}))

    @property
    def tools(self) -> Tools:
        table = self.context.table
        return table.view.tools if table else tools_view(self.turn, self.heroes)

    def play(self, move: Move) -> None:
        """With no table, the same rules run on a turn that is kept as a draft."""
        if self.context.table:
            self.shell.play(self.context.table, move)
            return
        play = Play(Dice(0))
        self.keep("turn", TOOL_RULES[type(move)](self.turn, move, play).model_dump(mode="json"))
        self.shell.say(*play.notes[0])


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
    def __init__(self, _page: ToolPage, title: str, steps: Sequence[str]) -> None:
        listed = Steps()
        super().__init__((listed, 1), title=title)
        listed.tell(steps)
