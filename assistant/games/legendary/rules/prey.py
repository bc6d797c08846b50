"""Prey: choosing the victim, and Finishing the Prey."""

from collections.abc import Mapping, Sequence

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.bystanders import captured, lose_bystanders
from assistant.games.legendary.rules.city import into_sewers
from assistant.games.legendary.rules.state import Enemy, Legendary

STEPS = (
    "The Villain enters the Sewers, pushing as usual.",
    "Everyone reveals their hand. The card says fewest or most; the current player settles ties, at 0 too.",
    "Put it in front of the victim. Anyone may still fight it.",
    "If it outlasts the victim's turn: they draw their new hand, it Finishes the Prey, then it enters the Sewers "
    "with no Ambush.",
)


def compares(state: Legendary, enemy: Enemy) -> str:
    """“fewest Tech cards”; empty for a card that is not known to Prey."""
    return state.leader.prey if enemy.kind == "mastermind" else cards.villain(enemy.name).prey


def finish_text(state: Legendary, enemy: Enemy) -> str:
    if enemy.kind != "mastermind":
        return cards.villain(enemy.name).finish or "Follow its card."
    text: str = getattr(state.leader, f"{'epic_' * state.setup.epic}{'solo_' * bool(state.setup.solo)}finish")
    return text or "Follow its card."


def hunt(
    state: Legendary, enemy: Enemy, play: Play, among: Sequence[str] = (), what: str = "", kind: str = "prey"
) -> Legendary:
    """Asks who the victim is, unless there is only one candidate. Kind `prey-again` is no Ambush."""
    among = among or state.setup.players
    if len(among) == 1:
        return preyed(state, enemy, among[0], play, ambush=kind == "prey")
    what = what or compares(state, enemy)
    text = f"{enemy.name} Preys: who has the {what}?" if what else f"Whom does {enemy.name} Prey on?"
    return _unasked(state, enemy).asking(kind, text, tuple(among), "prey", subject=enemy.id, countable=bool(what))


def _unasked(state: Legendary, enemy: Enemy) -> Legendary:
    kept = (each for each in state.questions if not (each.kind.startswith("prey") and each.subject == enemy.id))
    return state.but(questions=tuple(kept))


def preyed(state: Legendary, enemy: Enemy, player: str, play: Play, *, ambush: bool = True) -> Legendary:
    when = "this turn" if player == state.player else f"{player}'s next turn"
    play.note(f"{enemy.name} Preys on {player}: fight back by the end of {when}.", "prey")
    state = _unasked(state, enemy).changed(enemy, space=None, preying_on=player)
    if ambush and enemy.name == "Skullbuster":
        state, taken = lose_bystanders(state, player, 2, play)
        state = captured(state, enemy, 1 + taken, play)
    return state


def victims(counts: Mapping[str, int], most: bool) -> list[str]:
    """Everyone tied for the fewest or the most, ties at 0 included."""
    mark = max(counts.values()) if most else min(counts.values())
    return [player for player, count in counts.items() if count == mark]


def prey(state: Legendary, move: moves.Prey, play: Play) -> Legendary:
    enemy = state.enemy(move.enemy)
    asked = next((each for each in state.questions if each.kind.startswith("prey") and each.subject == enemy.id), None)
    play.joins = bool(asked) and state.just_asked
    play.label = f"{enemy.name} Preys"
    among, kind = (asked.options, asked.kind) if asked else (state.setup.players, "prey-again")
    if move.counts:
        counts = {state.named_player(name): count for name, count in move.counts.items()}
        if missing := [player for player in among if player not in counts]:
            raise Refusal(f"Give a count for {listed(missing)} too.", "prey")
        if not (on := move.on or compares(state, enemy)):
            raise Refusal(f"Say whether {enemy.name} Preys on the fewest or on the most.", "prey")
        among = tuple(victims({player: counts[player] for player in among}, on.startswith("most")))
    if move.player is not None:
        player = state.named_player(move.player)
        if move.counts and player not in among:
            play.forbid(f"By those counts {enemy.name} Preys on {listed(among, 'or')}, not {player}.", "prey")
        return preyed(state, enemy, player, play, ambush=kind == "prey")
    if move.counts and len(among) > 1:
        text = f"Which of those tied does {enemy.name} Prey on?"
        play.note(f"{listed(among)} tie, so {state.player} chooses.", "prey-ties")
        state = _unasked(state, enemy)
        tie = state.asking(kind, text, among, "prey-ties", subject=enemy.id).questions[-1]
        return state.but(questions=(tie, *state.questions))
    if len(among) > 1:
        play.note(f"{enemy.name} looks for a victim: each player reveals their hand.", "prey")
    return hunt(state, enemy, play, among, kind=kind)


def followed(state: Legendary, city: bool) -> Legendary:
    """Mirroring can be switched while a Villain Preys; it then returns to the city only if that is shown."""
    for enemy in state.enemies:
        if enemy.preying_on and enemy.mirrored != city:
            state = state.changed(enemy, mirrored=city)
    return state


def finish(state: Legendary, enemy: Enemy, play: Play) -> Legendary:
    victim = enemy.preying_on or state.player
    play.note(f"{enemy.name} Finishes the Prey on {victim}: {finish_text(state, enemy)}", "finish-the-prey")
    if enemy.name == "Skullbuster":
        state = state.changed(enemy, bystanders=0)
    if enemy.name == "Leper Queen":
        state, _ = lose_bystanders(state, victim, 2, play)
    if enemy.kind != "villain":
        play.note(f"{enemy.name} returns to the Mastermind space.", "lady-deathstrike")
        return state.changed(enemy, preying_on=None)
    play.note(f"{enemy.name} enters the Sewers, with no Ambush.", "finish-the-prey")
    return into_sewers(state, enemy, play) if enemy.mirrored else state.without(enemy)
