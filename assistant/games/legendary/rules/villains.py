"""Playing a Villain or a Bystander from the Villain Deck."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.legendary.rules import cards, deck, facts, moves, prey
from assistant.games.legendary.rules.abilities import tell
from assistant.games.legendary.rules.bystanders import captured
from assistant.games.legendary.rules.city import into_sewers
from assistant.games.legendary.rules.clone import ambush_clone, copy_key
from assistant.games.legendary.rules.outside import stays_out
from assistant.games.legendary.rules.pack import scheme_rules, villain_rules
from assistant.games.legendary.rules.setup import unknown
from assistant.games.legendary.rules.state import Enemy, GameState, numbers


def _known(state: GameState, name: str) -> str | None:
    """A short name that several cards share means the one in this game."""
    own = [card.name for group in deck.groups_in_play(state) for card in group.cards]
    every = cards.villains(state.content)
    if name in own or name in (state.plot.turned, state.leader.turned):
        return name
    exact = find(name, every)
    if exact and (exact in own or not every[exact].copies):
        return exact
    return cards.called(name, own) or cards.called(name, every)


def enter(state: GameState, move: moves.Enter, play: Play, *, from_deck: bool = True) -> GameState:
    victim = None if move.prey_on is None else state.named_player(move.prey_on)
    leader = next((each for each in state.enemies if each.kind == "mastermind"), None)
    if victim and leader and cards.called(move.villain, [leader.name]):
        return prey.preyed(state, leader, victim, play)
    attack, vp = move.attack, move.vp
    if not (name := _known(state, move.villain)):
        name = find(move.villain, facts.known(state.facts, "attack")) or move.villain
        if (attack := facts.recalled(state.facts, "attack", name, move.attack)) is None:
            raise unknown(name, cards.villains(state.content), "Villain", "Attack")
        state = facts.learn(state, play, name, attack=move.attack, vp=move.vp)
        vp = facts.recalled(state.facts, "vp", name)
    if from_deck and deck.holds(state, name):
        play.withdraw(deck.PLAY_A_CARD)
        state = deck.villain_moved(state, name, -1)
    return arrive(state, name, play, city=move.city, attack=attack, vp=vp, victim=victim)


def arrive(
    state: GameState,
    name: str,
    play: Play,
    *,
    city: bool = True,
    attack: int | None = None,
    vp: int | None = None,
    victim: str | None = None,
    cloned: bool = False,
) -> GameState:
    """A Villain enters the city, from wherever it comes, and does its Ambush."""
    card = state.card(name)
    if card.kind:
        return stays_out(state, card, city, play)
    vp = card.vp if vp is None and card.box and not card.vp_varies else vp
    state, enemy = state.joined_by(name, play, printed=card.attack if attack is None else attack, vp=vp, mirrored=city)
    play.label = play.label or f"{name} enters"
    if cloned:
        play.instruct(f"Put the copy of {cards.short(name)} into the {state.spaces[0]}.", "city", key=copy_key(enemy))
    else:
        play.note(f"{name} entered the {state.spaces[0]}.", "city")
    state = scheme_rules(state).entered(state, enemy)
    if city:
        state = into_sewers(state, enemy, play)
        if enemy.printed is None and not card.varies:
            text = f"{name}: what does the Hero cost?"
            state = state.asking("cost", text, numbers(0, 9), "turned-villains", subject=enemy.id)
    return ambush(state, enemy, play, victim=victim, cloned=cloned)


def ambush(state: GameState, enemy: Enemy, play: Play, *, victim: str | None = None, cloned: bool = False) -> GameState:
    card, rules = state.card(enemy.name), villain_rules(enemy.name, state.content)
    if victim:
        state = prey.preyed(state, enemy, victim, play)
    elif card.prey:
        state = prey.hunt(state, enemy, play)
    if card.captures:
        state = captured(state, enemy, card.captures, play)
    tell(card, "ambush", rules.ambush_text(state, enemy), play)
    state = rules.ambush(state, enemy, play)
    return ambush_clone(state, enemy, play) if "clone" in card.traits and not cloned else state


def bystander(state: GameState, _move: moves.Bystander, play: Play) -> GameState:
    play.withdraw(deck.PLAY_A_CARD)
    state = deck.bystanders_moved(state, -1)
    if scheme_rules(state).turns_bystanders:
        turned = state.plot.turned
        play.instruct(f"Put the Bystander into the {state.spaces[0]} as one of the {turned}s.", "turned-villains")
        return arrive(state, turned, play)
    captors = state.city or state.masterminds
    if not captors:
        raise Refusal("No enemy is left to capture a Bystander.", "bystanders")
    play.label = "Bystander"
    if not state.city and len(captors) > 1:
        play.note("A Bystander came up with the city empty.", "bystanders")
        text = "Which Mastermind captures the Bystander?"
        return state.asking("captor", text, tuple(each.id for each in captors), "several-masterminds")
    return captured(state, captors[0], 1, play)
