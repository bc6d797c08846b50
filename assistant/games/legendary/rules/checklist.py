"""What to take out of the box, with exact card counts."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.state import Lineup

HERO_CARDS, GROUP_CARDS, HENCHMAN_CARDS, STRIKES, STACK = 14, 8, 10, 5, 30


@dataclass(frozen=True)
class Step:
    section: str
    text: str
    cards: int
    detail: str


@dataclass(frozen=True)
class Checklist:
    steps: tuple[Step, ...]
    villain_deck: int
    hero_deck: int
    strikes: int = 0
    bystanders: int = 0
    """In the Villain Deck, as `strikes` is."""


def henchman_cards(setup: Lineup, group: str) -> int:
    """A solo game trims its first Henchman Group only."""
    return setup.solo.henchman_cards if setup.solo and group == setup.henchmen[0] else HENCHMAN_CARDS


def sidekick_total(setup: Lineup) -> int:
    return sum(card.copies for card in setup.sidekick_cards) + setup.other_sidekicks


@lru_cache(maxsize=8)
def checklist(setup: Lineup) -> Checklist:
    scheme, edition, solo = cards.scheme(setup.scheme, setup.content), editions()[setup.edition], setup.solo
    players = len(setup.players)
    bystanders = scheme.bystanders or edition.rows[players - 1].bystanders
    strikes = solo.strikes if solo else STRIKES
    specials = len(setup.special_bystanders)
    deck = [
        *((name, GROUP_CARDS, "") for name in setup.villain_groups),
        *((name, henchman_cards(setup, name), "") for name in setup.henchmen),
        ("Scheme Twists", setup.twists, ""),
        ("Master Strikes", strikes, ""),
        ("Bystanders", bystanders, "Off the shuffled stack"),
        ("Hero cards", scheme.hero_cards, "Off the shuffled Hero Deck"),
    ]
    table = [
        (
            setup.mastermind,
            1 + cards.TACTICS,
            f"{'Epic side up, o' if setup.epic else 'O'}n top of the 4 shuffled Tactics",
        ),
        (setup.scheme, 1, "Veiled side up; keep the other three at hand" if scheme.side else "The Scheme"),
        ("Twists", scheme.stacked, "Beside the Scheme"),
        (
            "Bystanders",
            edition.bystanders + specials,
            f"Shuffled, the {specials} Special ones among them" if specials else "",
        ),
        ("Sidekicks", sidekick_total(setup), "Shuffled into one face-down stack"),
        ("S.H.I.E.L.D. Officers", STACK, ""),
        ("Wounds", scheme.wounds_each * players or STACK, ""),
    ]
    last = [
        ("Heroes into the HQ", 5, "Shuffle both decks first"),
        ("Starting cards each" if players > 1 else "Starting cards", 12, "8 Agents, 4 Troopers; draw 6"),
        (setup.henchmen[0], solo.henchmen_entering if solo else 0, "These start in the city"),
    ]
    heroes = [(name, HERO_CARDS, "") for name in setup.heroes]
    sections = {"Table": table, "Villain Deck": deck, "Hero Deck": heroes, "Last": last}
    steps = tuple(Step(section, *line) for section, lines in sections.items() for line in lines if line[1])
    return Checklist(
        steps, sum(line[1] for line in deck), HERO_CARDS * len(heroes) - scheme.hero_cards, strikes, bystanders
    )
