"""The board as panels and scripts see it, and the victory form's answers as it knows them."""

from dataclasses import dataclass
from typing import Any

from assistant.core.words import listed
from assistant.games.champions.rules.board.cards import cards_in_game, copies_left, trackable, typed_minions
from assistant.games.champions.rules.board.scenarios import Museum, scene_of
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.facts import ARTIFACTS, HEADHUNTER_CARDS
from assistant.games.champions.rules.state import Campaign, CardInPlay, Held
from assistant.games.champions.rules.victory import asked


@dataclass(frozen=True)
class VillainView:
    name: str
    stage: str
    hit_points: int | None
    full: int | None
    attack: int
    scheme: int
    statuses: tuple[str, ...]
    reminder: str


@dataclass(frozen=True)
class SchemeView:
    name: str
    stage: int
    threat: int
    target: int
    reminder: str


@dataclass(frozen=True)
class HeroView:
    hit_points: int
    statuses: tuple[str, ...]
    growth: int | None
    counter: int


@dataclass(frozen=True)
class CardView:
    id: str
    name: str
    kind: str
    left: int
    engaged: str | None
    statuses: tuple[str, ...]
    traits: tuple[str, ...]
    victory: int | None


@dataclass(frozen=True)
class HeldView:
    card: str
    owner: str | None


@dataclass(frozen=True)
class Caution:
    text: str
    rule: str


@dataclass(frozen=True)
class BoardView:
    used: bool
    villain: VillainView
    scheme: SchemeView
    heroes: dict[str, HeroView]
    round: int
    phase: str
    first_player: str
    phase_threat: int
    phase_sum: str
    acceleration: int
    acceleration_icons: int
    amplify: int
    hazard: int
    warnings: list[Caution]
    cards: list[CardView]
    victory_display: list[CardView]
    has: tuple[str, ...]
    barrage: int
    evasion: int
    collection: list[HeldView]
    collection_limit: int | None
    power_stone: str | None
    milano: str | None
    outcome: str | None
    reason: str
    answers: dict[str, Any]


@dataclass(frozen=True)
class Offer:
    """A card that can be added now."""

    name: str
    kind: str
    start: int


def held_views(campaign: Campaign, cards: tuple[Held, ...]) -> list[HeldView]:
    return [HeldView(each.card, campaign.name_at(each.owner)) for each in cards]


def offers(campaign: Campaign) -> list[Offer]:
    scene = scene_of(campaign)
    cards = [card for card in cards_in_game(scene) if trackable(card) and copies_left(scene, card) > 0]
    known = [Offer(card.name, card.kind, card.starts_with(scene.players)) for card in cards]
    typed = [Offer(name, "minion", hit_points) for name, hit_points in typed_minions(scene).items()]
    return sorted(known, key=lambda offer: offer.name.lstrip("“")) + typed


def encounter_titles(campaign: Campaign) -> list[str]:
    """What The Collection offers for a card with no owner."""
    return sorted({card.name for card in cards_in_game(scene_of(campaign))})


def _card(campaign: Campaign, card: CardInPlay) -> CardView:
    engaged, traits = campaign.name_at(card.engaged), (*card.icons, *card.keywords)
    return CardView(card.id, card.name, card.kind, card.left, engaged, card.conditions, traits, card.victory)


def _warnings(scene: Scene) -> list[Caution]:
    warnings = [Caution(*locked)] if (locked := scene.threat_locked()) else []
    if scene.campaign.board is None and (prompt := scene.unknown_setup()):
        warnings.append(Caution(prompt, "board"))
    for keyword, barred in (("patrol", "thwart the main scheme"), ("guard", "attack the villain")):
        if seats := sorted({card.engaged or 0 for card in scene.board.cards if keyword in card.keywords}):
            warnings.append(Caution(f"{keyword.title()}: {listed(map(scene.name, seats))} cannot {barred}.", keyword))
    return warnings


def _answers(scene: Scene) -> dict[str, Any]:
    board, campaign = scene.board, scene.campaign
    heroes = {scene.name(seat): hero.left for seat, hero in enumerate(board.heroes)}
    known = {
        "victory": sum(card.victory or 0 for card in board.victory_display),
        "headhunter": any(card.code == HEADHUNTER_CARDS[0] for card in board.victory_display),
        "no_minions": all(card.kind != "minion" for card in board.cards),
        "stage_1b": board.scheme_stage == 0,
        "no_threat": board.threat == 0,
        "collection": [{"card": each.card, "owner": campaign.name_at(each.owner)} for each in board.collection],
        "artifacts": sorted({card.name for card in board.victory_display if card.code in ARTIFACTS}),
        "evasion": board.evasion,
        "power_stone": campaign.name_at(board.power_stone),
        "hit_points": {name: left for name, left in heroes.items() if left},
        "eliminated": [name for name, left in heroes.items() if not left],
    }
    return {key: known[key] for key in asked(campaign)}


def board_view(campaign: Campaign) -> BoardView:
    scene = scene_of(campaign)
    board, stage, outcome = scene.board, scene.stage, scene.outcome()
    finite = stage.hit_points is not None
    phase_threat, phase_sum = scene.phase_threat()
    return BoardView(
        used=campaign.board is not None,
        villain=VillainView(
            scene.scenario.villain,
            stage.stage,
            board.villain.left if finite else None,
            scene.full_hit_points if finite else None,
            *scene.strength(),
            board.villain.conditions,
            stage.reminder,
        ),
        scheme=SchemeView(
            scene.scheme.name, board.scheme_stage + 1, board.threat, scene.target_threat, scene.scheme.reminder
        ),
        heroes={
            scene.name(seat): HeroView(
                hero.left, hero.conditions, hero.growth if scene.grows(seat) else None, hero.counter
            )
            for seat, hero in enumerate(board.heroes)
        },
        round=board.round,
        phase="villain" if board.villain_phase else "players",
        first_player=scene.name(board.first_player),
        phase_threat=phase_threat,
        phase_sum=phase_sum,
        acceleration=board.acceleration,
        acceleration_icons=scene.icons("acceleration"),
        amplify=scene.icons("amplify"),
        hazard=scene.icons("hazard"),
        warnings=_warnings(scene),
        cards=[_card(campaign, card) for card in board.cards],
        victory_display=[_card(campaign, card) for card in board.victory_display],
        has=scene.counters,
        barrage=board.barrage,
        evasion=board.evasion,
        collection=held_views(campaign, board.collection),
        collection_limit=scene.limit if isinstance(scene, Museum) else None,
        power_stone=campaign.name_at(board.power_stone),
        milano=campaign.name_at(board.milano),
        outcome=outcome.result if outcome else None,
        reason=outcome.reason if outcome else "",
        answers=_answers(scene),
    )
