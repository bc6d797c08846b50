"""Every hero and player card with its printed numbers, for search."""

from collections.abc import Iterator

from assistant.core.glossary import Article
from assistant.core.words import counted, listed
from assistant.games.champions.rules.facts import Hero, heroes
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.player_cards.catalogue import PlayerCard, by_label

_RESOURCES = {"E": "energy", "M": "mental", "P": "physical", "W": "wild"}
_NUMBERS = {
    "thwart": "THW {}",
    "attack": "ATK {}",
    "hit_points": "hit points {}",
    "threat": "threat {}",
    "threat_per_player": "threat {} per player",
}
_OUTSIDE = {
    "permanent": "Permanent: outside the deck’s count.",
    "aside": "Starts outside the deck.",
    "campaign": "Added by a campaign.",
}


def printed(number: int) -> str:
    return "X" if number < 0 else str(number)


def _hero_text(hero: Hero) -> str:
    own = hero_sets()[hero.code]
    return (
        f"A hero from {hero.box}, with {hero.hit_points} hit points. THW {own.thwart}, ATK {own.attack}, "
        f"DEF {own.defense}, hand size {own.hand_size}.\n\n"
        f"Alter-ego: {hero.alter_ego}. REC {own.recover}, hand size {own.alter_ego_hand_size}.\n\n"
        f"Obligation: {own.obligation.with_copies}. Nemesis set: {listed(card.with_copies for card in own.nemesis)}."
    )


def _card_text(card: PlayerCard) -> str:
    """The card's numbers first, and then where it comes from and how it goes in a deck."""
    numbers = [words.format(printed(card.numbers[key])) for key, words in _NUMBERS.items() if key in card.numbers]
    if card.cost is not None:
        each = " per player" if "cost_per_player" in card.numbers else ""
        numbers.insert(0, f"cost {printed(card.cost)}{each}")
    kind = f"{card.aspect_name} {card.kind_name}"
    facts = [f"{kind}: {', '.join(numbers)}." if numbers else f"{kind}."]
    if card.resources:
        facts.append(f"Resources: {', '.join(_RESOURCES[letter] for letter in card.resources)}.")
    if card.traits:
        facts.append(f"Traits: {', '.join(card.traits).removesuffix('.')}.")
    copies = counted(card.copies, "copy", "copies")
    building = [_OUTSIDE.get(card.outside) or (f"{copies} in the hero’s deck." if card.hero else f"Up to {copies}.")]
    if card.unique:
        building.append("Unique.")
    if card.team_up:
        building.append(f"Team-Up: {listed(card.team_up)}.")
    return f"{' '.join(facts)}\n\n{' '.join(building)} {card.box_names[0]}, card {card.code[2:5].lstrip('0')}."


def articles(without: set[str]) -> Iterator[Article]:
    """`without` holds the ids of cards that a campaign describes more fully."""
    for hero in heroes().values():
        yield Article(f"card-{hero.code}", hero.short_name, _hero_text(hero), "card", "Heroes", (hero.alter_ego,))
    for label, card in sorted(by_label().items()):
        if f"card-{card.code}" not in without:
            also = [name for name in (card.subtitle, card.back) if name and name not in label]
            yield Article(f"card-{card.code}", label, _card_text(card), "card", "Player cards", also)
