"""The campaign: who is left, what facing each would give, and the record."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.core.words import counted, find
from assistant.games.united.packs.phoenix_five.campaign import (
    FIVE,
    Begin,
    Campaign,
    CopyGame,
    DrawDashboards,
    full_name,
)
from assistant.games.united.packs.phoenix_five.panels.outcome import outcome
from assistant.games.united.packs.phoenix_five.panels.record import Record, phoenix_roster
from assistant.games.united.packs.phoenix_five.view import CampaignView, Choice, GameView
from assistant.games.united.panels.line import UNCHECKED
from assistant.games.united.panels.lineup import HeroesCard, LocationsCard, Slots, lineup, refill_lineup
from assistant.games.united.panels.result import rematch
from assistant.games.united.panels.roster import Entry
from assistant.games.united.panels.stack import WIDTH, BamStack
from assistant.games.united.rules.battle import RING
from assistant.games.united.rules.catalogue import short, spelled
from assistant.games.united.rules.setup import MOST_HEROES
from assistant.ui.keys import CHOICES
from assistant.ui.kit import STRETCH, Button, Card, Poster, Text, boxed, column, row, show
from assistant.ui.page import Offer, Option, Panel
from assistant.ui.result import result_offers
from assistant.ui.shell import Shell
from assistant.ui.theme import px

_HOPE = "Hope Summers"
_GROWS = "Each villain that you beat leaves a BAM! in the stack."


class CampaignPanel(Panel[Campaign, CampaignView]):
    def build(self) -> QLayout:
        self.villains = {
            name: Button(name, partial(self._choose, name), "tile", name=name, align="left", elide=True, height=56)
            for name in FIVE
        }
        self.tokens = Button(on_click=partial(self.correct, "action_tokens"), align="left", elide=True)
        surprise = Button("Surprise us", self._surprise, icon="dice", name="Surprise us with a villain")
        self.five = Card(*self.villains.values(), surprise, STRETCH, self.tokens, title="", width=204, gap=4, margin=12)
        self.health, self.sum = Text(role="number"), Text(tone="quiet", lines=2)
        self.hint = Text(tone="quiet", elide=True)
        self.facing = Card(
            row(self.health, (self.sum, 1), gap=12), self.hint, title="", gap=4, look="tinted", tone="villain"
        )
        self.stack = BamStack(self)
        grows = "The two drawn count as beaten: you may play them as heroes." if self.view.standalone else _GROWS
        self.room = Card(STRETCH, Text(grows, tone="quiet", wrap=True, align="centre"), STRETCH, look="empty")
        preview = boxed(column(column(self.facing, (self.stack, 1), gap=0), (self.room, 1)), width=WIDTH)
        heroes = Slots(self, "heroes", MOST_HEROES, self._last_heroes)
        self.heroes = HeroesCard(self, heroes, Slots(self, "players", MOST_HEROES, self._last_players), "Hero roster")
        self.locations = LocationsCard(self, Slots(self, "locations", RING, self._last_locations))
        self.between = boxed(row(self.five, preview, (self.heroes, 8), (self.locations, 5)))
        self.record = Record(lambda _hero: self.shell.why("locked-heroes"))
        self.poster = Poster()
        return column(self.between, self.record, self.poster)

    @property
    def _played_here(self) -> list[GameView]:
        return [game for game in self.view.games if not game.copied]

    def _last_heroes(self) -> Sequence[str]:
        games = self._played_here
        return games[-1].heroes[: len(games[-1].players)] if games else [_HOPE]

    def _last_players(self) -> Sequence[str]:
        games = self._played_here
        regulars = [player for player in self.shell.group.players if not find(player, [self.view.super_villain])]
        return games[-1].players if games else regulars[:4]

    def _last_locations(self) -> Sequence[str]:
        games = self._played_here
        return games[-1].locations if games else ()

    @property
    def _shows_result(self) -> bool:
        """A game's result stays until the players go on from it. It is known by the time at which the game ended."""
        if self.view.status == "between" and self._played_here:
            return self.draft.get("gone_on_from", "") != self.table.head.ended[-1]
        return self.view.status in ("won", "lost")

    def _rematch(self) -> None:
        def seat_the_same() -> None:
            table = self.shell.table
            assert table
            self.shell.draft(table.id, "campaign").put("players", list(game.players))
            self.shell.draft(table.id, "campaign").put("heroes", ["" if hero in FIVE else hero for hero in heroes])
            if standalone:
                self.shell.play(table, DrawDashboards(villain=game.villain))
            self.shell.refresh()

        game, heroes, standalone = self.view.games[-1], self._last_heroes(), self.view.standalone
        rematch(self, seat_the_same)

    def _result_offers(self) -> Sequence[Offer]:
        shown = outcome(self.view, self.table.head.ended)
        if self.view.status != "between":
            return result_offers(self.shell, shown, rematch=self._rematch)
        onward = Offer("Choose the next villain", partial(self.keep, "gone_on_from", self.table.head.ended[-1]))
        return result_offers(self.shell, shown, onward=onward)

    @property
    def _choice(self) -> Choice | None:
        left = [choice.villain for choice in self.view.choices if not choice.defeated]
        last = left[0] if len(left) == 1 else ""
        name = self.view.chosen if self.view.standalone else self.draft.get("villain", last)
        return next((choice for choice in self.view.choices if choice.villain == name), None)

    def _choose(self, villain: str) -> None:
        if not self.view.standalone:
            self.keep("villain", villain)
        elif villain != self.view.chosen:
            self.play(DrawDashboards(villain=villain))

    def _surprise(self) -> None:
        left = {full_name(each.villain): each.villain for each in self.view.choices if not each.defeated}
        self._choose(left[self.shell.group.surprise(left)[0]])

    def _show_choice(self, choice: Choice | None) -> None:
        view = self.view
        next_game = choice or next(each for each in view.choices if not each.defeated)
        forces = counted(next_game.phoenix_force, "Phoenix Force Threat")
        self.facing.title.set(choice.villain if choice else "Choose a villain", "text")
        # Until a villain is chosen, no one villain's entered health applies.
        printed, health = next_game.health_against(len(self.heroes.chosen()) if choice else 0)
        self.health.set(str(health))
        grown = f"health: {printed} + {next_game.phoenix_force} beaten, with {forces}"
        self.sum.set(grown if next_game.phoenix_force else "health, and no Phoenix Force Threat yet")
        steps = choice.stack if choice else next_game.stack[1:]
        self.stack.show_steps(steps, named=True)
        self.stack.setFixedHeight(px(67) * len(steps))
        show(self.room, len(steps) < 4)
        unchecked = any(step.source == "unchecked" for step in steps)
        if choice:
            self.hint.set(UNCHECKED if unchecked else "The BAM!s, top to bottom:")
        elif view.standalone:
            self.hint.set("Two dashboards are drawn to lie beneath.")
        else:
            self.hint.set("Tap a villain to see its stack.")

    def refresh(self) -> None:
        view, ended = self.view, self._shows_result
        show(self.poster, ended)
        show(self.between, view.status == "between" and not ended)
        show(self.record, view.status == "playing")
        if ended:
            self.poster.set(outcome(view, self.table.head.ended))
            return
        if view.status == "playing":
            self.record.set(view)
            return
        choice, rival = self._choice, view.mode == "super-villain"
        self.five.title.set("Villain" if view.standalone else f"Game {view.game}: villain")
        for each in view.choices:
            met = [(n, game.result) for n, game in enumerate(view.games, 1) if game.villain == each.villain]
            last = f"{'Beaten in' if each.defeated else 'Beat you in'} game {met[-1][0]}" if met else "Not yet faced"
            if view.standalone:
                last = "Lies beneath" if each.villain in view.defeated else "Your villain" if each == choice else ""
            self.villains[each.villain].set(detail=last, lit=each == choice, icon="check" if each.defeated else "")
        self.tokens.set(counted(view.action_tokens, "Action token"), detail=view.action_tokens_sum)
        show(self.tokens, rival)
        self._show_choice(choice)
        self.heroes.refresh([Entry(_HOPE, "Always available"), *phoenix_roster(view)], alone=view.solo)
        self.locations.refresh(rival)

    def _begin(self) -> None:
        def to_setup() -> None:
            self.draft.clear()
            self.shell.group.seat(self.table.summary.players)
            self.shell.go("setup")

        assert self._choice
        self.play(Begin(villain=self._choice.villain, **lineup(self, self.heroes, self.locations)), to_setup)

    def _copies(self) -> list[Option]:
        """The results that the next game of a paper log can have had, if the campaign is still to go on."""
        view, rival = self.view, self.view.mode == "super-villain"
        if view.standalone or self._played_here:
            return []
        left = [each.villain for each in view.choices if not each.defeated]
        won = [(f"We beat {name}", CopyGame(villain=name)) for name in left if view.wins < (2 if rival else 4)]
        lost = [(f"We lost to {name}", CopyGame(villain=name, result="lost")) for name in left]
        moves = won + lost if rival and view.losses < 2 else won
        return [Option(text, partial(self.play, move, self._copied)) for text, move in moves]

    def _copied(self) -> None:
        self.keep("villain", None)
        if self._copies():
            self._ask_copy()

    def _ask_copy(self) -> None:
        how = "Close this when you reach the game that you will play next. History lists only the games played here."
        self.shell.choose(f"How did game {self.view.game} go?", self._copies(), text=how, columns=2)

    def status(self) -> str:
        return self.view.standing

    def offers(self) -> Sequence[Offer]:
        if self.view.status == "playing":
            return [Offer("To the table", partial(self.shell.go, "table"), primary=True)]
        if self._shows_result:
            return self._result_offers()
        choice = self._choice
        picks = [
            Offer(name, partial(self._choose, name), key, in_bar=False)
            for name, key in zip(FIVE, CHOICES, strict=False)
        ]
        why_not = "" if choice else "Choose a villain first."
        return [
            *picks,
            *([Offer("Begun on paper?", self._ask_copy)] if self._copies() else []),
            Offer(f"Face {choice.villain}" if choice else "Begin", self._begin, primary=True, why_not=why_not),
        ]


def refill(shell: Shell, table: AnyTable, move: Move) -> str | None:
    """Puts an old game's villain and line-up into the panel, for the Log to change them."""
    if not isinstance(move, Begin):
        return None
    villain = find(short(spelled("villains", move.villain)), FIVE)
    if table.view.standalone and table.view.chosen != villain:
        return None  # The panel would have to draw the dashboards first, which this move did by itself.
    refill_lineup(shell, table.id, "campaign", move)
    shell.draft(table.id, "campaign").put("villain", villain)
    shell.draft(table.id, "campaign").put("gone_on_from", table.head.ended[-1] if table.head.ended else None)
    return "campaign"
