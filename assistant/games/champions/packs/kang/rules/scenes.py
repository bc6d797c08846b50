"""The Once and Future Kang: one villain, then an area for each player, then one villain again."""

from collections.abc import Sequence
from functools import partial

from assistant.core.words import counted
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction, Target
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.state import CardInPlay

_DOMINION = "11023"
_AREAS = range(1, 5)
"""The places of each Kang (II) among the villains, and of his main scheme among the main schemes."""
_LAST = 5


class _Kang(Several):
    """An area that ends is marked `over`, and is cleared when the phase ends."""

    draws = True
    has_active_counter = False

    @property
    def _apart(self) -> bool:
        return self.board.villain_stage in _AREAS

    def _area_of(self, seat: int) -> int:
        return self.count(f"area:{seat}")

    def _areas(self) -> list[int]:
        return [place for place in self.villains_left() if place in _AREAS]

    def _open_areas(self) -> list[int]:
        return [place for place in self._areas() if not self.count(f"over:{place}")]

    def villain_deck(self) -> Sequence[str]:
        return ("I", "II", "III")

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("dominions", "Dominions waiting"),) if self._apart else ()

    def _split(self) -> None:
        schemes = self.of_kind("side_scheme")
        for card in schemes:
            self.leave(card, "discarded")
        self.accelerate(len(schemes))
        if schemes:
            self.play.instruct(f"Swap the side schemes for {counted(len(schemes), 'acceleration token')}", self.rule)
        places = self.drawn("areas", _AREAS)[: len(self.standing())]
        areas = []
        for seat, place in zip(self.standing(), places, strict=True):
            self.set_count(f"area:{seat}", place)
            self.add_villain(place)
            self.add_scheme(place)
            areas.append(f"{self.name(seat)}: {self.villain_name(place)}")
        self.play.instruct("Each take a Kang, his scheme and an encounter card", self.rule, f"{'. '.join(areas)}.")
        self.make_active(places[0], keep=False)
        self.front_scheme(places[0], keep=False)
        self._seat_villains()

    def _seat_villains(self) -> None:
        """Each tile shows a player who is in its area."""
        for card in (*self.of_kind("villain"), *self.of_kind("main_scheme")):
            there = (seat for seat in self.standing() if self._area_of(seat) == card.stage)
            self.put(card.id, engaged=next(there, None))

    def _end_area(self, place: int, completed: bool) -> None:
        if self.count(f"over:{place}"):
            return
        self.set_count(f"over:{place}", 1)
        name = self.scenario.schemes[place].name
        if completed:
            self.bump("dominions", 1)
            self.play.instruct("Put a Kang’s Dominion under stage 4A", self.rule, f"{name} is complete.")
        self.play.note(f"{name} is over: its players move on when the phase ends.", self.rule)

    def _join(self, seat: int, place: int) -> None:
        self.set_count(f"area:{seat}", place)
        self.play.note(f"{self.name(seat)} joined the area of {self.villain_name(place)}.", self.rule)
        self._seat_villains()

    def _joining(self, seat: int, place: int) -> str:
        """The id of the action by which this player joins this area."""
        return f"join:{seat + 1}:{place}"

    def _regroup(self) -> None:
        for place in self._open_areas():
            if place not in map(self._area_of, self.standing()):
                self._end_area(place, completed=True)
        still = self._open_areas()
        if still:
            if self.board.villain_stage not in still:
                self.make_active(still[0], keep=False)
            self.front_scheme(self.board.villain_stage, keep=False)
        for card in (*self.of_kind("villain"), *self.of_kind("main_scheme")):
            if card.stage not in still:
                self.leave(card, "removed")
        if not still:
            self._reunite()
            return
        for seat in self.standing():
            if self._area_of(seat) not in still:
                self._join(seat, still[0])
                others = [self._joining(seat, place) for place in still[1:]]
                text = f"{self.name(seat)}: join {self.villain_name(still[0])}"
                self.offer(text, others, "Or choose another area:" if others else "", f"join-{seat}")

    def _reunite(self) -> None:
        self.strip_villain()
        self.put(None, conditions=())
        self.reveal_villain(_LAST)
        self.reveal_scheme(_LAST)
        if waiting := self.count("dominions"):
            self.play.instruct(f"Reveal {counted(waiting, 'copy', 'copies')} of Kang’s Dominion", self.rule)
        for _ in range(min(waiting, len(_AREAS))):
            self.bring(_DOMINION)

    def _phase_ends(self) -> None:
        if self.outcome():
            return
        if self._apart:
            self._regroup()
        elif not self.board.villain.left:
            self._split()

    def escalation_words(self) -> str:
        return f"{self.escalation()} in each area" if self._apart else super().escalation_words()

    def phase_threat(self) -> tuple[int, str]:
        if self.board.villain_stage or self.board.villain.left:
            return super().phase_threat()
        # Time splits before the threat is placed, and each side scheme becomes an acceleration token.
        own = self.scenario.schemes[_AREAS[0]].escalation
        faster = self.board.acceleration + len(self.of_kind("side_scheme"))
        return own + faster, f"{own} in each area" + (f" + {faster} acceleration" if faster else "")

    def villain_phase(self) -> None:
        self._phase_ends()
        super().villain_phase()

    def end_round(self) -> None:
        super().end_round()
        self._phase_ends()

    def threat_placed(self) -> None:
        self.escalate_other_schemes()

    def villain_beaten(self) -> None:
        if self._apart:
            self._end_area(self.board.villain_stage, completed=False)
        elif self.board.villain_stage != _LAST:
            self.play.instruct("Finish this phase, then turn to The Master of Time", self.rule, "Kang (I) is defeated.")

    def emptied(self, card: CardInPlay) -> None:
        if card.kind == "villain":
            self._end_area(card.stage or 0, completed=False)
        else:
            super().emptied(card)

    def set_left(self, target: Target, left: int) -> None:
        super().set_left(target, left)
        if isinstance(target, int):
            self._seat_villains()
        for card in self.of_kind("main_scheme"):
            if card.id == target and left >= (card.maximum or 0):
                self._end_area(card.stage or 0, completed=True)

    def scheme_filled(self) -> None:
        self._end_area(self.board.scheme_stage, completed=True)

    def when_full(self) -> str:
        return "triggers" if self._apart else "loses"

    def enemies(self, seat: int) -> list[str | None]:
        minions = super().enemies(seat)[1:]
        place = self._area_of(seat) if self._apart else self.board.villain_stage
        if not self.villains_left().get(place):
            return minions
        card = self.villain_card(place)
        return [card.id if card else None, *minions]

    def schemed(self, enemy: str | None, seat: int, amount: int) -> None:
        if card := self.scheme_card(self._area_of(seat)):
            self.shift(card, amount, f"{self.name(enemy)} schemed for {amount}")
        else:
            super().schemed(enemy, seat, amount)

    def shielded(self, target: Target) -> str:
        place = self.board.villain_stage if target is None else getattr(self.at(target), "stage", None)
        if place == _AREAS[0]:
            for card in self.of_kind("minion"):
                if self._area_of(card.engaged or 0) == place:
                    return self.shielded_by(card, target)
        return super().shielded(target)

    def actions(self) -> Actions:
        return {
            self._joining(seat, place): SceneAction(
                f"{self.campaign.players[seat].hero[:40]} to {self.villain_name(place)}",
                partial(self._join, seat, place),
            )
            for seat in self.standing()
            for place in self._open_areas()
            if place != self._area_of(seat)
        }

    def winning(self) -> str:
        return "Kang is defeated" if self.board.villain_stage == _LAST and not self.board.villain.left else ""

    def losing(self) -> str:
        return "" if self._apart and self.standing() else super().losing()


SCENES: dict[str, type[Scene]] = {"the_once_and_future_kang": _Kang}
