"""The Wrecking Crew: four villains, each with a side scheme of his own."""

from typing import Literal

from assistant.games.champions.rules.board.scene import Scene, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.state import CardInPlay

_SCHEMES = ("07004", "07019", "07034", "07048")
_GOES_OFF, _STARTS_AGAIN = 10, 3
_WRECKER, _THUNDERBALL = 0, 1
_COMMAND, _BALL_AND_CHAIN, _TAUNTS = "07007", "07020", "07035"
_TAUNTS_HEALTH = 3
_BLOWS = (
    "Deal 2 damage to every hero and ally",
    "Stun every hero and ally",
    "Everyone: discard your dearest upgrade or support",
    "Everyone: discard 10 cards from your deck",
)


class _WreckingCrew(Several):
    def open(self) -> None:
        super().open()
        for place in range(1, len(self.stages)):
            self.add_villain(place)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        """An attachment goes on the villain whose deck it is from, whoever is active."""
        if card.attaches == "villain":
            host = next((each.id for each in self.of_kind("villain") if each.name == card.set), host)
        super().reveal(card, engaged, extra, host)
        if card.code == _TAUNTS:
            self._taunt(host, card.name, _TAUNTS_HEALTH)

    def _taunt(self, host: str, cause: str, amount: int) -> None:
        """Changes the hit points of a villain who is still standing, and their maximum."""
        if host and host not in (card.id for card in self.of_kind("villain")):
            return
        target = host or None
        if left := self.at(target).left:
            self.put(target, maximum=max((self.maximum(target) or left) + amount, 1))
            self.play.note(f"{cause}: {self.name(target)} {left} → {max(left + amount, 0)} hit points.", self.rule)
            self.set_left(target, max(left + amount, 0))

    def set_left(self, target: Target, left: int) -> None:
        code = self.card(target).code if isinstance(target, str) else None
        if code in _SCHEMES and left >= _GOES_OFF:
            detail = f"{target} reached {left}: leave {_STARTS_AGAIN} threat on it."
            self._go_off(_SCHEMES.index(code), detail)
            left = _STARTS_AGAIN
        super().set_left(target, left)

    def _go_off(self, place: int, detail: str) -> None:
        if place == _WRECKER:
            self.ask_damage(_BLOWS[place], self.rule, detail, 2)
            return
        self.play.instruct(_BLOWS[place], self.rule, detail)
        if place == _THUNDERBALL:
            allies = [card.id for card in self.of_kind("ally")]
            targets: list[Target] = [*self.standing(), *allies]
            for target in targets:
                if "stalwart" not in self.statuses(target):
                    self.mark(target, "stunned", True)

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        super().villain_activated(seat, attacked, amount)
        if attacked and self.board.villain_stage == _THUNDERBALL and seat in self.standing():
            self.ask_damage(f"{self.name(seat)}: 1 damage to each of your characters", self.rule, "", 1, seat=seat)
        for card in self.attached_to(None):
            if attacked and card.code == _BALL_AND_CHAIN:
                self.add_threat(1, card.name, self.rule)
            elif not attacked and card.code == _COMMAND:
                for scheme in self.with_code(*_SCHEMES[_WRECKER + 1 :]):
                    self.shift(scheme, 1, card.name)

    def schemed(self, enemy: str | None, seat: int, amount: int) -> None:
        own = self.with_code(_SCHEMES[self.board.villain_stage])
        if enemy is None and own:
            self.shift(own[0], amount, f"{self.name(None)} schemed for {amount}")
        else:
            super().schemed(enemy, seat, amount)

    def _move_counter(self) -> None:
        """On a tie the villain who has the counter keeps it, until the first player says otherwise."""
        alive = [place for place, left in self.villains_left().items() if left]
        threat = {place: sum(card.left for card in self.with_code(_SCHEMES[place])) for place in alive}
        fullest = [place for place in alive if threat[place] == max(threat.values())]
        if fullest and self.board.villain_stage not in fullest:
            self.choose_active(fullest[0])
            if len(fullest) == 1:
                self.announce_active()
            else:
                self.play.withdraw("active")
        if len(fullest) > 1:
            others = [f"active:{each}" for each in fullest if each != self.board.villain_stage]
            self.offer(f"A tie: {self.name(None)} is active, unless you choose", others)

    def threat_placed(self) -> None:
        for card in self.of_kind("side_scheme"):
            self.shift(card, 1, "Breakout")
        self._move_counter()

    def _clear_away(self, place: int) -> None:
        for card in self.with_code(_SCHEMES[place]):
            self.leave(card, "removed")
        text = f"Clear away {self.villain_name(place)}, his side scheme and his deck"
        self.play.instruct(text, self.rule)

    def villain_beaten(self) -> None:
        self.play.note(f"{self.name(None)} was defeated.", self.rule)
        self._clear_away(self.board.villain_stage)
        self._move_counter()

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        super().leave(card, how)
        if card.kind == "villain" and card.stage is not None:
            self._clear_away(card.stage)
        elif card.code == _TAUNTS:
            self._taunt(card.host or "", card.name, -_TAUNTS_HEALTH)


SCENES: dict[str, type[Scene]] = {"the_wrecking_crew": _WreckingCrew}
