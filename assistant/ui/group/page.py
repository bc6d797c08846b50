"""Who we are, which boxes we own, and what our cards say."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout

from assistant.ui.group.boxes import Boxes
from assistant.ui.group.facts import Facts
from assistant.ui.group.players import Players
from assistant.ui.kit import Choice, column, row
from assistant.ui.page import Offer, Page


class GroupPage(Page):
    def build(self) -> QLayout:
        shell = self.shell
        self._forgotten: list[Callable[[], object]] = []
        self._listings = {listing.id: listing for listing in shell.library.listings}
        self._games = Choice({key: listing.title for key, listing in self._listings.items()}, self._pick)
        for family, button in self._games.buttons.items():
            button.set(name=f"{button.text()}: boxes and facts", tone=family)
        self._players, self._facts = Players(shell, self._offer_back), Facts(shell, self._offer_back)
        self._boxes = Boxes(shell)
        return row(self._players, (column(self._games, (row((self._boxes, 1), self._facts), 1)), 1), gap=12)

    def refresh(self) -> None:
        listing = self._listings.get(self.draft.get("family", "")) or self.shell.library.listings[0]
        self._games.set(listing.id)
        self._players.refresh()
        self._boxes.set(listing)
        self._facts.set(listing)

    def offers(self) -> Sequence[Offer]:
        back = [Offer("Put it back", self._put_back)] if self._forgotten else []
        return [*back, Offer("Add a player", self._players.add, primary=True)]

    def _pick(self, family: str) -> None:
        self.keep("family", family)

    def _offer_back(self, put_back: Callable[[], object]) -> None:
        """Forgetting asks no question, so it can be taken back."""
        self._forgotten.append(put_back)
        self.changed()

    def _put_back(self) -> None:
        try:
            self._forgotten.pop()()
        finally:
            self.changed()
        self.shell.say("It is back.")
