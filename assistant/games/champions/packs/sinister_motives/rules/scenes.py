"""What the scenarios of Sinister Motives do beyond their facts."""

from collections.abc import Iterable, Sequence

from assistant.core.words import counted
from assistant.games.champions.packs.sinister_motives.rules.outcry import WithOutcry
from assistant.games.champions.packs.sinister_motives.rules.sinister_six import SinisterSix
from assistant.games.champions.packs.sinister_motives.rules.venom_goblin import VenomGoblin
from assistant.games.champions.rules.board.printed import Stat
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import EncounterCard

SAND = 4
_SAND_FORM, _SAND_CLONE, _DIRT_TRAP, _TIDAL_SANDS = "27066", "27067", "27068", "27069"
_SURGES_AS_IT_FALLS = {_SAND_CLONE: 1, _DIRT_TRAP: 2}
_GUARD_THE_TOWER = "27079"


class Sandman(WithOutcry):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("sand", "Sand counters"),)

    def open(self) -> None:
        self.set_count("sand", SAND)
        super().open()

    def setup_steps(self) -> Iterable[SetupStep]:
        if self.expert:
            text = f"The sands surge: add a sand counter, and discard {SAND + 1} encounter cards"
            yield SetupStep("surge", text, "For Sandman (II).", self.rule)

    def surge(self) -> None:
        self.bump("sand", 1)
        text = f"The sands surge: discard {counted(self.count('sand'), 'encounter card')}"
        self.play.instruct(text, self.rule, f"That makes {counted(self.count('sand'), 'sand counter')}.")

    def actions(self) -> Actions:
        return {"surge": SceneAction("The sands surge", self.surge)}

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.stage.stage == "III":
            self.bump("sand", 1)
        if self.stage.stage != "I":
            self.surge()

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked and amount:
            self.surge()

    def base(self, enemy: str | None, stat: Stat) -> int | None:
        if enemy and stat == "attack" and self.card(enemy).code == _SAND_CLONE:
            return self.count("sand")
        return super().base(enemy, stat)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        if card.code == _TIDAL_SANDS:
            card = card._replace(more=(self.count("sand"), 0))
        super().reveal(card, engaged, extra, host)

    def defeated(self, code: str) -> None:
        super().defeated(code)
        for _ in range(_SURGES_AS_IT_FALLS.get(code, 0)):
            self.surge()

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        if target is None and (forms := self.with_code(_SAND_FORM)):
            self.leave(forms[0], "discarded")
            self.play.instruct("Discard Sand Form", self.rule, "It stopped that damage.")
            self.surge()
        else:
            super().damage(target, amount, piercing)


class Venom(WithOutcry):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("chime", "Chimes, ringing" if self.count("ringing") else "Chime counters"),)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        if card.code == _GUARD_THE_TOWER:
            self.set_count("chime", 0)
            self.set_count("ringing", 0)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        if amount > 0 and self.has(_GUARD_THE_TOWER):
            self.play.forbid("The Bell Tower takes no chimes while Guard the Bell Tower is in play.", self.rule)
        super().add_counters(counter, amount)
        if not self.count("ringing") and self.count("chime") >= 3 * self.players:
            self.set_count("ringing", 1)
            detail = "The board adds 1 to all damage to Venom, and spends chimes to stop his."
            self.play.instruct("Flip the Bell Tower to Ringing", self.rule, detail)
        elif self.count("ringing") and not self.count("chime"):
            self.set_count("ringing", 0)
            self.play.instruct("Flip the Bell Tower to Quiet", self.rule)

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        super().damage(target, amount + (self.count("ringing") if target is None else 0), piercing)

    def attack_lands(self, enemy: str | None, seat: int, amount: int) -> None:
        stopped = min(amount, self.count("chime")) if enemy is None and self.count("ringing") else 0
        if stopped:
            self.bump("chime", -stopped)
        if amount > stopped:
            super().attack_lands(enemy, seat, amount - stopped)


SCENES: dict[str, type[Scene]] = {
    "sandman": Sandman,
    "venom": Venom,
    "mysterio": WithOutcry,
    "sinister_six": SinisterSix,
    "venom_goblin": VenomGoblin,
}
