"""A list of cards with their owners that is changed as a whole: on the victory form, and in the campaign log."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from assistant.core.model import spliced
from assistant.games.champions.panels.collection import Asker, CollectionList, ask_title
from assistant.games.champions.rules.declared import HeldView
from assistant.games.champions.rules.victory import Collected


class HeldCards(CollectionList):
    """`put` is given the whole new list, as a move takes it."""

    def __init__(self, asker: Asker, put: Callable[[list[dict[str, Any]]], object], columns: int) -> None:
        super().__init__(lambda place: self.ask(place, self.cards[place].owner), self.splice, columns)
        self._asker, self._put = asker, put
        self.cards: Sequence[HeldView] = ()

    def set(self, cards: Sequence[HeldView]) -> None:
        self.cards = cards
        super().set(cards)

    def splice(self, place: int, *cards: HeldView) -> None:
        """Replaces the card at this place, which may be the one after the last."""
        for card in cards:
            Collected(card=card.card)  # A typed title is checked before it is kept.
        self._put([asdict(card) for card in spliced(self.cards, place, *cards)])

    def ask(self, place: int, owner: str | None, then: Callable[[], object] | None = None, to_go: int = 0) -> None:
        """Asks for the title of the card at this place."""

        def named(title: str) -> None:
            self.splice(place, HeldView(title, owner))
            if then:
                then()

        if owner in self._asker.view.campaign.away:
            self._asker.shell.ask_text(f"Which card of {owner}’s?", self.cards[place].card, named)
        else:
            ask_title(self._asker, owner, named, to_go)
