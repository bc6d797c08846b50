"""The sheet that holds The Collection during scenario 2."""

from typing import TYPE_CHECKING

from assistant.core.model import Move
from assistant.games.champions.panels.collection import CollectionList, ask_title, owner_buttons
from assistant.games.champions.rules.board.areas import Collect, NameCollected, Release
from assistant.ui.kit import Check, Text, Why, column, row, show
from assistant.ui.page import Offer
from assistant.ui.theme import px

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel


class CollectionSheet:
    def __init__(self, panel: "BoardPanel") -> None:
        self.panel = panel
        self.count, self.owners = Text(role="strong", wrap=True), owner_buttons(self.add)
        self.from_play = Check("It was discarded from play, which adds 1 threat", checked=True)
        self.cards = CollectionList(self.name, self.release, columns=3)
        self.cards.setMinimumHeight(px(210))
        content = column(row((self.count, 1), Why("collection")), self.owners, self.from_play, self.cards)
        sheet = panel.shell.sheet("The Collection", content, width=900)
        sheet.offer([*panel.player_keys(self.add), Offer("Done", sheet.dismiss, primary=True)])
        self.owners.set([*panel.view.heroes, None])
        self.refresh()

    def refresh(self) -> None:
        board = self.panel.board
        self.count.set(f"It holds {len(board.collection)}; at {board.collection_limit} you lose. Add a card of:")
        self.cards.set(board.collection)
        show(self.from_play, board.villain.stage == "III")

    def _play(self, move: Move) -> None:
        self.panel.play(move, self.refresh)

    def add(self, owner: str | None) -> None:
        from_play = self.from_play.checked
        ask_title(self.panel, owner, lambda title: self._play(Collect(card=title, owner=owner, from_play=from_play)))

    def name(self, place: int) -> None:
        held = self.panel.board.collection[place]
        ask_title(
            self.panel, held.owner, lambda new: self._play(NameCollected(card=new, owner=held.owner, was=held.card))
        )

    def release(self, place: int) -> None:
        held = self.panel.board.collection[place]
        self._play(Release(card=held.card, owner=held.owner))
