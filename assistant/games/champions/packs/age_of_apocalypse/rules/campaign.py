"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field

from assistant.core.play import Play
from assistant.core.words import counted, listed
from assistant.games.champions.packs.age_of_apocalypse.rules import mission_area, missions
from assistant.games.champions.packs.age_of_apocalypse.rules.state import (
    DESPERATE,
    DRAWN,
    EVACUATE,
    HEAL_THREAT,
    MISSIONS,
    MUTANTS,
    OVERSEERS,
    PER_PLAYER,
    PROFESSOR,
    REFUGEES,
    REWARDS,
    SEA_WALL,
    SEATTLE,
    WALL,
    AgeOfApocalypse,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Question, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, cards_in_set, encounter_card
from assistant.games.champions.rules.logbook.common import by_player
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf, reading
from assistant.games.champions.rules.logbook.keeping import forfeited, is_open
from assistant.games.champions.rules.logbook.log import Change, EditEntry
from assistant.games.champions.rules.logbook.rules import LogbookRules
from assistant.games.champions.rules.state import Attempt
from assistant.games.champions.rules.victory import WinGame

_MISSION, _OVERSEER = "aoa-missions", "aoa-overseers"
_REFUGEES_CODE = "45178"
_ALWAYS, _AT_THE_END = "in every scenario", "only against En Sabah Nur"
_LEFT_IN = {
    SEATTLE: f"any {DESPERATE} out of your decks",
    EVACUATE: f"{REFUGEES} out of your decks",
    WALL: f"{SEA_WALL} out of the encounter deck",
    MUTANTS: "any campaign ally out of your decks",
}
"""What a mission can leave in a deck, to follow “take”."""


class Win(WinGame):
    mission: bool = Field(default=False, title="The mission was defeated")
    overseer: bool = Field(default=False, title="The Overseer was defeated")


def _available(titles: Collection[str], struck: Collection[str]) -> tuple[str, ...]:
    """A corrected log can have them all struck out, and a game still needs one."""
    return tuple(title for title in titles if title not in struck) or tuple(titles)


def _deck_steps(state: AgeOfApocalypse) -> Iterator[SetupStep]:
    if held := by_player(state, lambda seat: (state.pick(reward.key, seat) for reward in REWARDS)):
        yield SetupStep("deck-cards", "Your chosen cards may be in your decks", held, "aoa-rewards")
    if state.achieved(SEATTLE):
        yield SetupStep("desperate", f"Anyone may shuffle a {DESPERATE} into their deck", "", "aoa-rewards")
    if state.missed(EVACUATE):
        yield SetupStep("refugees", f"Shuffle a {REFUGEES} into each deck", "", "aoa-rewards")


def _ally_step(state: AgeOfApocalypse) -> SetupStep:
    text, detail = "Each fetch an ally from your deck", "It counts toward your starting hand."
    if not state.expert_campaign:
        return SetupStep("ally", text, detail, _MISSION)
    if state.mission == PROFESSOR or state.choice("trait") == _ALWAYS:
        text += " that shares a trait with your hero"
    if state.mission == PROFESSOR:
        return SetupStep("ally", text, detail, "aoa-expert")
    detail += f" Check your book, page 20: the trait matters {state.choice('trait')}."
    return SetupStep("ally", text, detail, "aoa-expert", "trait")


class AgeOfApocalypseRules(LogbookRules[AgeOfApocalypse]):
    title = "Age of Apocalypse"
    home = "apocalypse-campaign"
    shop = ("campaign-age-of-apocalypse", "Missions")
    heal_cost = f"{HEAL_THREAT} threat on the mission"
    heal_rule = "aoa-expert"

    def setup_choices(self, state: AgeOfApocalypse) -> Iterator[SetupChoice]:
        if not state.at_last_scenario:
            struck = (*state.picks("defeated"), *state.picks("failed"))
            yield SetupChoice("mission", "Mission", _available(DRAWN, struck), _MISSION)
            if state.expert_campaign:
                yield reading("trait", "when must the first ally share a trait?", "aoa-expert", _ALWAYS, _AT_THE_END)
        yield SetupChoice("overseer", "Overseer", _available(OVERSEERS, state.picks("overseers")), _OVERSEER)

    def steps(self, state: AgeOfApocalypse, attempt: Attempt) -> Iterator[SetupStep]:
        yield from self.visit_steps(state, "aoa-rewards")
        yield from _deck_steps(state)
        cards = "the Age of Apocalypse set" + (f" and {SEA_WALL}" if state.missed(WALL) else "")
        yield SetupStep("encounter-cards", f"Shuffle into the encounter deck: {cards}", "", _MISSION)
        detail = MISSIONS[state.mission].setup
        if state.healed:
            detail += f" The threat includes healing {listed(state.healed)}."
        if (struck := len({*state.picks("defeated"), *state.picks("failed")})) != state.scenario.number - 1:
            detail += f" Check the Campaign log: it has {counted(struck, 'mission')}, not {state.scenario.number - 1}."
        text = f"Start the mission area with {state.mission}: {state.starting_threat} threat"
        yield SetupStep("mission", text, detail, _MISSION, "mission" if state.choice("mission") else "")
        text = f"Add the Overseer {state.choice('overseer')}: {PER_PLAYER * len(state.players)} hit points"
        yield SetupStep("overseer", text, "Lay the Mission Rules card beside him.", _OVERSEER, "overseer")
        yield SetupStep("team", f"{state.name_at(0)}: take Mission Team, Mission side up", "", "aoa-attempts")
        yield _ally_step(state)

    def encounter_cards(self, state: AgeOfApocalypse, attempt: Attempt) -> Iterable[EncounterCard]:
        wall = [encounter_card(mission_area.SEA_WALL_CODE)] if state.missed(WALL) or state.mission == WALL else []
        refugees = [encounter_card(_REFUGEES_CODE)] if state.missed(EVACUATE) or state.mission == EVACUATE else []
        return [*cards_in_set("Age of Apocalypse", state.content), *wall, *refugees]

    def lay_out(self, state: AgeOfApocalypse, scene: Scene) -> None:
        mission_area.lay_out(state, scene)

    def stakes(self, state: AgeOfApocalypse) -> Sequence[str]:
        if state.at_last_scenario:
            return (f"Defeat {PROFESSOR} before Apocalypse: beating him without it loses the campaign.",)
        return ("Send allies to the mission: you have four attempts, and the result lasts for the whole campaign.",)

    def questions(self, state: AgeOfApocalypse) -> Sequence[Question]:
        if state.at_last_scenario:
            return [Question("mission", "tick", f"{PROFESSOR} was defeated", "If not, the campaign is lost.", _MISSION)]
        overseer = f"{state.choice('overseer') or 'The Overseer'} was defeated"
        return [
            Question("mission", "tick", f"{state.choice('mission') or 'The mission'} was defeated", rule=_MISSION),
            Question("overseer", "tick", overseer, rule=_OVERSEER, when=("mission", False)),
        ]

    def board_answers(self, state: AgeOfApocalypse, scene: Scene) -> dict[str, Any]:
        won = isinstance(scene, mission_area.WithMission) and scene.mission_won
        return {"mission": won, "overseer": not scene.count("overseer")}

    def logged(self, state: AgeOfApocalypse, move: Win, out: Collection[int]) -> AgeOfApocalypse:
        after = state.added("defeated" if move.mission else "failed", state.mission)
        # A mission cannot be defeated while its Overseer stands.
        if state.mission != PROFESSOR and (move.mission or move.overseer):
            after = after.added("overseers", state.choice("overseer"))
        return forfeited(state, after, out)

    def changes(self, before: AgeOfApocalypse, after: AgeOfApocalypse) -> list[Change]:
        found = super().changes(before, after)
        if before.mission != PROFESSOR:
            mission = MISSIONS[before.mission]
            text = mission.prize if after.achieved(before.mission) else mission.price
            if after.achieved(before.mission) and before.mission in (EVACUATE, WALL):
                text += f"; take {_LEFT_IN[before.mission]}"
            found.append(Change("From now on", text, "aoa-rewards"))
        return found

    def after_loss(self, state: AgeOfApocalypse, play: Play) -> AgeOfApocalypse:
        if left := _LEFT_IN.get(state.mission):
            play.note(f"The retry draws its mission afresh: take {left}.", _MISSION)
        return state

    def edit(self, state: AgeOfApocalypse, move: EditEntry, play: Play) -> AgeOfApocalypse:
        """A mission has one result, so ticking it in one list takes it off the other."""
        after = super().edit(state, move, play)
        for key, other in (("defeated", "failed"), ("failed", "defeated")):
            after = after.struck(other, *(title for title in after.picks(key) if title not in state.picks(key)))
        return after

    def shelves(self, state: AgeOfApocalypse) -> Iterable[Shelf]:
        return missions.shelves(state)

    def waiting(self, state: AgeOfApocalypse, seat: int) -> str:
        nouns = listed(missions.NOUNS[reward] for reward in state.earned if is_open(state, reward, seat))
        return f"choose {nouns}" if nouns else ""

    def choices(self, state: AgeOfApocalypse | None, kind: str) -> Mapping[str, str]:
        if state and state.board and kind == "ally at the mission":
            return {ally.id: ally.id for ally in state.board.mission_allies}
        return super().choices(state, kind)

    def closing_words(self, state: AgeOfApocalypse) -> str:
        return "Professor X is saved." if state.status == "won" else "Apocalypse fell, but so did Professor X."


RULES = AgeOfApocalypseRules()
