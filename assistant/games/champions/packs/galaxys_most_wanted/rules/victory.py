"""Winning a scenario of the campaign: what it asks, what it pays and what goes into the log."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Count
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed, repeated
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import (
    ARTIFACTS,
    HEADHUNTER_CARDS,
    LAST_SCENARIO,
    artifact,
    artifacts,
)
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import ArtifactTitle, Campaign
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Pick, Question, Reward
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.state import PlayerName
from assistant.games.champions.rules.victory import Collected, WinGame, as_sum, asked, held, total

VICTORY_CAP = 3
_ASKED = {
    1: ("no_minions", "stage_1b"),
    2: ("collection", "no_threat"),
    3: ("artifacts",),
    4: ("evasion", "stage_1b", "power_stone"),
}


class Win(WinGame):
    victory: Annotated[int, Field(ge=0)] = Field(default=0, title="Victory points, the Headhunter’s 2 included")
    headhunter: bool = Field(default=False, title="Badoon Headhunter defeated")
    no_minions: bool = Field(default=False, title="No minions in play")
    stage_1b: bool = Field(default=False, title="Main scheme on stage 1B")
    no_threat: bool = Field(default=False, title="No threat on the main scheme")
    collection: tuple[Collected, ...] | None = Field(default=None, title="Cards in The Collection", max_length=200)
    artifacts: tuple[ArtifactTitle, ...] = Field(default=(), title="Artifacts in the victory display")
    evasion: Count | None = Field(default=None, title="Evasion counters")
    power_stone: PlayerName | None = Field(default=None, title="Player with the Power Stone")


def artifact_picks() -> tuple[Pick, ...]:
    return tuple(Pick(card.name, card.name) for card in artifacts())


def questions(campaign: Campaign) -> list[Question]:
    scenario = campaign.scenario
    if scenario.number == LAST_SCENARIO:
        return []
    challenge, hunter = scenario.challenge_in(expert_mode=False), encounter_card(HEADHUNTER_CARDS[0])
    display = (
        Pick(challenge.name, challenge.name, challenge.victory or 0),
        Pick(hunter.name, hunter.name, hunter.victory or 0, key="headhunter"),
    )
    small = f"1 unit if it holds {counted(campaign.scale, 'card')} or fewer, encounter cards included."
    ask = partial(Question, rule=scenario.rule)
    own = (
        ask("no_minions", "tick", "No minions are in play", "1 unit"),
        ask("stage_1b", "tick", "The main scheme is on stage 1B", "1 unit"),
        ask("no_threat", "tick", "The main scheme has no threat", "1 unit"),
        ask("collection", "cards", "The Collection", small),
        ask("artifacts", "picks", "Artifacts in the victory display: 1 unit for each pair", options=artifact_picks()),
        ask("evasion", "number", "Evasion counters on Nebula’s Ship", "1 unit for 0 or 1.", noun="evasion counter"),
        ask("power_stone", "player", "Does a hero have the Power Stone?", noun="the Power Stone"),
    )
    by_key = {question.key: question for question in own}
    points = Question("victory", "points", "Victory display", rule="victory", options=display)
    return [points, *(by_key[key] for key in _ASKED[scenario.number])]


def board_answers(scene: Scene) -> dict[str, Any]:
    board, name_at = scene.board, scene.campaign.name_at
    return {
        "victory": sum(card.victory or 0 for card in board.victory_display),
        "headhunter": any(card.code == HEADHUNTER_CARDS[0] for card in board.victory_display),
        "no_minions": all(card.kind != "minion" for card in board.cards),
        "stage_1b": board.scheme_stage == 0,
        "no_threat": board.threat == 0,
        "collection": [{"card": each.card, "owner": name_at(each.owner)} for each in scene.area("collection")],
        "artifacts": sorted({card.name for card in board.victory_display if card.code in ARTIFACTS}),
        "evasion": scene.count("evasion"),
        "power_stone": name_at(scene.holder("power_stone")),
    }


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


def units_for(move: Win, keys: Collection[str], small_collection: int) -> tuple[tuple[str, int], ...]:
    """The parts of each paid player's units, from the answers under these keys. An open question earns nothing."""
    if not keys:
        return ()
    capped = f"victory points ({move.victory}, capped)" if move.victory > VICTORY_CAP else "victory points"
    parts = (
        ("victory", capped, min(move.victory, VICTORY_CAP)),
        ("no_minions", "no minions", move.no_minions),
        ("collection", "a small Collection", move.collection is not None and len(move.collection) <= small_collection),
        ("no_threat", "no threat", move.no_threat),
        ("artifacts", counted(len(move.artifacts), "artifact"), len(move.artifacts) // 2),
        ("evasion", "little evasion", move.evasion is not None and move.evasion <= 1),
        ("stage_1b", "stage 1B", move.stage_1b),
    )
    return (("the win", 1), *((why, int(units)) for key, why, units in parts if key in keys and units))


def earnings(campaign: Campaign, move: Win) -> tuple[tuple[str, int], ...]:
    return units_for(move, asked(campaign), campaign.scale)


def artifact_codes(names: Sequence[str]) -> tuple[str, ...]:
    cards = [artifact(name) for name in names]
    if twice := repeated(card.name for card in cards):
        raise Refusal(f"{twice} is listed twice, and there is only one copy.", "artifacts")
    return tuple(sorted(card.code for card in cards))


def pay(
    campaign: Campaign, move: Win, unpaid: Collection[int], play: Play
) -> tuple[Campaign, tuple[tuple[str, int], ...]]:
    earned = earnings(campaign, move)
    if not earned:
        play.note("The campaign is won: Ronan the Accuser has fallen.", "campaign")
        return campaign, earned
    play.note(f"{campaign.scenario.name} is won: {as_sum(earned)} each.", "units")
    for seat, player in enumerate(campaign.players):
        if seat in unpaid:
            play.note(f"{player.name} was eliminated: no units, but back at full health.", "elimination")
        else:
            campaign = campaign.with_player(seat, units=player.units + total(earned))
    return _logged(campaign, move, unpaid, play), earned


def _logged(campaign: Campaign, move: Win, unpaid: Collection[int], play: Play) -> Campaign:
    keys = asked(campaign)
    if move.headhunter:
        campaign = campaign.but(marks=tuple(sorted({*campaign.marks, campaign.scenario.number})))
        play.note(f"Headhunter defeated: {counted(len(campaign.marks), 'mark')}.", "headhunter")
        if move.victory < (worth := encounter_card(HEADHUNTER_CARDS[0]).victory or 0):
            play.note(f"He is worth {worth} victory points, but this win counts {move.victory}.", "units")
    if "collection" in keys:
        if move.collection is None:
            raise Refusal("Say which cards are in The Collection, or that it is empty.", "collection")
        kept = tuple(each for each in held(campaign, move.collection) if each.owner not in {None, *unpaid})
        campaign = campaign.but(collection=kept)
        if kept:
            play.note(f"Logged from The Collection: {listed(each.card for each in kept)}.", "collection-log")
    if "artifacts" in keys:
        campaign = campaign.but(artifacts=artifact_codes(move.artifacts))
        if campaign.artifacts:
            play.note(f"Logged: {listed(encounter_card(code).name for code in campaign.artifacts)}.", "artifacts")
    if "evasion" in keys:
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


def rewards(campaign: Campaign) -> Iterator[Reward]:
    """What the latest win has written into the log; after the campaign, what it came to."""
    game = campaign.record[-1]
    if campaign.status != "between":
        yield Reward("Units won", str(sum(total(each.earned) for each in campaign.record)))
        yield Reward("Market cards", str(sum(len(player.market) for player in campaign.players)))
        yield Reward("Headhunter marks", str(len(campaign.marks)))
    elif game.won:
        if game.scenario in campaign.marks:
            yield Reward("Headhunter", f"Defeated: {counted(len(campaign.marks), 'mark')}")
        if game.scenario == 2 and campaign.collection:
            yield Reward("Left in The Collection", counted(len(campaign.collection), "card"))
        if game.scenario == 3 and campaign.artifacts:
            yield Reward("Logged", counted(len(campaign.artifacts), "artifact"))
        if game.scenario == 4:
            yield Reward("Logged", counted(campaign.evasion, "evasion counter"))
