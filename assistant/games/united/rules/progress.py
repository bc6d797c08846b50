"""What follows from any move: completed missions, their rewards, and the win."""

from assistant.core.play import Play
from assistant.core.words import counted, listed
from assistant.games.united.rules import counters
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.catalogue import called
from assistant.games.united.rules.ending import ended
from assistant.games.united.rules.health import standing
from assistant.games.united.rules.turn_order import coming, hero_turns
from assistant.games.united.rules.villains import villain_of


def settled(battle: Battle, play: Play) -> Battle:
    villain = villain_of(battle)
    battle = villain.settle(battle, play)
    if standing(battle):
        battle = counters.judged(battle, play)
    for team in range(len(battle.teams)):
        battle = _rewards(_missions(battle, team, play), team, play)
    battle = _pressure(battle, play)
    if standing(battle) or battle.result == "lost" or battle.winner:
        return battle
    score = ", ".join(f"{team.name} {team.damage}" for team in battle.teams)
    name = called(villain.name)
    text = f"Victory over {name}. Damage dashboard: {score}." if battle.versus else f"The heroes win against {name}."
    # The teams may still add Overkill to the Damage dashboard.
    return ended(battle, "won", text, "winning", play).but(ending=text)


def _missions(battle: Battle, index: int, play: Play) -> Battle:
    villain, team = villain_of(battle), battle.teams[index]
    full = [each for each in villain.missions(battle) if villain.placed(battle, index, each) == each.size]
    for mission in full:
        if mission.title not in team.done:
            play.note(f"{mission.title} is complete{f' for {team.name}' if team.name else ''}.", mission.rule)
            villain.mission_reward(battle, play)
    return battle.with_team(index, done=tuple(mission.title for mission in full))


def _rewards(battle: Battle, index: int, play: Play) -> Battle:
    villain, team = villain_of(battle), battle.teams[index]
    can_damage = battle.vulnerable_switch
    if can_damage is None:
        can_damage = not villain.protection(battle, team.done)
    if can_damage != team.can_damage:
        by = f" by {team.name}" if team.name else ""
        can = "can now" if can_damage else "can no longer"
        text = f"{villain.subject} {can} be damaged{by}."
        if can_damage and (shield := villain.shielded_by(battle)):
            text = f"The missions no longer stop damage{by}, but {shield} still shields {called(villain.name)}."
        play.note(text, villain.vulnerability_rule)
    draws = not team.has_drawn and villain.heroes_draw(battle, team.done)
    if draws and battle.solo:
        play.instruct("Draw 3 cards", villain.draw_rule, "One for each hero.")
    elif draws:
        text = f"Each hero{f' of {team.name}' if team.name else ''}: draw 1 card"
        play.instruct(text, villain.draw_rule, _about_the_draw(battle, index))
    return battle.with_team(index, can_damage=can_damage, has_drawn=team.has_drawn or draws)


def _about_the_draw(battle: Battle, index: int) -> str:
    """Who is left out, and what the players might take for granted at this point but do not have."""
    villain = villain_of(battle)
    down = [hero.name for seat, hero in enumerate(battle.heroes) if hero.down and battle.team_of(seat) == index]
    needs = villain.protection(battle, battle.teams[index].done)
    still_safe = needs and villain.has_health and battle.vulnerable_switch is None
    sentences = (
        f"Not {listed(down, 'or')}: no effect reaches a hero who is down." if down else "",
        f"Damage to {villain.short} still takes {needs}." if still_safe else "",
    )
    return " ".join(filter(None, sentences))


def _pressure(battle: Battle, play: Play) -> Battle:
    pressure = battle.pressure_switch
    if pressure is None:
        pressure = villain_of(battle).under_pressure(battle)
    if pressure == battle.under_pressure:
        return battle
    before, battle = coming(battle), battle.but(under_pressure=pressure)
    state = "Under Pressure" if pressure else "No longer Under Pressure"
    if battle.versus:
        play.note(f"{state}.", "under-pressure")
        play.instruct("Set the hero turns per villain turn, as your sequence says", "team-vs-team", f"{state}.")
    else:
        play.note(
            f"{state}: the villain acts after every {counted(hero_turns(battle), 'hero turn')}.", "under-pressure"
        )
        if battle.turn.hero is not None and len(coming(battle)) < len(before):
            when = "this round is a turn shorter" if coming(battle) else "the villain is next"
            play.note(f"That counts at once: {when}.", "mid-round-pressure")
    return battle
