"""The five dashboards of the Phoenix Five."""

from assistant.core.play import Play
from assistant.games.united.rules import printed
from assistant.games.united.rules.effects import Effect, struck, worded
from assistant.games.united.rules.ending import ended, plan_card_facedown
from assistant.games.united.rules.state import Battle, Location
from assistant.games.united.rules.villains.base import Mission, Villain

BASE_HEALTH = 4


class PhoenixVillain(Villain):
    pair_mission = Mission("Train Hope", 3, "pair", "train-hope", "Move + Attack")

    def printed_health(self, heroes: int) -> int:
        return BASE_HEALTH

    def knocked_out(self, battle: Battle, seat: int, play: Play) -> Battle:
        if not printed.as_shipped(battle, self.name, "ko"):
            return super().knocked_out(battle, seat, play)
        play.note(f"{self.short} does not BAM! on a KO.", "phoenix-ko")
        return plan_card_facedown(battle, play)


def _strike(battle: Battle, place: int | None, gives: str, play: Play) -> Battle:
    if place is None or not battle.mirror:
        return battle
    seats = battle.standing_at(place)
    play.note(f"At {battle.locations[place].name}: {worded(battle, gives, seats)}.", "overflow")
    return struck(battle, gives, seats)


class Cyclops(PhoenixVillain):
    bam = Effect("damage", adjacent="each")

    def overflow(self, battle: Battle, place: int | None, play: Play) -> Battle:
        return battle.with_figure(0, damage=battle.figures[0].damage - 1)


class EmmaFrost(PhoenixVillain):
    bam = Effect("crisis", here="each", adjacent="one")
    crisis_is_random_play = True
    overflow_needs_location = True

    def overflow(self, battle: Battle, place: int | None, play: Play) -> Battle:
        if place is None or not battle.mirror:
            play.note("Tap each of those heroes to add the token, and the app will remind them.", "emma-crisis")
        return _strike(battle, place, "crisis", play)


class Colossus(PhoenixVillain):
    bam = Effect("armour")

    def overflow(self, battle: Battle, place: int | None, play: Play) -> Battle:
        return plan_card_facedown(battle, play)


class Magik(PhoenixVillain):
    bam = Effect("damage", here="each")
    banishes = True
    overflow_needs_location = True

    def knocked_out(self, battle: Battle, seat: int, play: Play) -> Battle:
        if printed.as_shipped(battle, self.name, "plot"):
            if battle.knockouts >= 4:
                return ended(battle, "lost", "The heroes lose: a fourth KO fulfils Magik's plot.", "magik-plot", play)
            play.note(f"Magik's plot: {battle.knockouts} of 4 KOs.", "magik-plot")
        return super().knocked_out(battle, seat, play)

    def overflow(self, battle: Battle, place: int | None, play: Play) -> Battle:
        return _strike(battle, place, "damage", play)


class Namor(PhoenixVillain):
    bam = Effect("damage", here="one")
    overflow_needs_location = True

    def overflow(self, battle: Battle, place: int | None, play: Play) -> Battle:
        if place is None:
            return battle
        play.note(f"{battle.locations[place].name} takes a Crisis token.", "namor")
        return battle.with_location(place, crisis=battle.locations[place].crisis + 1)

    def check_damage(self, battle: Battle, play: Play) -> None:
        here = battle.locations[battle.figures[0].at]
        # All six of his own Threats are the same card, unless the players have reworded one.
        reworded = f"threat-effect/{self.name}/{here.threat.card}" in battle.facts
        if battle.mirror and here.crisis and not (here.threat.cleared or here.threat.phoenix_force or reworded):
            play.forbid(f"Underwater Battleground shields Namor while {here.name} holds Crisis.", "namor")

    def check_location_effect(self, location: Location, play: Play) -> None:
        if location.crisis:
            play.note(f"Check the board: against Namor, Crisis stops {location.name}'s effect.", "namor")
