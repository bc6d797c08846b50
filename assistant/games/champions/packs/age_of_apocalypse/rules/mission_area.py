"""The mission area, which the campaign adds to the board of each of its scenarios."""

from collections.abc import Sequence
from typing import Annotated, cast

from pydantic import Field

from assistant.core.model import Answer, Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.champions.packs.age_of_apocalypse.rules import scenes
from assistant.games.champions.packs.age_of_apocalypse.rules.state import (
    MISSIONS,
    OVERSEERS,
    PER_PLAYER,
    PROFESSOR,
    SEATTLE,
    WALL,
    AgeOfApocalypse,
)
from assistant.games.champions.rules.board.printed import Actions, PrintedScene
from assistant.games.champions.rules.board.scenarios import changed_board
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.facts import encounter_card

SEA_WALL_CODE, AGENT_CODE = "45177", "45164"
_RULE, _KEY, _ATTEMPTS = "aoa-attempts", "mission-attempt", 4
_OFFERED = range(16)
_Total = Annotated[int, Field(ge=0, le=99)]


class MissionAttack(Move):
    do = "mission_attack"
    amount: _Total = Field(default=0, title="ATK of the allies who take part")


class MissionThwart(Move):
    """Ends an attempt."""

    do = "mission_thwart"
    amount: _Total = Field(default=0, title="THW of the allies who take part")


class WithMission(PrintedScene):
    """Its numbers are counters and not cards, since nothing that happens to schemes or minions reaches them."""

    @property
    def _log(self) -> AgeOfApocalypse:
        return cast("AgeOfApocalypse", self.campaign)

    @property
    def has_mission(self) -> bool:
        return isinstance(self.campaign, AgeOfApocalypse)

    @property
    def mission_won(self) -> bool:
        return not any(map(self.count, ("mission", "overseer", "agents")))

    @property
    def mission_open(self) -> bool:
        return self.has_mission and not self.mission_won and self.count("attempts") < _ATTEMPTS

    def tracked(self) -> Sequence[Tracked]:
        if not self.mission_open:
            return super().tracked()
        titles = {"mission": "Mission threat", "overseer": self._log.choice("overseer")}
        if self.count("agents"):
            titles["agents"] = "Agents"
        area = [Tracked(key, "counter", title, _RULE) for key, title in titles.items()]
        return (*super().tracked(), *area, Tracked("attempts", "counter", "Attempts", _RULE, _ATTEMPTS))

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if counter.rule == _RULE and not self.mission_open:
            self._close()

    def actions(self) -> Actions:
        own = {"Mission attempt": self._attempt, "Agent to the mission": self._agent} if self.mission_open else {}
        return {**own, **super().actions()}

    def _agent(self) -> None:
        self._shift("agents", "Agents at the mission", encounter_card(AGENT_CODE).starts_with(self.players))

    def _shift(self, key: str, title: str, amount: int) -> None:
        self.play.note(f"{title}: {self.count(key)} → {self.count(key) + amount}.", _RULE)
        self.set_count(key, self.count(key) + amount)

    def _ask(self, text: str, detail: str, move: type[MissionAttack | MissionThwart]) -> None:
        self.play.withdraw(_KEY)
        self.play.instruct(text, _RULE, detail, _KEY, [Answer.of(str(each), move(amount=each)) for each in _OFFERED])

    def _attempt(self) -> None:
        response = OVERSEERS[self._log.choice("overseer")] if self.count("overseer") else ""
        detail = f"{response} Total ATK of those whose icon is matched:".strip()
        self._ask("Discard a card for each ally at the mission", detail, MissionAttack)

    def attack_mission(self, amount: int) -> None:
        for key, title in (("agents", "Agents at the mission"), ("overseer", self._log.choice("overseer"))):
            if dealt := min(amount, self.count(key)):
                self._shift(key, title, -dealt)
                amount -= dealt
        if self.mission_won:
            self._close()
        else:
            self._ask("Thwart the mission", "Total THW of the same allies:", MissionThwart)

    def thwart_mission(self, amount: int) -> None:
        self.play.withdraw(_KEY)
        self._shift("mission", self._log.mission, -min(amount, self.count("mission")))
        if not self.mission_won:
            self._shift("attempts", "Attempts", 1)
        if self.mission_open:
            self.play.instruct("Deal 1 damage to each ally at the mission", _RULE)
        else:
            self._close()

    def _close(self) -> None:
        title = self._log.mission
        self.play.withdraw(_KEY)
        if self.mission_won:
            detail = "Shuffle the players’ cards there into their decks, and flip Mission Team."
            self.play.instruct(MISSIONS[title].won_now, _RULE, f"{title} is defeated. {detail}")
            for card in self.with_code(SEA_WALL_CODE) if title == WALL else ():
                self.leave(card, "removed")
            return
        self.play.instruct("Take Mission Team and the mission area out of the game", _RULE, f"{title} has failed.")
        if text := MISSIONS[title].lost_now:
            self.play.instruct(text, _RULE)
        if title == SEATTLE:
            self.add_threat(2 * self.players, title, _RULE)
        elif title == WALL and not self.has(SEA_WALL_CODE):
            self.bring(SEA_WALL_CODE)

    def losing(self) -> str:
        if self.has_mission and self._log.mission == PROFESSOR and not (self.mission_open or self.mission_won):
            return f"{PROFESSOR} has failed"
        return super().losing()


class _Unus(WithMission, scenes.Unus):
    pass


class _FourHorsemen(WithMission, scenes.FourHorsemen):
    pass


class _Apocalypse(WithMission, scenes.Apocalypse):
    def prelates(self) -> Sequence[str]:
        """Each Prelate is on the back of an Overseer, and one card cannot be in two places."""
        busy = self._log.choice("overseer") if self.has_mission else ""
        return [code for code in super().prelates() if encounter_card(code).name != busy]


class _EnSabahNur(WithMission, scenes.EnSabahNur):
    pass


SCENES: dict[str, type[Scene]] = {
    "unus": _Unus,
    "four_horsemen": _FourHorsemen,
    "apocalypse": _Apocalypse,
    "dark_beast": WithMission,
    "en_sabah_nur": _EnSabahNur,
}


def lay_out(state: AgeOfApocalypse, scene: Scene) -> None:
    scene.set_count("mission", state.starting_threat)
    scene.set_count("overseer", PER_PLAYER * len(state.players))


def _still_open(scene: Scene) -> WithMission:
    if not (isinstance(scene, WithMission) and scene.mission_open):
        raise Refusal("This game’s mission is over.", _RULE)
    return scene


def mission_attack(state: AgeOfApocalypse, move: MissionAttack, play: Play) -> AgeOfApocalypse:
    return changed_board(state, play, lambda scene: _still_open(scene).attack_mission(move.amount))


def mission_thwart(state: AgeOfApocalypse, move: MissionThwart, play: Play) -> AgeOfApocalypse:
    return changed_board(state, play, lambda scene: _still_open(scene).thwart_mission(move.amount))
