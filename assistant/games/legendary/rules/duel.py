"""Chivalrous Duel: all the Attack comes from one Hero Name."""

from collections import Counter
from collections.abc import Sequence

from assistant.core.play import Play
from assistant.core.words import find, listed
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.state import Turn


def purses(turn: Turn) -> dict[str, int]:
    """The Attack still unspent, by Hero Name. A card gives none until it is played."""
    made: Counter[str] = Counter()
    for card in turn.cards:
        if card.played and card.hero and card.attack and card.kind != "other":
            made[card.hero] += card.attack
    return {name: max(0, amount - turn.spent.get(name, 0)) for name, amount in sorted(made.items())}


def unusable(turn: Turn) -> int:
    """Attack with no Hero Name behind it, such as that of Shards and Tactics."""
    return sum(card.attack for card in turn.cards if card.played and (card.kind == "other" or not card.hero))


def left_after(turn: Turn, attack: int) -> dict[str, int]:
    """The Hero Names that can pay, with what each would have left."""
    return {name: amount - attack for name, amount in purses(turn).items() if amount >= attack}


def payers(turn: Turn, attack: int) -> list[str]:
    return list(left_after(turn, attack))


def spend(turn: Turn, names: Sequence[str], attack: int, play: Play, *, duel: bool = True) -> Turn:
    held = purses(turn)
    names = list(dict.fromkeys(find(name, held) or name for name in names))
    if duel and len(names) > 1:
        play.forbid(f"A Chivalrous Duel is paid from one Hero Name, not from {listed(names)}.", "chivalrous-duel")
    if (have := sum(held.get(name, 0) for name in names)) < attack:
        play.forbid(f"That takes {attack} Attack, and there is {have} from {listed(names)}.", "chivalrous-duel")
    for name in names:
        paid = min(attack, held.get(name, 0))
        attack -= paid
        turn = turn.but(spent={**turn.spent, name: turn.spent.get(name, 0) + paid})
        play.note(f"{name} pays {paid} Attack, and has {held.get(name, 0) - paid} left.", "chivalrous-duel")
    return turn


def duel(turn: Turn, move: moves.Duel, play: Play) -> Turn:
    play.label = f"Spend {move.attack} Attack"
    return spend(turn, move.paid_by, move.attack, play)
