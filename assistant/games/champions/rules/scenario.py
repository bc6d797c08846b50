"""Beginning a scenario, and losing it."""

from pydantic import Field

from assistant.core.model import NAME_LIMIT, Move, Prose
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.state import Attempt, GameState, S


class BeginGame(Move):
    """A campaign with set-up choices of its own extends this."""

    do = "begin"
    expert_mode: bool = False
    modular_set: Prose | None = Field(default=None, title="Modular set, if it was swapped")
    """None is the scenario's own; empty is no set at all."""


class AdjustGame(BeginGame):
    """Chooses again while setting up."""

    do = "adjust"


class Lose(Move):
    do = "lose"


def mode_name(expert_mode: bool) -> str:
    return "expert mode" if expert_mode else "standard mode"


def _attempt(campaign: GameState, move: BeginGame) -> Attempt:
    scenario, rules = campaign.scenario, rules_of(campaign)
    chosen = scenario.modular_set if move.modular_set is None else " ".join(move.modular_set.split())
    if len(chosen) > NAME_LIMIT:
        raise Refusal(f"The name of a modular set cannot be longer than {NAME_LIMIT} characters.")
    if fixed := find(chosen, scenario.sets):
        raise Refusal(f"{scenario.name} always uses {fixed}. Choose another modular set.", "modular-sets")
    modular_set = find(chosen, rules.modular_sets(campaign)) or chosen
    attempt = Attempt(scenario=scenario.number, expert_mode=move.expert_mode, modular_set=modular_set, challenge=False)
    return rules.attempt(campaign, move, attempt)


def begin(campaign: S, move: BeginGame, play: Play) -> S:
    scenario = campaign.scenario
    if campaign.status == "playing":
        raise Refusal(f"{scenario.name} is already in play. Record a win or a loss first.", "campaign")
    if campaign.status == "won":
        raise Refusal(f"This {'game' if campaign.standalone else 'campaign'} is won. Start a new one from Home.")
    if campaign.status == "lost" and not campaign.standalone:
        play.forbid(f"The expert campaign ended with the loss to {scenario.villain}.", "campaign-lost")
    play.new_turn()
    play.note(f"Set up {scenario.name}: {mode_name(move.expert_mode)}.", "expert-mode")
    return campaign.but(attempt=_attempt(campaign, move))


def adjust(campaign: S, move: BeginGame, play: Play) -> S:
    before, attempt = campaign.in_play(), _attempt(campaign, move)
    board = campaign.board
    if board and (before.expert_mode, before.challenge) != (attempt.expert_mode, attempt.challenge):
        play.forbid("The game is under way: this change would start its board again.", "board")
        play.new_turn()
        board = None
    modular = attempt.modular_set or "no modular set"
    play.note(f"Change the set-up: {mode_name(attempt.expert_mode)}, with {modular}.", "modular-sets")
    return campaign.but(attempt=attempt, board=board)


def finished(campaign: S, attempt: Attempt) -> S:
    """Puts the game in play into the record, with the decks that played it and what its board saw."""
    attempt = attempt.but(decks=tuple(player.deck for player in campaign.players))
    if campaign.board:
        outcome = scene_of(campaign).outcome()
        fallen = {seat for seat, hero in enumerate(campaign.board.heroes) if not hero.left}
        attempt = attempt.but(
            rounds=campaign.board.round,
            reason=outcome.reason if outcome and (outcome.result == "won") == attempt.won else "",
            eliminated=attempt.eliminated if campaign.expert_campaign and attempt.won else tuple(sorted(fallen)),
        )
    return campaign.but(record=(*campaign.record, attempt), attempt=None, board=None)


def lose(campaign: S, _move: Lose, play: Play) -> S:
    scenario = campaign.scenario
    campaign = finished(campaign, campaign.in_play())
    play.new_turn()
    if campaign.standalone:
        play.note(f"{scenario.name} is lost.", "standalone")
    elif campaign.status == "lost":
        play.note(f"The campaign is lost: an expert campaign has one try at {scenario.villain}.", "campaign-lost")
    else:
        play.note(f"{scenario.name} is lost: the log stays as it is, and you may try again.", "losing")
    return campaign


answer_moved_names(__name__)
