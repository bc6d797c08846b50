"""The mission area, which the campaign adds to the board of each of its scenarios."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, cast

from pydantic import Field

from assistant.core.model import Answer, Move
from assistant.core.words import counted, listed
from assistant.games.champions.packs.age_of_apocalypse.rules import scenes
from assistant.games.champions.packs.age_of_apocalypse.rules.allies import RULE, AllyId, AllyView, WithAllies
from assistant.games.champions.packs.age_of_apocalypse.rules.state import (
    MISSIONS,
    OVERSEERS,
    PER_PLAYER,
    PROFESSOR,
    SEATTLE,
    SHADOW_KING,
    SUGAR_MAN,
    WALL,
    AgeOfApocalypse,
)
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction
from assistant.games.champions.rules.board.shapes import SceneView, Tracked
from assistant.games.champions.rules.facts import encounter_card

SEA_WALL_CODE, _AGENT_CODE = "45177", "45164"
_KEY, _ATTEMPTS = "mission-attempt", 4
_COUNTED_ICONS = {SHADOW_KING: "mental", SUGAR_MAN: "physical"}
"""The Overseers whose response changes the mission's numbers, and the icon that each responds to."""
_OFFERED = range(16)
_Total = Annotated[int, Field(ge=0, le=99)]


class MissionAttack(Move):
    do = "mission_attack"
    amount: _Total = Field(default=0, title="ATK of the allies who take part")


class MissionThwart(Move):
    """Ends an attempt."""

    do = "mission_thwart"
    amount: _Total = Field(default=0, title="THW of the allies who take part")


class MissionAttempt(Move):
    """A whole attempt, worked out from the allies at the mission."""

    do = "mission_attempt"
    allies: tuple[AllyId, ...] = Field(default=(), max_length=99, title="The allies whose icon is matched")
    icons: _Total = Field(default=0, title="Discarded icons that The Shadow King or Sugar Man responds to")


@dataclass(frozen=True)
class MissionView(SceneView):
    """The board of a game of the campaign."""

    mission_allies: tuple[AllyView, ...]
    overseer_response: str
    """Empty once he is defeated."""
    overseer_icon: str
    """The icon that the `icons` of an attempt counts, if any."""


class WithMission(WithAllies):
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

    @property
    def _overseer(self) -> str:
        """His name, while he stands."""
        return self._log.choice("overseer") if self.count("overseer") else ""

    def shown(self, view: SceneView) -> SceneView:
        if not self.has_mission:
            return view
        return MissionView(
            **vars(view),
            mission_allies=self.ally_views(),
            overseer_response=OVERSEERS.get(self._overseer, ""),
            overseer_icon=_COUNTED_ICONS.get(self._overseer, ""),
        )

    def tracked(self) -> Sequence[Tracked]:
        if not self.mission_open:
            return super().tracked()
        titles = {"mission": "Mission threat", "overseer": self._log.choice("overseer")}
        if self.count("agents"):
            titles["agents"] = "Agents"
        area = [Tracked(key, "counter", title, RULE) for key, title in titles.items()]
        attempts = Tracked("attempts", "counter", "Attempts", RULE, _ATTEMPTS)
        allies = Tracked("mission_allies", "sheet", "Allies", RULE, count=len(self.allies))
        return (*super().tracked(), *area, attempts, allies)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        super().add_counters(counter, amount)
        if counter.rule == RULE and not self.mission_open:
            self._close()

    def actions(self) -> Actions:
        if not self.mission_open:
            return super().actions()
        own = {
            "mission": SceneAction("Mission attempt", self._attempt),
            "agent": SceneAction("Agent to the mission", self._agent),
        }
        return own | super().actions()

    def _agent(self) -> None:
        self._shift("agents", "Agents at the mission", encounter_card(_AGENT_CODE).starts_with(self.players))

    def _shift(self, key: str, title: str, amount: int) -> None:
        self.play.note(f"{title}: {self.count(key)} → {self.count(key) + amount}.", RULE)
        self.set_count(key, self.count(key) + amount)

    def _ask(self, text: str, detail: str, move: type[MissionAttack | MissionThwart]) -> None:
        self.play.withdraw(_KEY)
        self.play.instruct(text, RULE, detail, _KEY, [Answer.of(str(each), move(amount=each)) for each in _OFFERED])

    def _attempt(self) -> None:
        detail = f"{OVERSEERS.get(self._overseer, '')} Total ATK of those whose icon is matched:".strip()
        self._ask("Discard a card for each ally at the mission", detail, MissionAttack)

    def attack_mission(self, move: MissionAttack) -> None:
        self._attack(move.amount)
        if self.mission_won:
            self._close()
        else:
            self._ask("Thwart the mission", "Total THW of the same allies:", MissionThwart)

    def thwart_mission(self, move: MissionThwart) -> None:
        self._thwart(move.amount)

    def attempt_mission(self, move: MissionAttempt) -> None:
        if not self.allies:
            self.play.forbid("The app knows of no ally at the mission, so this attempt would be wasted.", RULE)
        matched = {ally.id: ally for ally in map(self.ally, move.allies)}
        attack, thwart = sum(each.attack for each in matched.values()), sum(each.thwart for each in matched.values())
        self.play.label = f"Mission attempt {self.count('attempts') + 1}"
        self._respond(move.icons)
        self.play.note(f"{listed(matched) or 'Nobody'} took part: ATK {attack}, THW {thwart}.", RULE)
        self._attack(attack)
        self._thwart(thwart)

    def _respond(self, icons: int) -> None:
        cause = f"{self._overseer} responded to {counted(icons, 'icon')}"
        if icons and self._overseer == SHADOW_KING:
            self._shift("mission", f"{cause}. {self._log.mission}", 2 * icons)
        elif icons and self._overseer == SUGAR_MAN:
            damage = max(PER_PLAYER * self.players - self.count("overseer"), 0)
            self._shift("overseer", f"{cause}. His hit points", min(3 * icons, damage))

    def _attack(self, amount: int) -> None:
        for key, title in (("agents", "Agents at the mission"), ("overseer", self._overseer)):
            if dealt := min(amount, self.count(key)):
                self._shift(key, title, -dealt)
                amount -= dealt
                if key == "overseer" and not self.count(key):
                    self.play.instruct(f"Put {title} in the victory display", "aoa-overseers")

    def _thwart(self, amount: int) -> None:
        """Ends an attempt. Even after the last, the allies are hurt first: one that falls is only discarded."""
        self.play.withdraw(_KEY)
        self._shift("mission", self._log.mission, -min(amount, self.count("mission")))
        if not self.mission_won:
            self._shift("attempts", "Attempts", 1)
            detail = "The app’s list of allies counts it already." if self.allies else ""
            self.play.instruct("Deal 1 damage to each ally at the mission", RULE, detail)
            self.hurt_allies()
        if not self.mission_open:
            self._close()

    def _close(self) -> None:
        title = self._log.mission
        self.change(mission_allies=())
        self.play.withdraw(_KEY)
        if self.mission_won:
            detail = "Shuffle the players’ cards there into their decks, and flip Mission Team."
            self.play.instruct(MISSIONS[title].won_now, RULE, f"{title} is defeated. {detail}")
            if title == WALL:
                for card in self.with_code(SEA_WALL_CODE):
                    self.leave(card, "removed")
            return
        self.play.instruct("Take Mission Team and the mission area out of the game", RULE, f"{title} has failed.")
        if text := MISSIONS[title].lost_now:
            self.play.instruct(text, RULE)
        if title == SEATTLE:
            self.add_threat(2 * self.players, title, RULE)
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


class _DarkBeast(WithMission, scenes.DarkBeast):
    pass


class _EnSabahNur(WithMission, scenes.EnSabahNur):
    pass


SCENES: dict[str, type[Scene]] = {
    "unus": _Unus,
    "four_horsemen": _FourHorsemen,
    "apocalypse": _Apocalypse,
    "dark_beast": _DarkBeast,
    "en_sabah_nur": _EnSabahNur,
}


def lay_out(state: AgeOfApocalypse, scene: Scene) -> None:
    scene.set_count("mission", state.starting_threat)
    scene.set_count("overseer", PER_PLAYER * len(state.players))
