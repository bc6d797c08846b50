"""Master Strikes and Tactics."""

from collections import Counter
from collections.abc import Callable

from assistant.core.play import Play
from assistant.core.words import counted, named
from assistant.games.legendary.rules import cards, moves, prey
from assistant.games.legendary.rules.attack import attack, with_printed
from assistant.games.legendary.rules.bystanders import lose_bystanders, rescued
from assistant.games.legendary.rules.clone import NO_COPY
from assistant.games.legendary.rules.score import trophy
from assistant.games.legendary.rules.state import Enemy, Legendary, Question
from assistant.games.legendary.rules.villains import ambush

UNNAMED = "a Tactic"


def strike_text(state: Legendary, enemy: Enemy) -> str:
    leader = state.leader
    if tactic := next((each for each in leader.tactics if each.name == enemy.name), None):
        return tactic.strike
    card = leader if enemy.kind == "mastermind" else leader.minion
    if card is None or card.name != enemy.name:
        return "Follow its card."
    return (state.setup.epic and card.epic_strike) or card.strike


def _shatter_cost(state: Legendary) -> int:
    leader = state.leader
    return leader.epic_shatter_cost + state.strikes if state.setup.epic and leader.shatter_cost else leader.shatter_cost


def special_text(state: Legendary) -> str:
    cost = _shatter_cost(state)
    return f"Pay {cost} Recruit to Shatter him, as often as you like." if cost else state.leader.special


def brief(state: Legendary) -> str:
    """The Mastermind's standing rule, in a few words."""
    if cost := _shatter_cost(state):
        return f"{cost} Recruit for each Shatter"
    return "+1 for each Master Strike" if state.leader.minion else "Preys on a Master Strike" * bool(state.leader.prey)


def strike(state: Legendary, move: moves.Strike, play: Play) -> Legendary:
    victim = None if move.prey_on is None else state.named_player(move.prey_on)
    # Listed first, so that a Prime Sentinel does not strike on the card that makes it.
    striking, state = state.masterminds, state.but(strikes=state.strikes + 1)
    play.label = "Master Strike"
    if not striking:
        play.note("No Mastermind is left to strike.", "master-strike")
    if len(striking) > 1:
        play.note(f"{len(striking)} Masterminds strike, in the order that {state.player} picks.", "several-masterminds")
    copies = Counter(enemy.name for enemy in striking)
    for enemy in striking:
        if times := copies.pop(enemy.name, 0):
            who = enemy.name if times == 1 else f"Each of the {counted(times, enemy.name)}"
            play.note(f"{who} strikes: {strike_text(state, enemy)}", "master-strike")
        if enemy.kind == "mastermind" and state.leader.prey:
            state = _stalk(state, enemy, victim, play)
        if enemy.kind == "mastermind" and (minion := state.leader.minion):
            printed = minion.epic_attack if state.setup.epic else minion.attack
            state, _ = state.joined_by(minion.name, play, kind="ascended", printed=printed)
    if move.city and any(each.name.startswith("Master Mold") for each in striking):
        state = _master_mold(state)
    if (solo := state.setup.solo) and solo.after_strike:
        play.note(f"Solo: {solo.after_strike}", "solo")
    return state


def _master_mold(state: Legendary) -> Legendary:
    sentinels = [name for name in state.setup.henchmen if name in state.leader.leads_henchmen]
    text = "Master Mold: which one enters?"
    if not sentinels:
        return state
    return state.asking("master-mold", text, (*sentinels, NO_COPY), "master-strike", passing=True)


def _stalk(state: Legendary, enemy: Enemy, victim: str | None, play: Play) -> Legendary:
    if enemy.preying_on:
        state = prey.finish(state, enemy, play)
        if not state.setup.epic:
            return state
    return prey.hunt(state, enemy, play, [victim] if victim else ())


def tactics_unseen(state: Legendary) -> list[cards.Tactic]:
    return [each for each in state.leader.tactics if state.tactics_left and each.name not in state.tactics_taken]


def _tactic(state: Legendary, name: str | None, play: Play) -> cards.Tactic:
    unseen, printed = tactics_unseen(state), {each.name: each for each in state.leader.tactics}
    if name and printed:
        tactic = printed[cards.called(name, printed) or named(name, printed, f"Tactic of {state.leader.name}")]
        if tactic not in unseen:
            play.forbid(f"{tactic.name} has already been taken.", "tactics")
        return tactic
    if len(unseen) == 1:
        return unseen[0]
    alike = {each.fight for each in unseen}
    return cards.Tactic(name or UNNAMED, alike.pop() if len(alike) == 1 else "Follow its card.")


def _ascend(state: Legendary, tactic: cards.Tactic, vp: int | None, play: Play) -> Legendary:
    """One that the players did not name ascends all the same, and is asked about."""
    name = tactic.name if tactic.attack else "Ascended Tactic"
    state, enemy = state.joined_by(name, play, kind="ascended", printed=tactic.attack, vp=vp)
    if not tactic.attack:
        options = tuple(each.name for each in state.leader.tactics)
        state = state.asking("tactic", "Which Tactic ascended?", options, "several-masterminds", subject=enemy.id)
    return rescued(state, state.player, 3, play)


def name_tactic(state: Legendary, question: Question, name: str, play: Play) -> Legendary:
    tactic = next(each for each in state.leader.tactics if each.name == name)
    enemy = with_printed(state, state.enemy(question.subject), tactic.attack or 0).but(name=name)
    play.note(f"{name} is in play, with {attack(state, enemy)} Attack.", "several-masterminds")
    taken = list(state.tactics_taken)
    if UNNAMED in taken:
        taken[taken.index(UNNAMED)] = name
    return state.replaced(enemy).but(tactics_taken=tuple(taken))


def take_tactic(state: Legendary, enemy: Enemy, name: str | None, play: Play) -> Legendary:
    """`enemy` is the Mastermind as it stood before the fight."""
    lasting = tuple(each for each in enemy.modifiers if each.kind != "shatter")
    state = state.changed(enemy, modifiers=lasting, bystanders=0, preying_on=None)
    state = state.but(turn=state.turn.but(sums=tuple(each for each in state.turn.sums if each.kind != "mastermind")))
    if not state.tactics_left:
        play.note(f"{state.player} lands the Final Blow on {enemy.name}.", "final-blow")
        return trophy(state, enemy.name, enemy.vp).without(enemy)
    tactic = _tactic(state, name, play)
    play.note(f"{state.player} fights {enemy.name} and takes {tactic.name}. {tactic.fight}", "tactics")
    if (solo := state.setup.solo) and "other player" in tactic.fight.casefold():
        play.note(f"Solo: {solo.others}", "solo")
    if enemy.preying_on:
        play.note(f"{enemy.name} stops Preying and returns to the Mastermind space.", "lady-deathstrike")
    if lasting != enemy.modifiers:
        play.note("The Shatter ends with this fight.", "shatter-mastermind")
    if tactic.name == "Cybernetic Healing Factor" and state.tactics_left > 1 and not enemy.preying_on:
        play.note(f"The Tactic is shuffled back: she still has {state.tactics_left}.", "tactics")
        return rescued(state, state.player, 4, play)
    state = state.but(tactics_left=state.tactics_left - 1, tactics_taken=(*state.tactics_taken, tactic.name))
    if any(each.attack for each in state.leader.tactics):
        state = _ascend(state, tactic, enemy.vp, play)
    else:
        # An unknown Mastermind's Tactics go by its name, under which their VP can be entered later.
        state = trophy(state, tactic.name if tactic in state.leader.tactics else enemy.name, enemy.vp)
    if not state.tactics_left and not state.setup.final_blow:
        state = state.without(enemy)
        left = f" To win, defeat {counted(n, 'more Mastermind')}." if (n := len(state.masterminds)) else ""
        play.note(f"{enemy.name} has no Tactics left, and is defeated.{left}", "tactics")
    elif not state.tactics_left:
        play.note(f"{enemy.name} has no Tactics left: one more fight is the Final Blow.", "final-blow")
    return _TACTICS[tactic.name](state, enemy, play) if tactic.name in _TACTICS else state


def _prey_on_the_weak(state: Legendary, _enemy: Enemy, play: Play) -> Legendary:
    for each in state.enemies:
        if each.preying_on:
            state = prey.finish(state, each, play)
    for each in state.city:
        if cards.villain(each.name).prey:
            state = ambush(state, each, play)
    return state


def _relentless_assassin(state: Legendary, enemy: Enemy, play: Play) -> Legendary:
    others = [player for player in state.setup.players if player != state.player]
    if enemy.preying_on or not others or not state.by_id(enemy.id):
        return state
    return prey.hunt(state, enemy, play, others, "fewest non-grey Heroes")


def _whispers_and_lies(state: Legendary, _enemy: Enemy, play: Play) -> Legendary:
    for player in state.other_players:
        state, _ = lose_bystanders(state, player, 2, play)
    return state


_TACTICS: dict[str, Callable[[Legendary, Enemy, Play], Legendary]] = {
    "Prey on the Weak": _prey_on_the_weak,
    "Relentless Assassin": _relentless_assassin,
    "Whispers and Lies": _whispers_and_lies,
    "Secrets of Time Travel": lambda state, _enemy, _play: state.but(turn=state.turn.but(again=True)),
}
