"""Recording a fight that was won."""

from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import deck, duel, moves, spoils
from assistant.games.legendary.rules.abilities import tell
from assistant.games.legendary.rules.attack import attack
from assistant.games.legendary.rules.bystanders import rescued
from assistant.games.legendary.rules.city import gone
from assistant.games.legendary.rules.masterminds import take_tactic
from assistant.games.legendary.rules.pack import villain_rules
from assistant.games.legendary.rules.score import trophy
from assistant.games.legendary.rules.state import Enemy, GameState


def guarded(enemy: Enemy, content: int = 0) -> bool:
    """Whether a Bodyguard must be fought first."""
    return villain_rules(enemy.name, content).bodyguard(enemy) > 0


def is_duel(state: GameState, enemy: Enemy) -> bool:
    card = state.leader if enemy.kind == "mastermind" else state.card(enemy.name)
    return "chivalrous-duel" in card.traits


def fight(state: GameState, move: moves.Fight, play: Play) -> GameState:
    enemy = state.enemy(move.enemy)
    bodyguard = villain_rules(enemy.name, state.content).bodyguard(enemy)
    if move.tactic and enemy.kind != "mastermind":
        raise Refusal(f"{enemy.name} has no Tactics.", "tactics")
    if move.bodyguard:
        if not bodyguard:
            raise Refusal(f"{enemy.name} has no Bodyguard.", "chivalrous-duel")
        play.label = "Fight a Bodyguard"
        state = _paid(state, enemy, move, bodyguard, play)
        return rescued(state.changed(enemy, bystanders=enemy.bystanders - 1), state.player, 1, play)
    if bodyguard:
        play.forbid(
            f"{enemy.name} cannot be fought while he holds Bystanders: fight each Bodyguard first.", "chivalrous-duel"
        )
    play.label = f"Fight {enemy.name}"
    state, taken = _paid(state, enemy, move, attack(state, enemy), play), len(state.tactics_taken)
    state = take_tactic(state, enemy, move.tactic, play) if enemy.kind == "mastermind" else _defeat(state, enemy, play)
    if move.city:  # Without it the piles are counted at the end.
        fought = state.tactics_taken[-1] if len(state.tactics_taken) > taken else enemy.name
        state = spoils.asked(state, fought)
    minion = state.leader.minion
    is_bystander = state.card(enemy.name).becomes == "bystander" or bool(minion and minion.name == enemy.name)
    return rescued(state, state.player, enemy.bystanders + (1 if is_bystander else 0), play)


def _paid(state: GameState, enemy: Enemy, move: moves.Fight, cost: int, play: Play) -> GameState:
    if move.paid_by:
        return state.but(turn=duel.spend(state.turn, move.paid_by, cost, play, duel=is_duel(state, enemy)))
    if is_duel(state, enemy):
        play.instruct(f"Chivalrous Duel: pay all {cost} Attack from one Hero Name.", "chivalrous-duel")
    return state


def _defeat(state: GameState, enemy: Enemy, play: Play) -> GameState:
    card, rules, state = state.card(enemy.name), villain_rules(enemy.name, state.content), gone(state, enemy)
    returns = rules.returns_to_deck(state)
    scores = enemy.vp != 0 and not card.becomes and not returns
    play.note(f"{state.player} defeated {enemy.name}{f' for {enemy.vp} VP' if scores and enemy.vp else ''}.", "fight")
    tell(card, "fight", rules.fight_text(state, enemy), play)
    if returns:
        state = deck.villain_moved(state, enemy.name, 1)
    if scores:
        state = trophy(state, enemy.name, enemy.vp)
    return rules.defeated(state, enemy, play)


answer_moved_names(__name__)
