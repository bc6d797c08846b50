"""The sheet that holds a scenario's own area of collected cards."""

from assistant.core.model import Move
from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.collection import CollectionList, ask_title, owner_buttons
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.board.areas import Collect, NameCollected, Release
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.ui.kit import Check, Text, Why, column, row, show
from assistant.ui.page import Offer
from assistant.ui.theme import px


class CollectionSheet:
    def __init__(self, panel: ChampionsPanel) -> None:
        self.panel = panel
        self.count, self.owners = Text(role="strong", wrap=True), owner_buttons(self.add)
        self.from_play = Check(f"It was discarded from play, which {self.area.taxed}", checked=True)
        self.cards = CollectionList(self.name, self.release, columns=3)
        self.cards.setMinimumHeight(px(210))
        content = column(row((self.count, 1), Why(self.area.rule)), self.owners, self.from_play, self.cards)
        sheet = panel.shell.sheet(self.area.title, content, width=900)
        sheet.offer([*panel.player_keys(self.add), Offer("Done", sheet.dismiss, primary=True)])
        self.owners.set([*panel.view.heroes, None])
        self.refresh()

    @property
    def area(self) -> Tracked:
        area = counters.area(self.panel.board)
        assert area
        return area

    def refresh(self) -> None:
        area = self.area
        limit = f"; at {area.limit} you lose" if area.limit else ""
        self.count.set(f"It holds {area.count}{limit}. Add a card of:")
        self.cards.set(area.cards)
        show(self.from_play, area.taxed)

    def _play(self, move: Move) -> None:
        self.panel.play(move, self.refresh)

    def add(self, owner: str | None) -> None:
        from_play = self.from_play.checked
        ask_title(self.panel, owner, lambda title: self._play(Collect(card=title, owner=owner, from_play=from_play)))

    def name(self, place: int) -> None:
        held = self.area.cards[place]
        ask_title(
            self.panel, held.owner, lambda new: self._play(NameCollected(card=new, owner=held.owner, was=held.card))
        )

    def release(self, place: int) -> None:
        held = self.area.cards[place]
        self._play(Release(card=held.card, owner=held.owner))
