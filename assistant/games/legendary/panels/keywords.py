"""The keyword tools: on a table's own turn, or with no game set up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QSizePolicy

from assistant.core.dice import Dice
from assistant.core.glossary import articles
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.games.legendary.panels.base import next_step, whose_turn
from assistant.games.legendary.panels.tools.clone import CloneTool
from assistant.games.legendary.panels.tools.duel import DuelTool
from assistant.games.legendary.panels.tools.formation import FormationTool
from assistant.games.legendary.panels.tools.shatter import ShatterTool
from assistant.games.legendary.panels.tools.tool import StepsTool, Tool
from assistant.games.legendary.rules import investigate, prey
from assistant.games.legendary.rules.boxes import boxes
from assistant.games.legendary.rules.setup import choices
from assistant.games.legendary.rules.state import Turn
from assistant.games.legendary.rules.tools import TOOL_RULES, Tools, tools_view
from assistant.ui import keys
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Text, Why, boxed, column, row, show
from assistant.ui.page import Offer, Page


class _Keyword(NamedTuple):
    gist: str
    make: Callable[["KeywordsPage"], Tool]
    further: tuple[str, ...] = ()


_KEYWORDS = {
    "shatter": _Keyword("Halve an Attack or cost", ShatterTool, ("shatter-mastermind", "shatter-order", "shatter-hq")),
    "tactical-formation": _Keyword("Which ones are met?", FormationTool, ("heroes-you-have", "played-sidekick")),
    "chivalrous-duel": _Keyword("Who can pay?", DuelTool, ("hero-name",)),
    "clone": _Keyword("Where is the copy?", CloneTool, ("when-recruited", "clone-villain")),
    "prey": _Keyword(
        "Whom, and when?",
        partial(StepsTool, title="When a Villain Preys", steps=prey.STEPS),
        ("finish-the-prey", "prey-ties", "lady-deathstrike"),
    ),
    "investigate": _Keyword("The top two cards", partial(StepsTool, title="To Investigate", steps=investigate.STEPS)),
}


class KeywordsPage(Page):
    def build(self) -> QLayout:
        titles = articles("legendary")
        self.tabs = {
            rule: Button(titles[rule].title, partial(self.keep, "tool", rule), "tile", detail=each.gist, align="left")
            for rule, each in _KEYWORDS.items()
        }
        for tab in self.tabs.values():
            tab.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.made: dict[str, Tool] = {}
        self.holder = row(gap=0)
        self.rule = Text(wrap=True)
        self.further = Rows[Why, str](Why, self._link, gap=0)
        rule = Card((Scroll(column(self.rule, self.further, STRETCH, gap=12)), 1), title="The rule", width=300)
        return row(boxed(column(*self.tabs.values(), gap=6), 200), (self.holder, 1), rule)

    @staticmethod
    def _link(link: Why, rule: str) -> None:
        link.rule = rule
        link.set(articles("legendary")[rule].title)

    @property
    def heroes(self) -> list[str]:
        table = self.context.table
        return list(table.view.heroes) if table else choices("heroes", [box.name for box in boxes() if not box.base])

    @property
    def turn(self) -> Turn:
        table = self.context.table
        return table.state.turn if table else Turn.model_validate(self.draft.get("turn", {}))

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

    @property
    def tool(self) -> Tool:
        rule = self.draft.get("tool", "shatter")
        if rule not in self.made:
            self.made[rule] = _KEYWORDS[rule].make(self)
            self.holder.addWidget(self.made[rule])
        return self.made[rule]

    def refresh(self) -> None:
        shown, chosen = self.tool, self.draft.get("tool", "shatter")
        for rule, tab in self.tabs.items():
            tab.set(lit=rule == chosen)
        for tool in self.made.values():
            show(tool, tool is shown)
        self.rule.set(articles("legendary")[chosen].text)
        self.further.set(_KEYWORDS[chosen].further)
        shown.refresh()

    def status(self) -> str:
        return whose_turn(self.context.table.view) if self.context.table else "No game needed"

    def offers(self) -> list[Offer]:
        if self.context.table:
            return [
                *self.tool.offers(),
                Offer("To the table", partial(self.shell.go, "table")),
                next_step(self.shell, self.context.table),
            ]
        return [*self.tool.offers(), Offer("New turn", self._new_turn, keys.END_TURN, primary=True)]

    def _new_turn(self) -> None:
        self.keep("turn", None)
        self.shell.say("A new turn: Shatters have worn off, and the cards are cleared.", "turn")
