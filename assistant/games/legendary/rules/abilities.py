"""Telling the players to carry out a Villain's Ambush, Fight or Escape."""

from assistant.core.play import Play
from assistant.games.legendary.rules import cards


def tell(card: cards.Villain, rule: str, text: str, play: Play) -> None:
    """`rule` is `ambush`, `fight` or `escape`. Where the app has no words for it, the card is to be read."""
    if text:
        play.instruct(f"{cards.short(card.name)}, {rule.title()}: {text}", rule)
    elif rule in card.has and not getattr(card, rule):
        play.instruct(f"Read the {rule.title()} on {card.name}, and do it.", rule)
