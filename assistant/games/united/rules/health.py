"""The villain's health: damage and healing."""

import re
from typing import Annotated, Any, cast

from pydantic import BeforeValidator, Field

from assistant.core.model import Move
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.rules.battle import B, Battle, TeamName
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.printed import Health
from assistant.games.united.rules.villains import villain_of


def _number(figure: Any) -> Any:
    """Lets a script give a figure by its name, where that ends in its number."""
    digit = re.fullmatch(r"\D*([1-9])\s*", figure) if isinstance(figure, str) else None
    return int(digit[1]) if digit else figure


FigureNumber = Annotated[int, Field(ge=1, le=9), BeforeValidator(_number)]


class Hit(Move):
    do = "hit"
    amount: Health = Field(default=1, title="Damage")
    figure: FigureNumber | None = None
    team: TeamName | None = None


class GainHealth(Move):
    do = "gain_health"
    amount: Health = 1
    figure: FigureNumber | None = None
    super_villain_card: bool = Field(default=False, title="From a Super Villain card")


def base_health(battle: Battle) -> int | None:
    return villain_of(battle).base_health(battle)


def full_health(battle: Battle, figure: int = 0) -> int | None:
    base = base_health(battle)
    if base is None:
        return None
    return base + len(battle.beneath) + villain_of(battle).extra_health(figure, len(battle.heroes))


def health(battle: Battle, figure: int) -> int | None:
    full = full_health(battle, figure)
    return None if full is None else max(0, full - battle.figures[figure].damage)


def standing(battle: Battle) -> list[int]:
    return [figure for figure in range(len(battle.figures)) if health(battle, figure) != 0]


def figure_name(battle: Battle, figure: int) -> str:
    villain = villain_of(battle)
    return villain.figure_names[figure] if villain.figure_names else villain.short


def figure_meant(battle: Battle, number: int | None) -> int:
    if number is None:
        left = standing(battle) or [0]
        if len(left) > 1:
            raise Refusal(f"Say which figure, from 1 to {len(battle.figures)}.", "damage")
        return left[0]
    if number > len(battle.figures):
        raise Refusal(f"{villain_of(battle).short} has only {counted(len(battle.figures), 'figure')}.", "damage")
    return number - 1


def _known(battle: Battle, figure: int) -> int:
    left = health(battle, figure)
    if left is None:
        raise Refusal(f"Enter the health of {villain_of(battle).short} from the dashboard first.", "printed-facts")
    if not left:
        raise Refusal(f"{figure_name(battle, figure)} is already defeated.", "damage")
    return left


def _attackers(battle: Battle, team: str | None) -> int:
    able = [index for index, each in enumerate(battle.teams) if each.can_damage]
    return able[0] if team is None and battle.turn.hero is None and len(able) == 1 else battle.acting(team)


def hit(battle: Battle, move: Hit, play: Play) -> Battle:
    if not villain_of(battle).has_health and base_health(battle) is None:
        raise Refusal(f"{villain_of(battle).short} has no health: the dashboard says how to win.", "dashboards")
    battle = villain_of(battle).before_damage(battle, play)
    if not standing(battle):
        return battle
    villain, team = villain_of(battle), _attackers(battle, move.team)
    if not battle.teams[team].can_damage:
        needs = villain.protection(battle, battle.teams[team].done)
        why = f"yet: it takes {needs}" if needs else "while that is switched off"
        by = f" by {battle.teams[team].name}" if battle.versus else ""
        play.forbid(f"{villain.subject} cannot be damaged{by} {why}.", villain.vulnerability_rule)
    villain.check_damage(battle, play)
    figure = figure_meant(battle, move.figure)
    left, amount, name = _known(battle, figure), move.amount, figure_name(battle, figure)
    play.label = f"{amount} damage to {name}"
    for pack in packs():
        battle, amount = pack.damage_taken(battle, amount, play)
    if amount >= left and (held := villain.holds_damage(battle, figure, amount, team, play)):
        return held
    return land(battle, figure, amount, team, play) if amount else battle


def land(battle: B, figure: int, amount: int, team: int, play: Play) -> B:
    """Takes damage that nothing has stopped off a figure's health."""
    left, villain = health(battle, figure) or 0, villain_of(battle)
    dealt = min(left, amount)
    hurt = battle.with_figure(figure, damage=battle.figures[figure].damage + dealt)
    battle = cast("B", villain.health_lost(hurt, figure, dealt))
    outcome = "defeated" if dealt == left else f"{left - dealt} health left"
    play.note(f"{figure_name(battle, figure)} took {amount} damage: {outcome}.", "damage")
    if battle.versus:
        score = villain.team_score(battle, dealt, dealt == left, not standing(battle), play)
        battle = battle.with_team(team, damage=battle.teams[team].damage + score)
    return battle


def gain_health(battle: Battle, move: GainHealth, play: Play) -> Battle:
    if move.super_villain_card and villain_of(battle).health_becomes_crisis(battle):
        return villain_of(battle).gains_instead(battle, play)
    figure = figure_meant(battle, move.figure)
    now = _known(battle, figure) + move.amount
    play.label = f"{figure_name(battle, figure)} gains {move.amount} health"
    play.note(f"{figure_name(battle, figure)} gained {move.amount} health: now {now}.", "damage")
    return battle.with_figure(figure, damage=battle.figures[figure].damage - move.amount)


answer_moved_names(__name__)
