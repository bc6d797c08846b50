"""The questions that the table asks of a villain, answered by the base rules."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.rules import catalogue, printed
from assistant.games.united.rules.effects import Effect
from assistant.games.united.rules.state import Bam, Battle, Kind, Location
from assistant.games.united.rules.view_parts import Step

RESCUE, THUGS, THREATS = printed.MISSION_SIZES


class Mission(NamedTuple):
    title: str
    size: int
    takes: str
    """A kind of token, "pair" or "dna"."""
    rule: str = "missions"
    cost: str = ""


class Villain:
    """A villain with no special rules. Each one that has some overrides the few answers that differ."""

    figure_names: ClassVar[tuple[str, ...]] = ()
    """Empty for a villain with one figure."""
    threat_count: ClassVar[int] = 6
    bam: ClassVar[Effect | None] = None
    pair_mission: ClassVar[Mission | None] = None
    """Takes the place of Defeat Thugs."""
    vulnerability_rule: ClassVar[str] = "vulnerable"
    draw_rule: ClassVar[str] = "card-draw"
    overflow_needs_location: ClassVar[bool] = False
    has_dna_track: ClassVar[bool] = False
    crisis_is_random_play: ClassVar[bool] = False
    """Holds wherever in the stack this dashboard lies."""
    banishes: ClassVar[bool] = False

    def __init__(self, name: str) -> None:
        self.name = name
        self.short = catalogue.short(name)

    @property
    def bam_title(self) -> str:
        """“Namor's BAM!”, or for several figures “The Skrulls' BAM!”."""
        return f"The {self.short}' BAM!" if self.figure_names else f"{self.short}'s BAM!"

    @property
    def bam_gives_armour(self) -> bool:
        return self.bam is not None and self.bam.gives == "armour"

    def printed_health(self, heroes: int) -> int | None:
        return catalogue.health().get(self.name, {}).get(str(heroes))

    def arrange(self, battle: Battle) -> Battle:
        """Puts the pieces where this villain's set-up wants them."""
        return battle

    def setup_steps(self, battle: Battle) -> list[Step]:
        if mission := self.pair_mission:
            return [Step(f"Lay out the missions, with {mission.title}", f"It replaces {THUGS}.", mission.rule)]
        return []

    def hero_turns(self, battle: Battle) -> int:
        """Hero turns between two of the villain's. Team vs Team does not ask."""
        return 2 if battle.under_pressure else 3

    def missions(self, battle: Battle) -> tuple[Mission, ...]:
        def standard(title: str, takes: Kind) -> Mission:
            size = battle.fact(printed.mission_key(title, battle.versus), printed.MISSION_SIZES[title])
            return Mission(title, size, takes)

        return (
            self.pair_mission or standard(THUGS, "defeated"),
            standard(RESCUE, "rescued"),
            standard(THREATS, "cleared"),
        )

    def placed(self, battle: Battle, team: int, mission: Mission) -> int:
        return min(mission.size, battle.teams[team].placed.get(mission.title, 0))

    def add_token(self, battle: Battle, team: int, kind: Kind, play: Play) -> Battle:
        missions = self.missions(battle)
        mission = next((each for each in missions if each.takes == kind), None)
        if mission is None:
            play.note(f"The {kind} token is discarded: {missions[0].title} replaces {THUGS}.", missions[0].rule)
        elif self.placed(battle, team, mission) == mission.size:
            play.note(f"The {kind} token is discarded: {mission.title} is complete.", "missions")
        else:
            return self.count(battle, team, mission, 1, play)
        return battle

    def count(self, battle: Battle, team: int, mission: Mission, change: int, play: Play) -> Battle:
        now, side = self.placed(battle, team, mission) + change, battle.teams[team]
        whose = f" for {side.name}" if side.name else ""
        play.note(f"{mission.title}{whose}: {now} of {mission.size}.", mission.rule)
        return battle.with_team(team, placed={**side.placed, mission.title: now})

    def under_pressure(self, battle: Battle) -> bool:
        return any(team.done for team in battle.teams)

    def protection(self, battle: Battle, done: Sequence[str]) -> str:
        """What a team with these missions done still needs before it can deal damage; empty if nothing."""
        return counted(2 - len(done), "more mission") if len(done) < 2 else ""

    def heroes_draw(self, battle: Battle, done: Sequence[str]) -> bool:
        return len(done) == 3

    def mission_reward(self, battle: Battle, play: Play) -> None:
        """Notes what completing a mission gives, beyond pressure, vulnerability and the draw."""

    def check_damage(self, battle: Battle, play: Play) -> None:
        """Forbids damage for a reason other than the missions."""

    def check_location_effect(self, location: Location, play: Play) -> None:
        """Notes what of this villain's would stop a Location's effect."""

    def can_ignore_defeat(self, battle: Battle) -> bool:
        return False

    def team_score(self, battle: Battle, dealt: int, defeated: bool, last: bool, play: Play) -> int:
        """Health tokens that a blow puts on the team's side of the Damage dashboard."""
        return dealt

    def health_becomes_crisis(self, battle: Battle) -> bool:
        """Whether a Super Villain card gives a Crisis token in place of health."""
        return False

    def knocked_out(self, battle: Battle, seat: int, play: Play) -> Battle:
        """The villain's answer to a KO. Setting `bam` where there was none sets the BAM! off."""
        line = printed.line(battle, self.name, "ko")
        if line.source != "unknown":
            play.note(f"On a KO: {line.text}", "knockout")
            return battle
        play.note("A KO sets off the dashboard's BAM! once, unless the dashboard has its own KO rule.", "knockout")
        return battle.but(bam=battle.bam or Bam())

    def overflow(self, battle: Battle, place: int | None, play: Play) -> Battle:
        """What the app can record of the overflow, once its text has been read out."""
        return battle

    def overflow_scope(self, battle: Battle, play: Play) -> None:
        """Notes a limit on whom the overflow reaches."""
