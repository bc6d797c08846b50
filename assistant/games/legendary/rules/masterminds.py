"""Master Strikes and Tactics."""

from collections import Counter

from assistant.core.model import Answer
from assistant.core.play import Play
from assistant.core.words import counted, named
from assistant.games.legendary.rules import cards, deck, faces, moves
from assistant.games.legendary.rules.attack import attack, numbered
from assistant.games.legendary.rules.city import reshaped
from assistant.games.legendary.rules.pack import mastermind_rules, tactic_rules
from assistant.games.legendary.rules.score import trophy
from assistant.games.legendary.rules.state import Enemy, GameState, Question

UNNAMED = "a Tactic"
_READ_IT = "Follow its card."


def strike_text(state: GameState, enemy: Enemy) -> str:
    leader = state.leader
    tactic = next((each for each in leader.tactics if each.name == enemy.name), None)
    if tactic and enemy.kind == "ascended":
        return tactic_rules(state, tactic.name).strike_text(state, tactic)
    if enemy.kind == "mastermind":
        return faces.face(state).strike
    card = leader.minion
    if card is None or card.name != enemy.name:
        return _READ_IT
    return (state.setup.epic and card.epic_strike) or card.strike


def next_strike(state: GameState, enemy: Enemy) -> str:
    judged = mastermind_rules(state).next_strike(state, enemy) if enemy.kind == "mastermind" else ""
    return judged or strike_text(state, enemy)


def special_text(state: GameState) -> str:
    return mastermind_rules(state).special_text(state) or faces.face(state).special


def brief(state: GameState) -> str:
    """The Mastermind's standing rule, in a few words."""
    return mastermind_rules(state).brief(state)


def strike(state: GameState, move: moves.Strike, play: Play) -> GameState:
    victim = None if move.prey_on is None else state.named_player(move.prey_on)
    # Listed first, so that a Mastermind does not strike on the card that makes it.
    striking, state = state.masterminds, state.but(strikes=state.strikes + 1)
    rules = mastermind_rules(state)
    play.label = state.setup.word("Master Strike")
    play.withdraw(deck.PLAY_A_CARD)
    play.note(f"{play.label} {state.strikes} was played.", "master-strike")
    if not striking:
        play.note("No Mastermind was left to strike.", "master-strike")
    if len(striking) > 1:
        play.instruct(f"{state.player}, pick the order of these {len(striking)} strikes.", "several-masterminds")
    copies = Counter(enemy.name for enemy in striking)
    for enemy in striking:
        text = strike_text(state, enemy)
        if enemy.kind == "mastermind":
            text = rules.strike_text(state, enemy, text)
        if text and (times := copies.pop(enemy.name, 0)):
            name = cards.short(faces.face(state).name if enemy.kind == "mastermind" else enemy.name)
            who = name if times == 1 else f"Each of the {counted(times, name)}"
            play.instruct(f"{who} strikes: {text}", "master-strike")
        if enemy.kind == "mastermind":
            state = _after_strike(rules.strike(state, enemy, victim, play), play)
    for name in dict.fromkeys(enemy.name for enemy in striking if enemy.kind == "ascended"):
        state = tactic_rules(state, name).strike(state, move.city)
    if (solo := state.setup.solo) and solo.after_strike:
        play.instruct(f"Solo: {solo.after_strike}", "solo")
    return state


def _after_strike(state: GameState, play: Play) -> GameState:
    """What a Mastermind's facts alone say of its Strike: it changes the city, Transforms or Adapts."""
    size = len(state.spaces) + state.leader.city_per_strike
    state = reshaped(state, size, play)
    if not size:
        lost = Answer.of("Record the loss", moves.EndGame(result="lost"))
        play.instruct(f"Evil Wins: {state.leader.evil}", "evil-wins", answers=[lost])
    return faces.adapted(faces.turned_over(state, play), play)


def tactics_won(state: GameState) -> int | None:
    in_deck = cards.scheme(state.setup.scheme, state.content).changes.tactics_in_deck
    return None if in_deck or mastermind_rules(state).keeps_tactics else state.setup.tactics - state.tactics_left


def tactics_unseen(state: GameState) -> list[cards.Tactic]:
    return [each for each in state.leader.tactics if state.tactics_left and each.name not in state.tactics_taken]


def _tactic(state: GameState, name: str | None, play: Play) -> cards.Tactic:
    unseen, printed = tactics_unseen(state), {each.name: each for each in state.leader.tactics}
    if state.leader.adapts:
        name = name or state.face
    if name and printed:
        tactic = printed[cards.called(name, printed) or named(name, printed, f"Tactic of {state.leader.name}")]
        if tactic not in unseen:
            play.forbid(f"{tactic.name} has already been taken.", "tactics")
        return tactic
    if len(unseen) == 1:
        return unseen[0]
    alike = {each.fight for each in unseen}
    return cards.Tactic(name or UNNAMED, alike.pop() if len(alike) == 1 else _READ_IT)


def _ascend(state: GameState, tactic: cards.Tactic, vp: int | None, play: Play) -> GameState:
    """A Tactic that the players did not name ascends all the same, and is asked about."""
    name = tactic.name if tactic.attack else "Ascended Tactic"
    state, enemy = state.joined_by(name, play, kind="ascended", printed=tactic.attack, vp=vp)
    if tactic.attack:
        return state
    options = tuple(each.name for each in state.leader.tactics)
    return state.asking("tactic", "Which Tactic ascended?", options, "several-masterminds", subject=enemy.id)


def name_tactic(state: GameState, question: Question, name: str, play: Play) -> GameState:
    tactic = next(each for each in state.leader.tactics if each.name == name)
    state = numbered(state, state.enemy(question.subject), tactic.attack or 0)
    state = state.changed(state.enemy(question.subject), name=name)
    play.note(f"{name} ascended, with {attack(state, state.enemy(question.subject))} Attack.", "several-masterminds")
    taken = list(state.tactics_taken)
    if UNNAMED in taken:
        taken[taken.index(UNNAMED)] = name
    return state.but(tactics_taken=tuple(taken))


def _tell_tactic(state: GameState, enemy: Enemy, tactic: cards.Tactic, play: Play) -> None:
    play.note(f"{state.player} fought {enemy.name} and took {tactic.name}.", "tactics")
    solo = state.setup.solo
    if text := tactic_rules(state, tactic.name).fight_text(state, enemy, tactic):
        title = "Tactic" if tactic.name == UNNAMED else cards.short(tactic.name)
        play.instruct(f"{title}: {text}", "tactics", f"Solo: {solo.others}" if solo and tactic.other_players else "")
    elif not tactic.fight:
        over = [Answer.of("It Transforms", moves.Transform())] if state.leader.reverse else []
        play.instruct(
            "Read the Fight on the Tactic, and do it.", "tactics", key="transform" if over else "", answers=over
        )
    if enemy.preying_on:
        play.instruct(f"Return {enemy.name} to the Mastermind space.", mastermind_rules(state).home_rule)
    if any(each.kind == "shatter" for each in enemy.modifiers):
        play.note("The Shatter ended with this fight.", "shatter-mastermind")


def take_tactic(state: GameState, enemy: Enemy, name: str | None, play: Play) -> GameState:
    """`enemy` is the Mastermind as it stood before the fight."""
    lasting = tuple(each for each in enemy.modifiers if each.kind != "shatter")
    state = state.changed(enemy, modifiers=lasting, bystanders=0, preying_on=None)
    state = state.but(turn=state.turn.but(sums=tuple(each for each in state.turn.sums if each.kind != "mastermind")))
    if not state.tactics_left:
        play.note(f"{state.player} landed the Final Blow on {enemy.name}.", "final-blow")
        return trophy(state, enemy.name, enemy.vp).without(enemy)
    tactic = _tactic(state, name, play)
    rules = tactic_rules(state, tactic.name)
    _tell_tactic(state, enemy, tactic, play)
    if mastermind_rules(state).keeps_tactics:
        return mastermind_rules(state).tactic_taken(state, play)
    if rules.shuffled_back(state, enemy):
        return rules.returned(state, play)
    state = state.but(tactics_left=state.tactics_left - 1, tactics_taken=(*state.tactics_taken, tactic.name))
    if not state.leader.adapts and any(each.attack for each in state.leader.tactics):
        state = _ascend(state, tactic, enemy.vp, play)
    else:
        # An unknown Mastermind's Tactics go by its name, under which their VP can be entered later.
        state = trophy(state, tactic.name if tactic in state.leader.tactics else enemy.name, tactic.vp or enemy.vp)
    state = mastermind_rules(state).tactic_taken(state, play)
    if not state.tactics_left and not state.setup.final_blow:
        state = state.without(enemy)
        play.note(f"{enemy.name} had no Tactics left, and was defeated.", "tactics")
        if state.masterminds:
            play.instruct(f"To win, defeat {counted(len(state.masterminds), 'more Mastermind')}.", "tactics")
    elif not state.tactics_left:
        play.instruct(f"To win, fight {enemy.name} once more: the Final Blow.", "final-blow")
    return faces.adapted(rules.fought(state, enemy, play), play)
