"""What the Green Goblin’s scenarios do beyond their facts."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.core.words import counted
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.board.shapes import Tracked

_HYSTERIA = "02020"


class _RiskyBusiness(PrintedScene):
    """Each villain card is two stages in a row: Norman Osborn, and on its back the Green Goblin."""

    sides = 2

    @property
    def _mad(self) -> bool:
        return bool(self.board.villain_stage % 2)

    @property
    def _key(self) -> str:
        return "madness" if self._mad else "infamy"

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter(self._key, f"{self._key.title()} counters"),)

    def open(self) -> None:
        self.set_count("infamy", 2 * self.players)
        super().open()

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if not self.count(counter.key):
            self.change(villain_stage=self.board.villain_stage ^ 1)
            self.set_count(self._key, 2 * self.players)
            detail = f"Flip the environment too: {2 * self.players} {self._key} counters. {self.stage.revealed}"
            self.play.instruct(f"Flip to {self.name(None)}", self.rule, detail.strip())

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        if target is None and not self._mad and "tough" not in self.board.villain.conditions:
            self.bump("infamy", -amount)
        else:
            super().damage(target, amount, piercing)

    def instead(self, enemy: str | None, seat: int) -> tuple[str, Callable[[], None]] | None:
        if enemy is not None or self.attacks(enemy, seat) == self._mad:
            return None
        level = self.stage.level
        if self._mad:
            lost = 2 if level == 3 else 1
            return f"he loses {lost} madness", partial(self.bump, "madness", -lost)
        return f"he gains {level} infamy", partial(self.bump, "infamy", level)

    def scheme_revealed(self) -> str:
        if self._mad:
            return ""
        self.bump("infamy", self.players)
        return f"Infamy is now {self.count('infamy')}: everyone discards that many cards from their deck."


class _MutagenFormula(PrintedScene):
    def boost_cards(self, enemy: str | None, seat: int) -> int:
        return super().boost_cards(enemy, seat) + (enemy is None and self.has(_HYSTERIA))

    def phase_threat(self) -> tuple[int, str]:
        amount, parts = super().phase_threat()
        if not self.board.scheme_stage:
            return amount, parts
        goblins = 1 + sum(self.has_trait(card, "Goblin") for card in self.of_kind("minion"))
        return goblins + amount, counted(goblins, "Goblin") + (f" + {amount} acceleration" if amount else "")


SCENES: dict[str, type[Scene]] = {"risky_business": _RiskyBusiness, "mutagen_formula": _MutagenFormula}
