"""The page of missions, Overseers and rewards."""

from collections.abc import Iterator

from assistant.games.champions.packs.age_of_apocalypse.rules.state import (
    ALLY,
    MISSIONS,
    OVERSEERS,
    REWARDS,
    SUPPORT,
    UPGRADE,
    AgeOfApocalypse,
)
from assistant.games.champions.rules.logbook.declared import Shelf, Tile
from assistant.games.champions.rules.logbook.keeping import reward_tile

NOUNS = {UPGRADE: "an upgrade", SUPPORT: "a support", ALLY: "a campaign ally"}


def _mission(state: AgeOfApocalypse, title: str) -> Tile:
    mission = MISSIONS[title]
    if state.achieved(title):
        return Tile(title, mission.prize, "Defeated", lit=True)
    if state.missed(title):
        return Tile(title, mission.price, "Failed", lit=True, tone="villain")
    now = state.attempt is not None and title == state.mission
    return Tile(title, f"At stake: {mission.prize}", "Now" if now else "", now, "accent")


def _overseer(state: AgeOfApocalypse, name: str) -> Tile:
    if name in state.picks("overseers"):
        return Tile(name, "Out of the campaign", "Defeated", lit=True)
    now = state.attempt is not None and name == state.choice("overseer")
    return Tile(name, OVERSEERS[name], "Now" if now else "", now, "minion")


def shelves(state: AgeOfApocalypse) -> Iterator[Shelf]:
    yield Shelf("Missions", tuple(_mission(state, each) for each in MISSIONS), "aoa-missions", "One in each game", 3)
    overseers = tuple(_overseer(state, each) for each in OVERSEERS)
    yield Shelf("Overseers", overseers, "aoa-overseers", "One at each mission", 3)
    for reward, mission in REWARDS.items():
        if not state.missed(mission):
            why_not = "" if state.achieved(mission) else f"Defeat {mission} to choose {NOUNS[reward]}."
            tiles = tuple(reward_tile(state, reward, seat, why_not, "Of any aspect.") for seat in state.seats)
            yield Shelf(reward.title, tiles, reward.rule)
