"""The rules for building a deck. Each broken rule gives one sentence; none of them stops a deck from being used."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from assistant.core.words import counted, find, folded, listed
from assistant.games.champions.rules.decks import size_warning
from assistant.games.champions.rules.facts import heroes
from assistant.games.champions.rules.player_cards.catalogue import ASPECTS, PlayerCard, data, label, own_cards
from assistant.games.champions.rules.player_cards.matching import Copies, is_the_hero, same_unique, size_of

_MOST_NAMED = 6

_Held = Sequence[tuple[PlayerCard, int]]


class _Extra(NamedTuple):
    """The cards that a hero may take from any aspect, at most so many `cards` or `titles` of them."""

    kind: str
    traits: Sequence[str] = ()
    resource: str = ""
    cards: int = 0
    titles: int = 0

    def covers(self, card: PlayerCard) -> bool:
        has_trait = not self.traits or any(trait in card.traits for trait in self.traits)
        return card.kind == self.kind and has_trait and self.resource in card.resources


class _Building(NamedTuple):
    """How a hero builds a deck."""

    aspects: int = 1
    """Where there are several, each gives the same number of cards."""
    copies: int = 0
    """A limit on every card but the hero's own."""
    extra: _Extra | None = None


@cache
def _exceptions() -> dict[str, _Building]:
    return {
        hero: _Building(**{**raw, "extra": _Extra(**raw["extra"]) if "extra" in raw else None})
        for hero, raw in data("deck-building").items()
    }


def _building(hero: str) -> _Building:
    return _exceptions().get(hero, _Building())


def aspects_needed(hero: str) -> int:
    return _building(hero).aspects


def _some(names: Iterable[str]) -> str:
    """A list short enough for one sentence."""
    names = list(names)
    if len(names) > _MOST_NAMED:
        return listed([*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"])
    return listed(names)


def _known(deck: Iterable[Copies]) -> _Held:
    return [(each.card, each.number) for each in deck if each.card and not each.card.outside]


def _aspect_sizes(held: _Held) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for card, copies in held:
        if card.aspect in ASPECTS:
            sizes[card.aspect] += copies
    return sizes


def _beyond(held: _Held, chosen: Sequence[str], extra: _Extra | None) -> tuple[_Held, _Held]:
    """The cards of other aspects: those that nothing allows, and those that the hero's exception covers."""
    others = [(card, copies) for card, copies in held if card.aspect in ASPECTS and card.aspect not in chosen]
    covered = [each for each in others if extra and extra.covers(each[0])]
    return [each for each in others if each not in covered], covered


def _excess(covered: _Held, extra: _Extra | None) -> int:
    if extra and extra.cards:
        return max(0, sum(copies for _, copies in covered) - extra.cards)
    return max(0, len(covered) - extra.titles) if extra and extra.titles else 0


def aspects_of(deck: Iterable[Copies], hero: str) -> list[str]:
    """The aspects that the deck was built with: the choice that leaves the fewest cards out of place."""
    held, building = _known(deck), _building(hero)
    present = [aspect for aspect, _ in _aspect_sizes(held).most_common()]

    def misplaced(chosen: Sequence[str]) -> int:
        barred, covered = _beyond(held, chosen, building.extra)
        return sum(copies for _, copies in barred) + _excess(covered, building.extra)

    return sorted(min(combinations(present, min(building.aspects, len(present))), key=misplaced))


def with_borrowed(deck: Sequence[Copies], hero: str, borrowed: Sequence[str]) -> list[Copies]:
    """A list may name a card that a campaign lends from another aspect. Those copies then lie beside the deck."""
    if not borrowed:
        return list(deck)
    chosen = aspects_of(deck, hero)

    def marked(copies: Copies) -> Copies:
        card = copies.card
        if card and copies.number <= borrowed.count(copies.label) and card.aspect not in chosen:
            return copies._replace(card=card._replace(outside="borrowed"))
        return copies

    return [marked(copies) for copies in deck]


def _own_card_problems(held: _Held, hero: str, name: str, lost: Sequence[str]) -> Iterator[str]:
    have = {card.code: copies for card, copies in held}
    gone = [card for card in own_cards(hero) if find(card.name, lost)]
    if kept := _some(card.name for card, _ in held if find(card.name, lost)):
        yield f"The campaign has taken {kept} out of this deck for good."
    own = (card for card in own_cards(hero) if not card.outside and card not in gone)
    wrong = [card for card in own if have.get(card.code, 0) != card.copies]
    if wrong:
        cards = _some(f"{card.name} ({have.get(card.code, 0)} of {card.copies})" for card in wrong)
        yield f"A deck holds exactly the printed copies of {name}’s own cards: {cards}."


def _foreign_problems(deck: Sequence[Copies], hero: str) -> Iterator[str]:
    cards = [each.card for each in deck if each.card]
    if foreign := [card for card in cards if card.hero and card.hero != hero]:
        owners = _some(dict.fromkeys(card.aspect_name for card in foreign))
        yield f"A hero’s own cards go in no other deck: {_some(card.name for card in foreign)} (for {owners})."
    if aside := [card.name for card in cards if card.outside == "aside" and not card.hero]:
        yield f"Only another card or a scenario brings these into a game, never a deck: {_some(aside)}."
    if earned := [card.name for card in cards if card.outside == "campaign"]:
        yield f"A campaign’s cards are only for that campaign: {_some(earned)}."


def _aspect_problems(deck: Sequence[Copies], hero: str, name: str) -> Iterator[str]:
    held, building, chosen = _known(deck), _building(hero), aspects_of(deck, hero)
    barred, covered = _beyond(held, chosen, extra := building.extra)
    if barred:
        cards = _some(f"{card.name} ({card.aspect_name})" for card, _ in barred)
        yield f"The deck is {listed(ASPECTS[aspect] for aspect in chosen)}, so these are out of aspect: {cards}."
    if extra and (excess := _excess(covered, extra)):
        limit, what = extra.cards or extra.titles, f"{listed(extra.traits, 'or')} {extra.kind}s"
        different = "different " if extra.titles else ""
        yield f"{name} may take {limit} {different}{what} from other aspects, and the deck has {limit + excess}."
    sizes = _aspect_sizes(held)
    shares = [sizes[aspect] for aspect in chosen] + [0] * (building.aspects - len(chosen))
    # A card that the catalogue lacks may be the one that evens them out.
    unknown = sum(each.number for each in deck if not each.card)
    if sum(max(shares) - share for share in shares) > unknown:
        has = listed(f"{sizes[aspect]} {ASPECTS[aspect]}" for aspect in chosen)
        yield f"{name} takes the same number of cards from each of {building.aspects} aspects, and the deck has {has}."


def _copy_problems(held: _Held, hero: str, name: str) -> Iterator[str]:
    same: dict[tuple[str, str], list[tuple[PlayerCard, int]]] = {}
    for card, copies in held:
        if not card.hero:
            same.setdefault((card.name, card.subtitle), []).append((card, copies))
    over = []
    for (title, _), versions in same.items():
        limit = _building(hero).copies or min(card.copies for card, _ in versions)
        if (total := sum(copies for _, copies in versions)) > limit:
            over.append(f"{title} ({total}, at most {limit})")
    if over:
        yield f"Too many copies: {_some(over)}."
    uniques = [card for card, _ in held if card.unique]
    twice = [
        f"{label(one)} with {label(other)}"
        for one, other in combinations(uniques, 2)
        if same_unique((one.name, one.subtitle), (other.name, other.subtitle))
        and not (one.hero and other.hero)
        and (one.hero or other.hero or one.subtitle != other.subtitle)  # Otherwise they are copies, counted above.
    ]
    twice += [f"{label(card)} with the hero {name}" for card in uniques if is_the_hero(card, hero)]
    if twice:
        yield f"A unique card goes in once, and the hero counts: {_some(twice)}."


def _team_up_problems(held: _Held, hero: str, name: str) -> Iterator[str]:
    identity = heroes().get(hero)
    names = (identity.name, identity.alter_ego, f"{identity.name}/{identity.alter_ego}") if identity else (name,)
    barred = [
        f"{card.name} ({listed(card.team_up, 'or')})"
        for card, _ in held
        if card.team_up and not set(map(folded, card.team_up)) & set(map(folded, names))
    ]
    if barred:
        yield f"A Team-Up card is only for the two heroes that it names: {_some(barred)}."


def problems(deck: Sequence[Copies], hero: str, name: str, lost: Sequence[str] = ()) -> list[str]:
    """`hero` is the code of the hero called `name`, or empty for one that the players typed in."""
    held, size = _known(deck), size_of(deck)
    sized = [f"The deck has {counted(size, 'card')}, {size_warning(size)}."] if size_warning(size) else []
    return [
        *sized,
        *_own_card_problems(held, hero, name, lost),
        *_foreign_problems(deck, hero),
        *_aspect_problems(deck, hero, name),
        *_copy_problems(held, hero, name),
        *_team_up_problems(held, hero, name),
    ]


def clashes(deck: Sequence[Copies], player: str, hero: str, theirs: Sequence[Copies]) -> list[str]:
    """The unique cards that cannot be in play beside another player's hero (by code), or beside a card of theirs."""
    uniques = [card for card, _ in _known(deck) if card.unique]
    found = [
        f"{label(card)} is {player}’s hero, so the card cannot be played."
        for card in uniques
        if is_the_hero(card, hero)
    ]
    others = [(card.name, card.subtitle) for card, _ in _known(theirs) if card.unique]
    if shared := [
        card.name for card in uniques if any(same_unique((card.name, card.subtitle), each) for each in others)
    ]:
        found.append(f"Unique, and in {player}’s deck too, so only one can be in play at a time: {_some(shared)}.")
    return found
