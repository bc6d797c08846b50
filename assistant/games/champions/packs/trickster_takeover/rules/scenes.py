"""What the scenarios of Trickster Takeover do beyond their facts."""

from collections.abc import Iterable, Sequence
from typing import Literal

from assistant.core.model import Instruction
from assistant.core.words import listed
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupDraw
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay

_DESPAIR, _INTENSE, _TOTAL = "55006", "55034a", "55034b"
_CROWN, _LACKEY, _BRUTE = "55016", "55017", "55018"
_SYNERGIES = {
    "unified_front": "Unified Front",
    "mounting_resistance": "Mounting Resistance",
    "domineering_force": "Domineering Force",
    "feigned_retreat": "Feigned Retreat",
}
"""In the order of the avatars that fill them."""
_SHATTERS = {
    "55038": (3, ""),
    "55039": (2, ""),
    "55040": (2, ""),
    "55041": (3, ""),
    "55042": (3, "mounting_resistance"),
    "55043": (3, "domineering_force"),
    "55044": (3, "unified_front"),
    "55046": (3, ""),
    "55047": (2, ""),
    "55048": (3, "feigned_retreat"),
}
"""The shatter counters that a card's defeat gives, and the environment that it names for a synergy counter."""
_LOKI = 4
_CHARMS = 5


class _Enchantress(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        seats = (seat for seat in range(self.players) if not self.count(f"enthralled:{seat}"))
        return [self.counter(f"charm_{seat + 1}", f"{self.name(seat)}’s charms", _CHARMS) for seat in seats]

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if self.count(counter.key) >= _CHARMS:
            seat = int(counter.key.removeprefix("charm_")) - 1
            self.set_count(f"enthralled:{seat}", 1)
            detail = "From now on each charm counter of yours is 1 threat."
            self.play.instruct(f"{self.name(seat)}: clear your Hypnotic Gaze, and flip it", self.rule, detail)
            self._size_brutes()

    def _charm(self, seat: int) -> None:
        if self.count(f"enthralled:{seat}"):
            self.add_threat(1, f"{self.name(seat)} is Enthralled", self.rule)
        else:
            self.bump(f"charm_{seat + 1}", 1)

    def _size_brutes(self) -> None:
        """A Brute has 3 more hit points while its player is Enthralled."""
        for card in self.with_code(_BRUTE):
            key, wanted = f"brute:{card.id}", 3 * self.count(f"enthralled:{card.engaged}")
            if change := wanted - self.count(key):
                self.set_count(key, wanted)
                self.toughen(card.id, change, "An Enthralled player")

    def engaged(self, card: CardInPlay) -> None:
        super().engaged(card)
        self._size_brutes()

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        if card.code == _BRUTE:
            self.set_count(f"brute:{card.id}", 0)
        super().leave(card, how)

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        codes = {card.code for card in self.with_attachments(enemy)}
        super().activated(enemy, seat, attacked, amount)
        if (enemy is None or _LACKEY in codes) if attacked else _CROWN in codes:
            self._charm(seat)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        # Her own ability, which adds threat, puts it into play without revealing it.
        if card.code == _DESPAIR and not extra:
            for seat in self.standing():
                self._charm(seat)

    def end_round(self) -> None:
        super().end_round()
        if names := [self.name(seat) for seat in self.standing() if self.count(f"enthralled:{seat}")]:
            self.play.instruct(f"{listed(names)}: use your Trance in this player phase", self.rule, "It is forced.")

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.board.villain_stage:
            self.bring(_DESPAIR, extra=(4 if self.expert else 3) * self.players)
            self.play.instruct(f"Put Future of Despair into play: {self.board.cards[-1].left} threat", self.rule)


class _GodOfLies(Several):
    """An avatar is the active villain. Loki himself and Worlds Collide stand among the cards."""

    draws = True
    stays_at_zero = True
    placed_by_own_steps = (_INTENSE,)

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.villain_draw("avatars-0", "The first avatar", range(_LOKI))

    def tracked(self) -> Sequence[Tracked]:
        synergies = (self.counter(key, title, self.players) for key, title in _SYNERGIES.items())
        return [self.counter("shatter", "Shatter"), *synergies]

    def add_counters(self, counter: Tracked, amount: int) -> None:
        room = counter.limit - self.count(counter.key) if counter.limit else amount
        super().add_counters(counter, min(amount, room))

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code in _SHATTERS:
            shatter, synergy = _SHATTERS[code]
            self.bump("shatter", shatter)
            if synergy:
                self.bump(synergy, 1)
            detail = f"Give {_SYNERGIES[synergy]} a synergy counter, up to {self.players}. " if synergy else ""
            text = f"Put {shatter} shatter counters on the avatar"
            self.play.instruct(text, self.rule, f"{detail}The board has counted them.")

    def shielded(self, target: Target) -> str:
        if isinstance(target, str) and self.card(target).kind == "villain":
            return "Only a shattered illusion damages Loki himself."
        return super().shielded(target)

    def guarded(self, card: CardInPlay) -> str:
        return f"No threat comes off {card.name}." if card.kind == "main_scheme" else super().guarded(card)

    def _waiting(self) -> list[int]:
        order = self.drawn(f"avatars-{self.count('swaps')}", range(_LOKI))
        return [place for place in order if not self.count("swaps") or place != self.board.villain_stage]

    def first_villain(self) -> int:
        return self._waiting()[0]

    def open(self) -> None:
        super().open()
        self.add_villain(_LOKI)
        self.add_scheme(1)

    def _swap(self) -> None:
        self.set_count("swaps", self.count("swaps") + 1)
        self.change(villain_stage=self.draw_villain("The next avatar", self._waiting()))
        self.play.instruct(f"Swap in {self.name(None)}", self.rule)

    def actions(self) -> Actions:
        return {"swap": SceneAction("Swap the avatar", self._swap)}

    def villain_beaten(self) -> None:
        key, title = list(_SYNERGIES.items())[self.board.villain_stage % _LOKI]
        shatter = self.count("shatter") + 5 * self.players
        self.set_count("shatter", 0)
        self.set_count(key, self.players)
        detail = f"Fill {title} to {self.players}. Everyone gets a facedown encounter card."
        self.play.instruct(f"The illusion shatters: {shatter} damage to Loki himself", self.rule, detail)
        if loki := self.villain_card(_LOKI):
            self.damage(loki.id, shatter)
        self._swap()
        self.get_up()

    def set_left(self, target: Target, left: int) -> None:
        if isinstance(target, int) and not left:
            self.put(target, left=1, form="alter_ego")
            self.play.instruct(f"{self.name(target)}: go to alter-ego, with 1 hit point", self.rule)
            self._collide()
            return
        super().set_left(target, left)
        loki = self.villain_card(_LOKI)
        if loki and 0 < loki.left <= 10 * self.players and not self.count("loki_flipped"):
            self.set_count("loki_flipped", 1)
            then = "flip Intense Focus" if self.expert else "attach Intense Focus to the avatar"
            self.play.instruct(f"Flip Loki himself, and {then}", self.rule)
            self.flip(_INTENSE, _TOTAL if self.expert else _INTENSE)

    def _collide(self) -> None:
        if card := self.scheme_card(1):
            self.shift(card, 1, "The worlds drew closer")

    def scheme_filled(self) -> None:
        self.empty_scheme("Put 1 threat on Worlds Collide")
        self._collide()

    def when_full(self) -> str:
        return "triggers"

    def winning(self) -> str:
        return "" if self.villains_left().get(_LOKI) else "Loki, God of Lies is defeated"

    def _collided(self) -> bool:
        card = self.scheme_card(1)
        return card is not None and card.left >= (card.maximum or 0)

    def prompts(self) -> Iterable[Instruction]:
        if self._collided():
            detail = "Worlds Collide is full, but the insert lets you finish the phase."
            yield Instruction(text="Defeat Loki himself in this player phase, or lose", rule=self.rule, detail=detail)

    def losing(self) -> str:
        """Players who are in their own phase may finish it."""
        return "The worlds collide" if self._collided() and self.board.villain_phase else ""


SCENES: dict[str, type[Scene]] = {"enchantress": _Enchantress, "god_of_lies": _GodOfLies}
