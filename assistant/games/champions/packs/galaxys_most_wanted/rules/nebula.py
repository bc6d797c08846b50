"""Nebula: her evasion counters and Techniques."""

from collections.abc import Iterable, Sequence

from assistant.core.model import Answer, Instruction
from assistant.games.champions.packs.galaxys_most_wanted.rules.galaxy import Galaxy
from assistant.games.champions.rules.board.activations import due
from assistant.games.champions.rules.board.cards import ClearCard
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.state import CardInPlay

_SHED = "technique_discarded"
"""The count that is 1 once Nebula has lost a Technique for the activation that is open."""


class Nebula(Galaxy):
    def tracked(self) -> Sequence[Tracked]:
        evasion = Tracked("evasion", "counter", "Evasion counters", "evasion")
        return (evasion, self.power_stone(), self.milano(clears_threat=False))

    def unknown_setup(self) -> str:
        # A table made with 1.0.0 keeps the warnings that it had.
        return "Add the Techniques that Nebula starts with." if self.campaign.content else ""

    def evade(self, more: int) -> None:
        self.set_count("evasion", self.count("evasion") + more)
        self.play.note(f"Evasion rose to {self.count('evasion')}.", "evasion")

    def escalation(self) -> int:
        # The ship gains its counter as the phase starts, so that one counts too.
        return self.count("evasion") + (not self.board.villain_phase)

    def escalation_words(self) -> str:
        return f"{self.escalation()} evasion"

    def coming_threat(self) -> int:
        return super().coming_threat() + (self.players if self.board.villain_phase else 0)

    def villain_phase(self) -> None:
        self.evade(1)
        self.set_count(_SHED, 0)
        self.change(villain_phase=True)
        super().villain_phase()

    def scheme_revealed(self) -> str:
        self.evade(2)
        return f"Discard {2 * self.count('evasion')} cards from every deck, the encounter deck too."

    @property
    def _techniques(self) -> list[CardInPlay]:
        return [card for card in self.board.cards if "technique" in card.keywords]

    def before_activation(self, enemy: str | None, seat: int) -> str:
        if enemy is not None or not self._techniques or self.stage.stage == "II":
            return super().before_activation(enemy, seat)
        then = "discard them all" if self.stage.stage == "I" else "you may lose your top card to discard one"
        return f"First resolve her Techniques, then {then}. {super().before_activation(enemy, seat)}".strip()

    def prompts(self) -> Iterable[Instruction]:
        """At stage II each activation costs her one Technique, which the players choose."""
        waiting = due(self)
        if self.stage.stage != "II" or not waiting or waiting[0].enemy or self.count(_SHED) or not self._techniques:
            return
        if ("stunned" if self.attacks(None, waiting[0].seat) else "confused") in self.at(None).conditions:
            return
        one_of_each = {card.name: card for card in self._techniques}
        answers = (Answer.of(name, ClearCard(card=card.id, how="discarded")) for name, card in one_of_each.items())
        yield Instruction(text="Resolve her Techniques, then discard:", rule="scenario-4", answers=tuple(answers))

    def discarded(self, card: CardInPlay) -> None:
        if "technique" in card.keywords and self.board.villain_phase:
            self.set_count(_SHED, 1)

    def activated(self, enemy: str | None, seat: int, attacked: bool, amount: int) -> None:
        super().activated(enemy, seat, attacked, amount)
        if enemy is None:
            for card in self._techniques if self.stage.stage == "I" else ():
                self.leave(card, "discarded")
            self.set_count(_SHED, 0)
