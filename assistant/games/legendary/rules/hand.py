"""The cards that the current player has this turn, as far as they choose to tell the app."""

from assistant.core.model import spliced
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded, listed
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.state import Held, Turn

MOST_CARDS = 120


def _recognised(turn: Turn, card: Held) -> Held:
    if card.hero is None:
        return card
    if find(card.hero, ["Shard", "Shards"]):
        return card.but(kind="other")
    if card.kind == "hero" and (sidekick := find(card.hero, [*cards.sidekicks(), "Sidekick"])):
        return card.but(hero=sidekick, kind="sidekick")
    names = [*cards.heroes(), *cards.grey_heroes(), *(each.hero for each in turn.cards if each.hero)]
    return card.but(hero=find(card.hero, names) or card.hero)


def _worded(card: Held) -> str:
    if card.hero is None and card.kind != "other":
        return "a Hero" if card.cost is None else f"a Hero of cost {card.cost}"
    source = card.hero or "something that is no Hero"
    return f"{card.attack} Attack from {source}" if card.played and card.attack else source


def have(turn: Turn, move: moves.Have, play: Play) -> Turn:
    if len(turn.cards) + len(move.cards) > MOST_CARDS:
        raise Refusal(f"A turn holds at most {MOST_CARDS} cards here.")
    for card in move.cards:
        turn = turn.but(cards=(*turn.cards, _recognised(turn, card)))
    words = listed(_worded(card) for card in turn.cards[-len(move.cards) :])
    play.label = f"Add {words}" if len(move.cards) == 1 else f"Add {len(move.cards)} cards"
    play.note(f"Added this turn: {words}.", "heroes-you-have")
    return turn


def drop(turn: Turn, move: moves.Drop, play: Play) -> Turn:
    """Takes away the latest card that matches, or every card where nothing is named."""
    if move.cost is None and move.hero is None:
        play.label = "Clear the cards"
        play.note("This turn's cards are cleared.", "heroes-you-have")
        return turn.but(cards=(), spent={})
    for index, card in reversed(list(enumerate(turn.cards))):
        if move.cost in (None, card.cost) and (move.hero is None or folded(move.hero) == folded(card.hero or "")):
            play.label = f"Take away {_worded(card)}"
            play.note(f"You no longer have {_worded(card)}.", "heroes-you-have")
            return turn.but(cards=spliced(turn.cards, index))
    raise Refusal("You have no such card this turn.", "heroes-you-have")
