"""The page that a single game ends on, and playing it again."""

from collections.abc import Callable
from functools import partial
from typing import Any

from assistant.core.model import New
from assistant.core.referee import move_of, read_move
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.rules.battle import MODES, VILLAIN
from assistant.games.united.rules.catalogue import marked
from assistant.games.united.rules.ending import Win
from assistant.games.united.rules.views import BattleView
from assistant.ui.kit import Outcome, Prize
from assistant.ui.page import Offer, Option, Panel
from assistant.ui.result import result_offers

# The facts that the first game entered are remembered by now, and may have been corrected since.
_NOT_AGAIN = ("seed", "facts", "title", "example", "villain_health", "dna")


def falls(villain: str, *, plural: bool = False) -> str:
    return f"The {villain} fall" if plural else f"{villain} falls"


def _headline(view: BattleView) -> str:
    plural = view.villain_id in marked("plural")
    if view.status == "lost":
        victor = view.super_villain or view.villain
        return f"The {victor} win" if plural and not view.super_villain else f"{victor} wins"
    return f"{view.winning_team} wins" if view.winning_team else falls(view.villain, plural=plural)


def _prizes(panel: BattlePanel) -> list[Prize]:
    view = panel.view
    if len(view.teams) > 1:
        return [Prize(team.name, f"{team.damage} damage", panel.team_tone(team.name)) for team in view.teams]
    prizes = [
        Prize("Missions", f"{view.missions_done} of {len(view.missions)} complete", "scheme"),
        Prize("Master Plan", f"{counted(view.master_plan, 'card')} left", "villain"),
        Prize("Heroes", counted(view.knockouts, "KO"), "minion"),
    ]
    if not view.missions:
        del prizes[0]
    if view.status == "lost" and view.villain_health is not None:
        prizes.insert(0, Prize(view.villain, f"{view.villain_health} health left", "villain"))
    return prizes


def outcome(panel: BattlePanel) -> Outcome:
    view = panel.view
    mode = "" if view.mode == "standard" else MODES[view.mode]
    # A table that ended no turn did not count its rounds.
    rounds = "" if (view.round, view.turn) == (1, VILLAIN) else counted(view.round, "round")
    kicker = " · ".join(filter(None, (mode, *view.challenges, rounds)))
    people = [panel.person(hero.name) for hero in view.seats if not view.winning_team or hero.team == view.winning_team]
    text = view.ending if view.status == "lost" or not view.has_health else ""
    if view.winning_team:
        text = f"{falls(view.villain, plural=view.villain_id in marked('plural'))}."
    return Outcome(_headline(view), "won" if view.status == "won" else "lost", kicker, people, text, _prizes(panel))


def rematch(panel: Panel[Any, Any], then: Callable[[], object] | None = None) -> None:
    """Sets up a new table as this one was set up. Whatever was drawn for it is drawn afresh."""
    table = panel.table
    entries = panel.shell.store.line(table.id, table.head.number)
    if not entries:
        raise Refusal("This is a look at the past. Close it, and start the rematch from the table.")
    first = move_of(table.game, entries[-1])
    again = read_move(table.game, {key: value for key, value in first.stored().items() if key not in _NOT_AGAIN})
    assert isinstance(again, New)
    panel.shell.create(table.game.id, again, then)


def _settle_teams(panel: BattlePanel) -> None:
    teams = panel.view.teams
    options = [panel.option(f"{team.name} wins", Win(team=team.name)) for team in teams]
    options += [
        Option(f"Damage by {team.name}…", partial(panel.correct, f"damage/{team.name}"), f"Now {team.damage}")
        for team in teams
    ]
    panel.shell.choose("Winner and Overkill", options, columns=2)


def offers(panel: BattlePanel) -> list[Offer]:
    view = panel.view
    if len(view.teams) == 1 or view.status == "lost":
        return result_offers(panel.shell, outcome(panel), rematch=partial(rematch, panel))
    settle = Offer("Winner and Overkill…", partial(_settle_teams, panel))
    confirm = None
    if view.winning_team and not view.winner_confirmed:
        confirm = Offer(f"Yes, {view.winning_team} wins", partial(panel.play, Win(team=view.winning_team)))
    return [settle, *result_offers(panel.shell, outcome(panel), rematch=partial(rematch, panel), onward=confirm)]
