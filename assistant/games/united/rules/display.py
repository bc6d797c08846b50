"""What the whole room needs to see of a game."""

from assistant.core.game import Display, Figure
from assistant.games.united.rules.state import VILLAIN, Battle
from assistant.games.united.rules.view import BattleView, view


def whose_turn(battle: Battle) -> str:
    seat = battle.turn.hero
    return "Villain's turn" if seat is None else f"{battle.heroes[seat].name}'s turn"


def _open_question(seen: BattleView) -> str:
    banished = next((hero.name for hero in seen.seats if hero.banished), "")
    must_choose = seen.dna_track and seen.dna_track.must_choose
    return {
        "blow": f"Spend a Crisis token to save {seen.about_to_fall}?",
        "dna": "Which DNA token goes?" if must_choose else "A DNA token is off. The other one instead?",
        "banishment": f"{banished} is banished: who takes over?",
        "training": f"Which training card does {seen.training.offered_to} keep?",
        "bam": f"{seen.bam.title}: {seen.bam.text}" if seen.bam else "",
        "random-card": "Crisis: how many cards in hand, to pick one at random?",
    }.get(seen.question, "")


def display(battle: Battle) -> Display:
    seen = view(battle)
    open_to = [team for team in seen.teams if team.vulnerable]
    state = "armour" if seen.armour else "can be damaged" if open_to else "cannot be damaged"
    figures = [
        Figure(seen.villain, "?" if seen.villain_health is None else str(seen.villain_health), state),
        Figure("Master Plan", str(seen.master_plan), "cards left"),
    ]
    if battle.versus:
        figures += [
            Figure(team.name, str(team.damage), "damage · Initiative" if team.initiative else "damage")
            for team in seen.teams
        ]
    else:
        team = seen.teams[0]
        detail = f"next: {team.dna_next}" if team.dna_next else ""
        figures += [Figure(each.title, f"{each.placed}/{each.size}", detail) for each in team.missions]
    order = " → ".join("Villain" if name == VILLAIN else name for name in seen.coming)
    detail = _open_question(seen) or f"Then {order}{' · Under Pressure' if seen.under_pressure else ''}"
    return Display(battle.ending or whose_turn(battle), tuple(figures), "" if battle.result else detail)
