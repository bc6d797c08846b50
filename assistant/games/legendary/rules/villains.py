"""Playing a Villain or a Bystander from the Villain Deck."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.legendary.rules import cards, facts, moves, prey
from assistant.games.legendary.rules.bystanders import captured
from assistant.games.legendary.rules.city import into_sewers
from assistant.games.legendary.rules.clone import ambush_clone
from assistant.games.legendary.rules.setup import unknown
from assistant.games.legendary.rules.state import Enemy, Legendary, numbers


def enter(state: Legendary, move: moves.Enter, play: Play) -> Legendary:
    victim = None if move.prey_on is None else state.named_player(move.prey_on)
    leader = next((each for each in state.enemies if each.kind == "mastermind"), None)
    if victim and leader and cards.called(move.villain, [leader.name]):
        return prey.preyed(state, leader, victim, play)
    if name := cards.called(move.villain, cards.villains()):
        return arrive(state, name, play, city=move.city, attack=move.attack, vp=move.vp, victim=victim)
    name = find(move.villain, facts.known(state.facts, "attack")) or move.villain
    if (attack := facts.recalled(state.facts, "attack", name, move.attack)) is None:
        raise unknown(name, cards.villains(), "Villain", "Attack")
    state = facts.learn(state, play, name, attack=move.attack, vp=move.vp)
    vp = facts.recalled(state.facts, "vp", name)
    return arrive(state, name, play, city=move.city, attack=attack, vp=vp, victim=victim)


def arrive(
    state: Legendary,
    name: str,
    play: Play,
    *,
    city: bool = True,
    attack: int | None = None,
    vp: int | None = None,
    victim: str | None = None,
    cloned: bool = False,
) -> Legendary:
    card = cards.villain(name)
    vp = card.vp if vp is None and name in cards.villains() else vp
    state, enemy = state.joined_by(name, play, printed=card.attack if attack is None else attack, vp=vp, mirrored=city)
    play.label = play.label or f"{name} enters"
    play.note(f"{'A copy of ' * cloned}{name} enters the Sewers.", "city")
    if name == state.plot.turned == "Evil Clone":
        state = state.but(tally=state.tally + 1)
    if city:
        state = into_sewers(state, enemy, play)
        if enemy.printed is None:
            text = f"{name}: what does the Hero cost?"
            state = state.asking("cost", text, numbers(0, 9), "turned-villains", subject=enemy.id)
    return ambush(state, enemy, play, victim=victim, cloned=cloned)


def ambush(state: Legendary, enemy: Enemy, play: Play, *, victim: str | None = None, cloned: bool = False) -> Legendary:
    card = cards.villain(enemy.name)
    clones = "Clone" in card.keywords and not cloned
    if victim:
        state = prey.preyed(state, enemy, victim, play)
    elif card.prey:
        play.note(f"Ambush: Prey on the {card.prey}.", "prey")
        state = prey.hunt(state, enemy, play)
    if card.captures:
        state = captured(state, enemy, card.captures, play)
    elif card.ambush and (clones or "Clone" not in card.keywords):
        play.note(f"Ambush: {card.ambush}", "ambush")
    if enemy.name == "Silver Samurai" and state.city:
        state = _hostage(state, play)
    if enemy.name == "Reverend William Stryker":
        state = state.but(sidekicks=state.sidekicks[1:])
    return ambush_clone(state, enemy, play) if clones else state


def _hostage(state: Legendary, play: Play) -> Legendary:
    highest = max(each.vp or 0 for each in state.city)
    # A typed-in Villain whose VP is not known may be the one.
    tied = [each for each in state.city if each.vp in (highest, None)]
    if len(tied) == 1:
        return captured(state, tied[0], 1, play)
    return state.asking("captor", "Which Villain captures the Bystander?", tuple(each.id for each in tied), "ambush")


def bystander(state: Legendary, _move: moves.Bystander, play: Play) -> Legendary:
    if state.plot.turned == "Killbot":
        return arrive(state, "Killbot", play)
    captors = state.city or state.masterminds
    if not captors:
        raise Refusal("No enemy is left to capture a Bystander.", "bystanders")
    play.label = "Bystander"
    if not state.city and len(captors) > 1:
        play.note("The city is empty, so a Mastermind captures the Bystander.", "bystanders")
        text = "Which Mastermind captures the Bystander?"
        return state.asking("captor", text, tuple(each.id for each in captors), "several-masterminds")
    return captured(state, captors[0], 1, play)
