"""Each scenario's own machinery."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.core.model import Answer, Instruction
from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import BOMBARDMENT, POWER_STONE, SUPERIOR_TACTICS
from assistant.games.champions.rules.board.activations import due
from assistant.games.champions.rules.board.answering import TakeDamage
from assistant.games.champions.rules.board.areas import Collect
from assistant.games.champions.rules.board.cards import ClearCard
from assistant.games.champions.rules.board.counters import Give
from assistant.games.champions.rules.board.facedown import FacedownBoosts
from assistant.games.champions.rules.board.scene import Actions, SceneAction, Target
from assistant.games.champions.rules.board.shapes import SceneView, Tracked
from assistant.games.champions.rules.declared import HeldView, held_views
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.state import CardInPlay, Held

BARRAGE = 4
_MILANO_THREAT = 3
_LABYRINTH_THREAT = 5
_TAKES_STONE = 3
_STONE_OFFER = "stone"
_SHED = "technique_discarded"
"""The count that is 1 once Nebula has lost a Technique for the activation that is open."""


@dataclass(frozen=True)
class BoardView(SceneView):
    barrage: int
    evasion: int
    collection: list[HeldView]
    collection_limit: int | None
    power_stone: str | None
    milano: str | None


class Galaxy(FacedownBoosts):
    """What the five scenarios share: the Milano, which goes with the first player, and the Power Stone."""

    def milano(self, clears_threat: bool = True) -> Tracked:
        usable = clears_threat and self.holder("milano") is not None
        return Tracked("milano", "holder", "Milano", "milano", exhausts=_MILANO_THREAT if usable else 0)

    def power_stone(self) -> Tracked:
        return Tracked("power_stone", "holder", "Power Stone", "power-stone", nobody=self.name(None).split()[0])

    def open(self) -> None:
        if "milano" in self.counters:
            self.set_holder("milano", self.board.first_player)
        super().open()

    def lead(self, seat: int) -> None:
        super().lead(seat)
        if self.holder("milano") is not None:
            self.set_holder("milano", seat)

    def bonuses(self, enemy: str | None, stat: Literal["attack", "scheme"]) -> list[tuple[int, str]]:
        found = super().bonuses(enemy, stat)
        if enemy is None and "power_stone" in self.counters and self.holder("power_stone") is None:
            stone = encounter_card(POWER_STONE)
            found.append((getattr(stone, stat), stone.name))
        return found

    def attack_lands(self, enemy: str | None, seat: int, amount: int) -> None:
        super().attack_lands(enemy, seat, amount)
        # Damage that tough or growth counters stop was still dealt.
        if enemy is None and amount >= _TAKES_STONE:
            self._lose_stone(seat, f"One attack dealt {self.name(seat)} {amount}.")

    def set_left(self, target: Target, left: int) -> None:
        super().set_left(target, left)
        if isinstance(target, int) and not left:
            self._lose_stone(target, f"{self.name(target)} is eliminated.")

    def _lose_stone(self, seat: int, cause: str) -> None:
        if self.holder("power_stone") == seat:
            self.set_holder("power_stone", None)
            self.play.instruct(f"Give the Power Stone to {self.name(None)}", "power-stone", cause)

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        super().damage(target, amount, piercing)
        free = "power_stone" in self.counters and self.holder("power_stone") is None and not self.has(SUPERIOR_TACTICS)
        # In the villain phase the question would stand in the way of the activations.
        if target is None and amount >= _TAKES_STONE and free and not (self.board.villain_phase or self.outcome()):
            self._offer_stone()

    def _offer_stone(self) -> None:
        """The board cannot tell a hero's attack from other damage, so it asks. No answer leaves the Stone be."""
        names = [self.name(seat) for seat in self.standing()]
        answers = [Answer.of(name, Give(item="power_stone", player=name)) for name in names]
        self.play.withdraw(_STONE_OFFER)
        text, detail = "Did a hero’s attack deal 3 or more?", "If so, the Power Stone goes to:"
        self.play.instruct(text, "power-stone", detail, _STONE_OFFER, answers)

    def give(self, item: Tracked, seat: int | None) -> None:
        super().give(item, seat)
        if item.key == "power_stone":
            self.play.withdraw(_STONE_OFFER)

    def threat_locked(self) -> tuple[str, str] | None:
        locked, way = super().threat_locked(), self.way_past_crisis()
        return (f"{locked[0].removesuffix('.')}, except by {way}.", locked[1]) if locked and way else locked

    def way_past_crisis(self) -> str:
        """The encounter card's action that takes threat off the main scheme now."""
        return "the Milano" if any(each.exhausts for each in self.tracked()) else ""

    def shown(self, view: SceneView) -> SceneView:
        return BoardView(
            **vars(view),
            barrage=self.count("barrage"),
            evasion=self.count("evasion"),
            collection=held_views(self.campaign, self.area("collection")),
            collection_limit=next((each.limit for each in view.tracked if each.kind == "area"), None),
            power_stone=self.campaign.name_at(self.holder("power_stone")),
            milano=self.campaign.name_at(self.holder("milano")),
        )


class Badoon(Galaxy):
    def tracked(self) -> Sequence[Tracked]:
        return (Tracked("barrage", "counter", "Barrage counters", "barrage", limit=BARRAGE), self.milano())

    def charge(self, times: int = 1) -> None:
        fired, barrage = divmod(self.count("barrage") + times, BARRAGE)
        self.set_count("barrage", barrage)
        if fired:
            self.play.note(f"The Badoon Ship fired: barrage is back at {barrage}.", "barrage")
            self.deal_indirect(2 * fired, "The ship fires", "barrage")
        else:
            self.play.note(f"The ship charged: {barrage} of {BARRAGE} barrage counters.", "barrage")

    def add_counters(self, counter: Tracked, amount: int) -> None:
        if amount > 0:
            self.charge(amount)
        else:
            super().add_counters(counter, amount)

    def unknown_setup(self) -> str:
        return "Add the minion that each player dug up." if self.campaign.expert_campaign else ""

    def already_found(self) -> str:
        self.give_boost()
        return "Give him a facedown boost card, as he has his Spear."

    def villain_revealed(self) -> None:
        if self.stage.stage == "III":
            detail = f"Discard {4 * self.players} encounter cards. Give each minion to whoever has the fewest."
            self.play.instruct("Turn to Drang (III)", "villain-stages", detail)
        else:
            super().villain_revealed()

    def villain_phase(self) -> None:
        super().villain_phase()
        self.charge(1 + self.has(BOMBARDMENT))

    def scheme_revealed(self) -> str:
        self.charge()
        return ""

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        super().activated(enemy, seat, attacked, amount)
        if enemy is None and (not attacked or self.stage.stage == "III"):
            self.charge()


class Museum(Galaxy):
    @property
    def limit(self) -> int:
        return 5 * self.players

    def tracked(self) -> Sequence[Tracked]:
        taxed = "adds 1 threat" if self.stage.stage == "III" else ""
        return (Tracked("collection", "area", "The Collection", "collection", limit=self.limit, taxed=taxed),)

    def collect(self, card: Held, from_play: bool) -> None:
        super().collect(card, from_play)
        if from_play and self.stage.stage == "III":
            self.add_threat(1, "Collector (III) gloated", "collection")

    def collect_from_everyone(self) -> None:
        cards = (Held(card="", owner=seat) for seat in sorted(self.standing()))
        self.set_area("collection", (*self.area("collection"), *cards))

    def open(self) -> None:
        self.collect_from_everyone()
        super().open()

    def villain_revealed(self) -> None:
        if self.stage.stage == "III":
            detail = "Everyone: move your deck’s top card to The Collection."
            self.play.instruct("Turn to Collector (III)", "villain-stages", detail)
            self.collect_from_everyone()
            size = len(self.area("collection"))
            self.add_threat(size, f"{counted(size, 'card')} in The Collection", "collection")
        elif self.stage.stage == "II":
            self.play.instruct("Turn to Collector (II)", "villain-stages")
            for seat in self.standing():
                self._offer_choice(self.name(seat))

    def _offer_choice(self, name: str) -> None:
        key = self.fresh_key("collector")
        answers = (
            Answer.of("3 damage", TakeDamage(amount=3, player=name, instruction=key)),
            Answer.of("Top card", Collect(owner=name, instruction=key)),
        )
        self.play.instruct(f"{name}: take 3, or give up your top card", "collection", key=key, answers=answers)

    def unknown_setup(self) -> str:
        return "Enter each player’s choice: 3 damage, or one more collected card." if self.attempt.expert_mode else ""

    def discarded(self, card: CardInPlay) -> None:
        # A typed-in “other” may be no card at all, only a counter.
        if card.kind != "other" or card.code:
            self.play.instruct(f"Put {card.name} in The Collection", "collection")
            self.collect(Held(card=card.name, owner=card.engaged if card.kind == "ally" else None), from_play=True)

    def losing(self) -> str:
        size = len(self.area("collection"))
        return f"The Collection holds {size} cards" if size >= self.limit else super().losing()


class Escape(Galaxy):
    """The Collector's two “stages” are the sides of one card, and the main schemes advance when emptied."""

    to_clear = True

    def tracked(self) -> Sequence[Tracked]:
        return (self.milano(clears_threat=self.board.scheme_stage == 2),)

    def open(self) -> None:
        super().open()
        self.set_holder("milano", None)

    def unknown_setup(self) -> str:
        dug = self.campaign.expert_campaign and self.campaign.content
        return "Add the attachment that each player dug up." if dug else ""

    def way_past_crisis(self) -> str:
        return "Library Labyrinth" if self.board.scheme_stage < 2 else super().way_past_crisis()

    def actions(self) -> Actions:
        label = f"Library Labyrinth: {_LABYRINTH_THREAT} threat off"
        return {"labyrinth": SceneAction(label, self._try_the_labyrinth)} if self.board.scheme_stage < 2 else {}

    def _try_the_labyrinth(self) -> None:
        """The action is an encounter card's, so neither crisis nor patrol stops it."""
        self.play.withdraw("labyrinth")
        detail = "For Library Labyrinth, which each hero may use once a round."
        self.play.instruct("Deal yourself a facedown encounter card", self.rule, detail, "labyrinth")
        self.add_threat(-_LABYRINTH_THREAT, f"Library Labyrinth took {_LABYRINTH_THREAT} off", self.rule)

    def villain_revealed(self) -> None:
        self.play.instruct(f"Flip the Collector back to {self.stage.stage}", "wounded")

    def villain_beaten(self) -> None:
        self.change(villain_stage=1)
        self.play.instruct("Flip the Collector to Wounded", "wounded", "His hit points are infinite this round.")
        self.add_threat(-3 * self.players, f"3 × {self.players} came off", "wounded")

    def end_round(self) -> None:
        super().end_round()
        if self.board.villain_stage:
            self.reveal_villain(0)

    def scheme_revealed(self) -> str:
        if self.board.scheme_stage == 1:
            self.set_holder("milano", self.board.first_player)
            return f"Give the Milano to {self.name(self.board.first_player)}."
        self.accelerate()
        self.play.note("Added an acceleration token.", "icons")
        return "Flip Library Labyrinth to Museum Ship, and shuffle in the rest of Ship Command."

    def villain_phase(self) -> None:
        if self.board.scheme_stage == 2:
            detail = f"Only {2 * self.players} if you exhaust the Milano."
            # Once a player is out, the damage no longer comes to 3 or 2 for each who is left.
            shares = (3, 2) if len(self.standing()) == self.players else ()
            self.ask_damage(f"Museum Ship: share {3 * self.players} indirect damage", "scenario-3", detail, *shares)
        super().villain_phase()

    def strength(self) -> tuple[int, int]:
        bonus = 0 if self.board.villain_stage else self.board.scheme_stage + 1
        return self.stage.attack + bonus, self.stage.scheme + bonus

    def winning(self) -> str:
        return "" if self.board.threat else "The Great Escape is clear"


class Nebula(Galaxy):
    def tracked(self) -> Sequence[Tracked]:
        evasion = Tracked("evasion", "counter", "Evasion counters", "evasion")
        return (evasion, self.power_stone(), self.milano(clears_threat=False))

    def unknown_setup(self) -> str:
        # A table made with 1.0.0 keeps the warnings that it had.
        return "Add the Techniques that Nebula starts with." if self.campaign.content else ""

    def evade(self, more: int) -> None:
        self.set_count("evasion", self.count("evasion") + more)
        self.play.note(f"Evasion rose to {self.count('evasion')}.", "evasion")

    def escalation(self) -> int:
        # The ship gains its counter as the phase starts, so that one counts too.
        return self.count("evasion") + (not self.board.villain_phase)

    def escalation_words(self) -> str:
        return f"{self.escalation()} evasion"

    def coming_threat(self) -> int:
        return super().coming_threat() + (self.players if self.board.villain_phase else 0)

    def villain_phase(self) -> None:
        self.evade(1)
        self.set_count(_SHED, 0)
        self.change(villain_phase=True)
        super().villain_phase()

    def scheme_revealed(self) -> str:
        self.evade(2)
        return f"Discard {2 * self.count('evasion')} cards from every deck, the encounter deck too."

    @property
    def _techniques(self) -> list[CardInPlay]:
        return [card for card in self.board.cards if "technique" in card.keywords]

    def before_activation(self, enemy: str | None, seat: int) -> str:
        if enemy is not None or not self._techniques or self.stage.stage == "II":
            return super().before_activation(enemy, seat)
        then = "discard them all" if self.stage.stage == "I" else "you may lose your top card to discard one"
        return f"First resolve her Techniques, then {then}. {super().before_activation(enemy, seat)}".strip()

    def prompts(self) -> Iterable[Instruction]:
        """At stage II each activation costs her one Technique, which the players choose."""
        waiting = due(self)
        if self.stage.stage != "II" or not waiting or waiting[0].enemy or self.count(_SHED) or not self._techniques:
            return
        if ("stunned" if self.attacks(None, waiting[0].seat) else "confused") in self.at(None).conditions:
            return
        one_of_each = {card.name: card for card in self._techniques}
        answers = (Answer.of(name, ClearCard(card=card.id, how="discarded")) for name, card in one_of_each.items())
        yield Instruction(text="Resolve her Techniques, then discard:", rule="scenario-4", answers=tuple(answers))

    def discarded(self, card: CardInPlay) -> None:
        if "technique" in card.keywords and self.board.villain_phase:
            self.set_count(_SHED, 1)

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        super().activated(enemy, seat, attacked, amount)
        if enemy is None:
            for card in self._techniques if self.stage.stage == "I" else ():
                self.leave(card, "discarded")
            self.set_count(_SHED, 0)


class Ronan(Galaxy):
    def tracked(self) -> Sequence[Tracked]:
        return (self.power_stone(), self.milano(clears_threat=self.board.scheme_stage == 0))

    def open(self) -> None:
        super().open()
        self.set_holder("power_stone", self.board.first_player)

    def scheme_revealed(self) -> str:
        if self.holder("power_stone") is None:
            self.give_boost()
            return "Give Ronan a facedown boost card, as he has the Stone."
        self.set_holder("power_stone", None)
        return "Give the Power Stone to Ronan."

    def give(self, item: Tracked, seat: int | None) -> None:
        super().give(item, seat)
        if item.key == "power_stone" and seat is not None and self.has(SUPERIOR_TACTICS):
            self.play.note("Superior Tactics is in play, and should keep the Stone on Ronan.", "power-stone")

    def boost_cards(self, enemy: str | None, seat: int) -> int:
        return super().boost_cards(enemy, seat) + (enemy is None and self.holder("power_stone") == seat)

    def icons(self, icon: str) -> int:
        # The Kree Command Ship is in play from the start.
        return super().icons(icon) + (icon == "hazard")

    def threat_locked(self) -> tuple[str, str] | None:
        if self.board.scheme_stage and self.holder("power_stone") is None:
            return "No threat comes off while Ronan has the Power Stone.", "power-stone"
        return super().threat_locked()
