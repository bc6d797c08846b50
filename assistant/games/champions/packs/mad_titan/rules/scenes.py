"""What the scenarios of The Mad Titan’s Shadow do beyond their facts."""

from collections.abc import Iterable, Sequence
from typing import Literal

from assistant.games.champions.packs.mad_titan.rules.ebony_maw import EbonyMaw
from assistant.games.champions.packs.mad_titan.rules.state import ARMOR, JORMUNGAND, KING_ODIN, NORN_STONES, ODIN
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.board.villain_deck import VillainDeck
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay

_LOKIS_SCHEMES = ("21166", "21167", "21168", "21169")
_SCHEMING_LOKI, _CAPE = "21160", "21172"
_SPEAR, _GLAIVE, _DIRECT_ASSAULT = "21103", "21104", "21105"


class _TowerDefense(Several):
    """Proxima Midnight's two stages come first, and then Corvus Glaive's. Under Siege always has the large dial."""

    stays_at_zero = True

    def tracked(self) -> Sequence[Tracked]:
        title = "Damaged Tower" if self.count("tower_damaged") else "Tower damage"
        return (self.counter("tower", title, 9 * self.players),)

    def villain_deck(self) -> Sequence[str]:
        return [each.stage for each in self.stages[:2]]

    def first_villain(self) -> int:
        return 2

    def open(self) -> None:
        super().open()
        self.add_villain(0)
        self.add_scheme(1)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if self.count("tower") >= 9 * self.players and not self.count("tower_damaged"):
            self.set_count("tower", 0)
            self.set_count("tower_damaged", 1)
            self.play.instruct("Clear Avengers Tower, and flip it", self.rule, "Discard any Avengers Tower support.")

    def villain_phase(self) -> None:
        for card in self.of_kind("villain"):
            self.make_active(card.stage or 0)
        self.play.instruct(f"Move Focused Defense: {self.name(None)} is active", "active-villain")
        super().villain_phase()

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        """Three attachments say which villain they go on, and it may be the one who is not active."""
        corvus_active = self.board.villain_stage >= 2
        if card.code in (_DIRECT_ASSAULT, _SPEAR if corvus_active else _GLAIVE):
            host = next((other.id for other in self.of_kind("villain")), "")
        super().reveal(card, engaged, extra, host)

    def threat_placed(self) -> None:
        self.escalate_other_schemes()

    def schemed(self, enemy: str | None, seat: int, amount: int) -> None:
        card = self.scheme_card(1)
        if card and self.board.villain_stage >= 2:
            self.shift(card, amount, f"{self.name(enemy)} schemed for {amount}")
        else:
            super().schemed(enemy, seat, amount)

    def guarded(self, card: CardInPlay) -> str:
        locked = self.threat_locked() if card.kind == "main_scheme" else None
        return locked[0] if locked else super().guarded(card)

    def scheme_filled(self) -> None:
        self.empty_scheme(f"Deal Avengers Tower {6 * self.players} damage", "The board has done both.")
        self.bump("tower", 6 * self.players)

    def when_full(self) -> str:
        return "triggers"

    def set_left(self, target: Target, left: int) -> None:
        card = self.scheme_card(1)
        if card and card.id == target and left >= (card.maximum or 0):
            left = 0
            detail = f"{card.name} was full: clear its threat."
            self.play.instruct("Deal everyone a facedown encounter card", self.rule, detail)
        super().set_left(target, left)
        if not any(self.villains_left().values()) and self.board.villain_stage % 2 == 0:
            for other in self.of_kind("villain"):
                stage = self.stages[place := (other.stage or 0) + 1]
                health = stage.health(self.players)
                self.put(other.id, stage=place, left=health, maximum=health, attack=stage.attack, scheme=stage.scheme)
                self.play.instruct(f"Turn to {other.name} ({stage.stage})", "villain-stages")
            self.reveal_villain(self.board.villain_stage + 1)

    def losing(self) -> str:
        fallen = self.count("tower_damaged") and self.count("tower") >= 9 * self.players
        return "Avengers Tower has fallen" if fallen else super().losing()


class _Hela(PrintedScene):
    """Her two “stages” are the sides of one card."""

    names_later_stages = False

    @property
    def _souls(self) -> int:
        return 0 if self.board.villain_stage else sum(card.kind == "side_scheme" for card in self.board.victory_display)

    @property
    def _per_soul(self) -> int:
        return (3 if self.expert else 2) * self.players

    @property
    def full_hit_points(self) -> int:
        return super().full_hit_points + self._souls * self._per_soul

    def strength(self) -> tuple[int, int]:
        return self.stage.attack + self._souls, self.stage.scheme + self._souls

    @property
    def _odin_is_free(self) -> bool:
        """Only the campaign can crown him, and he may then leave play without ending the game."""
        return self.has(ODIN) or any(card.code == ARMOR for card in self.board.victory_display)

    def guarded(self, card: CardInPlay) -> str:
        if card.code == NORN_STONES and not self.board.villain_stage:
            return f"No threat comes off {card.name} until Hela is on her Wounded side."
        if card.code == ARMOR and not self.with_code(ODIN, KING_ODIN):
            return f"No threat comes off {card.name} until Odin is free."
        return super().guarded(card)

    def villain_beaten(self) -> None:
        if not self._odin_is_free:
            self.strip_villain()
            self.change(villain_stage=1)
            self.play.instruct("Flip Hela to her Wounded side", self.rule, "Discard her attachments.")

    def villain_revealed(self) -> None:
        self.play.instruct(f"Flip Hela to her Mystic side: {self.full_hit_points} hit points", self.rule)

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        if card.kind != "side_scheme" or how != "defeated":
            return
        if self.board.villain_stage:
            self.reveal_villain(0)
        elif card.victory is not None:
            self.put(None, left=self.board.villain.left + self._per_soul)
            self.play.instruct(f"Raise Hela to {self.board.villain.left} hit points", self.rule)

    def winning(self) -> str:
        return "" if self.board.villain_stage else super().winning()


class _Loki(VillainDeck):
    victory = 1
    keeps_cards = True

    def open(self) -> None:
        super().open()
        if self.attempt.heroic:
            self.set_count("to_defeat", 4)

    def setup_steps(self) -> Iterable[SetupStep]:
        detail = f"To win, defeat {self.count('to_defeat')} Lokis. Later ones come at random."
        yield SetupStep("to-defeat", "Set the other four Lokis aside", detail, self.rule)

    def winning(self) -> str:
        return "Loki is defeated" if super().winning() else ""

    def _swap(self) -> None:
        self.set_count("swaps", self.count("swaps") + 1)
        if waiting := self.waiting():
            place = self.draw_villain("The Loki who swaps in", waiting)
            self.mark(None, "stalwart", "stalwart" in self.stages[place].keywords)
            self.change(villain_stage=place)
            if "stalwart" in self.stage.keywords:
                self.shake_off(None)
            self.play.instruct(f"Swap in Loki ({self.stage.stage})", self.rule, "He keeps his damage and his cards.")
            if self.has(_CAPE) and "tough" not in self.board.villain.conditions:
                self.mark(None, "tough", True)
                self.play.instruct("Give Loki a tough status card", self.rule, "For Loki’s Cape.")

    def actions(self) -> Actions:
        return {"swap": SceneAction("Swap Loki", self._swap)} if self.waiting() else {}

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code in _LOKIS_SCHEMES:
            self._swap()

    def villain_beaten(self) -> None:
        for serpent in self.with_code(JORMUNGAND):
            self.leave(serpent, "removed")
            self.play.instruct(f"Take {serpent.name} out of the game", self.rule)
        super().villain_beaten()

    def next_came(self) -> None:
        self.play.instruct("Discard encounter cards down to the first side scheme, and reveal it", self.rule)

    def shielded(self, target: Target) -> str:
        schemes = self.of_kind("side_scheme")
        if target is None and self.stage.code == _SCHEMING_LOKI and schemes:
            return self.shielded_by(schemes[0])
        return super().shielded(target)


SCENES: dict[str, type[Scene]] = {
    "ebony_maw": EbonyMaw,
    "the_tower_defense": _TowerDefense,
    "hela": _Hela,
    "loki": _Loki,
}
