"""The mission area, which the campaign adds to the board of each of its scenarios."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, cast

from pydantic import Field

from assistant.core.model import Answer, Move
from assistant.core.words import counted, listed
from assistant.games.champions.packs.age_of_apocalypse.rules import scenes
from assistant.games.champions.packs.age_of_apocalypse.rules.allies import RULE, AllyId, AllyView, WithAllies
from assistant.games.champions.packs.age_of_apocalypse.rules.state import (
    ABYSS,
    MIKHAIL,
    MISSIONS,
    OVERSEERS,
    PER_PLAYER,
    PROFESSOR,
    SEATTLE,
    SHADOW_KING,
    SINISTER,
    SUGAR_MAN,
    WALL,
    AgeOfApocalypse,
)
from assistant.games.champions.rules.board.scene import Actions, Scene, SceneAction
from assistant.games.champions.rules.board.shapes import SceneView, Tracked
from assistant.games.champions.rules.facts import encounter_card

SEA_WALL_CODE, _AGENT_CODE = "45177", "45164"
_KEY, _HURT_KEY, _ATTEMPTS = "mission-attempt", "mission-damage", 4
_AGENTS = "The Agents’ hit points"
_COUNTED_ICONS = {SHADOW_KING: "mental", SUGAR_MAN: "physical"}
"""The Overseers whose response changes the mission's numbers, and the icon that each responds to."""
_BY_THE_PLAYERS = {
    ABYSS: "Those cards match nobody.",
    MIKHAIL: "Take it off their hit points here, before you tick.",
}
"""What the sheet of allies adds to an Overseer's response."""
_Total = Annotated[int, Field(ge=0, le=99)]


class MissionResponse(Move):
    do = "mission_response"
    amount: _Total = Field(default=0, title="Discarded icons that The Shadow King or Sugar Man responds to")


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
    mission: str
    wild_matches: bool
    """False while the Overseer takes the cards with a wild icon."""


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
        reminder = "\n\n".join(filter(None, (view.scheme.reminder, self._standing_of_mission())))
        return MissionView(
            **vars(replace(view, scheme=replace(view.scheme, reminder=reminder))),
            mission_allies=self.ally_views(),
            overseer_response=f"{OVERSEERS.get(self._overseer, '')} {_BY_THE_PLAYERS.get(self._overseer, '')}".strip(),
            overseer_icon=_COUNTED_ICONS.get(self._overseer, ""),
            mission=self._log.mission,
            wild_matches=self._overseer != ABYSS,
        )

    def _standing_of_mission(self) -> str:
        title, team = self._log.mission, f"{self.name(self.board.first_player)} has Mission Team"
        if not self.mission_open:
            return f"{title} is defeated. {team}." if self.mission_won else f"{title} has failed."
        if title == PROFESSOR:
            return f"Defeat {title} before Apocalypse, or the campaign is lost. {team}: attempts are under Allies."
        return f"Mission: {title}. {team}: attempts are under Allies."

    @property
    def _agents(self) -> int:
        """An attempt's damage runs on from one to the next, so only one is ever hurt, and a sum tells it all."""
        return -(-self.count("agents") // encounter_card(_AGENT_CODE).starts_with(self.players))

    def tracked(self) -> Sequence[Tracked]:
        if not self.mission_open:
            return super().tracked()
        titles = {"mission": "Mission threat", "overseer": self._log.choice("overseer")}
        if self.count("agents"):
            titles["agents"] = counted(self._agents, "Agent")
        area = [Tracked(key, "counter", title, RULE) for key, title in titles.items()]
        attempts = Tracked("attempts", "counter", "Attempts", RULE, _ATTEMPTS)
        allies = Tracked("mission_allies", "sheet", "Allies", RULE, count=len(self.allies))
        return (*super().tracked(), *area, attempts, allies)

    def add_counters(self, counter: Tracked, amount: int) -> None:
        if counter.rule != RULE:
            super().add_counters(counter, amount)
            return
        if counter.key == "overseer" and amount < 0 and self._overseer and self.count("agents"):
            self.play.forbid(f"{self._overseer} takes no damage while an Agent is at the mission.", RULE)
        title = _AGENTS if counter.key == "agents" else counter.title
        self._shift(counter.key, title, max(amount, -self.count(counter.key)))
        if not self.mission_open:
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
        card = encounter_card(_AGENT_CODE)
        if self._agents >= card.copies:
            self.play.forbid(f"All {card.copies} copies of {card.name} are at the mission already.", RULE)
        self._shift("agents", _AGENTS, card.starts_with(self.players))

    def _shift(self, key: str, title: str, amount: int) -> None:
        overseer, agents = self._overseer, self._agents
        self.play.note(f"{title}: {self.count(key)} → {self.count(key) + amount}.", RULE)
        self.set_count(key, self.count(key) + amount)
        if self._agents < agents:
            self.play.instruct(f"Discard {counted(agents - self._agents, 'Agent')} from the mission", RULE)
        if overseer and not self._overseer:
            self.play.instruct(f"Put {overseer} in the victory display", "aoa-overseers")
        if key == "mission" and not self.count(key) and not self.mission_won:
            self.play.note("The mission is not defeated while a minion is there.", RULE)

    def _ask(
        self, text: str, detail: str, move: type[MissionResponse | MissionAttack | MissionThwart], most: int = 15
    ) -> None:
        self.play.withdraw(_KEY)
        answers = [Answer.of(str(each), move(amount=each)) for each in range(most + 1)]
        self.play.instruct(text, RULE, detail, _KEY, answers)

    @property
    def _overseer_damage(self) -> int:
        return max(PER_PLAYER * self.players - self.count("overseer"), 0)

    def _attempt(self) -> None:
        self.play.withdraw(_HURT_KEY)
        text, response = "Discard a card for each ally at the mission", OVERSEERS.get(self._overseer, "")
        if self._overseer == SHADOW_KING or (self._overseer == SUGAR_MAN and self._overseer_damage):
            icon = _COUNTED_ICONS[self._overseer].capitalize()
            self._ask(text, f"{response} {icon} icons discarded:", MissionResponse, 4)
        else:
            self._ask(text, f"{response} Total ATK of those whose icon is matched:".strip(), MissionAttack)

    def respond_at_mission(self, move: MissionResponse) -> None:
        self.play.label = "The Overseer’s response"
        self._respond(move.amount)
        self._ask("Give each ally a card", "Total ATK of those whose icon is matched:", MissionAttack)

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
        if self._overseer == SINISTER and not _can_differ([each for each in self.ally_views() if each.id in matched]):
            self.play.forbid(f"{SINISTER} lets each icon go to only one ally, so these cannot all be matched.", RULE)
        self.play.withdraw(_HURT_KEY)
        self.play.label = f"Mission attempt {self.count('attempts') + 1}"
        self._respond(move.icons)
        self.play.note(f"{listed(matched) or 'Nobody'} took part: ATK {attack}, THW {thwart}.", RULE)
        self._attack(attack)
        self._thwart(thwart)

    def _respond(self, icons: int) -> None:
        cause = f"{self._overseer} responded to {counted(icons, 'icon')}"
        if icons and self._overseer == SHADOW_KING:
            self._shift("mission", f"{cause}. {self._log.mission}", 2 * icons)
        elif icons and self._overseer == SUGAR_MAN and self._overseer_damage:
            self._shift("overseer", f"{cause}. His hit points", min(3 * icons, self._overseer_damage))

    def _attack(self, amount: int) -> None:
        for key, title in (("agents", _AGENTS), ("overseer", self._overseer)):
            if dealt := min(amount, self.count(key)):
                self._shift(key, title, -dealt)
                amount -= dealt

    def _thwart(self, amount: int) -> None:
        """Ends an attempt. Even after the last, the allies are hurt first: one that falls is only discarded."""
        self.play.withdraw(_KEY)
        if removed := min(amount, self.count("mission")):
            self._shift("mission", self._log.mission, -removed)
        if not self.mission_won:
            self._shift("attempts", "Attempts", 1)
            detail = "The app’s list of allies counts it already." if self.allies else ""
            self.play.instruct("Deal 1 damage to each ally at the mission", RULE, detail, _HURT_KEY)
            self.hurt_allies()
        if not self.mission_open:
            self._close()

    def _close(self) -> None:
        title = self._log.mission
        self.change(mission_allies=())
        self.play.withdraw(_KEY)
        if self.mission_won:
            detail = "Shuffle the players’ cards there into their decks, and flip Mission Team."
            self.play.instruct(f"{title} is defeated", RULE, detail)
            self.play.instruct(MISSIONS[title].won_now, RULE)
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


def _can_differ(allies: Collection[AllyView]) -> bool:
    """Whether four cards with different icons could match them all. The wild one covers a single repeat."""
    needed = Counter(each.icon for each in allies if each.icon != "wild")
    return len(allies) <= 4 and needed.total() - len(needed) <= 1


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
