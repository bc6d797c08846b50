"""Recording a fight that was won."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import cards, duel, moves, spoils
from assistant.games.legendary.rules.attack import attack
from assistant.games.legendary.rules.bystanders import rescued
from assistant.games.legendary.rules.city import gone
from assistant.games.legendary.rules.clone import SQUAD
from assistant.games.legendary.rules.masterminds import take_tactic
from assistant.games.legendary.rules.score import trophy
from assistant.games.legendary.rules.state import YES_NO, Enemy, Legendary

BODYGUARD_ATTACK = 3


def guarded(enemy: Enemy) -> bool:
    return enemy.name == "Lord Shingen" and enemy.bystanders > 0


def fight(state: Legendary, move: moves.Fight, play: Play) -> Legendary:
    enemy = state.enemy(move.enemy)
    if move.tactic and enemy.kind != "mastermind":
        raise Refusal(f"{enemy.name} has no Tactics.", "tactics")
    if move.bodyguard:
        if not guarded(enemy):
            raise Refusal(f"{enemy.name} has no Bodyguard.", "chivalrous-duel")
        play.label = "Fight a Bodyguard"
        state = rescued(state.changed(enemy, bystanders=enemy.bystanders - 1), state.player, 1, play)
        return _paid(state, enemy, move, BODYGUARD_ATTACK, play)
    if guarded(enemy):
        play.forbid(
            f"{enemy.name} cannot be fought while he holds Bystanders: fight each Bodyguard first.", "chivalrous-duel"
        )
    play.label = f"Fight {enemy.name}"
    cost, taken = attack(state, enemy), len(state.tactics_taken)
    state = take_tactic(state, enemy, move.tactic, play) if enemy.kind == "mastermind" else _defeat(state, enemy, play)
    if move.city:  # Without it the piles are counted at the end.
        state = spoils.asked(state, (*state.tactics_taken[taken:], enemy.name)[0])
    minion = state.leader.minion
    is_bystander = cards.villain(enemy.name).becomes == "bystander" or bool(minion and minion.name == enemy.name)
    return _paid(rescued(state, state.player, enemy.bystanders + is_bystander, play), enemy, move, cost, play)


def _paid(state: Legendary, enemy: Enemy, move: moves.Fight, cost: int, play: Play) -> Legendary:
    is_duel = cards.DUEL in cards.villain(enemy.name).keywords
    if move.paid_by:
        return state.but(turn=duel.spend(state.turn, move.paid_by, cost, play, duel=is_duel))
    if is_duel:
        play.note(f"Chivalrous Duel: all {cost} Attack must come from one Hero Name.", "chivalrous-duel")
    return state


def _defeat(state: Legendary, enemy: Enemy, play: Play) -> Legendary:
    card, state = cards.villain(enemy.name), gone(state, enemy)
    returns = enemy.name == SQUAD and not any(each.name == SQUAD for each in state.city)
    scores = enemy.vp != 0 and not card.becomes and not returns
    play.note(f"{state.player} defeats {enemy.name}{f' for {enemy.vp} VP' if scores and enemy.vp else ''}.", "fight")
    if card.fight:
        play.note(f"Fight: {card.fight}", "fight")
    if returns:
        play.note("It was the last in the city, so it goes under the Villain Deck and gives no VP.", "fight")
    if scores:
        state = trophy(state, enemy.name, enemy.vp)
    if enemy.name == "Abomination" and (enemy.space or 0) >= cards.STREETS:
        state = rescued(state, state.player, 3, play)
    if enemy.name == "Pretty Boy":
        text = "Did your discarded card show a Recruit icon?"
        state = state.asking("pretty-boy", text, YES_NO, "prey", subject=state.player, city=enemy.mirrored)
    return state
