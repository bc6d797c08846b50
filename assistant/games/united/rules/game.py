"""A single game of United, as the shell runs it."""

from typing import Any

from assistant.core.game import (
    Chapter,
    Game,
    Migration,
    Plain,
    Rule,
    Seat,
    Summary,
    on,
    registered,
)
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.rules import (
    bam,
    counters,
    ending,
    entering,
    health,
    heroes,
    locations,
    missions,
    places,
    rearranging,
    ring,
    setup,
    turns,
    values,
    whole_bam,
)
from assistant.games.united.rules.asks import asks, choices
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.catalogue import called
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.display import display, whose_turn
from assistant.games.united.rules.history import finished, mode_name, people, players
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.naming import hero_called
from assistant.games.united.rules.progress import settled
from assistant.games.united.rules.questions import to_do
from assistant.games.united.rules.view import view
from assistant.games.united.rules.views import BattleView

_RULES: dict[type[Move], Rule[Battle]] = registered(
    on(turns.EndTurn, turns.end_turn),
    on(turns.WhoseTurn, turns.whose_turn),
    on(turns.Delay, turns.delay),
    on(turns.Accelerate, turns.accelerate),
    on(turns.PassInitiative, turns.pass_initiative),
    on(missions.Token, missions.token),
    on(missions.Pair, missions.pair),
    on(missions.RemoveToken, missions.remove_token),
    on(missions.Switch, missions.switch),
    on(health.Hit, health.hit),
    on(health.GainHealth, health.gain_health),
    on(heroes.Knockout, heroes.knockout),
    on(heroes.Replace, heroes.replace),
    on(heroes.GetUp, heroes.get_up),
    on(heroes.Crisis, heroes.crisis),
    on(heroes.ActionToken, heroes.action_token),
    on(bam.PlayBam, bam.play_bam),
    on(whole_bam.ChooseHero, bam.choose_hero),
    on(bam.Overflow, bam.overflow),
    on(ring.MoveFigure, ring.move_figure),
    on(ring.Mirror, ring.mirror),
    on(ring.SetThreat, ring.set_threat),
    on(rearranging.VillainStart, rearranging.villain_start),
    on(rearranging.SwapLocation, rearranging.swap_location),
    on(counters.Count, counters.count),
    on(places.HitHenchman, places.hit_henchman),
    on(places.HealHenchman, places.heal_henchman),
    on(locations.UseLocation, places.use_location),
    on(entering.EnterFacts, entering.enter_facts),
    on(ending.Facedown, ending.facedown),
    on(ending.Win, ending.win),
    on(ending.Lose, ending.lose),
    *(pair for pack in packs() for pair in pack.rules.items()),
)
_ANSWERS: dict[type[Move], str] = {
    bam.PlayBam: "bam",
    whole_bam.ChooseHero: "bam",
    heroes.Replace: "banishment",
    **{move: question for pack in packs() for move, question in pack.answers.items()},
}


def play_move(battle: Battle, move: Any, play: Play) -> Battle:
    if battle.result == "won" and battle.versus and isinstance(move, ending.Win) and move.team:
        return ending.win(battle, move, play)
    if battle.result:
        raise Refusal(ending.GAME_OVER, "winning" if battle.result == "won" else "losing")
    play.joins = _ANSWERS.get(type(move)) == battle.asked
    return settled(_RULES[type(move)](battle.but(asked=""), move, play), play)


def summary(battle: Battle) -> Summary:
    done = counted(max(len(team.done) for team in battle.teams), "mission")
    return Summary(
        title=f"Against {called(battle.villain)}",
        status=battle.result or "playing",
        standing=battle.ending or f"Round {battle.turn.round} · {done} complete",
        next_step="" if battle.result else whose_turn(battle),
        players=people((*players(battle), battle.super_villain)),
        games=finished(battle, mode_name(battle)),
    )


def chapter(battle: Battle) -> Chapter:
    return Chapter("", "After the game" if battle.result else f"Round {battle.turn.round}")


def seats(battle: Battle) -> list[Seat]:
    teams = {team.name: number for number, team in enumerate(battle.teams)} if battle.versus else {}
    return [
        Seat(hero_called(battle, hero.name), "" if battle.solo else hero.player, teams.get(hero.team))
        for hero in battle.heroes
    ]


def told(battle: Battle) -> dict[str, str]:
    found = {"Villain": called(battle.villain), "Turn": whose_turn(battle)}
    found |= {f"Hero {seat}": hero.name for seat, hero in enumerate(battle.heroes, 1)}
    if battle.mirror:
        found |= {f"Where {hero.name} stands": battle.locations[hero.at].name for hero in battle.heroes}
    return (found | {"Winning team": battle.winning_team}) if battle.winning_team else found


def _with_winner(state: Plain) -> Plain:
    """Version 0 kept the team that `win` named only in the sentence that ended the game."""
    if state.get("mode") != "team-vs-team":
        return state
    named = (team["name"] for team in state["teams"] if state["ending"].startswith(f"{team['name']} wins against "))
    return {**state, "winner": next(named, "")}


UNITED: Game[Battle, BattleView] = Game(
    id="united",
    state=whole(Battle),
    new=whole(setup.NewGame),
    start=setup.start,
    rules=dict.fromkeys(_RULES, play_move),
    view=view,
    summary=summary,
    display=display,
    values=values.values,
    fact=values.fact,
    migrations=(Migration(_with_winner, lambda move: move),),
    asks=asks,
    to_do=to_do,
    choices=choices,
    chapter=chapter,
    seats=seats,
    told=told,
)
