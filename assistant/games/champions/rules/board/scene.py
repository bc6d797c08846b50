"""The base game's rules on a board. Each scenario overrides the few questions that it answers differently."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from assistant.core.model import Instruction
from assistant.games.champions.rules.board.arrivals import starting_conditions
from assistant.games.champions.rules.board.card_effects import CardEffects
from assistant.games.champions.rules.board.keywords import stacked
from assistant.games.champions.rules.board.layout import Target
from assistant.games.champions.rules.board.shapes import SceneView, Tracked
from assistant.games.champions.rules.board.special import special_card
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.state import Held

__all__ = ["Actions", "Outcome", "Scene", "SceneAction", "Target"]


class Outcome(NamedTuple):
    result: Literal["won", "lost"]
    reason: str


class SceneAction(NamedTuple):
    label: str
    run: Callable[[], None]


Actions = dict[str, SceneAction]


class Scene(CardEffects):
    """The villain, the main scheme and the round. `PrintedScene` adds what a scenario's facts say of them."""

    to_clear = False
    """True where the players advance by emptying the main scheme."""
    draws = False
    """True where it draws at random, from its game's `luck`."""
    sets_by_own_steps: tuple[str, ...] = ()
    """The encounter sets that are not shuffled in, and so are not among the checklist's sets."""

    def actions(self) -> Actions:
        """What its cards can make happen that no dial does, each under the id that an `act` move stores."""
        return {}

    def tracked(self) -> Sequence[Tracked]:
        """Its own counters, cards that change hands, and areas."""
        return ()

    @property
    def counters(self) -> tuple[str, ...]:
        return tuple(each.key for each in self.tracked())

    def add_counters(self, counter: Tracked, amount: int) -> None:
        """The players add some of its own counters, or below 0 take them off."""
        now = self.count(counter.key)
        self.set_count(counter.key, max(now + amount, 0))
        self.play.note(f"{counter.title}: {now} → {self.count(counter.key)}.", counter.rule)

    def give(self, item: Tracked, seat: int | None) -> None:
        """The players hand on one of its cards."""
        self.set_holder(item.key, seat)
        self.play.note(f"{item.title}: now {item.nobody if seat is None else self.name(seat)}.", item.rule)

    def collect(self, card: Held, from_play: bool) -> None:
        """Puts a card into the scenario's area."""
        area = next(each for each in self.tracked() if each.kind == "area")
        self.set_area(area.key, (*self.area(area.key), card))
        what = card.card or ("An encounter card" if card.owner is None else f"A card of {self.name(card.owner)}’s")
        size = f"{len(self.area(area.key))} of {area.limit}" if area.limit else f"now {len(self.area(area.key))}"
        self.play.note(f"{what} went to {area.title}: {size}.", area.rule)

    def open(self) -> None:
        """Lays the board out as the set-up checklist leaves it."""
        self.reveal_scheme(0)
        for code in self.scenario.starts_with:
            self.reveal(encounter_card(code), self.board.first_player)
        self.reveal_villain(0)
        if self.attempt.challenge:
            self.reveal(self.scenario.challenge_in(self.attempt.expert_mode))

    def setup_steps(self) -> Iterable[SetupStep]:
        """What its checklist has beyond the villain, the main scheme and the players."""
        return ()

    def unknown_setup(self) -> str:
        """What set-up left to chance or choice, for the players to put on the board."""
        return ""

    def prompts(self) -> Iterable[Instruction]:
        """What Do now asks for as long as the board lacks it."""
        return ()

    def shown(self, view: SceneView) -> SceneView:
        """Its view, if it has fields of its own to add."""
        return view

    def reveal_villain(self, stage: int) -> None:
        self.change(villain_stage=stage)
        self.put(None, left=self.full_hit_points, maximum=None)
        self.play.note(f"{self.name(None)} ({self.stage.stage}): {self.full_hit_points} hit points.", "villain-stages")
        for condition in starting_conditions(self.stage.keywords):
            self.mark(None, condition, True)
        self.villain_revealed()

    def villain_revealed(self) -> None:
        """Does what the board can of the new stage's ability, and tells the players the rest."""
        text = f"Turn to {self.name(None)} ({self.stage.stage})"
        if not self.stage.finds:
            self.play.instruct(text, "villain-stages", self.stage.revealed)
        elif self.has(self.stage.finds):
            self.play.instruct(text, "villain-stages", self.already_found())
        else:
            card = encounter_card(self.stage.finds)
            self.play.instruct(text, "villain-stages", f"Find {card.name} and put it into play. Shuffle the deck.")
            self.reveal(card, self.board.first_player)

    def already_found(self) -> str:
        """What to do instead, when the card that a stage looks for is in play."""
        return ""

    def villain_beaten(self) -> None:
        if self.board.villain_stage + 1 < len(self.stages):
            self.reveal_villain(self.board.villain_stage + 1)

    def reveal_scheme(self, stage: int) -> None:
        turned = stage != self.board.scheme_stage
        self.change(scheme_stage=stage, threat=self.scenario.schemes[stage].starts_with(self.players))
        start = f"{self.board.threat}{self._of_target} threat"
        label = self.scheme.stage.removesuffix("B") or stage + 1
        self.play.note(f"Stage {label}, {self.scheme.name}: {start}.", "main-scheme")
        if turned:
            self.play.instruct(f"Turn to {self.scheme.name}", "main-scheme", self.scheme_revealed())

    def scheme_revealed(self) -> str:
        """Does what the board can of a later main scheme's ability, and returns what the players must do."""
        return self.words(self.scheme.revealed)

    @property
    def _of_target(self) -> str:
        return f" of {self.target_threat}" if self.target_threat else ""

    @property
    def scheme_is_full(self) -> bool:
        return 0 < self.target_threat <= self.board.threat

    def when_full(self) -> str:
        """What completing the main scheme does: `loses`, `advances`, or `triggers` an ability."""
        return "loses" if self.to_clear or self.board.scheme_stage + 1 == len(self.scenario.schemes) else "advances"

    def add_threat(self, amount: int, cause: str, rule: str) -> None:
        threat = max(self.board.threat + amount, 0)
        self.play.note(f"{cause}: threat {self.board.threat} → {threat}{self._of_target}.", rule)
        self.set_threat(threat)

    def set_threat(self, threat: int) -> None:
        self.change(threat=threat)
        if self.scheme_is_full and self.when_full() == "triggers":
            self.scheme_filled()
        elif self.board.scheme_stage + 1 < len(self.scenario.schemes) and self.scheme_advances():
            self.reveal_scheme(self.board.scheme_stage + 1)

    def scheme_advances(self) -> bool:
        return self.board.threat == 0 if self.to_clear else self.scheme_is_full and self.when_full() == "advances"

    def scheme_filled(self) -> None:
        """The ability that a full main scheme `triggers`."""

    def accelerate(self, tokens: int = 1) -> None:
        self.change(acceleration=self.board.acceleration + tokens)

    def threat_locked(self) -> tuple[str, str] | None:
        """Why no threat can come off the main scheme, and the rule."""
        crisis = next((card for card in self.board.cards if "crisis" in card.icons), None)
        return (f"Crisis: no threat comes off while {crisis.name} is in play.", "icons") if crisis else None

    def escalation(self) -> int:
        """Per player, in the coming villain phase."""
        return self.scheme.escalation

    def escalation_words(self) -> str:
        """That number as the sum shows it."""
        return f"a flat {self.escalation()}" if "escalation" in self.scheme.flat else str(self.escalation())

    def phase_threat(self) -> tuple[int, str]:
        """The threat of the coming villain phase, and its sum."""
        faster = self.board.acceleration + self.icons("acceleration")
        amount, parts = self.escalation(), self.escalation_words()
        if "escalation" not in self.scheme.flat:
            amount, parts = amount * self.players, f"{parts} × {self.players}"
        return amount + faster, parts + (f" + {faster} acceleration" if faster else "")

    def coming_threat(self) -> int:
        """What the next villain phase will place, also while this round's is under way."""
        return self.phase_threat()[0]

    def villain_phase(self) -> None:
        for card in self.board.cards:
            special_card(card.code).phase_begins(self, card)
        amount, parts = self.phase_threat()
        self.change(villain_phase=True, activated=())
        self.add_threat(amount, f"Villain phase, {parts} = {amount}", "villain-phase")
        for card in self.board.cards:
            special_card(card.code).threat_placed(self, card)

    def enemies(self, seat: int) -> list[str | None]:
        """Who activates against this player, in order. None is the villain."""
        return [None, *(card.id for card in self.board.cards if card.kind == "minion" and card.engaged == seat)]

    def boost_cards(self, enemy: str | None, seat: int) -> int:
        if enemy is None:
            return 1
        card = self.card(enemy)
        return (card.kind == "villain" or "villainous" in self.keywords_of(card)) + special_card(card.code).boosts()

    def coming(self, turns: int) -> str | None:
        """Who will be the active villain after this many of its activations. None is the one that is now."""
        return None

    def activations_skipped(self) -> None:
        """The players resolve by hand the activations that are still due."""

    def attacks(self, enemy: str | None, seat: int) -> bool:
        """Whether its activation is an attack; if not, it schemes."""
        return self.board.heroes[seat].form == "hero"

    def instead(self, enemy: str | None, seat: int) -> tuple[str, Callable[[], None]] | None:
        """What happens in place of this activation, if anything does: in words, and as a deed."""
        return None

    def attack_lands(self, enemy: str | None, seat: int, amount: int) -> None:
        """Deals the damage of an enemy's attack that defence has not stopped."""
        self.damage(seat, amount, self.pierces(enemy))

    def schemed(self, enemy: str | None, seat: int, amount: int) -> None:
        """Places the threat of an enemy's activation."""
        self.add_threat(amount, f"{self.name(enemy)} schemed for {amount}", "activations")

    def keywords(self) -> tuple[str, ...]:
        """The villain's, with those that it has gained."""
        return stacked((*self.stage.keywords, *self.granted(None)))

    def before_activation(self, enemy: str | None, seat: int) -> str:
        """What the players must resolve as this enemy activates."""
        return ""

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        """An enemy has attacked or schemed."""
        for card in self.with_attachments(enemy):
            special_card(card.code).activated(self, card, seat, attacked, amount)
            if not (printed := self.printed(card)):
                continue
            for text in filter(None, (printed.activated, printed.attacked if attacked else printed.schemed)):
                self.play.instruct(f"{self.name(seat)}: {text}", "activations", f"For {card.name}.")
            if printed.discarded_after in ("activation", "attack" if attacked else "scheme"):
                self.discard(card, "activations")

    def form_changed(self, seat: int) -> None:
        """A player has turned their identity card over."""

    def encounter_cards(self) -> int:
        """How many each player is dealt, before hazard icons."""
        return 1 + self.attempt.heroic

    def end_round(self) -> None:
        for card in self.board.cards:
            special_card(card.code).phase_ends(self, card)
        self.change(round=self.board.round + 1, villain_phase=False, activated=None)
        self.lead(self.next_standing(self.board.first_player))
        self.play.note(f"Round {self.board.round}: {self.name(self.board.first_player)} is first player.", "round")

    def winning(self) -> str:
        return "" if self.board.villain.left else f"{self.name(None)} is defeated"

    def losing(self) -> str:
        if not self.standing():
            return "Every hero is eliminated"
        if lost := self.lost_allies():
            return f"{lost[0]} has left play"
        return f"{self.scheme.name} is complete" if self.scheme_is_full else ""

    def outcome(self) -> Outcome | None:
        """Follows from the numbers alone, so correcting one withdraws it."""
        if reason := self.winning():
            return Outcome("won", reason)
        reasons = (self.losing(), *(special_card(card.code).loses(self, card) for card in self.board.cards))
        return next((Outcome("lost", reason) for reason in reasons if reason), None)
