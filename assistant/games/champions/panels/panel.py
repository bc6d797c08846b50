"""What the Champions panels share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from assistant.core.corrections import Correct
from assistant.games.champions.panels import keys
from assistant.games.champions.rules.decks import SetDeck, player_for
from assistant.games.champions.rules.state import Campaign
from assistant.games.champions.rules.view import View
from assistant.ui.page import Offer, Panel

T = TypeVar("T")

MIRROR = "champions/mirror"
"""The setting that says whether games are tracked on the board."""


class ChampionsPanel(Panel[Campaign, View]):
    deck_suffixes: tuple[str, ...] = (".txt", ".o8d")

    def noted(self, key: str, default: T) -> T:
        """A draft of the game in play, shared by the panels. Undoing that game's result brings it back."""
        return self.draft_of(f"game-{len(self.view.games)}").get(key, default)

    def note(self, **values: Any) -> None:
        self.draft_of(f"game-{len(self.view.games)}").update(values)

    def put(self, key: str, number: int) -> bool:
        """Corrects one of the game's numbers."""
        return self.play(Correct(key=key, to=number))

    def player_keys(self, pick: Callable[[str], object]) -> list[Offer]:
        seats = zip(self.view.heroes, keys.NUMBERS, strict=False)
        return [Offer(name, partial(pick, name), key, in_bar=False) for name, key in seats]

    def take_file(self, path: Path) -> bool:
        """A dropped deck goes to the player whose hero it names, or else to the one chosen on the Decks panel."""
        if path.suffix.lower() not in self.deck_suffixes:
            return False
        self.shell.go("decks")
        move = SetDeck(player=self.deck_owner, file=str(path)).prepared()
        self.import_deck(move.but(player=player_for(self.table.state, move.hero) or move.player))
        return True

    @property
    def deck_owner(self) -> str:
        name = self.draft_of("decks").get("player", "")
        return name if name in self.view.heroes else next(iter(self.view.heroes))

    def import_deck(self, move: SetDeck, then: Callable[[], object] | None = None) -> None:
        """Keeps what the import said beside the deck, since the notes go with the next move."""

        def done() -> None:
            deck = self.view.decks[move.player]
            report = [deck.id if deck else "", *(note.text for note in self.table.notes)]
            self.draft_of("decks").update({"player": move.player, "report": report})
            if then:
                then()
            self.changed()

        self.play(move, done)
