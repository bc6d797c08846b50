"""What the whole room needs to see of a game."""

from assistant.core.game import Display, Figure
from assistant.games.united.rules.battle import VILLAIN, Battle
from assistant.games.united.rules.view import view
from assistant.games.united.rules.views import BattleView


def whose_turn(battle: Battle) -> str:
    seat = battle.turn.hero
    return "Villain's turn" if seat is None else f"{battle.heroes[seat].name}'s turn"


def _teams(seen: BattleView) -> list[Figure]:
    if len(seen.teams) == 1:
        missions = seen.teams[0].missions
        return [
            Figure(each.title, f"{each.placed}/{each.size}", each.wants and f"next: {each.wants}", "scheme")
            for each in missions
        ]
    return [
        Figure(team.name, str(team.damage), "damage · Initiative" if team.initiative else "damage", f"team{number}")
        for number, team in enumerate(seen.teams, 1)
    ]


def display(battle: Battle) -> Display:
    seen = view(battle)
    state = "can be damaged" if any(team.vulnerable for team in seen.teams) else "cannot be damaged"
    health = "?" if seen.villain_health is None else str(seen.villain_health)
    figures = [
        *(
            [Figure(seen.villain, health, ", ".join(seen.conditions).lower() or state, "villain")]
            if seen.has_health
            else []
        ),
        Figure("Master Plan", str(seen.master_plan), "card left" if seen.master_plan == 1 else "cards left", "villain"),
        *_teams(seen),
        *(
            Figure(each.title, str(each.now), f"of {each.limit}" if each.limit else "", "villain")
            for each in seen.numbers
        ),
    ]
    order = " → ".join("Villain" if name == VILLAIN else "Any hero" if seen.solo else name for name in seen.coming)
    detail = f"Then {order}{' · Under Pressure' if seen.under_pressure else ''}"
    return Display(battle.ending or whose_turn(battle), tuple(figures[:6]), "" if battle.result else detail)
