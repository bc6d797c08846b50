"""Cards that stay out of the city: Traps, Locations, Weapons, Ambush Schemes, and Villains that ascend."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.legendary.rules import cards, deck, moves
from assistant.games.legendary.rules.abilities import ascent_key, tell
from assistant.games.legendary.rules.city import gone
from assistant.games.legendary.rules.state import GameState, Modifier

ROLES = {"trap": "Trap", "location": "Location", "scheme": "Ambush Scheme", "weapon": "Weapon"}


def _weapon(state: GameState, card: cards.Villain, city: bool, play: Play) -> GameState:
    rule, bonus = "villainous-weapons", card.attack or 0
    if not city:
        play.instruct(f"Give {card.name} to the Villain nearest the entrance, or KO it if the city is empty.", rule)
    elif state.city:
        holder = state.city[0]
        play.instruct(f"Put {card.name} under {holder.name}.", rule, f"It gives +{bonus} Attack." if bonus else "")
        if bonus:
            state = state.changed(holder, modifiers=(*holder.modifiers, Modifier(amount=bonus, kind="lasting")))
    else:
        play.instruct(f"KO {card.name}: no Villain is there to take it.", rule)
    return state


def stays_out(state: GameState, card: cards.Villain, city: bool, play: Play) -> GameState:
    """Plays a Villain Deck card that takes no city space, and so pushes nobody."""
    play.label = play.label or f"{card.name} comes up"
    if card.kind == "trap":
        play.instruct(f"{state.player}, read the Trap {card.name}, and do its task this turn.", "traps")
    elif card.kind == "location":
        play.instruct(f"Put {card.name} over the nearest city space that has no Location.", "locations")
    elif card.kind == "scheme":
        play.instruct(f"Put {card.name} beside the Scheme.", "ambush-schemes", "Twists now set off both.")
    else:
        state = _weapon(state, card, city, play)
    if city and card.kind != "weapon":
        state, _ = state.joined_by(card.name, play, printed=card.attack, vp=card.vp, aside=card.kind)
    tell(card, "ambush", card.ambush, play)
    return state


def spring_traps(state: GameState, play: Play) -> GameState:
    """At the end of the turn, every Trap that was not scored has been failed."""
    for trap in state.enemies:
        if trap.aside == "trap":
            play.instruct(f"{state.player}, draw your new hand, then suffer the Trap {trap.name}.", "traps")
            state = state.without(trap)
    return state


def may_ascend(state: GameState) -> dict[str, tuple[int | None, int]]:
    """The cards of this game that can become a Mastermind, each with its printed Attack and VP."""
    villains = (card for group in deck.groups_in_play(state) for card in group.cards if card.ascends)
    extras = (cards.mastermind(each.name, state.content) for each in state.setup.extras if each.part == "mastermind")
    found = {card.name: (card.attack, card.vp) for card in villains}
    return found | {card.name: (card.attack, card.vp) for card in extras}


def ascend(state: GameState, move: moves.Ascend, play: Play) -> GameState:
    known = may_ascend(state)
    name = cards.called(move.card, known) or move.card
    attack, vp = known.get(name, (None, None))
    if villain := next((each for each in reversed(state.city) if each.name == name and not move.escaped), None):
        state, vp = gone(state, villain), villain.vp
    if move.attack is None and name not in known:
        raise Refusal(f"Give the Attack of {name} as a Mastermind.", "several-masterminds")
    if move.escaped:
        state = state.but(escaped=max(0, state.escaped - 1))
    play.label = f"{name} ascends"
    play.withdraw(ascent_key(name))
    play.instruct(f"Put {name} beside the Mastermind.", "several-masterminds", "You must defeat it too.")
    printed = attack if move.attack is None else move.attack
    state, _ = state.joined_by(name, play, kind="ascended", printed=printed, vp=vp)
    return state
