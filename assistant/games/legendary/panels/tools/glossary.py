"""The keywords of this game's cards, to be read at a glance."""

from functools import partial

from assistant.core.words import listed
from assistant.games.legendary.panels.tools.tool import Tool, ToolPage
from assistant.games.legendary.rules.keywords import InUse, every_keyword, in_game
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Text, column, row, show
from assistant.ui.page import Option
from assistant.ui.shell import Shell


def look_up_keyword(shell: Shell) -> None:
    shell.choose("Which keyword?", [Option(title, partial(shell.why, rule)) for title, rule in every_keyword()])


class _Entry(Card):
    def __init__(self) -> None:
        self.name, self.on = Text(role="strong", tone="keyword"), Text(tone="quiet", elide=True)
        self.words = Text(wrap=True)
        super().__init__(
            row(self.name, (self.on, 1), gap=12), self.words, STRETCH, look="raised", gap=2, margin=(12, 8)
        )

    def set(self, keyword: InUse) -> None:
        self.name.set(keyword.article.title)
        self.on.set(f"on {listed(keyword.on)}")
        self.words.set(keyword.article.text.replace("\n\n", " "))


class GameKeywords(Tool):
    def __init__(self, page: ToolPage) -> None:
        self.page = page
        self.entries = Rows[_Entry, InUse](_Entry, _Entry.set, columns=2, gap=6)
        self.none = Text("No card that the app knows in this game has a keyword.", role="title", tone="quiet")
        super().__init__(
            (Scroll(column(self.entries, self.none, STRETCH, gap=0)), 1),
            title="The keywords on this game's cards",
            beside=Button("Look up another…", partial(look_up_keyword, page.shell), "plain"),
            gap=4,
            margin=(14, 6),
        )

    def refresh(self) -> None:
        table = self.page.context.table
        self.entries.set(in_game(table.view) if table else [])
        show(self.none, not self.entries.widgets)
