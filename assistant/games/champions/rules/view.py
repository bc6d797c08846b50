"""Everything derived from a table, for panels and scripts."""

from dataclasses import dataclass

from assistant.core.game import Status
from assistant.games.champions.rules import market, victory
from assistant.games.champions.rules.board.view import BoardView, HeldView, board_view, held_views
from assistant.games.champions.rules.deck_view import DeckView, deck_view
from assistant.games.champions.rules.facts import encounter_cards, scenarios
from assistant.games.champions.rules.facts import market as market_cards
from assistant.games.champions.rules.setup import Setup, setup
from assistant.games.champions.rules.state import Attempt, Campaign


@dataclass(frozen=True)
class GameView:
    """One finished game."""

    scenario: int
    name: str
    won: bool
    expert_mode: bool
    units: int
    sum: str
    unpaid: list[str]
    decks: dict[str, str | None]


@dataclass(frozen=True)
class LogView:
    marks: tuple[int, ...]
    collection: list[HeldView]
    artifacts: list[str]
    power_stone: str | None
    evasion: int


@dataclass(frozen=True)
class View:
    status: Status
    scenario: int
    scenario_name: str
    standalone: bool
    expert_campaign: bool
    per_player_icons: bool
    heroes: dict[str, str]
    units: dict[str, int]
    hit_points: dict[str, int]
    printed_hit_points: dict[str, int]
    market: dict[str, list[str]]
    market_closed: str
    affordable: dict[str, list[str]]
    deck_sizes: dict[str, int]
    decks: dict[str, DeckView | None]
    headhunter_marks: int
    log: LogView
    games: list[GameView]
    asks: tuple[str, ...]
    setup: Setup | None
    board: BoardView | None


def _game(campaign: Campaign, game: Attempt) -> GameView:
    return GameView(
        scenario=game.scenario,
        name=scenarios()[game.scenario].name,
        won=game.won,
        expert_mode=game.expert_mode,
        units=victory.total(game.earned),
        sum=victory.as_sum(game.earned) if game.earned else "",
        unpaid=[campaign.players[seat].name for seat in game.unpaid],
        decks={player.name: deck for player, deck in zip(campaign.players, game.decks, strict=True)},
    )


def view(campaign: Campaign) -> View:
    players, attempt = campaign.players, campaign.attempt
    closed = market.closed(campaign)
    for_sale = [] if closed else [card for code, card in market_cards().items() if not campaign.owner_of(code)]
    held = {player.name: deck_view(campaign, seat) for seat, player in enumerate(players)}
    return View(
        status=campaign.status,
        scenario=campaign.scenario.number,
        scenario_name=campaign.scenario.name,
        standalone=campaign.standalone is not None,
        expert_campaign=campaign.expert_campaign,
        per_player_icons=campaign.per_player_icons,
        heroes={player.name: player.hero for player in players},
        units={player.name: player.units for player in players},
        hit_points={player.name: player.hit_points for player in players},
        printed_hit_points={player.name: player.printed_hit_points for player in players},
        market={player.name: [market_cards()[code].name for code in player.market] for player in players},
        market_closed=closed,
        affordable={player.name: [card.name for card in for_sale if card.units <= player.units] for player in players},
        deck_sizes={name: deck.size if deck else 0 for name, deck in held.items()},
        decks=held,
        headhunter_marks=len(campaign.marks),
        log=LogView(
            marks=campaign.marks,
            collection=held_views(campaign, campaign.collection),
            artifacts=[encounter_cards()[code].name for code in campaign.artifacts],
            power_stone=campaign.name_at(campaign.power_stone),
            evasion=campaign.evasion,
        ),
        games=[_game(campaign, game) for game in campaign.record],
        asks=victory.asked(campaign),
        setup=setup(campaign, attempt) if attempt else None,
        board=board_view(campaign) if attempt else None,
    )
