"""Beginning a scenario, the paid heal, and losing."""

from pydantic import Field

from assistant.core.model import NAME_LIMIT, Move, Name, Prose, spliced
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find
from assistant.games.champions.rules.facts import LAST_SCENARIO, MODULAR_SETS
from assistant.games.champions.rules.state import Attempt, Campaign

HEAL_COST = 1


class Begin(Move):
    do = "begin"
    expert_mode: bool = False
    modular_set: Prose | None = Field(default=None, title="Modular set, if it was swapped")
    """None is the scenario's own; empty is no set at all."""
    kree_supremacy: bool = Field(default=False, title="Kree Supremacy (scenario 5)")


class Adjust(Begin):
    """Chooses again while setting up."""

    do = "adjust"


class Heal(Move):
    do = "heal"
    player: Name


class Lose(Move):
    do = "lose"


def mode_name(expert_mode: bool) -> str:
    return "expert mode" if expert_mode else "standard mode"


def _attempt(campaign: Campaign, move: Begin) -> Attempt:
    scenario = campaign.scenario
    chosen = scenario.modular_set if move.modular_set is None else " ".join(move.modular_set.split())
    if len(chosen) > NAME_LIMIT:
        raise Refusal(f"The name of a modular set cannot be longer than {NAME_LIMIT} characters.")
    if fixed := find(chosen, scenario.sets):
        raise Refusal(f"{scenario.name} always uses {fixed}. Choose another modular set.", "modular-sets")
    if reserved := find(chosen, ("Badoon Headhunter", "Challenge")):
        raise Refusal(f"Only the campaign’s own set-up brings in the {reserved} cards.", "campaign-cards")
    return Attempt(
        scenario=scenario.number,
        expert_mode=move.expert_mode,
        modular_set=find(chosen, MODULAR_SETS) or chosen,
        challenge=not campaign.standalone and (scenario.number < LAST_SCENARIO or move.kree_supremacy),
    )


def begin(campaign: Campaign, move: Begin, play: Play) -> Campaign:
    scenario = campaign.scenario
    if campaign.status == "playing":
        raise Refusal(f"{scenario.name} is already in play. Record a win or a loss first.", "campaign")
    if campaign.status == "won":
        raise Refusal(f"This {'game' if campaign.standalone else 'campaign'} is won. Start a new one from Home.")
    if campaign.status == "lost" and not campaign.standalone:
        play.forbid("The expert campaign ended with the loss to Ronan.", "campaign-lost")
    play.note(f"Set up {scenario.name}: {mode_name(move.expert_mode)}.", "expert-mode")
    return campaign.but(attempt=_attempt(campaign, move))


def adjust(campaign: Campaign, move: Adjust, play: Play) -> Campaign:
    before, attempt = campaign.in_play(), _attempt(campaign, move)
    board = campaign.board
    if board and (before.expert_mode, before.challenge) != (attempt.expert_mode, attempt.challenge):
        play.forbid("The game is under way: this change would start its board again.", "board")
        board = None
    modular = attempt.modular_set or "no modular set"
    play.note(f"Change the set-up: {mode_name(attempt.expert_mode)}, with {modular}.", "modular-sets")
    return campaign.but(attempt=attempt, board=board)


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
        hero = board.heroes[seat].but(left=board.heroes[seat].left + full - player.hit_points)
        board = board.but(heroes=spliced(board.heroes, seat, hero))
    left = max(player.units - HEAL_COST, 0)
    play.note(
        f"{player.name} heals: {player.hit_points} → {full} hit points, {counted(left, 'unit')} left.", "paid-heal"
    )
    return campaign.with_player(seat, carried=None, units=left).but(board=board)


def finished(campaign: Campaign, attempt: Attempt) -> Campaign:
    """Puts the game in play into the record, with the decks that played it."""
    attempt = attempt.but(decks=tuple(player.deck for player in campaign.players))
    return campaign.but(record=(*campaign.record, attempt), attempt=None, board=None)


def lose(campaign: Campaign, _move: Lose, play: Play) -> Campaign:
    name = campaign.scenario.name
    campaign = finished(campaign, campaign.in_play())
    if campaign.standalone:
        play.note(f"{name} is lost.", "standalone")
    elif campaign.status == "lost":
        play.note("The campaign is lost: an expert campaign has one try at Ronan.", "campaign-lost")
    else:
        play.note(f"{name} is lost: the log stays as it is, and you may try again.", "losing")
    return campaign
