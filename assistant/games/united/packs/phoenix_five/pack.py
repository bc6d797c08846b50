"""What the Phoenix Five box adds to any game."""

from collections.abc import Iterable
from typing import Any

from assistant.core.game import on, registered
from assistant.core.play import Play
from assistant.games.united.packs.phoenix_five import crisis, phoenix_force
from assistant.games.united.packs.phoenix_five.state import (
    PhoenixBattle,
    PhoenixThreat,
    PhoenixThreatView,
    PhoenixTurn,
    PhoenixView,
    is_force,
)
from assistant.games.united.packs.phoenix_five.villains import Colossus, Cyclops, EmmaFrost, Magik, Namor
from assistant.games.united.rules.battle import Threat
from assistant.games.united.rules.catalogue import ThreatCard
from assistant.games.united.rules.pack import OpenQuestion, Pack
from assistant.games.united.rules.printed import Gist
from assistant.games.united.rules.villains import stack

OTHER_VERSIONS = {"Cyclops (First Class)": "Cyclops", "Darkchild": "Magik"}


class PhoenixFive(Pack[PhoenixBattle]):
    villains = (
        ("Cyclops (Phoenix Five)", Cyclops),
        ("Emma Frost (Phoenix Five)", EmmaFrost),
        ("Colossus (Phoenix Five)", Colossus),
        ("Magik (Phoenix Five)", Magik),
        ("Namor (Phoenix Five)", Namor),
    )
    parts = (PhoenixBattle, PhoenixTurn, PhoenixThreat, PhoenixView, PhoenixThreatView)
    rules = registered(
        on(crisis.RandomCard, crisis.random_card),
        on(phoenix_force.PlacePhoenixForce, phoenix_force.place_phoenix_force),
    )

    def screens(self) -> Any:
        from assistant.games.united.packs.phoenix_five.panels.screens import SCREENS

        return SCREENS

    def set_up(self, battle: PhoenixBattle, play: Play) -> PhoenixBattle:
        return phoenix_force.judged(battle, play)

    def start_moved(self, battle: PhoenixBattle, play: Play) -> PhoenixBattle:
        return phoenix_force.judged(battle, play)

    def admit_hero(self, name: str, locked: tuple[str, ...], play: Play) -> None:
        if name in locked:
            play.forbid(f"{name} is locked until the Phoenix Five's {name} has been defeated.", "locked-heroes")
        elif OTHER_VERSIONS.get(name) in locked:
            why = f"It is a version of {OTHER_VERSIONS[name]}, who is locked."
            play.instruct(f"Agree whether the lock covers {name}", "other-versions", why)

    def threat_card(self, battle: PhoenixBattle, threat: Threat) -> ThreatCard | None:
        if not is_force(threat):
            return None
        text = battle.fact(phoenix_force.EFFECT, "") or phoenix_force.PHOENIX_FORCE_HINT
        return ThreatCard(
            phoenix_force.PHOENIX_FORCE,
            text=text,
            rule="phoenix-force-cards",
            fact=phoenix_force.EFFECT,
            turn_start=True,
        )

    def turn_ends(self, battle: PhoenixBattle, play: Play) -> PhoenixBattle:
        return crisis.discard_crisis(battle, play).with_turn(armour_spent=False)

    def turn_begins(self, battle: PhoenixBattle, play: Play) -> PhoenixBattle:
        seat = battle.turn.hero
        if seat is None:
            if battle.armour:
                play.note("Colossus's armour wore off.", "armour")
            return battle.but(armour=False)
        due = battle.heroes[seat].crisis if any(villain.crisis_is_random_play for villain in stack(battle)) else 0
        if due:
            play.note(f"{battle.heroes[seat].name} began the turn with Crisis, so plays at random.", "emma-crisis")
        return battle.with_turn(crisis_due=due)

    def hero_replaced(self, battle: PhoenixBattle, seat: int) -> PhoenixBattle:
        return battle.with_turn(crisis_due=0) if battle.turn.hero == seat else battle

    def damage_taken(self, battle: PhoenixBattle, amount: int, play: Play) -> tuple[PhoenixBattle, int]:
        if not battle.armour or battle.turn.hero is None or battle.turn.armour_spent:
            return battle, amount
        play.note("Colossus's armour stopped the first damage of this turn.", "armour")
        return battle.with_turn(armour_spent=True), amount - 1

    def questions(self, battle: PhoenixBattle) -> Iterable[OpenQuestion]:
        if battle.turn.crisis_due and battle.turn.hero is not None:
            yield OpenQuestion("random-card", 50, crisis.question(battle, battle.turn.hero))

    def fact(self, key: str) -> tuple[str, Any] | None:
        return ("Phoenix Force Threat effects", Gist) if key == phoenix_force.EFFECT else None

    def view(self, battle: PhoenixBattle) -> dict[str, Any]:
        return {
            "plays_at_random": battle.turn.crisis_due > 0,
            "armour": battle.armour,
            "forces_to_mark": phoenix_force.to_mark(battle),
        }

    def threat_view(self, threat: Threat) -> dict[str, Any]:
        return {"phoenix_force": is_force(threat)}
