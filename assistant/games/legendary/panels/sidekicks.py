"""The Sidekick stack: one tap to recruit or return one, and a sheet for the rest."""

from functools import partial

from assistant.core.words import counted
from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.view import SidekickView
from assistant.ui.kit import Button, Card, Text, row
from assistant.ui.page import Offer, Option


def menu(panel: LegendaryPanel) -> None:
    def played(card: SidekickView) -> Option:
        move = moves.PlaySidekick(name=card.name)
        option = panel.option(f"Play {card.name}", move)._replace(detail=card.hero_class)
        ways = [panel.option(way.label, move.but(attack=way.attack, returns=way.returns)) for way in card.ways]
        return option._replace(run=partial(panel.shell.choose, card.name, ways)) if ways else option

    def clone() -> None:
        options = [panel.option(card.name, moves.CloneSidekick(name=card.name)) for card in panel.view.sidekick_cards]
        text = "" if setup.deal_sidekicks else "Search the stack first. With no copy there, just close this."
        panel.shell.choose("Clone which Sidekick?", options, text=text)

    setup = panel.view.setup
    options = [
        panel.option("Recruit", moves.RecruitSidekick(), "2 Recruit, once a turn"),
        panel.option("Gain", moves.GainSidekick(), "Not a recruit"),
        Option("Clone", clone, "Not a recruit"),
        *(played(card) for card in panel.view.sidekick_cards),
        *([panel.option("Play another", moves.PlaySidekick(), "From another set")] if setup.other_sidekicks else []),
    ]
    panel.shell.choose(f"{counted(panel.view.sidekicks, 'Sidekick')} in the stack", options, columns=3)


def _put_back(panel: LegendaryPanel) -> None:
    if panel.view.setup.deal_sidekicks:  # The app keeps the stack's order, so it must know which one.
        menu(panel)
    else:
        panel.play(moves.PlaySidekick())


def offers(panel: LegendaryPanel) -> list[Offer]:
    return [
        Offer("Sidekick", partial(menu, panel), keys.SIDEKICK, in_bar=False),
        Offer("Recruit a Sidekick", partial(panel.play, moves.RecruitSidekick()), keys.RECRUIT, in_bar=False),
        Offer("A Sidekick was played", partial(_put_back, panel), keys.PLAYED, in_bar=False),
    ]


class SidekickCard(Card):
    """One line under the city. A `roomy` one also shows the keys."""

    def __init__(self, panel: LegendaryPanel, *, roomy: bool) -> None:
        self._panel = panel
        hints = (keys.RECRUIT.shown, keys.PLAYED.shown) if roomy else ("", "")
        recruit = partial(panel.play, moves.RecruitSidekick())
        self.stack = Button(on_click=partial(menu, panel), kind="plain", icon="more", name="More for the Sidekicks")
        self.recruit = Button("Recruit", recruit, name="Recruit a Sidekick", hint=hints[0], tries=True)
        played = Button("Played", partial(_put_back, panel), name="A Sidekick was played", hint=hints[1])
        title = Text("Sidekick", "strong", elide=True)
        super().__init__(row((title, 1), self.recruit, played, self.stack, gap=4), margin=(10, 3))

    def refresh(self) -> None:
        used = self._panel.view.sidekick_recruited
        self.recruit.set(why_not="One has already been recruited this turn." if used else "")
