"""Victory Piles and scores."""

from dataclasses import dataclass

from assistant.core.play import Play
from assistant.core.words import counted, named
from assistant.games.legendary.rules import facts, moves
from assistant.games.legendary.rules.deck import groups_in_play
from assistant.games.legendary.rules.pack import villain_rules
from assistant.games.legendary.rules.state import GameState, Trophy

TWIST_PENALTY = 3


@dataclass(frozen=True)
class Score:
    vp: int
    sum: str
    cards: tuple[Trophy, ...]
    bystanders: int
    tech_heroes: int | None
    """Asked only of a player with a Villain whose VP depends on it."""
    by_hand: bool


@dataclass(frozen=True)
class SoloScore:
    score: int
    sum: str


def trophy(state: GameState, name: str, vp: int | None) -> GameState:
    return state.with_pile(state.player, cards=(*state.piles[state.player].cards, Trophy(name=name, vp=vp)))


def lose_card(state: GameState, move: moves.LoseTrophy, play: Play) -> GameState:
    player = state.named_player(move.player)
    pile = list(state.piles[player].cards)
    card = named(move.card, reversed(pile), f"card in {player}'s Victory Pile", lambda each: each.name)
    pile.remove(card)
    play.note(f"{card.name} left {player}'s Victory Pile.", "scoring")
    return state.with_pile(player, cards=tuple(pile))


def scoring_cards(state: GameState) -> dict[str, int | None]:
    """The cards of this game that can lie in a Victory Pile, with their VP where it is known."""
    leader = state.leader
    vp = leader.vp or facts.recalled(state.facts, "vp", leader.name)
    found: dict[str, int | None] = {each.name: each.vp or vp for each in leader.tactics if each.fight or leader.adapts}
    # Tactics that the app has no words for are all alike to it, and go by their Mastermind's name.
    if state.setup.final_blow or not found:
        found[leader.name] = vp
    found |= {card.name: card.vp for group in groups_in_play(state) for card in group.cards if card.vp}
    typed = (name for name in state.entered if not state.card(name).box and f"attack:{name}" in state.facts)
    return found | {name: facts.recalled(state.facts, "vp", name) for name in typed}


def add_card(state: GameState, move: moves.WinTrophy, play: Play) -> GameState:
    player, known = state.named_player(move.player), scoring_cards(state)
    name = named(move.card, known, "card of this game with VP")
    play.label = f"{name} for {player}"
    play.note(f"{name} joined {player}'s Victory Pile.", "scoring")
    # Counting the pile takes over from a total that was typed in.
    overrides = {key: each for key, each in state.overrides.items() if key != f"score:{player}"}
    state = state.but(overrides=overrides, piles_counted=True)
    return state.with_pile(player, cards=(*state.piles[player].cards, Trophy(name=name, vp=known[name])))


def score(state: GameState, player: str) -> Score:
    pile, key = state.piles[player], f"score:{player}"
    rules = [villain_rules(card.name, state.content) for card in pile.cards]
    printed, bonus = sum(card.vp or 0 for card in pile.cards), sum(each.bonus_vp(state, pile) for each in rules)
    each_bystander = state.leader.epic_bystander_vp if state.setup.epic else state.leader.bystander_vp
    bonus += (each_bystander - 1) * pile.bystanders
    terms = [f"{printed} from {counted(len(pile.cards), 'card')}"] if pile.cards else []
    if pile.bystanders or not terms:
        terms.append(counted(pile.bystanders, "Bystander"))
    if bonus:
        terms.append(f"{bonus} bonus")
    if unknown := sum(card.vp is None for card in pile.cards):
        terms.append(f"{counted(unknown, 'card')} of unknown VP")
    tech = pile.tech_heroes if any(each.counts_tech_heroes for each in rules) else None
    vp = state.overridden(key, printed + pile.bystanders + bonus)
    return Score(vp, " + ".join(terms), pile.cards, pile.bystanders, tech, key in state.overrides)


def solo_score(state: GameState) -> SoloScore | None:
    if not (solo := state.setup.solo):
        return None
    vp = score(state, state.player).vp
    total = vp - TWIST_PENALTY * state.twists - state.escaped - solo.bystander_penalty * state.carried_off
    terms = (
        f"{vp} VP",
        f"{TWIST_PENALTY} × {counted(state.twists, 'Twist')}",
        f"{state.escaped} escaped",
        f"{solo.bystander_penalty} × {counted(state.carried_off, 'Bystander')} carried off",
    )
    return SoloScore(total, " − ".join(terms))
