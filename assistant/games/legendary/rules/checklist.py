"""What to take out of the box, with exact card counts."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.core.words import counted, listed
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.state import Setup

HERO_CARDS, GROUP_CARDS, HENCHMAN_CARDS, STRIKES, STACK = 14, 8, 10, 5, 30


@dataclass(frozen=True)
class Step:
    section: str
    text: str
    cards: int
    rule: str = "set-up"


@dataclass(frozen=True)
class Checklist:
    steps: tuple[Step, ...]
    villain_deck: int
    hero_deck: int


def henchman_cards(setup: Setup, group: str) -> int:
    """A solo game trims its first Henchman Group only."""
    return setup.solo.henchman_cards if setup.solo and group == setup.henchmen[0] else HENCHMAN_CARDS


def sidekick_total(setup: Setup) -> int:
    return sum(card.copies for card in cards.sidekicks().values()) + setup.other_sidekicks


@lru_cache(maxsize=8)
def checklist(setup: Setup) -> Checklist:
    scheme, edition, solo = cards.scheme(setup.scheme), editions()[setup.edition], setup.solo
    players = len(setup.players)
    bystanders = scheme.bystanders or edition.rows[players - 1].bystanders
    deck = [
        *((name, GROUP_CARDS) for name in setup.villain_groups),
        *((name, henchman_cards(setup, name)) for name in setup.henchmen),
        ("Scheme Twists", setup.twists),
        ("Master Strikes", solo.strikes if solo else STRIKES),
        ("Bystanders, off the shuffled stack", bystanders),
        ("Random cards from the Hero Deck", scheme.hero_cards),
    ]
    specials = cards.special_bystanders()
    side = ", Veiled side up" if scheme.side else ""
    table = [
        (f"{'Epic ' * setup.epic}{setup.mastermind}, on top of the shuffled Tactics", 1 + cards.TACTICS, "tactics"),
        (f"{setup.scheme}{side}", 1, "veiled-scheme" if side else "set-up"),
        ("Twists beside the Scheme", scheme.stacked, "set-up"),
        (f"Bystanders, shuffled, with {listed(specials)}", edition.bystanders + len(specials), "special-bystanders"),
        ("Sidekicks, shuffled face down", sidekick_total(setup), "sidekicks"),
        ("S.H.I.E.L.D. Officers", STACK, "set-up"),
        ("Wounds", scheme.wounds_each * players or STACK, "set-up"),
        (f"{setup.henchmen[0]}, entering the city", solo.henchmen_entering if solo else 0, "solo"),
    ]
    starting = f"8 Agents and 4 Troopers for {'each of ' * (players > 1)}{counted(players, 'player')}; draw 6"
    steps = (
        *(Step("Table", *line) for line in table),
        *(Step("Villain Deck", *line) for line in deck),
        *(Step("Hero Deck", name, HERO_CARDS) for name in setup.heroes),
        Step("Last", "Shuffle both decks; deal the HQ from the Hero Deck", 5),
        Step("Last", starting, 12 * players),
    )
    heroes = HERO_CARDS * len(setup.heroes) - scheme.hero_cards
    return Checklist(tuple(step for step in steps if step.cards), sum(count for _, count in deck), heroes)
