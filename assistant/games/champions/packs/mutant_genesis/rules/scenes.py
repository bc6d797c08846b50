"""What the scenarios of Mutant Genesis do beyond their facts."""

from collections.abc import Iterable, Sequence

from assistant.core.words import counted
from assistant.games.champions.packs.mutant_genesis.rules.specials import BROTHERHOOD, BUBBLE
from assistant.games.champions.rules.board.keywords import gaining
from assistant.games.champions.rules.board.printed import PrintedScene, Stat
from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.board.villain_deck import VillainDeck
from assistant.games.champions.rules.declared import SetupDraw, SetupStep
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay, Condition

_SENATOR, _FIND_THE_SENATOR, _ZERO_TOLERANCE = "32066", "32065a", "32104"
_BASKETBALL_COURT, _COURTYARD, _UNDER_SIEGE = "32128b", "32129b", "32137"
_WARDS_OFF = {"confused": "32147", "stunned": "32148"}
_ROOM_KEYWORDS = {"32126b": ("steady",), "32127b": ("retaliate 1",)}
_MOST_DAMAGE = {"32144a": 6, "32144b": 12, "32145a": 18}
"""Per player, while each of Magneto's side schemes is in play."""


def _handicap(scene: Scene) -> int:
    """What the book suggests for a harder start in this mode."""
    return 3 if scene.attempt.heroic else 2 if scene.attempt.expert_mode else 1


def _harder(what: str) -> SetupStep:
    return SetupStep("harder", f"Optional: start with {what}", "", "mutant-difficulty")


class Sabretooth(PrintedScene):
    placed_by_own_steps = (_SENATOR,)

    def open(self) -> None:
        super().open()
        self._hand_senator(None)

    def _hand_senator(self, seat: int | None) -> None:
        for senator in self.with_code(_SENATOR):
            self.put(senator.id, engaged=seat)

    def scheme_revealed(self) -> str:
        self._hand_senator(self.board.first_player)
        return super().scheme_revealed()

    def setup_steps(self) -> Iterable[SetupStep]:
        for senator in self.with_code(_SENATOR):
            text = f"Attach Robert Kelly to Find the Senator: {senator.left} hit points"
            yield SetupStep("senator", text, "Nobody controls him yet. If he leaves play, you lose.", self.rule)
        yield _harder(f"{_handicap(self)} damage on Robert Kelly")

    def before_activation(self, enemy: str | None, seat: int) -> str:
        before = super().before_activation(enemy, seat)
        if self.board.scheme_stage and seat == self.board.first_player and self.attacks(enemy, seat):
            return f"{before} Undefended, it hits Robert Kelly: use his dial, and answer 0.".strip()
        return before

    def threat_placed(self) -> None:
        if not self.board.scheme_stage:
            for senator in self.with_code(_SENATOR):
                amount = 3 if self.board.threat >= 6 * self.players else 2
                self.play.instruct(f"Deal Robert Kelly {amount} damage", self.rule, "His dial has it already.")
                self.damage(senator.id, amount)

    def defeated(self, code: str) -> None:
        super().defeated(code)
        if code == _FIND_THE_SENATOR and not self.board.scheme_stage:
            self.reveal_scheme(1)


class ProjectWideawake(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("zero_tolerance", "Cards taken", self.players + 3),)

    def setup_steps(self) -> Iterable[SetupStep]:
        yield from super().setup_steps()
        yield _harder(f"{counted(_handicap(self), 'card')} from your decks under Operation Zero Tolerance")

    def set_threat(self, threat: int) -> None:
        if threat > self.board.threat and threat >= 5 * self.players:
            self.play.note(f"{5 * self.players} threat came off: {threat} → {threat - 5 * self.players}.", self.rule)
            threat -= 5 * self.players
            text = f"{self.name(self.board.first_player)}: put your top card under Operation Zero Tolerance"
            self.play.instruct(text, self.rule, f"Take {5 * self.players} threat off the main scheme.")
            self.bump("zero_tolerance", 1)
        super().set_threat(threat)

    def emptied(self, card: CardInPlay) -> None:
        if card.code != _ZERO_TOLERANCE:
            super().emptied(card)

    def losing(self) -> str:
        taken = self.count("zero_tolerance")
        return f"Operation Zero Tolerance holds {taken} cards" if taken >= self.players + 3 else super().losing()


class MasterMold(PrintedScene):
    def granted(self, target: Target) -> dict[str, str]:
        sentinel = isinstance(target, str) and self.has_trait(self.card(target), "sentinel")
        return super().granted(target) | ({"guard": self.scheme.name} if sentinel else {})


class MansionAttack(VillainDeck):
    victory = 2

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield from super().setup_draws()
        yield self.scheme_draw("rooms", range(len(self.scenario.schemes)))

    def open(self) -> None:
        super().open()
        if self.attempt.heroic:
            self.set_count("to_defeat", len(self.stages))

    def setup_steps(self) -> Iterable[SetupStep]:
        yield SetupStep("to-defeat", f"To win, defeat {self.count('to_defeat')} villains", "", self.rule)

    def granted(self, target: Target) -> dict[str, str]:
        return gaining(super().granted(target), _ROOM_KEYWORDS.get(self.scheme.code, ()), self.scheme.name)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        before = self.board.cards
        if card.code == _UNDER_SIEGE:
            minions = sum(self.has_trait(each, BROTHERHOOD) for each in before)
            card = card._replace(more=(3 * (1 + minions), 0))
        super().reveal(card, engaged, extra, host)
        if self.scheme.code == _BASKETBALL_COURT and card.kind in ("minion", "ally"):
            self.mark(self.board.cards[len(before)].id, "tough", True)

    def _rooms(self) -> tuple[int, ...]:
        return self.drawn("rooms", range(len(self.scenario.schemes)))

    def first_scheme(self) -> int:
        return self._rooms()[0]

    def set_threat(self, threat: int) -> None:
        self.change(threat=threat)
        if self.scheme_is_full and not self.count("rooms_lost"):
            self.set_count("rooms_lost", 1)
            self.play.instruct(f"Put {self.scheme.name} in the victory display", self.rule)
            left = (room for room in self._rooms() if room != self.board.scheme_stage)
            self.reveal_scheme(
                self.draw_one("The next main scheme", {self.scenario.schemes[at].name: at for at in left})
            )

    def when_full(self) -> str:
        return "loses" if self.count("rooms_lost") else "advances"

    def bonuses(self, enemy: str | None, stat: Stat) -> list[tuple[int, str]]:
        more = [(1, self.scheme.name)] if stat == "attack" and self.scheme.code == _COURTYARD else []
        return super().bonuses(enemy, stat) + more

    def next_came(self) -> None:
        self.play.instruct("Deal everyone an encounter card", self.rule)
        for card in self.of_kind("minion"):
            if card.name == self.name(None):
                self.leave(card, "discarded")
                text = f"Discard the minion {card.name}: the villain activates against {self.name(card.engaged)}"
                self.play.instruct(text, self.rule)


class Magneto(PrintedScene):
    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("magnet", "Magnet counters", 3),)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        self.wrapped("magnet", 3, "Discard encounter cards down to the first Magnetic card, and reveal it")

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        if attacked:
            self.bump("magnet", 1)

    def scheme_revealed(self) -> str:
        self.set_count("magnet", self.board.scheme_stage)
        return f"It starts with {counted(self.count('magnet'), 'magnet counter')}. {super().scheme_revealed()}"

    def mark(self, target: Target, condition: Condition, on: bool) -> None:
        if target is None and on and condition in _WARDS_OFF:
            for card in self.with_code(_WARDS_OFF[condition]):
                self.play.forbid(f"Magneto is never {condition} while he has {card.name}.", "status-cards")
        super().mark(target, condition, on)

    def _room(self) -> tuple[int, CardInPlay] | None:
        """How much more damage he can take, and the side scheme that says so."""
        taken = (self.maximum(None) or 0) - self.board.villain.left
        limits = ((_MOST_DAMAGE[card.code or ""] * self.players, card) for card in self.with_code(*_MOST_DAMAGE))
        return next(((max(most - taken, 0), card) for most, card in limits), None)

    def damage(self, target: Target, amount: int, piercing: bool = False) -> None:
        room = self._room() if target is None and not self.has(BUBBLE) else None
        if room and amount > room[0]:
            amount = room[0]
            self.play.note(f"{room[1].name} let only {amount} damage through.", self.rule)
        super().damage(target, amount, piercing)

    def keywords(self) -> tuple[str, ...]:
        return tuple(word for word in super().keywords() if word != "steady" or not self.has("32145b"))


SCENES: dict[str, type[Scene]] = {
    "sabretooth": Sabretooth,
    "project_wideawake": ProjectWideawake,
    "master_mold": MasterMold,
    "mansion_attack": MansionAttack,
    "magneto": Magneto,
}
