"""What the whole room needs to see of a game."""

from assistant.core.game import Display, Figure
from assistant.games.united.rules.battle import VILLAIN, Battle
from assistant.games.united.rules.view import view


def whose_turn(battle: Battle) -> str:
    seat = battle.turn.hero
    return "Villain's turn" if seat is None else f"{battle.heroes[seat].name}'s turn"


def display(battle: Battle) -> Display:
    seen = view(battle)
    open_to = [team for team in seen.teams if team.vulnerable]
    state = ", ".join(seen.conditions).lower() or ("can be damaged" if open_to else "cannot be damaged")
    figures = [
        Figure(seen.villain, "?" if seen.villain_health is None else str(seen.villain_health), state),
        Figure("Master Plan", str(seen.master_plan), "card left" if seen.master_plan == 1 else "cards left"),
    ]
    if battle.versus:
        figures += [
            Figure(team.name, str(team.damage), "damage · Initiative" if team.initiative else "damage")
            for team in seen.teams
        ]
    else:
        team = seen.teams[0]
        figures += [
            Figure(each.title, f"{each.placed}/{each.size}", each.wants and f"next: {each.wants}")
            for each in team.missions
        ]
    order = " → ".join("Villain" if name == VILLAIN else name for name in seen.coming)
    detail = f"Then {order}{' · Under Pressure' if seen.under_pressure else ''}"
    return Display(battle.ending or whose_turn(battle), tuple(figures), "" if battle.result else detail)
