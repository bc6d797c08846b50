"""Before a scenario, and after the last."""

from functools import partial
from typing import Any

from assistant.core.words import counted, listed
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.panels.scenario.choices import Choices
from assistant.games.champions.rules.facts import LAST_SCENARIO
from assistant.games.champions.rules.scenario import Begin
from assistant.games.champions.rules.victory import bonuses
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

    def _chosen(self) -> Begin:
        """A retry keeps the last try's choices, and a new scenario the last mode."""
        record = self.panel.table.state.record
        before: dict[str, Any] = {"expert_mode": record[-1].expert_mode} if record else {}
        if record and not record[-1].won:
            supremacy = record[-1].challenge and record[-1].scenario == LAST_SCENARIO
            before |= {"modular_set": record[-1].modular_set, "kree_supremacy": supremacy}
        return Begin(**{**before, **self.panel.noted("choices", {})})

    def _choose(self, **change: Any) -> None:
        Begin(**change)  # A typed name is checked before it is kept.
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
        self.title.set("A single scenario" if view.standalone else f"Next: scenario {view.scenario} of {LAST_SCENARIO}")
        self.name.set(view.scenario_name)
        goal = "Empty all three main schemes to escape." if view.scenario == 3 else "Defeat both villain stages."
        if view.expert_campaign and view.scenario == LAST_SCENARIO:
            goal += "\nYou have one try: lose this game, and the campaign is lost."
        extras = bonuses(self.panel.table.state)
        self.goal.set(goal + "".join(f"\nA bonus unit for {each}." for each in extras))
        self.choices.set(self._chosen())
        show(self.before, view.games)
        if view.games:
            game = view.games[-1]
            unpaid = f" {listed(game.unpaid)}: eliminated, so no units." * bool(game.unpaid)
            self.last_title.set(f"Last game: {game.name}")
            self.last.set(f"Won. {game.sum} each.{unpaid}" if game.won else "Lost, which costs nothing. Try again.")

    def _show_ending(self) -> None:
        view = self.panel.view
        won, who = view.status == "won", listed(view.heroes.values())
        self.mark.set("star" if won else "flag", "accent" if won else "danger")
        self.title.set("The end")
        self.name.set(f"The {'game' if view.standalone else 'campaign'} is {view.status}")
        if view.standalone:
            self.goal.set(f"{view.scenario_name}, played by {who}.")
        else:
            self.goal.set(f"{who} stopped Ronan the Accuser." if won else f"Ronan was too much for {who}.")
        games, earned = counted(len(view.games), "game"), sum(game.units for game in view.games)
        self.last_title.set("Packing away")
        self.last.set(
            f"{games} played, {counted(earned, 'unit')} won and {counted(view.headhunter_marks, 'Headhunter mark')}. "
            "The campaign log lists who holds which Market cards: take them out of the decks."
        )
        show(self.before, not view.standalone)

    def begin(self) -> None:
        self.panel.note(step=None, ticks=None, form=None, from_board=None)
        self.panel.play(self._chosen())

    def offers(self) -> list[Offer]:
        view, shell = self.panel.view, self.panel.shell
        if view.status == "between":
            text = "Set up the game" if view.standalone else f"Set up scenario {view.scenario}"
            market = Offer("Visit The Market", partial(shell.go, "market"), keys.MARKET)
            return [*[market] * any(view.affordable.values()), Offer(text, self.begin, keys.NEXT, primary=True)]
        new = Offer("New table", partial(shell.start, "champions", "galaxys-most-wanted"))
        if not view.standalone:
            return [new, Offer("Open the campaign log", partial(shell.go, "campaign-log"), primary=True)]
        return (
            [new, Offer("Try again", self.begin, primary=True)]
            if view.status == "lost"
            else [new._replace(primary=True)]
        )

    def status(self) -> str:
        return ""
