"""A single game of United, as the shell runs it."""

from collections.abc import Iterable
from typing import Any

from assistant.core.game import Display, Figure, Finished, Game, Rule, Summary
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
    ring,
    setup,
    training,
    turns,
    values,
)
from assistant.games.united.rules.catalogue import short
from assistant.games.united.rules.progress import settled
from assistant.games.united.rules.state import MODES, VILLAIN, Battle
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


def whose_turn(battle: Battle) -> str:
    seat = battle.turn.hero
    return "Villain's turn" if seat is None else f"{battle.heroes[seat].name}'s turn"


def summary(battle: Battle) -> Summary:
    done = counted(max(len(team.done) for team in battle.teams), "mission")
    return Summary(
        title=f"Against {short(battle.villain)}",
        status=battle.result or "playing",
        standing=battle.ending or f"Round {battle.turn.round} · {done} complete",
        next_step="" if battle.result else whose_turn(battle),
        players=people((*players(battle), battle.super_villain)),
        games=finished(battle, MODES[battle.mode]),
    )


def _open_question(seen: BattleView) -> str:
    if seen.about_to_fall:
        return f"Spend a Crisis token to save {seen.about_to_fall}?"
    if seen.dna_track and seen.dna_track.choices:
        return "Which DNA token goes?" if seen.dna_track.must_choose else "The DNA token placed last is off"
    if banished := next((hero.name for hero in seen.seats if hero.banished), None):
        return f"{banished} is banished: who takes over?"
    if seen.training.offered_to:
        return f"Which training card does {seen.training.offered_to} keep?"
    if seen.bam:
        return f"{seen.bam.title}: {seen.bam.text}"
    return "Crisis: how many cards in hand, to pick one at random?" if seen.plays_at_random else ""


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
)
