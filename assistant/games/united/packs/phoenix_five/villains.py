"""The five dashboards of the Phoenix Five."""

from assistant.core.model import Answer
from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.united.packs.phoenix_five.phoenix_force import to_mark, unnamed_threat
from assistant.games.united.packs.phoenix_five.state import PhoenixBattle, is_force
from assistant.games.united.rules import printed
from assistant.games.united.rules.battle import Location, Threat
from assistant.games.united.rules.effects import Effect, struck, verb, worded
from assistant.games.united.rules.ending import ended, plan_card_facedown
from assistant.games.united.rules.heroes import Crisis
from assistant.games.united.rules.views import Step, TrackedNumber
from assistant.games.united.rules.villains.base import Mission, Villain

BASE_HEALTH = 4
_PLOT_KNOCKOUTS = 4
_UNDERWATER = "Underwater Battleground"


class PhoenixVillain(Villain[PhoenixBattle]):
    pair_mission = Mission("Train Hope", 3, "pair", "train-hope", "Move + Attack")

    def printed_health(self, heroes: int) -> int:
        return BASE_HEALTH

    def guest_threats(self, battle: PhoenixBattle) -> list[Threat]:
        return [unnamed_threat(force=True) for _ in battle.beneath]

    def threats_step(self, battle: PhoenixBattle) -> Step | None:
        forces, rule = len(battle.beneath), "phoenix-force-threats"
        if not forces:
            return None
        if battle.own_deal:
            text = f"Swap {counted(forces, 'random Threat')} for Phoenix Force, shuffle and deal"
            return Step(text, "One on the heroes' start trades with the first regular one clockwise.", rule)
        draw = f"Draw {counted(forces, 'Phoenix Force Threat')} at random from all six."
        return Step("Lay the Threats as shown here", draw, rule)

    def knocked_out(self, battle: PhoenixBattle, seat: int, play: Play) -> PhoenixBattle:
        if not printed.as_shipped(battle, self.name, "ko"):
            return super().knocked_out(battle, seat, play)
        play.note(f"{self.short} did not BAM! on a KO.", "phoenix-ko")
        return plan_card_facedown(battle, play)


def _strike(battle: PhoenixBattle, place: int | None, gives: str, play: Play) -> PhoenixBattle:
    """An overflow that reaches each hero at its Location."""
    if place is None or not battle.mirror:
        return battle
    seats, name = battle.standing_at(place), battle.locations[place].name
    if seats:
        play.instruct(f"{verb(gives)} {worded(battle, gives, seats)}", "overflow", f"Overflow at {name}.")
    else:
        play.note(f"The overflow at {name} reached nobody.", "overflow")
    return struck(battle, gives, seats)


class Cyclops(PhoenixVillain):
    bam = Effect("damage", adjacent="each")

    def overflow(self, battle: PhoenixBattle, place: int | None, play: Play) -> PhoenixBattle:
        play.note("Overflow: Cyclops gained 1 health.", "overflow")
        return battle.with_figure(0, damage=battle.figures[0].damage - 1)


class EmmaFrost(PhoenixVillain):
    bam = Effect("crisis", here="each", adjacent="one")
    crisis_is_random_play = True
    overflow_needs_location = True

    def overflow(self, battle: PhoenixBattle, place: int | None, play: Play) -> PhoenixBattle:
        if place is None or not battle.mirror:
            names = [hero.name for hero in battle.heroes if not hero.down]
            answers = [Answer.of(name, Crisis(hero=name)) for name in names]
            how = "Tap each of them, and the app will remind them."
            play.withdraw("overflow")
            play.instruct("Give 1 Crisis to each hero where it overflows", "emma-crisis", how, "overflow", answers)
        return _strike(battle, place, "crisis", play)


class Colossus(PhoenixVillain):
    bam = Effect("armour")

    def bam_effect(self, battle: PhoenixBattle, play: Play) -> PhoenixBattle:
        play.note("Colossus's armour is on: until the villain's next turn it stops 1 damage a hero turn.", "armour")
        return battle.but(armour=True)

    def conditions(self, battle: PhoenixBattle) -> list[str]:
        return ["Armour"] if battle.armour else []

    def overflow(self, battle: PhoenixBattle, place: int | None, play: Play) -> PhoenixBattle:
        return plan_card_facedown(battle, play)


class Magik(PhoenixVillain):
    bam = Effect("damage", here="each")
    banishes = True
    overflow_needs_location = True

    def numbers(self, battle: PhoenixBattle) -> list[TrackedNumber]:
        if not printed.as_shipped(battle, self.name, "plot"):
            return []
        return [TrackedNumber("Knockouts", "knockouts", battle.knockouts, _PLOT_KNOCKOUTS, "magik-plot")]

    def knocked_out(self, battle: PhoenixBattle, seat: int, play: Play) -> PhoenixBattle:
        if printed.as_shipped(battle, self.name, "plot"):
            if battle.knockouts >= _PLOT_KNOCKOUTS:
                return ended(battle, "lost", "The heroes lose: a fourth KO fulfils Magik's plot.", "magik-plot", play)
            play.note(f"Magik's plot: {battle.knockouts} of {_PLOT_KNOCKOUTS} KOs.", "magik-plot")
        return super().knocked_out(battle, seat, play)

    def overflow(self, battle: PhoenixBattle, place: int | None, play: Play) -> PhoenixBattle:
        return _strike(battle, place, "damage", play)


class Namor(PhoenixVillain):
    bam = Effect("damage", here="one")
    crisis_stops_effects = True
    overflow_needs_location = True

    def overflow(self, battle: PhoenixBattle, place: int | None, play: Play) -> PhoenixBattle:
        if place is None:
            return battle
        text = f"Discard the Civilians at {battle.locations[place].name}, and put 1 Crisis there"
        play.instruct(text, "namor", "Overflow.")
        return battle.with_location(place, crisis=battle.locations[place].crisis + 1)

    def _may_be_underwater(self, battle: PhoenixBattle) -> bool:
        here = battle.locations[battle.figures[0].at]
        # All six of his own Threats are the same card, unless the players have reworded one.
        reworded = f"threat-effect/{self.name}/{here.threat.card}" in battle.facts
        return battle.mirror and here.crisis > 0 and not (here.threat.cleared or is_force(here.threat) or reworded)

    def shielded_by(self, battle: PhoenixBattle) -> str:
        # In the players' own deal, a Threat that they have not named may be a Phoenix Force one.
        known = battle.locations[battle.figures[0].at].threat.card or not to_mark(battle)
        return _UNDERWATER if known and self._may_be_underwater(battle) else ""

    def check_damage(self, battle: PhoenixBattle, play: Play) -> None:
        place = battle.locations[battle.figures[0].at].name
        play.withdraw("shield")
        if self.shielded_by(battle):
            play.forbid(f"{_UNDERWATER} shields Namor while {place} holds Crisis.", "namor")
        elif self._may_be_underwater(battle):
            why = f"If it is {_UNDERWATER}, Namor is safe there: undo the damage."
            play.instruct(f"Check the Threat at {place}", "namor", why, "shield")

    def check_location_effect(self, location: Location, play: Play) -> None:
        if location.crisis:
            play.instruct(f"Check the board: against Namor, Crisis stops {location.name}'s effect", "namor", key="camp")
