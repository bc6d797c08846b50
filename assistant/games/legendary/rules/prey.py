"""Prey: choosing the victim, and Finishing the Prey."""

from collections.abc import Mapping, Sequence

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.city import into_sewers
from assistant.games.legendary.rules.pack import villain_rules
from assistant.games.legendary.rules.state import Enemy, GameState

STEPS = (
    "The Villain enters the Sewers, pushing as usual.",
    "Everyone reveals their hand. The card says fewest or most; the current player settles ties, at 0 too.",
    "Put it in front of the victim. Anyone may still fight it.",
    "If it outlasts the victim's turn: they draw their new hand, it Finishes the Prey, then it enters the Sewers "
    "with no Ambush.",
)
QUESTIONS = ("prey", "prey-again")
"""The kinds of question that choose a victim: for an Ambush, and for anything else."""
_VICTIM = "The victim"
"""Where a card's Finish begins with this, the victim's name takes its place."""


def prey_key(enemy: Enemy) -> str:
    """The key of the instruction that puts an enemy in front of its victim."""
    return f"prey:{enemy.id}"


def compares(state: GameState, enemy: Enemy) -> str:
    """“fewest Tech cards”; empty for a card that is not known to Prey."""
    return state.leader.prey if enemy.kind == "mastermind" else state.card(enemy.name).prey


def finish_text(state: GameState, enemy: Enemy) -> str:
    leader = state.leader
    if enemy.kind != "mastermind":
        text = state.card(enemy.name).finish
    elif state.setup.epic:
        text = leader.epic_solo_finish if state.setup.solo else leader.epic_finish
    else:
        text = leader.solo_finish if state.setup.solo else leader.finish
    return text or "Follow its card."


def finish_on(state: GameState, enemy: Enemy, victim: str) -> str:
    """What its Finish does, with its victim named."""
    return finish_text(state, enemy).replace(_VICTIM, victim, 1)


def hunt(
    state: GameState, enemy: Enemy, play: Play, among: Sequence[str] = (), what: str = "", kind: str = "prey"
) -> GameState:
    """Asks who the victim is, unless there is only one candidate. Kind `prey-again` is no Ambush."""
    among = among or state.setup.players
    if len(among) == 1:
        return preyed(state, enemy, among[0], play, ambush=kind == "prey")
    what = what or compares(state, enemy)
    text = f"{enemy.name} Preys: who has the {what}?" if what else f"Whom does {enemy.name} Prey on?"
    return _unasked(state, enemy).asking(kind, text, tuple(among), "prey", subject=enemy.id, countable=bool(what))


def _unasked(state: GameState, enemy: Enemy) -> GameState:
    kept = (each for each in state.questions if not (each.kind in QUESTIONS and each.subject == enemy.id))
    return state.but(questions=tuple(kept))


def preyed(state: GameState, enemy: Enemy, player: str, play: Play, *, ambush: bool = True) -> GameState:
    when = "this turn" if player == state.player else f"{player}'s next turn"
    play.label = play.label or f"{enemy.name} Preys on {player}"
    play.withdraw(prey_key(enemy))
    play.instruct(f"Put {enemy.name} in front of {player}.", "prey", f"It Preys until {when} ends.", prey_key(enemy))
    state = _unasked(state, enemy).changed(enemy, space=None, preying_on=player)
    return villain_rules(enemy.name, state.content).victim_chosen(state, enemy, player, play) if ambush else state


def victims(counts: Mapping[str, int], most: bool) -> list[str]:
    """Everyone tied for the fewest or the most, ties at 0 included."""
    mark = max(counts.values()) if most else min(counts.values())
    return [player for player, count in counts.items() if count == mark]


def prey(state: GameState, move: moves.Prey, play: Play) -> GameState:
    enemy = state.enemy(move.enemy)
    asked = next((each for each in state.questions if each.kind in QUESTIONS and each.subject == enemy.id), None)
    play.joins = bool(asked) and state.just_asked
    play.label = f"{enemy.name} Preys"
    among, kind = (asked.options, asked.kind) if asked else (state.setup.players, "prey-again")
    if move.counts:
        counts = {state.named_player(name): count for name, count in move.counts.items()}
        if missing := [player for player in among if player not in counts]:
            raise Refusal(f"Give a count for {listed(missing)} too.", "prey")
        card = state.leader if enemy.kind == "mastermind" else state.card(enemy.name)
        if not (on := move.on or card.preys_on):
            raise Refusal(f"Say whether {enemy.name} Preys on the fewest or on the most.", "prey")
        among = tuple(victims({player: counts[player] for player in among}, on == "most"))
    if move.player is not None:
        player = state.named_player(move.player)
        if move.counts and player not in among:
            play.forbid(f"By those counts {enemy.name} Preys on {listed(among, 'or')}, not {player}.", "prey")
        return preyed(state, enemy, player, play, ambush=kind == "prey")
    if move.counts and len(among) > 1:
        text = f"Which of those tied does {enemy.name} Prey on?"
        play.note(f"{listed(among)} tied, so {state.player} chooses.", "prey-ties")
        state = _unasked(state, enemy)
        tie = state.asking(kind, text, among, "prey-ties", subject=enemy.id).questions[-1]
        return state.but(questions=(tie, *state.questions))
    if len(among) > 1:
        play.note(f"{enemy.name} is looking for a victim.", "prey")
    return hunt(state, enemy, play, among, kind=kind)


def followed(state: GameState, city: bool) -> GameState:
    """Mirroring can be switched while a Villain Preys; it then returns to the city only if that is shown."""
    for enemy in state.enemies:
        if enemy.preying_on and enemy.mirrored != city:
            state = state.changed(enemy, mirrored=city)
    return state


def finish(state: GameState, enemy: Enemy, play: Play) -> GameState:
    victim = enemy.preying_on or state.player
    text = f"{enemy.name} Finishes the Prey on {victim}: {finish_on(state, enemy, victim)}"
    play.withdraw(prey_key(enemy))
    if enemy.kind != "villain":
        play.instruct(text, "finish-the-prey", "Then return it to the Mastermind space.")
        return state.changed(enemy, preying_on=None)
    play.instruct(text, "finish-the-prey", f"Then it enters the {state.spaces[0]}, with no Ambush.")
    state = villain_rules(enemy.name, state.content).finished(state, enemy, victim, play)
    return into_sewers(state, enemy, play) if enemy.mirrored else state.without(enemy)
