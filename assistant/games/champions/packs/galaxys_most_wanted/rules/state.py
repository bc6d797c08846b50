"""What the campaign stores beyond the engine's own: its log."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from assistant.core.model import Name
from assistant.core.references import Ref
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import BOX, market
from assistant.games.champions.rules.state import BoardState, GameState, Held, PlayerState

MarketTitle = Annotated[Name, Ref("market card")]
ArtifactTitle = Annotated[Name, Ref("artifact")]


class Player(PlayerState):
    units: int = 0
    market: tuple[str, ...] = ()


class Board(BoardState):
    barrage: int = 0
    evasion: int = 0
    collection: tuple[Held, ...] = ()
    power_stone: int | None = None
    """In a scenario that has it, None is the villain."""
    milano: int | None = None


class Campaign(GameState):
    """The campaign, or one of its scenarios played alone."""

    campaign_box = BOX
    campaign_source = "Market"
    player_type = Player
    board_type = Board

    players: tuple[Player, ...]
    board: Board | None = None
    per_player_icons: bool = True
    marks: tuple[int, ...] = ()
    """The scenarios in which the Headhunter was defeated."""
    collection: tuple[Held, ...] = ()
    artifacts: tuple[str, ...] = ()
    power_stone: int | None = None
    evasion: int = 0

    def owner_of(self, code: str) -> Player | None:
        return next((player for player in self.everyone if code in player.market), None)

    def reseated(self, seats: Mapping[int, int]) -> Self:
        cards = tuple(each if each.owner is None else each.but(owner=seats[each.owner]) for each in self.collection)
        return self.but(collection=cards, power_stone=None if self.power_stone is None else seats[self.power_stone])

    @property
    def scale(self) -> int:
        """What the three amounts with a disputed per-player icon are multiplied by."""
        return len(self.players) if self.per_player_icons else 1

    @property
    def campaign_cards(self) -> Sequence[str]:
        return [card.name for card in market().values()]

    def gained(self, seat: int) -> Sequence[str]:
        return [market()[code].name for code in self.players[seat].market]
