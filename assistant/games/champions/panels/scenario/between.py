"""Before a scenario: what is at stake, and what is to be chosen."""

from functools import partial
from typing import Any, cast

from assistant.core.words import listed
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.scenario.answer import toggled
from assistant.games.champions.panels.scenario.choices import Choices
from assistant.games.champions.panels.scenario.steps import StepPanel
from assistant.games.champions.rules.scenario import BeginGame
from assistant.ui.kit import STRETCH, Card, Divider, Text, boxed, column, show
from assistant.ui.page import Offer, Option


class Between(Card):
    def __init__(self, panel: StepPanel) -> None:
        self.panel = panel
        self.name, self.goal = Text(role="figure", wrap=True), Text(tone="quiet", wrap=True)
        self.choices = Choices(panel, self._choose)
        self.last_title, self.last = Text(role="heading", elide=True), Text(wrap=True)
        self.before = boxed(column(Divider(), 4, self.last_title, self.last, gap=4))
        head = column(self.name, self.goal, gap=2)
        self.options = boxed(column(Divider(), self.choices))
        super().__init__(STRETCH, head, STRETCH, self.options, self.before, title="", gap=8)

    def _chosen(self, **change: Any) -> BeginGame:
        chosen = {**self.panel.view.campaign.chosen, **self.panel.noted("choices", {}), **change}
        if absent := [name for name in chosen.pop("absent", ()) if name in self.panel.view.heroes]:
            chosen["absent"] = absent
        return cast("BeginGame", self.panel.move_called("begin", **chosen))

    def _choose(self, **change: Any) -> None:
        self._chosen(**change)  # A typed name is checked before it is kept.
        self.panel.note(choices={**self.panel.noted("choices", {}), **change})
        self.panel.changed()

    def refresh(self) -> None:
        view = self.panel.view
        scenarios = view.campaign.scenarios
        self.title.set(
            "A single scenario" if view.standalone else f"Next: scenario {view.scenario} of {len(scenarios)}"
        )
        self.name.set(view.scenario_name)
        absent = listed(self._chosen().absent)
        away = [f"Sitting out, by a house rule: {absent}."] if absent else []
        self.goal.set("\n".join((scenarios[view.scenario - 1].goal, *view.campaign.goals, *away)))
        self.choices.set(self._chosen())
        show(self.before, view.games)
        if view.games:
            game = view.games[-1]
            unpaid = f" {listed(game.unpaid)}: eliminated, so no units." if game.unpaid else ""
            self.last_title.set(f"Last game: {game.name}")
            missed = f" {listed(game.absent)} sat it out." if game.absent else ""
            logged = " ".join(f"{each.title}: {each.text}." for each in view.campaign.rewards)
            won = f"Won. {game.sum} each.{unpaid}{missed}" if game.sum else f"Won. {logged}{missed}"
            self.last.set(won if game.won else f"Lost. {logged or 'It costs nothing.'} Try again.")

    def begin(self) -> None:
        self.panel.begin(self._chosen())

    def _ask_absent(self) -> None:
        absent, options = self._chosen().absent, []
        for name in self.panel.view.heroes:
            change = partial(self._choose, absent=toggled(absent, name, name not in absent))
            options.append(Option(f"{name} plays after all" if name in absent else f"{name} sits out", change))
        text = "A house rule: the game is set up for those who play, and the others keep what they have."
        self.panel.shell.choose("Who cannot come?", options, text=text)

    def offers(self) -> list[Offer]:
        view, (page, title) = self.panel.view, self.panel.rules.shop
        text = "Set up the game" if view.standalone else f"Set up scenario {view.scenario}"
        begin = Offer(text, self.begin, keys.NEXT, primary=True)
        away = [Offer("Someone is away", self._ask_absent)] if len(view.heroes) > 1 and not view.standalone else []
        if not any(log.can_shop for log in view.campaign.players.values()):
            return [*away, begin]
        visit = partial(self.panel.shell.go, page)
        if first := self.panel.rules.settle_first:
            return [*away, Offer(text, self.begin), Offer(first, visit, keys.NEXT, primary=True)]
        return [*away, Offer(f"Visit {title}", visit, keys.MARKET), begin]

    def status(self) -> str:
        return ""
