"""Beginning a scenario, and losing it."""

from typing import Annotated, cast

from pydantic import Field

from assistant.core.model import NAME_LIMIT, Move, Name, Prose
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, named
from assistant.games.champions.rules.board.scenarios import scene_of, scene_type
from assistant.games.champions.rules.encounter_sets import set_called, sets_of_kind
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.sitting_out import benched, reunited
from assistant.games.champions.rules.state import Attempt, GameState, PlayerName, S

MOST_MODULAR_SETS = 20
ModularSets = Annotated[tuple[Annotated[Name, Ref("modular set")], ...], Field(max_length=MOST_MODULAR_SETS)]
StandardSet = Annotated[Name, Ref("standard set")]
ExpertSet = Annotated[Name, Ref("expert set")]
HeroicLevel = Annotated[int, Field(ge=0, le=9)]
_LUCK = range(1000)


class BeginGame(Move):
    """A campaign with set-up choices of its own extends this."""

    do = "begin"
    expert_mode: bool = False
    modular_set: Prose | None = Field(default=None, title="Modular set, if it was swapped")
    """None is the scenario's own; empty is no set at all."""
    modular_sets: ModularSets | None = Field(default=None, title="Modular sets, if they were swapped")
    standard_set: StandardSet = "Standard"
    expert_set: ExpertSet = "Expert"
    heroic: HeroicLevel = Field(default=0, title="Heroic level")
    absent: tuple[PlayerName, ...] = Field(default=(), title="Players who sit it out")


class AdjustGame(BeginGame):
    """Chooses again while setting up."""

    do = "adjust"


class Lose(Move):
    do = "lose"


def mode_name(expert_mode: bool) -> str:
    return "expert mode" if expert_mode else "standard mode"


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if len(name) > NAME_LIMIT:
        raise Refusal(f"The name of a modular set cannot be longer than {NAME_LIMIT} characters.")
    return name


def _base_set(name: str, kind: str) -> str:
    if name == kind.title():
        return name
    found = set_called(name)
    return found.name if found and found.kind == kind else named(name, sets_of_kind(kind), f"{kind.title()} set")


def _attempt(campaign: GameState, move: BeginGame, luck: int) -> Attempt:
    scenario, rules = campaign.scenario, rules_of(campaign)
    own = scenario.suggested_sets(len(campaign.players))
    base = {"standard": _base_set(move.standard_set, "standard"), "expert": _base_set(move.expert_set, "expert")}
    if move.modular_sets is not None and move.modular_set is not None:
        raise Refusal("Give the modular sets as one name or as a list, not both.", "modular-sets")
    asked = move.modular_sets
    if asked is None and move.modular_set not in (None, ", ".join(own)):
        asked = (move.modular_set or "",)
    chosen, swaps = [], 0
    for name in filter(None, map(_tidy, asked or ())):
        known = set_called(name)
        if fixed := find(known.name if known else name, scenario.sets):
            raise Refusal(f"{scenario.name} always uses {fixed}. Choose another modular set.", "modular-sets")
        if known and known.kind in base:
            base[known.kind], swaps = known.name, swaps + 1
        else:
            chosen.append(find(name, rules.modular_sets(campaign)) or (known.name if known else name))
    sets = own if asked is None or (swaps and not chosen) else tuple(dict.fromkeys(chosen))
    attempt = Attempt(
        scenario=scenario.number,
        expert_mode=move.expert_mode,
        modular_set=", ".join(sets),
        modular_sets=sets if len(sets) > 1 else (),
        standard_set=base["standard"],
        expert_set=base["expert"],
        heroic=move.heroic,
        challenge=False,
        luck=luck,
    )
    return rules.attempt(campaign, move, attempt)


def _with_attempt(campaign: S, move: BeginGame, attempt: Attempt, play: Play) -> S:
    """A choice that 1.0.0 lacked opens every box to the table, so that the chosen sets' cards are known."""
    scenario, needed = campaign.scenario, campaign.scenario.modulars_needed(len(campaign.players))
    if scenario.modular_count and len(attempt.modulars) != needed:
        play.note(
            f"{scenario.name} asks for {counted(needed, 'modular set')}; this game has another number.", "modular-sets"
        )
    newer = move.modular_sets is not None or (attempt.standard_set, attempt.expert_set) != ("Standard", "Expert")
    return campaign.but(attempt=attempt, content=max(campaign.content, int(newer)))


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
    campaign = benched(campaign, move.absent, play)
    luck = play.dice.pick(f"game-{len(campaign.record) + 1}", _LUCK) if scene_type(scenario).draws else 0
    campaign = _with_attempt(campaign, move, _attempt(campaign, move, luck), play)
    return cast("S", rules_of(campaign).begun(campaign, move, play))


def laid_again(state: S, play: Play) -> S:
    """For a change to the set-up: the board is then laid out afresh, which a game under way must agree to."""
    state.in_play()
    if state.board:
        play.forbid("The game is under way: this change would start its board again.", "board")
        play.new_turn()
    return state.but(board=None)


def adjust(campaign: S, move: BeginGame, play: Play) -> S:
    before = campaign.in_play()
    if move.absent:
        raise Refusal("Who sits out is settled as a game begins. Undo that, and set it up again.", "sitting-out")
    attempt = _attempt(campaign, move, before.luck)
    if campaign.board and (before.expert_mode, before.challenge) != (attempt.expert_mode, attempt.challenge):
        campaign = laid_again(campaign, play)
    if campaign.board or before.modulars == attempt.modulars:  # Other sets may have other cards to draw from.
        attempt = attempt.but(own_draws=before.own_draws)
    modular = attempt.modular_set or "no modular set"
    play.note(f"Change the set-up: {mode_name(attempt.expert_mode)}, with {modular}.", "modular-sets")
    return _with_attempt(campaign, move, attempt, play)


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
    campaign, attempt = reunited(campaign, attempt)
    return campaign.but(record=(*campaign.record, attempt), attempt=None, board=None)


def lose(campaign: S, _move: Lose, play: Play) -> S:
    scenario = campaign.scenario
    attempt = campaign.in_play()
    play.new_turn()
    campaign = finished(rules_of(campaign).lost(campaign, play), attempt)
    logged, play.notes = play.notes, []
    if campaign.standalone:
        play.note(f"{scenario.name} is lost.", "standalone")
    elif campaign.status == "lost":
        play.note(f"The campaign is lost: an expert campaign has one try at {scenario.villain}.", "campaign-lost")
    else:
        log = "" if logged else "the log stays as it is, and "
        play.note(f"{scenario.name} is lost: {log}you may try again.", "losing")
    play.notes += logged
    return campaign


answer_moved_names(__name__)
