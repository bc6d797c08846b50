"""The villain's health: damage, healing, and the Skrulls' way out of defeat."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.rules.printed import Health, health_key
from assistant.games.united.rules.state import Battle, Blow
from assistant.games.united.rules.villains import villain_of


def _number(figure: Any) -> Any:
    digit = figure.casefold().removeprefix("skrull").strip() if isinstance(figure, str) else ""
    return int(digit) if digit in ("1", "2", "3", "4") else figure


FigureNumber = Annotated[int, Field(ge=1, le=4), BeforeValidator(_number)]


class Hit(Move):
    do = "hit"
    amount: Health = Field(default=1, title="Damage")
    figure: FigureNumber | None = Field(default=None, title="Skrull")
    team: Name | None = None


class GainHealth(Move):
    do = "gain_health"
    amount: Health = 1
    figure: FigureNumber | None = Field(default=None, title="Skrull")
    super_villain_card: bool = Field(default=False, title="From a Super Villain card")


class SaveSkrull(Move):
    do = "save_skrull"
    spend: bool = Field(default=True, title="Spend a Crisis token")


def base_health(battle: Battle) -> int | None:
    count = len(battle.heroes)
    return battle.fact(health_key(battle.villain, count), villain_of(battle).printed_health(count))


def full_health(battle: Battle) -> int | None:
    base = base_health(battle)
    return None if base is None else base + len(battle.beneath)


def health(battle: Battle, figure: int) -> int | None:
    full = full_health(battle)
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
            raise Refusal(f"Say which figure, from 1 to {len(battle.figures)}.", "skrulls")
        return left[0]
    if number > len(battle.figures):
        raise Refusal(f"{villain_of(battle).short} has only one figure.", "damage")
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
    battle = let_fall(battle, play)
    if not standing(battle):
        return battle
    villain, team = villain_of(battle), _attackers(battle, move.team)
    if not battle.teams[team].can_damage:
        needs = villain.protection(battle, battle.teams[team].done)
        why = f"yet: it takes {needs}" if needs else "while that is switched off"
        by = f" by {battle.teams[team].name}" if battle.versus else ""
        play.forbid(f"{villain.short} cannot be damaged{by} {why}.", villain.vulnerability_rule)
    villain.check_damage(battle, play)
    figure = figure_meant(battle, move.figure)
    left, amount, name = _known(battle, figure), move.amount, figure_name(battle, figure)
    play.label = f"{amount} damage to {name}"
    if battle.armour and battle.turn.hero is not None and not battle.turn.armour_spent:
        play.note("Colossus's armour stops the first damage of this turn.", "armour")
        battle, amount = battle.with_turn(armour_spent=True), amount - 1
    blow = Blow(figure=figure, amount=amount, team=team)
    if amount >= left and villain.can_ignore_defeat(battle):
        play.note(f"{name} would be defeated: a Crisis token can cancel the damage.", "skrulls-super-villain")
        return battle.but(blow=blow, asked="blow")
    return _land(battle, blow, play) if amount else battle


def _land(battle: Battle, blow: Blow, play: Play) -> Battle:
    left = health(battle, blow.figure) or 0
    dealt, name = min(left, blow.amount), figure_name(battle, blow.figure)
    battle = battle.but(blow=None).with_figure(blow.figure, damage=battle.figures[blow.figure].damage + dealt)
    outcome = "defeated" if dealt == left else f"{left - dealt} health left"
    play.note(f"{name} takes {blow.amount} damage: {outcome}.", "damage")
    if battle.versus:
        score = villain_of(battle).team_score(battle, dealt, dealt == left, not standing(battle), play)
        battle = battle.with_team(blow.team, damage=battle.teams[blow.team].damage + score)
    return battle


def let_fall(battle: Battle, play: Play) -> Battle:
    """A blow that nobody cancelled lands."""
    return _land(battle, battle.blow, play) if battle.blow else battle


def save_skrull(battle: Battle, move: SaveSkrull, play: Play) -> Battle:
    if battle.blow is None:
        raise Refusal("No Skrull is about to be defeated.", "skrulls-super-villain")
    if not move.spend:
        return let_fall(battle, play)
    if not battle.crisis:
        raise Refusal("The dashboard has no Crisis token to spend.", "skrulls-super-villain")
    name = figure_name(battle, battle.blow.figure)
    play.note(f"{name} ignores the damage: 1 Crisis token spent, {battle.crisis - 1} left.", "skrulls-super-villain")
    return battle.but(blow=None, crisis=battle.crisis - 1)


def gain_health(battle: Battle, move: GainHealth, play: Play) -> Battle:
    if move.super_villain_card and villain_of(battle).health_becomes_crisis(battle):
        held = counted(battle.crisis + 1, "Crisis token")
        play.note(f"Crisis in place of health: the dashboard holds {held}.", "skrulls-super-villain")
        return battle.but(crisis=battle.crisis + 1)
    figure = figure_meant(battle, move.figure)
    now = _known(battle, figure) + move.amount
    play.note(f"{figure_name(battle, figure)} gains {move.amount} health: now {now}.", "damage")
    return battle.with_figure(figure, damage=battle.figures[figure].damage - move.amount)
