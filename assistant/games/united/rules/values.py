"""The numbers of a game that can be corrected, and the printed facts that it takes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assistant.core.game import Fact, Value
from assistant.core.play import Play
from assistant.games.united.rules import counters, health, printed
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.progress import settled
from assistant.games.united.rules.turn_order import hero_turns
from assistant.games.united.rules.villains import villain_of

_COUNTED = ("rescued", "defeated", "cleared", "pair")


def _settling(value: Value[Battle]) -> Value[Battle]:
    """A pack's value, followed like any other move by missions, rewards and the win."""
    put = value.put
    if put is None:
        return value
    return replace(value, put=lambda battle, number, play: settled(put(battle, number, play).but(asked=""), play))


def _value(label: str, now: int, change: Callable[[Battle, int], Battle], highest: int = 99) -> Value[Battle]:
    return Value(
        label, now, lambda battle, number, play: settled(change(battle, number).but(asked=""), play), 0, highest
    )


def _health(figure: int, battle: Battle, number: int) -> Battle:
    lost = (health.health(battle, figure) or 0) - number
    battle = battle.with_figure(figure, damage=(health.full_health(battle, figure) or 0) - number)
    return villain_of(battle).health_lost(battle, figure, lost)


def _placed(team: int, title: str, battle: Battle, number: int) -> Battle:
    return battle.with_team(team, placed={**battle.teams[team].placed, title: number})


def _damage(team: int, battle: Battle, number: int) -> Battle:
    return battle.with_team(team, damage=number)


def _crisis(seat: int, battle: Battle, number: int) -> Battle:
    return battle.with_hero(seat, crisis=number)


def health_value(figure: int, figures: int) -> str:
    return "villain_health" if figures == 1 else f"villain_health/{figure + 1}"


def mission_value(title: str, team: str) -> str:
    return f"mission/{title}/{team}" if team else f"mission/{title}"


def values(battle: Battle) -> dict[str, Value[Battle]]:
    villain = villain_of(battle)
    # The Damage dashboard stays open after the game, for the Overkill that the players work out.
    found = {
        f"damage/{team.name}": _value(f"Damage by {team.name}", team.damage, partial(_damage, index))
        for index, team in enumerate(battle.teams)
        if battle.versus
    }
    if battle.result:
        return found
    found |= {
        "master_plan": _value("Master Plan cards", battle.master_plan, lambda b, n: b.but(master_plan=n)),
        "hero_turns": Value("Hero turns per villain turn", hero_turns(battle), lowest=1, highest=12),
        "villain_crisis": _value("Crisis on the dashboard", battle.crisis, lambda b, n: b.but(crisis=n)),
        "knockouts": _value("KOs", battle.knockouts, lambda b, n: b.but(knockouts=n)),
    }
    for each in counters.counters(battle):
        found[f"counter/{each.name}"] = _value(each.name, each.now, partial(counters.put, each.name))
    for pack in packs():
        found |= {key: _settling(value) for key, value in pack.values(battle).items()}
    for figure in range(len(battle.figures)):
        if (left := health.health(battle, figure)) is not None:
            label = f"Health of {health.figure_name(battle, figure)}"
            found[health_value(figure, len(battle.figures))] = _value(label, left, partial(_health, figure), 999)
    for index, team in enumerate(battle.teams):
        for mission in (each for each in villain.missions(battle) if each.takes in _COUNTED):
            label = f"{mission.title} for {team.name}" if team.name else mission.title
            now, change = villain.placed(battle, index, mission), partial(_placed, index, mission.title)
            found[mission_value(mission.title, team.name)] = _value(label, now, change, mission.size)
    for seat, hero in enumerate(battle.heroes):
        found[f"crisis/{hero.name}"] = _value(f"Crisis of {hero.name}", hero.crisis, partial(_crisis, seat))
    return found


def fact(key: str) -> Fact[Battle] | None:
    def then(battle: Battle, play: Play) -> Battle:
        for pack in packs():
            battle = pack.fact_changed(battle, key, play)
        return settled(battle.but(asked=""), play)

    described = printed.described(key)
    return Fact(*described, then, partial(printed.in_words, key), printed.hidden_by(key)) if described else None
