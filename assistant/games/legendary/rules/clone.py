"""Clone: whether it happens, where the copy comes from, and what to shuffle."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.words import find, named
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.pack import villain_rules
from assistant.games.legendary.rules.state import Enemy, GameState

NO_COPY = "No copy"

_GAIN = "The copy goes to your discard pile. It is gained, so it Clones no further."
STEPS = {
    "Hero": (
        "You may take a copy from the HQ, and refill its space.",
        "Only if the HQ has none: search the Hero Deck, then shuffle it.",
        f"{_GAIN} No copy? Move on.",
    ),
    "Officer": ("You may search the Officer stack for a copy, then shuffle that stack.", f"{_GAIN} No copy? Move on."),
    "Sidekick": (
        "You may search the Sidekick stack for the same Sidekick, then shuffle that stack.",
        _GAIN,
        "It does not use up your Sidekick recruit. No copy? Move on.",
    ),
    "Villain": (
        "Search the Villain Deck for a copy. If its copies differ in kind, take the first of any.",
        "It enters the city and does its Ambush, but does not Clone again.",
        "Shuffle the Villain Deck. No copy? Move on.",
    ),
}


@dataclass(frozen=True)
class Advice:
    clones: bool
    why: str
    steps: tuple[str, ...] = ()


def cloning_cards() -> dict[str, cards.HeroCard]:
    return {card.name: card for hero in cards.heroes().values() for card in hero.cards if card.clone_when}


def advise(name: str, how: str, after: Sequence[str]) -> Advice:
    """For a card with Clone, or one of `STEPS` that some other effect Clones."""
    name = named(name, [*STEPS, *cloning_cards()], "card with Clone")
    if name in STEPS:
        return Advice(True, f"To Clone {'an' if name == 'Officer' else 'a'} {name}:", STEPS[name])
    card = cloning_cards()[name]
    if how != card.clone_when:
        return Advice(False, f"No Clone: this card Clones when it is {card.clone_when}, not when it is {how}.")
    if card.clone_needs and not find(card.clone_needs, after):
        return Advice(False, f"No Clone: it needs another {card.clone_needs} Hero played earlier this turn.")
    first = (
        ("Put the recruited card in your discard pile and refill its HQ space first.",) if how == "recruited" else ()
    )
    return Advice(True, "It Clones:", first + STEPS["Hero"])


def copy_key(enemy: Enemy) -> str:
    """The key of the instruction that puts a Villain's copy into the city."""
    return f"copy:{enemy.id}"


def ambush_clone(state: GameState, enemy: Enemy, play: Play) -> GameState:
    """Asks whether the search of the Villain Deck found a copy."""
    if not (search := villain_rules(enemy.name, state.content).search(state, enemy, play)):
        return state
    text, options, labels = search
    return state.asking("clone", text, options, "clone-villain", subject=enemy.id, city=enemy.mirrored, labels=labels)


answer_moved_names(__name__)
