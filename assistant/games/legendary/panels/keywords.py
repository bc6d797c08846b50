"""The keyword tools: on a table's own turn, or with no game set up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QSizePolicy

from assistant.core.glossary import articles
from assistant.games.legendary.panels.base import next_step, whose_turn
from assistant.games.legendary.panels.tools.clone import CloneTool
from assistant.games.legendary.panels.tools.duel import DuelTool
from assistant.games.legendary.panels.tools.formation import FormationTool
from assistant.games.legendary.panels.tools.glossary import GameKeywords, look_up_keyword
from assistant.games.legendary.panels.tools.shatter import ShatterTool
from assistant.games.legendary.panels.tools.tool import StepsTool, Tool, ToolPage
from assistant.games.legendary.rules import investigate, prey
from assistant.games.legendary.rules.pack import packs
from assistant.ui import keys
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Text, Why, boxed, column, row, show
from assistant.ui.page import Offer


class _Keyword(NamedTuple):
    gist: str
    make: Callable[[ToolPage], Tool]
    further: tuple[str, ...] = ()


_THIS_GAME = "this-game"
_HOME_RULES = [rules.home_rule for pack in packs().values() for rules in pack.masterminds.values()]
_KEYWORDS = {
    "shatter": _Keyword("Halve an Attack or cost", ShatterTool, ("shatter-mastermind", "shatter-order", "shatter-hq")),
    "tactical-formation": _Keyword("Which ones are met?", FormationTool, ("heroes-you-have", "played-sidekick")),
    "chivalrous-duel": _Keyword("Who can pay?", DuelTool, ("hero-name",)),
    "clone": _Keyword("Where is the copy?", CloneTool, ("when-recruited", "clone-villain")),
    "prey": _Keyword(
        "Whom, and when?",
        partial(StepsTool, title="When a Villain Preys", steps=prey.STEPS),
        tuple(dict.fromkeys(("finish-the-prey", "prey-ties", *_HOME_RULES))),
    ),
    "investigate": _Keyword("The top two cards", partial(StepsTool, title="To Investigate", steps=investigate.STEPS)),
}


class KeywordsPage(ToolPage):
    def build(self) -> QLayout:
        titles = articles("legendary")
        if self.context.table:
            open_it = partial(self.keep, "tool", _THIS_GAME)
            first = Button("In this game", open_it, "tile", detail="All at a glance", align="left")
        else:
            open_it = partial(look_up_keyword, self.shell)
            first = Button("All keywords", open_it, "tile", detail="Of every box", align="left")
        self.tabs = {_THIS_GAME: first} | {
            rule: Button(titles[rule].title, partial(self.keep, "tool", rule), "tile", detail=each.gist, align="left")
            for rule, each in _KEYWORDS.items()
        }
        for tab in self.tabs.values():
            tab.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.made: dict[str, Tool] = {}
        self.holder = row(gap=0)
        self.rule = Text(wrap=True)
        self.further = Rows[Why, str](Why, self._link, gap=0)
        self.reading = Card((Scroll(column(self.rule, self.further, STRETCH, gap=12)), 1), title="The rule", width=300)
        return row(boxed(column(*self.tabs.values(), gap=6), 200), (self.holder, 1), self.reading)

    @staticmethod
    def _link(link: Why, rule: str) -> None:
        link.rule = rule
        link.set(articles("legendary")[rule].title)

    @property
    def _chosen(self) -> str:
        return self.draft.get("tool", _THIS_GAME if self.context.table else "shatter")

    @property
    def tool(self) -> Tool:
        chosen = self._chosen
        if chosen not in self.made:
            self.made[chosen] = GameKeywords(self) if chosen == _THIS_GAME else _KEYWORDS[chosen].make(self)
            self.holder.addWidget(self.made[chosen])
        return self.made[chosen]

    def refresh(self) -> None:
        shown, chosen = self.tool, self._chosen
        for rule, tab in self.tabs.items():
            tab.set(lit=rule == chosen)
        for tool in self.made.values():
            show(tool, tool is shown)
        show(self.reading, chosen in _KEYWORDS)
        if chosen in _KEYWORDS:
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
