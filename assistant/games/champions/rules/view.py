"""Everything derived from a table, for panels and scripts."""

from dataclasses import dataclass, field, replace
from typing import Any

from assistant.core.game import Status
from assistant.core.moved import answer_moved_names
from assistant.core.words import listed
from assistant.games.champions.rules import victory
from assistant.games.champions.rules.board.scenarios import scene_type
from assistant.games.champions.rules.board.shapes import SceneView
from assistant.games.champions.rules.board.view import board_view
from assistant.games.champions.rules.deck_view import DeckView, deck_view
from assistant.games.champions.rules.declared import LoggedNumber, LogGrid, PlayerLog, Question, Reward
from assistant.games.champions.rules.facts import Scenario
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.scenario import BeginGame
from assistant.games.champions.rules.setup import SetupView, setup_view
from assistant.games.champions.rules.sitting_out import all_seated
from assistant.games.champions.rules.state import Attempt, Deck, GameState, PlayerState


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
    eliminated: tuple[str, ...] = ()
    rounds: int = 0
    reason: str = ""
    villain: str = ""
    absent: tuple[str, ...] = ()


@dataclass(frozen=True)
class ScenarioView:
    """One of a table's scenarios, as it can be told before it is played."""

    number: int
    name: str
    goal: str
    rule: str
    modular_set: str
    sets: tuple[str, ...]
    stages: tuple[str, ...]
    schemes: tuple[str, ...]
    escapes: bool = False
    """True where it is won by emptying the main schemes, and not by beating the villain."""
    modular_sets: tuple[str, ...] = ()
    id: str = ""
    plural: bool = False


@dataclass(frozen=True)
class AwayView:
    """The log's column of a player who is sitting out the game in play."""

    hero: str
    log: PlayerLog
    gained: list[str]


@dataclass(frozen=True, kw_only=True)
class CampaignView:
    """What the campaign's rules declare, for the screens that all campaigns share."""

    box: str = ""
    scenarios: tuple[ScenarioView, ...] = ()
    goals: tuple[str, ...] = ()
    modular_sets: tuple[str, ...] = ()
    begin_questions: tuple[Question, ...] = ()
    chosen: dict[str, Any] = field(default_factory=dict)
    """The arguments of `begin` for the game in play; between games, those to offer for the next."""
    questions: tuple[Question, ...] = ()
    loss_question: Question | None = None
    sections: tuple[Question, ...] = ()
    players: dict[str, PlayerLog] = field(default_factory=dict)
    source: str = ""
    """The word for the player cards that it hands out; empty if it has none."""
    cards: tuple[str, ...] = ()
    """Their titles. The campaign's `assign` move corrects who has each."""
    rewards: tuple[Reward, ...] = ()
    retry: str = ""
    """After a loss, what to know before the next try."""
    ending: str = ""
    absent: tuple[str, ...] = ()
    """Who is sitting out the game in play."""
    seats: dict[str, int] = field(default_factory=dict)
    """Each player's lasting seat, which gives their colour."""
    away: dict[str, AwayView] = field(default_factory=dict)
    """The columns of those who are `absent`, which `players` lacks."""
    grids: tuple[LogGrid, ...] = ()

    @property
    def loose_sections(self) -> list[Question]:
        """The sections that no grid holds."""
        return [each for each in self.sections if not any(each.key in grid.keys for grid in self.grids)]


@dataclass(frozen=True)
class TableView:
    """A campaign extends this with fields of its own."""

    status: Status
    scenario: int
    scenario_name: str
    standalone: bool
    expert_campaign: bool
    heroes: dict[str, str]
    hit_points: dict[str, int]
    printed_hit_points: dict[str, int]
    deck_sizes: dict[str, int]
    decks: dict[str, DeckView | None]
    games: list[GameView]
    asks: tuple[str, ...]
    setup: SetupView | None
    board: SceneView | None
    gained: dict[str, list[str]] = field(default_factory=dict, kw_only=True)
    hero_codes: dict[str, str | None] = field(default_factory=dict, kw_only=True)
    campaign: CampaignView = field(default_factory=CampaignView, kw_only=True)
    played_decks: dict[str, Deck] = field(default_factory=dict, kw_only=True)
    """The decks of the finished games, by id."""

    def player(self, name: str) -> PlayerState:
        """Who this player plays, for the look-ups that take a player."""
        hero, code, printed = self.heroes[name], self.hero_codes[name], self.printed_hit_points[name]
        return PlayerState(name=name, hero=hero, hero_code=code, printed_hit_points=printed)


def _game(campaign: GameState, game: Attempt) -> GameView:
    scenario, everyone = campaign.scenarios[game.scenario - 1], campaign.everyone
    return GameView(
        scenario=game.scenario,
        name=scenario.name,
        won=game.won,
        expert_mode=game.expert_mode,
        units=victory.total(game.earned),
        sum=victory.as_sum(game.earned, rules_of(campaign).pays) if game.earned else "",
        unpaid=[everyone[seat].name for seat in game.unpaid],
        decks={player.name: deck for player, deck in zip(everyone, game.decks, strict=True)},
        eliminated=tuple(everyone[seat].name for seat in game.eliminated or game.unpaid),
        rounds=game.rounds,
        reason=game.reason,
        villain=scenario.villain,
        absent=tuple(everyone[seat].name for seat in game.absent),
    )


def _scenario(scenario: Scenario, players: int) -> ScenarioView:
    stages = (
        f"{each.name or scenario.villain} ({each.stage}): {each.health(players)} hit points, {listed(each.modes)}"
        for each in scenario.stages
        if each.hit_points
    )
    schemes = (
        f"{each.name}: {each.starts_with(players)}{f' of {each.completes_at(players)}' if each.target else ''} threat"
        for each in scenario.schemes
    )
    return ScenarioView(
        scenario.number,
        scenario.name,
        scenario.goal,
        scenario.rule,
        ", ".join(scenario.suggested_sets(players)),
        tuple(scenario.sets),
        tuple(stages),
        tuple(schemes),
        scene_type(scenario).to_clear,
        scenario.suggested_sets(players),
        scenario.id,
        plural=scenario.plural,
    )


def _chosen(campaign: GameState) -> dict[str, Any]:
    """A retry keeps the last try's choices, and a new scenario the last mode."""
    game = campaign.attempt or (campaign.record[-1] if campaign.record else None)
    if game is None:
        return {}
    usual = BeginGame()
    kept = ("standard_set", "expert_set", "heroic")
    mode = {"expert_mode": game.expert_mode}
    mode |= {key: getattr(game, key) for key in kept if getattr(game, key) != getattr(usual, key)}
    if game.won and not campaign.standalone:
        return mode
    sets = {"modular_sets": game.modular_sets} if game.modular_sets else {"modular_set": game.modular_set}
    own = rules_of(campaign).begin_answers(campaign, game)
    absent = {"absent": [campaign.name_at(seat) for seat in game.absent]} if game.absent else {}
    return {**mode, **sets, **own, **absent}


def _player_log(campaign: GameState, seat: int) -> PlayerLog:
    log, player = rules_of(campaign).player_log(campaign, seat), campaign.players[seat]
    if not campaign.expert_campaign:
        return log
    key, full = f"hit_points:{player.name}", player.printed_hit_points
    health = LoggedNumber("Remaining hit points", "hit point", "hit points", player.hit_points, key, full)
    return replace(log, amounts=(*log.amounts, health))


def _awaits_retry(campaign: GameState) -> bool:
    return campaign.status == "between" and bool(campaign.record) and not campaign.record[-1].won


def _away(campaign: GameState) -> dict[str, AwayView]:
    if not campaign.away:
        return {}
    whole = all_seated(campaign)
    return {
        player.name: AwayView(player.hero, _player_log(whole, seat), list(whole.gained(seat)))
        for seat, player in enumerate(whole.players)
        if seat in campaign.away
    }


def _campaign(campaign: GameState) -> CampaignView:
    rules, players = rules_of(campaign), campaign.players
    view = CampaignView(
        box=campaign.campaign_box,
        scenarios=tuple(_scenario(each, len(players)) for each in campaign.scenarios),
        modular_sets=tuple(rules.modular_sets(campaign)),
        chosen=_chosen(campaign),
        players={player.name: PlayerLog() for player in players},
        seats={player.name: seat for seat, player in enumerate(campaign.everyone)},
    )
    if campaign.standalone:
        return view
    return replace(
        view,
        absent=tuple(each["name"] for each in campaign.away.values()),
        away=_away(campaign),
        goals=tuple(rules.goals(campaign)),
        begin_questions=tuple(rules.begin_questions(campaign)),
        questions=tuple(victory.victory_questions(campaign)),
        loss_question=rules.loss_question(campaign),
        sections=tuple(rules.sections(campaign)),
        grids=tuple(rules.grids(campaign)),
        players={player.name: _player_log(campaign, seat) for seat, player in enumerate(players)},
        source=campaign.campaign_source if campaign.campaign_cards else "",
        cards=tuple(campaign.campaign_cards),
        rewards=tuple(rules.rewards(campaign)) if campaign.record and not campaign.attempt else (),
        retry=" ".join(rules.retry(campaign)) if _awaits_retry(campaign) else "",
        ending=rules.ending(campaign) if campaign.status in ("won", "lost") else "",
    )


def table_view(campaign: GameState) -> TableView:
    players, attempt = campaign.players, campaign.attempt
    held = {player.name: deck_view(campaign, seat) for seat, player in enumerate(players)}
    return TableView(
        status=campaign.status,
        scenario=campaign.scenario.number,
        scenario_name=campaign.scenario.name,
        standalone=campaign.standalone is not None,
        expert_campaign=campaign.expert_campaign,
        heroes={player.name: player.hero for player in players},
        hit_points={player.name: player.hit_points for player in players},
        printed_hit_points={player.name: player.printed_hit_points for player in players},
        deck_sizes={name: deck.size if deck else 0 for name, deck in held.items()},
        decks=held,
        games=[_game(campaign, game) for game in campaign.record],
        asks=victory.asked(campaign),
        setup=setup_view(campaign, attempt) if attempt else None,
        board=board_view(campaign) if attempt else None,
        gained={player.name: list(campaign.gained(seat)) for seat, player in enumerate(players)},
        hero_codes={player.name: player.hero_code for player in players},
        campaign=_campaign(campaign),
        played_decks={key: campaign.decks[key] for game in campaign.record for key in game.decks if key},
    )


answer_moved_names(__name__)
