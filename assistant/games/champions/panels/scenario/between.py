"""Before a scenario, and after the last."""

from functools import partial
from typing import Any, cast

from assistant.core.words import counted, listed
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.panels.scenario.choices import Choices
from assistant.games.champions.rules.scenario import BeginGame
from assistant.ui.kit import STRETCH, Card, Divider, Icon, Text, boxed, column, row, show
from assistant.ui.page import Offer


class Between(Card):
    def __init__(self, panel: ChampionsPanel) -> None:
        self.panel = panel
        self.mark = Icon("star", "accent", 56)
        self.name, self.goal = Text(role="figure", wrap=True), Text(tone="quiet", wrap=True)
        self.choices = Choices(panel, self._choose)
        self.last_title, self.last = Text(role="heading", elide=True), Text(wrap=True)
        self.before = boxed(column(Divider(), 4, self.last_title, self.last, gap=4))
        head = row(self.mark, (column(self.name, self.goal, gap=2), 1), gap=16)
        self.options = boxed(column(Divider(), self.choices))
        super().__init__(STRETCH, head, STRETCH, self.options, self.before, title="", gap=8)

    def _chosen(self, **change: Any) -> BeginGame:
        chosen = {**self.panel.view.campaign.chosen, **self.panel.noted("choices", {}), **change}
        return cast("BeginGame", self.panel.move_called("begin", **chosen))

    def _choose(self, **change: Any) -> None:
        self._chosen(**change)  # A typed name is checked before it is kept.
        self.panel.note(choices={**self.panel.noted("choices", {}), **change})
        self.panel.changed()

    def refresh(self) -> None:
        view = self.panel.view
        over = view.status != "between"
        show(self.mark, over)
        show(self.options, not over)
        if over:
            self._show_ending()
            return
        scenarios = view.campaign.scenarios
        self.title.set(
            "A single scenario" if view.standalone else f"Next: scenario {view.scenario} of {len(scenarios)}"
        )
        self.name.set(view.scenario_name)
        self.goal.set("\n".join((scenarios[view.scenario - 1].goal, *view.campaign.goals)))
        self.choices.set(self._chosen())
        show(self.before, view.games)
        if view.games:
            game = view.games[-1]
            unpaid = f" {listed(game.unpaid)}: eliminated, so no units." if game.unpaid else ""
            self.last_title.set(f"Last game: {game.name}")
            self.last.set(f"Won. {game.sum} each.{unpaid}" if game.won else "Lost, which costs nothing. Try again.")

    def _show_ending(self) -> None:
        view = self.panel.view
        won, who = view.status == "won", listed(view.heroes.values())
        self.mark.set("star" if won else "flag", "accent" if won else "danger")
        self.title.set("The end")
        self.name.set(f"The {'game' if view.standalone else 'campaign'} is {view.status}")
        self.goal.set(f"{view.scenario_name}, played by {who}.")
        self.last_title.set("Packing away")
        self.last.set(f"{counted(len(view.games), 'game')} played. {view.campaign.ending}")
        show(self.before, not view.standalone)

    def begin(self) -> None:
        self.panel.note(step=None, ticks=None, answers=None, from_board=None)
        self.panel.play(self._chosen())

    def offers(self) -> list[Offer]:
        view, shell = self.panel.view, self.panel.shell
        if view.status == "between":
            text = "Set up the game" if view.standalone else f"Set up scenario {view.scenario}"
            begin = Offer(text, self.begin, keys.NEXT, primary=True)
            page, title = self.panel.rules.shop
            if any(log.can_shop for log in view.campaign.players.values()):
                return [Offer(f"Visit {title}", partial(shell.go, page), keys.MARKET), begin]
            return [begin]
        new = Offer("New table", partial(shell.start, "champions", self.panel.rules.home))
        if not view.standalone:
            return [new, Offer("Open the campaign log", partial(shell.go, "campaign-log"), primary=True)]
        return (
            [new, Offer("Try again", self.begin, primary=True)]
            if view.status == "lost"
            else [new._replace(primary=True)]
        )

    def status(self) -> str:
        return ""
