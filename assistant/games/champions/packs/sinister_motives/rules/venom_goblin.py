"""The scenario with three main schemes, and a glider that moves between them."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from assistant.games.champions.packs.sinister_motives.rules.outcry import WithOutcry
from assistant.games.champions.rules.board.activations import due
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, SceneAction, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay

_LOWER, _MIDTOWN, _UPPER = range(3)
_MONSTROSITY, _FESTERING_MASS = "27122", "27124"
_WITH_SYMBIOTE = {"27121": "quickstrike", "27123": "patrol"}
"""What these minions gain while a Symbiote environment is in play."""


class VenomGoblin(WithOutcry, Several):
    """The district with the glider has the large dial, and each keeps acceleration tokens of its own."""

    names_later_stages = True

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("fallen", "Districts fallen", 2),)

    def villain_beaten(self) -> None:
        PrintedScene.villain_beaten(self)

    def winning(self) -> str:
        return PrintedScene.winning(self)

    def first_scheme(self) -> int:
        return _MIDTOWN

    def open(self) -> None:
        super().open()
        self.add_scheme(_LOWER)
        self.add_scheme(_UPPER)

    def all_tokens(self) -> int:
        """The acceleration tokens of all the districts."""
        return self.board.acceleration + sum(self.count(f"tokens:{card.stage}") for card in self.of_kind("main_scheme"))

    def _glide(self, place: int, keep: bool = True) -> None:
        if self.scheme_card(place):
            carried = 0 if keep else self.board.acceleration
            self.set_count(f"tokens:{self.board.scheme_stage}", self.board.acceleration)
            self.front_scheme(place, keep)
            self.change(acceleration=self.count(f"tokens:{place}") + carried)
            self.play.instruct(f"Move the glider to {self.scheme.name}", "active-villain")

    def _glide_to_least(self) -> None:
        """On a tie the glider stays, and the first player can move it."""
        least = min(self.of_kind("main_scheme"), key=lambda card: card.left, default=None)
        if least and least.left < self.board.threat:
            self._glide(least.stage or 0)

    def actions(self) -> Actions:
        glides = {
            f"glider:{card.stage}": SceneAction(f"Glider to {card.name}", partial(self._glide, card.stage or 0))
            for card in self.of_kind("main_scheme")
        }
        infest = SceneAction(f"2 threat on {self.scheme.name}", partial(self.add_threat, 2, "Venom Goblin", self.rule))
        choice = {"infest": infest} if self.stage.stage == "I" else {}
        return {**choice, "special": SceneAction(f"{self.scheme.name}’s Special", self._special), **glides}

    def _special_words(self) -> str:
        """What the Special of the glider's district comes to now."""
        symbiote = self._has_symbiote()
        return {
            _LOWER: f"place 1 threat on every scheme{', and 1 more on Lower Manhattan' if symbiote else ''}",
            _MIDTOWN: f"take {2 + symbiote} indirect damage",
            _UPPER: f"discard a card from your hand{', and 4 from your deck' if symbiote else ''}",
        }[self.board.scheme_stage]

    def _has_symbiote(self) -> bool:
        return self.count("fallen") > 0 or self.has(_FESTERING_MASS)

    def granted(self, target: Target) -> dict[str, str]:
        keyword = _WITH_SYMBIOTE.get(self.card(target).code or "") if isinstance(target, str) else None
        return super().granted(target) | ({keyword: "The Symbiote"} if keyword and self._has_symbiote() else {})

    def _swell(self) -> None:
        """Symbiotic Monstrosity has 3 more hit points for as long as a Symbiote environment is in play."""
        for card in self.with_code(_MONSTROSITY):
            if amount := 3 * (self._has_symbiote() - self.count("swollen")):
                self.set_count("swollen", int(self._has_symbiote()))
                self.toughen(card.id, amount, "The Symbiote")

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        if card.code == _MONSTROSITY:
            self.set_count("swollen", 0)
        self._swell()

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        self._swell()

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        self._swell()

    def _special(self, seat: int | None = None) -> None:
        cause, words = f"{self.scheme.name}’s Special", self._special_words()
        text = words[0].upper() + words[1:] if seat is None else f"{self.name(seat)}: {words}"
        self.play.instruct(text, self.rule, f"For {cause}.")
        if self.board.scheme_stage != _LOWER:
            return
        amounts = {_MIDTOWN: 1, _UPPER: 1, _LOWER: 1 + self._has_symbiote()}
        for card in self.of_kind("side_scheme"):
            self.shift(card, 1, cause)
        # A district that falls moves the glider, so each is looked for afresh.
        for place, amount in amounts.items():
            if district := self.scheme_card(place):
                self.shift(district, amount, cause)
            elif place == self.board.scheme_stage:
                self.add_threat(amount, cause, self.rule)

    def villain_phase(self) -> None:
        for card in self.of_kind("main_scheme"):
            self.shift(card, self.players + self.count(f"tokens:{card.stage}"), "Villain phase")
        super().villain_phase()

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        self._glide_to_least()
        if self.stage.stage == "I":
            self.offer(
                f"{self.name(seat)}: choose one", ("infest", "special"), f"The Special: {self._special_words()}."
            )
            return
        if self.stage.stage == "III":
            self.add_threat(1, "Venom Goblin", self.rule)
        if not self.outcome():
            self._special(seat)

    def activations_skipped(self) -> None:
        """The glider follows threat that the board has not been told of."""
        if any(each.enemy is None for each in due(self)):
            others = {f"glider:{card.stage}": card.name for card in self.of_kind("main_scheme")}
            self.ask_where("Where is the glider now?", self.scheme.name, others)

    def _fall(self, name: str) -> None:
        self.bump("fallen", 1)
        self.play.instruct(f"Flip {name}: it has fallen", self.rule)

    def set_threat(self, threat: int) -> None:
        self.change(threat=threat)
        if self.scheme_is_full and self.count("fallen") < 2:
            self._fall(self.scheme.name)
            if least := min(self.of_kind("main_scheme"), key=lambda card: card.left, default=None):
                self._glide(least.stage or 0, keep=False)

    def set_left(self, target: Target, left: int) -> None:
        super().set_left(target, left)
        for card in self.of_kind("main_scheme"):
            if card.id == target and left >= (card.maximum or 0):
                self.take_off(card)
                self._fall(card.name)
                self._glide_to_least()
                self.accelerate(self.count(f"tokens:{card.stage}"))

    def when_full(self) -> str:
        return "loses" if self.count("fallen") else "triggers"

    def losing(self) -> str:
        return "Two districts have fallen" if self.count("fallen") >= 2 else super().losing()
