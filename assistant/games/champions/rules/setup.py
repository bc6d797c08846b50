"""The set-up checklist, worked out from the log."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.core.words import counted, listed
from assistant.games.champions.rules import facts
from assistant.games.champions.rules.facts import EncounterCard, encounter_cards
from assistant.games.champions.rules.state import Attempt, Campaign

_ARTIFACT_EFFECTS = {
    facts.EGG: "1 evasion counter on Nebula’s Ship",
    facts.TEAPOT: "a facedown encounter card for the first player",
    facts.PHILOSOPHERS_STONE: "a facedown boost card for Nebula",
    facts.CRYSTAL_BALL: "Nebula becomes tough",
}
_EXPERT_STEPS = {
    1: (
        "Each player digs for a minion, which engages them",
        "In player order, discarding encounter cards.",
    ),
    2: ("Each player gives a card from hand to The Collection", "In player order, face up."),
    3: (
        "Each player digs for an attachment and reveals it",
        "In player order, discarding encounter cards.",
    ),
    4: ("Dig for a Technique and attach it to Nebula", "Discard encounter cards until one shows."),
}


@dataclass(frozen=True)
class Step:
    id: str
    text: str
    detail: str
    rule: str


@dataclass(frozen=True)
class Setup:
    expert_mode: bool
    modular_set: str
    challenge: str | None
    encounter_sets: list[str]
    headhunter_cards: list[int]
    remove: dict[str, list[str]]
    accused: str | None
    pincer_threat: int
    main_scheme_threat: int
    steps: list[Step]


def encounter_sets(campaign: Campaign, attempt: Attempt) -> list[str]:
    sets = [*campaign.scenario.sets, attempt.modular_set, "Expert" if attempt.expert_mode else ""]
    return [name for name in sets if name]


def headhunter_cards(campaign: Campaign) -> list[EncounterCard]:
    """One for each mark and one more, as far as this scenario goes."""
    count = 0 if campaign.standalone else min(len(campaign.marks) + 1, campaign.scenario.number)
    return [encounter_cards()[code] for code in facts.HEADHUNTER_CARDS[:count]]


def in_campaign(campaign: Campaign, scenario: int) -> bool:
    return not campaign.standalone and campaign.scenario.number == scenario


def pincer_threat(campaign: Campaign) -> int:
    return max(3 - campaign.evasion, 0) * campaign.scale if in_campaign(campaign, 5) else 0


def main_scheme_threat(campaign: Campaign) -> int:
    return campaign.scale if campaign.expert_campaign and in_campaign(campaign, 5) else 0


def removed(campaign: Campaign) -> dict[str, list[str]]:
    cards = campaign.collection if in_campaign(campaign, 3) else ()
    return {p.name: [each.card for each in cards if each.owner == seat] for seat, p in enumerate(campaign.players)}


def tallied(titles: Iterable[str]) -> str:
    """“Bug and Dauntless ×2”."""
    return listed(title if count == 1 else f"{title} ×{count}" for title, count in Counter(titles).items())


def setup(campaign: Campaign, attempt: Attempt) -> Setup:
    steps = list(_scenario_steps(campaign, attempt))
    if not campaign.standalone:
        steps += _campaign_steps(campaign, attempt)
    if campaign.expert_campaign:
        steps += _expert_steps(campaign)
    return Setup(
        expert_mode=attempt.expert_mode,
        modular_set=attempt.modular_set,
        challenge=campaign.scenario.challenge_in(attempt.expert_mode).name if attempt.challenge else None,
        encounter_sets=encounter_sets(campaign, attempt),
        headhunter_cards=[card.number for card in headhunter_cards(campaign)],
        remove=removed(campaign),
        accused=campaign.name_at(campaign.power_stone) if in_campaign(campaign, 5) else None,
        pincer_threat=pincer_threat(campaign),
        main_scheme_threat=main_scheme_threat(campaign),
        steps=steps,
    )


def _scenario_steps(campaign: Campaign, attempt: Attempt) -> Iterator[Step]:
    scenario, players = campaign.scenario, len(campaign.players)
    stages = [stage for stage in scenario.stages_in(attempt.expert_mode) if stage.hit_points]
    first, scheme = stages[0], scenario.schemes[0]
    rule = f"scenario-{scenario.number}"
    hit_points = f"{first.hit_points} × {players} = {(first.hit_points or 0) * players} hit points"
    tough = ", and tough" if scenario.number == 5 else ""
    title = f"Villain: {scenario.villain} {listed(f'({stage.stage})' for stage in stages)}, {hit_points}{tough}"
    yield Step("villain", title, f"Sets: {', '.join(encounter_sets(campaign, attempt))}", rule)
    later = listed(each.name for each in scenario.schemes[1:])
    title = f"Main scheme: {scheme.name}, with {scheme.start * players} threat"
    yield Step("scheme", title, f"Under it: {later}. " * bool(later) + scheme.revealed, rule)
    if first.revealed:
        yield Step("stage", f"Resolve {scenario.villain} ({first.stage}) now", first.revealed, "expert-mode")


def _campaign_steps(campaign: Campaign, attempt: Attempt) -> Iterator[Step]:
    players = len(campaign.players)
    if attempt.challenge:
        card = campaign.scenario.challenge_in(attempt.expert_mode)
        title = f"Reveal {card.name}, side {card.code[-1].upper()} ({card.number})"
        yield Step("challenge", title, f"Starts with {card.starting_sum(players)} threat", "challenge")
    for seat, (name, titles) in enumerate(removed(campaign).items()):
        if titles:
            detail = "From deck, discards or hand. Then refill the hand."
            yield Step(f"remove-{seat}", f"{name} takes {tallied(titles)} out of the game", detail, "collection-log")
    if in_campaign(campaign, 4):
        for code in campaign.artifacts:
            card = encounter_cards()[code]
            yield Step(code, f"Shuffle in {card.name} ({card.number})", f"Then: {_ARTIFACT_EFFECTS[code]}", "artifacts")
    if in_campaign(campaign, 5):
        yield from _ronan_steps(campaign)
    cards = headhunter_cards(campaign)
    numbers = f"Cards {cards[0].number}–{cards[-1].number}" if len(cards) > 1 else f"Card {cards[0].number}"
    detail = f"{numbers}: the log has {counted(len(campaign.marks), 'Headhunter mark')}"
    yield Step("headhunter", f"Shuffle in {', '.join(card.name for card in cards)}", detail, "headhunter")


def _ronan_steps(campaign: Campaign) -> Iterator[Step]:
    if holder := campaign.name_at(campaign.power_stone):
        title = f"Deal “You Stand Accused!” (116) face down to {holder}"
        yield Step("accused", title, "They ended scenario 4 with the Power Stone.", "power-stone")
    card, extra = encounter_cards()[facts.PINCER_MANEUVER], pincer_threat(campaign)
    players = len(campaign.players)
    x = f"X = 3 − {campaign.evasion} = {3 - campaign.evasion}" if campaign.evasion <= 3 else "X stops at 0"
    detail = f"{card.starting_sum(players)}. {x}{' per player' * campaign.per_player_icons}: place {extra} more."
    title = f"Reveal Pincer Maneuver (112) with {card.starts_with(players) + extra} threat in all"
    yield Step("pincer", title, detail, "pincer")


def _expert_steps(campaign: Campaign) -> Iterator[Step]:
    number = campaign.scenario.number
    if number > 1:
        dials = ", ".join(f"{player.name} {player.hit_points}" for player in campaign.players)
        yield Step("hit-points", f"Set hit points: {dials}", "Anyone who is hurt may pay 1 unit to heal.", "paid-heal")
    if number in _EXPERT_STEPS:
        yield Step("expert", *_EXPERT_STEPS[number], "expert-campaign")
    else:
        reading = f"1 per player × {campaign.scale}. " if campaign.per_player_icons else ""
        title = f"Add {main_scheme_threat(campaign)} threat to the main scheme"
        yield Step("expert", title, f"{reading}Lose this game and the campaign is lost.", "campaign-lost")
