"""Telling the players to carry out a Villain's Ambush, Fight or Escape."""

from assistant.core.model import Answer
from assistant.core.play import Play
from assistant.games.legendary.rules import cards, moves


def ascent_key(name: str) -> str:
    """The key of an instruction that may end with this card becoming a Mastermind."""
    return f"ascends:{name}"


def tell(card: cards.Villain, rule: str, text: str, play: Play) -> None:
    """`rule` is `ambush`, `fight` or `escape`. Where the app has no words for it, the card is to be read."""
    read = f"Read the {rule.title()} on {card.name}, and do it."
    if text:
        play.instruct(f"{cards.short(card.name)}, {rule.title()}: {text}", rule)
    elif rule in card.has and card.ascends and rule != "fight":
        ascends = Answer.of("It ascends", moves.Ascend(card=card.name, escaped=rule == "escape"))
        play.instruct(read, rule, key=ascent_key(card.name), answers=[ascends])
    elif rule in card.has and not getattr(card, rule):
        play.instruct(read, rule)
