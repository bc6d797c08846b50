"""The rules that these campaigns share, and the questions that each answers for itself."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from assistant.core.game import Value
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.campaign import ONE_TRY, CampaignRules
from assistant.games.champions.rules.declared import OWN_PAGE, Action, PlayerLog, Question, Reward, SetupStep
from assistant.games.champions.rules.logbook import card_choices, choosing, log
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf
from assistant.games.champions.rules.logbook.state import FALLEN, L
from assistant.games.champions.rules.scenario import laid_again
from assistant.games.champions.rules.state import PlayerName


class Heal(Move):
    do = "heal"
    player: PlayerName


class LogbookRules(CampaignRules[L]):
    """Override the first group of methods, and of `CampaignRules` the steps, the cards and the questions."""

    heal_cost = ""
    """What healing costs in an expert campaign, to follow “for”. Empty where there is no healing."""
    heal_rule = "paid-heal"
    heal_lasts = False
    """True if a heal and its price stand for a retry. Otherwise each try decides afresh."""
    lost_words = ""
    """How the story ends if the campaign is lost."""
    named_things: ClassVar[Mapping[str, Iterable[str]]] = {}
    """The titles that each kind of `Ref` in the campaign's own moves can name."""

    def stakes(self, state: L) -> Iterable[str]:
        """What the scenario can add to the log, in sentences."""
        return ()

    def closing_words(self, state: L) -> str:
        """How the story ends."""
        return self.lost_words if state.status == "lost" else "The book has the closing pages."

    def started(self, state: L, play: Play) -> L:
        """A new table, also one that joins in the middle: the place for a secret draw."""
        return state

    def setup_choices(self, state: L) -> Iterable[SetupChoice]:
        """What the game in play draws or lets the players choose. Each may read the answers to those before it."""
        return ()

    def set_up(self, state: L, play: Play) -> L:
        """A game has begun, and its choices are settled."""
        return state

    def replaced(self, state: L, key: str, old: tuple[str, ...]) -> L:
        """The players have replaced a set-up choice: the place to mend whatever the `old` answer wrote into the log."""
        return state

    def lay_out(self, state: L, scene: Scene) -> None:
        """Does to a fresh board what the campaign's steps do to the table."""

    def full_hit_points(self, state: L, seat: int) -> int:
        """With what the campaign's cards add."""
        return state.players[seat].printed_hit_points

    def healed_hit_points(self, state: L, seat: int) -> int:
        """What this player starts with once they have paid to heal."""
        return self.full_hit_points(state, seat)

    def heal_price(self, state: L) -> str:
        """`heal_cost` as it stands in this scenario."""
        return self.heal_cost

    def pay_heal(self, state: L, seat: int, play: Play) -> L:
        """Writes the price into the log, if it goes there. Steps and the board can read `player.healed`."""
        return state

    def logged(self, state: L, move: Any, out: Collection[int]) -> L:
        """The log after this win, which the form shows beforehand. The seats that are `out` take no part in it."""
        return state

    def after_win(self, state: L, move: Any, play: Play) -> L:
        """What a win does that the form must not give away, such as a draw."""
        return state

    def after_loss(self, state: L, play: Play) -> L:
        """The game and its board are still in `state`, as they are for the two above."""
        return state

    def changes(self, before: L, after: L) -> list[log.Change]:
        """What a win writes into the log, in words."""
        return log.changes(before, after)

    def shelves(self, state: L) -> Iterable[Shelf]:
        """The campaign's own page."""
        return ()

    def waiting(self, state: L, seat: int) -> str:
        """What this player has yet to do on that page, such as “choose an upgrade”."""
        return ""

    def goals(self, state: L) -> Sequence[str]:
        if state.has_one_try:
            return [*self.stakes(state), ONE_TRY]
        return list(self.stakes(state))

    def ending(self, state: L) -> str:
        return f"{self.closing_words(state)} Take the campaign’s cards out of the decks."

    def visit_steps(self, state: L, rule: str) -> Iterator[SetupStep]:
        """The step that sends the players to the campaign's page, while something waits there."""
        if tasks := self.to_settle(state):
            yield SetupStep("choose", f"Visit the {self.shop[1]} page", f"{tasks}.", rule, OWN_PAGE)

    def starting_hit_points(self, state: L, seat: int) -> int:
        player = state.players[seat]
        if player.healed:
            return self.healed_hit_points(state, seat)
        carries = state.expert_campaign and (state.wins > 0 or player.carried)
        return player.hit_points if carries else self.full_hit_points(state, seat)

    def begun(self, state: L, move: choosing.Begin, play: Play) -> L:
        for seat in state.seats:
            if self._rejoins(state, seat):
                state = self._rejoined(state, seat, play)
        after = choosing.settled(state, self.setup_choices, move.choices, play)
        for key in move.choices:
            after = self.replaced(after, key, state.choices(key))
        return self.set_up(after, play)

    def pays_to_rejoin(self) -> bool:
        return bool(self.heal_cost)

    def _rejoins(self, state: L, seat: int) -> bool:
        return state.ticked(FALLEN.key, seat) and bool(self.heal_cost) and not state.players[seat].healed

    def _rejoined(self, state: L, seat: int, play: Play) -> L:
        play.note(f"{state.name_at(seat)} was eliminated, and rejoins for {self.heal_price(state)}.", self.heal_rule)
        return self.pay_heal(state.with_player(seat, healed=True), seat, play)

    def heal(self, state: L, move: Heal, play: Play) -> L:
        seat = state.seat(move.player)
        name, now, full = state.name_at(seat), self.starting_hit_points(state, seat), self.full_hit_points(state, seat)
        if not (state.expert_campaign and self.heal_cost):
            raise Refusal("This campaign has no healing to pay for.", "persistent-damage")
        if now >= full:
            raise Refusal(f"{name} is at full health already.", self.heal_rule)
        if now >= (healed := self.healed_hit_points(state, seat)):
            raise Refusal(f"{name} can heal no further before this game.", self.heal_rule)
        state = laid_again(state, play)
        play.note(f"{name} heals: {now} → {healed} hit points, for {self.heal_price(state)}.", self.heal_rule)
        state = self.pay_heal(state.with_player(seat, healed=True), seat, play)
        return choosing.settled(state, self.setup_choices, {}, play)

    def choose(self, state: L, move: choosing.Choose, play: Play) -> L:
        after = choosing.settled(laid_again(state, play), self.setup_choices, {move.key: move.value}, play)
        return self.replaced(after, move.key, state.choices(move.key))

    def edit(self, state: L, move: log.EditEntry, play: Play) -> L:
        """A correction during set-up can change what there is to choose from."""
        state = log.edit_entry(state, move, play)
        return choosing.settled(state, self.setup_choices, {}, play) if state.attempt and not state.board else state

    def heal_offer(self, state: L) -> tuple[str, str] | None:
        if any(self._heal(state, seat) for seat in state.seats):
            return f"Anyone who is hurt may heal, for {self.heal_price(state)}.", self.heal_rule
        return None

    def open_board(self, state: L, scene: Scene) -> None:
        for seat, player in enumerate(state.players):
            full = self.full_hit_points(state, seat)
            maximum = None if full == player.printed_hit_points else full
            scene.put(seat, left=self.starting_hit_points(state, seat), maximum=maximum)
        self.lay_out(state, scene)

    def to_be_logged(self, state: L, move: Any) -> list[str] | None:
        out = {state.seat(name) for name in move.eliminated} if state.expert_campaign else set()
        return [each.line for each in self.changes(state, self.logged(state, move, out))]

    def _closed(self, after: L, found: Sequence[log.Change], play: Play) -> L:
        for text, rule in log.notes(found):
            play.note(text, rule)
        return after.but(latest=log.tiles(found))

    def won(self, state: L, move: Any, unpaid: Collection[int], play: Play) -> tuple[L, tuple[tuple[str, int], ...]]:
        play.note(f"Scenario won: {state.scenario.name}.", "campaign")
        after = self.after_win(self.logged(state, move, unpaid), move, play)
        after = self._closed(after, self.changes(state, after), play)
        for seat in state.seats:
            after = after.written(FALLEN.key, seat in unpaid, seat).with_player(seat, healed=False)
        return choosing.forgotten(after, self.setup_choices(state), "game", "scenario"), ()

    def lost(self, state: L, play: Play) -> L:
        after = self.after_loss(state, play)
        after = self._closed(after, log.changes(state, after), play)
        if not self.heal_lasts:
            after = after.but(players=tuple(player.but(healed=False) for player in after.players))
        return choosing.forgotten(after, self.setup_choices(state), "game")

    def retry(self, state: L) -> Sequence[str]:
        hurt = (seat for seat in state.seats if self._heal(state, seat) and not self._rejoins(state, seat))
        dials = listed(f"{state.name_at(seat)} at {self.starting_hit_points(state, seat)}" for seat in hurt)
        return [f"Hit points go back to the log’s: {dials}, unless healed at set-up."] if dials else []

    def rewards(self, state: L) -> Sequence[Reward]:
        return [Reward(title, text) for title, text in state.latest]

    def sections(self, state: L) -> Sequence[Question]:
        return log.sections(state)

    def log_change(self, key: str, value: object) -> dict[str, Any]:
        return {"entry": key, "value": value}

    def _heal(self, state: L, seat: int) -> Action | None:
        full = self.healed_hit_points(state, seat)
        if not self.heal_cost or self.starting_hit_points(state, seat) >= full:
            return None
        return Action("Heal", Heal(player=state.players[seat].name).stored(), f"to {full}", f"to {full}")

    def _healing(self, state: L, seat: int) -> str:
        if state.status not in ("between", "playing"):
            return ""
        if state.players[seat].healed:
            return f"Healed for {self.heal_price(state)}."
        if self._rejoins(state, seat):
            return "" if state.attempt else f"Eliminated: rejoins for {self.heal_price(state)}."
        may_heal = state.board is None and self._heal(state, seat)
        return f"May heal at set-up, for {self.heal_price(state)}." if may_heal else ""

    def player_log(self, state: L, seat: int) -> PlayerLog:
        rejoins = state.status == "between" and self._rejoins(state, seat)
        starts = self.healed_hit_points(state, seat) if rejoins else self.starting_hit_points(state, seat)
        return PlayerLog(
            setup=self._heal(state, seat),
            can_shop=state.status in ("between", "playing") and bool(self.waiting(state, seat)),
            entries=tuple(log.sections(state, seat)),
            starts=(starts, self.full_hit_points(state, seat)),
            healing=self._healing(state, seat),
            rejoins=rejoins,
        )

    def to_settle(self, state: L) -> str:
        """What the players have yet to do on the campaign's page, in a line."""
        names: dict[str, list[str]] = {}
        for seat, player in enumerate(state.players):
            if state.status in ("between", "playing") and (task := self.waiting(state, seat)):
                names.setdefault(task, []).append(player.name)
        many = max(len(state.players), 3)  # So many names would push the task out of the bottom bar.
        return ". ".join(f"{'Everyone' if len(who) == many else listed(who)}: {task}" for task, who in names.items())

    def before_setup(self, state: L) -> str:
        return f"Visit {self.shop[1]}" if self.to_settle(state) else ""

    def values(self, state: L) -> Mapping[str, Value[L]]:
        return log.numbers(state)

    def choices(self, state: L | None, kind: str) -> Mapping[str, str]:
        if state and kind == "log entry":
            return {each.title: each.key for each in state.shown_entries}
        if state and state.attempt and kind == "set-up choice":
            return {each.title: each.key for each in self.setup_choices(state)}
        if state and (cards := card_choices.listed_as(state, kind)):
            return {title: title for title in cards}
        return {title: title for title in self.named_things.get(kind, ())}
