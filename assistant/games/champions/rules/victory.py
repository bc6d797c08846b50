"""Winning a scenario: what it asks, what it pays and what goes into the log."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from assistant.core.model import Count, Model, Move, Name
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, listed, repeated
from assistant.games.champions.rules.decks import titles_of
from assistant.games.champions.rules.facts import HEADHUNTER_CARDS, LAST_SCENARIO, artifact, encounter_cards
from assistant.games.champions.rules.scenario import finished
from assistant.games.champions.rules.state import Campaign, Held

VICTORY_CAP = 3
_ASKED = {
    1: ("no_minions", "stage_1b"),
    2: ("collection", "no_threat"),
    3: ("artifacts",),
    4: ("evasion", "stage_1b", "power_stone"),
}
_TOPICS = {
    "victory": "victory points",
    "headhunter": "the Headhunter",
    "no_minions": "minions",
    "stage_1b": "the main scheme’s stage",
    "no_threat": "threat",
    "collection": "The Collection",
    "artifacts": "artifacts",
    "evasion": "evasion counters",
    "power_stone": "the Power Stone",
    "hit_points": "hit points",
}


class Collected(Model):
    card: Name
    owner: Name | None = Field(default=None, title="Owner, unless it is an encounter card")


class Win(Move):
    do = "win"
    victory: Annotated[int, Field(ge=0)] = Field(default=0, title="Victory points, the Headhunter’s 2 included")
    headhunter: bool = Field(default=False, title="Badoon Headhunter defeated")
    no_minions: bool = Field(default=False, title="No minions in play")
    stage_1b: bool = Field(default=False, title="Main scheme on stage 1B")
    no_threat: bool = Field(default=False, title="No threat on the main scheme")
    collection: tuple[Collected, ...] | None = Field(default=None, title="Cards in The Collection", max_length=200)
    artifacts: tuple[Name, ...] = Field(default=(), title="Artifacts in the victory display")
    evasion: Count | None = Field(default=None, title="Evasion counters")
    power_stone: Name | None = Field(default=None, title="Player with the Power Stone")
    hit_points: dict[Name, Count] = Field(default_factory=dict, title="Hit points left")
    eliminated: tuple[Name, ...] = Field(default=(), title="Eliminated players")


def asked(campaign: Campaign) -> tuple[str, ...]:
    """The arguments of `Win` that this scenario uses."""
    if campaign.standalone or campaign.scenario.number == LAST_SCENARIO:
        return ()
    expert = ("hit_points", "eliminated") if campaign.expert_campaign else ()
    return ("victory", "headhunter", *_ASKED[campaign.scenario.number], *expert)


def bonuses(campaign: Campaign) -> list[str]:
    """What is worth a unit in this scenario, besides victory points."""
    words = {
        "no_minions": "no minions in play",
        "stage_1b": "the main scheme still on 1B",
        "collection": f"at most {counted(campaign.scale, 'card')} in The Collection",
        "no_threat": "no threat on the main scheme",
        "artifacts": "each pair of artifacts defeated",
        "evasion": "at most 1 evasion counter",
    }
    return [words[key] for key in asked(campaign) if key in words]


def earnings(campaign: Campaign, move: Win) -> tuple[tuple[str, int], ...]:
    """The parts of each paid player's units. An open question earns nothing."""
    questions = asked(campaign)
    if not questions:
        return ()
    capped = f"victory points ({move.victory}, capped)" if move.victory > VICTORY_CAP else "victory points"
    parts = (
        ("victory", capped, min(move.victory, VICTORY_CAP)),
        ("no_minions", "no minions", move.no_minions),
        ("collection", "a small Collection", move.collection is not None and len(move.collection) <= campaign.scale),
        ("no_threat", "no threat", move.no_threat),
        ("artifacts", counted(len(move.artifacts), "artifact"), len(move.artifacts) // 2),
        ("evasion", "little evasion", move.evasion is not None and move.evasion <= 1),
        ("stage_1b", "stage 1B", move.stage_1b),
    )
    return (("the win", 1), *((why, int(units)) for key, why, units in parts if key in questions and units))


def total(earned: Sequence[tuple[str, int]]) -> int:
    return sum(units for _, units in earned)


def as_sum(earned: Sequence[tuple[str, int]]) -> str:
    return f"{' + '.join(f'{units} for {why}' for why, units in earned)} = {counted(total(earned), 'unit')}"


def held(campaign: Campaign, cards: Sequence[Collected]) -> tuple[Held, ...]:
    """Each title is spelled as in its owner's deck, if it is there."""
    seats = [campaign.seat(each.owner) if each.owner else None for each in cards]
    return tuple(
        Held(card=find(each.card, () if seat is None else titles_of(campaign, seat)) or each.card, owner=seat)
        for each, seat in zip(cards, seats, strict=True)
    )


def artifact_codes(names: Sequence[str]) -> tuple[str, ...]:
    cards = [artifact(name) for name in names]
    if twice := repeated(card.name for card in cards):
        raise Refusal(f"{twice} is listed twice, and there is only one copy.", "artifacts")
    return tuple(sorted(card.code for card in cards))


def win(campaign: Campaign, move: Win, play: Play) -> Campaign:
    attempt, name, questions = campaign.in_play(), campaign.scenario.name, asked(campaign)
    out = {campaign.seat(player) for player in move.eliminated}
    if len(out) == len(campaign.players):
        raise Refusal("With every player eliminated, the scenario is lost.", "elimination")
    unpaid = out if campaign.expert_campaign else set()
    earned = earnings(campaign, move)
    if campaign.standalone:
        play.note(f"{name} is won.", "standalone")
    elif not earned:
        play.note("The campaign is won: Ronan the Accuser has fallen.", "campaign")
    else:
        play.note(f"{name} is won: {as_sum(earned)} each.", "units")
        for seat, player in enumerate(campaign.players):
            if seat in unpaid:
                play.note(f"{player.name} was eliminated: no units, but back at full health.", "elimination")
            else:
                campaign = campaign.with_player(seat, units=player.units + total(earned))
        campaign = _logged(campaign, move, unpaid, play)
    if "hit_points" in questions:
        campaign = _carried(campaign, move, unpaid, play)
    if spare := [topic for key, topic in _TOPICS.items() if key not in questions and getattr(move, key)]:
        play.note(f"Left out, since this game does not ask about it: {listed(spare)}.", "units")
    return finished(campaign, attempt.but(won=True, earned=earned, unpaid=tuple(sorted(unpaid))))


def _logged(campaign: Campaign, move: Win, unpaid: set[int], play: Play) -> Campaign:
    questions = asked(campaign)
    if move.headhunter:
        campaign = campaign.but(marks=tuple(sorted({*campaign.marks, campaign.scenario.number})))
        play.note(f"Headhunter defeated: {counted(len(campaign.marks), 'mark')}.", "headhunter")
        if move.victory < (worth := encounter_cards()[HEADHUNTER_CARDS[0]].victory or 0):
            play.note(f"He is worth {worth} victory points, but this win counts {move.victory}.", "units")
    if "collection" in questions:
        if move.collection is None:
            raise Refusal("Say which cards are in The Collection, or that it is empty.", "collection")
        kept = tuple(each for each in held(campaign, move.collection) if each.owner not in {None, *unpaid})
        campaign = campaign.but(collection=kept)
        if kept:
            play.note(f"Logged from The Collection: {listed(each.card for each in kept)}.", "collection-log")
    if "artifacts" in questions:
        campaign = campaign.but(artifacts=artifact_codes(move.artifacts))
        if campaign.artifacts:
            play.note(f"Logged: {listed(encounter_cards()[code].name for code in campaign.artifacts)}.", "artifacts")
    if "evasion" in questions:
        if move.evasion is None:
            raise Refusal("Say how many evasion counters are on Nebula’s Ship.", "evasion")
        holder = campaign.seat(move.power_stone) if move.power_stone else None
        if holder in unpaid:
            play.note("The Power Stone is not logged for an eliminated player.", "elimination")
            holder = None
        campaign = campaign.but(evasion=move.evasion, power_stone=holder)
        play.note(f"Logged: {counted(move.evasion, 'evasion counter')}.", "evasion")
        if holder is not None:
            play.note(f"{campaign.name_at(holder)} has the Power Stone.", "power-stone")
    return campaign


def _carried(campaign: Campaign, move: Win, eliminated: set[int], play: Play) -> Campaign:
    given = {campaign.seat(name): number for name, number in move.hit_points.items()}
    if len(given) < len(move.hit_points):
        raise Refusal(f"{repeated(move.hit_points)}’s hit points are given twice.")
    survivors = {seat: player for seat, player in enumerate(campaign.players) if seat not in eliminated}
    if missing := [player.name for seat, player in survivors.items() if seat not in given]:
        raise Refusal(f"Enter the hit points left for {listed(missing)}.", "persistent-damage")
    for seat, player in survivors.items():
        if given[seat] == 0:
            raise Refusal(f"At 0 hit points {player.name} is out. Mark them as eliminated.", "elimination")
        if given[seat] > player.printed_hit_points:
            capped = f"{player.name}’s {given[seat]} hit points are logged as the printed {player.printed_hit_points}."
            play.note(capped, "persistent-damage")
    for seat, player in enumerate(campaign.players):
        hurt = seat in survivors and given[seat] < player.printed_hit_points
        campaign = campaign.with_player(seat, carried=given[seat] if hurt else None)
    starts = listed(f"{player.name} {player.hit_points}" for player in campaign.players)
    play.note(f"Hit points carried: {starts}.", "persistent-damage")
    return campaign
