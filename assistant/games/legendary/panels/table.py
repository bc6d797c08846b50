"""The live table."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.games.legendary.panels import deck_menus, enemy_menus, keys
from assistant.games.legendary.panels.base import LegendaryPanel, next_step
from assistant.games.legendary.panels.costs import CostButtons, verdicts
from assistant.games.legendary.panels.enemies import CitySpace, MastermindCard
from assistant.games.legendary.panels.hunters import OthersCard
from assistant.games.legendary.panels.reminder import Reminder
from assistant.games.legendary.panels.scheme import SchemeCard
from assistant.games.legendary.panels.steps import NowCard
from assistant.games.legendary.rules import cards, moves
from assistant.ui.keys import RESULT
from assistant.ui.kit import STRETCH, Button, Card, Check, Text, boxed, column, row, show
from assistant.ui.page import Offer

_FORMATION_COSTS = range(2, 7)


class TablePanel(LegendaryPanel):
    def build(self) -> QLayout:
        self.mastermind, self.scheme, self.now = MastermindCard(self), SchemeCard(self), NowCard(self)
        self.spaces = [CitySpace(self, space) for space in cards.SPACES]
        self.city = boxed(row(*((space, 1) for space in reversed(self.spaces)), gap=6))
        self.others = {True: OthersCard(self, 1, 2), False: OthersCard(self, 3, 1)}
        self.on_twist, self.on_strike = Reminder(), Reminder()
        on_strike = Text("On a Master Strike", "heading")
        ahead = Card(
            (self.on_twist, 1), on_strike, (self.on_strike, 1), title="On a Twist", gap=2, margin=(12, 8), width=380
        )
        self.aids = boxed(row(ahead, (self.others[False], 1), gap=6))
        self.switch = Check("Mirror the city", self.set_mirror)
        self.escaped = Button(on_click=partial(self.correct, "escaped"), kind="plain", name="Escaped Villains")
        other = Button("Other", partial(deck_menus.other, self), hint=keys.OTHER.keys)
        self.stack = Button(on_click=partial(self.correct, "sidekicks"), kind="plain", name="Sidekick stack")
        board = column(
            row(self.mastermind, (self.scheme, 1), gap=6),
            (self.city, 1),
            (self.aids, 1),
            row(self._formation_card(), (self.others[True], 1), (self._sidekick_card(), 1), gap=6),
            gap=6,
        )
        self.counts = boxed(row(self.stack, STRETCH, self.escaped, gap=0))
        side = column((self.now, 1), self.counts, row(self.switch, STRETCH, other), gap=2)
        return row((board, 1), boxed(side, 316))

    def _formation_card(self) -> Card:
        self.costs = CostButtons(self.play, _FORMATION_COSTS)
        self.verdicts = Text(elide=True)
        clear = Button(on_click=partial(self.play, moves.Drop()), kind="plain", icon="close", name="Clear the costs")
        self.formation = Card(
            row((self.costs, 1), clear, gap=2),
            self.verdicts,
            title="Formation: tap the costs you have",
            gap=2,
            margin=(12, 8),
            width=380,
        )
        return self.formation

    def _sidekick_card(self) -> Card:
        self.stack_size = Button(
            on_click=partial(self.correct, "sidekicks"), kind="plain", role="number", height=48, name="Sidekick stack"
        )
        self.recruit = Button(
            "Recruit", partial(self.play, moves.RecruitSidekick()), name="Recruit a Sidekick", tries=True
        )
        gain = Button("Gain", partial(self.play, moves.GainSidekick()), name="Gain a Sidekick")
        self.recruited = Text(tone="quiet", elide=True)
        buttons = row(self.stack_size, (self.recruited, 1), self.recruit, gain, gap=6)
        self.sidekicks = Card(buttons, STRETCH, title="Sidekicks", gap=4, margin=(12, 8))
        return self.sidekicks

    def refresh(self) -> None:
        view, mirror = self.view, self.mirror
        # Hidden first, so that the two layouts are never in the page together.
        layouts = {True: (self.city, self.others[True]), False: (self.aids, self.sidekicks)}
        for shown in (False, True):
            for widget in layouts[mirror == shown]:
                show(widget, shown)
        show(self.counts, mirror and not self.now.crowded)
        for card in (self.mastermind, self.scheme, self.now, self.others[mirror]):
            card.refresh()
        for space, enemy in zip(self.spaces, view.city, strict=True):
            space.set(enemy)
        self.switch.set(lit=mirror)
        self.on_twist.set(
            "The Scheme transforms into a random Unveiled Scheme." if view.scheme.unveils_next else view.scheme.twist
        )
        self.on_strike.set(
            view.mastermind.reminders["Strike"]
            if view.mastermind in view.masterminds
            else "Each Mastermind that is left strikes."
        )
        self.stack.set(f"Sidekicks {view.sidekicks}")
        self.escaped.set(f"Escaped {view.escaped}")
        self.stack_size.set(str(view.sidekicks))
        self.recruited.set("One recruited this turn" if view.sidekick_recruited else "One recruit a turn, for 2")
        self.recruit.set(why_not="One has already been recruited this turn." * view.sidekick_recruited)
        show(self.formation, view.tools.formations)

        self.costs.set(view.tools)
        self.verdicts.set(
            verdicts(view.tools), "accent" if any(each.met for each in view.tools.formations) else "quiet"
        )

    def offers(self) -> list[Offer]:
        other = Offer("Other moves", partial(deck_menus.other, self), keys.OTHER, in_bar=False)
        if self.view.closed:
            return [other, next_step(self.shell, self.table)]
        return [
            Offer("Villain" if self.mirror else "Prey", partial(deck_menus.villain, self), keys.VILLAIN),
            Offer("Bystander" if self.mirror else "Rescue", partial(deck_menus.bystander, self), keys.BYSTANDER),
            Offer("Twist", partial(deck_menus.twist, self), keys.TWIST),
            Offer("Strike", partial(self.play, moves.Strike()), keys.STRIKE),
            Offer("Sidekick", partial(deck_menus.sidekick, self), keys.SIDEKICK),
            Offer("Fight", partial(enemy_menus.choose_fight, self), keys.FIGHT, in_bar=False),
            Offer("Shatter", partial(enemy_menus.choose_shatter, self), keys.SHATTER, in_bar=False),
            Offer("End the game", partial(deck_menus.result, self), RESULT, in_bar=False),
            other,
            *(offer for offer in self.now.offers() if offer.key),
            next_step(self.shell, self.table),
        ]
