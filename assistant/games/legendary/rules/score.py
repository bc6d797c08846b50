"""Victory Piles and scores."""

from dataclasses import dataclass

from assistant.core.play import Play
from assistant.core.words import counted, named
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.state import Legendary, Pile, Trophy

TWIST_PENALTY = 3


@dataclass(frozen=True)
class Score:
    vp: int
    sum: str
    cards: tuple[Trophy, ...]
    bystanders: int
    tech_heroes: int | None
    """Asked only of a player who defeated Ultron."""
    by_hand: bool


@dataclass(frozen=True)
class SoloScore:
    score: int
    sum: str


def trophy(state: Legendary, name: str, vp: int | None) -> Legendary:
    return state.with_pile(state.player, cards=(*state.piles[state.player].cards, Trophy(name=name, vp=vp)))


def lose_card(state: Legendary, move: moves.LoseTrophy, play: Play) -> Legendary:
    player = state.named_player(move.player)
    pile = list(state.piles[player].cards)
    card = named(move.card, reversed(pile), f"card in {player}'s Victory Pile", lambda each: each.name)
    pile.remove(card)
    play.note(f"{card.name} leaves {player}'s Victory Pile.", "scoring")
    return state.with_pile(player, cards=tuple(pile))


def _bonus(pile: Pile) -> int:
    names = [card.name for card in pile.cards]
    hydra = sum(names.count(card.name) for card in cards.groups()["HYDRA"].cards)
    return 3 * (hydra - 1) * names.count("Supreme HYDRA") + pile.tech_heroes * names.count("Ultron")


def score(state: Legendary, player: str) -> Score:
    pile, key = state.piles[player], f"score:{player}"
    printed, bonus = sum(card.vp or 0 for card in pile.cards), _bonus(pile)
    terms = [f"{printed} from {counted(len(pile.cards), 'card')}"] * bool(pile.cards)
    terms += [counted(pile.bystanders, "Bystander")] * bool(pile.bystanders or not terms)
    terms += [f"{bonus} bonus"] * bool(bonus)
    terms += [f"{counted(n, 'card')} of unknown VP" for n in [sum(card.vp is None for card in pile.cards)] if n]
    tech = pile.tech_heroes if any(card.name == "Ultron" for card in pile.cards) else None
    vp = state.overridden(key, printed + pile.bystanders + bonus)
    return Score(vp, " + ".join(terms), pile.cards, pile.bystanders, tech, key in state.overrides)


def solo_score(state: Legendary) -> SoloScore | None:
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
