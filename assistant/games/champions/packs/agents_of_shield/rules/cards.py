"""The box's cards that the rules name, and the grid that the campaign log prints."""

from itertools import product

from assistant.games.champions.packs.agents_of_shield.rules.boardroom import MEMBERS

Cards = tuple[str, ...]

CAPTIVE, ADAPTOID = "50091", "50113"
SUPREME, MONICA = "50125", "50126"
MOST_CAPTIVES = 4
FLYING, PSIONIC, GARZA, STRONG = "50109", "50110", "50111", "50112"
ADAPTOIDS = {
    "Flying Upgrade": FLYING,
    "Psionic Upgrade": PSIONIC,
    "Sarah Garza Upgrade": GARZA,
    "Strong Upgrade": STRONG,
}
JOLT = "Jolt"
THUNDERBOLTS = {
    JOLT: "50133",
    "Moonstone": "50139",
    "Songbird": "50143",
    "Black Widow": "50148",
    "Radioactive Man": "50152",
    "MACH-IV": "50156",
    "Batroc": "50161",
    "Joystick": "51039",
    "Atlas": "52035",
    "Fixer": "53038",
    "Blizzard": "54034",
}

KINDS = {
    "Means": ("Medical Records", "Wiretap", "Security Scanner"),
    "Motive": ("Money", "Blackmail", "Ideology"),
    "Opportunity": ("Security Clearance", "Travel", "Authority"),
}
EVIDENCE = {
    title: f"{aspect} {kind}"
    for kind, titles in zip(("ally", "upgrade", "support"), KINDS.values(), strict=True)
    for aspect, title in zip(("Protection", "Justice", "Aggression"), titles, strict=True)
}
"""What each card lets the players fetch as a game is set up."""
_GRID = "MMT MSM TMT  MMS MSS SST  MTT TSS TST"
"""The members' initials: a block for each means, a group for each motive, and a letter for each opportunity."""
_BY_INITIAL = {each.word[0]: each for each in MEMBERS}
COMBINATIONS = {
    cards: _BY_INITIAL[letter] for cards, letter in zip(product(*KINDS.values()), "".join(_GRID.split()), strict=True)
}
"""The board member whom each means, motive and opportunity point to."""
