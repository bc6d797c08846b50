"""What the scenarios of Mojo Mania do beyond their facts."""

from collections.abc import Iterable, Sequence

from assistant.core.model import Instruction
from assistant.games.champions.packs.mojo_mania.rules.specials import STINGER_TAIL
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay, Condition

_CONTENDER, _CROWD, _SEARCH, _UNDERCOVER = "39007", "39008", "39016", "39031"
_UNTIL_HE_FALLS = ("39005", "39006")


class _MaGog(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        most = 10 * self.players
        return self.counter("challengers", "Challengers", most), self.counter("champion", "Champion", most)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if self.count(counter.key) >= 5 * self.players and not self.count(f"flipped:{counter.key}"):
            self.set_count(f"flipped:{counter.key}", 1)
            detail = "Everyone draws a card."
            if counter.key == "challengers":
                detail = "Surprise Contender is tough." if self.has(_CONTENDER) else "Find Surprise Contender."
            self.play.instruct(f"Flip The {counter.title}", self.rule, detail)
            if counter.key == "challengers":
                self._contend()

    def _contend(self) -> None:
        for card in self.with_code(_CONTENDER):
            self.mark(card.id, "tough", True)
        if not self.has(_CONTENDER):
            self.bring(_CONTENDER)

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        super().activated(enemy, seat, attacked, amount)
        if attacked and amount and enemy is None:
            self.bump("champion", 2 if self.expert else 1)
        elif attacked and amount and any(card.id == enemy for card in self.with_code(_CONTENDER)):
            self.bump("champion", 1)

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code == _CONTENDER:
            self.bump("challengers", 2 * self.players)
        elif code == _CROWD:
            self.bump("challengers", self.players)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        if card.code == _CROWD and self.count("flipped:champion"):
            extra += self.players
            text = f"{card.name} starts with {card.starts_with(self.players) + extra} threat"
            self.play.instruct(text, self.rule, "The Champion is cheered.")
        super().reveal(card, engaged, extra, host)

    def villain_beaten(self) -> None:
        self.get_up()
        self.play.instruct("Deal everyone a facedown encounter card", self.rule)
        self.bump("challengers", (2 if self.expert else 3) * self.players)
        for card in self.with_code(*_UNTIL_HE_FALLS):
            self.discard(card, self.rule, f"The board has counted its {self.players} ratings.")
            self.bump("challengers", self.players)

    def scheme_filled(self) -> None:
        self.empty_scheme(f"Give The Champion {2 * self.players} ratings", "The board has done both.")
        self.bump("champion", 2 * self.players)

    def when_full(self) -> str:
        return "triggers"

    def winning(self) -> str:
        return "The crowd is yours" if self.count("challengers") >= 10 * self.players else ""

    def losing(self) -> str:
        return "The crowd is MaGog’s" if self.count("champion") >= 10 * self.players else super().losing()


class _StartsWithShow(PrintedScene):
    def unknown_setup(self) -> str:
        return "" if any(self.has_trait(card, "Setting") for card in self.board.cards) else super().unknown_setup()


class _Spiral(_StartsWithShow):
    """Each villain card is two stages in a row: Escaped, and on its back Cornered."""

    sides = 2

    @property
    def _cornered(self) -> bool:
        return bool(self.board.villain_stage % 2)

    @property
    def _escapes_at(self) -> int:
        return (2 if self.stage.level == 2 else 3) * self.players

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("teleport", "Teleport counters", self._escapes_at),) if self._cornered else ()

    def _turn_over(self) -> None:
        self.change(villain_stage=self.board.villain_stage ^ 1)
        self.set_count("teleport", 0)
        self.play.instruct(f"Flip to Spiral ({self.stage.stage})", self.rule, self.stage.revealed)

    def actions(self) -> Actions:
        if self._cornered:
            return {"escape": SceneAction("Spiral escapes", self._turn_over)}
        return {"corner": SceneAction("Spiral is cornered", self._turn_over)}

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if self.count("teleport") >= self._escapes_at:
            self._turn_over()

    def attacks(self, enemy: str | None, seat: int) -> bool:
        return super().attacks(enemy, seat) and (enemy is not None or self._cornered)

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if self._cornered:
            self.bump("teleport", 1)

    def shielded(self, target: Target) -> str:
        if target is None and not self._cornered:
            return "Spiral takes no damage until she is cornered."
        return super().shielded(target)

    def mark(self, target: Target, condition: Condition, on: bool) -> None:
        if on and target is None and condition == "stunned" and not self._cornered:
            self.play.forbid("Spiral cannot be stunned until she is cornered.", self.rule)
        super().mark(target, condition, on)

    def discarded(self, card: CardInPlay) -> None:
        if self.has_trait(card, "Setting"):
            self.play.withdraw(card.id)
            self.play.instruct(f"Put {card.name} under the show deck", self.rule)

    def threat_locked(self) -> tuple[str, str] | None:
        return super().threat_locked() if self._cornered else ("No threat comes off until she is cornered.", self.rule)

    def emptied(self, card: CardInPlay) -> None:
        if card.code == _SEARCH:
            self.put(card.id, left=3 * self.players)
            detail = f"Put {3 * self.players} threat back on the search. If the card is Cornered!, say so:"
            self.offer("Reveal the top show card", [] if self._cornered else ["corner"], detail)
        else:
            super().emptied(card)

    def villain_beaten(self) -> None:
        super().villain_beaten()
        if self._cornered and self.board.villain.left:
            self.bump("teleport", 0)  # The new card may escape with fewer counters.


class _Mojo(_StartsWithShow):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("genres", "Sets set aside"),)

    def open(self) -> None:
        self.set_count("genres", max(len(self.attempt.modulars) - 1, 0))
        super().open()

    def _deck_ran_out(self) -> None:
        self.accelerate()
        if not self.count("genres"):
            self.set_count("cancelled", 1)
            self.play.note("The encounter deck ran out with no set left.", self.rule)
            return
        self.bump("genres", -1)
        self.play.instruct("Flip the Wheel of Genres", self.rule, "Add an acceleration token.")
        self.set_count("stopped", 1)
        if self.board.activated is not None:
            self._next_genre()

    def _next_genre(self) -> None:
        self.set_count("stopped", 0)
        detail = "Put the rest of its set on the deck, deal the first player 2 cards, and flip the wheel back."
        self.play.instruct("Before encounter cards are dealt, reveal a random set’s Show", self.rule, detail)

    def threat_placed(self) -> None:
        super().threat_placed()
        if self.count("stopped"):
            self._next_genre()

    def prompts(self) -> Iterable[Instruction]:
        if not self.board.villain_phase and any(self.board.heroes[seat].form == "hero" for seat in self.standing()):
            text = f"After a hero’s turn, discard {self.stage.level + 2} encounter cards"
            detail = "Each from outside his set is 1 threat on that hero. A change of form moves it to the main scheme."
            yield Instruction(text=text, rule=self.rule, detail=detail)

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        """Stinger Tail comes first, then tough, then Undercover Mojo."""
        cover, tough = self.with_code(_UNDERCOVER), "tough" in self.board.villain.conditions
        if target is not None or not cover or self.has(STINGER_TAIL) or (tough and not piercing):
            super().damage(target, amount, piercing)
        else:
            self.mark(None, "tough", False)
            self.shift(cover[0], -amount, "In place of damage to Mojo")

    def actions(self) -> Actions:
        return {"deck-out": SceneAction("The encounter deck ran out", self._deck_ran_out)}

    def losing(self) -> str:
        return "The Wheel of Genres has run out" if self.count("cancelled") else super().losing()


SCENES: dict[str, type[Scene]] = {"magog": _MaGog, "spiral": _Spiral, "mojo": _Mojo}
