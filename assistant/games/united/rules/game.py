"""A single game of United, as the shell runs it."""

from collections.abc import Iterable
from typing import Any

from assistant.core.game import UNCHANGED, Finished, Game, Rule, Summary
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.rules import (
    bam,
    dna,
    ending,
    health,
    heroes,
    missions,
    rearranging,
    ring,
    setup,
    training,
    turns,
    values,
)
from assistant.games.united.rules.asks import asks
from assistant.games.united.rules.catalogue import called
from assistant.games.united.rules.display import display, whose_turn
from assistant.games.united.rules.progress import settled
from assistant.games.united.rules.state import MODES, Battle
from assistant.games.united.rules.view import BattleView, view

_RULES: dict[type[Move], Rule[Battle]] = {
    turns.EndTurn: turns.end_turn,
    turns.Delay: turns.delay,
    turns.Accelerate: turns.accelerate,
    turns.RandomCard: turns.random_card,
    turns.PassInitiative: turns.pass_initiative,
    missions.Token: missions.token,
    missions.Pair: missions.pair,
    missions.RemoveToken: missions.remove_token,
    missions.Switch: missions.switch,
    dna.ChooseDna: dna.choose,
    health.Hit: health.hit,
    health.GainHealth: health.gain_health,
    health.SaveSkrull: health.save_skrull,
    heroes.Knockout: heroes.knockout,
    heroes.Replace: heroes.replace,
    heroes.GetUp: heroes.get_up,
    heroes.Crisis: heroes.crisis,
    heroes.ActionToken: heroes.action_token,
    bam.PlayBam: bam.play_bam,
    bam.ChooseHero: bam.choose_hero,
    bam.Overflow: bam.overflow,
    training.Train: training.train,
    training.Keep: training.keep,
    training.UseTraining: training.use_training,
    ring.MoveFigure: ring.move_figure,
    ring.Mirror: ring.mirror,
    ring.SetThreat: ring.set_threat,
    ring.PlacePhoenixForce: ring.place_phoenix_force,
    rearranging.VillainStart: rearranging.villain_start,
    rearranging.SwapLocation: rearranging.swap_location,
    ending.Facedown: ending.facedown,
    ending.Win: ending.win,
    ending.Lose: ending.lose,
}
_ANSWERS: dict[type[Move], str] = {
    bam.PlayBam: "bam",
    bam.ChooseHero: "bam",
    training.Keep: "training",
    dna.ChooseDna: "dna",
    health.SaveSkrull: "blow",
    heroes.Replace: "banishment",
}


def play_move(battle: Battle, move: Any, play: Play) -> Battle:
    if battle.result:
        raise Refusal(ending.GAME_OVER, "winning" if battle.result == "won" else "losing")
    play.joins = _ANSWERS.get(type(move)) == battle.asked
    return settled(_RULES[type(move)](battle.but(asked=""), move, play), play)


def people(names: Iterable[str]) -> tuple[str, ...]:
    """Each player once, though one may run several heroes."""
    return tuple(dict.fromkeys(filter(None, names)))


def players(battle: Battle) -> tuple[str, ...]:
    """Those on the heroes' side, whose result History records."""
    return people(hero.player for hero in battle.heroes)


def finished(battle: Battle, mode: str) -> tuple[Finished, ...]:
    if battle.result is None:
        return ()
    fought = tuple(dict.fromkeys((*(hero.name for hero in battle.heroes), *battle.banished)))
    return (Finished(battle.villain, battle.result, players(battle), fought, mode),)


def summary(battle: Battle) -> Summary:
    done = counted(max(len(team.done) for team in battle.teams), "mission")
    return Summary(
        title=f"Against {called(battle.villain)}",
        status=battle.result or "playing",
        standing=battle.ending or f"Round {battle.turn.round} · {done} complete",
        next_step="" if battle.result else whose_turn(battle),
        players=people((*players(battle), battle.super_villain)),
        games=finished(battle, MODES[battle.mode]),
    )


UNITED: Game[Battle, BattleView] = Game(
    id="united",
    state=Battle,
    new=setup.NewBattle,
    start=setup.start,
    rules=dict.fromkeys(_RULES, play_move),
    view=view,
    summary=summary,
    display=display,
    values=values.values,
    fact=values.fact,
    asks=asks,
    migrations=(UNCHANGED,),
)
