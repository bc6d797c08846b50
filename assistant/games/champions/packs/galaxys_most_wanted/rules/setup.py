"""The campaign's part of the set-up checklist, worked out from the log."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import (
    CRYSTAL_BALL,
    EGG,
    HEADHUNTER_CARDS,
    PHILOSOPHERS_STONE,
    PINCER_MANEUVER,
    TEAPOT,
)
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import Campaign
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.setup import SetupView, in_campaign, tallied
from assistant.games.champions.rules.state import Attempt

_ARTIFACT_EFFECTS = {
    EGG: "1 evasion counter on Nebula’s Ship",
    TEAPOT: "a facedown encounter card for the first player",
    PHILOSOPHERS_STONE: "a facedown boost card for Nebula",
    CRYSTAL_BALL: "Nebula becomes tough",
}
_EXPERT_STEPS = {
    1: ("Each player digs for a minion, which engages them", "In player order, discarding encounter cards."),
    2: ("Each player gives a card from hand to The Collection", "In player order, face up."),
    3: ("Each player digs for an attachment and reveals it", "In player order, discarding encounter cards."),
    4: ("Dig for a Technique and attach it to Nebula", "Discard encounter cards until one shows."),
}


@dataclass(frozen=True)
class Setup(SetupView):
    headhunter_cards: list[int]
    remove: dict[str, list[str]]
    accused: str | None
    pincer_threat: int
    main_scheme_threat: int


def headhunter_cards(campaign: Campaign) -> list[EncounterCard]:
    """One for each mark and one more, as far as this scenario goes."""
    count = 0 if campaign.standalone else min(len(campaign.marks) + 1, campaign.scenario.number)
    return [encounter_card(code) for code in HEADHUNTER_CARDS[:count]]


def pincer_threat(campaign: Campaign) -> int:
    return max(3 - campaign.evasion, 0) * campaign.scale if in_campaign(campaign, 5) else 0


def main_scheme_threat(campaign: Campaign) -> int:
    return campaign.scale if campaign.expert_campaign and in_campaign(campaign, 5) else 0


def removed(campaign: Campaign) -> dict[str, list[str]]:
    cards = campaign.collection if in_campaign(campaign, 3) else ()
    return {p.name: [each.card for each in cards if each.owner == seat] for seat, p in enumerate(campaign.players)}


def accused(campaign: Campaign) -> str | None:
    """Nobody is accused in the place of a player who sits the game out."""
    playing = campaign.power_stone in range(len(campaign.players))
    return campaign.name_at(campaign.power_stone) if playing and in_campaign(campaign, 5) else None


def with_log(campaign: Campaign, base: SetupView) -> Setup:
    return Setup(
        **vars(base),
        headhunter_cards=[card.number for card in headhunter_cards(campaign)],
        remove=removed(campaign),
        accused=accused(campaign),
        pincer_threat=pincer_threat(campaign),
        main_scheme_threat=main_scheme_threat(campaign),
    )


def campaign_steps(campaign: Campaign, attempt: Attempt) -> Iterator[SetupStep]:
    if campaign.standalone:
        return
    if attempt.challenge:
        card = campaign.scenario.challenge_in(attempt.expert_mode)
        title = f"Reveal {card.name}, side {card.code[-1].upper()} ({card.number})"
        yield SetupStep(
            "challenge", title, f"Starts with {card.starting_sum(len(campaign.players))} threat", "challenge"
        )
    for seat, (name, titles) in enumerate(removed(campaign).items()):
        if titles:
            detail = "From deck, discards or hand. Then refill the hand."
            yield SetupStep(
                f"remove-{seat}", f"{name} takes {tallied(titles)} out of the game", detail, "collection-log"
            )
    if in_campaign(campaign, 4):
        for code in campaign.artifacts:
            card = encounter_card(code)
            yield SetupStep(
                code, f"Shuffle in {card.name} ({card.number})", f"Then: {_ARTIFACT_EFFECTS[code]}", "artifacts"
            )
    if in_campaign(campaign, 5):
        yield from _ronan_steps(campaign)
    cards = headhunter_cards(campaign)
    numbers = f"Cards {cards[0].number}–{cards[-1].number}" if len(cards) > 1 else f"Card {cards[0].number}"
    detail = f"{numbers}: the log has {counted(len(campaign.marks), 'Headhunter mark')}"
    yield SetupStep("headhunter", f"Shuffle in {', '.join(card.name for card in cards)}", detail, "headhunter")
    if campaign.expert_campaign:
        yield _expert_step(campaign)


def _ronan_steps(campaign: Campaign) -> Iterator[SetupStep]:
    if holder := accused(campaign):
        title = f"Deal “You Stand Accused!” (116) face down to {holder}"
        yield SetupStep("accused", title, "They ended scenario 4 with the Power Stone.", "power-stone")
    card, extra = encounter_card(PINCER_MANEUVER), pincer_threat(campaign)
    players = len(campaign.players)
    x = f"X = 3 − {campaign.evasion} = {3 - campaign.evasion}" if campaign.evasion <= 3 else "X stops at 0"
    reading = " per player" if campaign.per_player_icons else ""
    detail = f"{card.starting_sum(players)}. {x}{reading}: place {extra} more."
    title = f"Reveal Pincer Maneuver (112) with {card.starts_with(players) + extra} threat in all"
    yield SetupStep("pincer", title, detail, "pincer")


def _expert_step(campaign: Campaign) -> SetupStep:
    if (number := campaign.scenario.number) in _EXPERT_STEPS:
        return SetupStep("expert", *_EXPERT_STEPS[number], "expert-campaign")
    reading = f"1 per player × {campaign.scale}. " if campaign.per_player_icons else ""
    title = f"Add {main_scheme_threat(campaign)} threat to the main scheme"
    return SetupStep("expert", title, f"{reading}Lose this game and the campaign is lost.", "campaign-lost")
