"""The Sidekick stack: one tap to recruit or return one, and a sheet for the rest."""

from functools import partial

from assistant.core.words import counted
from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.base import MARGIN, LegendaryPanel
from assistant.games.legendary.rules import cards, moves
from assistant.ui.kit import Button, Card, Text, row
from assistant.ui.page import Offer, Option


def menu(panel: LegendaryPanel) -> None:
    def played(card: cards.HeroCard) -> Option:
        move = moves.PlaySidekick(name=card.name)
        option = panel.option(f"Play {card.name}", move)._replace(detail=card.hero_class)
        if card.name != "Boom-Boom":
            return option
        ways = [
            panel.option("+3 Attack: under the stack", move.but(attack=3)),
            panel.option("+1 Attack: on top of your deck", move.but(attack=1, returns=False)),
            panel.option("+4 Attack: KO her, and gain a Wound", move.but(attack=4, returns=False)),
        ]
        return option._replace(run=partial(panel.shell.choose, card.name, ways))

    def clone() -> None:
        options = [panel.option(name, moves.CloneSidekick(name=name)) for name in cards.sidekicks()]
        text = "" if setup.deal_sidekicks else "Search the stack first. With no copy there, just close this."
        panel.shell.choose("Clone which Sidekick?", options, text=text)

    setup = panel.view.setup
    options = [
        panel.option("Recruit", moves.RecruitSidekick(), "2 Recruit, once a turn"),
        panel.option("Gain", moves.GainSidekick(), "Not a recruit"),
        Option("Clone", clone, "Not a recruit"),
        *(played(card) for card in cards.sidekicks().values()),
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
        Offer("Sidekick", partial(menu, panel), keys.SIDEKICK),
        Offer("Recruit a Sidekick", partial(panel.play, moves.RecruitSidekick()), keys.RECRUIT, in_bar=False),
        Offer("A Sidekick was played", partial(_put_back, panel), keys.PLAYED, in_bar=False),
    ]


class SidekickCard(Card):
    """A `roomy` card under the aids, or else one line beside the city."""

    def __init__(self, panel: LegendaryPanel, *, roomy: bool) -> None:
        self._panel = panel
        correct, recruit = partial(panel.correct, "sidekicks"), partial(panel.play, moves.RecruitSidekick())
        self.stack = Button(
            on_click=correct,
            kind="plain",
            role="number" if roomy else "strong",
            height=48 if roomy else 40,
            name="Sidekicks: set",
        )
        hints = (keys.RECRUIT.keys, keys.PLAYED.keys) if roomy else ("", "")
        self.recruit = Button("Recruit", recruit, name="Recruit a Sidekick", hint=hints[0], tries=True)
        played = Button("Played", partial(_put_back, panel), name="A Sidekick was played", hint=hints[1])
        self.recruited = Text(tone="quiet", elide=True) if roomy else None
        if self.recruited:
            gain = Button("Gain", partial(panel.play, moves.GainSidekick()), name="Gain a Sidekick")
            line = row(self.stack, (self.recruited, 1), self.recruit, gain, played, gap=4)
            super().__init__(line, title="Sidekicks in the stack", gap=4, margin=MARGIN)
        else:
            super().__init__(row((self.stack, 1), self.recruit, played, gap=2), margin=2)

    def refresh(self) -> None:
        view = self._panel.view
        self.stack.set(str(view.sidekicks) if self.recruited else counted(view.sidekicks, "Sidekick"))
        self.recruit.set(why_not="One has already been recruited this turn." * view.sidekick_recruited)
        if self.recruited:
            self.recruited.set("Recruit used" if view.sidekick_recruited else "One a turn, for 2")
