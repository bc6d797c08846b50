"""Ebony Maw, and the Spells that count down in front of each player."""

from collections.abc import Iterable
from functools import partial

from assistant.core.model import Answer, Instruction
from assistant.core.words import listed
from assistant.games.champions.rules.board.answering import Act
from assistant.games.champions.rules.board.cards import AddCard, copies_left
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scene import Actions, SceneAction, Target
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.state import CardInPlay

_SPELLS = ("21076", "21077", "21078", "21079")
_DAMAGE = {"21076": 4, "21079": 2}
_ABJURATION = "21082"


def _due(seat: int) -> str:
    """The counter of the Spells that this player has been given, and that are not on the board yet."""
    return f"spells_due:{seat}"


class EbonyMaw(PrintedScene):
    def _deal_spells(self) -> None:
        for seat in self.standing():
            self.set_count(_due(seat), self.count(_due(seat)) + 1)

    def _forget_spells(self) -> None:
        for seat in range(self.players):
            self.set_count(_due(seat), 0)

    def _waiting(self) -> list[int]:
        return [seat for seat in self.standing() if self.count(_due(seat))]

    def reveal_scheme(self, stage: int) -> None:
        super().reveal_scheme(stage)
        self._deal_spells()

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.stage.revealed:
            self._deal_spells()

    def prompts(self) -> Iterable[Instruction]:
        spells = [card.name for card in map(encounter_card, _SPELLS) if copies_left(self, card) > 0]
        for seat in self._waiting()[:1] if spells else ():
            name = self.name(seat)
            answers = [Answer.of(spell, AddCard(card=spell, player=name)) for spell in spells]
            answers.append(Answer.of("Skip the Spells", Act(action="skip_spells")))
            text, more = f"{name}: which Spell did you get?", self.count(_due(seat)) > 1
            detail = "It does not surge." + (" The next one follows." if more else "")
            yield Instruction(text=text, rule="titan-faq-spell", detail=detail, key="spell", answers=tuple(answers))

    def actions(self) -> Actions:
        def skip() -> None:
            self._forget_spells()
            self.play.note("The new Spells were left off the board.", self.rule)

        trances = {
            f"trance:{seat}": SceneAction(f"Channeling Trance for {self.name(seat)}", partial(self._trance, seat))
            for seat in self.standing()
        }
        return trances | ({"skip_spells": SceneAction("Skip the Spells", skip)} if self._waiting() else {})

    def _spells(self, seat: int) -> list[CardInPlay]:
        return [spell for spell in self.with_code(*_SPELLS) if spell.engaged == seat]

    def _count_down(self, seat: int, cause: str) -> None:
        for spell in self._spells(seat):
            self.shift(spell, -1, cause)

    def _trance(self, seat: int) -> None:
        if self._spells(seat):
            self._count_down(seat, "Channeling Trance")
        else:
            self.set_count(_due(seat), self.count(_due(seat)) + 1)
            self.play.instruct(f"{self.name(seat)}: discard encounter cards down to the first Spell", self.rule)

    def before_activation(self, enemy: str | None, seat: int) -> str:
        spells = self._spells(seat) if enemy is None else []
        if last := [spell.name for spell in spells if spell.left == 1]:
            return f"Going off first: {listed(last)}. The board counts your Spells down."
        return "The board counts your Spells down." if spells else ""

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        """A Spell that is due is put into play, which is not revealing it."""
        if card.code in _SPELLS and engaged is not None and self.count(_due(engaged)):
            self.set_count(_due(engaged), self.count(_due(engaged)) - 1)
            card = card._replace(keywords=[word for word in card.keywords if word != "surge"])
        super().reveal(card, engaged, extra, host)

    def villain_phase(self) -> None:
        self._forget_spells()
        super().villain_phase()

    def end_round(self) -> None:
        self._forget_spells()
        super().end_round()

    def villain_activated(self, seat: int, attacked: bool, amount: int) -> None:
        self._count_down(seat, "Ebony Maw invoked")

    def emptied(self, card: CardInPlay) -> None:
        super().emptied(card)
        if card.code in _SPELLS:
            text, detail = f"{self.name(card.engaged)}: {card.name} goes off", encounter_card(card.code).reminder
            if card.code in _DAMAGE:
                self.ask_damage(text, self.rule, detail, _DAMAGE[card.code], seat=card.engaged)
            else:
                self.play.instruct(text, self.rule, detail)

    def shielded_by(self, card: CardInPlay, target: Target = None) -> str:
        way_out = f" {encounter_card(_ABJURATION).reminder}" if card.code == _ABJURATION else ""
        return super().shielded_by(card, target) + way_out
