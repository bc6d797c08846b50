"""The questions that the table asks of a villain, answered by the base rules."""

from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple

from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.rules import catalogue, printed
from assistant.games.united.rules.battle import B, Bam, Hero, Kind, Location, Threat
from assistant.games.united.rules.effects import Effect
from assistant.games.united.rules.views import Step, TrackedNumber

RESCUE, THUGS, THREATS = printed.MISSION_SIZES


class Mission(NamedTuple):
    title: str
    size: int
    takes: str
    """A kind of token, "pair", or a word of a pack's for a mission that counts in its own way."""
    rule: str = "missions"
    cost: str = ""


def discard(kind: Kind, why: str, rule: str, play: Play) -> None:
    """Says that a token has no place on any mission."""
    play.withdraw(f"discard/{kind}")
    play.instruct(f"Discard the {kind} token", rule, f"{why}.", f"discard/{kind}")


class Villain(Generic[B]):
    """A villain with no special rules. Each one that has some overrides the few answers that differ.

    `B` is its pack's subclass of `Battle`, or `Battle` if it reads no state of the pack's.
    """

    since: ClassVar[int] = 0
    """The content number from which a table plays the villain by this class."""
    figure_names: tuple[str, ...] = ()
    """Empty for a villain with one figure."""
    threat_count: int = 6
    threat_places: Sequence[int] | None = None
    """The steps clockwise from the villain's start at which Threats are dealt, where it is not all six."""
    facedown_threats: bool = False
    has_health: bool = True
    crisis_stops_effects: bool = False
    """Whether Crisis on a Location stops its End of Turn effect."""
    bam: ClassVar[Effect | None] = None
    pair_mission: ClassVar[Mission | None] = None
    pair_replaces: ClassVar[str] = THUGS
    vulnerability_rule: ClassVar[str] = "vulnerable"
    draw_rule: ClassVar[str] = "card-draw"
    overflow_needs_location: bool = False
    has_dna_track: ClassVar[bool] = False
    crisis_is_random_play: ClassVar[bool] = False
    """Holds wherever in the stack this dashboard lies."""
    banishes: bool = False

    def __init__(self, name: str, content: int = 0) -> None:
        self.name, self.content = name, content
        self.short = catalogue.short(name)

    @property
    def subject(self) -> str:
        """The name at the start of a sentence."""
        return f"The {self.short}" if self.name in catalogue.marked("plural") else self.short

    @property
    def bam_title(self) -> str:
        return f"The {self.short}' BAM!" if self.name in catalogue.marked("plural") else f"{self.short}'s BAM!"

    @property
    def bam_called(self) -> str:
        """The title in the middle of a sentence."""
        return f"the {self.short}' BAM!" if self.name in catalogue.marked("plural") else self.bam_title

    @property
    def bam_gives_armour(self) -> bool:
        return self.bam is not None and self.bam.gives == "armour"

    def printed_health(self, heroes: int) -> int | None:
        health: dict[str, int] = catalogue.dashboard(self.name, self.content).get("health", {})
        return health.get(str(heroes))

    def base_health(self, battle: B) -> int | None:
        """The printed health against this many heroes, or what the players entered in its place."""
        count = len(battle.heroes)
        return battle.fact(printed.health_key(self.name, count), self.printed_health(count))

    def extra_health(self, figure: int, heroes: int) -> int:
        """How much more health this figure has than the printed health."""
        return 0

    def bam_effects(self, figure: int) -> tuple[Effect, ...]:
        """A BAM! that is a list of effects, in place of the one `bam`."""
        return ()

    def bam_figures(self, standing: Sequence[int]) -> Sequence[int]:
        """The figures that can BAM!, where each has its own."""
        return ()

    def choice_among(self, battle: B, seats: tuple[int, ...]) -> tuple[int, ...]:
        """Narrows the heroes of whom its BAM! reaches one."""
        return seats

    def marks(self, battle: B, hero: Hero) -> list[str]:
        """What of the villain's lies in front of this hero, each in a word."""
        return []

    def turn_begins(self, battle: B, play: Play) -> B:
        """Follows the start of any turn: `battle.turn` is the new one."""
        return battle

    def turn_ends(self, battle: B, play: Play) -> B:
        return battle

    def bring_in(self, battle: B, old: str, new: str, play: Play) -> None:
        """Says how the hero who takes over from a banished one comes onto the board."""
        kept = ", but keep any Super Hero card" if battle.mode == "super-villain" else ""
        play.instruct(f"Replace {old} with {new}, lying down", "banishment", f"Discard all Action tokens{kept}.")

    def banished(self, battle: B, seat: int, play: Play) -> B:
        """Sends a KO'd hero away, for a villain who `banishes`."""
        text = f"{battle.heroes[seat].name} is banished: discard all Action tokens"
        play.instruct(text, "banishment", key=f"banished/{seat}")
        return battle.with_hero(seat, tokens={})

    def arrange(self, battle: B) -> B:
        """Puts the pieces where this villain's set-up wants them."""
        return battle

    def setup_steps(self, battle: B) -> list[Step]:
        if mission := self.pair_mission:
            return [
                Step(f"Lay out the missions, with {mission.title}", f"It replaces {self.pair_replaces}.", mission.rule)
            ]
        return []

    def guest_threats(self, battle: B) -> list[Threat]:
        """Threats from elsewhere, each of which is dealt in place of a random one of the villain's own."""
        return []

    def threats_step(self, battle: B) -> Step | None:
        """The checklist's step for dealing the Threats, where it is not the usual one."""
        return None

    def settle(self, battle: B, play: Play) -> B:
        """Brings its own state into line after any move, before missions and the win are judged."""
        return battle

    def numbers(self, battle: B) -> list[TrackedNumber]:
        """The numbers that its dashboard shows beside the health."""
        return []

    def conditions(self, battle: B) -> list[str]:
        """What protects or marks the villain for now. Every dashboard of the stack is asked."""
        return []

    def bam_effect(self, battle: B, play: Play) -> B:
        """Carries out a BAM! whose `Effect` reaches no hero."""
        return battle

    def hero_turns(self, battle: B) -> int:
        """Hero turns between two of the villain's. Team vs Team does not ask."""
        return 2 if battle.under_pressure else 3

    def missions(self, battle: B) -> tuple[Mission, ...]:
        def standard(title: str, takes: Kind) -> Mission:
            size = battle.fact(printed.mission_key(title, battle.versus), printed.MISSION_SIZES[title])
            return Mission(title, size, takes)

        usual = standard(THUGS, "defeated"), standard(RESCUE, "rescued"), standard(THREATS, "cleared")
        pair = self.pair_mission
        return tuple(pair if pair and each.title == self.pair_replaces else each for each in usual)

    def placed(self, battle: B, team: int, mission: Mission) -> int:
        return min(mission.size, battle.teams[team].placed.get(mission.title, 0))

    def add_token(self, battle: B, team: int, kind: Kind, play: Play) -> B:
        missions = self.missions(battle)
        mission = next((each for each in missions if each.takes == kind), None)
        if mission is None:
            pair = self.pair_mission or missions[0]
            discard(kind, f"{pair.title} replaces {self.pair_replaces}", pair.rule, play)
        elif self.placed(battle, team, mission) == mission.size:
            discard(kind, f"{mission.title} is complete", "missions", play)
        else:
            return self.count(battle, team, mission, 1, play)
        return battle

    def count(self, battle: B, team: int, mission: Mission, change: int, play: Play) -> B:
        now, side = self.placed(battle, team, mission) + change, battle.teams[team]
        whose = f" for {side.name}" if side.name else ""
        play.note(f"{mission.title}{whose}: {now} of {mission.size}.", mission.rule)
        return battle.with_team(team, placed={**side.placed, mission.title: now})

    def take_token(self, battle: B, team: int, mission: Mission, kind: str | None, play: Play) -> B:
        """Takes a token off a mission that has one."""
        return self.count(battle, team, mission, -1, play)

    def mission_for(self, battle: B, kind: str | None) -> Mission | None:
        """The mission that holds tokens of this kind."""
        return next((each for each in self.missions(battle) if each.takes == kind), None)

    def wants(self, battle: B, team: int) -> str:
        """The tokens that a mission which fills in an order takes next."""
        return ""

    def tokens_placed(self, battle: B, mission: Mission) -> int:
        """The tokens on a mission, of all teams together."""
        return sum(self.placed(battle, team, mission) for team in range(len(battle.teams)))

    def under_pressure(self, battle: B) -> bool:
        return any(team.done for team in battle.teams)

    def protection(self, battle: B, done: Sequence[str]) -> str:
        """What a team with these missions done still needs before it can deal damage; empty if nothing."""
        return counted(2 - len(done), "more mission") if len(done) < 2 else ""

    def heroes_draw(self, battle: B, done: Sequence[str]) -> bool:
        return len(done) == 3

    def mission_reward(self, battle: B, play: Play) -> None:
        """Notes what completing a mission gives, beyond pressure, vulnerability and the draw."""

    def shielded_by(self, battle: B) -> str:
        """Names what `check_damage` would refuse damage for; empty if nothing."""
        return ""

    def check_damage(self, battle: B, play: Play) -> None:
        """Forbids damage for a reason other than the missions."""

    def check_location_effect(self, location: Location, play: Play) -> None:
        """Notes what of this villain's would stop a Location's effect."""

    def can_ignore_defeat(self, battle: B) -> bool:
        return False

    def before_damage(self, battle: B, play: Play) -> B:
        """Finishes with earlier damage that is still waiting to land."""
        return battle

    def holds_damage(self, battle: B, figure: int, amount: int, team: int, play: Play) -> B | None:
        """Keeps back damage that would defeat a figure, while a question about it is open; None lets it land."""
        return None

    def health_lost(self, battle: B, figure: int, amount: int) -> B:
        """Follows a figure's loss of health, by damage or by a correction. A correction upward is negative."""
        return battle

    def gains_instead(self, battle: B, play: Play) -> B:
        """What a Super Villain card gives in place of health, where `health_becomes_crisis` says that it does."""
        return battle

    def team_score(self, battle: B, dealt: int, defeated: bool, last: bool, play: Play) -> int:
        """Health tokens that a blow puts on the team's side of the Damage dashboard."""
        return dealt

    def health_becomes_crisis(self, battle: B) -> bool:
        """Whether a Super Villain card gives a Crisis token in place of health."""
        return False

    def knocked_out(self, battle: B, seat: int, play: Play) -> B:
        """The villain's answer to a KO. Setting `bam` sets the BAM! off."""
        line = printed.line(battle, self.name, "ko")
        if line.source != "unknown":
            play.instruct(f"Resolve the KO: {line.text}", "knockout")
            return battle
        if printed.line(battle, self.name, "bam").source == "unknown":
            play.note("The KO set off the BAM! once. If your dashboard has a KO rule, follow that instead.", "knockout")
        else:
            play.note("The KO set off the dashboard's BAM! once, as a dashboard with no KO rule does.", "knockout")
        return battle.but(bam=Bam())

    def overflow(self, battle: B, place: int | None, play: Play) -> B:
        """Carries out the overflow. Unless this says what to do, the dashboard's line is read out."""
        return battle

    def overflow_scope(self, battle: B, play: Play) -> None:
        """Notes a limit on whom the overflow reaches."""
