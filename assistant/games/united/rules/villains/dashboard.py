"""A villain who plays by the facts of a dashboard in `resources/united`."""

from collections.abc import Iterator, Sequence

from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.rules import catalogue, printed
from assistant.games.united.rules.battle import RING, B, Kind, opposite
from assistant.games.united.rules.consequences import carry_out
from assistant.games.united.rules.effects import Effect, effects_of
from assistant.games.united.rules.ending import ended
from assistant.games.united.rules.views import Step
from assistant.games.united.rules.villains.base import Mission, Villain, discard

_SHIELD_REACH = {"always": range(RING), "here": (0,), "near": (-1, 0, 1)}


class DashboardVillain(Villain[B]):
    """A pack subclasses it for a villain who needs more than the facts can say."""

    since = 1

    def __init__(self, name: str, content: int = 0) -> None:
        super().__init__(name, content)
        self.facts = facts = catalogue.dashboard(name, content)
        self.figure_names = tuple(each["name"] for each in facts.get("figures", ()))
        self.threat_count = len(catalogue.threat_cards(name, content)) or RING
        self.threat_places = facts.get("threat_places")
        self.facedown_threats = facts.get("facedown_threats", False)
        self.banishes = facts.get("replaces_heroes", False)
        self.has_health = not facts.get("healthless")
        self.crisis_stops_effects = facts.get("crisis_stops_effects", False)
        self.overflow_needs_location = any(effect.needs_positions for effect in self._effects("overflow"))

    def _effects(self, part: str) -> tuple[Effect, ...]:
        return effects_of(self.facts.get("effects", {}).get(part, ()))

    def bam_effects(self, figure: int) -> tuple[Effect, ...]:
        return effects_of(self.facts["figures"][figure]["bam"]) if self.figure_names else self._effects("bam")

    def bam_figures(self, standing: Sequence[int]) -> Sequence[int]:
        if not self.figure_names:
            return ()
        return range(len(self.figure_names)) if self.facts.get("defeated_figures_act") else standing

    def extra_health(self, figure: int, heroes: int) -> int:
        own = self.facts["figures"][figure].get("health") if self.figure_names else None
        return catalogue.for_heroes(own, heroes) - catalogue.for_heroes(self.facts["health"], heroes) if own else 0

    def arrange(self, battle: B) -> B:
        for index, figure in enumerate(self.facts.get("figures", ())):
            battle = battle.with_figure(index, at=(opposite(battle.start) + figure["steps"]) % RING)
        return battle

    def setup_steps(self, battle: B) -> list[Step]:
        steps = super().setup_steps(battle)
        if "setup" in self.facts:
            steps.append(Step(f"Follow {self.short}'s own set-up", self.facts["setup"], "dashboards"))
        return steps

    def missions(self, battle: B) -> tuple[Mission, ...]:
        return () if "own_mission" in self.facts else super().missions(battle)

    def add_token(self, battle: B, team: int, kind: Kind, play: Play) -> B:
        if "own_mission" not in self.facts:
            return super().add_token(battle, team, kind, play)
        if mission := self.facts["own_mission"]:
            play.withdraw("own-mission")
            play.instruct(f"Put the {kind} token on {mission}, if it is next", "dashboards", key="own-mission")
        else:
            discard(kind, "This game has no missions", "dashboards", play)
        return battle

    def under_pressure(self, battle: B) -> bool:
        if "pressure" in self.facts:
            return bool(self.facts["pressure"] == "always")
        return bool(battle.vulnerable_switch) if self.facts.get("own_mission") else super().under_pressure(battle)

    def protection(self, battle: B, done: Sequence[str]) -> str:
        if not self.has_health:
            return "another way to win"
        left = self.facts.get("missions_needed", 2) - len(done)
        return self.facts.get("own_mission") or (counted(left, "more mission") if left > 0 else "")

    def missions_full(self, battle: B) -> int:
        """The most missions that any team has filled, those of the move being played included."""
        missions, teams = self.missions(battle), range(len(battle.teams))
        return max(sum(self.placed(battle, team, each) == each.size for each in missions) for team in teams)

    def _shields(self, battle: B) -> list[catalogue.ThreatCard]:
        cards = (printed.threat_card(battle, each.threat) for each in battle.locations if not each.threat.cleared)
        return list(dict.fromkeys(card for card in cards if card.shields))

    def _mind_shields(self, battle: B, play: Play) -> None:
        """Reminds the heroes of each Threat that changes their damage in a way that the app does not apply."""
        play.withdraw("shield")
        for card in self._shields(battle):
            if card.shields == "partly" or not battle.mirror:
                play.instruct(f"Mind {card.name} when you deal damage", "shields", card.text, "shield")

    def holds_damage(self, battle: B, figure: int, amount: int, team: int, play: Play) -> B | None:
        saviour = next((card for card in self._shields(battle) if card.shields == "from-defeat"), None)
        full = self.base_health(battle)
        if not (battle.mirror and saviour and full):
            return None
        play.instruct("Leave the villain 1 health", "shields", f"{saviour.name} is in play.")
        damage = full + self.extra_health(figure, len(battle.heroes)) - 1
        if battle.versus:
            dealt = damage - battle.figures[figure].damage
            battle = battle.with_team(team, damage=battle.teams[team].damage + dealt)
        return battle.with_figure(figure, damage=damage)

    def _shields_in_reach(self, battle: B) -> Iterator[tuple[str, str]]:
        """Each Threat and its Location. Only a mirrored board surely says which are left, and where the villain is."""
        for place, location in enumerate(battle.locations if battle.mirror else ()):
            card = printed.threat_card(battle, location.threat)
            shielded = [(place + steps) % RING for steps in _SHIELD_REACH.get(card.shields, ())]
            if not location.threat.cleared and battle.figures[0].at in shielded:
                yield card.name, location.name

    def shielded_by(self, battle: B) -> str:
        return next((threat for threat, _place in self._shields_in_reach(battle)), "")

    def check_damage(self, battle: B, play: Play) -> None:
        self._mind_shields(battle, play)
        for threat, place in self._shields_in_reach(battle):
            play.forbid(f"{threat}, at {place}, keeps {self.short} from damage.", "shields")

    def turn_begins(self, battle: B, play: Play) -> B:
        seat = battle.turn.hero
        play.withdraw("with-crisis")  # The turn may have been given to another hero.
        if seat is None and "villain_turn" in self.facts:
            play.instruct(self.facts["villain_turn"], "dashboards")
        elif seat is not None and battle.heroes[seat].crisis and "with_crisis" in self.facts:
            why = f"{battle.heroes[seat].name} has Crisis."
            play.instruct(self.facts["with_crisis"], "dashboards", why, "with-crisis")
        if seat is not None and battle.teams[battle.team_of(seat)].can_damage:
            self._mind_shields(battle, play)
        return battle

    def turn_ends(self, battle: B, play: Play) -> B:
        if self.facts.get("outlasted") and not battle.master_plan:
            return ended(battle, "won", f"The heroes have outlasted {self.short}.", "dashboards", play)
        return battle

    def settle(self, battle: B, play: Play) -> B:
        if not printed.as_shipped(battle, self.name, "plot"):
            return battle
        # In solo all three lie down on any KO, and the mode's own count decides.
        if self.facts.get("all_down_loses") and not battle.solo and all(hero.down for hero in battle.heroes):
            return ended(battle, "lost", "The heroes lose: all of them are down at once.", "dashboards", play)
        full, most = self.base_health(battle), self.facts.get("losing_health")
        if most and full and full - battle.figures[0].damage >= most:
            return ended(battle, "lost", f"The heroes lose: {self.short} reached {most} health.", "dashboards", play)
        return battle

    def banished(self, battle: B, seat: int, play: Play) -> B:
        play.instruct(
            f"{battle.heroes[seat].name}: leave the game", "dashboards", "A new hero takes over.", f"banished/{seat}"
        )
        return battle

    def bring_in(self, battle: B, old: str, new: str, play: Play) -> None:
        play.instruct(f"Replace {old} with {new}, as the dashboard says", "dashboards")

    def knocked_out(self, battle: B, seat: int, play: Play) -> B:
        if not (self._effects("ko") and printed.as_shipped(battle, self.name, "ko")):
            return super().knocked_out(battle, seat, play)
        place = battle.heroes[seat].at if battle.mirror else None
        return carry_out(battle, self._effects("ko"), place, "For the KO.", "knockout", play)

    def overflow(self, battle: B, place: int | None, play: Play) -> B:
        source = "Overflow." if place is None else f"Overflow at {battle.locations[place].name}."
        battle = carry_out(
            battle, self._effects("overflow"), place if battle.mirror else None, source, "overflow", play
        )
        if self._effects("overflow") and not play.notes:
            play.note("The overflow reached nobody.", "overflow")
        return battle
