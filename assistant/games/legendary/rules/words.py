"""The words that a box in which the players are the villains uses for the same things."""

from assistant.games.legendary.rules.boxes import every_box

_TURNED = {
    "Mastermind": "Commander",
    "Master Strike": "Command Strike",
    "Master Strikes": "Command Strikes",
    "Scheme": "Plot",
    "Scheme Twist": "Plot Twist",
    "Scheme Twists": "Plot Twists",
    "Evil Wins": "Good Wins",
    "Villain": "Adversary",
    "Villains": "Adversaries",
    "Villain Deck": "Adversary Deck",
    "Villain Group": "Adversary Group",
    "Villain Groups": "Adversary Groups",
    "Henchman": "Backup Adversary",
    "Henchmen": "Backup Adversaries",
    "Henchman Group": "Backup Adversary Group",
    "Hero": "Ally",
    "Heroes": "Allies",
    "Hero Deck": "Ally Deck",
    "HQ": "Lair",
    "Wound": "Bindings",
    "Wounds": "Bindings",
    "Escape": "Overrun",
    "Escaped": "Overrun",
    "Escape Pile": "Overrun Pile",
}
SCHEME_WORDS = ("Scheme", "Scheme Twist", "Scheme Twists", "Evil Wins")
"""These go by the Scheme's box at a mixed table, and all others by the Mastermind's."""


def plays_villains(box: str) -> bool:
    """Whether the players are the villains in this box."""
    return any(each.villains_side and each.name == box for each in every_box())


def word(label: str, box: str) -> str:
    """A label as the cards of this box have it."""
    return _TURNED.get(label, label) if plays_villains(box) else label
