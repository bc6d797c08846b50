"""What the whole room needs to see of a game."""

from assistant.core.game import Display, Figure
from assistant.core.words import counted
from assistant.games.united.rules.battle import VILLAIN, Battle
from assistant.games.united.rules.catalogue import marked, short
from assistant.games.united.rules.naming import hero_called
from assistant.games.united.rules.view import view
from assistant.games.united.rules.views import BattleView, TeamView


def whose_turn(battle: Battle) -> str:
    seat = battle.turn.hero
    if seat is not None:
        return f"{_called(battle, battle.heroes[seat].name)}'s turn"
    return "Villain's turn" if battle.villain in marked("plural") else f"{short(battle.villain)}'s turn"


def _called(battle: Battle, name: str) -> str:
    return short(battle.villain) if name == VILLAIN else hero_called(battle, name)


def _progress(team: TeamView) -> str:
    if len(team.missions) == 1:
        return f"{team.missions[0].placed}/{team.missions[0].size} tokens"
    return counted(sum(each.placed >= each.size for each in team.missions), "mission")


def _teams(seen: BattleView) -> list[Figure]:
    if len(seen.teams) == 1:
        missions = seen.teams[0].missions
        return [
            Figure(each.title, f"{each.placed}/{each.size}", each.wants and f"next: {each.wants}", "scheme")
            for each in missions
        ]
    return [
        Figure(
            f"{team.name} · Initiative" if team.initiative else team.name,
            str(team.damage),
            f"damage · {_progress(team)}",
            f"team{number}",
        )
        for number, team in enumerate(seen.teams, 1)
    ]


def _under_the_health(seen: BattleView) -> str:
    if not any(team.vulnerable for team in seen.teams):
        return "cannot be damaged"
    if seen.shielded_by:
        return "shielded"
    if seen.conditions:
        return ", ".join(seen.conditions).lower()
    if len(seen.figures) > 1 and seen.villain_health is not None:
        return " + ".join(str(each.health) for each in seen.figures if each.health)
    return "can be damaged"


def display(battle: Battle) -> Display:
    seen = view(battle)
    health = "?" if seen.villain_health is None else str(seen.villain_health)
    figures = [
        *([Figure(seen.villain, health, _under_the_health(seen), "villain")] if seen.has_health else []),
        Figure("Master Plan", str(seen.master_plan), "card left" if seen.master_plan == 1 else "cards left", "villain"),
        *_teams(seen),
        *(
            Figure(each.title, str(each.now), f"of {each.limit}" if each.limit else "", "villain")
            for each in seen.numbers
        ),
    ]
    order = " → ".join("Any hero" if seen.solo and name != VILLAIN else _called(battle, name) for name in seen.coming)
    detail = f"Then {order}{' · Under Pressure' if seen.under_pressure else ''}"
    return Display(battle.ending or whose_turn(battle), tuple(figures[:6]), "" if battle.result else detail)
