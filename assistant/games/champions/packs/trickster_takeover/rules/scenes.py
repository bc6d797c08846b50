"""What the scenarios of Trickster Takeover do beyond their facts."""

from collections.abc import Iterable, Sequence

from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupDraw

_DESPAIR, _INTENSE, _TOTAL = "55006", "55034a", "55034b"
_SYNERGIES = {
    "unified_front": "Unified Front",
    "mounting_resistance": "Mounting Resistance",
    "domineering_force": "Domineering Force",
    "feigned_retreat": "Feigned Retreat",
}
"""In the order of the avatars that fill them."""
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

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked and self.count(f"enthralled:{seat}"):
            self.add_threat(1, f"{self.name(seat)} is Enthralled", self.rule)
        elif attacked:
            self.bump(f"charm_{seat + 1}", 1)

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.board.villain_stage:
            self.bring(_DESPAIR, extra=(4 if self.expert else 3) * self.players)
            self.shake_off(None)
            self.play.instruct(f"Put Future of Despair into play: {self.board.cards[-1].left} threat", self.rule)


class _GodOfLies(Several):
    """An avatar is the active villain. Loki himself and Worlds Collide stand among the cards."""

    draws = True
    stays_at_zero = True

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.villain_draw("avatars-0", "The first avatar", range(_LOKI))

    def tracked(self) -> Sequence[Tracked]:
        return [self.counter("shatter", "Shatter"), *(self.counter(key, title) for key, title in _SYNERGIES.items())]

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

    def losing(self) -> str:
        card = self.scheme_card(1)
        return "The worlds collide" if card and card.left >= (card.maximum or 0) else ""


SCENES: dict[str, type[Scene]] = {"enchantress": _Enchantress, "god_of_lies": _GodOfLies}
