"""The set-up checklist: the scenario's steps, and then the campaign's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass

from assistant.core.dice import Dice
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.words import counted, listed
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.scenarios import scene_type
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.encounter_sets import encounter_sets, setup_cards
from assistant.games.champions.rules.facts import EncounterCard, known_card
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.opening import card_step, opening_steps
from assistant.games.champions.rules.own_draws import DrawView, draw_view, draws_of, with_pencils
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.state import Attempt, GameState


@dataclass(frozen=True)
class SetupView:
    expert_mode: bool
    modular_set: str
    challenge: str | None
    encounter_sets: list[str]
    steps: list[SetupStep]
    _: KW_ONLY
    modular_sets: tuple[str, ...] = ()
    heroic: int = 0
    draws: tuple[DrawView, ...] = ()
    """What the scenario has drawn, which `own_draw` replaces."""


def in_campaign(campaign: GameState, scenario: int) -> bool:
    return not campaign.standalone and campaign.scenario.number == scenario


def nemesis_cards(campaign: GameState) -> Iterator[EncounterCard]:
    """The cards of the heroes' nemesis sets, as far as the table knows their numbers."""
    for player in campaign.players:
        if own := hero_sets().get(player.hero_code or ""):
            found = (known_card(card.code, campaign.content) for card in own.nemesis)
            yield from (card for card in found if card)


def obligation_cards(campaign: GameState) -> Iterator[EncounterCard]:
    """The heroes' obligations, where the scenario uses them."""
    for player in campaign.players if campaign.scenario.obligations else ():
        own = hero_sets().get(player.hero_code or "")
        if own and (card := known_card(own.obligation.code, campaign.content)):
            yield card


def tallied(titles: Iterable[str]) -> str:
    """Lists titles once each, with a count after any that repeats."""
    return listed(title if count == 1 else f"{title} ×{count}" for title, count in Counter(titles).items())


def _absence_steps(campaign: GameState) -> Iterator[SetupStep]:
    if names := listed(each["name"] for each in campaign.away.values()):
        detail = f"A house rule. Every number here is for {counted(len(campaign.players), 'player')}."
        yield SetupStep("absent", f"Play without {names}", detail, "sitting-out")


def setup_view(campaign: GameState, attempt: Attempt) -> SetupView:
    scene = scene_type(campaign.scenario)(campaign.but(attempt=attempt, board=None), Play(Dice(0)))
    draws = draws_of(scene)
    steps = [*_absence_steps(campaign), *_player_steps(campaign), *_scenario_steps(scene)]
    return SetupView(
        expert_mode=attempt.expert_mode,
        modular_set=attempt.modular_set,
        challenge=campaign.scenario.challenge_in(attempt.expert_mode).name if attempt.challenge else None,
        encounter_sets=encounter_sets(campaign, attempt),
        steps=rules_of(campaign).checklist(campaign, attempt, with_pencils(steps, draws)),
        modular_sets=attempt.modulars,
        heroic=attempt.heroic,
        draws=tuple(map(draw_view, draws)),
    )


def _player_steps(campaign: GameState) -> Iterator[SetupStep]:
    """Hit points come first, since later steps can deal damage."""
    rules, seated = rules_of(campaign), enumerate(campaign.players)
    dials = ", ".join(f"{player.name} {rules.starting_hit_points(campaign, seat)}" for seat, player in seated)
    detail = f"{campaign.players[0].name} is first player. All start as alter-egos."
    if aspects := listed(f"{player.hero} in {player.aspect}" for player in campaign.players if player.aspect):
        detail += f" Decks: {aspects}."
    healing, rule = rules.heal_offer(campaign) or ("", "forms")
    yield SetupStep("hit-points", f"Set hit points: {dials}", f"{detail} {healing}".strip(), rule)
    obligations, nemeses = [], []
    for player in campaign.players:
        own = hero_sets().get(player.hero_code or "")
        minions = (card.name for card in (own.nemesis if own else ()) if card.kind == "minion")
        obligations.append(own.obligation.with_copies if own else f"{player.hero}’s")
        nemeses.append(next(minions, f"{player.hero}’s"))
    word = "obligation" if len(obligations) == 1 else "obligations"
    detail = f"Set aside each nemesis set: {listed(nemeses)}."
    text = f"Shuffle in the {word}: {listed(obligations)}" if campaign.scenario.obligations else f"Leave out the {word}"
    yield SetupStep("obligations", text, detail, "obligations")


def _scenario_steps(scene: Scene) -> Iterator[SetupStep]:
    """`scene` has a board that is yet to be laid out."""
    campaign, attempt, scenario, players = scene.campaign, scene.attempt, scene.scenario, scene.players
    sets = "Sets: " + ", ".join(
        name for name in encounter_sets(campaign, attempt) if name not in scene.sets_by_own_steps
    )
    if isinstance(scene, PrintedScene):
        scene.open()
        yield from opening_steps(scene, sets)
    else:
        stages = [stage for stage in scenario.stages_in(attempt.expert_mode) if stage.hit_points]
        first, scheme = stages[0], scenario.schemes[0]
        hit_points = f"{first.hit_points} × {players} = {first.health(players)} hit points"
        tough = ", and tough" if "toughness" in first.keywords else ""
        title = f"Villain: {scenario.villain} {listed(f'({stage.stage})' for stage in stages)}, {hit_points}{tough}"
        yield SetupStep("villain", title, sets, scenario.rule)
        later = listed(each.name for each in scenario.schemes[1:])
        detail = f"Under it: {later}. {scheme.revealed}" if later else scheme.revealed
        title = f"Main scheme: {scheme.name}, with {scheme.starts_with(players)} threat"
        yield SetupStep("scheme", title, detail, scenario.rule)
        yield from scene.setup_steps()
        if first.revealed:
            yield SetupStep("stage", f"Resolve {scenario.villain} ({first.stage}) now", first.revealed, "expert-mode")
    for card in setup_cards(campaign, attempt):
        if not scene.has(card.code):
            yield card_step(card, players, whose=f" with {campaign.players[0].name}" if card.follows else "")
    if attempt.heroic:
        deal = f"Heroic level {attempt.heroic}: deal {attempt.heroic + 1} encounter cards each, every round"
        yield SetupStep("heroic", deal, "", "heroic-mode")


answer_moved_names(__name__)
