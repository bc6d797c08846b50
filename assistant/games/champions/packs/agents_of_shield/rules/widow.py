"""The board of the first scenario, where every player starts with a minion of their choice."""

from collections.abc import Iterator

from assistant.core.model import Answer, Instruction
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import Boardroom
from assistant.games.champions.rules.board.cards import AddCard, copies_left
from assistant.games.champions.rules.board.scene import Actions, SceneAction
from assistant.games.champions.rules.encounter_sets import encounter_sets
from assistant.games.champions.rules.facts import EncounterCard, cards_in_set


class BlackWidow(Boardroom):
    def escalation(self) -> int:
        return self.stage.level

    def villain_revealed(self) -> None:
        super().villain_revealed()
        if self.stage.stage != "I":
            amount = self.stage.level * self.players
            self.play.instruct(f"Add {amount} threat to the main scheme", self.rule, "Its dial has it already.")
            self.add_threat(amount, "Black Widow", self.rule)

    def actions(self) -> Actions:
        """Her own ability gets past crisis. At other times the scheme's minus is quicker."""
        locked = self.board.threat and self.threat_locked()
        return {"attacked": SceneAction("She is attacked: 1 threat off", self._attacked)} if locked else {}

    def _attacked(self) -> None:
        self.add_threat(-1, f"{self.name(None)} was attacked", self.rule)

    def _to_search(self) -> list[int]:
        """The seats that have yet to enter the minion that they began with."""
        opening = self.board.round == 1 and not self.board.villain_phase
        return [seat for seat in self.standing() if opening and not self.count(f"searched:{seat}")]

    def reveal(self, card: EncounterCard, engaged: int | None = None, extra: int = 0, host: str = "") -> None:
        """A starting minion is put into play and not revealed."""
        if card.kind == "minion" and engaged in self._to_search():
            self.set_count(f"searched:{engaged}", 1)
            card = card.unrevealed()
        super().reveal(card, engaged, extra, host)

    def unknown_setup(self) -> str:
        """The campaign asks for each minion by name."""
        return super().unknown_setup() if self.campaign.standalone and self._to_search() else ""

    def next_search(self) -> Iterator[Instruction]:
        """One at a time, since each takes a card that the next could have had."""
        for name in map(self.name, self._to_search()[:1]):
            sets = encounter_sets(self.campaign, self.attempt)
            cards = (card for each in sets for card in cards_in_set(each, self.campaign.content))
            titles = dict.fromkeys(card.name for card in cards if card.kind == "minion" and copies_left(self, card) > 0)
            answers = tuple(Answer.of(title, AddCard(card=title, player=name)) for title in titles)
            yield Instruction(text=f"Which minion did {name} find?", rule=self.rule, key="search", answers=answers)
