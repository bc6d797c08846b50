"""The scenario with six villains, who come and go."""

from collections.abc import Iterable
from functools import partial

from assistant.games.champions.packs.sinister_motives.rules.outcry import WithOutcry
from assistant.games.champions.rules.board.activations import due
from assistant.games.champions.rules.board.scene import Actions, SceneAction
from assistant.games.champions.rules.board.several import Several
from assistant.games.champions.rules.declared import SetupDraw
from assistant.games.champions.rules.state import CardInPlay

TRAP, _ESCAPE = "27102a", "27102b"
_TAUNTING_PRESENCE, _BARRICADE = "27104", "27107"


class SinisterSix(WithOutcry, Several):
    """The stages are in activation order. With no villain in play, the last one stays on its dial at 0."""

    draws = True

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.villain_draw("start", "The villains who start", range(len(self.stages)), self.players + 1)

    def in_play(self) -> list[str]:
        return [self.villain_name(place) for place, left in self.villains_left().items() if left]

    def _starting(self) -> list[int]:
        return sorted(self.drawn("start", range(len(self.stages)))[: self.players + 1])

    def first_villain(self) -> int:
        return self._starting()[0]

    def open(self) -> None:
        super().open()
        for place in self._starting()[1:]:
            self.add_villain(place)

    def _aside(self) -> list[int]:
        return [place for place in range(len(self.stages)) if not self.villains_left().get(place)]

    def _enter(self, place: int) -> None:
        self.add_villain(place)
        self.make_active(place, keep=self.board.villain.left > 0)
        text = f"Put {self.name(None)} into play, active: {self.board.villain.left} hit points"
        self.play.instruct(text, "active-villain")

    def _join(self, place: int) -> None:
        """A villain whom a treachery names comes without the active counter, unless he is alone."""
        if not self.in_play():
            self._enter(place)
            return
        card = self.card(self.add_villain(place))
        detail = f"{self.name(None)} keeps the active counter."
        self.play.instruct(f"Put {card.name} into play: {card.left} hit points", "active-villain", detail)

    def guarded(self, card: CardInPlay) -> str:
        guards = self.with_code(_BARRICADE) if card.kind == "side_scheme" and card.code != _BARRICADE else []
        if card.code in (TRAP, _ESCAPE):
            guards += self.with_code(_TAUNTING_PRESENCE)
        return (
            f"No threat comes off {card.name} while {guards[0].name} is in play." if guards else super().guarded(card)
        )

    def _draw_villain(self) -> bool:
        self.set_count("ambushes", self.count("ambushes") + 1)
        drawn = self.drawn(f"ambush-{self.count('ambushes')}", self._aside())
        if drawn:
            self._enter(self.draw_villain("The villain who comes", drawn))
        return bool(drawn)

    def _ambush(self) -> None:
        if not self._draw_villain():
            self.play.note("Ambush: all six are in play already.", self.rule)
        for card in self.with_code(TRAP, _ESCAPE) if self.expert else ():
            self.shift(card, 2, "Ambush")

    def _pass_counter(self) -> None:
        others = [card.stage or 0 for card in self.of_kind("villain")]
        if others:
            self.choose_active(next((place for place in others if place > self.board.villain_stage), others[0]))
            self.announce_active()

    def actions(self) -> Actions:
        named = {
            f"enter:{place}": SceneAction(f"Put {self.villain_name(place)} into play", partial(self._join, place))
            for place in self._aside()
        }
        return {"ambush": SceneAction("Ambush", self._ambush), **super().actions(), **named}

    def villain_phase(self) -> None:
        super().villain_phase()
        if not self.in_play() and not self.outcome():
            self._ambush()

    def scheme_revealed(self) -> str:
        came = self._draw_villain()
        return "The first player gets a facedown encounter card." if self.expert or not came else ""

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        super().villain_activated(seat, attacked, amount)
        if attacked and amount:
            if self.board.villain_stage == 0:
                self.threat_everywhere(1, "Doctor Octopus")
            self._pass_counter()

    def activations_skipped(self) -> None:
        """Only an attack that deals damage passes the counter on, so the board cannot work it out."""
        if any(each.enemy is None and self.attacks(None, each.seat) for each in due(self)):
            others = {f"active:{card.stage}": card.name for card in self.of_kind("villain")}
            self.ask_where("Who has the active counter now?", self.name(None), others)

    def _set_aside(self, name: str) -> None:
        amount = 4 if self.in_play() else 7
        self.play.instruct(f"Take {amount} threat off a side scheme", self.rule, f"Set {name} aside.")

    def villain_beaten(self) -> None:
        self.play.note(f"{self.name(None)} was defeated.", self.rule)
        self._set_aside(self.name(None))
        self.strip_villain()
        self._pass_counter()
        if not self.in_play() and any(each.enemy is None for each in due(self)):
            self._ambush()

    def emptied(self, card: CardInPlay) -> None:
        super().emptied(card)
        if card.kind == "villain":
            self._set_aside(card.name)
        elif card.code == TRAP:
            self._ambush()
            unsure = "Check your book: the board does not carry the ambush’s 2 threat over." if self.expert else ""
            self.play.instruct("Flip Light at the End", self.rule, unsure)
            self.flip(TRAP, _ESCAPE)

    def winning(self) -> str:
        return "You escape the Sinister Six" if any(not card.left for card in self.with_code(_ESCAPE)) else ""
