"""Turning a deck's titles into cards. Where several share a title, the rest of the deck shows which is meant."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from assistant.games.champions.rules.facts import heroes
from assistant.games.champions.rules.player_cards.catalogue import ASPECTS, PlayerCard, label, namesakes
from assistant.games.champions.rules.player_cards.titles import cards_titled


class Copies(NamedTuple):
    """The copies of one card in a deck."""

    title: str
    number: int
    card: PlayerCard | None
    """None for a title that the catalogue lacks."""
    guessed: bool = False
    """Another card with the title would fit the deck as well."""

    @property
    def label(self) -> str:
        return label(self.card) if self.card else self.title

    @property
    def counted(self) -> int:
        return 0 if self.card and self.card.outside else self.number


def size_of(deck: Iterable[Copies]) -> int:
    return sum(copies.counted for copies in deck)


def same_unique(one: tuple[str, str], other: tuple[str, str]) -> bool:
    """Each is a title with its subtitle or alter-ego. Only two different subtitles tell namesakes apart."""
    return one[0] == other[0] and (one[1] == other[1] or not one[1] or not other[1])


def is_the_hero(card: PlayerCard, hero: str) -> bool:
    """True for a unique card that cannot be in play beside the hero with this code."""
    identity = heroes().get(hero)
    if not (identity and card.unique) or card.hero == hero:
        return False
    return same_unique((card.name, card.subtitle), (identity.name, identity.alter_ego))


def owner_of(choices: Iterable[Sequence[PlayerCard]], among: Sequence[str] = ()) -> str:
    """The code of the hero with the most own cards here, given the cards that each title can mean."""
    votes: Counter[str] = Counter()
    for cards in choices:
        if all(card.hero for card in cards):
            votes.update({card.hero for card in cards if not among or card.hero in among})
    ranked = [*votes.most_common(2), ("", 0), ("", 0)]
    return ranked[0][0] if ranked[0][1] > ranked[1][1] else ""


class Matcher:
    """Ranks namesakes by how well they fit one deck."""

    def __init__(self, choices: Sequence[Sequence[PlayerCard]], hero: str) -> None:
        self._hero = hero or owner_of(choices)
        self._aspects = Counter(cards[0].aspect for cards in choices if len(cards) == 1)

    def _misfit(self, card: PlayerCard) -> tuple[bool, ...]:
        own = bool(card.hero) and card.hero == self._hero
        foreign = bool(card.hero or card.outside)
        off_aspect = card.aspect in ASPECTS and not self._aspects[card.aspect]
        return not own, foreign, is_the_hero(card, self._hero), off_aspect

    def shared_out(self, cards: Sequence[PlayerCard], count: int) -> list[Copies]:
        """Copies beyond one card's limit go to the next that fits: two allies can share a title."""
        ranked = sorted(cards, key=self._misfit)
        fitting = [ranked[0], *(card for card in ranked[1:] if self._misfit(card)[1:] <= self._misfit(ranked[0])[1:])]
        shares: dict[str, int] = {}
        for card in fitting:
            shares[card.code] = min(card.copies, count - sum(shares.values()))
        shares[ranked[0].code] += count - sum(shares.values())
        passed_over = {self._misfit(card) for card in ranked if not shares.get(card.code)}
        return [
            Copies(card.name, shares[card.code], card, self._misfit(card) in passed_over)
            for card in fitting
            if shares[card.code]
        ]


def matched(titles: Mapping[str, int], codes: Mapping[str, int], hero: str = "") -> list[Copies]:
    """A deck card by card. `codes` holds the copies that are known to be a certain one of several namesakes."""
    choices = {title: cards_titled(title) for title in titles}
    matcher, unplaced = Matcher(list(choices.values()), hero), dict(codes)
    found: dict[str, Copies] = {}
    for title, left in titles.items():
        parts = []
        for card in choices[title]:
            if certain := min(left, unplaced.pop(card.code, 0)):
                parts.append(Copies(card.name, certain, card))
                left -= certain
        if left:
            parts += matcher.shared_out(choices[title], left) if choices[title] else [Copies(title, left, None)]
        for part in parts:
            key = part.card.code if part.card else part.title
            found[key] = part._replace(number=part.number + found[key].number) if key in found else part
    return list(found.values())


def certain_codes(deck: Iterable[Copies]) -> dict[str, int]:
    """What `matched` needs beside the titles to give these cards again."""
    shared = ((each.card, each) for each in deck if each.card and each.number and not each.guessed)
    return dict(sorted((card.code, each.number) for card, each in shared if len(namesakes(card)) > 1))
