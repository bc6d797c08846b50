"""Starting the campaign, its set-up choices, and the paid heal."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, spliced
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import Campaign
from assistant.games.champions.rules.players import FirstScenario, NewGame, new_table
from assistant.games.champions.rules.scenario import BeginGame
from assistant.games.champions.rules.state import PlayerName

HEAL_COST = 1
ScenarioNumber = Annotated[int, Field(ge=1, le=5)]


class NewCampaign(NewGame):
    expert_campaign: bool = False
    per_player_icons: bool = Field(default=True, title="Read three amounts as per player")
    standalone: ScenarioNumber | None = Field(default=None, title="Scenario to play alone")
    start_at: FirstScenario = 1


class Begin(BeginGame):
    kree_supremacy: bool = Field(default=False, title="Kree Supremacy (scenario 5)")


class Adjust(Begin):
    """Chooses again while setting up."""

    do = "adjust"


class Heal(Move):
    do = "heal"
    player: PlayerName


def start(move: NewCampaign, play: Play) -> Campaign:
    if move.standalone and move.expert_campaign:
        raise Refusal("A single scenario has no expert campaign. Choose expert mode when you begin it.", "expert-mode")
    if move.standalone and move.start_at > 1:
        raise Refusal("A single scenario has no paper log to go on from.", "joining")
    return new_table(
        Campaign,
        move,
        play,
        standalone=move.standalone,
        expert_campaign=move.expert_campaign,
        per_player_icons=move.per_player_icons,
        won_before=move.start_at - 1,
    )


def heal(campaign: Campaign, move: Heal, play: Play) -> Campaign:
    seat = campaign.seat(move.player)
    player = campaign.players[seat]
    full, board = player.printed_hit_points, campaign.board
    if not campaign.expert_campaign:
        raise Refusal("Damage only carries over in an expert campaign: everyone starts healed.", "persistent-damage")
    if campaign.attempt is None:
        play.forbid("Healing is a set-up step. Begin the scenario first.", "paid-heal")
    if player.hit_points == full:
        play.forbid(f"{player.name} is at full health already.", "paid-heal")
    if player.units < HEAL_COST:
        play.forbid(f"Healing costs 1 unit; {player.name} has 0.", "paid-heal")
    if board and (board.round > 1 or board.villain_phase):
        play.forbid("Healing is a set-up step, and the game is under way.", "paid-heal")
    if board:
        hero = board.heroes[seat]
        healed = min(hero.left + full - player.hit_points, max(hero.maximum or full, hero.left))
        board = board.but(heroes=spliced(board.heroes, seat, hero.but(left=healed)))
    left = max(player.units - HEAL_COST, 0)
    play.note(
        f"{player.name} heals: {player.hit_points} → {full} hit points, {counted(left, 'unit')} left.", "paid-heal"
    )
    return campaign.with_player(seat, carried=None, units=left).but(board=board)
