"""The set-up checklist: the scenario's steps, and then the campaign's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.core.dice import Dice
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.words import listed
from assistant.games.champions.rules.board.scenarios import scene_type
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import EncounterCard, known_card
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.state import Attempt, GameState


@dataclass(frozen=True)
class SetupView:
    expert_mode: bool
    modular_set: str
    challenge: str | None
    encounter_sets: list[str]
    steps: list[SetupStep]


def encounter_sets(campaign: GameState, attempt: Attempt) -> list[str]:
    sets = [*campaign.scenario.sets, attempt.modular_set, "Expert" if attempt.expert_mode else ""]
    return [name for name in sets if name]


def in_campaign(campaign: GameState, scenario: int) -> bool:
    return not campaign.standalone and campaign.scenario.number == scenario


def nemesis_cards(campaign: GameState) -> Iterator[EncounterCard]:
    """The cards of the heroes' nemesis sets, as far as the table knows their numbers."""
    for player in campaign.players:
        if own := hero_sets().get(player.hero_code or ""):
            found = (known_card(card.code, campaign.content) for card in own.nemesis)
            yield from (card for card in found if card)


def tallied(titles: Iterable[str]) -> str:
    """Lists titles once each, with a count after any that repeats."""
    return listed(title if count == 1 else f"{title} ×{count}" for title, count in Counter(titles).items())


def setup_view(campaign: GameState, attempt: Attempt) -> SetupView:
    return SetupView(
        expert_mode=attempt.expert_mode,
        modular_set=attempt.modular_set,
        challenge=campaign.scenario.challenge_in(attempt.expert_mode).name if attempt.challenge else None,
        encounter_sets=encounter_sets(campaign, attempt),
        steps=[
            *_player_steps(campaign),
            *_scenario_steps(campaign, attempt),
            *rules_of(campaign).steps(campaign, attempt),
        ],
    )


def _player_steps(campaign: GameState) -> Iterator[SetupStep]:
    """Hit points come first, since later steps can deal damage."""
    dials = ", ".join(f"{player.name} {player.hit_points}" for player in campaign.players)
    hurt = campaign.expert_campaign and campaign.wins > 0
    detail = f"{campaign.players[0].name} is first player. All start as alter-egos."
    if hurt:
        detail += " Anyone who is hurt may pay to heal."
    yield SetupStep("hit-points", f"Set hit points: {dials}", detail, "paid-heal" if hurt else "forms")
    obligations, nemeses = [], []
    for player in campaign.players:
        own = hero_sets().get(player.hero_code or "")
        minions = (card.name for card in (own.nemesis if own else ()) if card.kind == "minion")
        obligations.append(own.obligation.with_copies if own else f"{player.hero}’s")
        nemeses.append(next(minions, f"{player.hero}’s"))
    word = "obligation" if len(obligations) == 1 else "obligations"
    detail = f"Set aside each nemesis set: {listed(nemeses)}."
    yield SetupStep("obligations", f"Shuffle in the {word}: {listed(obligations)}", detail, "obligations")


def _scenario_steps(campaign: GameState, attempt: Attempt) -> Iterator[SetupStep]:
    scenario, players = campaign.scenario, len(campaign.players)
    stages = [stage for stage in scenario.stages_in(attempt.expert_mode) if stage.hit_points]
    first, scheme = stages[0], scenario.schemes[0]
    hit_points = f"{first.hit_points} × {players} = {(first.hit_points or 0) * players} hit points"
    tough = ", and tough" if "toughness" in first.keywords else ""
    title = f"Villain: {scenario.villain} {listed(f'({stage.stage})' for stage in stages)}, {hit_points}{tough}"
    yield SetupStep("villain", title, f"Sets: {', '.join(encounter_sets(campaign, attempt))}", scenario.rule)
    later = listed(each.name for each in scenario.schemes[1:])
    detail = f"Under it: {later}. {scheme.revealed}" if later else scheme.revealed
    yield SetupStep(
        "scheme", f"Main scheme: {scheme.name}, with {scheme.start * players} threat", detail, scenario.rule
    )
    yield from scene_type(scenario)(campaign.but(attempt=attempt), Play(Dice(0))).setup_steps()
    if first.revealed:
        yield SetupStep("stage", f"Resolve {scenario.villain} ({first.stage}) now", first.revealed, "expert-mode")


answer_moved_names(__name__)
