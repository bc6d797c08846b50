"""What the Champions panels share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from assistant.core.corrections import Correct
from assistant.core.model import Move
from assistant.core.referee import read_move
from assistant.games.champions.panels import keys
from assistant.games.champions.rules.board.shapes import SceneView
from assistant.games.champions.rules.campaign import CampaignRules
from assistant.games.champions.rules.decks import SetDeck, players_for
from assistant.games.champions.rules.pack import pack_of
from assistant.games.champions.rules.state import GameState
from assistant.games.champions.rules.view import TableView
from assistant.ui.kit import Option, Person
from assistant.ui.page import Offer, Panel

T = TypeVar("T")

MIRROR = "champions/mirror"
"""The setting that says whether games are tracked on the board."""


class ChampionsPanel(Panel[GameState, TableView]):
    deck_suffixes: tuple[str, ...] = (".txt", ".o8d")

    @property
    def made_for(self) -> object:
        return len(self.view.heroes)

    def noted(self, key: str, default: T) -> T:
        """A draft of the game in play, shared by the panels. Undoing that game's result brings it back."""
        return self.draft_of(f"game-{len(self.view.games)}").get(key, default)

    def note(self, **values: Any) -> None:
        self.draft_of(f"game-{len(self.view.games)}").update(values)

    def to_the_scenario(self) -> Offer:
        """The main button of a side page. Between games it leads to the next, past the result of the last."""
        between = self.view.status == "between"

        def go() -> None:
            if between:
                self.note(seen=True)
            self.shell.go("scenario")

        text = f"On to scenario {self.view.scenario}" if between else "Back to the scenario"
        return Offer(text, go, keys.NEXT, primary=True)

    @property
    def rules(self) -> CampaignRules[Any]:
        """For its names, and for the sums that it works out from a view."""
        return pack_of(self.view.campaign.box).campaign

    @property
    def board(self) -> SceneView:
        assert self.view.board
        return self.view.board

    def person(self, name: str) -> Person:
        """A player keeps their colour while someone before them sits out."""
        return Person(name, self.view.campaign.seats[name])

    def move_called(self, do: str, **arguments: Any) -> Move:
        """A move by its script name, for those that each campaign has its own class of."""
        return read_move(self.table.game, {"do": do, **arguments})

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
        owners = players_for([self.view.player(name) for name in self.view.heroes], move)
        moves = [move.but(player=name) for name in owners or [move.player]]
        if len(moves) > 1:
            heroes = self.view.heroes
            options = [Option(each.player, partial(self.import_deck, each), heroes[each.player]) for each in moves]
            self.shell.choose(f"Whose {move.hero} deck is this?", options)
        else:
            self.import_deck(moves[0])
        return True

    @property
    def deck_owner(self) -> str:
        name = self.draft_of("decks").get("player", "")
        return name if name in self.view.heroes else next(iter(self.view.heroes))

    def import_deck(self, move: SetDeck, then: Callable[[], object] | None = None) -> None:
        """Plays the move, and shows its player's deck."""

        def done() -> None:
            self.draft_of("decks").put("player", move.player)
            if then:
                then()
            self.changed()

        self.play(move, done)
