"""What an encounter card's facts say that it does, in whichever scenario its set is played."""

from typing import Literal

from assistant.core.words import listed
from assistant.games.champions.rules.board.arrivals import Arrivals
from assistant.games.champions.rules.board.layout import Target
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.state import CardInPlay

_LOST = "lost:"
"""Begins the key of a counter that is 1 while the `vital` ally of that name is out of play."""


class CardEffects(Arrivals):
    """The part of a `Scene` that carries out a card's hit points, shields and what its leaving play brings."""

    def bring(self, code: str, seat: int | None = None, extra: int = 0) -> None:
        self.reveal(encounter_card(code), self.board.first_player if seat is None else seat, extra)

    def flip(self, code: str, other_side: str, extra: int = 0) -> None:
        """A card that is turned over neither leaves play nor is defeated."""
        for card in self.with_code(code):
            self.change(cards=tuple(each for each in self.board.cards if each.id != card.id))
            self._gain(encounter_card(code), -1)
        self.bring(other_side, extra=extra)

    def _gain(self, card: EncounterCard, sign: int) -> None:
        """Gives the villain the hit points that this card grants, or with a sign of -1 takes them back."""
        amount, villain = sign * (card.health[0] + card.health[1] * self.players), self.board.villain
        if amount and villain.left:
            if villain.maximum is not None:
                self.put(None, maximum=max(villain.maximum + amount, 1))
            left = max(villain.left + amount, 0)
            self.play.note(f"{card.name}: {self.name(None)} {villain.left} → {left} hit points.", self.rule)
            self.set_left(None, left)

    def toughen(self, minion: str, amount: int, cause: str) -> None:
        """Raises a minion's hit points and their maximum together, or below 0 lowers them."""
        left = self.card(minion).left
        self.put(minion, maximum=max((self.maximum(minion) or left) + amount, 1))
        self.play.note(f"{cause}: {minion} {left} → {max(left + amount, 0)} hit points.", "minions")
        self.set_left(minion, max(left + amount, 0))

    def _bear(self, card: EncounterCard, host: str | None, sign: int) -> None:
        if card.bearer_health and any(each.id == host for each in self.of_kind("minion")):
            self.toughen(host or "", sign * card.bearer_health, card.name)

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        super().reveal(card, engaged, extra, host)
        self._gain(card, 1)
        self._bear(card, host, 1)
        if card.vital:
            self.set_count(_LOST + card.name, 0)

    def leave(self, card: CardInPlay, how: Literal["defeated", "discarded", "removed"]) -> None:
        borne = self.attached_to(card.id) if how == "defeated" else []
        super().leave(card, how)
        for attachment in filter(None, map(self.printed, borne)):
            if attachment.bearer_defeated:
                self.play.instruct(attachment.bearer_defeated, "attachments", f"For {attachment.name}.")
        if printed := self.printed(card):
            self._gain(printed, -1)
            self._bear(printed, card.host, -1)
            if printed.vital:
                self.set_count(_LOST + card.name, 1)

    def defeated(self, code: str) -> None:
        if coming := encounter_card(code).brings:
            self.play.instruct(f"Put {listed(encounter_card(each).name for each in coming)} into play", self.rule)
            for each in coming:
                self.bring(each)

    def shielded(self, target: Target) -> str:
        """Why this character can take no damage now."""
        if target is None:
            for card in self.board.cards:
                if (printed := self.printed(card)) and printed.shields:
                    return self.shielded_by(card)
        elif isinstance(target, str) and (guards := self._guards(self.card(target))):
            return self.shielded_by(guards[0], target)
        return ""

    def _guards(self, card: CardInPlay) -> list[CardInPlay]:
        printed = self.printed(card)
        return self.with_code(*printed.guarded_by) if printed else []

    def shielded_by(self, card: CardInPlay, target: Target = None) -> str:
        return f"{self.name(target)} takes no damage while {card.name} is in play."

    def guarded(self, card: CardInPlay) -> str:
        """Why no threat can come off this card now."""
        guards = self._guards(card)
        return f"No threat comes off {card.name} while {guards[0].name} is in play." if guards else ""

    def lost_allies(self) -> list[str]:
        """The names of those who had to stay in play, and have left it."""
        return [key.removeprefix(_LOST) for key, gone in self.board.counters.items() if key.startswith(_LOST) and gone]
